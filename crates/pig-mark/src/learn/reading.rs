//! A guess at which lines show the moves, and at who is playing.

use std::collections::HashMap;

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
    /// One name that stands for both pigs.
    Twins,
    /// One name for a throw in which the other pig is a sider, as players call it.
    Call,
    /// A bust, in words.
    Bust,
    /// Only the turn total, so the face is what that grew by.
    TurnTotal(usize),
    /// Only the points of a computer's whole turn.
    WholeTurn(usize),
    /// Only a computer's banked score.
    Bank(usize),
}

impl Shows {
    /// The place of the number that the throw is taken from.
    pub(crate) fn place(self) -> Option<usize> {
        match self {
            Self::Face(place) | Self::TurnTotal(place) => Some(place),
            Self::WholeTurn(place) | Self::Bank(place) => Some(place),
            Self::Pigs | Self::OnePig | Self::Twins | Self::Call | Self::Bust => None,
        }
    }
}

/// What one shape of line says about the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cue {
    pub(crate) shows: Option<Shows>,
    /// A computer that was still rolling has held by the time this line comes.
    pub(crate) ends_turn: bool,
    /// What follows is another game.
    pub(crate) ends_game: bool,
    /// It is a question that only asks whether to go on with the game.
    pub(crate) is_pause: bool,
}

impl Cue {
    /// Whether the line stands for a computer's turn whose throws aren't shown.
    pub(crate) fn hides_throws(self) -> bool {
        matches!(self.shows, Some(Shows::WholeTurn(_) | Shows::Bank(_)))
    }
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
    /// A line that shows a throw starts with the name of whoever threw.
    pub(crate) names_throwers: bool,
    /// The answers do the opposite of what they were taken for, as when the question is whether to hold.
    pub(crate) yes_holds: bool,
    /// An answer to roll that brings only another question was a bust.
    pub(crate) has_silent_busts: bool,
    /// The mistakes that the program is taken to make.
    pub(crate) slips: Vec<Slip>,
}

impl Reading {
    pub(crate) fn hides_throws(&self) -> bool {
        self.cues.iter().any(|cue| cue.hides_throws())
    }

    /// Whether the die is never shown, or a computer's throws aren't.
    pub(crate) fn guesses_throws(&self) -> bool {
        let shown = || self.cues.iter().filter_map(|cue| cue.shows);
        let shows_die = shown().any(|shows| matches!(shows, Shows::Face(_)));
        self.hides_throws()
            || !shows_die && shown().any(|shows| matches!(shows, Shows::TurnTotal(_)))
    }

    /// Whether no line gives a whole throw by one name.
    pub(crate) fn names_both_pigs(&self) -> bool {
        let mut cues = self.cues.iter();
        cues.all(|cue| !matches!(cue.shows, Some(Shows::Twins | Shows::Call)))
    }

    /// Whether some throws of pigs don't say which side a sider is on.
    pub(crate) fn hides_sides(&self) -> bool {
        let has = |shows| self.cues.iter().any(|cue| cue.shows == Some(shows));
        !self.names_both_pigs() || has(Shows::Bust) && has(Shows::Pigs)
    }

    pub(super) fn has_slip(&self, mistake: Mistake) -> bool {
        self.slips.iter().any(|slip| slip.mistake == mistake)
    }

    /// The mistakes that are made in this seat's turns.
    pub(crate) fn slips_at(&self, seat: usize) -> impl Iterator<Item = Mistake> {
        let slips = self.slips.iter();
        (slips.filter(move |slip| slip.seat.is_none_or(|only| only == seat)))
            .map(|slip| slip.mistake)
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
