//! The help that people may ask for, and how a log remembers it.

use pig_core::{Decision, Position};
use pig_notation::{Log, Players};
use pig_solver::Prospects;

use crate::figures::{Choice, points_between};
use crate::words::percent;

/// They are comments, which every reader of logs passes over.
const HINTS: &str = "played with hints";
const COACH: &str = "played with the coach";
/// The share of a win, or of a single turn's worth, that a decision may give up in peace.
const TOLERATED: f64 = 0.02;

/// The help that the people at a table get.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    /// The better choice is shown before each decision.
    pub hints: bool,
    /// A costly decision is pointed out after it.
    pub coach: bool,
}

impl Aids {
    /// What the text of a log says was used, at any time in its game.
    pub fn recorded(log: &str) -> Self {
        let comments = || log.lines().filter_map(|line| line.split_once('#'));
        let says = |remark| comments().any(|(_, comment)| comment.trim() == remark);
        Self {
            hints: says(HINTS),
            coach: says(COACH),
        }
    }

    /// Whatever either has.
    pub fn or(self, other: Self) -> Self {
        Self {
            hints: self.hints || other.hints,
            coach: self.coach || other.coach,
        }
    }

    /// Whether there is any help.
    pub fn any(self) -> bool {
        self.hints || self.coach
    }

    pub(crate) fn record(self, log: &mut Log) {
        let known = Self::recorded(log.text());
        if self.hints && !known.hints {
            log.comment(HINTS);
        }
        if self.coach && !known.coach {
            log.comment(COACH);
        }
    }
}

/// The better choice and what both are worth, such as `roll (to win: roll 50.0%, hold 47.3%)`.
pub(crate) fn hint(prospects: &Prospects, seats: usize) -> String {
    format!("{} ({})", prospects.best, worth(prospects, seats))
}

/// What the coach says to the mover for choosing `played`, if anything, and the figures behind it.
pub(crate) fn coaching(
    players: &Players,
    position: &Position,
    played: Decision,
    prospects: &Prospects,
) -> Option<(String, String)> {
    let (name, risked) = (players.name(position.seat()), position.turn_total());
    let seats = players.seats();
    let (roll, hold) = (prospects.roll, prospects.hold?);
    let loss = (roll - hold).abs();
    let (whole, cost) = match seats {
        1 => (
            roll.max(hold),
            format!("{:.2} points", points_between(roll, hold)),
        ),
        _ => (1.0, Choice::new(roll, hold).cost),
    };
    let doing = match played {
        Decision::Roll => "rolling",
        Decision::Hold => "holding",
    };
    let remark = format!("{name}, {doing} at {risked} cost {cost}");
    (played != prospects.best && loss >= TOLERATED * whole)
        .then(|| (remark, worth(prospects, seats)))
}

fn worth(prospects: &Prospects, seats: usize) -> String {
    let (roll, hold) = (prospects.roll, prospects.hold.unwrap_or(0.0));
    if seats == 1 {
        return format!("expected points: roll {roll:.2}, hold {hold:.2}");
    }
    let decimals = 1 + usize::from(percent(roll, 1) == percent(hold, 1));
    let [roll, hold] = [roll, hold].map(|chance| percent(chance, decimals));
    format!("to win: roll {roll}, hold {hold}")
}
