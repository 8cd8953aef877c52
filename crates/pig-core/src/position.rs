//! A moment in a game.

use crate::{Finish, MAX_SEATS, PositionError, Setup};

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
    setup: Setup,
    scores: [u32; MAX_SEATS],
    /// A bit for each seat that is still in the game.
    playing: u32,
    seat: usize,
    turn_total: u32,
    /// Kept because strategies ask for it at every throw. 0 if there is no rival.
    pub(crate) leading_rival: u32,
}

impl Position {
    /// The position with `seat` to move, and `scores` in seat order.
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
        for (holder, &score) in scores.iter().enumerate() {
            let round_goes_on = setup.finish() == Some(Finish::Round) && holder < seat;
            if seats == 1 && score > 0 || setup.reaches_goal(score) && !round_goes_on {
                return Err(PositionError::GameOver { score });
            }
            position.scores[holder] = score;
        }
        position.start_turn(seat);
        position.turn_total = turn_total;
        Ok(position)
    }

    /// The position before the first throw.
    #[inline]
    pub fn opening(setup: Setup) -> Self {
        Self {
            setup,
            scores: [0; MAX_SEATS],
            playing: (1 << setup.seats()) - 1,
            seat: 0,
            turn_total: 0,
            leading_rival: 0,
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

    /// The mover's banked score plus the turn total.
    #[inline]
    pub fn score_if_held(&self) -> u32 {
        self.score().saturating_add(self.turn_total)
    }

    /// Whether `seat` is at the table and has not left the game.
    #[inline]
    pub fn is_playing(&self, seat: usize) -> bool {
        seat < MAX_SEATS && self.playing & (1 << seat) != 0
    }

    /// The highest score among the other players still in the game.
    #[inline]
    pub fn leading_rival(&self) -> Option<u32> {
        (self.setup.seats() > 1).then_some(self.leading_rival)
    }

    /// Whether a rival has banked the goal, so that the mover will get no other turn.
    #[inline]
    pub fn is_last_turn(&self) -> bool {
        self.setup.reaches_goal(self.leading_rival)
    }

    /// The seats still in the game that play after the mover in this round.
    #[inline]
    pub fn later_seats(&self) -> impl Iterator<Item = usize> + use<> {
        seats_in(self.playing & (!1 << self.seat))
    }

    #[inline]
    pub(crate) fn playing_seats(&self) -> impl Iterator<Item = usize> + use<> {
        seats_in(self.playing)
    }

    #[inline]
    pub(crate) fn add_points(&mut self, points: u32) {
        self.turn_total = self.turn_total.saturating_add(points);
    }

    #[inline]
    pub(crate) fn end_turn(&mut self, score: u32, out: bool) {
        self.scores[self.seat] = score;
        self.playing &= !(u32::from(out) << self.seat);
        self.turn_total = 0;
    }

    /// `start_turn` for the other seat at a table of two.
    #[inline]
    pub(crate) fn swap_turn(&mut self) {
        self.leading_rival = self.score();
        self.seat ^= 1;
    }

    #[inline]
    pub(crate) fn start_turn(&mut self, seat: usize) {
        self.seat = seat;
        let rivals = seats_in(self.playing & !(1 << seat));
        self.leading_rival = rivals.fold(0, |best, rival| self.scores[rival].max(best));
    }
}

#[inline]
fn seats_in(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let seat = (bits != 0).then_some(bits.trailing_zeros() as usize % MAX_SEATS)?;
        bits &= bits - 1;
        Some(seat)
    })
}
