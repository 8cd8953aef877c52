//! A line of what is told, and what it is for.

/// The prompt for a decision.
pub const QUESTION: &str = "Roll again (y/n)? ";

/// What a line is for, so that a terminal can colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// A running figure, or anything else.
    Plain,
    /// The [`QUESTION`], with its answer if it has one.
    Question,
    /// The opening line and the result.
    Headline,
    /// The start of this seat's turn.
    Turn(usize),
    /// This seat's row in the standings.
    Bar(usize),
    /// Points banked.
    Good,
    /// Points lost.
    Bad,
    /// What is at stake.
    Notice,
}

/// One line of a transcript.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// What it is for.
    pub tone: Tone,
    /// Its text, without a line break.
    pub text: String,
}

pub(super) fn line(tone: Tone, text: impl Into<String>) -> Line {
    Line {
        tone,
        text: text.into(),
    }
}
