//! Rows of cells, as spreadsheets save them.

use csv::{ReaderBuilder, StringRecord};

use crate::text::{is_invisible, printable};
use crate::{Place, Problem, ProblemKind};

/// What may stand between cells. The first that fits is taken.
pub(crate) const DELIMITERS: [u8; 3] = *b",;\t";
/// The most of a row that an error shows.
const EXCERPT_CHARS: usize = 200;

pub(crate) struct Row<'a> {
    pub(crate) line: usize,
    /// The text from the start of the row on.
    rest: &'a str,
    cells: StringRecord,
}

/// The rows of `text` that have anything in them.
pub(crate) fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row<'_>> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let (mut line, mut counted) = (1, 0);
    // Reading can't fail: the text is in memory, is UTF-8, and may have rows of any length.
    let rows = reader.into_records().flatten().map(move |cells| {
        // The reader's own count of lines is one short after CRLF, and takes no notice of a lone CR.
        let start = cells
            .position()
            .map_or(0, |position| position.byte() as usize);
        let rest = text[start..].trim_start_matches(['\r', '\n']);
        let passed = &text[counted..text.len() - rest.len()];
        line += passed.matches(['\r', '\n']).count() - passed.matches("\r\n").count();
        counted += passed.len();
        Row { line, rest, cells }
    });
    rows.filter(|row| row.filled().next().is_some())
}

impl Row<'_> {
    /// A cell without the space round it. One past the end is empty.
    pub(crate) fn cell(&self, column: usize) -> &str {
        let cell = self.cells.get(column).unwrap_or_default();
        cell.trim_matches(|c: char| c.is_whitespace() || is_invisible(c))
    }

    /// The columns that are not empty.
    pub(crate) fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| !self.cell(column).is_empty())
    }

    /// The number of cells, empty ones included.
    pub(crate) fn width(&self) -> usize {
        self.cells.len()
    }

    /// Whether a quote opens a cell here and is never closed, so that the cell has swallowed all later rows.
    pub(crate) fn has_open_quote(&self) -> bool {
        let last = self.cells.iter().next_back().unwrap_or_default();
        last.trim().contains(['\r', '\n'])
            && self
                .rest
                .strip_suffix(&last.replace('"', "\"\""))
                .is_some_and(|before| before.ends_with('"'))
    }

    pub(crate) fn problem(&self, message: impl Into<String>) -> Problem {
        let shown = self
            .rest
            .chars()
            .take_while(|c| !matches!(c, '\r' | '\n'))
            .take(EXCERPT_CHARS);
        let excerpt = printable(&shown.collect::<String>().replace('\t', " "));
        let place = Place {
            line: self.line,
            column: 1,
            mark: 0..excerpt.len(),
            excerpt,
        };
        Problem {
            place: Some(place),
            ..Problem::new(ProblemKind::Syntax, message)
        }
    }
}
