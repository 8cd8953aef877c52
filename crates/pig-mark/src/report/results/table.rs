//! A CSV file that a person or a course site has saved, to be changed in place.

use std::io;
use std::path::Path;
use std::sync::LazyLock;

use csv::{ReaderBuilder, WriterBuilder};
use pig_notation::decode;
use pig_term::read_bytes;
use regex::Regex;

const DELIMITERS: [u8; 3] = *b"\t;,";
/// Without it, Excel misreads letters beyond ASCII.
const BYTE_ORDER_MARK: &str = "\u{feff}";

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[0-9]*[.,]?[0-9]+$").expect("the pattern is valid"));

#[derive(Clone, PartialEq)]
pub(super) struct Table {
    pub(super) headings: Vec<String>,
    /// None is longer than the headings, but one may be shorter.
    pub(super) rows: Vec<Vec<String>>,
    pub(super) delimiter: u8,
    pub(super) has_byte_order_mark: bool,
}

impl Table {
    pub(super) fn read(path: &Path) -> Result<Self, String> {
        let bytes = read_bytes(path).map_err(|problem| problem.message)?;
        let text = decode(&bytes).map_err(|problem| problem.message)?;
        let records = |delimiter| {
            let mut builder = ReaderBuilder::new();
            builder
                .has_headers(false)
                .flexible(true)
                .delimiter(delimiter);
            // Reading can't fail: the text is in memory, is UTF-8, and may have rows of any length.
            let records = builder
                .from_reader(text.as_bytes())
                .into_records()
                .flatten();
            records.map(|record| Vec::from_iter(record.iter().map(str::to_owned)))
        };
        let is_filled = |row: &Vec<String>| row.iter().any(|cell| !cell.trim().is_empty());
        let width = |&delimiter: &u8| records(delimiter).find(is_filled).map(|row| row.len());
        let delimiter = DELIMITERS.into_iter().max_by_key(width).unwrap_or(b',');
        check_quotes(&text, delimiter.into())?;
        let mut rows = records(delimiter).filter(is_filled);
        let (headings, rows) = (rows.next().unwrap_or_default(), Vec::from_iter(rows));
        if let Some(row) = rows.iter().find(|row| row.len() > headings.len()) {
            return Err(format!(
                "the row of `{}` has more cells than there are headings: put the headings in the first row, and quotes round any cell that has `{}` in it",
                row[0],
                char::from(delimiter).escape_default()
            ));
        }
        Ok(Self {
            headings,
            rows,
            delimiter,
            has_byte_order_mark: !bytes.first().is_some_and(u8::is_ascii),
        })
    }

    pub(super) fn bytes(&self) -> io::Result<Vec<u8>> {
        let start = self.has_byte_order_mark.then_some(BYTE_ORDER_MARK);
        let start = Vec::from(start.unwrap_or_default());
        let mut writer = (WriterBuilder::new().delimiter(self.delimiter)).from_writer(start);
        writer.write_record(&self.headings)?;
        for row in 0..self.rows.len() {
            writer.write_record((0..self.headings.len()).map(|column| self.raw(row, column)))?;
        }
        writer.into_inner().map_err(|error| error.into_error())
    }

    pub(super) fn column(&self, heading: &str) -> Option<usize> {
        (self.headings.iter()).position(|it| it.trim() == heading)
    }

    /// A cell without the space round it.
    pub(super) fn cell(&self, row: usize, column: usize) -> &str {
        self.raw(row, column).trim()
    }

    fn raw(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", String::as_str)
    }

    pub(super) fn set(&mut self, row: usize, column: usize, text: String) {
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
    }

    /// The decimal point or comma that its numbers have, if any has one.
    pub(super) fn decimal_mark(&self) -> Option<&'static str> {
        let has = |mark: &&str| {
            let mut cells = self.rows.iter().flatten();
            cells.any(|cell| cell.contains(*mark) && number(cell).is_some())
        };
        [",", "."].into_iter().find(has)
    }
}

/// A number that isn't negative, with a decimal point or comma.
pub(super) fn number(cell: &str) -> Option<f64> {
    let digits = Some(cell.trim()).filter(|cell| NUMBER.is_match(cell))?;
    digits.replace(',', ".").parse().ok()
}

/// Whether two cells name the same student. A spreadsheet drops the zeros at the start of a number,
/// and some drop the apostrophe that keeps a name from being a formula.
pub(super) fn is_same_when_saved(one: &str, other: &str) -> bool {
    fn plain(cell: &str) -> &str {
        match cell.trim_start_matches('\'') {
            digits if digits.bytes().all(|it| it.is_ascii_digit()) => {
                digits.trim_start_matches('0')
            }
            text => text,
        }
    }
    !one.is_empty() && !other.is_empty() && plain(one) == plain(other)
}

/// The csv crate lets a stray quote swallow the rows below it, and those would then be lost.
fn check_quotes(text: &str, delimiter: char) -> Result<(), String> {
    let ends = format!("{delimiter}\r\n");
    let cell = format!(r#""([^"]|"")*"|[^"{ends}][^{ends}]*"#);
    let sound = Regex::new(&format!("^(({cell})?([{ends}]|$))*")).expect("the pattern is valid");
    let length = sound.find(text).map_or(0, |found| found.end());
    if length < text.len() {
        let line = text[..length].matches('\n').count() + 1;
        return Err(format!(
            "a cell on line {line} starts with a quote, and doesn't end with one"
        ));
    }
    Ok(())
}
