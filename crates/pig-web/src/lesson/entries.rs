//! A contest's entries, good and bad, as the teacher mends them.

use pig_notation::{Problem, one_line, read_latest_entries, same_name};
use serde::{Deserialize, Serialize};

use super::rule;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Entries {
    pub(super) list: Vec<Entry>,
    /// Which columns were read, and which rows were replaced by later ones.
    pub(super) notes: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) rule: String,
    /// Why the sheet's reader or the solver refused it. An edit answers that.
    pub(super) complaint: Option<String>,
    /// It is being mended, and so keeps its fields even once it can be played.
    pub(super) is_open: bool,
}

impl Entries {
    /// Reads a sheet as `compare --entries --keep-last` does.
    pub(super) fn read(bytes: &[u8]) -> Result<Self, Problem> {
        let sheet = read_latest_entries(bytes)?;
        let good = sheet.entries.into_iter().map(|(name, strategy)| Entry {
            name,
            rule: strategy.to_string(),
            complaint: None,
            is_open: false,
        });
        let bad = sheet
            .faulty
            .into_iter()
            .zip(sheet.problems)
            .map(|((name, rule), problem)| {
                let line = problem.place.as_ref().map_or(0, |place| place.line);
                Entry {
                    name,
                    rule,
                    complaint: Some(format!("Line {line}: {problem}")),
                    is_open: true,
                }
            });
        Ok(Self {
            list: good.chain(bad).collect(),
            notes: sheet.notes,
        })
    }

    /// Why an entry can't be played as it stands.
    pub(super) fn fault(&self, index: usize) -> Option<String> {
        let Entry {
            name,
            rule,
            complaint,
            ..
        } = &self.list[index];
        let name = one_line(name);
        let is_namesake =
            |other: &Entry| other.complaint.is_none() && same_name(&one_line(&other.name), &name);
        if complaint.is_some() {
            complaint.clone()
        } else if name.is_empty() {
            Some("this entry has no name".into())
        } else if self.list[..index].iter().any(is_namesake) {
            Some(format!("`{name}` already has an entry"))
        } else {
            rule::check(rule)
                .err()
                .map(|problem| format!("`{name}`: {problem}"))
        }
    }

    /// The names and rules that can be played, and a line on each of the others.
    pub(super) fn sorted(&self) -> (Vec<(String, String)>, Vec<String>) {
        let (mut good, mut left_out) = (Vec::new(), Vec::new());
        for (index, entry) in self.list.iter().enumerate() {
            match self.fault(index) {
                None => good.push((one_line(&entry.name), entry.rule.clone())),
                Some(fault) => left_out.push(fault),
            }
        }
        (good, left_out)
    }
}
