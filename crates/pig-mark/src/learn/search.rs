//! Finds the reading that explains the most: a first guess, improved one change at a time.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::HashMap;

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
const SETTLING_COUNT: usize = 5;
const MAX_STEPS: usize = 12;
/// A search may go over the whole text this many times, and then over this many lines more. That
/// keeps a text that makes no sense from taking long.
const MIN_TRIES: usize = 150;
const MORE_LINES: usize = 6_000_000;
const MAX_SLIPS: usize = 3;
/// A reading is nearly as good if it explains this many figures fewer, or one in so many.
const NEAR_FIGURES: i64 = 4;
const NEAR_SHARE: i64 = 50;
const MAX_RIVALS: usize = 6;

/// What a climb may change. Each allows all that those before it do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moves {
    Cues,
    Faithful,
    Slips,
}

pub(super) struct Search<'a> {
    text: &'a Text<'a>,
    assignment: Assignment,
    /// The shapes whose cues may be changed, the commonest first.
    open_shapes: Vec<usize>,
    /// The others. One may yet end a computer's turn, which matters only now and then.
    settled_shapes: Vec<usize>,
    /// A table of named people has no room for a computer whose throws aren't shown.
    may_hide_computer: bool,
    /// How many more readings may be tried.
    tries_left: Cell<usize>,
}

impl<'a> Search<'a> {
    pub(super) fn new(text: &'a Text<'a>, assignment: Assignment) -> Self {
        let mut open_shapes: Vec<usize> = (0..text.shapes.len()).collect();
        open_shapes.sort_by_key(|&shape| Reverse(text.shapes[shape].count));
        Self {
            text,
            assignment,
            open_shapes,
            settled_shapes: Vec::new(),
            may_hide_computer: !text.asks_several_people(),
            tries_left: Cell::new(
                MIN_TRIES + MORE_LINES / text.all_entries().count().max(SAMPLE_LINES),
            ),
        }
    }

    /// The same search, in which the shapes that `sample` had enough of count as settled.
    pub(super) fn beyond(mut self, sample: &Text) -> Self {
        let in_sample: HashMap<&str, &Shape> = sample
            .shapes
            .iter()
            .map(|shape| (shape.words.as_str(), shape))
            .collect();
        let is_settled = |shape: &Shape| {
            let known = in_sample.get(shape.words.as_str());
            known
                .is_some_and(|known| known.count >= SETTLING_COUNT && known.sums().eq(shape.sums()))
        };
        (self.settled_shapes, self.open_shapes) =
            (self.open_shapes.iter()).partition(|&&shape| is_settled(&self.text.shapes[shape]));
        self
    }

    pub(super) fn learn(&self) -> Learned {
        let guess = self.first_guess();
        let starts = [guess.clone()].into_iter().chain(self.tables(&guess));
        let start = self.best(starts).expect("there is a guess");
        let mut faithful = self.climb(start, Moves::Faithful);
        if !faithful.is_final(self.text) {
            // While a throw is missed, a wrong table can look better than the usual one.
            let cued = self.climb(self.fit(guess.clone()), Moves::Cues);
            let other = self.climb(cued, Moves::Faithful);
            faithful = std::cmp::max_by_key(other, faithful, |fit| fit.score);
        }
        if !faithful.is_proven(self.text)
            && let Some(start) = self.best(self.crowded_tables(&faithful.reading))
            && start.score > faithful.score
        {
            faithful = self.climb(start, Moves::Faithful);
        }
        // A climb without slips may have bent the cues or the table to make up for one, so the
        // search also starts from before it did.
        let usual = changed(&faithful.reading, |new| new.seating = guess.seating);
        let reseated = (usual != faithful.reading).then(|| self.slips(&usual));
        // An answer that is ignored can pass for a question that comes before the throw.
        let asks_after = (guess.asks_first).then(|| changed(&guess, |new| new.asks_first = false));
        // The right cues may lose to others for want of just one slip.
        let others = guess::cues(self.text, self.assignment).into_iter().take(2);
        let recued = others.filter(|cues| *cues != guess.cues).map(|cues| {
            self.slips(&changed(&guess, |new| {
                (new.cues, new.asks_first) = (cues, false)
            }))
        });
        let with_one_slip: Vec<_> = reseated.into_iter().chain(recued).collect();
        let readings = [guess, faithful.reading.clone()]
            .into_iter()
            .chain(asks_after);
        let starts = readings.map(|reading| self.fit(reading));
        self.with_slips(
            faithful,
            starts.chain(
                with_one_slip
                    .into_iter()
                    .filter_map(|slips| self.best(slips)),
            ),
        )
    }

