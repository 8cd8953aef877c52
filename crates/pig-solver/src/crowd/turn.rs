//! The best play of one turn at a table of three or more, given the estimate of what follows it.

use std::ops::RangeInclusive;

use pig_core::Position;

use super::estimate::Estimate;
use super::queue::Queue;
use super::{Race, Shares};
use crate::chances::Chances;
use crate::odds::TIE;

pub(crate) struct Turn<'a> {
    chances: &'a Chances,
    race: Option<&'a Race>,
    position: &'a Position,
    after: Estimate<'a>,
    /// The lowest score that was swept, and whether to hold for each score from there. Below them
    /// the mover rolls, and above them holds.
    lowest: u32,
    holds: Vec<bool>,
}

impl<'a> Turn<'a> {
    /// Finds the best choice at `position`, and at every later one in its turn.
    pub(crate) fn new(
        chances: &'a Chances,
        race: Option<&'a Race>,
        position: &'a Position,
    ) -> Self {
        // A last turn that holds below the lead has lost.
        let lead = position.leading_rival().filter(|_| position.is_last_turn());
        let mut turn = Self {
            chances,
            race,
            position,
            after: Estimate::new(chances, race, Queue::after_turn(position)),
            lowest: position.score_if_held().max(lead.unwrap_or(0)),
            holds: Vec::new(),
        };
        turn.sweep();
        turn
    }

    /// Works down from a score at which holding is sure to be best:
    ///
    /// ```text
    /// roll(s)  = P(fail) × failed + Σ P(points) × value(s + points)
    /// value(s) = max(held(s), roll(s))
    /// ```
    fn sweep(&mut self) {
        let (odds, goal) = (&self.chances.duel.odds, self.chances.goal);
        let held = |gain: usize| {
            self.after
                .chance_of_last(self.lowest.saturating_add(gain as u32))
        };
        let failures = self.failures().into_iter();
        let failed: f64 = failures
            .map(|(score, share)| share * self.after.chance_of_last(score))
            .sum();
        // No roll can beat this, even if every throw that scores were to win the game.
        let best_roll = 1.0 - odds.failure() * (1.0 - failed).max(0.0);
        let mut values = Vec::with_capacity(2 * goal as usize);
        for score in self.lowest..u32::MAX {
            let value = held(values.len());
            if score >= goal && value >= best_roll {
                break;
            }
            values.push(value);
        }
        let open = values.len();
        values.extend((open..open + odds.most_points() as usize).map(held));

        let usual_hold = goal.min(self.position.score().saturating_add(odds.best_hold()));
        let mut holds = vec![false; open];
        for gain in (0..open).rev() {
            let scored = odds.scoring().iter().rev();
            let roll = scored.fold(odds.failure() * failed, |sum, &(points, chance)| {
                sum + chance * values[gain + points as usize]
            });
            // Far ahead, both chances round to 1. The mover then takes the most points.
            let is_tie = (values[gain] - roll).abs() <= TIE * roll;
            holds[gain] = if is_tie {
                self.lowest + gain as u32 >= usual_hold
            } else {
                values[gain] > roll
            };
            values[gain] = values[gain].max(roll);
        }
        self.holds = holds;
    }

    /// Whether to hold for `score`, which is no less than what holding would bank now.
    pub(crate) fn holds(&self, score: u32) -> bool {
        let gain = score.checked_sub(self.lowest);
        gain.is_some_and(|gain| self.holds.get(gain as usize).is_none_or(|&holds| holds))
    }

    /// The scores, above the mover's own, at which there is a choice. From the last up, it holds.
    pub(crate) fn open_scores(&self) -> RangeInclusive<u32> {
        let lowest = self.lowest.max(self.position.score() + 1);
        lowest..=lowest.max(self.lowest + self.holds.len() as u32)
    }

    /// Everyone's chances if the mover holds now.
    pub(crate) fn after_holding(&self) -> Shares {
        self.after.shares(self.position.score_if_held())
    }

    /// Everyone's chances if the mover rolls now, and plays on as `optimal`.
    pub(crate) fn after_rolling(&self) -> Shares {
        // Before the first throw, this must be the figure that the last hold was said to be worth.
        if self.position.turn_total() == 0 {
            let queue = Queue::before_turn(self.position);
            return Estimate::new(self.chances, self.race, queue)
                .shares(queue.scores()[queue.last()]);
        }
        let (now, odds) = (self.position.score_if_held(), &self.chances.duel.odds);
        let gains = odds.hold_outcomes(|gain| self.holds(now.saturating_add(gain)));
        let fails = (1.0 - gains.iter().map(|(_, chance)| chance).sum::<f64>()).max(0.0);
        let banked = gains
            .into_iter()
            .map(|(gain, chance)| (now.saturating_add(gain), chance));
        let failed = self.failures().map(|(score, share)| (score, fails * share));
        let mut shares = Shares::default();
        for (score, chance) in banked.chain(failed) {
            for (share, part) in shares.iter_mut().zip(self.after.shares(score)) {
                *share += chance * part;
            }
        }
        shares
    }

    /// The score that a bust leaves and that a wipeout does, each with its share of the lost turns.
    fn failures(&self) -> [(u32, f64); 2] {
        let own = self.position.score();
        let wipeouts = self.chances.duel.wipeout_share(own);
        [(own, 1.0 - wipeouts), (0, wipeouts)]
    }
}
