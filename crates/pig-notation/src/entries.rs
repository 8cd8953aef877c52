//! A contest's entries, from a spreadsheet with a name and a strategy in each row.

use std::cmp::Reverse;

use crate::names::same_name;
use crate::sheet::{DELIMITERS, Row, rows};
use crate::source::decode;
use crate::text::{one_line, quote};
use crate::{Problem, ProblemKind, WrittenStrategy};

/// The rows that are looked at to tell how a sheet is laid out.
const SAMPLE_ROWS: usize = 60;
/// Far more rows than a contest can take. Beyond this, reading stops.
const MAX_ROWS: usize = 1000;

/// The rows of a sheet of entries.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entries {
    /// Each good entry's name and strategy.
    pub entries: Vec<(String, WrittenStrategy)>,
    /// What is wrong with each of the others.
    pub problems: Vec<Problem>,
    /// Which columns were read, if there was a choice, and what was passed over.
    pub notes: Vec<String>,
}

/// Which cells to read.
struct Layout {
    delimiter: u8,
    /// The last line above the entries.
    above: usize,
    /// One column, or a first name and a last name.
    names: Vec<usize>,
    strategy: usize,
    /// The cells that a row may have.
    width: usize,
    has_headings: bool,
    note: Option<String>,
}

/// Reads a CSV file with commas, semicolons or tabs. Columns are found by headings that contain
/// "name", and "strategy" or "formula". Without headings there must be two columns.
///
/// # Errors
///
/// If the file has no such columns. A bad row is among the [`Entries::problems`] instead.
pub fn read_entries(bytes: &[u8]) -> Result<Entries, Problem> {
    let text = decode(bytes)?;
    let refuse = |why: &str| Problem::new(ProblemKind::File, why);
    let layout = best_layout(&text).ok_or_else(|| refuse("expected a column headed Name and one headed Strategy, or just two columns: a name and a formula"))?;
    let mut read = Entries {
        entries: Vec::new(),
        problems: Vec::new(),
        notes: layout.note.iter().cloned().collect(),
    };
    let mut lines = Vec::new();
    for (count, row) in rows(&text, layout.delimiter)
        .filter(|row| row.line > layout.above)
        .enumerate()
    {
        if count == MAX_ROWS {
            return Err(refuse("the sheet has more than 1,000 rows"));
        } else if row.has_open_quote() {
            return Err(row.problem(
                "a quote in this row is never closed, which hides all the rows after it",
            ));
        }
        match layout.entry(&row) {
            Ok((name, strategy)) => match read
                .entries
                .iter()
                .position(|(known, _)| same_name(known, &name))
            {
                Some(first) => read.problems.push(row.problem(format!(
                    "{} already has an entry, in line {}: delete one, or change a name",
                    quote(&name),
                    lines[first]
                ))),
                None => {
                    read.entries.push((name, strategy));
                    lines.push(row.line);
                }
            },
            Err(problem) => read.problems.push(problem),
        }
    }
    Ok(read)
}

impl Layout {
    fn entry(&self, row: &Row) -> Result<(String, WrittenStrategy), Problem> {
        let name = one_line(
            &self
                .names
                .iter()
                .map(|&column| row.cell(column))
                .collect::<Vec<_>>()
                .join(" "),
        );
        if row.filled().any(|column| column >= self.width) {
            return Err(row.problem("this row has a cell too many: put quotes round a formula or a name with a comma in it"));
        } else if name.is_empty() {
            return Err(row.problem("this entry has no name"));
        } else if row.cell(self.strategy).is_empty() {
            return Err(row.problem(format!("{} has no strategy", quote(&name))));
        }
        match row.cell(self.strategy).parse() {
            Ok(strategy) => Ok((name, strategy)),
            Err(Problem { message, place, .. }) => {
                let lines = row.cell(self.strategy).lines().count();
                let spread = if lines > 1 {
                    format!(" (the cell runs over {lines} lines: is a quote left open?)")
                } else {
                    String::new()
                };
                let mut problem = row.problem(format!("{}: {message}{spread}", quote(&name)));
                if let Some(mut place) = place {
                    place.line = row.line;
                    problem.place = Some(place);
                }
                Err(problem)
            }
        }
    }
}

/// Of the ways to split the text and to pick its columns, the one that finds most strategies.
fn best_layout(text: &str) -> Option<Layout> {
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
            if found > 0 || layout.has_headings {
                scored.push((Reverse((found, layout.has_headings)), layout));
            }
        }
    }
    scored
        .into_iter()
        .min_by_key(|&(score, _)| score)
        .map(|(_, layout)| layout)
}

/// A layout for each column that `heading` says may hold the strategies.
fn under_headings(heading: &Row, below: &[Row], delimiter: u8) -> Vec<Layout> {
    let has = |column, words: &[&str]| {
        let text = heading.cell(column).to_lowercase();
        words.iter().any(|word| text.contains(word))
    };
    let layout = |strategy: usize| {
        let mut names: Vec<usize> = heading
            .filled()
            .filter(|&column| column != strategy && has(column, &["name"]))
            .collect();
        let count = |words| {
            heading
                .filled()
                .filter(|&column| has(column, words))
                .count()
        };
        let had_choice = count(&["name"]) > 1 || count(&["strateg", "formula"]) > 1;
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
        let names =
            match with(&["first", "given", "forename"]).zip(with(&["last", "surname", "family"])) {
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
            has_headings: true,
            note,
        })
    };
    heading
        .filled()
        .filter(|&column| has(column, &["strateg", "formula"]))
        .take(SAMPLE_ROWS)
        .filter_map(layout)
        .collect()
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
        has_headings: false,
        note: note.clone(),
    };
    [(left, right), (right, left)].map(layout).into()
}
