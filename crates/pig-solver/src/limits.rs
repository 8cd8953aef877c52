//! Refuses what can't be solved exactly, or not in good time. Built-in strategies under built-in rules
//! never are.

use crate::SolveError;
use crate::duel::Duel;
use crate::error::MAX_HOLD_BOUND;
use crate::fixed::Origin;
use crate::side::Side;

/// The products that a solution may sum for each point of a goal of 100 or more. This is a count
/// and not a time, so that every machine refuses the same games.
const WORK_PER_POINT: u64 = 4_000_000;
/// The most steps that the sweeps may hold at once, which is about 200 MB.
const MAX_STEPS: u32 = 5_000_000;
/// Rounding grows with the number of wipeouts in a game. At this chance of reaching the goal
/// without one, it is still below 1e-9.
const LEAST_CHANCE_OF_GOAL: f64 = 1e-3;

/// The work that is left to spend.
pub(crate) struct Budget {
    left: u64,
    when_spent: SolveError,
}

impl Budget {
    /// The budget for a game between `sides`, unless it is plain from the start that none would do.
    pub(crate) fn new(duel: &Duel, sides: [Side; 2]) -> Result<Self, SolveError> {
        let mut budget = Self {
            left: u64::MAX,
            when_spent: SolveError::TurnsTooLong,
        };
        let is_custom =
            |side: &Side| matches!(side, Side::Fixed(fixed) if fixed.origin == Origin::Custom);
        if duel.setup.rules().is_built_in() && !sides.iter().any(is_custom) {
            return Ok(budget);
        }
        budget.left = WORK_PER_POINT * u64::from(duel.goal.max(100));
        for (seat, side) in sides.into_iter().enumerate() {
            let highest = (0..duel.goal)
                .filter_map(|other| side.hold_bound(duel, seat, other))
                .max();
            if highest > Some(MAX_HOLD_BOUND.min(MAX_STEPS / duel.goal)) {
                return Err(SolveError::TurnsTooLong);
            }
        }
        if duel.odds.wipeout() > 0.0 {
            let best = chance_of_goal(duel, sides[0], 0).max(chance_of_goal(duel, sides[1], 1));
            if best < LEAST_CHANCE_OF_GOAL {
                return Err(SolveError::TooManyWipeouts);
            } else if best < 0.1 {
                budget.when_spent = SolveError::TooManyWipeouts;
            }
        }
        Ok(budget)
    }

    #[inline]
    pub(crate) fn spend(&mut self, work: u64) -> Result<(), SolveError> {
        self.left = self.left.checked_sub(work).ok_or(self.when_spent)?;
        Ok(())
    }
}

/// The chance that a side gets from 0 to the goal with no wipeout, against an opponent at 0.
/// One that chooses for itself could hold after every throw.
fn chance_of_goal(duel: &Duel, side: Side, seat: usize) -> f64 {
    let mut from = vec![0.0; duel.goal as usize];
    for own in (0..duel.goal).rev() {
        let outcomes = match side {
            Side::Fixed(fixed) => fixed.outcomes(duel, seat, own, 0),
            Side::Equilibrium | Side::BestReply => duel.odds.scoring(),
        };
        let holds: f64 = outcomes.iter().map(|(_, chance)| chance).sum();
        let onward = |&(total, chance): &(u32, f64)| {
            chance * from.get((own + total) as usize).unwrap_or(&1.0)
        };
        let leaves_own = holds + (1.0 - holds) * duel.wipeout_share(own);
        // A side that never banks has nothing to be wiped out.
        from[own as usize] = match leaves_own > 0.0 {
            true => outcomes.iter().map(onward).sum::<f64>() / leaves_own,
            false => 1.0,
        };
    }
    from[0]
}
