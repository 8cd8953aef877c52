//! Finds the columns of a policy file.

use crate::Problem;
use crate::sheet::{DELIMITERS, Row, rows};
use crate::text::{nearest, quote};

pub(super) const HEADINGS: [&str; 5] = ["seat", "own", "other", "hold_from", "hold_to"];
/// Headings are looked for in so many rows, since a title or a program's chatter may come first.
const MAX_TITLES: usize = 20;

/// Where each of [`HEADINGS`] is.
pub(super) type Columns = [Option<usize>; 5];

/// `Hold from` and `holdFrom` are `hold_from`.
fn column_of(heading: &Row, name: &str) -> Option<usize> {
    let letters = |text: &str| {
        text.to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "")
    };
    heading
        .filled()
        .find(|&column| letters(heading.cell(column)) == letters(name))
}

pub(super) fn heading(text: &str) -> Option<(u8, Row<'_>)> {
    let is_heading = |row: &Row| {
        HEADINGS
            .iter()
            .filter(|name| column_of(row, name).is_some())
            .count()
            >= 2
    };
    DELIMITERS.into_iter().find_map(|delimiter| {
        Some((
            delimiter,
            rows(text, delimiter).take(MAX_TITLES).find(is_heading)?,
        ))
    })
}

pub(super) fn columns(heading: &Row) -> Result<Columns, Problem> {
    let columns = HEADINGS.map(|name| column_of(heading, name));
    if let Some(missing) = (1..=3).find(|&needed| columns[needed].is_none()) {
        return Err(heading.problem(format!("the heading {} is missing", HEADINGS[missing])));
    }
    // An optional column that is misspelt must not pass for one that is left out.
    for column in other_columns(heading, columns) {
        if let Some(meant) = nearest(heading.cell(column), &HEADINGS) {
            return Err(heading.problem(format!(
                "{} is not a heading, or is there twice: did you mean {meant}?",
                quote(heading.cell(column))
            )));
        }
    }
    Ok(columns)
}

fn other_columns(heading: &Row, columns: Columns) -> impl Iterator<Item = usize> {
    heading
        .filled()
        .filter(move |&column| !columns.contains(&Some(column)))
}

/// Refuses a column of whole numbers that could be `seat` or `hold_to` under another name.
pub(super) fn check_none_is_misnamed<'a>(
    heading: &Row,
    columns: Columns,
    body: impl Iterator<Item = Row<'a>>,
) -> Result<(), Problem> {
    if !columns.contains(&None) || other_columns(heading, columns).next().is_none() {
        return Ok(());
    }
    // For each column, whether all that it holds is whole numbers, if it holds anything.
    let mut is_whole = vec![None; heading.width()];
    for row in body {
        for column in row.filled().take_while(|&column| column < heading.width()) {
            *is_whole[column].get_or_insert(true) &= whole_number(row.cell(column)).is_some();
        }
    }
    match other_columns(heading, columns).find(|&column| is_whole[column] == Some(true)) {
        Some(column) => Err(heading.problem(format!(
            "{} is not a heading: they are {}",
            quote(heading.cell(column)),
            HEADINGS.join(", ")
        ))),
        None => Ok(()),
    }
}

/// Python and spreadsheets may write a whole number as 20.0 or 2e+01.
pub(super) fn whole_number(cell: &str) -> Option<u32> {
    let number: f64 = cell.parse().ok()?;
    (number.fract() == 0.0 && number >= 0.0).then_some(number as u32)
}
