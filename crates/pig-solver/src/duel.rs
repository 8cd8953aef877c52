//! What is known of a two-player game before anyone has chosen how to play it.

use pig_core::{Position, Setup};

use crate::error::{MAX_GOAL_WITH_WIPEOUTS, MAX_HOLD_BOUND};
use crate::last_turn::LastTurn;
use crate::{SolveError, ThrowOdds};

#[derive(Debug)]
pub(crate) struct Duel {
    pub(crate) setup: Setup,
    pub(crate) odds: ThrowOdds,
    pub(crate) goal: u32,
    /// How far a turn that rolls until it reaches some total lands past it, on average.
    pub(crate) overshoot: u32,
    pub(crate) is_symmetric: bool,
    /// For each seat, whether banking the goal gives the opponent a last turn.
    pub(crate) is_answered: [bool; 2],
    /// The last turn that rolls until it leads, and the best one. Both are empty if no seat is answered.
    last_turns: [LastTurn; 2],
    /// By opposing score: the least chance that the opponent wins with their next turn.
    threats: Vec<f64>,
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
        let mut duel = Self {
            setup,
            overshoot: odds.mean_overshoot(),
            odds,
            goal,
            is_symmetric: finish.is_symmetric(),
            is_answered,
            last_turns: Default::default(),
            threats: Vec::new(),
        };
        if is_answered.contains(&true) {
            duel.add_last_turns()?;
        }
        Ok(duel)
    }

    fn add_last_turns(&mut self) -> Result<(), SolveError> {
        // A lead must be several such turns long to be safe, so this only spares hopeless work.
        if self.odds.best_hold() > MAX_HOLD_BOUND / 4 {
            return Err(SolveError::TurnsTooLong);
        }
        let until_ahead = LastTurn::new(&self.odds, false);
        let best = match self.odds.takes_draw() {
            true => LastTurn::new(&self.odds, true),
            false => until_ahead.clone(),
        };
        // If both seats are answered, the opponent needs a score that survives the mover's last turn.
        let survives = |score| match self.is_answered {
            [true, true] => 1.0 - best.overtakes(score, self.goal - 1),
            _ => 1.0,
        };
        let targets = self.goal..=self.goal + 2 * self.odds.best_hold();
        let threat = |other| {
            let wins = |target| until_ahead.overtakes(target, other) * survives(target);
            targets.clone().map(wins).fold(0.0, f64::max)
        };
        self.threats = (0..self.goal).map(threat).collect();
        self.last_turns = [until_ahead, best];
        Ok(())
    }

    #[inline]
    pub(crate) fn last_turn(&self, weighs_a_draw: bool) -> &LastTurn {
        &self.last_turns[usize::from(weighs_a_draw)]
    }

    /// Whether every rival gets a last turn, whoever banks the goal.
    pub(crate) fn answers_everyone(&self) -> bool {
        self.is_answered == [true; 2]
    }

    /// The start of a turn, with both scores below the goal unless it is a last turn.
    #[inline]
    pub(crate) fn start(&self, seat: usize, own: u32, other: u32) -> Position {
        Position::facing(self.setup, seat, own, other).expect("the game is not over")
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
        let threat = self.threats.get(other as usize).unwrap_or(&0.0);
        self.score_that_risks(self.odds.failure() * threat, seat, other)
    }

    /// A score from which holding gives up less than 1e-15, however weak the opponent is.
    pub(crate) fn hold_bound_against_anyone(&self, seat: usize, other: u32) -> u32 {
        self.score_that_risks(1e-15, seat, other)
    }

    fn score_that_risks(&self, risk: f64, seat: usize, other: u32) -> u32 {
        match self.is_answered[seat] {
            true => self.goal.max(other + self.last_turn(true).safe_lead(risk)),
            false => self.goal,
        }
    }
}
