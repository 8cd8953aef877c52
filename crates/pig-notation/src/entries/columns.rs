//! Chooses the columns under a row of headings, by what they say and by what they hold.

use crate::WrittenStrategy;
use crate::sheet::Row;
use crate::text::quote;

/// The columns that are looked at. A form has far fewer.
const MAX_COLUMNS: usize = 200;

/// One column of a sheet's first rows.
pub(super) struct Column<'a> {
    pub(super) index: usize,
    pub(super) heading: &'a str,
    pub(super) cells: Vec<&'a str>,
    /// How many cells are strategies, and how many more are tries at a formula.
    pub(super) strategies: usize,
    tries: usize,
}

pub(super) fn is_strategy(cell: &str) -> bool {
    cell.parse::<WrittenStrategy>().is_ok()
}

impl<'a> Column<'a> {
    /// Each column that has a heading.
    pub(super) fn all(headings: &'a Row, below: &'a [Row]) -> Vec<Self> {
        let column = |index| {
            let cells: Vec<_> = below.iter().map(|row| row.cell(index)).collect();
            let (good, bad): (Vec<&str>, Vec<&str>) =
                cells.iter().partition(|cell| is_strategy(cell));
            let tries = bad.iter().filter(|cell| is_try(cell));
            Self {
                index,
                heading: headings.cell(index),
                strategies: good.len(),
                tries: tries.count(),
                cells,
            }
        };
        headings.filled().take(MAX_COLUMNS).map(column).collect()
    }

    pub(super) fn says(&self, words: &[&str]) -> bool {
        let heading = self.heading.to_lowercase();
        words.iter().any(|word| heading.contains(word))
    }

    pub(super) fn is_headed(&self, words: &[&str]) -> bool {
        words.contains(&&*self.heading.to_lowercase())
    }

    /// How much it holds of strategies. A try counts half.
    fn weight(&self) -> usize {
        2 * self.strategies + self.tries
    }
}

/// Whether a cell that is no strategy still compares something from the game.
fn is_try(cell: &str) -> bool {
    let lower = cell.to_lowercase();
    let words = ["turn", "roll", "own", "score", "total", "point"];
    compares(cell) && words.iter().any(|word| lower.contains(word))
}

/// Whether it has a sign such as `>=`, and is no web address.
pub(super) fn compares(cell: &str) -> bool {
    cell.contains(['<', '>', '=', '≥', '≤']) && !cell.contains("://")
}

/// "Surname" does, but a title with "tournament" does not.
pub(super) fn mentions_name(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    heading.replace("tournament", "").contains("name")
}

pub(super) fn mentions_strategy(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    heading.contains("strateg") || heading.contains("formula")
}

/// The columns that may hold the strategies, the fullest first.
pub(super) fn strategy_columns<'a, 'b>(columns: &'b [Column<'a>]) -> Vec<&'b Column<'a>> {
    let may_hold = |column: &&Column| match mentions_strategy(column.heading) {
        true => true,
        false => column.weight() > 0 && !is_strategy(column.heading),
    };
    let mut found: Vec<_> = columns.iter().filter(may_hold).collect();
    found.sort_by_key(|column| {
        let is_unlabelled = !mentions_strategy(column.heading) || mentions_name(column.heading);
        (std::cmp::Reverse(column.weight()), is_unlabelled)
    });
    found
}

/// The one to play of the [`strategy_columns`], which are not empty.
pub(super) fn choose_strategies<'a, 'b>(
    found: &[&'b Column<'a>],
) -> Result<&'b Column<'a>, String> {
    let most = found[0].weight();
    // A few slips must not hand the contest to a column of guesses or of second choices.
    let is_rival = |column: &&Column| !mentions_name(column.heading) && 4 * column.weight() > most;
    let mut rivals = vec![found[0]];
    rivals.extend(found[1..].iter().copied().filter(is_rival));
    let only = |test: &dyn Fn(&Column) -> bool| {
        let mut passed = rivals.iter().copied().filter(|column| test(column));
        passed.next().filter(|_| passed.next().is_none())
    };
    // With less than half of the most, even a column headed just Strategy may hold nicknames.
    let plain = only(&|it| it.is_headed(&["strategy", "formula"]) && 2 * it.weight() >= most);
    let labelled = only(&|it| mentions_strategy(it.heading))
        .filter(|it| 4 * it.weight() > 3 * most && !it.says(&["why", "which", "will"]));
    only(&|_| true).or(plain).or(labelled).ok_or_else(|| {
        let headings: Vec<_> = rivals.iter().map(|column| quote(column.heading)).collect();
        format!(
            "the columns {} each hold strategies: head the one to play Strategy, and rename the rest",
            headings.join(" and ")
        )
    })
}
