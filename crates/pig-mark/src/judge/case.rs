//! A recording under one reading, which every check looks at.

use std::collections::BTreeSet;

use super::finding::{Finding, Kind, Problem};
use super::names::Names;
use super::phrase::Phrase;
use crate::assignment::Assignment;
use crate::learn::{Entry, Figure, Fit, Text};
use crate::transcript::{Circumstances, End};

/// How many lines of an excerpt lead up to the marked one.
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
    pub(super) circumstances: Circumstances,
    /// One for each template.
    pub(super) phrases: Vec<Phrase>,
    pub(super) names: Names,
    /// The shapes that come before a run's first throw, and so may be about the turn to come.
    pub(super) headings: BTreeSet<usize>,
}

impl<'a> Case<'a> {
    pub(super) fn new(
        text: &'a Text<'a>,
        fit: &'a Fit,
        assignment: Assignment,
        circumstances: Circumstances,
    ) -> Self {
        let phrases = Vec::from_iter(text.examples().map(|entry| Phrase::of(text, entry)));
        let runs = text.entries.iter().enumerate();
        let opening =
            runs.flat_map(|(run, entries)| entries.iter().take(fit.sheet.first_throw(run)));
        Self {
            text,
            fit,
            assignment,
            circumstances,
            names: Names::new(text, fit, &phrases),
            phrases,
            headings: opening.map(|entry| entry.shape).collect(),
        }
    }

    pub(super) fn entry(&self, (run, at): Place) -> &'a Entry<'a> {
        &self.text.entries[run][at]
    }

    pub(super) fn is_printout(&self) -> bool {
        self.text.runs.iter().any(|run| run.end == End::Printed)
    }

    pub(super) fn doubt(&self, message: impl Into<String>, place: Place) -> Finding {
        self.fault(Kind::Unexplained, message, &[place])
    }

    /// A fault that shows at each of `places`. The first is quoted.
    pub(super) fn fault(
        &self,
        kind: Kind,
        message: impl Into<String>,
        places: &[Place],
    ) -> Finding {
        let (run, marked) = places[0];
        let entries = &self.text.entries[run];
        let line = |at: usize| entries[at.min(entries.len() - 1)].number;
        let (first, last) = (line(marked.saturating_sub(LEAD_UP)), line(marked));
        Finding {
            problem: Problem::new(kind, message).showing(self.text.runs[run], first, last),
            runs: Some(places.iter().map(|&(run, _)| run).collect()),
        }
    }
}
