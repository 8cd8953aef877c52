//! A last turn, in which only the gap to the leader matters.

use crate::ThrowOdds;

/// Chances below this count as 0, which ends the table well before floats run out.
const NEGLIGIBLE: f64 = 1e-200;

/// The chance that a last turn beats each lead, with a draw as half.
#[derive(Clone, Debug, Default)]
pub(crate) struct LastTurn {
    by_lead: Vec<f64>,
}

impl LastTurn {
    /// A turn that rolls until it leads, or if it `takes_draw`, until it is level.
    pub(crate) fn new(odds: &ThrowOdds, takes_draw: bool) -> Self {
        let mut table = Self::default();
        table.by_lead.extend(takes_draw.then_some(0.5));
        loop {
            let lead = table.by_lead.len() as u32;
            let after = |&(points, chance): &(u32, f64)| chance * table.overtakes(lead, points);
            let chance: f64 = odds.scoring().iter().map(after).sum();
            if chance < NEGLIGIBLE {
                return table;
            }
            table.by_lead.push(chance);
        }
    }

    /// The chance that one turn takes `chaser` past `leader`.
    #[inline]
    pub(crate) fn overtakes(&self, leader: u32, chaser: u32) -> f64 {
        match leader.checked_sub(chaser) {
            Some(lead) => self.by_lead.get(lead as usize).copied().unwrap_or(0.0),
            None => 1.0,
        }
    }

    /// The smallest lead that is overtaken with a chance of `risk` or less.
    pub(crate) fn safe_lead(&self, risk: f64) -> u32 {
        self.by_lead.partition_point(|&chance| chance > risk) as u32
    }
}
