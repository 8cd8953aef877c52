//! The odds of one throw and of one turn.

use std::collections::BTreeMap;

use pig_core::{Outcome, Rules};

/// Relative differences below this are rounding, and count as a tie.
pub(crate) const TIE: f64 = 1e-12;

/// What one throw can score under a rule set, and what follows for a turn played alone.
///
/// ```
/// use pig_core::Rules;
/// use pig_solver::ThrowOdds;
///
/// let odds = ThrowOdds::new(Rules::Classic);
/// assert_eq!(odds.best_hold(), 20);
/// assert_eq!(format!("{:.2}", odds.expected_points(20)), "8.14");
/// ```
#[derive(Clone, Debug)]
pub struct ThrowOdds {
    scoring: Vec<(u32, f64)>,
    bust: f64,
    wipeout: f64,
}

impl ThrowOdds {
    /// Derives the odds from the scoring that the game itself uses.
    pub fn new(rules: Rules) -> Self {
        let mut scoring = BTreeMap::new();
        let (mut bust, mut wipeout) = (0.0, 0.0);
        for (throw, chance) in rules.throws() {
            match rules.score(throw) {
                Some(Outcome::Points(points)) => *scoring.entry(points).or_default() += chance,
                Some(Outcome::Bust) => bust += chance,
                Some(Outcome::Wipeout) => wipeout += chance,
                other => unreachable!("the solver has no model of {other:?}"),
            }
        }
        Self {
            scoring: scoring.into_iter().collect(),
            bust,
            wipeout,
        }
    }

    /// Each score that a throw can make, rising, with its chance.
    pub fn scoring(&self) -> &[(u32, f64)] {
        &self.scoring
    }

    /// The chance that a throw loses the turn total alone.
    pub fn bust(&self) -> f64 {
        self.bust
    }

    /// The chance that a throw loses the held score too.
    pub fn wipeout(&self) -> f64 {
        self.wipeout
    }

    /// The turn total from which holding gives the most expected points.
    pub fn best_hold(&self) -> u32 {
        // One more throw pays only while its expected gain exceeds what it risks.
        (mean(&self.scoring) / self.failure() * (1.0 - TIE)).ceil() as u32
    }

    /// Each score of a turn that holds at `hold_at` or more, rising from 0, with its chance.
    pub fn turn_outcomes(&self, hold_at: u32) -> Vec<(u32, f64)> {
        let mut outcomes = self.hold_outcomes(|total| total >= hold_at);
        let held: f64 = outcomes.iter().map(|(_, chance)| chance).sum();
        outcomes.insert(0, (0, 1.0 - held));
        outcomes
    }

    /// The mean score of a turn that holds at `hold_at` or more.
    pub fn expected_points(&self, hold_at: u32) -> f64 {
        mean(&self.turn_outcomes(hold_at))
    }

    /// The chance that a throw ends the turn.
    pub(crate) fn failure(&self) -> f64 {
        self.bust + self.wipeout
    }

    /// Whether a last turn that has drawn level does best to hold.
    pub(crate) fn takes_draw(&self) -> bool {
        self.failure() >= 0.5 - TIE
    }

    pub(crate) fn most_points(&self) -> u32 {
        self.scoring.last().map_or(0, |&(points, _)| points)
    }

    /// How far a long turn that rolls until it reaches some total lands past it, on average.
    pub(crate) fn mean_overshoot(&self) -> u32 {
        let past = |&(points, chance): &(u32, f64)| {
            chance * f64::from(points * points.saturating_sub(1)) / 2.0
        };
        (self.scoring.iter().map(past).sum::<f64>() / mean(&self.scoring)).round() as u32
    }

    /// Each total that a turn can bank, with its chance, if it stops wherever `holds`.
    pub(crate) fn hold_outcomes(&self, holds: impl Fn(u32) -> bool) -> Vec<(u32, f64)> {
        let mut held = Vec::new();
        let mut reached = vec![1.0];
        let mut total = 0;
        while let Some(&chance) = reached.get(total as usize) {
            // Dropping chances too small for a float to hold ends even a turn that never holds.
            if chance >= f64::MIN_POSITIVE {
                if total > 0 && holds(total) {
                    held.push((total, chance));
                } else {
                    reached.resize((total + self.most_points()) as usize + 1, 0.0);
                    for &(points, odds) in &self.scoring {
                        reached[(total + points) as usize] += chance * odds;
                    }
                }
            }
            total += 1;
        }
        held
    }

    /// The value of rolling at `total` and choosing well after that.
    ///
    /// `held` values a hold, `failed` a lost turn, and holding is best from `hold_bound` up.
    pub(crate) fn roll_value(
        &self,
        total: u32,
        hold_bound: u32,
        failed: f64,
        held: impl Fn(u32) -> f64,
    ) -> f64 {
        let open = hold_bound.saturating_sub(total);
        let gains = 0..=open + self.most_points();
        let mut values: Vec<_> = gains.map(|gain| held(total.saturating_add(gain))).collect();
        let roll = |values: &[f64]| {
            let scored = (self.scoring.iter()).map(|&(points, p)| p * values[points as usize]);
            self.failure() * failed + scored.sum::<f64>()
        };
        for gain in (1..open as usize).rev() {
            values[gain] = values[gain].max(roll(&values[gain..]));
        }
        roll(&values)
    }
}

fn mean(outcomes: &[(u32, f64)]) -> f64 {
    (outcomes.iter()).fold(0.0, |sum, &(points, chance)| {
        sum + f64::from(points) * chance
    })
}
