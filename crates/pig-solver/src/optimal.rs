//! Perfect play at any table.

use std::ops::Range;
use std::sync::Arc;

use pig_core::{Decision, Position, Setup, Strategy};

use crate::chances::{Chances, View};
use crate::chase::Chase;
use crate::crowd::{Race, Shares, Turn, rivals};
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
/// At three or more it plays each turn as well as it can against an estimate of the chances after
/// that turn. The estimate may improve in later releases.
///
/// Its methods panic if given a position from a game with another [`Setup`].
#[derive(Clone, Debug)]
pub struct Optimal {
    setup: Setup,
    plan: Plan,
    /// At a table of three or more.
    race: Option<Race>,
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
            return Ok(Self {
                setup,
                plan,
                race: None,
            });
        }
        let duel = setup.with_seats(2).expect("two is a number of seats");
        let (chances, policy) = solve(&Arc::new(Duel::new(duel)?), [Side::Equilibrium; 2])?;
        let race = (setup.seats() > 2)
            .then(|| Race::new(&chances.duel))
            .flatten();
        let plan = Plan::Duel(chances, policy);
        Ok(Self { setup, plan, race })
    }

    /// What rolling and holding are worth to the mover.
    pub fn prospects(&self, position: &Position) -> Prospects {
        self.outlook(position).0
    }

    /// Each seat's chance of winning in order, with best play from here. They add up to 1. Alone, it
    /// is the expected points.
    ///
    /// ```
    /// use pig_core::{Position, Rules, Setup};
    /// use pig_solver::Optimal;
    ///
    /// let setup = Setup::new(Rules::Classic, 3)?;
    /// let chances = Optimal::new(setup)?.chances(&Position::new(setup, 0, &[40, 55, 71], 0)?);
    /// assert!(chances[0] < chances[1] && chances[1] < chances[2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chances(&self, position: &Position) -> Vec<f64> {
        let (prospects, after) = self.outlook(position);
        after(prospects.best)[..self.setup.seats()].to_vec()
    }

    /// The mover's prospects, and every seat's after each choice.
    pub(crate) fn outlook(
        &self,
        position: &Position,
    ) -> (Prospects, impl Fn(Decision) -> Shares + use<>) {
        self.check(position);
        let (mover, can_hold) = (position.seat(), position.turn_total() > 0);
        let (holds, [rolled, held]) = match self.crowded_turn(position) {
            Some(turn) => (
                turn.holds(position.score_if_held()),
                [turn.after_rolling(), turn.after_holding()],
            ),
            None => (
                can_hold && self.holds(position),
                self.values(position).map(|value| {
                    let mut shares = Shares::default();
                    shares[mover] = value;
                    rivals(position).for_each(|rival| shares[rival] = 1.0 - value);
                    shares
                }),
            ),
        };
        let best = Decision::hold_if(can_hold && holds);
        let prospects = Prospects {
            roll: rolled[mover],
            hold: can_hold.then_some(held[mover]),
            best,
        };
        (prospects, move |choice| {
            if choice == Decision::Hold {
                held
            } else {
                rolled
            }
        })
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
        if let Some(turn) = self.crowded_turn(&position.with_turn_total(0)) {
            let (lowest, highest) = turn.open_scores().into_inner();
            return runs(lowest - own, highest - own, |total| turn.holds(own + total));
        }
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
        runs(1, last, |total| turn.holds(own + total))
    }

    /// The least turn total, from the position's own up and above 0, at which holding is best.
    ///
    /// ```
    /// use pig_core::{Position, Rules, Setup};
    /// use pig_solver::Optimal;
    ///
    /// let setup = Setup::new(Rules::Classic, 2)?;
    /// assert_eq!(Optimal::new(setup)?.hold_at(&Position::opening(setup)), 21);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hold_at(&self, position: &Position) -> u32 {
        let total = position.turn_total().max(1);
        let mut runs = self.holding_runs(position).into_iter();
        runs.find(|run| run.end > total)
            .map_or(total, |run| run.start.max(total))
    }

    /// The mover's chance of winning if they hold at 1 or more in this turn, then at 2 or more, and so
    /// on up to `last`, with perfect play by both after that. It starts from a turn total of 0, and is
    /// `None` unless the table has two seats.
    pub fn hold_curve(&self, position: &Position, last: u32) -> Option<Vec<f64>> {
        self.check(position);
        let chances = self.duel_chances().filter(|_| self.setup.seats() == 2)?;
        let (odds, own) = (&chances.duel.odds, position.score());
        let chase = Chase::of(&chances.duel, position);
        let held = |total: u32| match &chase {
            Some(chase) => chase.held(own + total),
            None => chances.after_turn(view(position), own + total),
        };
        let failed = match chase {
            Some(_) => 0.0,
            None => chances.after_failure(view(position), own),
        };
        // Holding at N + 1 differs from holding at N only where the total lands on N. There it rolls
        // once more, so the chance changes by how often that is, times what the roll gains.
        let mut lands = vec![0.0; (last + odds.most_points()) as usize + 1];
        let (mut curve, mut chance) = (Vec::new(), 0.0);
        lands[0] = 1.0;
        for total in 0..last {
            let here = lands[total as usize];
            let mut rolled = odds.failure() * failed;
            for &(points, odds) in odds.scoring() {
                lands[(total + points) as usize] += here * odds;
                rolled += odds * held(total + points);
            }
            chance += here * (rolled - if total == 0 { 0.0 } else { held(total) });
            curve.push(chance);
        }
        Some(curve)
    }

    /// Each position's chance, at a table of two or more.
    pub(crate) fn duel_chances(&self) -> Option<&Chances> {
        match &self.plan {
            Plan::Alone(_) => None,
            Plan::Duel(chances, _) => Some(chances),
        }
    }

    /// As [`Lineup::first_hold`](crate::Lineup::first_hold), unless it is a duel's last turn or the only turn.
    pub(crate) fn first_hold(&self, start: &Position) -> Option<(u32, bool)> {
        let Plan::Duel(chances, policy) = &self.plan else {
            return None;
        };
        let (View { seat, other, .. }, own) = (view(start), start.score());
        let plan = |first: u32, holds: &dyn Fn(u32) -> bool| {
            let mut within_a_throw = first..first + chances.duel.odds.most_points();
            (first - own, within_a_throw.all(holds))
        };
        if let Some(turn) = self.crowded_turn(start) {
            let first = turn.open_scores().find(|&score| turn.holds(score))?;
            return Some(plan(first, &|score| turn.holds(score)));
        }
        let turn = (!self.setup.reaches_goal(other)).then(|| policy.turn(seat, own, other))?;
        Some(plan(turn.first_hold(own), &|score| turn.holds(score)))
    }

    fn check(&self, position: &Position) {
        assert_eq!(
            position.setup(),
            self.setup,
            "the position is from another game"
        );
    }

    /// The turn as an estimate, unless so few are left in the game that it is exact.
    #[inline]
    fn crowded_turn<'a>(&'a self, position: &'a Position) -> Option<Turn<'a>> {
        let (3.., Plan::Duel(chances, _)) = (self.setup.seats(), &self.plan) else {
            return None;
        };
        let has_two_rivals = rivals(position).nth(1).is_some();
        has_two_rivals.then(|| Turn::new(chances, self.race.as_ref(), position))
    }

    /// The exact values of rolling and of holding, with one rival or none.
    fn values(&self, position: &Position) -> [f64; 2] {
        let total = position.score_if_held();
        let chances = match &self.plan {
            Plan::Alone(odds) => {
                return [
                    odds.roll_value(total, odds.best_hold(), 0.0, f64::from),
                    total.into(),
                ];
            }
            Plan::Duel(chances, _) => chances,
        };
        if let Some(chase) = Chase::of(&chances.duel, position) {
            return [chase.roll(total), chase.held(total)];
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
        [roll.min(1.0), held(total)]
    }

    #[inline]
    fn holds(&self, position: &Position) -> bool {
        let total = position.score_if_held();
        if let Some(turn) = self.crowded_turn(position) {
            return turn.holds(total);
        }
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

/// The runs of turn totals from `first` at which a turn `holds`. From `last` up, it always does.
fn runs(first: u32, last: u32, holds: impl Fn(u32) -> bool) -> Vec<Range<u32>> {
    let mut runs: Vec<Range<u32>> = Vec::new();
    for total in (first..=last).filter(|&total| holds(total)) {
        let end = if total == last { u32::MAX } else { total + 1 };
        match runs.last_mut() {
            Some(run) if run.end == total => run.end = end,
            _ => runs.push(total..end),
        }
    }
    runs
}

/// The position as a duel with its only rival, valued in plain chances of winning.
#[inline]
fn view(position: &Position) -> View {
    View {
        // The mover is the second of the two if it ends the round.
        seat: usize::from(position.later_seats().next().is_none()),
        other: position.leading_rival().unwrap_or(0),
        ahead: false,
    }
}
