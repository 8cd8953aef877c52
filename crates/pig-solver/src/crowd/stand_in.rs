//! The one rival who would be as hard to beat as several are together.

use crate::chances::Chances;

/// Odds are kept as whole multiples of one part in this, so that their sum is the same in any order.
const SCALE: f64 = 4096.0;
/// Against longer odds than these, the leading rival is all that matters.
const LONGEST_ODDS: f64 = 1024.0;
/// Sums of odds are sorted into steps of about 2%: the top bits of their value as a float.
const DROPPED_BITS: u32 = 18;
/// The steps run from odds of 1 in 64 up to [`LONGEST_ODDS`].
const LOWEST_STEP: u32 = ((SCALE / 64.0) as f32).to_bits() >> DROPPED_BITS;
const STEPS: usize = 512;

/// Two tables, since a simulation needs a stand-in for every turn. Each has a row for every seat of
/// the two-player game and score of the mover's.
#[derive(Clone, Debug)]
pub(crate) struct StandIns {
    goal: usize,
    last_seat: usize,
    /// By a rival's score: the odds against the mover beating that rival alone.
    odds: Vec<u32>,
    /// By step: the lowest score of a rival who offers such odds.
    scores: Vec<u16>,
}

impl StandIns {
    pub(crate) fn new(chances: &Chances) -> Self {
        let (goal, seats) = (chances.goal, chances.distinct_seats);
        let (mut odds, mut scores) = (Vec::new(), Vec::new());
        for (seat, own) in (0..seats).flat_map(|seat| (0..goal).map(move |own| (seat, own))) {
            let against = |other| {
                chances
                    .get(seat, own, other)
                    .odds_against()
                    .min(LONGEST_ODDS)
            };
            let row: Vec<_> = (0..goal)
                .map(|other| (against(other) * SCALE) as u32)
                .collect();
            let mut score = 0;
            for wanted in 0..STEPS {
                while score + 1 < row.len() && step(row[score]) < wanted {
                    score += 1;
                }
                scores.push(score as u16);
            }
            odds.extend(row);
        }
        Self {
            goal: goal as usize,
            last_seat: seats - 1,
            odds,
            scores,
        }
    }

    /// The stand-in's score, for a mover in `seat` of the two-player game. Every score is below the
    /// goal. Where the odds are extreme it may be less than the leader's, which then counts.
    #[inline(always)]
    pub(crate) fn score(&self, seat: usize, own: u32, rivals: impl Iterator<Item = u32>) -> u32 {
        let row = seat.min(self.last_seat) * self.goal + own as usize;
        let odds = &self.odds[row * self.goal..][..self.goal];
        let sum = rivals.map(|score| odds[score as usize]).sum();
        self.scores[row * STEPS + step(sum)].into()
    }
}

#[inline(always)]
fn step(odds: u32) -> usize {
    let step = ((odds as f32).to_bits() >> DROPPED_BITS).saturating_sub(LOWEST_STEP);
    (step as usize).min(STEPS - 1)
}
