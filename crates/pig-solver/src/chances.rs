//! Each seat's chance at the start of a turn. Everything else follows from it.

use std::sync::Arc;

use crate::duel::Duel;

/// A chance kept beside its complement, so that whichever is tiny keeps its digits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chance {
    pub(crate) win: f64,
    pub(crate) loss: f64,
}

impl Chance {
    pub(crate) fn of_winning(win: f64) -> Self {
        let loss = 1.0 - win;
        Self { win, loss }
    }

    /// Always a number that can be divided by, and whose inverse can.
    pub(crate) fn odds_against(self) -> f64 {
        (self.loss / self.win).clamp(1e-150, 1e150)
    }

    pub(crate) fn for_opponent(self) -> Self {
        Self {
            win: self.loss,
            loss: self.win,
        }
    }
}

/// A mover's side of the game: their seat, and the opponent's score.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View {
    pub(crate) seat: usize,
    pub(crate) other: u32,
    /// Whether the mover leads, which selects the scale of [`View::value`].
    pub(crate) ahead: bool,
}

impl View {
    /// The chance of winning, less 1 for a mover who leads.
    ///
    /// Both scales rank choices alike, but floats are finest near 0: far ahead, the chances of
    /// rolling and holding would both round to 1.
    pub(crate) fn value(self, chance: Chance) -> f64 {
        if self.ahead { -chance.loss } else { chance.win }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Chances {
    pub(crate) duel: Arc<Duel>,
    pub(crate) goal: u32,
    /// 1 if both seats play alike and share their chances, else 2.
    pub(crate) distinct_seats: usize,
    /// For each seat, whether its last turn weighs a draw.
    weigh_draws: [bool; 2],
    by_position: Vec<Chance>,
}

impl Chances {
    pub(crate) fn unsolved(duel: &Arc<Duel>, same_strategy: bool, weigh_draws: [bool; 2]) -> Self {
        let goal = duel.goal;
        let distinct_seats = 2 - usize::from(same_strategy && duel.is_symmetric);
        let by_position = vec![Chance::of_winning(0.5); distinct_seats * (goal * goal) as usize];
        Self {
            duel: Arc::clone(duel),
            goal,
            distinct_seats,
            weigh_draws,
            by_position,
        }
    }

    /// Where `seat`'s figures are kept.
    pub(crate) fn slot(&self, seat: usize) -> usize {
        seat.min(self.distinct_seats - 1)
    }

    fn index(&self, seat: usize, own: u32, other: u32) -> usize {
        (self.slot(seat) * self.goal as usize + own as usize) * self.goal as usize + other as usize
    }

    pub(crate) fn get(&self, seat: usize, own: u32, other: u32) -> Chance {
        self.by_position[self.index(seat, own, other)]
    }

    pub(crate) fn set(&mut self, seat: usize, own: u32, other: u32, chance: Chance) {
        let index = self.index(seat, own, other);
        self.by_position[index] = chance;
    }

    /// The mover's value once their turn ends with `score` banked.
    #[inline]
    pub(crate) fn after_turn(&self, view: View, score: u32) -> f64 {
        let opponent = if score < self.goal {
            self.get(1 - view.seat, view.other, score)
        } else if self.duel.is_answered[view.seat] {
            let last_turn = self.duel.last_turn(self.weigh_draws[1 - view.seat]);
            Chance::of_winning(last_turn.overtakes(score, view.other))
        } else {
            Chance::of_winning(0.0)
        };
        view.value(opponent.for_opponent())
    }

    /// The mover's value once a turn that began at `own` is lost, either way.
    pub(crate) fn after_failure(&self, view: View, own: u32) -> f64 {
        let share = self.duel.wipeout_share(own);
        (1.0 - share) * self.after_turn(view, own) + share * self.after_turn(view, 0)
    }
}
