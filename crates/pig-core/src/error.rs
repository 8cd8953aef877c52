//! What can go wrong, with messages fit to show a user.

use std::error::Error;
use std::fmt;

use crate::{GameKind, MAX_GOAL, MAX_SEATS, Rules, Throw};

/// Text that names nothing. Each variant holds the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// No such game.
    Game(String),
    /// No such rule set in this game.
    Rules(GameKind, String),
    /// No such finish.
    Finish(String),
    /// No such pig.
    Pig(String),
    /// No such throw.
    Throw(String),
    /// No such strategy.
    Strategy(String),
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, wanted) = match self {
            Self::Game(text) => (text, "a game: expected dice or pigs".to_owned()),
            Self::Rules(game, text) => {
                let sets = Rules::ALL.iter().filter(|rules| rules.game() == *game);
                let names = Vec::from_iter(sets.map(|rules| rules.name())).join(", ");
                (text, format!("a rule set of {game}: choose from {names}"))
            }
            Self::Finish(text) => (text, "a finish: expected first or round".to_owned()),
            Self::Pig(text) => (text, "a pig, such as nodot or trotter".to_owned()),
            Self::Throw(text) => (text, "a throw, such as 4, 3+4 or dot+trotter".to_owned()),
            Self::Strategy(text) => (
                text,
                "a strategy: expected optimal (or cpu), keep-pace, or hold-N as in hold-20".into(),
            ),
        };
        write!(f, "`{}` is not {wanted}", text.escape_debug())
    }
}

impl Error for ParseError {}

/// Settings that can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// Too few or too many players.
    Seats(usize),
    /// A goal outside the limits.
    Goal(u32),
    /// A goal or finish at a table of one.
    SingleTurn,
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seats(seats) => write!(f, "a table has 1 to {MAX_SEATS} players, not {seats}"),
            Self::Goal(goal) => write!(f, "the goal must be from 1 to {MAX_GOAL}, not {goal}"),
            Self::SingleTurn => f.write_str("one player has a single turn, with no goal or finish"),
        }
    }
}

impl Error for SetupError {}

/// A position that no game can be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// There is not one score per seat.
    ScoreCount {
        /// The seats at the table.
        seats: usize,
        /// The scores given.
        given: usize,
    },
    /// The mover is not at the table.
    NoSuchSeat {
        /// The seats at the table.
        seats: usize,
    },
    /// A score would have ended the game already.
    GameOver {
        /// That score.
        score: u32,
    },
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ScoreCount { seats, given } => write!(f, "expected {seats} scores, not {given}"),
            Self::NoSuchSeat { seats } => write!(f, "the table has only {seats} seats"),
            Self::GameOver { score } => {
                write!(f, "with {score} banked there, the game is already over")
            }
        }
    }
}

impl Error for PositionError {}

/// A move that the rules don't allow now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// A hold before the turn's first throw.
    NothingToHold,
    /// A throw that the rules don't have.
    NoSuchThrow(Throw, Rules),
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is already over"),
            Self::NothingToHold => f.write_str("nothing to hold: a turn starts with a throw"),
            Self::NoSuchThrow(throw, rules) => {
                let game = rules.game();
                write!(f, "`{throw}` is not a throw in {game} with {rules} rules")
            }
        }
    }
}

impl Error for IllegalMove {}
