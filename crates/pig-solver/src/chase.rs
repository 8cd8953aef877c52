//! A last turn, behind the only rival, who has banked the goal.

use std::cmp::Ordering;

use pig_core::Position;

use crate::ThrowOdds;
use crate::duel::Duel;
use crate::last_turn::LastTurn;

pub(crate) struct Chase<'a> {
    odds: &'a ThrowOdds,
    last_turn: &'a LastTurn,
    pub(crate) leader: u32,
}

impl<'a> Chase<'a> {
    #[inline]
    pub(crate) fn of(duel: &'a Duel, position: &Position) -> Option<Self> {
        position.is_last_turn().then(|| Self {
            odds: &duel.odds,
            last_turn: duel.last_turn(true),
            leader: position.leading_rival().unwrap_or(0),
        })
    }

    pub(crate) fn held(&self, total: u32) -> f64 {
        match total.cmp(&self.leader) {
            Ordering::Less => 0.0,
            Ordering::Equal => 0.5,
            Ordering::Greater => 1.0,
        }
    }

    pub(crate) fn roll(&self, total: u32) -> f64 {
        if self.last_turn.overtakes(self.leader, total) == 0.0 {
            return 0.0;
        }
        let leads = self.leader.saturating_add(1);
        self.odds
            .roll_value(total, leads, 0.0, |total| self.held(total))
    }

    pub(crate) fn holds(&self, total: u32) -> bool {
        total > self.leader || total == self.leader && self.odds.takes_draw()
    }
}
