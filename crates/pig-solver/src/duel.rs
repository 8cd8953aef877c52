//! What is known of a two-player game before anyone has chosen how to play it.

use pig_core::Setup;

use crate::error::MAX_GOAL_WITH_WIPEOUTS;
use crate::last_turn::LastTurn;
use crate::{SolveError, ThrowOdds};

#[derive(Debug)]
pub(crate) struct Duel {
    pub(crate) setup: Setup,
    pub(crate) odds: ThrowOdds,
    pub(crate) goal: u32,
    pub(crate) is_symmetric: bool,
    /// For each seat, whether banking the goal gives the opponent a last turn.
    pub(crate) is_answered: [bool; 2],
    /// Empty if no seat is answered.
    pub(crate) last_turn: LastTurn,
}

impl Duel {
    pub(crate) fn new(setup: Setup) -> Result<Self, SolveError> {
        let (2, Some(goal), Some(finish)) = (setup.seats(), setup.goal(), setup.finish()) else {
            return Err(SolveError::NotTwoPlayers(setup.seats()));
        };
        let odds = ThrowOdds::new(setup.rules());
        if goal > MAX_GOAL_WITH_WIPEOUTS && odds.wipeout() > 0.0 {
            return Err(SolveError::GoalTooHigh(setup.rules(), goal));
        }
        let is_answered = [0, 1].map(|seat| finish.gives_last_turn(seat, 1 - seat));
        let last_turn = match is_answered.contains(&true) {
            true => LastTurn::new(&odds),
            false => LastTurn::default(),
        };
        Ok(Self {
            setup,
            odds,
            goal,
            is_symmetric: finish.is_symmetric(),
            is_answered,
            last_turn,
        })
    }

    /// The share of lost turns that wipe out a score of `own`. At 0 a wipeout is just a bust.
    #[inline]
    pub(crate) fn wipeout_share(&self, own: u32) -> f64 {
        match own {
            0 => 0.0,
            _ => self.odds.wipeout() / self.odds.failure(),
        }
    }

    /// A score from which holding is best for `seat`, against an optimal opponent who has `other`.
    ///
    /// Without a last turn to fear, that is the goal. With one, rolling loses at least as often as
    /// the next throw fails and the opponent then wins with a single turn. So holding is best once
    /// the lead is overtaken less often than that.
    pub(crate) fn hold_bound(&self, seat: usize, other: u32) -> u32 {
        let risk = self.odds.failure() * self.last_turn.overtakes(self.goal, other);
        self.score_that_risks(risk, seat, other)
    }

    /// A score from which holding gives up less than 1e-15, however weak the opponent is.
    pub(crate) fn hold_bound_against_anyone(&self, seat: usize, other: u32) -> u32 {
        self.score_that_risks(1e-15, seat, other)
    }

    fn score_that_risks(&self, risk: f64, seat: usize, other: u32) -> u32 {
        match self.is_answered[seat] {
            true => self.goal.max(other + self.last_turn.safe_lead(risk)),
            false => self.goal,
        }
    }
}
