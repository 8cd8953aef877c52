//! A fixed strategy's turn from each pair of scores, worked out once for all its opponents.

use std::collections::HashMap;
use std::sync::Arc;

use pig_core::{Decision, RuleOfThumb, Strategy};

use crate::SolveError;
use crate::duel::Duel;
use crate::error::MAX_GOAL_WITH_CUSTOM;
use crate::turn_walk::TurnWalk;

/// Below this, a chance of holding has lost digits to underflow.
const LEAST_HOLD_CHANCE: f64 = 1e-280;

/// The totals that a turn can bank, with their chances.
pub(crate) type Outcomes = Vec<(u32, f64)>;

pub(crate) struct FixedTurns {
    /// The turns that the strategy plays. Most positions share theirs with others.
    turns: Arc<[Outcomes]>,
    index: TurnIndex,
    pub(crate) origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Thumb,
    Optimal,
    Custom,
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
            origin: Origin::Thumb,
        }
        .checked(duel)
    }

    /// The turns of `optimal`, or of a caller's own strategy.
    pub(crate) fn of(
        duel: &Duel,
        strategy: &dyn Strategy,
        origin: Origin,
    ) -> Result<Self, SolveError> {
        if origin == Origin::Custom && duel.goal > MAX_GOAL_WITH_CUSTOM {
            return Err(SolveError::GoalTooHighForCustom(duel.goal));
        }
        let (mut listed, mut turns, mut known) =
            (Vec::new(), Vec::<Outcomes>::new(), HashMap::new());
        let (mut walk, mut turn) = (TurnWalk::new(duel, strategy), Outcomes::new());
        for (seat, own, other) in positions(duel.goal) {
            if seat == 1 && duel.is_symmetric && !strategy.minds_seat() {
                listed.extend_from_within(..);
                break;
            }
            turn.clear();
            walk.walk(
                duel.start(seat, own, other),
                |position, chance, decision| {
                    if decision == Decision::Hold {
                        add_outcome(&mut turn, position.turn_total(), chance);
                    }
                },
            )?;
            let repeated = listed
                .last()
                .copied()
                .filter(|&last: &u32| turns[last as usize] == turn);
            listed.push(repeated.unwrap_or_else(|| {
                let key: Vec<_> = turn
                    .iter()
                    .map(|&(total, chance)| (total, chance.to_bits()))
                    .collect();
                *known.entry(key).or_insert_with(|| {
                    turns.push(turn.clone());
                    turns.len() as u32 - 1
                })
            }));
        }
        Self {
            turns: turns.into(),
            index: TurnIndex::Listed(listed),
            origin,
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

    /// Whether nothing in the game or in this strategy tells the two seats apart, but who starts.
    pub(crate) fn is_alike_in_both_seats(&self, duel: &Duel) -> bool {
        duel.is_symmetric
            && match &self.index {
                TurnIndex::Thumb(_) => true,
                TurnIndex::Listed(listed) => {
                    let (first, second) = listed.split_at(listed.len() / 2);
                    first == second
                }
            }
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

fn add_outcome(turn: &mut Outcomes, total: u32, chance: f64) {
    match turn.binary_search_by_key(&total, |&(known, _)| known) {
        Ok(index) => turn[index].1 += chance,
        Err(index) => turn.insert(index, (total, chance)),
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
