//! Finds the columns of a sheet of entries.

use std::cmp::Reverse;

use crate::WrittenStrategy;
use crate::sheet::{DELIMITERS, Row, rows};
use crate::text::quote;

/// The rows that are looked at to tell how a sheet is laid out.
const SAMPLE_ROWS: usize = 60;

/// Which cells to read.
pub(super) struct Layout {
    pub(super) delimiter: u8,
    /// The last line above the entries.
    pub(super) above: usize,
    /// One column, or a first name and a last name.
    pub(super) names: Vec<usize>,
    pub(super) strategy: usize,
    /// The cells that a row may have.
    pub(super) width: usize,
    /// What stands above the strategies, if the sheet has headings.
    heading: Option<String>,
    pub(super) note: Option<String>,
}

/// Of the ways to split the text and to pick its columns, the one that finds most strategies.
pub(super) fn best_layout(text: &str) -> Result<Layout, String> {
    let mut scored = Vec::new();
    for delimiter in DELIMITERS {
        let sample: Vec<Row> = rows(text, delimiter).take(SAMPLE_ROWS).collect();
        let headed = (0..sample.len())
            .flat_map(|at| under_headings(&sample[at], &sample[at + 1..], delimiter));
        let headed: Vec<Layout> = headed.take(SAMPLE_ROWS).collect();
        let bare = without_headings(&sample, delimiter);
        for layout in headed.into_iter().chain(bare) {
            let below = sample.iter().filter(|row| row.line > layout.above);
            let found = below
                .filter(|row| row.cell(layout.strategy).parse::<WrittenStrategy>().is_ok())
                .count();
            if found > 0 || layout.heading.is_some() {
                scored.push((found, layout));
            }
        }
    }
    scored.sort_by_key(|(found, layout)| Reverse((*found, layout.heading.is_some())));
    let mut scored = scored.into_iter();
    let (most, best) = scored.next().ok_or("expected a column headed Name and one headed Strategy, or just two columns: a name and a formula")?;
    // A few slips must not hand the contest to a column of guesses or of second choices.
    let rivals = scored.filter(|(found, layout)| {
        let has_same_headings = (layout.delimiter, layout.above) == (best.delimiter, best.above);
        let may_be_meant = layout
            .heading
            .as_deref()
            .is_some_and(|text| !mentions_name(text));
        has_same_headings && may_be_meant && 4 * found > most
    });
    let mut rivals: Vec<_> = rivals.collect();
    if rivals.is_empty() {
        return Ok(best);
    }
    rivals.insert(0, (most, best));
    plainly_headed(rivals, most)
}

/// Of several columns with their counts of strategies, the only one headed just Strategy or Formula.
/// It must have half of the `most`, or else it may be a column of nicknames.
fn plainly_headed(mut rivals: Vec<(usize, Layout)>, most: usize) -> Result<Layout, String> {
    let headings = rivals.iter().flat_map(|(_, layout)| &layout.heading);
    let headings: Vec<_> = headings.map(|heading| quote(heading)).collect();
    rivals.retain(|(found, layout)| {
        let heading = layout.heading.as_deref().unwrap_or_default().to_lowercase();
        ["strategy", "formula"].contains(&heading.as_str()) && 2 * found >= most
    });
    let only = <[_; 1]>::try_from(rivals).map(|[(_, layout)]| layout);
    only.map_err(|_| {
        format!(
            "the columns {} each hold strategies: head the one to play Strategy, and rename the rest",
            headings.join(" and ")
        )
    })
}

/// "Surname" does, but a title with "tournament" does not.
fn mentions_name(heading: &str) -> bool {
    heading
        .to_lowercase()
        .replace("tournament", "")
        .contains("name")
}

/// A layout for each column that `heading` says may hold the strategies.
fn under_headings(heading: &Row, below: &[Row], delimiter: u8) -> Vec<Layout> {
    let has = |column, words: &[&str]| {
        let text = heading.cell(column).to_lowercase();
        words.iter().any(|word| text.contains(word))
    };
    let strategies: Vec<usize> = heading
        .filled()
        .filter(|&column| has(column, &["strateg", "formula"]))
        .take(SAMPLE_ROWS)
        .collect();
    let layout = |&strategy: &usize| {
        let mut names: Vec<usize> = heading
            .filled()
            .filter(|&column| column != strategy && mentions_name(heading.cell(column)))
            .collect();
        let had_choice = names.len() > 1 || strategies.len() > 1;
        // Forms add columns of their own, such as an account's name, which may be blank.
        names.sort_by_key(|&column| {
            let blanks = below
                .iter()
                .filter(|row| row.cell(column).is_empty())
                .count();
            (
                2 * blanks > below.len(),
                has(
                    column,
                    &[
                        "user", "file", "strateg", "formula", "class", "teacher", "school",
                    ],
                ),
                blanks,
            )
        });
        let with = |words| names.iter().copied().find(|&column| has(column, words));
        let is_plain = |&column: &usize| heading.cell(column).eq_ignore_ascii_case("name");
        let first = with(&["first", "given", "forename"]).or(names.iter().copied().find(is_plain));
        let names = match first.zip(with(&["last", "surname", "family"])) {
            Some((first, last)) if first != last => vec![first, last],
            _ => vec![*names.first()?],
        };
        let read: Vec<_> = names
            .iter()
            .chain([&strategy])
            .map(|&column| quote(heading.cell(column)))
            .collect();
        let note = had_choice.then(|| format!("read the columns {}", read.join(", ")));
        Some(Layout {
            delimiter,
            above: heading.line,
            names,
            strategy,
            width: heading.width(),
            heading: Some(heading.cell(strategy).into()),
            note,
        })
    };
    strategies.iter().filter_map(layout).collect()
}

/// The two layouts of a sheet whose first row of several cells has just two.
fn without_headings(sample: &[Row], delimiter: u8) -> Vec<Layout> {
    let titles = sample
        .iter()
        .take_while(|row| row.filled().count() < 2)
        .count();
    let first: Vec<usize> = sample
        .get(titles)
        .into_iter()
        .flat_map(Row::filled)
        .collect();
    let [left, right] = first[..] else {
        return Vec::new();
    };
    let note = (titles > 0).then(|| {
        format!(
            "passed over the lines above line {} as a title",
            sample[titles].line
        )
    });
    let layout = |(name, strategy)| Layout {
        delimiter,
        above: sample[titles].line - 1,
        names: vec![name],
        strategy,
        width: right + 1,
        heading: None,
        note: note.clone(),
    };
    [(left, right), (right, left)].map(layout).into()
}
