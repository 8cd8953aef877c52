//! Turns the bytes of a file into clean text, and finds places in it.

use std::sync::Mutex;

use encoding_rs::{UTF_8, WINDOWS_1252};

use crate::problem::{Fault, Span};
use crate::{Place, Problem, ProblemKind};

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// How much of a long line is shown on each side of a fault.
const EXCERPT_CHARS: usize = 200;

/// A file's text, with plain line ends and spaces, and without colour codes or control characters.
#[derive(Debug)]
pub struct Source {
    text: String,
    /// The offset and line of the last place found. Counting on from it keeps many look-ups linear.
    bookmark: Mutex<(usize, usize)>,
}

impl Source {
    /// Decodes UTF-8, UTF-16 with a byte order mark, or else Windows-1252.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        let refuse = |why| Err(Problem::new(ProblemKind::File, why));
        if bytes.len() > MAX_FILE_BYTES {
            return refuse("the file is larger than the limit of 16 MiB");
        }
        let encoding = if str::from_utf8(bytes).is_ok() {
            UTF_8
        } else {
            WINDOWS_1252
        };
        let (decoded, ..) = encoding.decode(bytes);
        if decoded.contains('\0') {
            return refuse("the file is binary, or UTF-16 without a BOM: save it as UTF-8 text");
        }
        Ok(Self::from_text(&decoded))
    }

    pub(crate) fn from_text(text: &str) -> Self {
        let plain = console::strip_ansi_codes(text).replace("\r\n", "\n");
        let cleaned = plain
            .chars()
            .filter(|&c| !is_invisible(c))
            .map(|c| match c {
                '\n' | '\r' => '\n',
                c if c.is_whitespace() => ' ',
                c => defuse(c),
            });
        Self {
            text: cleaned.collect(),
            bookmark: Mutex::new((0, 1)),
        }
    }

    /// The clean text.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn locate(&self, fault: Fault) -> Problem {
        Problem {
            kind: fault.kind,
            message: fault.message,
            place: fault.span.map(|span| self.place(span)),
        }
    }

    fn place(&self, span: Span) -> Place {
        let (before, after) = self.text.split_at(span.start as usize);
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.chars().take_while(|&c| c != '\n');
        let column = before.chars().count();
        let shown = before
            .char_indices()
            .nth_back(EXCERPT_CHARS)
            .map_or(0, |(start, _)| start);
        let mut excerpt = before[shown..].to_owned();
        let start = excerpt.len();
        excerpt.extend(after.take(EXCERPT_CHARS));
        let end = (start + span.range().len()).min(excerpt.len());
        Place {
            line: self.line_at(span.start as usize),
            column: column + 1,
            excerpt,
            mark: start..end,
        }
    }

    fn line_at(&self, offset: usize) -> usize {
        let mut bookmark = self
            .bookmark
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner());
        let (known, line) = *bookmark;
        let between = &self.text[known.min(offset)..known.max(offset)];
        let breaks = between.bytes().filter(|&byte| byte == b'\n').count();
        *bookmark = (
            offset,
            if offset < known {
                line - breaks
            } else {
                line + breaks
            },
        );
        bookmark.1
    }
}

/// `text` with each character that could steer a terminal replaced by `�`.
pub fn printable(text: &str) -> String {
    text.chars().map(defuse).collect()
}

/// Marks that editors and web pages leave behind, and that nobody can see.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

fn defuse(c: char) -> char {
    let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if c.is_control() || reorders_text {
        char::REPLACEMENT_CHARACTER
    } else {
        c
    }
}
