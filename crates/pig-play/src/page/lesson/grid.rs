//! Rows of cells that a teacher has pasted or opened, from which they pick the columns to use.
//!
//! The screen may be on a projector, and any column may hold private notes. So until a column is
//! picked, nothing of it is shown but a heading that is known to be one, and the shape of one cell.

use std::collections::BTreeSet;

use pig_notation::{Problem, decode, one_line};

const MAX_ROWS: usize = 1000;
const MAX_COLUMNS: usize = 200;
/// Headings may have this many rows of title above them.
const TITLE_ROWS: usize = 3;
/// What may stand beside a word such as "name" or "surname" in a heading.
const HEADING_WORDS: &str = "and child enter family first full given is last legal of please \
                             pupil pupils s student students type what your";
const NAME_WORDS: &str = "name names surname forename firstname lastname";
/// Other headings that are shown. Any text at all could be a note, in a row that was taken for headings.
const SHOWN_WORDS: &str =
    "address class completion email formula id rule start strategy time timestamp username your";
pub(super) const SIGNS: [char; 4] = ['<', '>', '≥', '≤'];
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
    /// One of its cells with at most the initials left, as in `A•• L••`.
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
        // Of those that are in equally many lines, the last is taken.
        let signs = [',', ';', '\t'].into_iter();
        let delimiter = signs.max_by_key(|&sign| lines_with(sign)).unwrap_or(',');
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
            let heading = self
                .headings
                .get(index)
                .filter(|it| heads_names(it) || is_made_of(it, SHOWN_WORDS));
            // Everybody has a name, so a column with gaps is something else.
            let is_full = self.cells(index).count() == self.rows.len();
            let title = heading.map_or_else(|| format!("Column {}", index + 1), String::clone);
            Some(Column {
                index,
                title: title.chars().take(LABEL_CHARS).collect(),
                sample: masked(sample, is_full).chars().take(LABEL_CHARS).collect(),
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
    is_made_of(cell, &format!("{NAME_WORDS} {HEADING_WORDS}")) && !is_made_of(cell, HEADING_WORDS)
}

/// Whether it has words, and all are in `list`.
fn is_made_of(cell: &str, list: &str) -> bool {
    let lower = cell.to_lowercase();
    let mut words = (lower.split(|c: char| !c.is_alphabetic())).filter(|word| !word.is_empty());
    words.clone().next().is_some() && words.all(|word| list.split(' ').any(|known| known == word))
}

/// A word of one or two letters keeps none, since it may be a code such as `Y` or `K`.
fn masked(cell: &str, has_initials: bool) -> String {
    let mask = |word: &str| {
        let length = word.chars().count();
        let initial = word.chars().next().filter(|_| has_initials && length > 2);
        format!(
            "{}{}",
            initial.unwrap_or('•'),
            "•".repeat(length.saturating_sub(1))
        )
    };
    Vec::from_iter(cell.split(' ').map(mask)).join(" ")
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
        // An answer may run over lines, but its later ones don't look like rows of their own.
        let is_row = |line: &str| {
            let cells = line.split(delimiter);
            cells.clone().count() >= record.len().max(2)
                || cells.skip(1).any(|cell| cell.contains(SIGNS))
        };
        if (record.iter()).any(|cell| cell.split(['\r', '\n']).skip(1).any(is_row)) {
            return Err(BadSheet::OpenQuote(rows.len() + 1));
        }
        // A tab always starts a column, or else a note after one would pass for part of a name.
        let cells = record.iter().flat_map(|cell| cell.trim().split('\t'));
        let cells = Vec::from_iter(cells.map(one_line));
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
