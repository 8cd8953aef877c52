//! Finds the reading that explains the most: a first guess, improved one change at a time.

use std::cell::Cell;
use std::cmp::Reverse;

use pig_core::MAX_SEATS;

use super::fit::Fit;
use super::reading::{Cue, Reading, Seating, Shows};
use super::shape::Shape;
use super::slip::Slip;
use super::text::Text;
use super::{Learned, SAMPLE_LINES, guess};
use crate::assignment::Assignment;

/// Only the commonest shapes are tried as cues, which bounds the work on any input.
const MAX_SHAPES: usize = 60;
const MAX_STEPS: usize = 12;
/// A search may go over the whole text this many times, and then over this many lines more. That
/// keeps a text that makes no sense from taking long.
const MIN_TRIES: usize = 150;
const MORE_LINES: usize = 6_000_000;

/// Whether a climb may give the program a slip.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moves {
    Faithful,
    Slips,
}

pub(super) struct Search<'a> {
    text: &'a Text<'a>,
    assignment: Assignment,
    /// The shapes whose cues may be changed, the commonest first.
    open_shapes: Vec<usize>,
    /// How many more readings may be tried.
    tries_left: Cell<usize>,
}

impl<'a> Search<'a> {
    pub(super) fn new(text: &'a Text<'a>, assignment: Assignment) -> Self {
        let mut open_shapes: Vec<usize> = (0..text.shapes.len()).collect();
        open_shapes.sort_by_key(|&shape| Reverse(text.shapes[shape].count));
        open_shapes.truncate(MAX_SHAPES);
        Self {
            text,
            assignment,
            open_shapes,
            tries_left: Cell::new(
                MIN_TRIES + MORE_LINES / text.all_entries().count().max(SAMPLE_LINES),
            ),
        }
    }

    pub(super) fn learn(&self) -> Learned {
        let guess = self.first_guess();
        let starts = [guess.clone()].into_iter().chain(self.tables(&guess));
        let start = self.best(starts).expect("there is a guess");
        let faithful = self.climb(start, Moves::Faithful);
        // A climb without a slip may have bent the cues or the table to make up for one, so the
        // search also starts from before it did.
        let starts = [guess, faithful.reading.clone()].map(|reading| self.fit(reading));
        self.with_slip(faithful, starts)
    }

    /// Looks for a better account than `faithful`, which may have a slip.
    pub(super) fn with_slip(
        &self,
        mut faithful: Fit,
        starts: impl IntoIterator<Item = Fit>,
    ) -> Learned {
        let mut slipped: Option<Fit> = None;
        let mut starts = starts.into_iter();
        while let best = slipped.as_ref().unwrap_or(&faithful)
            && !best.is_proven(self.text)
            && let Some(start) = starts.next()
        {
            let fit = self.climb(start, Moves::Slips);
            if fit.score <= best.score {
                continue;
            } else if fit.reading.slip.is_none() {
                (faithful, slipped) = (fit, None);
            } else {
                slipped = Some(fit);
            }
        }
        Learned {
            faithful,
            slipped,
            studied: self.text.runs.len(),
        }
    }

    pub(super) fn fit(&self, reading: Reading) -> Fit {
        Fit::new(self.text, reading, self.assignment)
    }

    /// The best of the plain guesses, at the usual table.
    fn first_guess(&self) -> Reading {
        let readings = guess::cues(self.text, self.assignment)
            .into_iter()
            .flat_map(|cues| {
                [false, true].map(|asks_first| Reading {
                    cues: cues.clone(),
                    seating: self.seatings()[0],
                    asks_first,
                    yes_holds: false,
                    slip: None,
                })
            });
        self.best(readings).expect("there is a guess").reading
    }

