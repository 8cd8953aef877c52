//! Checks stated scores, so that one slip is reported once.
//!
//! A throw's score feeds the turn total, which feeds the banked score. Each keeps its drift: how
//! far its last statement was from the truth. A figure is right if it is true, or is off by just
//! the drifts that feed it.

use pig_core::{Event, Game, MAX_SEATS, Move, TurnEnd};

use crate::Players;
use crate::record::Figure;
use crate::throws::describe;

#[derive(Default)]
pub(super) struct Accounts {
    /// The turn that figures are about. After its end, that is still the turn just played.
    seat: usize,
    turn_total: u32,
    end: Option<TurnEnd>,
    last_throw: Option<Event>,
    throw_drift: i64,
    turn_drift: i64,
    bank_drift: [i64; MAX_SEATS],
    /// Whether the turn's total has been stated since the last move.
    turn_is_stated: bool,
    /// For "score" and "total", before a turn, in it and after it: the meanings that have not fit.
    ruled_out: [[Meanings; 3]; 2],
}

/// Whether a figure is the turn total, the score if held, and the banked score.
type Meanings = [bool; 3];

impl Accounts {
    pub(super) fn record(&mut self, event: Event) {
        if self.end.is_some() {
            self.open_turn(event.seat, 0);
        }
        (self.turn_total, self.end) = (event.turn_total, event.end);
        self.turn_is_stated = false;
        if event.played != Move::Hold {
            self.last_throw = Some(event);
            self.turn_drift += std::mem::take(&mut self.throw_drift);
        }
        if event.end.is_some_and(|end| end != TurnEnd::Hold) {
            self.turn_drift = 0;
        }
        if event.end == Some(TurnEnd::Wipeout) {
            self.bank_drift[event.seat] = 0;
        }
    }

    /// The record names a mover. If their turn is due, figures are about it from here on.
    pub(super) fn announce(&mut self, seat: usize, game: &Game) {
        if self.end.is_some() && !game.is_over() && game.position().seat() == seat {
            self.open_turn(seat, 0);
        }
    }

    pub(super) fn restart_turn(&mut self, game: &Game) {
        self.end = None;
        self.open_turn(game.position().seat(), game.position().turn_total());
    }

    fn open_turn(&mut self, seat: usize, turn_total: u32) {
        if self.end.is_some() {
            self.bank_drift[self.seat] += self.turn_drift + self.throw_drift;
        }
        *self = Self {
            seat,
            turn_total,
            bank_drift: self.bank_drift,
            ruled_out: self.ruled_out,
            ..Self::default()
        };
    }

    /// Whether the turn that is due has been announced, or is the first, and has no throw yet.
    pub(super) fn awaits_first_throw(&self) -> bool {
        self.end.is_none() && self.turn_total == 0
    }

    pub(super) fn last_throw(&self) -> Option<Event> {
        self.last_throw
    }

    /// How the turn ended, in words, if it has.
    pub(super) fn ending(&self) -> Option<String> {
        Some(match (self.end?, self.last_throw?.played) {
            (TurnEnd::Hold, _) | (_, Move::Hold) => "the hold ended the turn".into(),
            (_, Move::Throw(throw)) => format!("{} ended the turn", describe(throw)),
        })
    }

    /// Whether a plain "score" or "total" is true only in a sense that it did not have before.
    pub(super) fn changes_meaning(&mut self, figure: Figure, stated: u32, game: &Game) -> bool {
        let label = match figure {
            Figure::Either => 0,
            Figure::Total => 1,
            _ => return false,
        };
        let (position, has_ended) = (game.position(), self.end.is_some());
        let fits: Meanings = [
            stated == self.turn_total,
            game.can_hold() && stated == position.score_if_held(),
            stated == position.scores()[self.seat],
        ];
        let stage = if has_ended {
            2
        } else {
            usize::from(game.can_hold())
        };
        let ruled_out = &mut self.ruled_out[label][stage];
        ruled_out[0] |= has_ended && (figure == Figure::Total || self.turn_is_stated);
        if !fits.contains(&true) {
            return false;
        }
        for (is_out, fits) in ruled_out.iter_mut().zip(fits) {
            *is_out |= !fits;
        }
        !ruled_out.contains(&false)
    }

    /// Whether a figure would be right in another sense that its words can have.
    pub(super) fn has_other_meaning(&self, figure: Figure, stated: u32, game: &Game) -> bool {
        let position = game.position();
        let counts_turn =
            game.can_hold() && [position.turn_total(), position.score_if_held()].contains(&stated);
        match figure {
            Figure::Either | Figure::Total => position.scores().contains(&stated),
            Figure::Overall => counts_turn,
            Figure::Standing(seat) => counts_turn && usize::from(seat) == position.seat(),
            // The turn's throws may have been in other words.
            Figure::Throw | Figure::TurnTotal | Figure::TurnScore if self.last_throw.is_none() => {
                true
            }
            // "You scored 5" may be said of one throw.
            Figure::TurnScore => {
                game.can_hold() && self.last_throw.is_some_and(|throw| throw.points == stated)
            }
            Figure::Throw | Figure::TurnTotal | Figure::ToBeat => false,
        }
    }

