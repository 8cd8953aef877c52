//! What can go wrong on the page, and how a family is told. The terminal has words of its own.

use pig_core::MAX_GOAL;
use pig_notation::{Log, MAX_FILE_BYTES, Problem, ProblemKind, Source};
use pig_solver::SolveError;
use serde::{Deserialize, Serialize};

use crate::Refusal;

/// Why the solver has no answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Trouble {
    #[error("The page stopped working things out. Try again, or reload it.")]
    Stopped,
    #[error(
        "This game is too long to work out. Where a throw can take all your points, the goal can be 200 at most."
    )]
    GoalTooHigh,
    #[error("Turns last too long to work out. Let more throws end a turn, or try a lower goal.")]
    TurnsTooLong,
    #[error(
        "Players lose everything too often to work this out. Make that rarer, or try a lower goal."
    )]
    TooManyWipeouts,
    #[error("Rules can be tried only with a goal of 200 or less.")]
    GoalTooHighForRules,
    #[error("This rule rolls on for too long to work out. Let it hold sooner.")]
    RollsTooLong,
    #[error("The score was changed at the table, so the choices can't be judged.")]
    Corrected,
    #[error("A single turn has no winner.")]
    SingleTurn,
    #[error("{0}")]
    Other(String),
}

impl From<SolveError> for Trouble {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::GoalTooHigh(..) => Self::GoalTooHigh,
            SolveError::TurnsTooLong => Self::TurnsTooLong,
            SolveError::TooManyWipeouts => Self::TooManyWipeouts,
            SolveError::GoalTooHighForCustom(_) => Self::GoalTooHighForRules,
            SolveError::HoldsTooSeldom | SolveError::RollsTooLong => Self::RollsTooLong,
            SolveError::Corrected => Self::Corrected,
            other => Self::other(other),
        }
    }
}

impl Trouble {
    /// For what no screen expects.
    pub fn other(error: impl std::fmt::Display) -> Self {
        Self::Other(error.to_string())
    }
}

/// Why a file or a stored game can't be opened.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Unreadable {
    #[error("It is larger than 16 MB, which no saved game is.")]
    TooLarge,
    #[error("It isn't a saved game or a backup. Choose a file that was saved from Pig.")]
    NoGame,
    #[error("Its throws came from a list, so it can't be played on.")]
    Scripted,
    #[error("It was saved by a newer version of Pig. Reload this page to get the latest.")]
    Newer,
    #[error("The backup is damaged, or was cut short.")]
    DamagedBackup,
    #[error("It is damaged at line {line}: “{text}”.")]
    Damaged { line: usize, text: String },
}

impl Unreadable {
    /// For bytes that can't be made into text.
    pub(super) fn of_bytes(bytes: &[u8]) -> Self {
        if bytes.len() > MAX_FILE_BYTES {
            Self::TooLarge
        } else {
            Self::NoGame
        }
    }
}

/// A game that can be played on, from the bytes of its log.
///
/// # Errors
///
/// If they are anything else.
pub fn read_log(bytes: &[u8]) -> Result<Log, Unreadable> {
    let source = Source::from_bytes(bytes).map_err(|_| Unreadable::of_bytes(bytes))?;
    Log::reopen(&source).map_err(|Problem { kind, place, .. }| match (kind, place) {
        _ if !source.text().to_lowercase().contains("pig-log") => Unreadable::NoGame,
        (ProblemKind::Version, _) => Unreadable::Newer,
        (_, Some(place)) => Unreadable::Damaged {
            line: place.line,
            text: place.excerpt.trim().chars().take(60).collect(),
        },
        (ProblemKind::Settings, None) => Unreadable::Scripted,
        (_, None) => Unreadable::NoGame,
    })
}

/// Why a tap or a form changed nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Objection {
    #[error("Type a name first.")]
    NoName,
    #[error("A name can have 32 letters at most.")]
    LongName,
    #[error("“{0}” can't be a name. Leave out , : = and #.")]
    SignInName(String),
    #[error("“{0}” is already a player. Add a letter to tell them apart.")]
    TakenName(String),
    #[error("“{0}” means something else in this game. Try another name, or add a word to it.")]
    ReservedName(String),
    #[error("The goal is a number from 1 to {MAX_GOAL}.")]
    Goal,
    #[error("Every throw busts, so nobody could win. Let some face score.")]
    NothingScores,
    #[error("Turns would almost never end. Choose a face that busts.")]
    TooSafe,
    #[error("Give the rules a name of up to 60 letters.")]
    RulesName,
    #[error("This turn's throws come to {0}. Tap Hold to bank that, or Undo to take them back.")]
    TurnHasThrows(u32),
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("The computer decides this one.")]
    ComputersChoice,
    #[error("{}.", super::words::capitalised(.0))]
    Other(String),
}

impl From<Refusal> for Objection {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::TurnHasThrows(total) => Self::TurnHasThrows(total),
            Refusal::NothingToUndo => Self::NothingToUndo,
            Refusal::ComputerRolls | Refusal::ComputerHolds => Self::ComputersChoice,
            other => Self::Other(other.to_string()),
        }
    }
}
