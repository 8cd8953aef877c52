//! What goes into a game's [`Flow`](super::Flow), and what comes out.

use super::games::Help;
use super::trouble::Trouble;
use crate::{Command, Outlook};

/// Something that has happened.
#[derive(Clone, Debug)]
pub enum Message {
    /// A person's throw or hold.
    Move(Command),
    /// A correction, an undo, a redo or a hog call, which needs no waiting.
    Mend(Command),
    /// One of two real dice was tapped, or is to be forgotten.
    FirstDie(Option<u8>),
    /// This seat is about to name a hog call.
    Caller(usize),
    /// Somebody doesn't want to wait for the computer.
    Hurry,
    /// The help was changed.
    Help(Help),
    /// The board has come into view, or gone out of it. Computers wait while it is out.
    InView(bool),
    /// The time of an [`Effect::Wake`] with this ticket has come.
    Woken(u32),
    /// The solver has answered an [`Effect::Ask`] with this ticket.
    Answered(u32, Result<Outlook, Trouble>),
    /// Another tab has stored something.
    StorageChanged,
    /// Go on here, after another tab has moved or the solver has stopped.
    Resume,
}

/// Something for the page to do, in the order given.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Store this text under this key.
    Save(String, String),
    /// Send [`Message::Woken`] with this ticket after so many milliseconds.
    Wake(u32, u32),
    /// Ask the solver about this log, and send [`Message::Answered`] with this ticket.
    Ask(u32, String),
    /// Go back to the board, from the screen on which a move was made.
    ShowBoard,
    /// Play this, if sound is on.
    Sound(Cue),
}

/// What a sound stands for. The screen always shows the same thing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Cue {
    Throw,
    Bank,
    Bust,
    Win,
}
