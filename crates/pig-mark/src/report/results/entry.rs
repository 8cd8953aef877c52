//! One student's result as the folder keeps it, so that it needn't be worked out again.

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;

use pig_notation::decode;
use pig_term::read_bytes;
use serde::{Deserialize, Serialize};

use super::table::number;
use crate::mark::Mark;

pub(super) const FILE_NAME: &str = "result.json";
pub(super) const VERSION: u32 = 1;

#[derive(Deserialize, Serialize)]
pub(super) struct Entry {
    pub(super) version: u32,
    pub(super) basis: Basis,
    pub(super) mark: Mark,
    /// What the teacher had typed when this result took the place of an earlier one.
    pub(super) inherited: Edits,
    /// Whether they typed that about other work.
    pub(super) has_work_changed: bool,
}

/// What a result was made from, and where it goes.
#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Basis {
    /// The checksums of the student's files.
    pub(super) work: Option<BTreeSet<String>>,
    pub(super) settings: String,
    /// It is higher for a later upload.
    pub(super) order: u64,
    /// Its page's path in feedback.zip. There is none if the course site would refuse the page.
    pub(super) feedback_path: Option<String>,
}

/// What the teacher has typed in a student's row.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub(super) struct Edits {
    /// `None` while the cell is as the marker left it.
    pub(super) points: Option<Cell>,
    pub(super) comment: String,
}

/// A cell of points. A number is the same number however a spreadsheet has written it.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(untagged)]
pub(super) enum Cell {
    Number(f64),
    /// It may be empty.
    Text(String),
}

impl Cell {
    pub(super) fn new(text: &str) -> Self {
        number(text).map_or_else(|| Self::Text(text.into()), Self::Number)
    }

    pub(super) fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(_) => None,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl Entry {
    /// The one in a student's `folder`. If it can't be read, the student is simply marked again.
    pub(super) fn read(folder: &Path) -> Option<Self> {
        let bytes = read_bytes(&folder.join(FILE_NAME)).ok()?;
        let entry: Self = serde_json::from_str(&decode(&bytes).ok()?).ok()?;
        (entry.version == VERSION).then_some(entry)
    }

    /// Whether `edits` were made for work that has since been replaced.
    pub(super) fn outdates(&self, edits: &Edits) -> bool {
        self.has_work_changed && *edits == self.inherited && *edits != Edits::default()
    }
}
