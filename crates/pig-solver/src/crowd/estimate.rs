//! The one estimate of everyone's chances between two turns.

use super::Shares;
use super::finale::Finale;
use super::pairs::Pairs;
use super::queue::Queue;
use super::race::{Race, Stakes};
use crate::chances::Chances;
use crate::duel::Duel;

/// The estimate for a queue, for any score that its last player may have.
pub(super) struct Estimate<'a> {
    goal: u32,
    queue: Queue,
    finale: Finale<'a>,
    /// Unless somebody before the last player has the goal.
    open: Option<Open<'a>>,
}

/// Until somebody banks the goal, it is a mix of two guesses.
struct Open<'a> {
    pairs: Pairs<'a>,
    race: Option<(&'a Race, Vec<Stakes>)>,
    race_weight: f64,
}

impl<'a> Estimate<'a> {
    pub(super) fn new(chances: &'a Chances, race: Option<&'a Race>, queue: Queue) -> Self {
        let others = &queue.scores()[..queue.last()];
        let is_open = others.iter().all(|&score| score < chances.goal);
        Self {
            goal: chances.goal,
            queue,
            finale: Finale::new(&chances.duel, queue),
            open: is_open.then(|| Open {
                pairs: Pairs::new(chances, queue),
                race: race.map(|race| (race, race.stakes(&queue, queue.last()))),
                race_weight: race_weight(&chances.duel, queue.seats().len()),
            }),
        }
    }

    /// The last player's part of [`Estimate::shares`], which is far quicker to find alone.
    #[inline]
    pub(super) fn chance_of_last(&self, score: u32) -> f64 {
        let Some(open) = self.open_at(score) else {
            return self.finale.chance_of_last(score);
        };
        let by_pairs = open.pairs.shares(score)[self.queue.last()];
        open.mix(by_pairs, |race, stakes| race.chance(stakes, score))
    }

    /// Each seat's chance, if the last player has `score`.
    pub(super) fn shares(&self, score: u32) -> Shares {
        let Some(open) = self.open_at(score) else {
            return self.queue.by_seat(self.finale.shares(score));
        };
        let (queue, mut shares) = (self.queue.with_last_score(score), open.pairs.shares(score));
        for (place, &score) in queue.scores().iter().enumerate() {
            let by_race = |race: &Race, _: &_| race.chance(&race.stakes(&queue, place), score);
            shares[place] = open.mix(shares[place], by_race);
        }
        queue.by_seat(shares)
    }

    #[inline]
    fn open_at(&self, score: u32) -> Option<&Open<'a>> {
        self.open.as_ref().filter(|_| score < self.goal)
    }
}

impl Open<'_> {
    #[inline]
    fn mix(&self, by_pairs: f64, by_race: impl FnOnce(&Race, &[Stakes]) -> f64) -> f64 {
        let Some((race, stakes)) = &self.race else {
            return by_pairs;
        };
        by_pairs + self.race_weight * (by_race(race, stakes) - by_pairs)
    }
}

/// How far to trust the race. These were chosen by the measures of `cargo xtask estimate`.
///
/// Where everyone gets a last turn, the first to the goal is often overtaken. The pairs know that
/// exactly and the race only roughly, so it then counts for little unless the table is large.
fn race_weight(duel: &Duel, players: usize) -> f64 {
    if duel.answers_everyone() {
        (players - 2) as f64 / 16.0
    } else {
        0.8
    }
}
