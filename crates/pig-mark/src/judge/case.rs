//! A recording under one reading, which every check looks at.

use std::collections::BTreeSet;

use super::finding::{Charge, Finding, Kind, Problem};
use super::names::Names;
use super::phrase::Phrase;
use crate::assignment::Assignment;
use crate::learn::{Entry, Figure, Fit, Text};
use crate::transcript::End;

/// How many lines lead up to a marked one, unless more are needed to follow it.
const LEAD_UP: usize = 6;

/// A run, and a place among its entries.
pub(super) type Place = (usize, usize);

pub(super) fn place(figure: &Figure) -> Place {
    (figure.run, figure.at)
}

pub(super) struct Case<'a> {
    pub(super) text: &'a Text<'a>,
    pub(super) fit: &'a Fit,
    pub(super) assignment: Assignment,
    /// One for each template.
    pub(super) phrases: &'a [Phrase],
    pub(super) names: Names,
}

impl<'a> Case<'a> {
    pub(super) fn new(
        text: &'a Text<'a>,
        fit: &'a Fit,
        phrases: &'a [Phrase],
        assignment: Assignment,
    ) -> Self {
        Self {
            text,
            fit,
            assignment,
            phrases,
            names: Names::new(text, fit, phrases),
        }
    }

    /// The same recording under another reading.
    pub(super) fn under<'b>(&self, fit: &'b Fit) -> Case<'b>
    where
        'a: 'b,
    {
        Case::new(self.text, fit, self.phrases, self.assignment)
    }

    pub(super) fn entry(&self, (run, at): Place) -> &'a Entry<'a> {
        &self.text.entries[run][at]
    }

    pub(super) fn is_printout(&self) -> bool {
        self.text.runs.iter().any(|run| run.end == End::Printed)
    }

    /// `problem` with the lines of a run from one place to another.
    pub(super) fn show(&self, problem: Problem, (run, marked): Place, from: usize) -> Problem {
        let entries = &self.text.entries[run];
        let line = |at: usize| entries[at.min(entries.len() - 1)].number;
        problem.showing(self.text.runs[run], line(from), line(marked))
    }

    pub(super) fn doubt(&self, message: impl Into<String>, place: Place) -> Finding {
        Finding::Doubt(self.show(
            Problem::doubt(message),
            place,
            place.1.saturating_sub(LEAD_UP),
        ))
    }

    /// An accusation that quotes the first of the `places` at which the fault shows.
    pub(super) fn charge(
        &self,
        kind: Kind,
        message: impl Into<String>,
        places: &[Place],
    ) -> Charge {
        let first = places[0];
        Charge {
            problem: self.show(
                Problem::new(kind, message),
                first,
                first.1.saturating_sub(LEAD_UP),
            ),
            runs: BTreeSet::from_iter(places.iter().map(|&(run, _)| run)),
            lacks_support: false,
            is_statistical: false,
        }
    }
}