    /// If the figure is wrong, says what the rules give and why.
    pub(super) fn check(
        &mut self,
        figure: Figure,
        stated: u32,
        game: &Game,
        players: &Players,
    ) -> Result<(), String> {
        let position = game.position();
        match figure {
            Figure::Throw => self.check_throw(stated),
            Figure::TurnTotal | Figure::TurnScore => {
                self.turn_is_stated = true;
                self.check_turn(stated)
            }
            Figure::Overall => self.check_bank(self.seat, stated, game, players),
            Figure::Standing(seat) => self.check_bank(seat.into(), stated, game, players),
            Figure::Either | Figure::Total
                if follows(stated, self.turn_total, &self.turn_drifts()) =>
            {
                self.check_turn(stated)
            }
            Figure::Either | Figure::Total
                if game.can_hold() && stated == position.score_if_held() =>
            {
                Ok(())
            }
            Figure::Either | Figure::Total if game.can_hold() && stated != position.score() => {
                self.check_turn(stated)
            }
            Figure::Either | Figure::Total => self.check_bank(self.seat, stated, game, players),
            Figure::ToBeat => {
                let rivals = (0..players.seats())
                    .filter(|&seat| seat != position.seat() && position.is_playing(seat));
                let leader = rivals.max_by_key(|&seat| position.scores()[seat]);
                self.check_bank(leader.unwrap_or(0), stated, game, players)
            }
        }
    }

    fn turn_drifts(&self) -> [i64; 2] {
        [self.turn_drift, self.throw_drift]
    }

    fn check_throw(&mut self, stated: u32) -> Result<(), String> {
        let Some(Event {
            played: Move::Throw(throw),
            points,
            ..
        }) = self.last_throw
        else {
            return Err(format!("no throw comes before this score of {stated}"));
        };
        self.throw_drift = i64::from(stated) - i64::from(points);
        verdict(stated == points, || {
            format!("{} scores {points}, not {stated}", describe(throw))
        })
    }

    fn check_turn(&mut self, stated: u32) -> Result<(), String> {
        let total = self.turn_total;
        let is_right = follows(stated, total, &self.turn_drifts());
        (self.turn_drift, self.throw_drift) = (i64::from(stated) - i64::from(total), 0);
        verdict(is_right, || {
            let why = match self.last_throw {
                Some(Event {
                    points: points @ 1..,
                    ..
                }) if total > points => {
                    format!(
                        "{} before the last throw, and {points} for it",
                        total - points
                    )
                }
                Some(Event {
                    points: points @ 1..,
                    ..
                }) => format!("its one throw scores {points}"),
                _ => self
                    .ending()
                    .unwrap_or_else(|| "that is the sum of its throws".into()),
            };
            format!("the turn is worth {total}, not {stated}: {why}")
        })
    }

    fn check_bank(
        &mut self,
        seat: usize,
        stated: u32,
        game: &Game,
        players: &Players,
    ) -> Result<(), String> {
        let score = game.position().scores()[seat];
        let just_played = seat == self.seat && self.end.is_some();
        let [turn, throw] = if just_played {
            self.turn_drifts()
        } else {
            [0, 0]
        };
        let is_right = follows(stated, score, &[self.bank_drift[seat], turn, throw]);
        self.bank_drift[seat] = i64::from(stated) - i64::from(score);
        if just_played {
            (self.turn_drift, self.throw_drift) = (0, 0);
        }
        verdict(is_right, || {
            let why = match self.end {
                Some(TurnEnd::Wipeout) if just_played => "the score was wiped out".into(),
                Some(_) if just_played => {
                    format!(
                        "{} before this turn, and {} for it",
                        score - self.turn_total,
                        self.turn_total
                    )
                }
                _ => "that is the sum of their held turns".into(),
            };
            format!("{} has {score}, not {stated}: {why}", players.name(seat))
        })
    }
}

/// Whether `stated` is `truth` plus some choice of the `drifts`.
fn follows(stated: u32, truth: u32, drifts: &[i64]) -> bool {
    fn sums_to(miss: i64, drifts: &[i64]) -> bool {
        match drifts {
            [] => miss == 0,
            [first, rest @ ..] => sums_to(miss, rest) || sums_to(miss - first, rest),
        }
    }
    sums_to(i64::from(stated) - i64::from(truth), drifts)
}

fn verdict(is_right: bool, complaint: impl FnOnce() -> String) -> Result<(), String> {
    if is_right { Ok(()) } else { Err(complaint()) }
}
