//! Turns the bytes of a file into clean text, and finds places in it.

use std::borrow::Cow;
use std::sync::OnceLock;

use encoding_rs::{UTF_8, WINDOWS_1252};

use crate::problem::{Fault, Span};
use crate::text::{defuse, is_invisible};
use crate::{Place, Problem, ProblemKind};

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// How much of a long line is shown on each side of a fault.
const EXCERPT_CHARS: usize = 200;

/// A file's text, with plain line ends and spaces, and without colour codes or control characters.
#[derive(Debug)]
pub struct Source {
    text: String,
    /// The offset of each line, found when the first place is looked up.
    line_starts: OnceLock<Vec<u32>>,
}

impl Source {
    /// Decodes UTF-8, UTF-16 with a byte order mark, or else Windows-1252.
    ///
    /// # Errors
    ///
    /// If the file is binary, or larger than [`MAX_FILE_BYTES`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        Ok(Self::from_text(&decode(bytes)?))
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
            line_starts: OnceLock::new(),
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

    /// Places a fault whose offsets are those of `raw`, which has not been cleaned.
    pub(crate) fn locate_in_raw(raw: &str, mut fault: Fault) -> Problem {
        let source = Self::from_text(raw);
        let cleaned = |offset: u32| {
            let before = Self::from_text(&raw[..raw.floor_char_boundary(offset as usize)]);
            source.text.floor_char_boundary(before.text.len())
        };
        fault.span = fault
            .span
            .map(|span| Span::new(cleaned(span.start), cleaned(span.end)));
        source.locate(fault)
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
            line: self.line_at(span.start),
            column: column + 1,
            excerpt,
            mark: start..end,
        }
    }

    fn line_at(&self, offset: u32) -> usize {
        let starts = self.line_starts.get_or_init(|| {
            let breaks = self.text.match_indices('\n');
            [0].into_iter()
                .chain(breaks.map(|(at, _)| at as u32 + 1))
                .collect()
        });
        starts.partition_point(|&start| start <= offset)
    }
}

/// The one step from bytes to text, which every reader of users' files shares. Unlike [`Source`],
/// it leaves tabs and control characters as they are.
///
/// # Errors
///
/// If the file is binary, or larger than [`MAX_FILE_BYTES`].
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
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
    Ok(decoded)
}
