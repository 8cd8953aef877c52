//! Which columns of a sheet hold a contest's names and rules, and the answers that they give.

use std::collections::BTreeSet;

use pig_notation::{WrittenStrategy, parse_strategy};
use serde::{Deserialize, Serialize};

use super::grid::{Grid, joined};

const SIGNS: [char; 4] = ['<', '>', '≥', '≤'];

/// The columns to read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Picked {
    /// One column, or a first name and a last name.
    pub names: BTreeSet<usize>,
    /// The column of rules, once there is one.
    pub rule: Option<usize>,
}

/// What one row says.
pub(super) struct Answer {
    pub(super) name: String,
    pub(super) rule: String,
    /// The row has cells to spare, so a comma may have cut its name or its rule short.
    pub(super) is_too_wide: bool,
}

impl Picked {
    /// The only way to read a sheet, if it has just a name and a rule in each row.
    pub fn plain(grid: &Grid) -> Option<Self> {
        let columns = BTreeSet::from_iter(grid.columns().iter().map(|column| column.index));
        let rule = Self::offered(grid).rule.filter(|_| columns.len() <= 2)?;
        let names = &columns - &BTreeSet::from([rule]);
        // Beside pupils' whole lines, the other column is more likely a time than a name.
        let has_lines = grid.cells(rule).any(|cell| entry_in(cell).is_some());
        (names.is_empty() || !has_lines).then_some(Self {
            names,
            rule: Some(rule),
        })
    }

    /// What is ticked when the teacher is asked: the column most like rules, and any one headed as names.
    pub fn offered(grid: &Grid) -> Self {
        let is_rule = |cell: &&String| cell.contains(SIGNS) || parse_strategy(cell).is_ok();
        let rules = |index: usize| grid.cells(index).filter(is_rule).count();
        let columns = grid.columns().into_iter().map(|column| column.index);
        let fullest = columns.max_by_key(|&index| rules(index));
        let names = Some(grid.name_columns()).filter(|names| names.len() == 1);
        Self {
            names: names.unwrap_or_default(),
            rule: fullest.filter(|&index| rules(index) > 0),
        }
    }

    /// Whether enough is picked: the rules, and the names too unless those come with the rules.
    pub fn is_whole(&self, grid: &Grid) -> bool {
        self.rule.is_some_and(|rule| {
            !self.names.is_empty() || grid.cells(rule).any(|cell| entry_in(cell).is_some())
        })
    }

    pub(super) fn answers(&self, grid: &Grid) -> Vec<Answer> {
        let width = grid.usual_width().max(2);
        let answer = |row: &Vec<String>| {
            let cell = joined(row, &self.rule.into_iter().collect());
            let (own_name, rule) = entry_in(&cell).unwrap_or(("", unquoted(&cell)));
            let name = Some(joined(row, &self.names)).filter(|name| !name.is_empty());
            Answer {
                name: name.unwrap_or_else(|| own_name.into()),
                rule: rule.into(),
                is_too_wide: row.iter().skip(width).any(|cell| !cell.is_empty()),
            }
        };
        let mut answers = Vec::from_iter(grid.rows.iter().map(answer));
        let heads_rules =
            |rule: &str| ["rule", "strategy", "formula"].contains(&&*rule.to_lowercase());
        if answers.first().is_some_and(|it| heads_rules(&it.rule)) {
            answers.remove(0);
        }
        answers.retain(|it| !it.name.is_empty() || !it.rule.is_empty());
        answers
    }
}

/// The name and the rule, if a pupil has put the whole line of "Copy my entry" into one cell.
fn entry_in(cell: &str) -> Option<(&str, &str)> {
    let (name, rule) = cell.split_once(',')?;
    let (name, rule) = (name.trim(), unquoted(rule));
    (!name.contains(SIGNS) && rule.parse::<WrittenStrategy>().is_ok()).then_some((name, rule))
}

fn unquoted(text: &str) -> &str {
    text.trim_matches([' ', '"'])
}
