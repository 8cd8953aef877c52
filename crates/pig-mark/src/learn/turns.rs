//! The games, turns, throws and moments that a reading finds in a run.

use pig_core::{MAX_SEATS, Outcome, Throw};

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

pub(crate) type Banks = [u32; MAX_SEATS];

/// How things stand after one move, or at the start of a turn.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moment {
    /// The first place in the run that may describe it.
    pub(crate) from: usize,
    /// The first place that may no longer.
    pub(crate) until: usize,
    pub(crate) seat: usize,
    pub(crate) throw: Option<Throw>,
    /// What the last throw scored.
    pub(crate) points: u32,
    pub(crate) is_bust: bool,
    /// The turn total before the last throw.
    pub(crate) turn_before: u32,
    /// The turn's points: at risk, just banked, or 0 if they were lost.
    pub(crate) turn: u32,
    pub(crate) at_risk: u32,
    pub(crate) banks: Banks,
    /// The mover's banked score when the turn began.
    pub(crate) bank_before: u32,
    pub(crate) throws_in_turn: u32,
    pub(crate) throws_in_game: u32,
    /// The turns finished before this one.
    pub(crate) turns: u32,
    /// What the turn before this one scored, and the mover's own turn before.
    pub(crate) last_turn: u32,
    pub(crate) own_last_turn: u32,
    /// Whether nothing has yet happened in the turn.
    pub(crate) is_start: bool,
}
