//! A rule that is made with three sliders, and the formula that it writes.

use std::ops::RangeInclusive;

use pig_core::{Rules, Setup};
use pig_solver::ThrowOdds;

/// Where the three sliders stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sliders {
    /// The total at which to hold when the scores are level.
    pub hold: u32,
    /// How much more to risk for every [`Sliders::GAP`] points behind, and how much less when ahead.
    pub bolder: u32,
    /// The score, of either player, from which to roll for the goal.
    pub run_from: Option<u32>,
}

impl Sliders {
    /// The lead by which [`Sliders::bolder`] is measured.
    pub const GAP: u32 = 20;
    /// What that slider offers.
    pub const BOLDER: RangeInclusive<u32> = 0..=10;

    /// The totals that a slider for where to hold offers. The best one is well inside, but not in the middle.
    pub fn totals(rules: Rules) -> RangeInclusive<u32> {
        1..=(ThrowOdds::new(rules).best_hold() * 5 / 2).clamp(10, 200)
    }

    /// Holding at one total, whatever the scores.
    pub fn holding(hold: u32) -> Self {
        Self {
            hold,
            bolder: 0,
            run_from: None,
        }
    }

    /// Such as `turn >= 20 + (other - own) * 2 / 20 and own < 70 and other < 70`.
    pub fn formula(self) -> String {
        let mut text = format!("turn >= {}", self.hold);
        if self.bolder > 0 {
            text += &format!(" + (other - own) * {} / {}", self.bolder, Self::GAP);
        }
        if let Some(score) = self.run_from {
            text += &format!(" and own < {score} and other < {score}");
        }
        text
    }

    /// The sliders that write `rule`, if any do in this game.
    pub fn of(rule: &str, setup: Setup) -> Option<Self> {
        let numbers = rule.split(|c: char| !c.is_ascii_digit());
        let numbers = Vec::from_iter(numbers.filter_map(|number| number.parse().ok()));
        let (hold, bolder, run_from) = match numbers[..] {
            [hold] => (hold, 0, None),
            [hold, bolder, _] if rule.contains('*') => (hold, bolder, None),
            [hold, score, _] => (hold, 0, Some(score)),
            [hold, bolder, _, score, _] => (hold, bolder, Some(score)),
            _ => return None,
        };
        let sliders = Self {
            hold,
            bolder,
            run_from,
        };
        let is_written =
            sliders.formula().replace(' ', "") == rule.replace(char::is_whitespace, "");
        (is_written && sliders.fits(setup)).then_some(sliders)
    }

    pub(super) fn fits(self, setup: Setup) -> bool {
        Self::totals(setup.rules()).contains(&self.hold)
            && Self::BOLDER.contains(&self.bolder)
            && self.run_from < setup.goal()
    }
}
