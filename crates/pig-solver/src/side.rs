//! How each kind of player plays a turn, as the solver sees it.

use crate::chances::{Chances, View};
use crate::duel::Duel;
use crate::fixed::{FixedTurns, Origin};
use crate::policy::Policy;
use crate::sweep::{Sweep, TurnValue};

/// About what a fixed turn costs, in the units of [`Sweep::work`].
const FIXED_TURN_WORK: u64 = 30;

#[derive(Clone, Copy)]
pub(crate) enum Side<'a> {
    /// Chooses best against an opponent who does too.
    Equilibrium,
    /// Chooses best against a fixed opponent.
    BestReply,

    Fixed(&'a FixedTurns),
}

impl Side<'_> {
    /// The score from which a side that chooses needn't consider rolling.
    pub(crate) fn hold_bound(self, duel: &Duel, seat: usize, other: u32) -> Option<u32> {
        match self {
            Side::Equilibrium => Some(duel.hold_bound(seat, other)),
            Side::BestReply => Some(duel.hold_bound_against_anyone(seat, other)),
            Side::Fixed(_) => None,
        }
    }

    /// Whether a last turn that has drawn level holds, if most throws would fail.
    pub(crate) fn weighs_a_draw(self) -> bool {
        match self {
            Side::Equilibrium | Side::BestReply => true,
            Side::Fixed(fixed) => fixed.origin == Origin::Optimal,
        }
    }
}

/// One side's turns against one opposing score.
pub(crate) struct Turns<'a> {
    pub(crate) view: View,
    play: Play<'a>,
}

enum Play<'a> {
    Chooses(Sweep),
    Fixed(&'a FixedTurns),
}

impl<'a> Turns<'a> {
    pub(crate) fn new(side: Side<'a>, chances: &Chances, view: View) -> Self {
        let play = match side {
            Side::Fixed(turns) => Play::Fixed(turns),
            Side::Equilibrium | Side::BestReply => {
                let bound = side.hold_bound(&chances.duel, view.seat, view.other);
                Play::Chooses(Sweep::new(chances, view, bound.unwrap_or(chances.goal)))
            }
        };
        Self { view, play }
    }

    /// The turn from a score of `own`, which must never rise between calls.
    #[inline]
    pub(crate) fn turn(&mut self, chances: &Chances, own: u32) -> TurnValue {
        match &mut self.play {
            Play::Chooses(sweep) => sweep.best_turn(chances, own),
            Play::Fixed(fixed) => {
                let mut turn = TurnValue::default();
                for &(total, chance) in
                    fixed.outcomes(&chances.duel, self.view.seat, own, self.view.other)
                {
                    turn.from_holds += chance * chances.after_turn(self.view, own + total);
                    turn.hold_chance += chance;
                }
                turn
            }
        }
    }

    /// Says whether the side would now play otherwise, knowing what failing is worth.
    #[inline]
    pub(crate) fn reconsider(&mut self, failed: f64) -> bool {
        match &mut self.play {
            Play::Chooses(sweep) => sweep.revise(failed),
            Play::Fixed(_) => false,
        }
    }

    /// Notes that the last turn stands, and returns the work that it took.
    #[inline]
    pub(crate) fn conclude_turn(&mut self) -> u64 {
        match &mut self.play {
            Play::Chooses(sweep) => {
                sweep.conclude_turn();
                std::mem::take(&mut sweep.work)
            }
            Play::Fixed(_) => FIXED_TURN_WORK,
        }
    }

    /// Adds what this side chose, if it had a choice, to `policy`.
    pub(crate) fn record(self, chances: &Chances, policy: &mut Policy) {
        if let Play::Chooses(sweep) = self.play {
            policy.record(self.view, sweep.into_choices(chances));
        }
    }
}
