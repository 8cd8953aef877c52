//! A moment in a game.

use std::hash::{Hash, Hasher};

use crate::{MAX_SEATS, Setup};

/// Everyone's score, whose turn it is and what is at risk.
///
/// ```
/// use pig_core::{Position, Rules, Setup};
///
/// let setup = Setup::new(Rules::DiceClassroom, 2)?;
/// assert!(Position::new(setup, 1, &[55, 40], 15)?.is_last_turn());
/// // Had the second seat banked 55, the game would be over.
/// assert!(Position::new(setup, 0, &[40, 55], 15).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) setup: Setup,
    pub(crate) scores: [u32; MAX_SEATS],
    pub(crate) playing: [bool; MAX_SEATS],
    pub(crate) seat: usize,
    pub(crate) turn_total: u32,
    pub(crate) rolls: Rolls,
}

/// The throws so far in a turn. The rules never ask, so positions that differ only in this are equal.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Rolls(pub(crate) u32);

impl PartialEq for Rolls {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Rolls {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Position {
    /// The position with `seat` to move, and `scores` in seat order.
    ///
    /// # Errors
    ///
    /// If the seat or the scores don't fit the table, or the game would be over.
    #[inline]
    pub fn new(
        setup: Setup,
        seat: usize,
        scores: &[u32],
        turn_total: u32,
    ) -> Result<Self, PositionError> {
        let seats = setup.seats();
        if scores.len() != seats {
            let given = scores.len();
            return Err(PositionError::ScoreCount { seats, given });
        }
        if seat >= seats {
            return Err(PositionError::NoSuchSeat { seats });
        }
        let mut position = Self::opening(setup);
        position.scores[..seats].copy_from_slice(scores);
        (position.seat, position.turn_total) = (seat, turn_total);
        match position.ending_score() {
            Some(score) => Err(PositionError::GameOver { score }),
            None => Ok(position),
        }
    }

    /// A banked score with which the mover would not be moving, because the game would be over.
    #[inline]
    fn ending_score(&self) -> Option<u32> {
        let has_ended_game = |&(holder, &score): &(usize, &u32)| match self.setup.finish() {
            Some(finish) => {
                self.setup.reaches_goal(score) && !finish.gives_last_turn(holder, self.seat)
            }
            None => score > 0,
        };
        self.scores()
            .iter()
            .enumerate()
            .find(has_ended_game)
            .map(|(_, &score)| score)
    }

    /// The position at a table of two, from the side of the mover in `seat`.
    ///
    /// # Errors
    ///
    /// As for [`Position::new`].
    #[inline]
    pub fn facing(setup: Setup, seat: usize, own: u32, other: u32) -> Result<Self, PositionError> {
        let scores = if seat == 0 {
            [own, other]
        } else {
            [other, own]
        };
        Self::new(setup, seat, &scores, 0)
    }

    /// The position before the first throw.
    #[inline]
    pub fn opening(setup: Setup) -> Self {
        Self {
            setup,
            scores: [0; MAX_SEATS],
            playing: std::array::from_fn(|seat| seat < setup.seats()),
            seat: 0,
            turn_total: 0,
            rolls: Rolls(0),
        }
    }

    /// The same, with another turn total.
    #[inline]
    pub fn with_turn_total(self, turn_total: u32) -> Self {
        Self { turn_total, ..self }
    }

    /// The same, with another count of [`Position::rolls`].
    #[inline]
    pub fn with_rolls(self, rolls: u32) -> Self {
        Self {
            rolls: Rolls(rolls),
            ..self
        }
    }

    /// What is being played.
    #[inline]
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The seat to move.
    #[inline]
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The banked scores, in seat order.
    #[inline]
    pub fn scores(&self) -> &[u32] {
        &self.scores[..self.setup.seats()]
    }

    /// The mover's banked score.
    #[inline]
    pub fn score(&self) -> u32 {
        self.scores[self.seat]
    }

    /// The points at risk in this turn.
    #[inline]
    pub fn turn_total(&self) -> u32 {
        self.turn_total
    }

    /// The throws so far in this turn. It is 0 from [`Position::new`], and takes no part in equality.
    #[inline]
    pub fn rolls(&self) -> u32 {
        self.rolls.0
    }

    /// The mover's banked score plus the turn total.
    #[inline]
    pub fn score_if_held(&self) -> u32 {
        self.score().saturating_add(self.turn_total)
    }

    /// Whether `seat` is at the table and has not left the game.
    #[inline]
    pub fn is_playing(&self, seat: usize) -> bool {
        self.playing.get(seat) == Some(&true)
    }

    /// The highest score among the other players still in the game.
    #[inline]
    pub fn leading_rival(&self) -> Option<u32> {
        let mut best = 0;
        for (seat, &score) in self.scores().iter().enumerate() {
            if seat != self.seat && self.playing[seat] {
                best = best.max(score);
            }
        }
        (self.setup.seats() > 1).then_some(best)
    }

    /// Whether a rival has banked the goal, so that the mover will get no other turn.
    #[inline]
    pub fn is_last_turn(&self) -> bool {
        self.leading_rival()
            .is_some_and(|score| self.setup.reaches_goal(score))
    }

    /// The seats still in the game that play after the mover in this round.
    #[inline]
    pub fn later_seats(&self) -> impl Iterator<Item = usize> + use<> {
        let mover = self.seat;
        self.rivals().filter(move |&seat| seat > mover)
    }

    /// The seats that will still get a turn, in order, if the goal is banked by the end of this one.
    #[inline]
    pub fn last_turns(&self) -> impl Iterator<Item = usize> + use<> {
        let (banker, finish) = (self.banker().unwrap_or(self.seat), self.setup.finish());
        let gets_turn = move |seat| finish.is_some_and(|end| end.gives_last_turn(banker, seat));
        self.rivals().take_while(move |&seat| gets_turn(seat))
    }

    /// The other seats still in the game, in the order in which they would move.
    #[inline]
    pub(crate) fn rivals(&self) -> impl Iterator<Item = usize> + use<> {
        let playing = self.playing;
        let others = (self.seat + 1..self.setup.seats()).chain(0..self.seat);
        others.filter(move |&seat| playing[seat])
    }

    /// The rival who was the first to bank the goal: of all who have, the one who moved longest ago.
    #[inline]
    fn banker(&self) -> Option<usize> {
        self.rivals()
            .find(|&seat| self.setup.reaches_goal(self.scores[seat]))
    }

    #[inline]
    pub(crate) fn end_turn(&mut self, score: u32, is_out: bool) {
        self.scores[self.seat] = score;
        self.playing[self.seat] = !is_out;
        (self.turn_total, self.rolls) = (0, Rolls(0));
    }
}

/// A position that no game can be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// There is not one score per seat.
    #[error("expected {seats} scores, not {given}")]
    ScoreCount {
        /// The seats at the table.
        seats: usize,
        /// The scores given.
        given: usize,
    },
    /// The mover is not at the table.
    #[error("the table has only {seats} seats")]
    NoSuchSeat {
        /// The seats at the table.
        seats: usize,
    },
    /// A score would have ended the game already.
    #[error("with {score} banked there, the game is already over")]
    GameOver {
        /// That score.
        score: u32,
    },
}
