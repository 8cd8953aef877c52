//! What is settled before the first throw.

use crate::{Finish, Rules};

/// The most players at a table.
pub const MAX_SEATS: usize = 8;
/// The highest goal.
pub const MAX_GOAL: u32 = 1000;
/// The turn count at which a program that drives a game should give up on it.
///
/// [`Game`](crate::Game) itself plays on, so that a longer record can still be checked.
pub const MAX_TURNS: u32 = 10_000;

/// Rules, table size, goal and finish, known to fit together.
///
/// A table of one plays a single turn, and has no goal or finish.
///
/// ```
/// use pig_core::{Finish, Rules, Setup};
///
/// let setup = Setup::new(Rules::Classic, 3)?.with_finish(Finish::Round)?;
/// assert_eq!(setup.goal(), Some(100));
/// assert!(Setup::new(Rules::Classic, 1)?.with_goal(50).is_err());
/// # Ok::<(), pig_core::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    rules: Rules,
    seats: u8,
    goal: u32,
    finish: Finish,
}

impl Setup {
    /// A table of `seats` players, with the rule set's own goal and finish.
    ///
    /// # Errors
    ///
    /// If there are not 1 to [`MAX_SEATS`] seats.
    pub fn new(rules: Rules, seats: usize) -> Result<Self, SetupError> {
        if !(1..=MAX_SEATS).contains(&seats) {
            return Err(SetupError::Seats(seats));
        }
        Ok(Self {
            rules,
            seats: seats as u8,
            goal: rules.description().goal,
            finish: rules.description().finish,
        })
    }

    /// The same with another goal, from 1 to [`MAX_GOAL`].
    ///
    /// # Errors
    ///
    /// For any other goal, and at a table of one.
    pub fn with_goal(self, goal: u32) -> Result<Self, SetupError> {
        match goal {
            _ if self.seats == 1 => Err(SetupError::SingleTurn),
            1..=MAX_GOAL => Ok(Self { goal, ..self }),
            _ => Err(SetupError::Goal(goal)),
        }
    }

    /// The same with another finish.
    ///
    /// # Errors
    ///
    /// At a table of one.
    pub fn with_finish(self, finish: Finish) -> Result<Self, SetupError> {
        if self.seats == 1 {
            return Err(SetupError::SingleTurn);
        }
        Ok(Self { finish, ..self })
    }

    /// The same with another number of seats.
    ///
    /// # Errors
    ///
    /// If there are not 1 to [`MAX_SEATS`].
    pub fn with_seats(self, seats: usize) -> Result<Self, SetupError> {
        let fresh = Self::new(self.rules, seats)?;
        Ok(if seats == 1 {
            fresh
        } else {
            Self {
                seats: fresh.seats,
                ..self
            }
        })
    }

    /// The rule set.
    #[inline]
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The number of players.
    #[inline]
    pub fn seats(self) -> usize {
        self.seats.into()
    }

    /// The score to reach, or `None` at a table of one.
    #[inline]
    pub fn goal(self) -> Option<u32> {
        (self.seats > 1).then_some(self.goal)
    }

    /// How the game ends, or `None` at a table of one.
    #[inline]
    pub fn finish(self) -> Option<Finish> {
        (self.seats > 1).then_some(self.finish)
    }

    /// Whether `score` is at or past the goal.
    #[inline]
    pub fn reaches_goal(self, score: u32) -> bool {
        self.goal().is_some_and(|goal| score >= goal)
    }
}

/// Settings that can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// Too few or too many players.
    #[error("a table has 1 to {MAX_SEATS} players, not {0}")]
    Seats(usize),
    /// A goal outside the limits.
    #[error("the goal must be from 1 to {MAX_GOAL}, not {0}")]
    Goal(u32),
    /// A goal or finish at a table of one.
    #[error("one player has a single turn, with no goal or finish")]
    SingleTurn,
}
