//! A contest's entries, from a spreadsheet with a name and a strategy in each row.

mod columns;
mod layout;
mod names;

use crate::names::same_name;
use crate::sheet::{Row, rows};
use crate::source::decode;
use crate::text::{one_line, quote};
use crate::{Problem, ProblemKind, WrittenStrategy};
use layout::{Layout, best_layout};

/// Far more rows than a contest can take. Beyond this, reading stops.
const MAX_ROWS: usize = 1000;
/// Microsoft's forms give an .xlsx, and Google's a .csv.zip. Both start with this.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const HOW_TO_GET_CSV: &str = "this is a workbook or a zip, and not yet a CSV file. \
    For an .xlsx, open it in Excel, and choose File > Save As > CSV UTF-8 \
    (in a browser: File > Export > Download as CSV UTF-8). \
    For a .csv.zip, unzip it, and use the .csv that is inside";

/// The rows of a sheet of entries.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entries {
    /// Each good entry's name and strategy.
    pub entries: Vec<(String, WrittenStrategy)>,
    /// What is wrong with each of the others.
    pub problems: Vec<Problem>,
    /// For each of those problems, the name and the strategy as its row has them.
    pub faulty: Vec<(String, String)>,
    /// Which columns were read, if there was a choice, and what was passed over.
    pub notes: Vec<String>,
}

/// Reads a CSV file with commas, semicolons or tabs. Columns are found by what they hold, and by
/// headings with "name", "strategy" or "formula". Without headings there must be two columns.
/// Of two good entries with one name, the second is a problem.
///
/// # Errors
///
/// If the file has no such columns. A bad row is among the [`Entries::problems`] instead.
pub fn read_entries(bytes: &[u8]) -> Result<Entries, Problem> {
    read(bytes, false)
}

/// The same, but a name's last row replaces its earlier ones, good or bad.
///
/// # Errors
///
/// As for [`read_entries`].
pub fn read_latest_entries(bytes: &[u8]) -> Result<Entries, Problem> {
    read(bytes, true)
}

fn read(bytes: &[u8], keeps_last: bool) -> Result<Entries, Problem> {
    let refuse = |why: &str| Problem::new(ProblemKind::File, why);
    if bytes.starts_with(ZIP_SIGNATURE) {
        return Err(refuse(HOW_TO_GET_CSV));
    }
    let text = decode(bytes)?;
    let layout = best_layout(&text).map_err(|why| refuse(&why))?;
    let mut read = Entries {
        entries: Vec::new(),
        problems: Vec::new(),
        faulty: Vec::new(),
        notes: layout.note.iter().cloned().collect(),
    };
    let below = rows(&text, layout.delimiter).filter(|row| row.line > layout.above);
    let below: Vec<Row> = below.take(MAX_ROWS + 1).collect();
    if below.len() > MAX_ROWS {
        return Err(refuse("the sheet has more than 1,000 rows"));
    }
    let names: Vec<String> = below.iter().map(|row| layout.name(row)).collect();
    let mut lines = Vec::new();
    for (index, (row, name)) in below.iter().zip(&names).enumerate() {
        if row.has_open_quote() {
            return Err(row.problem(
                "a quote in this row is never closed, which hides all the rows after it",
            ));
        }
        if layout.hides_entries(row) {
            read.problems.push(row.problem(
                "a quote in this row runs on over what look like other entries, and hides them",
            ));
            read.faulty.push(Default::default());
        }
        let is_own = |later: &String| !name.is_empty() && same_name(later, name);
        if keeps_last && names[index + 1..].iter().any(is_own) {
            let (name, line) = (quote(name), row.line);
            read.notes.push(format!(
                "{name} has a later entry, which replaces line {line}"
            ));
            continue;
        }
        match layout.entry(row) {
            Ok((name, strategy)) => match read
                .entries
                .iter()
                .position(|(known, _)| same_name(known, &name))
            {
                Some(first) => read.problems.push(row.problem(format!(
                    "{} already has an entry, in line {}: add --keep-last to play the later one, or change a name",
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
        read.faulty
            .resize_with(read.problems.len(), || (name.clone(), layout.written(row)));
    }
    Ok(read)
}

impl Layout {
    /// Whether a later line of some cell would be an entry, were it not between two stray quotes.
    fn hides_entries(&self, row: &Row) -> bool {
        let cells = row.filled().map(|column| row.cell(column));
        let later_lines = cells.filter_map(|cell| Some(cell.split_once(['\r', '\n'])?.1));
        let later_lines = later_lines.collect::<Vec<_>>().join("\n");
        !later_lines.is_empty()
            && rows(&later_lines, self.delimiter)
                .any(|hidden| hidden.width() == self.width && self.entry(&hidden).is_ok())
    }

    fn name(&self, row: &Row) -> String {
        let mut parts: Vec<_> = self.names.iter().map(|&column| row.cell(column)).collect();
        // Beside a last name, "Name" may hold the whole name.
        parts.dedup_by(|last, first| first.ends_with(&format!(" {last}")));
        one_line(&parts.join(" "))
    }

    /// The strategy's cell, with the cells too many that a comma in it has made.
    fn written(&self, row: &Row) -> String {
        let spare = row
            .filled()
            .last()
            .map_or(0, |last| (last + 1).saturating_sub(self.width));
        let cells = (self.strategy..=self.strategy + spare).map(|column| row.cell(column));
        one_line(&Vec::from_iter(cells).join(", "))
    }

    fn entry(&self, row: &Row) -> Result<(String, WrittenStrategy), Problem> {
        let name = self.name(row);
        if name.is_empty() {
            return Err(row.problem("this entry has no name"));
        } else if row.filled().any(|column| column >= self.width) {
            return Err(row.problem(format!("{}: this row has a cell too many: put quotes round a formula or a name with a comma in it", quote(&name))));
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
