//! Changes that a real table makes outside the rules.

use crate::MAX_SEATS;

/// A change to a game that is no move. [`Game::correct`](crate::Game::correct) makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Correction {
    /// Adds points to a seat's banked score, which stops at 0. If that reaches the goal, it counts
    /// as banked: the mover holds, and any other seat has no more turns.
    Score(usize, i32),
    /// Ends the turn with nothing.
    Skip,
    /// Adds a last seat, with a score of 0.
    Join,
    /// Puts a seat out of the game.
    Leave(usize),
}

/// A correction that can't be made now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalCorrection {
    /// The game has ended.
    #[error("the game is already over: undo first")]
    GameOver,
    /// A table of one has no scores to change, and no seats to add or take away.
    #[error("this is a single turn, and no game between players")]
    SingleTurn,
    /// The seat is not at the table, or is out.
    #[error("that player is out of the game")]
    NotPlaying,
    /// Every seat is taken.
    #[error("a table has at most {MAX_SEATS} players")]
    TableFull,
}