    /// Improves `fit` until no single change helps.
    pub(super) fn climb(&self, mut fit: Fit, moves: Moves) -> Fit {
        for _ in 0..MAX_STEPS {
            let mut changes = self.tables(&fit.reading);
            changes.extend(self.fewer_cues(&fit.reading));
            if !fit.is_final(self.text) {
                if moves == Moves::Slips {
                    changes.extend(self.slips(&fit.reading));
                }
                changes.extend(self.cues(&fit.reading));
            }
            changes.truncate(self.tries_left.get());
            self.tries_left.update(|left| left - changes.len());
            match self.best(changes).filter(|best| best.score > fit.score) {
                Some(best) => fit = best,
                None => break,
            }
        }
        fit
    }

    /// The reading that scores most, and the earliest of equals.
    fn best(&self, readings: impl IntoIterator<Item = Reading>) -> Option<Fit> {
        let fits = readings.into_iter().map(|reading| self.fit(reading));
        fits.min_by_key(|fit| Reverse(fit.score))
    }

    /// Who might be playing, the likeliest first.
    fn seatings(&self) -> Vec<Seating> {
        let alone = [Seating::OneTurn, Seating::Seats(1)];
        let tables = (2..=MAX_SEATS).map(Seating::Seats);
        match self.assignment.seats {
            Some(1) => alone.into(),
            Some(seats) => vec![Seating::Seats(seats)],
            None if self.assignment.wants_game => tables.chain(alone).collect(),
            None => [alone[0]]
                .into_iter()
                .chain(tables)
                .chain([alone[1]])
                .collect(),
        }
    }

    fn tables(&self, reading: &Reading) -> Vec<Reading> {
        let others = self
            .seatings()
            .into_iter()
            .filter(|&seating| seating != reading.seating);
        let mut changes: Vec<Reading> = others
            .map(|seating| changed(reading, |new| new.seating = seating))
            .collect();
        changes.push(changed(reading, |new| new.asks_first ^= true));
        changes.push(changed(reading, |new| new.yes_holds ^= true));
        changes
    }

    /// A cue that explains nothing may still invent a move.
    fn fewer_cues(&self, reading: &Reading) -> Vec<Reading> {
        let cued = self
            .open_shapes
            .iter()
            .filter(|&&shape| reading.cues[shape] != Cue::default());
        cued.map(|&shape| changed(reading, |new| new.cues[shape] = Cue::default()))
            .collect()
    }

    fn slips(&self, reading: &Reading) -> Vec<Reading> {
        let slips = Slip::all(self.assignment, reading.seating.seats())
            .into_iter()
            .map(Some);
        let others = slips.chain([None]).filter(|&slip| slip != reading.slip);
        others
            .map(|slip| changed(reading, |new| new.slip = slip))
            .collect()
    }

    fn cues(&self, reading: &Reading) -> Vec<Reading> {
        let mut changes = Vec::new();
        for &index in &self.open_shapes {
            let (shape, cue) = (&self.text.shapes[index], reading.cues[index]);
            let others = self
                .ways_to_show(shape)
                .into_iter()
                .filter(|&shows| shows != cue.shows);
            let ends_turn = !cue.ends_turn;
            let cues = others
                .map(|shows| Cue { shows, ..cue })
                .chain([Cue { ends_turn, ..cue }]);
            let cues = cues.chain(self.text.is_minor_question(index).then_some(Cue {
                is_pause: !cue.is_pause,
                ..cue
            }));
            changes.extend(cues.map(|cue| changed(reading, |new| new.cues[index] = cue)));
        }
        changes
    }

    fn ways_to_show(&self, shape: &Shape) -> Vec<Option<Shows>> {
        let mut ways = Vec::from_iter(shape.may_be_bust.then_some(Shows::Bust));
        if !self.assignment.has_pigs() {
            ways.extend(shape.faces().map(Shows::Face));
        } else if shape.numbers.iter().any(|numbers| numbers.is_empty()) {
            ways.extend([Shows::Pigs, Shows::OnePig]);
        }
        ways.into_iter().map(Some).chain([None]).collect()
    }
}

fn changed(reading: &Reading, change: impl FnOnce(&mut Reading)) -> Reading {
    let mut new = reading.clone();
    change(&mut new);
    new
}
