//! A contest's entries, good and bad, as the teacher mends them.
//!
//! No row is ever thrown away. One that is replaced or removed is set aside, and each remembers what
//! it said when it came. That is how a newer export adds only its new rows.

use pig_notation::{WrittenStrategy, one_line, same_name};
use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::picked::{Answer, Picked};
use crate::plural;

/// Every row that has come in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entries {
    /// In the order in which they came.
    pub list: Vec<Entry>,
}

/// One row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    /// Whose it is.
    pub name: String,
    /// Their rule, which may not be playable.
    pub rule: String,
    /// Why the sheet's reader or the solver doubts it. An edit answers that.
    pub complaint: Option<String>,
    /// It is being mended, and so keeps its fields even once it can be played.
    pub is_open: bool,
    /// It was removed, or another answer has replaced it.
    pub is_aside: bool,
    /// The name and the rule as they came, once either has been changed.
    sent: Option<(String, String)>,
}

impl Entry {
    /// Makes a change, which later exports will leave as it is.
    pub fn mend(&mut self, change: impl FnOnce(&mut Self)) {
        let (name, rule) = self.sent();
        (self.sent, self.complaint) = (Some((name.into(), rule.into())), None);
        change(self);
    }

    fn sent(&self) -> (&str, &str) {
        let (name, rule) =
            (self.sent.as_ref()).map_or((&self.name, &self.rule), |it| (&it.0, &it.1));
        (name, rule)
    }
}

fn is_one_pupil(name: &str, other: &str) -> bool {
    !name.trim().is_empty() && same_name(&one_line(name), &one_line(other))
}

impl Entries {
    /// Takes in the rows that aren't here yet, and says how many that was. A name's last row plays.
    pub fn add(&mut self, grid: &Grid, picked: &Picked) -> String {
        let (answers, before) = (picked.answers(grid), self.list.len());
        // A pupil may send the same rule twice, so each entry stands for only one row.
        let mut unmatched = Vec::from_iter(0..before);
        let mut passed_over = 0;
        for (at, answer) in answers.iter().enumerate() {
            let is_it = |&index: &usize| self.list[index].sent() == (&answer.name, &answer.rule);
            let has_later = (answers[at + 1..].iter())
                .any(|later| !answer.name.is_empty() && same_name(&later.name, &answer.name));
            match unmatched.iter().position(is_it) {
                Some(known) => {
                    passed_over +=
                        usize::from(self.list[unmatched.remove(known)].is_aside && !has_later)
                }
                None => self.take(answer, has_later),
            }
        }
        let new = self.list.len() - before;
        let news = match answers.len() - new {
            0 => format!("Added {}.", plural(new, "row")),
            known => format!("Added {}, and had {known} already.", plural(new, "row")),
        };
        match passed_over {
            0 => news,
            count => format!(
                "{news} Of those, {count} will not play unless you bring them back from the replaced answers."
            ),
        }
    }

    fn take(&mut self, answer: &Answer, is_aside: bool) {
        let mut entry = Entry {
            name: answer.name.clone(),
            rule: answer.rule.clone(),
            is_aside: true,
            ..Entry::default()
        };
        let playing = || self.list.iter().filter(|it| !it.is_aside);
        let earlier = (playing().find(|it| is_one_pupil(&it.name, &answer.name)))
            .or_else(|| playing().find(|it| is_one_pupil(it.sent().0, &answer.name)));
        // A name that the teacher has mended stays mended when its pupil sends again.
        if let Some(earlier) = earlier.filter(|it| it.sent.is_some()) {
            entry.mend(|entry| entry.name.clone_from(&earlier.name));
        }
        entry.complaint = (answer.doubt.as_ref()).map(|doubt| format!("`{}`: {doubt}", entry.name));
        self.list.push(entry);
        if !is_aside {
            self.bring_back(self.list.len() - 1);
        }
    }

    /// Adds an empty entry, to be typed in.
    pub fn add_blank(&mut self) {
        self.list.push(Entry {
            is_open: true,
            ..Entry::default()
        });
    }

    /// Lets an entry play, in place of any other of its name.
    pub fn bring_back(&mut self, index: usize) {
        let name = self.list[index].name.clone();
        for other in &mut self.list {
            other.is_aside |= is_one_pupil(&other.name, &name);
        }
        self.list[index].is_aside = false;
    }

    /// The entries that aren't set aside, each with its place in the list.
    pub fn current(&self) -> impl Iterator<Item = (usize, &Entry)> {
        (self.list.iter().enumerate()).filter(|(_, entry)| !entry.is_aside)
    }

    /// Why an entry can't be played as it stands.
    pub fn fault(&self, index: usize) -> Option<String> {
        let entry = &self.list[index];
        let name = one_line(&entry.name);
        let mut earlier = self.current().take_while(|&(at, _)| at < index);
        if name.is_empty() {
            Some("this entry has no name".into())
        } else if let Some(complaint) = &entry.complaint {
            Some(complaint.clone())
        } else if earlier.any(|(_, it)| it.complaint.is_none() && is_one_pupil(&it.name, &name)) {
            Some(format!("`{name}` already has an entry"))
        } else {
            let problem = entry.rule.parse::<WrittenStrategy>().err();
            problem.map(|problem| format!("`{name}`: {problem}"))
        }
    }

    /// The names and rules that can be played, and a line on each of the others, which it opens for mending.
    pub fn sort_out(&mut self) -> (Vec<(String, String)>, Vec<String>) {
        let (mut good, mut left_out) = (Vec::new(), Vec::new());
        for index in Vec::from_iter(self.current().map(|(index, _)| index)) {
            let fault = self.fault(index);
            let entry = &mut self.list[index];
            entry.is_open = fault.is_some();
            match fault {
                None => good.push((one_line(&entry.name), entry.rule.clone())),
                Some(fault) => left_out.push(fault),
            }
        }
        (good, left_out)
    }
}
