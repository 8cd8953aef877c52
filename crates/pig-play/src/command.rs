//! What goes into a game, and what comes out.

use pig_core::{Event, Game, IllegalMove, Move, Throw};
use pig_notation::{Amendment, Problem, Table};
use pig_solver::SolveError;

use crate::hog_call::HogCall;

/// What a frontend asks of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// The program throws for the mover.
    Roll,
    /// The mover has thrown this for real.
    Threw(Throw),
    /// The mover banks the turn.
    Hold,
    /// The mover banks a turn that was added up by hand. It is logged as points and a skip.
    Bank(u16),
    /// A correction.
    Amend(Amendment),
    /// Takes back the last thing that a person did.
    Undo,
    /// At a real table, does again what the last undo took back.
    Redo,
    /// A hog call, which the next throw settles.
    Call(HogCall),
}

/// One thing that a command did, and how it left the game.
#[derive(Clone, Debug)]
pub struct Change {
    /// What happened.
    pub what: Happening,
    /// The game just after it.
    pub game: Game,
}

/// What a [`Change`] was.
#[derive(Clone, Debug)]
pub enum Happening {
    /// A move was made.
    Moved(Event),
    /// A correction was made, which left this table.
    Amended(Amendment, Table),
    /// Moves were taken back, the latest first.
    Undone(Vec<Move>),
    /// A correction was taken back, which left this table.
    Unamended(Table),
    /// The coach has this to say of the move just made.
    Coached(String),
    /// Something that the log doesn't show, such as how a hog call went.
    Noted(String),
}

/// Why a command or a typed line changed nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// The rules don't allow it.
    #[error("{0}")]
    Illegal(#[from] IllegalMove),
    /// A hold before the turn's first throw.
    #[error("{}; skip ends it with nothing", IllegalMove::NothingToHold)]
    NothingToHold,
    /// A total by hand, in a turn whose throws come to this other one.
    #[error("this turn's throws come to {0}: hold banks that, and undo takes them back")]
    TurnHasThrows(u32),
    /// A hold for a computer that would not.
    #[error("the computer rolls again: throw for it")]
    ComputerRolls,
    /// A throw for a computer that would not.
    #[error("the computer holds")]
    ComputerHolds,
    /// A roll in a game whose throws are real.
    #[error("to roll again, throw and type what you see")]
    ThrowsAreReal,
    /// A real throw in a game whose throws are the program's.
    #[error("in this game the program throws")]
    ProgramThrows,
    /// The script has no more throws.
    #[error("the scripted throws ran out")]
    ScriptRanOut,
    /// Nothing has been done that can be taken back.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// The last thing that was done was no undo.
    #[error("there is nothing to redo")]
    NothingToRedo,
    /// A hog call by somebody who can't make one.
    #[error(
        "a hog call needs {} banked points, and can't be made by the thrower",
        HogCall::LEAST_SCORE
    )]
    MayNotCall,
    /// Anything but a throw, after a hog call.
    #[error("a hog call is waiting: throw the pigs first, or undo the call")]
    CallIsOpen,
    /// A line that isn't understood, or a correction that can't be made.
    #[error("{}", .0.message)]
    Problem(Problem),
    /// The computers can't play the table.
    #[error("{0}")]
    Unsolvable(#[from] SolveError),
}
