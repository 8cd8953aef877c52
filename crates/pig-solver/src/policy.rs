//! Every optimal choice of a two-player game, for instant look-up.

use crate::chances::View;

/// The choices against one opposing score, on one side of it.
///
/// Rolling is worth more the less that failing costs. So at each total, holding is best up to some
/// value of failing, and those limits with each turn's value of failing hold every choice.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    /// By total, falling from `highest_total`. Above that, holding is always best.
    pub(crate) hold_limits: Vec<f64>,
    pub(crate) highest_total: u32,
    /// By own score, falling from `highest_own`.
    pub(crate) values_of_failing: Vec<f64>,
    pub(crate) highest_own: u32,
}

/// The choices in one turn.
#[derive(Clone, Copy)]
pub(crate) struct BestTurn<'a> {
    choices: &'a Choices,
    failed: f64,
}

impl BestTurn<'_> {
    /// Whether to hold for a score of `total`, which is above the one that the turn began with.
    #[inline]
    pub(crate) fn holds(self, total: u32) -> bool {
        let index = self.choices.highest_total.checked_sub(total);
        index.is_none_or(|index| self.failed <= self.choices.hold_limits[index as usize])
    }

    /// The lowest score above `own` to hold for.
    pub(crate) fn first_hold(self, own: u32) -> u32 {
        let mut scores = own + 1..=self.choices.highest_total;
        let first = scores.find(|&total| self.holds(total));
        first.unwrap_or(self.choices.highest_total + 1)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Policy {
    /// By seat, opposing score, and whether the mover is ahead.
    choices: Vec<Vec<[Choices; 2]>>,
}

impl Policy {
    pub(crate) fn blank(distinct_seats: usize, goal: u32) -> Self {
        Self {
            choices: vec![vec![Default::default(); goal as usize]; distinct_seats],
        }
    }

    pub(crate) fn record(&mut self, view: View, choices: Choices) {
        let slot = self.slot(view.seat);
        self.choices[slot][view.other as usize][usize::from(view.ahead)] = choices;
    }

    #[inline]
    pub(crate) fn turn(&self, seat: usize, own: u32, other: u32) -> BestTurn<'_> {
        let choices = &self.choices[self.slot(seat)][other as usize][usize::from(own > other)];
        let failed = choices.values_of_failing[(choices.highest_own - own) as usize];
        BestTurn { choices, failed }
    }

    fn slot(&self, seat: usize) -> usize {
        seat.min(self.choices.len() - 1)
    }
}
