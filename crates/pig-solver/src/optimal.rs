//! Perfect play at any table.

use std::ops::Range;
use std::sync::Arc;

use pig_core::{Decision, Position, Setup, Strategy};

use crate::chances::{Chances, View};
use crate::chase::Chase;
use crate::duel::Duel;
use crate::policy::Policy;
use crate::side::Side;
use crate::solve::solve;
use crate::{SolveError, ThrowOdds};

/// What each choice is worth to the mover: a chance of winning, or expected points when alone.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prospects {
    /// The value of rolling, and playing perfectly after that.
    pub roll: f64,
    /// The value of holding, or `None` before the turn's first throw.
    pub hold: Option<f64>,
    /// The better choice. It is right even where the two values round to the same number.
    pub best: Decision,
}

impl Prospects {
    /// The value of the better choice.
    pub fn value(&self) -> f64 {
        match (self.best, self.hold) {
            (Decision::Hold, Some(hold)) => hold,
            _ => self.roll,
        }
    }
}

/// The `optimal` strategy. Where rolling and holding are equally good, it holds.
///
/// Alone it takes the most expected points, and at a table of two it plays the exact equilibrium.
/// At three or more it is an estimate, which may improve in later releases: the two-player policy
/// against the leading rival.
///
/// Its methods panic if given a position from a game with another [`Setup`].
#[derive(Clone, Debug)]
pub struct Optimal {
    setup: Setup,
    plan: Plan,
}

#[derive(Clone, Debug)]
enum Plan {
    Alone(ThrowOdds),
    Duel(Chances, Policy),
}

impl Optimal {
    /// Solves the game. Rules with wipeouts need a goal of 200 or less.
    ///
    /// # Errors
    ///
    /// If the game is past a limit.
    pub fn new(setup: Setup) -> Result<Self, SolveError> {
        if setup.seats() == 1 {
            let plan = Plan::Alone(ThrowOdds::new(setup.rules()));
            return Ok(Self { setup, plan });
        }
        let duel = setup.with_seats(2).expect("two is a number of seats");
        let (chances, policy) = solve(&Arc::new(Duel::new(duel)?), [Side::Equilibrium; 2])?;
        let plan = Plan::Duel(chances, policy);
        Ok(Self { setup, plan })
    }

    /// What rolling and holding are worth to the mover.
    pub fn prospects(&self, position: &Position) -> Prospects {
        let (roll, hold) = self.values(position);
        let can_hold = position.turn_total() > 0;
        Prospects {
            roll,
            hold: can_hold.then_some(hold),
            best: Decision::hold_if(can_hold && self.holds(position)),
        }
    }

    /// The runs of turn totals at which holding is best in the position's turn.
    ///
    /// There can be several, since holding is not monotone. The last ends at `u32::MAX`.
    pub fn holding_runs(&self, position: &Position) -> Vec<Range<u32>> {
        self.check(position);
        let own = position.score();
        let (chances, policy) = match &self.plan {
            Plan::Alone(odds) => {
                return vec![Range {
                    start: odds.best_hold(),
                    end: u32::MAX,
                }];
            }
            Plan::Duel(chances, policy) => (chances, policy),
        };
        if let Some(chase) = Chase::of(&chances.duel, position) {
            let leads = chase.leader.saturating_add(1);
            let first = (leads..u32::MAX)
                .find(|&total| chase.holds(total))
                .unwrap_or(u32::MAX)
                - own;
            let draw =
                (chase.leader > own && chase.holds(chase.leader)).then(|| chase.leader - own);
            return match draw {
                Some(draw) if draw + 1 < first => vec![draw..draw + 1, first..u32::MAX],
                _ => vec![Range {
                    start: draw.unwrap_or(first),
                    end: u32::MAX,
                }],
            };
        }
        let view = view(position);
        let last = chances.duel.hold_bound(view.seat, view.other) - own;
        let turn = policy.turn(view.seat, own, view.other);
        let mut runs: Vec<Range<u32>> = Vec::new();
        for total in (1..=last).filter(|&k| turn.holds(own + k)) {
            let end = if total == last { u32::MAX } else { total + 1 };
            match runs.last_mut() {
                Some(run) if run.end == total => run.end = end,
                _ => runs.push(total..end),
            }
        }
        runs
    }

    /// Each position's chance, at a table of two or more.
    pub(crate) fn chances(&self) -> Option<&Chances> {
        match &self.plan {
            Plan::Alone(_) => None,
            Plan::Duel(chances, _) => Some(chances),
        }
    }

    /// As [`Lineup::first_hold`](crate::Lineup::first_hold), unless it is a last turn or the only one.
    pub(crate) fn first_hold(&self, start: &Position) -> Option<(u32, bool)> {
        let (View { seat, other, .. }, own) = (view(start), start.score());
        match &self.plan {
            Plan::Duel(chances, policy) if !self.setup.reaches_goal(other) => {
                let turn = policy.turn(seat, own, other);
                let first = turn.first_hold(own);
                let mut within_a_throw = first..first + chances.duel.odds.most_points();
                Some((first - own, within_a_throw.all(|total| turn.holds(total))))
            }
            Plan::Duel(..) | Plan::Alone(_) => None,
        }
    }

    fn check(&self, position: &Position) {
        assert_eq!(
            position.setup(),
            self.setup,
            "the position is from another game"
        );
    }

    fn values(&self, position: &Position) -> (f64, f64) {
        self.check(position);
        let total = position.score_if_held();
        let chances = match &self.plan {
            Plan::Alone(odds) => {
                return (
                    odds.roll_value(total, odds.best_hold(), 0.0, f64::from),
                    total.into(),
                );
            }
            Plan::Duel(chances, _) => chances,
        };
        if let Some(chase) = Chase::of(&chances.duel, position) {
            return (chase.roll(total), chase.held(total));
        }
        let view = view(position);
        let held = |total| chances.after_turn(view, total);
        let failed = chances.after_failure(view, position.score());
        let roll = chances.duel.odds.roll_value(
            total,
            chances.duel.hold_bound(view.seat, view.other),
            failed,
            held,
        );
        (roll.min(1.0), held(total))
    }

    #[inline]
    fn holds(&self, position: &Position) -> bool {
        let total = position.score_if_held();
        match &self.plan {
            Plan::Alone(odds) => total >= odds.best_hold(),
            Plan::Duel(chances, policy) => match Chase::of(&chances.duel, position) {
                Some(chase) => chase.holds(total),
                None => {
                    let View { seat, other, .. } = view(position);
                    policy.turn(seat, position.score(), other).holds(total)
                }
            },
        }
    }
}

impl Strategy for Optimal {
    #[inline]
    fn decide(&self, position: &Position) -> Decision {
        self.check(position);
        Decision::hold_if(self.holds(position))
    }

    fn counts_rolls(&self) -> bool {
        false
    }
}

/// The position as a duel with the leading rival, valued in plain chances of winning.
#[inline]
fn view(position: &Position) -> View {
    View {
        seat: usize::from(position.later_seats().next().is_none()),
        other: position.leading_rival().unwrap_or(0),
        ahead: false,
    }
}
