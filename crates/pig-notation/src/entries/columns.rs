//! Chooses the columns under a row of headings, by what they say and by what they hold.

use std::collections::HashSet;

use crate::WrittenStrategy;
use crate::sheet::Row;
use crate::text::quote;

/// The columns that are looked at. A form has far fewer.
const MAX_COLUMNS: usize = 200;
/// Headings with these words name something other than a pupil.
const OTHER_NAMES: &[&str] = &[
    "user", "file", "strateg", "formula", "class", "teacher", "school",
];

/// One column of a sheet's first rows.
pub(super) struct Column<'a> {
    pub(super) index: usize,
    pub(super) heading: &'a str,
    cells: Vec<&'a str>,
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

    fn says(&self, words: &[&str]) -> bool {
        let heading = self.heading.to_lowercase();
        words.iter().any(|word| heading.contains(word))
    }

    fn is_headed(&self, words: &[&str]) -> bool {
        words.contains(&&*self.heading.to_lowercase())
    }

    /// How much it holds of strategies. A try counts half.
    fn weight(&self) -> usize {
        2 * self.strategies + self.tries
    }

    /// Forms write `anonymous` for an account that they don't know.
    fn named(&self) -> impl Iterator<Item = String> {
        let cells = self.cells.iter().map(|cell| cell.to_lowercase());
        cells.filter(|cell| !cell.is_empty() && cell != "anonymous")
    }

    fn blanks(&self) -> usize {
        self.cells.len() - self.named().count()
    }

    fn is_mostly_blank(&self) -> bool {
        2 * self.blanks() > self.cells.len()
    }

    /// Whether it can't tell several rows apart.
    fn is_all_alike(&self) -> bool {
        self.cells.len() > 1 && self.named().collect::<HashSet<_>>().len() < 2
    }

    /// Whether it asks for a person, and most cells are a few words, as an id or an address is not.
    fn holds_names(&self) -> bool {
        let is_name = |cell: &&&str| {
            (1..=4).contains(&cell.split_whitespace().count())
                && !cell.contains(|c: char| c.is_ascii_digit() || c == '@')
        };
        self.says(&["who", "pupil", "student", "child", "player", "team"])
            && 2 * self.cells.iter().filter(is_name).count() > self.cells.len()
    }
}

/// Whether a cell that is no strategy still compares something from the game.
fn is_try(cell: &str) -> bool {
    let lower = cell.to_lowercase();
    let words = ["turn", "roll", "own", "score", "total", "point"];
    lower.contains(['<', '>', '=', '≥', '≤'])
        && !lower.contains("://")
        && words.iter().any(|word| lower.contains(word))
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

/// The column of names, or those of first and last names.
pub(super) fn choose_names<'a, 'b>(
    columns: &'b [Column<'a>],
    strategies: &Column,
) -> Result<Vec<&'b Column<'a>>, String> {
    let others = || columns.iter().filter(|it| it.index != strategies.index);
    let mut headed: Vec<_> = others().filter(|it| mentions_name(it.heading)).collect();
    // Forms add columns of their own, such as an account's name, which may be blank or all alike.
    headed.sort_by_key(|it| {
        (
            it.is_mostly_blank(),
            it.says(OTHER_NAMES),
            it.is_all_alike(),
            it.blanks(),
        )
    });
    let with = |words| headed.iter().copied().find(|it| it.says(words));
    let plain = headed
        .iter()
        .find(|it| it.is_headed(&["name"]) && !it.is_mostly_blank());
    let first = with(&["first", "given", "forename"]).or(plain.copied());
    let chosen = match first.zip(with(&["last", "surname", "family"])) {
        Some((first, last)) if first.index != last.index => vec![first, last],
        _ => headed.first().copied().into_iter().collect(),
    };
    if chosen.iter().any(|it| !it.is_all_alike()) {
        return Ok(chosen);
    }
    let is_other = |it: &&Column| !it.is_all_alike() && (it.holds_names() || columns.len() == 2);
    match (Vec::from_iter(others().filter(is_other)), chosen.first()) {
        (only, _) if only.len() == 1 => Ok(only),
        (_, Some(column)) if column.named().next().is_some() => Ok(chosen),
        (_, Some(column)) => Err(format!(
            "the column {} holds no names: head the column of names Name, and rename the rest",
            quote(column.heading)
        )),
        (_, None) => Err("no column is headed Name: give that heading to the names".into()),
    }
}
