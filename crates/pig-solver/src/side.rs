//! How each kind of player plays a turn, as the solver sees it.

use pig_core::{Position, RuleOfThumb};

use crate::policy::Policy;
use crate::sweep::{Line, Sweep};
use crate::table::{Table, View};

/// What a turn banks, and how often, for each total that it may hold from.
pub(crate) type Bankings = [Vec<(u32, f64)>];

#[derive(Clone, Copy)]
pub(crate) enum Side<'a> {
    /// Chooses best against an opponent who does too.
    Equilibrium,
    /// Chooses best against a fixed opponent.
    BestReply,
    Thumb(RuleOfThumb, &'a Bankings),
    Follows(&'a Policy),
}

/// One side's turns against one opposing score.
pub(crate) struct Turns<'a> {
    pub(crate) view: View,
    play: Play<'a>,
}

enum Play<'a> {
    Chooses(Sweep),
    Thumb(RuleOfThumb, &'a Bankings),
    Follows(&'a Policy),
}

impl<'a> Turns<'a> {
    pub(crate) fn new(side: Side<'a>, table: &Table, view: View) -> Self {
        let chooses = |holds_from| Play::Chooses(Sweep::new(table, view, holds_from));
        let play = match side {
            Side::Equilibrium => chooses(table.surely_holds(view)),
            Side::BestReply => chooses(table.safely_holds(view)),
            Side::Thumb(rule, bankings) => Play::Thumb(rule, bankings),
            Side::Follows(policy) => Play::Follows(policy),
        };
        Self { view, play }
    }

    /// The turn from a score of `own`, which must never rise between calls.
    #[inline]
    pub(crate) fn line(&mut self, table: &Table, own: u32) -> Line {
        let View { seat, other, .. } = self.view;
        match self.play {
            Play::Chooses(ref mut sweep) => sweep.best_turn(table, own),
            Play::Thumb(rule, bankings) => {
                let scores = if seat == 0 {
                    [own, other]
                } else {
                    [other, own]
                };
                let position = Position::new(table.setup, seat, &scores, 0)
                    .expect("both scores are below the goal");
                self.fixed_line(table, own, &bankings[rule.holds_from(&position) as usize])
            }
            Play::Follows(policy) => {
                let holds = |total| policy.holds(seat, own, other, own + total);
                self.fixed_line(table, own, &table.odds.bankings(holds))
            }
        }
    }

    /// Says whether the side would now play otherwise, knowing what failing is worth.
    #[inline]
    pub(crate) fn reconsider(&mut self, failed: f64) -> bool {
        match &mut self.play {
            Play::Chooses(sweep) => sweep.revise(failed),
            Play::Thumb(..) | Play::Follows(_) => false,
        }
    }

    /// Adds what this side chose, if it had a choice, to `policy`.
    pub(crate) fn record(&self, policy: &mut Policy) {
        if let Play::Chooses(sweep) = &self.play {
            policy.record(self.view, sweep.hold_limits());
        }
    }

    fn fixed_line(&self, table: &Table, own: u32, bankings: &[(u32, f64)]) -> Line {
        let mut line = Line::default();
        for &(total, chance) in bankings {
            line.banked += chance * table.after_turn(self.view, own + total);
            line.banks += chance;
        }
        line
    }
}
