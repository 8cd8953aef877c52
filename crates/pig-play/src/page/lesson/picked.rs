//! Which columns of a sheet hold a contest's names and rules, and the answers that they give.

use std::collections::BTreeSet;

use pig_notation::{WrittenStrategy, parse_strategy};
use serde::{Deserialize, Serialize};

use super::grid::{Grid, SIGNS, joined};

const TOO_WIDE: &str = "this row has more cells than the others: check that a comma hasn't cut the name or the rule short";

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
    /// Why the teacher should look at it before it plays.
    pub(super) doubt: Option<String>,
}

impl Picked {
    /// The only way to read a sheet, if it has just a name and a rule in each row.
    pub fn plain(grid: &Grid) -> Option<Self> {
        let columns = BTreeSet::from_iter(grid.columns().iter().map(|column| column.index));
        let rule = Self::offered(grid).rule.filter(|_| columns.len() <= 2)?;
        let names = &columns - &BTreeSet::from([rule]);
        // The other column may be a form's time stamp, above all beside pupils' whole lines.
        let has_lines = grid.cells(rule).any(|cell| entry_in(cell).is_some());
        let has_times = |&column: &usize| {
            grid.cells(column)
                .last()
                .is_some_and(|it| it.starts_with(char::is_numeric))
        };
        (names.is_empty() || !has_lines && !names.iter().any(has_times)).then_some(Self {
            names,
            rule: Some(rule),
        })
    }

    /// What is ticked when the teacher is asked: the column most like rules, and any one headed as names.
    pub fn offered(grid: &Grid) -> Self {
        let rules = |index: usize| grid.cells(index).filter(|cell| is_rule(cell)).count();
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
            let is_too_wide = row.iter().skip(width).any(|cell| !cell.is_empty());
            // A comma in the name has moved the rule along.
            let moved = row
                .iter()
                .skip(self.rule.unwrap_or(0))
                .find(|cell| is_too_wide && is_rule(cell));
            let cell = moved
                .cloned()
                .unwrap_or_else(|| joined(row, &self.rule.into_iter().collect()));
            let (own, rule) = entry_in(&cell).unwrap_or(("", unquoted(&cell)));
            let name = joined(row, &self.names);
            let has = |whole: &str, part: &str| whole.to_lowercase().contains(&part.to_lowercase());
            let clash = (!has(own, &name) && !has(&name, own))
                .then(|| format!("this row's rule came with another name, `{own}`"));
            Answer {
                name: if own.len() > name.len() && clash.is_none() {
                    own.into()
                } else {
                    name
                },
                rule: rule.into(),
                doubt: clash.or(is_too_wide.then(|| TOO_WIDE.into())),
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

fn is_rule(cell: &str) -> bool {
    cell.contains(SIGNS) || parse_strategy(cell).is_ok() || entry_in(cell).is_some()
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
