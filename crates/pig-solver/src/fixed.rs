//! A fixed strategy's turn from each pair of scores, worked out once for all its opponents.

use std::collections::HashMap;

use pig_core::{Decision, Position, Strategy};

use crate::duel::Duel;

pub(crate) struct FixedTurns {
    goal: u32,
    /// By seat, own score and opposing score: an index into `outcomes`.
    by_position: Vec<u32>,
    /// The totals that a turn can bank, with their chances. Most positions share theirs.
    outcomes: Vec<Vec<(u32, f64)>>,
}

impl FixedTurns {
    pub(crate) fn new(duel: &Duel, strategy: &dyn Strategy) -> Self {
        let goal = duel.goal;
        let (mut by_position, mut outcomes, mut known) = (Vec::new(), Vec::new(), HashMap::new());
        for index in 0..2 * goal * goal {
            let (seat, own, other) = (index / goal / goal, index / goal % goal, index % goal);
            let start = Position::facing(duel.setup, seat as usize, own, other);
            let start = start.expect("both scores are below the goal");
            let holds = |total| strategy.decide(&start.with_turn_total(total)) == Decision::Hold;
            let turn = duel.odds.hold_outcomes(holds);
            let key: Vec<_> = turn
                .iter()
                .map(|&(total, chance)| (total, chance.to_bits()))
                .collect();
            by_position.push(*known.entry(key).or_insert_with(|| {
                outcomes.push(turn);
                outcomes.len() as u32 - 1
            }));
        }
        Self {
            goal,
            by_position,
            outcomes,
        }
    }

    #[inline]
    pub(crate) fn outcomes(&self, seat: usize, own: u32, other: u32) -> &[(u32, f64)] {
        let position = (seat as u32 * self.goal + own) * self.goal + other;
        &self.outcomes[self.by_position[position as usize] as usize]
    }
}
