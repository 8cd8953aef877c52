//! Three or more players, estimated from the two-player solution.

mod finale;
mod stand_in;

use pig_core::{MAX_SEATS, Position};

use crate::chances::Chances;
use crate::policy::Policy;
use finale::Finale;
pub(crate) use stand_in::StandIns;

/// Each seat's chance of winning.
pub(crate) type Shares = [f64; MAX_SEATS];

/// One turn at a table where the mover has two or more rivals.
pub(crate) struct Crowd<'a> {
    pub(crate) chances: &'a Chances,
    pub(crate) policy: &'a Policy,
    pub(crate) stand_ins: &'a StandIns,
    pub(crate) position: &'a Position,
}

/// The mover's rivals who are still in the game, in the order in which they will move.
pub(crate) fn rivals(position: &Position) -> impl Iterator<Item = usize> + Clone {
    let others = (position.seat() + 1..position.scores().len()).chain(0..position.seat());
    others.filter(|&seat| position.is_playing(seat))
}

/// The seat of a two-player game that the mover's is most like: the second if it ends the round.
#[inline]
pub(crate) fn duel_seat(position: &Position) -> usize {
    usize::from(position.later_seats().next().is_none())
}

impl Crowd<'_> {
    /// Whether to hold, by the score that holding would bank.
    pub(crate) fn holds(&self, score: u32) -> bool {
        if self.is_finale(score) {
            self.finale().holds(score, || self.chance_after_failure())
        } else {
            self.holds_below_goal()(score)
        }
    }

    /// The same, for many scores.
    pub(crate) fn holding(&self) -> impl Fn(u32) -> bool {
        let (finale, failed) = (self.finale(), self.chance_after_failure());
        let below_goal = (!self.position.is_last_turn()).then(|| self.holds_below_goal());
        move |score| match &below_goal {
            Some(holds) if !self.is_finale(score) => holds(score),
            _ => finale.holds(score, || failed),
        }
    }

    /// The scores outside which there is no choice: below them the mover rolls, and above holds.
    pub(crate) fn open_scores(&self) -> (u32, u32) {
        let lowest = if self.position.is_last_turn() {
            self.position.leading_rival().unwrap_or(0)
        } else {
            0
        };
        (
            lowest.max(self.position.score() + 1),
            self.finale().unbeatable(),
        )
    }

    /// The lowest score to hold for, or else the goal, and whether every throw that gets there holds.
    /// It is not a last turn.
    pub(crate) fn first_hold(&self) -> (u32, bool) {
        let (goal, holds) = (self.chances.goal, self.holds_below_goal());
        let first = (self.position.score() + 1..goal).find(|&score| holds(score));
        let first = first.unwrap_or(goal);
        let goal_wins = self.position.last_turns().next().is_none();
        let is_sure = |score| {
            if score < goal {
                holds(score)
            } else {
                goal_wins
            }
        };
        (
            first,
            (first..first + self.chances.duel.odds.most_points()).all(is_sure),
        )
    }

    /// Everyone's chances if the mover holds now.
    pub(crate) fn after_holding(&self) -> Shares {
        self.after_turn(&[(self.position.score_if_held(), 1.0)], 0.0)
    }

    /// Everyone's chances if the mover rolls now, and plays on as `optimal`.
    pub(crate) fn after_rolling(&self) -> Shares {
        let (now, holds) = (self.position.score_if_held(), self.holding());
        let mut banked = Vec::new();
        if self.finale().is_within_reach(now) {
            let odds = &self.chances.duel.odds;
            let gains = odds.hold_outcomes(|gain| holds(now.saturating_add(gain)));
            banked.extend(
                gains
                    .iter()
                    .map(|&(gain, chance)| (now.saturating_add(gain), chance)),
            );
        }
        let held: f64 = banked.iter().map(|(_, chance)| chance).sum();
        self.after_turn(&banked, (1.0 - held).max(0.0))
    }

    /// Everyone's chances from a turn that banks each of some scores, or fails, with these chances.
    fn after_turn(&self, banked: &[(u32, f64)], fails: f64) -> Shares {
        let (own, wipeouts) = (self.position.score(), self.wipeout_share());
        let failures = [(own, fails * (1.0 - wipeouts)), (0, fails * wipeouts)];
        let ends = banked.iter().copied().chain(failures);
        let (last, open): (Vec<_>, Vec<_>) = ends.partition(|&(score, _)| self.is_finale(score));
        let mut shares = self.finale().shares(&last);
        for (score, chance) in open {
            for (share, part) in shares.iter_mut().zip(self.race(score)) {
                *share += chance * part;
            }
        }
        shares
    }

    /// Everyone's chances once the mover's turn has left it `score`, while nobody has the goal.
    ///
    /// To win is to beat each rival, and the odds against that are close to the sum of the odds
    /// against beating each alone.
    fn race(&self, score: u32) -> Shares {
        let mover = self.position.seat();
        let score_of = |seat| {
            if seat == mover {
                score
            } else {
                self.position.scores()[seat]
            }
        };
        let mut against = [0.0; MAX_SEATS];
        let mut waiting = rivals(self.position).chain([mover]);
        while let Some(sooner) = waiting.next() {
            for later in waiting.clone() {
                let seat = usize::from(sooner > later);
                let odds = self
                    .chances
                    .get(seat, score_of(sooner), score_of(later))
                    .odds_against();
                against[sooner] += odds;
                against[later] += 1.0 / odds;
            }
        }
        let mut shares = Shares::default();
        for seat in rivals(self.position).chain([mover]) {
            shares[seat] = 1.0 / (1.0 + against[seat]);
        }
        let total: f64 = shares.iter().sum();
        shares.map(|share| share / total)
    }

    /// The mover's part of [`Crowd::race`] after a lost turn. For speed, it is not scaled.
    fn chance_after_failure(&self) -> f64 {
        if self.position.is_last_turn() {
            return 0.0;
        }
        let chance_with = |own| {
            let mut against = 0.0;
            for rival in rivals(self.position) {
                let (seat, score) = (
                    usize::from(rival > self.position.seat()),
                    self.position.scores()[rival],
                );
                against += self
                    .chances
                    .get(seat, score, own)
                    .for_opponent()
                    .odds_against();
            }
            1.0 / (1.0 + against)
        };
        let (busted, wipeouts) = (chance_with(self.position.score()), self.wipeout_share());
        if wipeouts == 0.0 {
            return busted;
        }
        busted - wipeouts * (busted - chance_with(0))
    }

    /// Below the goal, the mover plays the two-player policy against its stand-in rival.
    fn holds_below_goal(&self) -> impl Fn(u32) -> bool {
        let (seat, own) = (duel_seat(self.position), self.position.score());
        let scores = rivals(self.position).map(|rival| self.position.scores()[rival]);
        let leader = self.position.leading_rival().unwrap_or(0);
        let rival = self.stand_ins.score(seat, own, scores).max(leader);
        let turn = self.policy.turn(seat, own, rival);
        move |score| turn.holds(score)
    }

    fn is_finale(&self, score: u32) -> bool {
        score >= self.chances.goal || self.position.is_last_turn()
    }

    fn finale(&self) -> Finale<'_> {
        Finale::new(&self.chances.duel, self.position)
    }

    fn wipeout_share(&self) -> f64 {
        self.chances.duel.wipeout_share(self.position.score())
    }
}
