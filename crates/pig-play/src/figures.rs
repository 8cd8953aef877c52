//! Chances that are shown side by side, rounded so that they agree.
//!
//! Rounded one at a time, three chances of a third make 99%. Here each figure is still rounded to
//! one of its two neighbours, but the way is chosen so that sums and differences come out right.

use pig_solver::Review;

/// The costs in tenths of a percent at which a review's labels start. None should seem to reach one that it misses.
const LABELS: [f64; 3] = [5.0, 20.0, 50.0];

/// Each of `parts`, rounded down or up so that they add up to their rounded sum. Those that were
/// nearest to going up do, but one that would reach a `barred` number goes last.
fn apportioned(parts: &[f64], barred: &[f64]) -> Vec<i64> {
    let mut rounded = Vec::from_iter(parts.iter().map(|part| part.floor() as i64));
    let left = parts.iter().sum::<f64>().round() as i64 - rounded.iter().sum::<i64>();
    let mut order = Vec::from_iter(0..parts.len());
    order.sort_by(|&a, &b| parts[b].fract().total_cmp(&parts[a].fract()));
    order.sort_by_key(|&place| barred.contains(&parts[place].ceil()));
    for place in order.into_iter().take(left.max(0) as usize) {
        rounded[place] += 1;
    }
    rounded
}

/// `chance`, which has been rounded to `shown`, as a percentage. Only certainty shows as 0% or 100%.
fn written(chance: f64, shown: f64, decimals: usize) -> String {
    let is_certain = chance == 0.0 || chance == 1.0;
    let nudge = if is_certain { 0.0 } else { 1e-9 };
    crate::percent(shown.clamp(nudge, 1.0 - nudge), decimals)
}

/// Everyone's chance of winning, as percentages that add up to 100.
pub fn shares(chances: &[f64], decimals: usize) -> Vec<String> {
    let whole = 100.0 * 10_f64.powi(decimals as i32);
    let rounded = apportioned(&Vec::from_iter(chances.iter().map(|it| whole * it)), &[]);
    let shown = |(&chance, steps): (&f64, i64)| written(chance, steps as f64 / whole, decimals);
    chances.iter().zip(rounded).map(shown).collect()
}

/// The cost of each decision of a review in tenths of a percent. Each player's add up to their total.
pub fn costs(review: &Review) -> Vec<i64> {
    let mut costs = vec![0; review.decisions.len()];
    for seat in 0..review.players.len() {
        let all = review.decisions.iter().zip(&mut costs);
        let own = all.filter(|(decision, _)| decision.position.seat() == seat);
        let (losses, places): (Vec<f64>, Vec<_>) =
            own.map(|(it, to)| (1000.0 * it.loss, to)).unzip();
        for (place, cost) in places.into_iter().zip(apportioned(&losses, &LABELS)) {
            *place = cost;
        }
    }
    costs
}

/// The figures of one decision, in which the cost is the difference of the other two.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Choice {
    /// The chance of winning after rolling.
    pub roll: String,
    /// The same after holding.
    pub hold: String,
    /// What the worse of them gives up.
    pub cost: String,
}

impl Choice {
    /// For a decision on its own.
    pub fn new(roll: f64, hold: f64) -> Self {
        let tenths = |chance: f64| (1000.0 * chance).round() as i64;
        Self::costing(roll, hold, (tenths(roll) - tenths(hold)).abs())
    }

    /// For a decision whose cost has been rounded already, to tenths of a percent.
    pub fn costing(roll: f64, hold: f64, cost: i64) -> Self {
        let (better, worse) = (1000.0 * roll.max(hold), 1000.0 * roll.min(hold));
        let cost_shown = cost as f64;
        // If the worse would be a whole step out, the better is rounded its other way.
        let better = better.round() - (better.round() - cost_shown - worse).trunc();
        let (better, worse) = (better / 1000.0, (better - cost_shown) / 1000.0);
        let (rolled, held) = if roll >= hold {
            (better, worse)
        } else {
            (worse, better)
        };
        Self {
            roll: written(roll, rolled, 1),
            hold: written(hold, held, 1),
            cost: written((roll - hold).abs(), cost_shown / 1000.0, 1),
        }
    }
}

/// The difference of two numbers of points, as they are shown with two decimals.
pub fn points_between(one: f64, other: f64) -> f64 {
    ((100.0 * one).round() - (100.0 * other).round()).abs() / 100.0
}
