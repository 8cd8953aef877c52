//! A guess at which lines show the moves, and at who is playing.

use std::collections::HashMap;

use super::role::RoleKind;
use super::slip::{Mistake, Slip};
use super::text::Text;

/// How a kind of line shows a throw. A number is the value's place in the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shows {
    /// The die's face.
    Face(usize),
    /// Both pigs, or an oinker.
    Pigs,
    /// One pig. The next such line has the other.
    OnePig,
    /// A bust, in words.
    Bust,
}

/// What one shape of line says about the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cue {
    pub(crate) shows: Option<Shows>,
    /// A computer that was still rolling has held by the time this line comes.
    pub(crate) ends_turn: bool,
    /// It is a question that only asks whether to go on with the game.
    pub(crate) is_pause: bool,
}

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seating {
    /// Each turn stands alone.
    OneTurn,
    /// This many take turns. One plays alone, towards the goal.
    Seats(usize),
}

impl Seating {
    /// The largest sum that such a game has.
    pub(crate) fn highest_sum(self) -> RoleKind {
        match self {
            Self::OneTurn => RoleKind::Turn,
            Self::Seats(_) => RoleKind::Bank,
        }
    }

    pub(crate) fn seats(self) -> usize {
        match self {
            Self::OneTurn => 1,
            Self::Seats(seats) => seats,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    /// One for each shape of the text.
    pub(crate) cues: Vec<Cue>,
    pub(crate) seating: Seating,
    /// A person is asked before a turn's first throw too.
    pub(crate) asks_first: bool,
    /// The answers do the opposite of what they were taken for, as when the question is whether to hold.
    pub(crate) yes_holds: bool,
    /// The mistake that the program is taken to make.
    pub(crate) slip: Option<Slip>,
}

impl Reading {
    /// Whether a pig out is shown only in words, which don't say which sides were up.
    pub(crate) fn hides_sides(&self) -> bool {
        let has = |shows| self.cues.iter().any(|cue| cue.shows == Some(shows));
        has(Shows::Bust) && has(Shows::Pigs)
    }

    pub(super) fn mistake(&self) -> Option<Mistake> {
        self.slip.map(|slip| slip.mistake)
    }

    /// The mistake that is made in this seat's turns.
    pub(super) fn mistake_at(&self, seat: usize) -> Option<Mistake> {
        let slip = self
            .slip
            .filter(|slip| slip.seat.is_none_or(|only| only == seat));
        slip.map(|slip| slip.mistake)
    }
}

/// A reading that is tied to wording, so that it applies to other runs of the same program.
#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    cues: HashMap<String, Cue>,
    reading: Reading,
}

impl Lesson {
    pub(crate) fn new(text: &Text, reading: &Reading) -> Self {
        let words = text.shapes.iter().map(|shape| shape.words.clone());
        Self {
            cues: words.zip(reading.cues.iter().copied()).collect(),
            reading: reading.clone(),
        }
    }

    pub(crate) fn reading_of(&self, text: &Text) -> Reading {
        let cue = |words| self.cues.get(words).copied().unwrap_or_default();
        Reading {
            cues: text.shapes.iter().map(|shape| cue(&shape.words)).collect(),
            ..self.reading.clone()
        }
    }
}
