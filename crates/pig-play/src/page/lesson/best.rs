//! The best rule that a pupil has tried, and the line with which they enter it.

use pig_core::Setup;
use pig_notation::one_line;
use serde::{Deserialize, Serialize};

use crate::page::link;

/// A rule, and how often it beats perfect play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    /// As it was typed.
    pub rule: String,
    /// Over both seats.
    pub chance: f64,
}

impl Best {
    /// Where it is stored. Each game has a best of its own.
    pub fn key(setup: Setup) -> String {
        format!("pig.best.{}", link::of_setup(setup))
    }
}

/// A row of CSV that the contest reads, on the page or in the terminal: `Ann,turn >= 20`.
pub fn entry_line(name: &str, rule: &str) -> String {
    let name = one_line(&name.replace([',', ';', '"'], " "));
    match one_line(&rule.replace('"', " ")) {
        rule if rule.contains(',') => format!("{name},\"{rule}\""),
        rule => format!("{name},{rule}"),
    }
}
