//! What is settled before the first throw.

use std::fmt;
use std::str::FromStr;

use crate::{ParseError, Rules, SetupError};

/// The most players at a table.
pub const MAX_SEATS: usize = 8;
/// The highest goal.
pub const MAX_GOAL: u32 = 1000;
/// The turn count at which a program that drives a game should give up on it.
///
/// [`Game`](crate::Game) itself plays on, so that a longer record can still be checked.
pub const MAX_TURNS: u32 = 10_000;

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// The first to bank the goal wins.
    First,
    /// Once someone banks the goal the later seats still play, and the highest score wins.
    Round,
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Finish::First => "first",
            Finish::Round => "round",
        })
    }
}

impl FromStr for Finish {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.to_ascii_lowercase().as_str() {
            "first" => Ok(Finish::First),
            "round" => Ok(Finish::Round),
            _ => Err(ParseError::Finish(text.to_owned())),
        }
    }
}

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
    /// Out of reach at a table of one, which spares the busiest code a special case.
    pub(crate) goal: u32,
    finish: Finish,
}

impl Setup {
    /// A table of `seats` players, with the rule set's own goal and finish.
    pub fn new(rules: Rules, seats: usize) -> Result<Self, SetupError> {
        if !(1..=MAX_SEATS).contains(&seats) {
            return Err(SetupError::Seats(seats));
        }
        Ok(Self {
            rules,
            seats: seats as u8,
            goal: if seats == 1 {
                u32::MAX
            } else {
                rules.default_goal()
            },
            finish: rules.default_finish(),
        })
    }

    /// The same with another goal, from 1 to [`MAX_GOAL`].
    pub fn with_goal(self, goal: u32) -> Result<Self, SetupError> {
        match goal {
            _ if self.seats == 1 => Err(SetupError::SingleTurn),
            1..=MAX_GOAL => Ok(Self { goal, ..self }),
            _ => Err(SetupError::Goal(goal)),
        }
    }

    /// The same with another finish.
    pub fn with_finish(self, finish: Finish) -> Result<Self, SetupError> {
        if self.seats == 1 {
            return Err(SetupError::SingleTurn);
        }
        Ok(Self { finish, ..self })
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
        score >= self.goal
    }
}
