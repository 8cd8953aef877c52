//! Finds how a sheet of entries is split into cells, and where its headings are.

use super::columns::{
    Column, choose_strategies, compares, is_strategy, mentions_name, mentions_strategy,
    strategy_columns,
};
use super::names::choose_names;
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
    pub(super) note: Option<String>,
}

/// Of the ways to split the text and to find its headings, the one that gives most strategies.
pub(super) fn best_layout(text: &str) -> Result<Layout, String> {
    // Each with its count of strategies, and how like headings its first row is.
    let mut scored = Vec::new();
    for delimiter in DELIMITERS {
        let sample: Vec<Row> = rows(text, delimiter).take(SAMPLE_ROWS).collect();
        let mut has_headings = false;
        for (at, row) in sample.iter().enumerate() {
            let headed = under_headings(row, &sample[at + 1..], delimiter);
            has_headings |= headed.as_ref().is_some_and(|((found, _), _)| *found > 0);
            scored.extend(headed);
            // Headings stand above the first entry.
            if row.filled().count() > 1
                && row.filled().any(|at| is_strategy(row.cell(at)))
                && has_headings
            {
                break;
            }
        }
        for layout in without_headings(&sample, delimiter) {
            let below = sample.iter().filter(|row| row.line > layout.above);
            let found = below
                .filter(|row| is_strategy(row.cell(layout.strategy)))
                .count();
            scored.extend((found > 0).then_some(((found, 0), Ok(layout))));
        }
    }
    let best = scored
        .into_iter()
        .min_by_key(|&(score, _)| std::cmp::Reverse(score));
    best.ok_or("expected a column headed Name and one headed Strategy, or just two columns: a name and a formula")?.1
}

type Scored = ((usize, usize), Result<Layout, String>);

/// The layout if `headings` is the row of headings, unless it can't be that.
fn under_headings(headings: &Row, below: &[Row], delimiter: u8) -> Option<Scored> {
    let has = |test: fn(&str) -> bool| headings.filled().any(|at| test(headings.cell(at)));
    // A title may speak of strategies, and a pupil's reason of both in one cell.
    let has_names = has(|cell| mentions_name(cell) && !mentions_strategy(cell));
    let likeness = 2 * usize::from(has_names) + usize::from(has(mentions_strategy));
    // `Nameera, trun >= 25` is an entry with a slip in it.
    let is_entry = likeness == 2 && has(compares) && !has(has_word_name);
    if likeness == 0 || is_entry || headings.filled().count() < 2 {
        return None;
    }
    let columns = Column::all(headings, below);
    let candidates = strategy_columns(&columns);
    let found = candidates.iter().map(|column| column.strategies).max()?;
    let layout = choose_strategies(&candidates).and_then(|strategies| {
        let names = choose_names(&columns, strategies)?;
        let named = columns
            .iter()
            .filter(|column| mentions_name(column.heading));
        let was_plain = candidates.len() == 1
            && mentions_strategy(strategies.heading)
            && named.map(|column| column.index).eq([names[0].index]);
        let read = names.iter().chain([&strategies]);
        let read: Vec<_> = read.map(|column| quote(column.heading)).collect();
        Ok(Layout {
            delimiter,
            above: headings.line,
            names: names.iter().map(|column| column.index).collect(),
            strategy: strategies.index,
            width: headings.width(),
            note: (!was_plain).then(|| format!("read the columns {}", read.join(", "))),
        })
    });
    Some(((found, likeness), layout))
}

fn has_word_name(cell: &str) -> bool {
    let mut words = cell.split(|c: char| !c.is_alphabetic());
    words.any(|word| word.to_lowercase().trim_end_matches('s').ends_with("name"))
}

/// The two layouts of a sheet whose first row of several cells has just two.
fn without_headings(sample: &[Row], delimiter: u8) -> Vec<Layout> {
    let has = |row: &Row, test: fn(&str) -> bool| row.filled().any(|at| test(row.cell(at)));
    let is_title = |row: &&Row| row.filled().count() < 2 && !has(row, compares);
    let titles = sample.iter().take_while(is_title).count();
    // An entry that lacks its comma, or has one in its formula, says nothing of the layout.
    let is_telling = |row: &&Row| match row.filled().count() {
        ..2 => false,
        2 => true,
        _ => !has(row, |cell| {
            cell.matches('(').count() > cell.matches(')').count()
        }),
    };
    let first = Vec::from_iter(
        sample
            .iter()
            .find(is_telling)
            .into_iter()
            .flat_map(Row::filled),
    );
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
        note: note.clone(),
    };
    [(left, right), (right, left)].map(layout).into()
}
