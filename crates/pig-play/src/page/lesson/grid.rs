//! Rows of cells that a teacher has pasted or opened, from which they pick the columns to use.
//!
//! The screen may be on a projector, and any column may hold private notes. So until a column is
//! picked, nothing of it is shown but its heading and the initials of one cell.

use std::collections::BTreeSet;

use pig_notation::{Problem, decode, one_line};

const MAX_ROWS: usize = 1000;
const MAX_COLUMNS: usize = 200;
/// Headings may have this many rows of title above them.
const TITLE_ROWS: usize = 3;
/// What may stand beside a word such as "name" or "surname" in a heading.
const HEADING_WORDS: &str = "and child enter family first full given is last legal of please \
                             preferred pupil pupils s student students type what your";
const NAME_WORDS: &str = "name names surname forename firstname lastname";
/// The most of a heading or a sample that is shown.
const LABEL_CHARS: usize = 30;

/// Why a sheet can't be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum BadSheet {
    #[error(
        "It is a workbook or a zip. Save it as CSV or unzip it, or copy its rows and paste them here."
    )]
    Packed,
    #[error("It has more than 1,000 rows or {MAX_COLUMNS} columns.")]
    TooLarge,
    #[error("It has no rows.")]
    Empty,
    #[error("A quote mark in row {0} is not closed, so it hides the rows after it. Take it out.")]
    OpenQuote(usize),
    #[error("{}.", crate::page::words::capitalised(&.0.message))]
    Unreadable(Problem),
}

/// A sheet's cells, without its empty rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// Empty unless the sheet has a heading such as "Full name".
    headings: Vec<String>,
    pub(super) rows: Vec<Vec<String>>,
}

/// What may be shown of a column that has not been picked.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Its place, from 0.
    pub index: usize,
    /// Its heading, or else its number.
    pub title: String,
    /// One of its cells with only the initials left, as in `A•• L••`.
    pub sample: String,
}

impl Grid {
    /// Reads a CSV file.
    ///
    /// # Errors
    ///
    /// As for [`Grid::read`], and if it is no text.
    pub fn open(bytes: &[u8]) -> Result<Self, BadSheet> {
        if bytes.starts_with(b"PK\x03\x04") {
            return Err(BadSheet::Packed);
        }
        Self::read(&decode(bytes).map_err(BadSheet::Unreadable)?)
    }

    /// Reads rows with tabs, semicolons or commas between their cells.
    ///
    /// # Errors
    ///
    /// If there are none or too many, or a stray quote has run several into one.
    pub fn read(text: &str) -> Result<Self, BadSheet> {
        let lines = || text.split(['\r', '\n']).take(2 * MAX_ROWS);
        let lines_with = |sign| lines().filter(|line| line.contains(sign)).count();
        let delimiter = if lines().any(|line| line.trim().contains('\t')) {
            '\t'
        } else if lines_with(';') >= lines_with(',') {
            ';'
        } else {
            ','
        };
        let mut rows = rows(text, delimiter)?;
        let has_names = |row: &Vec<String>| row.iter().any(|cell| heads_names(cell));
        let top = rows.iter().take(TITLE_ROWS + 1).position(has_names);
        let headings = top.and_then(|top| rows.drain(..=top).next_back());
        if rows.is_empty() {
            return Err(BadSheet::Empty);
        }
        Ok(Self {
            headings: headings.unwrap_or_default(),
            rows,
        })
    }

    /// The columns that have anything in them.
    pub fn columns(&self) -> Vec<Column> {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let column = |index: usize| {
            let sample = self.cells(index).last()?;
            let heading = self.headings.get(index).filter(|it| !it.is_empty());
            let title = heading.map_or_else(|| format!("Column {}", index + 1), String::clone);
            Some(Column {
                index,
                title: title.chars().take(LABEL_CHARS).collect(),
                sample: initials(sample).take(LABEL_CHARS).collect(),
            })
        };
        (0..width).filter_map(column).collect()
    }

    /// The cells of a column that aren't empty.
    pub(super) fn cells(&self, column: usize) -> impl Iterator<Item = &String> {
        let cells = self.rows.iter().filter_map(move |row| row.get(column));
        cells.filter(|cell| !cell.is_empty())
    }

    /// The columns whose headings ask for a name.
    pub(super) fn name_columns(&self) -> BTreeSet<usize> {
        let headed = (0..self.headings.len()).filter(|&index| heads_names(&self.headings[index]));
        headed.collect()
    }

    /// How many cells a row should have: as many as the headings, or else as most rows.
    pub(super) fn usual_width(&self) -> usize {
        let widths = || self.rows.iter().map(Vec::len);
        let share = |&width: &usize| (widths().filter(|&it| it == width).count(), !width);
        match self.headings.len() {
            0 => widths().max_by_key(share).unwrap_or(0),
            width => width,
        }
    }
}

/// These columns of a row, with spaces between them.
pub(super) fn joined(row: &[String], columns: &BTreeSet<usize>) -> String {
    let cells = columns.iter().filter_map(|&column| row.get(column));
    one_line(&Vec::from_iter(cells.map(String::as_str)).join(" "))
}

/// `Pupil's name` does. `Given` and `Nameera` don't, since a pupil may be called that.
pub(super) fn heads_names(cell: &str) -> bool {
    let lower = cell.to_lowercase();
    let words = || (lower.split(|c: char| !c.is_alphabetic())).filter(|word| !word.is_empty());
    let is_among = |word: &str, list: &str| list.split(' ').any(|known| known == word);
    words().any(|word| is_among(word, NAME_WORDS))
        && words().all(|word| is_among(word, NAME_WORDS) || is_among(word, HEADING_WORDS))
}

fn initials(cell: &str) -> impl Iterator<Item = char> {
    let before = [' '].into_iter().chain(cell.chars());
    let hide = |(c, before)| if c == ' ' || before == ' ' { c } else { '•' };
    cell.chars().zip(before).map(hide)
}

fn rows(text: &str, delimiter: char) -> Result<Vec<Vec<String>>, BadSheet> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter as u8)
        .from_reader(text.as_bytes());
    let mut rows: Vec<Vec<String>> = Vec::new();
    for record in reader.into_records().flatten() {
        if record.iter().all(|cell| cell.trim().is_empty()) {
            continue;
        }
        if rows.len() == MAX_ROWS || record.len() > MAX_COLUMNS {
            return Err(BadSheet::TooLarge);
        }
        // An answer may run over lines, but its later ones don't have the cells of a whole row.
        let is_row = |line: &str| line.matches(delimiter).count() >= (record.len() - 1).max(1);
        if (record.iter()).any(|cell| cell.split(['\r', '\n']).skip(1).any(is_row)) {
            return Err(BadSheet::OpenQuote(rows.len() + 1));
        }
        let cells = Vec::from_iter(record.iter().map(one_line));
        rows.push(match delimiter {
            ',' => rejoined(&cells),
            _ => cells,
        });
    }
    Ok(rows)
}

/// Puts together again what was split at a comma in brackets, as in `min(25, 100 - own)`.
fn rejoined(mut cells: &[String]) -> Vec<String> {
    let mut whole = Vec::new();
    while !cells.is_empty() {
        let mut depth = 0;
        let closes = |cell: &String| {
            depth += cell.matches('(').count() as i64 - cell.matches(')').count() as i64;
            depth <= 0
        };
        let (parts, rest) = cells.split_at(1 + cells.iter().position(closes).unwrap_or(0));
        whole.push(parts.join(", "));
        cells = rest;
    }
    whole
}
