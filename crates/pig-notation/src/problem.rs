//! What is wrong with a record, and where.

use std::fmt;
use std::ops::Range;

/// What kind of thing is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProblemKind {
    /// The file can't be opened, is not text, is too large, or holds no game.
    File,
    /// Text that can't be read.
    Syntax,
    /// Text that could mean two things.
    Ambiguous,
    /// Settings that are missing, impossible or contradictory.
    Settings,
    /// A log from a later release.
    Version,
    /// A stated score is wrong.
    Score,
    /// A stated result is wrong.
    Winner,
    /// The wrong player moves.
    Player,
    /// A move or an end of turn that the rules don't allow there.
    Move,
    /// A throw that is not the seed's.
    Seed,
    /// The game reached the limit on turns.
    Limit,
}

impl fmt::Display for ProblemKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::File => "file",
            Self::Syntax => "syntax",
            Self::Ambiguous => "ambiguous",
            Self::Settings => "settings",
            Self::Version => "version",
            Self::Score => "score",
            Self::Winner => "winner",
            Self::Player => "player",
            Self::Move => "move",
            Self::Seed => "seed",
            Self::Limit => "limit",
        })
    }
}

/// Where a problem is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The line's text, cut down if it is very long. It holds no control characters.
    pub excerpt: String,
    /// The bytes of `excerpt` that are at fault.
    pub mark: Range<usize>,
}

/// Something that can't be read, or that contradicts the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Problem {
    /// What kind of thing is wrong.
    pub kind: ProblemKind,
    /// The cause, in words for a user.
    pub message: String,
    /// Where it is, unless it concerns the whole record.
    pub place: Option<Place>,
}

impl Problem {
    /// A problem with no place.
    pub fn new(kind: ProblemKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            place: None,
        }
    }
}

/// A stretch of a [`Source`](crate::Source), in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self {
            start: start as u32,
            end: end.max(start) as u32,
        }
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub(crate) fn fault(self, kind: ProblemKind, message: impl ToString) -> Fault {
        Fault::new(kind, Some(self), message)
    }
}

/// A [`Problem`] whose line has not been looked up. Readers backtrack, so most never are.
#[derive(Debug)]
pub(crate) struct Fault {
    pub(crate) kind: ProblemKind,
    pub(crate) span: Option<Span>,
    pub(crate) message: String,
}

impl Fault {
    pub(crate) fn new(kind: ProblemKind, span: Option<Span>, message: impl ToString) -> Self {
        Self {
            kind,
            span,
            message: message.to_string(),
        }
    }
}
