//! Each seat's chance at the start of a turn. Everything else follows from it.

use pig_core::{Finish, Setup};

use crate::ThrowOdds;
use crate::last_turn::LastTurn;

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

    pub(crate) fn for_opponent(self) -> Self {
        Self {
            win: self.loss,
            loss: self.win,
        }
    }
}

/// A mover's side of the table: their seat, and the opponent's score.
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
pub(crate) struct Table {
    pub(crate) setup: Setup,
    pub(crate) odds: ThrowOdds,
    pub(crate) goal: u32,
    /// 1 if both seats play alike and share their chances, else 2.
    pub(crate) distinct_seats: usize,
    /// Present under finish `round`.
    pub(crate) last_turn: Option<LastTurn>,
    chances: Vec<Chance>,
}

impl Table {
    /// An unsolved table for a two-player setup.
    pub(crate) fn new(setup: Setup, same_strategy: bool) -> Self {
        let odds = ThrowOdds::new(setup.rules());
        let goal = setup.goal().expect("two players have a goal");
        let last_turn = (setup.finish() == Some(Finish::Round)).then(|| LastTurn::new(&odds));
        let distinct_seats = if same_strategy && last_turn.is_none() {
            1
        } else {
            2
        };
        let chances = vec![Chance::of_winning(0.5); distinct_seats * (goal * goal) as usize];
        Self {
            setup,
            odds,
            goal,
            distinct_seats,
            last_turn,
            chances,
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
        self.chances[self.index(seat, own, other)]
    }

    pub(crate) fn set(&mut self, seat: usize, own: u32, other: u32, chance: Chance) {
        let index = self.index(seat, own, other);
        self.chances[index] = chance;
    }

    /// The mover's value once their turn ends with `score` banked.
    #[inline]
    pub(crate) fn after_turn(&self, view: View, score: u32) -> f64 {
        let opponent = match &self.last_turn {
            _ if score < self.goal => self.get(1 - view.seat, view.other, score),
            Some(last) if view.seat == 0 => Chance::of_winning(last.overtakes(score, view.other)),
            _ => Chance::of_winning(0.0),
        };
        view.value(opponent.for_opponent())
    }

    /// The share of lost turns that wipe out a score of `own`. At 0 a wipeout is just a bust.
    pub(crate) fn wipeout_share(&self, own: u32) -> f64 {
        match own {
            0 => 0.0,
            _ => self.odds.wipeout() / self.odds.failure(),
        }
    }

    /// The mover's value once a turn that began at `own` is lost, either way.
    pub(crate) fn after_failure(&self, view: View, own: u32) -> f64 {
        let share = self.wipeout_share(own);
        (1.0 - share) * self.after_turn(view, own) + share * self.after_turn(view, 0)
    }

    /// A score from which holding is sure to be best against an optimal opponent.
    ///
    /// Without a last turn to fear, that is the goal. With one, rolling loses at least as often as
    /// the next throw fails and the opponent then passes the goal in a single turn. So holding is
    /// best once the lead is overtaken less often than that.
    pub(crate) fn surely_holds(&self, view: View) -> u32 {
        self.safe_score(view, |last| {
            self.odds.failure() * last.overtakes(self.goal, view.other)
        })
    }

    /// A score from which holding gives up less than 1e-15 against any opponent.
    pub(crate) fn safely_holds(&self, view: View) -> u32 {
        self.safe_score(view, |_| 1e-15)
    }

    fn safe_score(&self, view: View, risk: impl Fn(&LastTurn) -> f64) -> u32 {
        match &self.last_turn {
            Some(last) if view.seat == 0 => self.goal.max(view.other + last.safe_lead(risk(last))),
            _ => self.goal,
        }
    }
}
