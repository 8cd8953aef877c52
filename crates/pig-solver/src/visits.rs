//! How often each pair of scores comes up between two fixed strategies.

use crate::duel::Duel;
use crate::fixed::FixedTurns;

/// Wipeouts send play back to scores that were already counted, so they are followed in rounds,
/// until the chance of yet another is below this or the rounds run out.
const SETTLED: f64 = 1e-12;
const MAX_ROUNDS: usize = 300;

/// For each seat, by opposing score and then own score: the turns in a game that start there.
pub(crate) fn visits(duel: &Duel, sides: [&FixedTurns; 2]) -> [Vec<f64>; 2] {
    let index = |own: u32, other: u32| (other * duel.goal + own) as usize;
    let blank = || [(); 2].map(|()| vec![0.0; index(0, duel.goal)]);
    let (mut visits, mut arrivals) = (blank(), blank());
    arrivals[0][0] = 1.0;
    for _ in 0..MAX_ROUNDS {
        let mut after_wipeouts = blank();
        for (first, second) in (0..duel.goal).flat_map(|a| (0..duel.goal).map(move |b| (a, b))) {
            let scores = [(first, second), (second, first)];
            let turns =
                [0, 1].map(|seat| sides[seat].outcomes(duel, seat, scores[seat].0, scores[seat].1));
            let holds = turns.map(|turn| turn.iter().map(|(_, chance)| chance).sum::<f64>());
            let wipes = [0, 1].map(|seat| (1.0 - holds[seat]) * duel.wipeout_share(scores[seat].0));
            let leaves = [0, 1].map(|seat| holds[seat] + wipes[seat]);
            let either_leaves =
                (leaves[0] + leaves[1] - leaves[0] * leaves[1]).max(f64::MIN_POSITIVE);
            let arrived = [0, 1].map(|seat| arrivals[seat][index(scores[seat].0, scores[seat].1)]);
            for (seat, (own, other)) in scores.into_iter().enumerate() {
                // Busts pass the same scores to and fro, which makes a geometric series.
                let count =
                    (arrived[seat] + arrived[1 - seat] * (1.0 - leaves[1 - seat])) / either_leaves;
                visits[seat][index(own, other)] += count;
                after_wipeouts[1 - seat][index(other, 0)] += count * wipes[seat];
                for &(total, chance) in turns[seat]
                    .iter()
                    .filter(|(total, _)| own + total < duel.goal)
                {
                    arrivals[1 - seat][index(other, own + total)] += count * chance;
                }
            }
        }
        arrivals = after_wipeouts;
        if arrivals.iter().flatten().sum::<f64>() < SETTLED {
            break;
        }
    }
    visits
}
