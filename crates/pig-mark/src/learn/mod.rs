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
pub(crate) use reading::{Lesson, Reading, Seating, Shows};
pub(crate) use role::{Role, RoleKind};
pub(crate) use shape::Shape;
pub(crate) use sheet::Sheet;
pub(crate) use slip::Mistake;
pub(crate) use text::{Entry, Text};
pub(crate) use turns::{Close, Game, Odd, Toss};

use crate::assignment::Assignment;
use crate::transcript::{End, Run};
use search::{Moves, Search};

/// The search sees about this many lines. Its result is then applied to all, so that the time
/// grows in step with the text.
const SAMPLE_LINES: usize = 1500;

/// The best account of a program that keeps the rules, and a better one with a slip, if any.
#[derive(Debug)]
pub(crate) struct Learned {
    pub(crate) faithful: Fit,
    pub(crate) slipped: Option<Fit>,
    /// How many runs, from the first, the search saw.
    pub(crate) studied: usize,
}

impl Learned {
    pub(crate) fn best(&self) -> &Fit {
        self.slipped.as_ref().unwrap_or(&self.faithful)
    }
}

pub(crate) fn learn(text: &Text, assignment: Assignment) -> Learned {
    let runs = sample(&text.runs);
    let studied = runs.len();
    let sample = Text::new(&runs, assignment);
    let learned = Search::new(&sample, assignment).learn();
    let everything = Search::new(text, assignment);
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
        ..everything.with_slip(faithful, [start])
    }
}

/// The first runs, each cut short if it is long.
fn sample(runs: &[&Run]) -> Vec<Run> {
    let longest = SAMPLE_LINES / runs.len().clamp(1, 4);
    let (mut sample, mut lines) = (Vec::new(), 0);
    // Some runs are always left, to see whether what was found comes again.
    for &run in runs.iter().take((2 * runs.len() / 3).max(4)) {
        if lines >= SAMPLE_LINES {
            break;
        }
        lines += run.lines.len().min(longest);
        sample.push(match run.lines.get(..=longest) {
            None => run.clone(),
            Some(lines) => Run {
                name: String::new(),
                lines: lines.to_vec(),
                end: End::Cut,
            },
        });
    }
    sample
}
