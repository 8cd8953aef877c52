//! Follows every way that one turn of a fixed strategy can go.

use pig_core::{Decision, Position, Strategy};

use crate::SolveError;
use crate::duel::Duel;

/// A way for a turn to go is dropped once it is this much less likely than reaching the goal.
/// That ends even a turn that never holds.
const NEGLIGIBLE: f64 = 1e-18;
/// The products that a strategy's turns may take on average, with a goal of 100 or more.
const WORK_PER_TURN: u64 = 50_000;

pub(crate) struct TurnWalk<'a> {
    duel: &'a Duel,
    strategy: &'a dyn Strategy,
    /// By own score, the least chance that is followed.
    floors: Vec<f64>,
    work_left: u64,
    /// The chance of each turn total after so many throws, and after one more.
    reached: Vec<f64>,
    next: Vec<f64>,
}

impl<'a> TurnWalk<'a> {
    pub(crate) fn new(duel: &'a Duel, strategy: &'a dyn Strategy) -> Self {
        // The chance that one turn gains so many points or more.
        let mut gains = vec![1.0];
        for needed in 1..=duel.goal {
            let scoring = duel.odds.scoring().iter();
            let chance =
                scoring.map(|&(points, odds)| odds * gains[needed.saturating_sub(points) as usize]);
            gains.push(chance.sum());
        }
        let floors = gains
            .iter()
            .rev()
            .map(|gain| (NEGLIGIBLE * gain).max(f64::MIN_POSITIVE));
        let work_left = WORK_PER_TURN * 2 * u64::from(duel.goal.max(100)).pow(2);
        Self {
            duel,
            strategy,
            floors: floors.collect(),
            work_left,
            reached: Vec::new(),
            next: Vec::new(),
        }
    }

    /// Calls `visit` with each position of the turn from `start`, its chance, and the choice there.
    #[inline]
    pub(crate) fn walk(
        &mut self,
        start: Position,
        mut visit: impl FnMut(&Position, f64, Decision),
    ) -> Result<(), SolveError> {
        let (odds, floor) = (&self.duel.odds, self.floors[start.score() as usize]);
        // If throws aren't counted, all the ways to a total are one, and a single sweep will do.
        let counts_rolls = self.strategy.counts_rolls();
        self.reached.clear();
        self.reached.push(1.0);
        let (mut rolls, mut lowest) = (0, 0);
        while !self.reached.is_empty() {
            let mut index = 0;
            while let Some(&chance) = self.reached.get(index) {
                let total = lowest + index as u32;
                let mut rolls_on = || {
                    let position = start.with_turn_total(total).with_rolls(rolls);
                    let decision = self.strategy.decide(&position);
                    visit(&position, chance, decision);
                    decision == Decision::Roll
                };
                if chance >= floor && (total == 0 || rolls_on()) {
                    let onward = if counts_rolls {
                        &mut self.next
                    } else {
                        &mut self.reached
                    };
                    onward.resize(index + odds.most_points() as usize + 1, 0.0);
                    for &(points, odds) in odds.scoring() {
                        onward[index + points as usize] += chance * odds;
                    }
                }
                index += 1;
            }
            let work = (index * (odds.scoring().len() + 2)) as u64;
            self.work_left = self
                .work_left
                .checked_sub(work)
                .ok_or(SolveError::RollsTooLong)?;
            let unreached = self
                .next
                .iter()
                .take_while(|&&chance| chance < floor)
                .count();
            self.reached.clear();
            self.reached.extend(self.next.drain(..).skip(unreached));
            (rolls, lowest) = (rolls + 1, lowest + unreached as u32);
        }
        Ok(())
    }
}