    /// Looks for a better account than `faithful`, which may have slips.
    pub(super) fn with_slips(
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
            let fit = self.without_idle_slips(self.climb(start, Moves::Slips));
            if fit.score <= best.score {
                continue;
            } else if fit.reading.slips.is_empty() {
                (faithful, slipped) = (fit, None);
            } else {
                slipped = Some(fit);
            }
        }
        Learned {
            faithful,
            slipped,
            studied: Default::default(),
        }
    }

    /// A climb that runs out of tries may have reached the right cues, but still have a slip that
    /// helped on the way. Left in, it would cost the program its innocent reading.
    fn without_idle_slips(&self, fit: Fit) -> Fit {
        if fit.reading.slips.is_empty() {
            return fit;
        }
        let plain = self.fit(changed(&fit.reading, |new| new.slips.clear()));
        std::cmp::max_by_key(plain, fit, |fit| fit.score)
    }

    /// The best few readings, one change from `reading`, that come close to it with other moves.
    pub(super) fn nearly_as_good(&self, mut reading: Reading) -> Vec<Fit> {
        let best = self.fit(reading.clone());
        reading.slips.clear();
        let least = best.score - NEAR_FIGURES.max(best.score / NEAR_SHARE);
        let fits = |readings: Vec<Reading>| readings.into_iter().map(|reading| self.fit(reading));
        // Any line could be given one more meaning at little cost, so that must explain something.
        let richer = fits(self.cues(&reading)).filter(|fit| fit.explained > best.explained);
        let plainer = fits(
            [
                self.tables(&reading),
                self.fewer_cues(&reading),
                vec![reading.clone()],
            ]
            .concat(),
        );
        let near = plainer
            .chain(richer)
            .filter(|fit| fit.score >= least && fit.sheet.banks != best.sheet.banks);
        let mut near: Vec<Fit> = near.collect();
        near.sort_by_key(|fit| Reverse(fit.score));
        near.truncate(MAX_RIVALS);
        near
    }

    pub(super) fn fit(&self, reading: Reading) -> Fit {
        Fit::new(self.text, reading, self.assignment)
    }

    /// The best of the plain guesses, at the usual table.
    fn first_guess(&self) -> Reading {
        let readings = guess::cues(self.text, self.assignment)
            .into_iter()
            .flat_map(|cues| {
                [(false, false), (true, false), (false, true), (true, true)].map(
                    |(asks_first, names_throwers)| Reading {
                        cues: cues.clone(),
                        seating: self.seatings()[0],
                        asks_first,
                        names_throwers,
                        yes_holds: false,
                        has_silent_busts: false,
                        slips: Vec::new(),
                    },
                )
            });
        self.best(readings).expect("there is a guess").reading
    }

    /// Improves `fit` until no single change helps.
    pub(super) fn climb(&self, mut fit: Fit, moves: Moves) -> Fit {
        for _ in 0..MAX_STEPS {
            let mut changes = if moves == Moves::Cues {
                Vec::new()
            } else {
                self.tables(&fit.reading)
            };
            changes.extend(self.fewer_cues(&fit.reading));
            if !fit.is_final(self.text) {
                changes.extend(
                    (moves == Moves::Slips)
                        .then(|| self.slips(&fit.reading))
                        .into_iter()
                        .flatten(),
                );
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
        for seating in self
            .seatings()
            .into_iter()
            .filter(|&seating| seating == reading.seating || seating.seats() > 2)
        {
            changes.push(changed(reading, |new| {
                (new.seating, new.names_throwers) = (seating, !new.names_throwers)
            }));
        }
        changes.push(changed(reading, |new| new.yes_holds ^= true));
        changes.push(changed(reading, |new| new.has_silent_busts ^= true));
        changes
    }

    /// Computers that play one after another need both their seats and a line that parts their
    /// turns. Neither change helps alone.
    fn crowded_tables(&self, reading: &Reading) -> Vec<Reading> {
        let mut crowds = self.seatings();
        crowds.retain(|seating| seating.seats() > 2);
        let mut changes = Vec::new();
        for shape in guess::turn_ends(self.text, &reading.cues) {
            changes.extend(crowds.iter().map(|&seating| {
                changed(reading, |new| {
                    new.cues.iter_mut().for_each(|cue| cue.ends_turn = false);
                    (new.seating, new.cues[shape].ends_turn) = (seating, true);
                })
            }));
        }
        changes
    }

    /// A cue that explains nothing may still invent a move.
    fn fewer_cues(&self, reading: &Reading) -> Vec<Reading> {
        let cued = self
            .open_shapes
            .iter()
            .take(MAX_SHAPES)
            .filter(|&&shape| reading.cues[shape] != Cue::default());
        cued.map(|&shape| changed(reading, |new| new.cues[shape] = Cue::default()))
            .collect()
    }

    fn slips(&self, reading: &Reading) -> Vec<Reading> {
        let mut changes = Vec::new();
        for slip in Slip::all(self.assignment, reading.seating.seats()) {
            match reading.slips.iter().position(|&made| made == slip) {
                Some(index) => changes.push(changed(reading, |new| _ = new.slips.remove(index))),
                None if reading.slips.len() < MAX_SLIPS => {
                    changes.push(changed(reading, |new| new.slips.push(slip)));
                }
                None => {}
            }
        }
        changes
    }

    fn cues(&self, reading: &Reading) -> Vec<Reading> {
        let mut changes = Vec::new();
        for &index in self.open_shapes.iter().take(MAX_SHAPES) {
            let (shape, cue) = (&self.text.shapes[index], reading.cues[index]);
            let others = self
                .ways_to_show(shape)
                .into_iter()
                .filter(|&shows| shows != cue.shows);
            let cues = others.map(|shows| Cue { shows, ..cue }).chain([
                Cue {
                    ends_turn: !cue.ends_turn,
                    ..cue
                },
                Cue {
                    ends_game: !cue.ends_game,
                    ..cue
                },
            ]);
            let cues = cues.chain(self.text.is_minor_question(index).then_some(Cue {
                is_pause: !cue.is_pause,
                ..cue
            }));
            changes.extend(cues.map(|cue| {
                changed(reading, |new| {
                    new.cues[index] = cue;
                    // A hidden computer needs a seat.
                    if cue.hides_throws() && self.assignment.seats.is_none() {
                        new.seating = Seating::Seats(new.seating.seats().max(2));
                    }
                })
            }));
            // The line that was taken for the bust may only have come close.
            let busts = (0..reading.cues.len())
                .filter(|&other| reading.cues[other].shows == Some(Shows::Bust));
            changes.extend(
                busts
                    .filter(|_| cue.shows.is_none() && shape.may_be_bust)
                    .map(|other| {
                        changed(reading, |new| {
                            (new.cues[other].shows, new.cues[index].shows) =
                                (None, Some(Shows::Bust))
                        })
                    }),
            );
        }
        let ending = |&index: &usize| changed(reading, |new| new.cues[index].ends_turn ^= true);
        changes.extend(self.settled_shapes.iter().take(MAX_SHAPES).map(ending));
        changes
    }

    fn ways_to_show(&self, shape: &Shape) -> Vec<Option<Shows>> {
        let mut ways = Vec::from_iter(shape.may_be_bust.then_some(Shows::Bust));
        let has_pigs = self.assignment.has_pigs();
        if !has_pigs {
            ways.extend(shape.faces().map(Shows::Face));
        } else if shape.numbers.iter().any(|numbers| numbers.is_empty()) {
            ways.extend([Shows::Pigs, Shows::OnePig, Shows::Twins, Shows::Call]);
        }
        for place in shape
            .sums()
            .filter(|_| shape.count > 2 * self.text.runs.len() && !shape.tells_face())
        {
            // Lines that name either player aren't about one computer.
            ways.extend(
                [Shows::WholeTurn(place), Shows::Bank(place)]
                    .into_iter()
                    .filter(|_| shape.templates == 1 && self.may_hide_computer),
            );
            ways.extend((!has_pigs).then_some(Shows::TurnTotal(place)));
        }
        ways.into_iter().map(Some).chain([None]).collect()
    }
}

fn changed(reading: &Reading, change: impl FnOnce(&mut Reading)) -> Reading {
    let mut new = reading.clone();
    change(&mut new);
    new
}
