//! The best turn against one opposing score, kept up to date as the mover's own score falls.
//!
//! Count a turn by the score that holding would bank. Then what holding is worth does not depend
//! on the score that the turn began with: only the value of failing does. So the turns from all
//! scores share one sweep down those totals. Each step records the values of failing for which
//! it and the steps above it chose well, and a new value redoes only the steps that it upsets.
//!
//! With `f` the value of failing, `p(k)` the chance of scoring `k`, and `q` that of failing:
//!
//! ```text
//! value(t) = max(held(t), rolled(t))
//! rolled(t) = q f + sum of p(k) value(t + k)
//! ```
//!
//! For fixed choices that is a straight line in `f`, which a [`TurnValue`] holds. So holding at
//! `t` is best while `f <= (held(t) - from_holds) / (1 - hold_chance)`, the step's break-even.

use crate::chances::{Chances, View};
use crate::odds::TIE;
use crate::policy::Choices;

/// What a step costs beside its sum, in products.
const STEP_OVERHEAD: usize = 8;

/// A way to play a turn, worth `from_holds + (1 - hold_chance) * the value of failing`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TurnValue {
    /// The sum over all holds of their chance times their value.
    pub(crate) from_holds: f64,
    /// The chance of holding. Unlike its complement, it stays exact for a turn that rarely holds.
    pub(crate) hold_chance: f64,
}

impl TurnValue {
    fn hold(value: f64) -> Self {
        Self {
            from_holds: value,
            hold_chance: 1.0,
        }
    }
}

/// The choice at one total.
#[derive(Clone, Copy, Debug)]
struct Step {
    turn: TurnValue,
    /// The choices from here up are best while failing is worth at least this...
    from: f64,
    /// ...and at most this.
    up_to: f64,
    /// What holding here is worth.
    held: f64,
    /// Holding here has proved best where failing is worth up to this.
    hold_limit: f64,
}

impl Step {
    fn hold(held: f64) -> Self {
        Self {
            turn: TurnValue::hold(held),
            from: f64::NEG_INFINITY,
            up_to: f64::INFINITY,
            held,
            hold_limit: f64::NEG_INFINITY,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Sweep {
    view: View,
    /// The total of `steps[0]`. Each later step is one point lower.
    top: u32,
    steps: Vec<Step>,
    /// How many steps hold by force, and how many are right for `failed`.
    forced: usize,
    settled: usize,
    failed: f64,
    /// The value of failing that each turn so far ended with.
    values_of_failing: Vec<f64>,
    /// The products summed since this was last taken.
    pub(crate) work: u64,
}

impl Sweep {
    /// A sweep that always holds from the score `holds_from` up.
    pub(crate) fn new(chances: &Chances, view: View, holds_from: u32) -> Self {
        let forced = chances.duel.odds.most_points();
        let top = holds_from + forced - 1;
        let lowest = if view.ahead { view.other } else { 0 };
        Self {
            view,
            top,
            steps: Vec::with_capacity((top - lowest) as usize),
            forced: forced as usize,
            settled: forced as usize,
            failed: if view.ahead { 0.0 } else { 0.5 },
            values_of_failing: Vec::with_capacity(
                (highest_own(chances, view) - lowest) as usize + 1,
            ),
            work: 0,
        }
    }

    /// Notes that the last best turn stands, and that the next is from one point lower.
    #[inline]
    pub(crate) fn conclude_turn(&mut self) {
        self.values_of_failing.push(self.failed);
    }

    pub(crate) fn into_choices(self, chances: &Chances) -> Choices {
        Choices {
            hold_limits: self.steps[self.forced..]
                .iter()
                .map(|step| step.hold_limit)
                .collect(),
            highest_total: self.top - self.forced as u32,
            values_of_failing: self.values_of_failing,
            highest_own: highest_own(chances, self.view),
        }
    }

    /// Takes a new value of failing, and says whether it upset any choice made so far.
    #[inline]
    pub(crate) fn revise(&mut self, failed: f64) -> bool {
        // Shading the value settles a tie in favour of holding.
        let failed = failed - TIE * failed.abs();
        self.failed = failed;
        let is_upset = |step: &&Step| failed < step.from || failed > step.up_to;
        let upset = self.steps[..self.settled]
            .iter()
            .rev()
            .take_while(is_upset)
            .count();
        self.settled -= upset;
        upset > 0
    }

    /// The best turn from `own`, for the last value of failing. `own` must never rise.
    pub(crate) fn best_turn(&mut self, chances: &Chances, own: u32) -> TurnValue {
        while self.steps.len() < (self.top - own) as usize {
            let total = self.top - self.steps.len() as u32;
            self.steps
                .push(Step::hold(chances.after_turn(self.view, total)));
        }
        // A known length lets the compiler unroll the sum over one die's five scores.
        match chances.duel.odds.scoring() {
            &[a, b, c, d, e] => self.settle(&[a, b, c, d, e]),
            scoring => self.settle(scoring),
        }
    }

    #[inline(always)]
    fn settle(&mut self, scoring: &[(u32, f64)]) -> TurnValue {
        let (steps, failed) = (&mut self.steps[..], self.failed);
        self.work += ((steps.len() - self.settled + 1) * (scoring.len() + STEP_OVERHEAD)) as u64;
        let Step {
            mut from,
            mut up_to,
            ..
        } = steps[self.settled - 1];
        for index in self.settled..steps.len() {
            let rolled = roll(&steps[..index], scoring);
            let step = &mut steps[index];
            let (gain, fails) = (step.held - rolled.from_holds, 1.0 - rolled.hold_chance);
            let break_even = gain / fails;
            // `f64::min` and `max` would be slower here, for their care over NaN.
            if gain >= fails * failed {
                up_to = if break_even < up_to {
                    break_even
                } else {
                    up_to
                };
                step.turn = TurnValue::hold(step.held);
                if up_to > step.hold_limit {
                    step.hold_limit = up_to;
                }
            } else {
                from = if break_even > from { break_even } else { from };
                step.turn = rolled;
            }
            (step.from, step.up_to) = (from, up_to);
        }
        self.settled = steps.len();
        roll(steps, scoring)
    }
}

fn highest_own(chances: &Chances, view: View) -> u32 {
    if view.ahead {
        chances.goal - 1
    } else {
        view.other
    }
}

/// Rolling at the total just below the last of `steps`.
#[inline(always)]
fn roll(steps: &[Step], scoring: &[(u32, f64)]) -> TurnValue {
    // Far steps first: the nearest was only just computed, and would stall the rest.
    let weighted = scoring.iter().rev().map(|&(points, chance)| {
        let next = steps[steps.len() - points as usize].turn;
        (chance * next.from_holds, chance * next.hold_chance)
    });
    let (from_holds, hold_chance) =
        weighted.fold((-0.0, -0.0), |sum, next| (sum.0 + next.0, sum.1 + next.1));
    TurnValue {
        from_holds,
        hold_chance,
    }
}
