//! How each kind of player plays a turn, as the solver sees it.

use pig_core::{Position, RuleOfThumb};

use crate::chances::{Chances, View};
use crate::fixed::FixedTurns;
use crate::policy::Policy;
use crate::sweep::{Sweep, TurnValue};

/// What a turn banks, and how often, for each total that it may hold from.
pub(crate) type OutcomesByHold = [Vec<(u32, f64)>];

#[derive(Clone, Copy)]
pub(crate) enum Side<'a> {
    /// Chooses best against an opponent who does too.
    Equilibrium,
    /// Chooses best against a fixed opponent.
    BestReply,
    Thumb(RuleOfThumb, &'a OutcomesByHold),
    Fixed(&'a FixedTurns),
}

/// One side's turns against one opposing score.
pub(crate) struct Turns<'a> {
    pub(crate) view: View,
    play: Play<'a>,
}

enum Play<'a> {
    Chooses(Sweep),
    Thumb(RuleOfThumb, &'a OutcomesByHold),
    Fixed(&'a FixedTurns),
}

impl<'a> Turns<'a> {
    pub(crate) fn new(side: Side<'a>, chances: &Chances, view: View) -> Self {
        let chooses = |holds_from| Play::Chooses(Sweep::new(chances, view, holds_from));
        let play = match side {
            Side::Equilibrium => chooses(chances.duel.hold_bound(view.seat, view.other)),
            Side::BestReply => chooses(
                chances
                    .duel
                    .hold_bound_against_anyone(view.seat, view.other),
            ),
            Side::Thumb(rule, outcomes) => Play::Thumb(rule, outcomes),
            Side::Fixed(turns) => Play::Fixed(turns),
        };
        Self { view, play }
    }

    /// The turn from a score of `own`, which must never rise between calls.
    #[inline]
    pub(crate) fn turn(&mut self, chances: &Chances, own: u32) -> TurnValue {
        let View { seat, other, .. } = self.view;
        match self.play {
            Play::Chooses(ref mut sweep) => sweep.best_turn(chances, own),
            Play::Thumb(rule, outcomes) => {
                let position = Position::facing(chances.duel.setup, seat, own, other)
                    .expect("both scores are below the goal");
                self.fixed_turn(chances, own, &outcomes[rule.holds_from(&position) as usize])
            }
            Play::Fixed(turns) => self.fixed_turn(chances, own, turns.outcomes(seat, own, other)),
        }
    }

    /// Says whether the side would now play otherwise, knowing what failing is worth.
    #[inline]
    pub(crate) fn reconsider(&mut self, failed: f64) -> bool {
        match &mut self.play {
            Play::Chooses(sweep) => sweep.revise(failed),
            Play::Thumb(..) | Play::Fixed(_) => false,
        }
    }

    /// Adds what this side chose, if it had a choice, to `policy`.
    pub(crate) fn record(&self, policy: &mut Policy) {
        if let Play::Chooses(sweep) = &self.play {
            policy.record(self.view, sweep.hold_limits());
        }
    }

    fn fixed_turn(&self, chances: &Chances, own: u32, outcomes: &[(u32, f64)]) -> TurnValue {
        let mut turn = TurnValue::default();
        for &(total, chance) in outcomes {
            turn.from_holds += chance * chances.after_turn(self.view, own + total);
            turn.hold_chance += chance;
        }
        turn
    }
}
