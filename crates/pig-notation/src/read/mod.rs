//! Reads any form of record into moves and claims, and hands each game to the checker.

mod header;
mod infer;
mod notes;
mod phrases;
mod prose;
mod record;
mod titles;
mod transcript;

use pig_core::{Decision, Position};

pub(crate) use infer::Inferred;
pub(crate) use record::{Caveat, Entry, Figure, Item, Record};

use crate::cursor::Cursor;
use crate::problem::Fault;
use crate::{Problem, Replay, Settings, Source, Table};

/// The form that a record had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// A log with a `pig-log:` line.
    Log,
    /// A line for each turn, as in a log, but with no `pig-log:` line.
    Notes,
    /// A seed and no throws.
    Seed,
    /// Throws with no names.
    Rolls,
    /// A printed run.
    Transcript,
}

/// Decides for the computers at a table, and returns `None` for a person.
pub type Computers = Box<dyn Fn(&Position) -> Option<Decision>>;

/// What is known of a record from outside it. A record that contradicts it is an error.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Given {
    /// Settings that the record may leave out.
    pub settings: Settings,
    /// People's decisions, for a seed or a list of throws.
    pub answers: Option<Vec<Decision>>,
    /// Makes the computers for a record without decisions. With none, they count as people.
    #[expect(
        clippy::type_complexity,
        reason = "an alias would be one more public name"
    )]
    pub computers: Option<fn(&Table) -> Result<Computers, String>>,
}

/// Reads and checks each game in `source`. There is at least one item, and an error is the last.
///
/// An error means that the text can't be read. A game that can be read but breaks the rules is a
/// [`Replay`] with `problems`.
pub fn read<'a>(
    source: &'a Source,
    given: &'a Given,
) -> impl Iterator<Item = Result<Replay, Problem>> + 'a {
    let mut failed = false;
    records(source.text(), &given.settings).map_while(move |record| {
        let replay = (!failed).then(|| crate::check::check(source, record?, given))?;
        failed = replay.is_err();
        Some(replay.map_err(|fault| source.locate(fault)))
    })
}

fn records<'a>(
    text: &'a str,
    given: &'a Settings,
) -> Box<dyn Iterator<Item = Result<Record, Fault>> + 'a> {
    if is_transcript(text) {
        Box::new(transcript::records(text, given))
    } else {
        Box::new(std::iter::once(notes::record(text, given)))
    }
}

fn is_transcript(text: &str) -> bool {
    let mut lines = Cursor::lines(text);
    if lines.clone().any(notes::is_version_line) {
        return false;
    }
    let Some(first) = lines.find(|&line| transcript::starts_game(line)) else {
        return false;
    };
    // One line such as "The night Ann rolled a 6" may be the title of some notes.
    let heads_notes = notes::is_title(first)
        && !lines.clone().any(transcript::starts_game)
        && lines.any(|line| notes::is_moves(line.split(':').1.unwrap_or(line), 2));
    !heads_notes
}
