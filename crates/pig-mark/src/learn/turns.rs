//! The games, turns and throws that a reading finds in a run.

use pig_core::{Outcome, Throw};

use crate::transcript::End;

/// A throw and where it is shown. Places count the entries of a run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Toss {
    /// The first place that could speak of it.
    pub(crate) from: usize,
    pub(crate) at: usize,
    /// `None` if the program doesn't show what was thrown.
    pub(crate) throw: Option<Throw>,
    pub(crate) outcome: Outcome,
    /// Whether it came of an answer to roll.
    pub(crate) asked: bool,
}

impl Toss {
    pub(crate) fn points(&self) -> u32 {
        match self.outcome {
            Outcome::Points(points) => points,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Close {
    /// The last throw ended the turn.
    Thrown,
    /// The answer at this place was to hold.
    Held(usize),
    /// The turn ended with points, and nobody chose that.
    Unasked,
    /// The run was cut off in this turn.
    Open,
}

#[derive(Clone, Debug)]
pub(crate) struct Turn {
    /// Empty for a pass.
    pub(crate) tosses: Vec<Toss>,
    pub(crate) close: Close,
    /// Whether a person was asked in it.
    pub(crate) asked: bool,
    pub(crate) seat: usize,
}

impl Turn {
    pub(crate) fn pass(seat: usize) -> Self {
        Self {
            tosses: Vec::new(),
            close: Close::Unasked,
            asked: false,
            seat,
        }
    }

    /// The place of its hold, or else of its last throw.
    pub(crate) fn last_move(&self) -> Option<usize> {
        match self.close {
            Close::Held(at) => Some(at),
            _ => self.tosses.last().map(|toss| toss.at),
        }
    }

    /// Whether a computer let it go by without a throw.
    pub(crate) fn is_pass(&self) -> bool {
        self.tosses.is_empty() && !self.asked
    }

    /// Whether it is surely a computer's: it had a choice, and nobody was asked.
    pub(crate) fn is_automatic(&self) -> bool {
        !self.asked && (self.tosses.len() > 1 || self.close == Close::Unasked)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(crate) run: usize,
    /// Never empty.
    pub(crate) turns: Vec<Turn>,
    /// The place after its last line.
    pub(crate) until: usize,
    /// How it was left. Another single turn after it counts as `Finished`.
    pub(crate) end: End,
}

/// A place where the reading and the run disagree.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Oddity {
    pub(crate) run: usize,
    pub(crate) at: usize,
    pub(crate) what: Odd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Odd {
    RollIgnored,
    HoldIgnored,
    NotAsked,
    OtherPlayer,
    BadThrow,
}
