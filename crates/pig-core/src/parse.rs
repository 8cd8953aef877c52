//! Names and throws from text.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use crate::{Finish, GameKind, Pig, RuleOfThumb, Rules, StrategyName, Throw};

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
                let names = sets
                    .map(|rules| rules.name())
                    .collect::<Vec<_>>()
                    .join(", ");
                (text, format!("a rule set of {game}: choose from {names}"))
            }
            Self::Finish(text) => {
                let names: Vec<_> = Finish::EVERY.iter().map(|finish| finish.name()).collect();
                (text, format!("a finish: choose from {}", names.join(", ")))
            }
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

/// The one of `values` that prints as `text`, in any letter case.
fn by_name<T: Copy + fmt::Display>(values: &[T], text: &str) -> Option<T> {
    let mut values = values.iter().copied();
    values.find(|value| value.to_string().eq_ignore_ascii_case(text))
}

impl Rules {
    /// The built-in rule set of `game` with this name. Both games have a `classroom`.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn named(game: GameKind, name: &str) -> Result<Rules, ParseError> {
        let mut sets = Rules::ALL.iter().copied();
        sets.find(|rules| rules.game() == game && name.eq_ignore_ascii_case(rules.name()))
            .ok_or_else(|| ParseError::Rules(game, name.to_owned()))
    }
}

impl FromStr for GameKind {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        by_name(&[Self::Dice, Self::Pigs], text).ok_or_else(|| ParseError::Game(text.into()))
    }
}

impl FromStr for Finish {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        by_name(Self::EVERY, text).ok_or_else(|| ParseError::Finish(text.into()))
    }
}

impl FromStr for Pig {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        by_name(&Self::ALL, text).ok_or_else(|| ParseError::Pig(text.into()))
    }
}

impl FromStr for Throw {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let face = |text: &str| match text.as_bytes() {
            [digit @ b'1'..=b'6'] => Some(digit - b'0'),
            _ => None,
        };
        let throw = match text.split_once('+') {
            Some((first, second)) => match (first.parse(), second.parse()) {
                (Ok(first), Ok(second)) => Some(Throw::Pigs(first, second)),
                _ => face(first)
                    .zip(face(second))
                    .map(|(a, b)| Throw::Dice(a, b)),
            },
            None if text.eq_ignore_ascii_case("oinker") => Some(Throw::Oinker),
            None if text.eq_ignore_ascii_case("piggyback") => Some(Throw::Piggyback),
            None => face(text).map(Throw::Die),
        };
        throw.ok_or_else(|| ParseError::Throw(text.to_owned()))
    }
}

impl FromStr for StrategyName {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.to_ascii_lowercase().as_str() {
            "optimal" | "cpu" => Ok(Self::Optimal),
            "best-reply" => Ok(Self::BestReply),
            "keep-pace" => Ok(Self::Simple(RuleOfThumb::KeepPace)),
            other => (other.strip_prefix("hold-"))
                .filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))
                .and_then(|digits| digits.parse().ok())
                .filter(|&total| total > 0)
                .map(|total| Self::Simple(RuleOfThumb::Hold(total)))
                .ok_or_else(|| ParseError::Strategy(text.to_owned())),
        }
    }
}
