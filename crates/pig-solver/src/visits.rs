//! How often each pair of scores comes up between two fixed strategies.

use std::collections::BTreeMap;

use pig_core::Position;

use crate::SolveError;
use crate::accelerate::find_fixed_point;
use crate::duel::Duel;
use crate::fixed::FixedTurns;

/// For each seat, a count for each opposing score and then own score.
type Counts = [Vec<f64>; 2];

/// The start of each turn that `seat` may have, last turns too, with how many a game has on average.
pub(crate) fn visits(
    duel: &Duel,
    sides: [&FixedTurns; 2],
    seat: usize,
) -> Result<impl Iterator<Item = (Position, f64)>, SolveError> {
    // Wipeouts send play back to scores that were already counted, so their numbers are guessed.
    let no_wipeouts = vec![0.0; 2 * duel.goal as usize];
    let mut turns = find_fixed_point(no_wipeouts, f64::INFINITY, |wipeouts| {
        Ok(pass(duel, sides, wipeouts))
    })?;
    let last_turns = last_turns(duel, sides[1 - seat], 1 - seat, &turns[1 - seat]);
    let counted = scores(duel).zip(std::mem::take(&mut turns[seat]));
    let all = counted.chain(last_turns);
    Ok(all.map(move |((own, other), count)| (duel.start(seat, own, other), count)))
}

/// Each own score and opposing score, in the order of [`Counts`].
fn scores(duel: &Duel) -> impl Iterator<Item = (u32, u32)> + use<> {
    let goal = duel.goal;
    (0..goal).flat_map(move |other| (0..goal).map(move |own| (own, other)))
}

/// Counts the turns from low scores up. `wipeouts` says how many turns follow one, by the mover's
/// seat and score. This returns the numbers of those that it finds, and all the turns.
fn pass(duel: &Duel, sides: [&FixedTurns; 2], wipeouts: &[f64]) -> (Vec<f64>, Counts) {
    let index = |own: u32, other: u32| (other * duel.goal + own) as usize;
    // Until its scores are reached, a count is that of the turns which arrive from other scores.
    let mut counts: Counts = [0, 1].map(|seat| {
        let mut arrivals = vec![0.0; index(0, duel.goal)];
        arrivals[..index(0, 1)].copy_from_slice(&wipeouts[index(0, seat)..index(0, seat + 1)]);
        arrivals
    });
    counts[0][0] += 1.0;
    let mut found = vec![0.0; wipeouts.len()];
    for (second, first) in scores(duel) {
        let scores = [(first, second), (second, first)];
        let turns =
            [0, 1].map(|seat| sides[seat].outcomes(duel, seat, scores[seat].0, scores[seat].1));
        let holds = turns.map(|turn| turn.iter().map(|(_, chance)| chance).sum::<f64>());
        let wipes = [0, 1].map(|seat| (1.0 - holds[seat]) * duel.wipeout_share(scores[seat].0));
        let leaves = [0, 1].map(|seat| holds[seat] + wipes[seat]);
        let either_leaves = (leaves[0] + leaves[1] - leaves[0] * leaves[1]).max(f64::MIN_POSITIVE);
        let arrived = [0, 1].map(|seat| counts[seat][index(scores[seat].0, scores[seat].1)]);
        for (seat, (own, other)) in scores.into_iter().enumerate() {
            // Busts pass the same scores to and fro, which makes a geometric series.
            let count =
                (arrived[seat] + arrived[1 - seat] * (1.0 - leaves[1 - seat])) / either_leaves;
            counts[seat][index(own, other)] = count;
            found[index(other, 1 - seat as u32)] += count * wipes[seat];
            for &(total, chance) in turns[seat] {
                if own + total < duel.goal {
                    counts[1 - seat][index(other, own + total)] += count * chance;
                }
            }
        }
    }
    (found, counts)
}

/// The last turns that answer a `banker`, by the chaser's score and then the banked one. They are
/// left out where nobody can play them wrongly.
fn last_turns(
    duel: &Duel,
    banker: &FixedTurns,
    seat: usize,
    counts: &[f64],
) -> BTreeMap<(u32, u32), f64> {
    let mut last_turns = BTreeMap::new();
    // Every strategy rolls until it leads, which is also best unless a draw is worth taking.
    if duel.is_answered[seat] && duel.odds.takes_draw() {
        for ((own, other), count) in scores(duel).zip(counts) {
            for &(total, chance) in banker.outcomes(duel, seat, own, other) {
                if own + total >= duel.goal {
                    *last_turns.entry((other, own + total)).or_default() += count * chance;
                }
            }
        }
    }
    last_turns
}
