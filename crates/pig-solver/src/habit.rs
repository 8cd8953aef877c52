//! Kinds of mistake, in words that a player can act on.

use std::cmp::Ordering;
use std::fmt;

use pig_core::{Decision, Position};

/// A way of going wrong. It prints as words, such as `holds too early when behind`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Habit {
    holds: bool,
    /// The mover's banked score against the leading rival's.
    standing: Ordering,
}

impl Habit {
    /// The habit that it shows to choose `played` in `position`, if that was a mistake.
    pub fn of(position: &Position, played: Decision) -> Self {
        let standing = position.score().cmp(&position.leading_rival().unwrap_or(0));
        Self {
            holds: played == Decision::Hold,
            standing,
        }
    }
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fault = if self.holds {
            "holds too early"
        } else {
            "rolls too long"
        };
        let standing = match self.standing {
            Ordering::Less => "behind",
            Ordering::Equal => "level",
            Ordering::Greater => "ahead",
        };
        write!(f, "{fault} when {standing}")
    }
}
