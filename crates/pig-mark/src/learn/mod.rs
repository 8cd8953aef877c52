//! Works out what a program's lines mean, knowing none of its words.
//!
//! A `Reading` guesses which lines show the moves. That gives whole games, whose [`Sheet`] says
//! what every [`Role`] is worth at every line. A [`Fit`] counts the printed numbers that keep to
//! one role, and the search keeps the reading that explains most.

mod cutter;
mod fit;
mod guess;
mod habits;
mod labels;
mod reading;
mod role;
mod score;
mod search;
mod seats;
mod shape;
mod sheet;
mod slip;
mod text;
mod turns;

pub(crate) use fit::{Figure, Fit, Meaning, RoleSet, Slot};
pub(crate) use reading::{Lesson, Seating, Shows};
pub(crate) use role::{Role, RoleKind};
pub(crate) use shape::Shape;
pub(crate) use sheet::Sheet;
pub(crate) use slip::{Mistake, Slip};
pub(crate) use text::{Entry, Template, Text};
pub(crate) use turns::{Close, Game, Odd, Toss, Turn};

use std::collections::{BTreeSet, HashSet};

use pig_core::Decision;

use crate::assignment::Assignment;
use crate::transcript::{End, Run};
use search::{Moves, Search};

/// The search sees about this many lines. Its result is then applied to all, so that the time
/// grows in step with the text.
const SAMPLE_LINES: usize = 1500;
/// Runs that share this many values probably share a seed.
const OPENING_VALUES: usize = 20;

/// The best account of a program that keeps the rules, and a better one with slips, if any.
#[derive(Debug)]
pub(crate) struct Learned {
    pub(crate) faithful: Fit,
    pub(crate) slipped: Option<Fit>,
    /// The runs that the search saw.
    pub(crate) studied: BTreeSet<usize>,
}

impl Learned {
    pub(crate) fn best(&self) -> &Fit {
        self.slipped.as_ref().unwrap_or(&self.faithful)
    }
}

pub(crate) fn learn(text: &Text, assignment: Assignment) -> Learned {
    let (studied, runs) = sample(&text.runs);
    let sample = Text::new(&runs, assignment);
    let learned = Search::new(&sample, assignment).learn();
    let everything = Search::new(text, assignment).beyond(&sample);
    let extend = |fit: &Fit| everything.fit(Lesson::new(&sample, &fit.reading).reading_of(text));
    let (faithful, slipped) = (
        extend(&learned.faithful),
        learned.slipped.as_ref().map(extend),
    );
    if !learned.best().is_proven(&sample) {
        return Learned {
            faithful,
            slipped,
            studied,
        };
    }
    // The rest of the text may hold a line or a slip too rare for the sample.
    let faithful = match slipped.is_some() || faithful.is_whole(text) {
        true => faithful,
        false => everything.climb(faithful, Moves::Faithful),
    };
    let start = slipped.unwrap_or_else(|| everything.fit(faithful.reading.clone()));
    Learned {
        studied,
        ..everything.with_slips(faithful, [start])
    }
}

/// The readings without slips that have other games than `best`, but explain nearly as much.
pub(crate) fn rivals(text: &Text, best: &Fit, assignment: Assignment) -> Vec<Fit> {
    let (_, runs) = sample(&text.runs);
    let sample = Text::new(&runs, assignment);
    let reading = Lesson::new(text, &best.reading).reading_of(&sample);
    let near = Search::new(&sample, assignment)
        .nearly_as_good(reading)
        .into_iter();
    near.map(|fit| {
        Fit::new(
            text,
            Lesson::new(&sample, &fit.reading).reading_of(text),
            assignment,
        )
    })
    .collect()
}

/// The first runs, each cut short if it is long. Those that start like an earlier one come last,
/// and so do long ones without holds, since it is the banked scores that tell readings apart.
fn sample(runs: &[&Run]) -> (BTreeSet<usize>, Vec<Run>) {
    let longest = SAMPLE_LINES / runs.len().clamp(1, 4);
    let holds = |run: &Run| {
        run.lines
            .iter()
            .take(longest)
            .filter(|line| line.decision == Some(Decision::Hold))
            .count()
    };
    let mut openings = HashSet::new();
    let mut rank = |run: &Run| {
        let opening = run
            .lines
            .iter()
            .flat_map(|line| &line.values)
            .take(OPENING_VALUES);
        let is_long = run.lines.len() >= longest;
        (
            !openings.insert(opening.copied().collect::<Vec<_>>()),
            is_long && holds(run) < 2,
        )
    };
    let mut order: Vec<(_, usize)> = runs.iter().map(|run| rank(run)).zip(0..).collect();
    order.sort();
    let (mut studied, mut sample, mut lines) = (BTreeSet::new(), Vec::new(), 0);
    for (_, index) in order {
        let run = runs[index];
        // Some runs are always left, to see whether what was found comes again.
        if lines >= SAMPLE_LINES || studied.len() >= (2 * runs.len() / 3).max(4) {
            break;
        }
        lines += run.lines.len().min(longest);
        studied.insert(index);
        sample.push(match run.lines.get(..=longest) {
            None => run.clone(),
            Some(lines) => Run {
                name: String::new(),
                lines: lines.to_vec(),
                end: End::Cut,
            },
        });
    }
    (studied, sample)
}
