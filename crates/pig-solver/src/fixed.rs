//! A fixed strategy's turn from each pair of scores, worked out once for all its opponents.

use std::collections::HashMap;
use std::sync::Arc;

use pig_core::{Decision, RuleOfThumb, Strategy};

use crate::SolveError;
use crate::duel::Duel;

/// Below this, a chance of holding has lost digits to underflow.
const LEAST_HOLD_CHANCE: f64 = 1e-280;

/// The totals that a turn can bank, with their chances.
pub(crate) type Outcomes = Vec<(u32, f64)>;

pub(crate) struct FixedTurns {
    /// The turns that the strategy plays. Most positions share theirs with others.
    turns: Arc<[Outcomes]>,
    index: TurnIndex,
    pub(crate) weighs_a_draw: bool,
}

/// Finds a position's turn.
enum TurnIndex {
    /// By the total that this rule holds from.
    Thumb(RuleOfThumb),
    /// By seat, opposing score and own score.
    Listed(Vec<u32>),
}

impl FixedTurns {
    /// The turns that all rules of thumb share: one for each total to hold from.
    pub(crate) fn by_hold(duel: &Duel) -> Arc<[Outcomes]> {
        (0..=duel.goal)
            .map(|from| duel.odds.hold_outcomes(|total| total >= from))
            .collect()
    }

    pub(crate) fn of_thumb(
        duel: &Duel,
        rule: RuleOfThumb,
        by_hold: &Arc<[Outcomes]>,
    ) -> Result<Self, SolveError> {
        Self {
            turns: Arc::clone(by_hold),
            index: TurnIndex::Thumb(rule),
            weighs_a_draw: false,
        }
        .checked(duel)
    }

    pub(crate) fn of(
        duel: &Duel,
        strategy: &dyn Strategy,
        weighs_a_draw: bool,
    ) -> Result<Self, SolveError> {
        let (mut listed, mut turns, mut known) = (Vec::new(), Vec::new(), HashMap::new());
        for (seat, own, other) in positions(duel.goal) {
            let start = duel.start(seat, own, other);
            let holds = |total| strategy.decide(&start.with_turn_total(total)) == Decision::Hold;
            let turn = duel.odds.hold_outcomes(holds);
            let key: Vec<_> = turn
                .iter()
                .map(|&(total, chance)| (total, chance.to_bits()))
                .collect();
            listed.push(*known.entry(key).or_insert_with(|| {
                turns.push(turn);
                turns.len() as u32 - 1
            }));
        }
        Self {
            turns: turns.into(),
            index: TurnIndex::Listed(listed),
            weighs_a_draw,
        }
        .checked(duel)
    }

    #[inline]
    pub(crate) fn outcomes(&self, duel: &Duel, seat: usize, own: u32, other: u32) -> &[(u32, f64)] {
        let index = match &self.index {
            TurnIndex::Thumb(rule) => rule.holds_from(&duel.start(seat, own, other)),
            TurnIndex::Listed(listed) => {
                listed[((seat as u32 * duel.goal + other) * duel.goal + own) as usize]
            }
        };
        &self.turns[index as usize]
    }

    /// Refuses a strategy whose turns would be lost to underflow, which takes rules that nearly always bust.
    fn checked(self, duel: &Duel) -> Result<Self, SolveError> {
        let is_lost =
            |turn: &[(u32, f64)]| turn.iter().all(|&(_, chance)| chance < LEAST_HOLD_CHANCE);
        let can_underflow = is_lost(&duel.odds.hold_outcomes(|total| total >= duel.goal));
        match can_underflow
            && positions(duel.goal)
                .any(|(seat, own, other)| is_lost(self.outcomes(duel, seat, own, other)))
        {
            true => Err(SolveError::HoldsTooSeldom),
            false => Ok(self),
        }
    }
}

/// Each seat, own score and opposing score, in the order of [`TurnIndex::Listed`].
fn positions(goal: u32) -> impl Iterator<Item = (usize, u32, u32)> {
    (0..2 * goal * goal).map(move |index| {
        (
            (index / goal / goal) as usize,
            index % goal,
            index / goal % goal,
        )
    })
}
