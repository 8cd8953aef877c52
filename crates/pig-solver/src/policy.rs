//! Every optimal choice of a two-player game, for instant look-up.

use crate::chances::{Chances, View};

/// A higher score makes failing less costly. So if holding for some total is best from one score,
/// it is best from every lower score too, and one limit per total holds the whole policy.
#[derive(Clone, Debug)]
pub(crate) struct Policy {
    /// By seat, opposing score and total: holding is best from own scores below this.
    /// Past the end of a row it always is.
    limits: Vec<Vec<Vec<u16>>>,
}

impl Policy {
    pub(crate) fn blank(chances: &Chances) -> Self {
        Self {
            limits: vec![vec![Vec::new(); chances.goal as usize]; chances.distinct_seats],
        }
    }

    /// Adds the limits that a finished sweep found.
    pub(crate) fn record(&mut self, view: View, limits: impl Iterator<Item = (u32, u16)>) {
        let slot = self.slot(view.seat);
        let row = &mut self.limits[slot][view.other as usize];
        for (total, limit) in limits {
            let total = total as usize;
            row.resize(row.len().max(total + 1), 0);
            row[total] = row[total].max(limit);
        }
    }

    /// Whether a mover who has banked `own` should hold for a score of `total`.
    #[inline]
    pub(crate) fn holds(&self, seat: usize, own: u32, other: u32, total: u32) -> bool {
        let row = &self.limits[self.slot(seat)][other as usize];
        row.get(total as usize)
            .is_none_or(|&limit| own < limit.into())
    }

    fn slot(&self, seat: usize) -> usize {
        seat.min(self.limits.len() - 1)
    }
}
