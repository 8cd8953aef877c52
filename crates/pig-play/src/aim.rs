//! Where to hold, as a number that a person can remember, and why.

use pig_core::Position;
use pig_solver::Optimal;
use serde::{Deserialize, Serialize};

/// A rival with this share of the goal is close to it.
const CLOSE: f64 = 0.7;

/// What to aim for in a turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aim {
    /// The turn total.
    pub total: u32,
    /// Such as `hold at 27`, or `roll for the goal`.
    pub what: String,
    /// Such as `your rival is close to winning`.
    pub why: String,
}

impl Aim {
    /// The next total at which to hold. For a turn that has come to one, it is where that stretch began.
    pub fn best(optimal: &Optimal, position: &Position) -> Self {
        let total = position.turn_total().max(1);
        let mut runs = optimal.holding_runs(position).into_iter();
        let run = runs.find(|run| run.end > total);
        Self::at(optimal, position, run.map_or(total, |run| run.start.max(1)))
    }

    /// The words for holding at `total`, where that is best.
    pub fn at(optimal: &Optimal, position: &Position, total: u32) -> Self {
        let (own, rival) = (position.score(), position.leading_rival().unwrap_or(0));
        let goal = position.setup().goal().unwrap_or(u32::MAX);
        let level = vec![0; position.scores().len()];
        let level = Position::new(position.setup(), position.seat(), &level, 0);
        let usual = level.map_or(total, |level| optimal.hold_at(&level));
        let (banked, is_rival_close) = (own + total, f64::from(rival) >= CLOSE * f64::from(goal));
        let why = match banked.cmp(&goal) {
            _ if position.is_last_turn() => "it's your last turn, so you must catch up",
            std::cmp::Ordering::Greater => "your rival gets a last turn, so build a lead",
            _ if is_rival_close && total > usual => "your rival is close to winning",
            std::cmp::Ordering::Equal if total <= usual => "one good turn gets you there",
            std::cmp::Ordering::Equal if own >= rival => "it's close enough to try for",
            _ if own < rival && total > usual + 1 => "you start the turn behind, so be bold",
            _ if own > rival && total + 1 < usual => "you start the turn ahead, so play safe",
            _ => "until then, a throw is worth the risk",
        };
        let what = if banked == goal && !position.is_last_turn() {
            "roll for the goal".into()
        } else {
            format!("hold at {total}")
        };
        Self {
            total,
            what,
            why: why.into(),
        }
    }
}

impl std::fmt::Display for Aim {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Here, {}: {}.", self.what, self.why)
    }
}
