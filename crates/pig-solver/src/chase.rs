//! A last turn, behind a rival who has banked the goal.

use std::cmp::Ordering;

use pig_core::Position;

use crate::ThrowOdds;
use crate::duel::Duel;
use crate::last_turn::LastTurn;

pub(crate) struct Chase<'a> {
    odds: &'a ThrowOdds,
    last_turn: &'a LastTurn,
    pub(crate) leader: u32,
    /// The best score among those who still have their last turn to come.
    pursuer: Option<u32>,
}

impl<'a> Chase<'a> {
    #[inline]
    pub(crate) fn of(duel: &'a Duel, position: &Position) -> Option<Self> {
        let pursuers = || position.last_turns().map(|seat| position.scores()[seat]);
        position.is_last_turn().then(|| Self {
            odds: &duel.odds,
            last_turn: duel.last_turn(true),
            leader: position.leading_rival().unwrap_or(0),
            pursuer: pursuers().max(),
        })
    }

    pub(crate) fn held(&self, total: u32) -> f64 {
        let share = match total.cmp(&self.leader) {
            Ordering::Less => 0.0,
            Ordering::Equal => 0.5,
            Ordering::Greater => 1.0,
        };
        let overtaken = self
            .pursuer
            .map_or(0.0, |score| self.last_turn.overtakes(total, score));
        share * (1.0 - overtaken)
    }

    pub(crate) fn roll(&self, total: u32) -> f64 {
        if self.last_turn.overtakes(self.leader, total) == 0.0 {
            return 0.0;
        }
        // Any throw risks more than a lead that is overtaken less often than a throw fails.
        let safe = self.pursuer.unwrap_or(0) + self.last_turn.safe_lead(self.odds.failure());
        let hold_bound = safe.max(self.leader.saturating_add(1));
        self.odds
            .roll_value(total, hold_bound, 0.0, |total| self.held(total))
    }

    pub(crate) fn holds(&self, total: u32) -> bool {
        match self.pursuer {
            None => total > self.leader || total == self.leader && self.odds.takes_draw(),
            Some(_) => {
                // If one more throw already beats holding, there is no need to look further.
                let once = || {
                    self.odds
                        .scoring()
                        .iter()
                        .map(|&(points, chance)| chance * self.held(total.saturating_add(points)))
                        .sum()
                };
                total >= self.leader
                    && self.held(total) >= once()
                    && self.held(total) >= self.roll(total)
            }
        }
    }
}
