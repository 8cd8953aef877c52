//! A strategy as someone wrote it down: a built-in name, a formula or a policy file.

use std::fmt;
use std::str::FromStr;

use pig_core::StrategyName;

use crate::names::{near_miss, parse_strategy};
use crate::source::decode;
use crate::{Formula, PolicyFile, Problem, ProblemKind};

/// Any strategy that users can give. It parses from a built-in name or a formula.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum WrittenStrategy {
    /// Such as `hold-20`.
    Named(StrategyName),
    /// Such as `turn >= 20`.
    Formula(Formula),
    /// A table of where to hold.
    Policy(PolicyFile),
}

impl WrittenStrategy {
    /// Reads a policy file for a game to `goal`, or a text file with one name or formula.
    ///
    /// # Errors
    ///
    /// If it is neither.
    pub fn from_bytes(bytes: &[u8], goal: u32) -> Result<Self, Problem> {
        let text = decode(bytes)?;
        // Many lines of bare numbers are a policy that lacks its headings.
        let is_table = text
            .lines()
            .filter(|line| line.starts_with(|c: char| c.is_ascii_digit()))
            .nth(2)
            .is_some();
        match text.parse() {
            Err(_) if is_table || PolicyFile::is_meant(&text) => {
                PolicyFile::from_bytes(bytes, goal).map(Self::Policy)
            }
            parsed => parsed,
        }
    }
}

impl FromStr for WrittenStrategy {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let text = text.trim();
        let is_try_at_name = near_miss(text).is_some() && !text.contains(['<', '>', '=', '≥', '≤']);
        match parse_strategy(&text.replace(['–', '−'], "-")) {
            Ok(name) => Ok(Self::Named(name)),
            Err(error) if is_try_at_name => {
                Err(Problem::new(ProblemKind::Syntax, error.to_string()))
            }
            Err(_) => text.parse().map(Self::Formula),
        }
    }
}

impl fmt::Display for WrittenStrategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => name.fmt(f),
            Self::Formula(formula) => formula.fmt(f),
            Self::Policy(_) => f.pad("a policy file"),
        }
    }
}
