//! What a program printed and what was typed, cut into lines whose numbers are picked out.

mod line;
mod printout;

use pig_notation::Source;

pub(crate) use line::{Line, Value, words};
pub(crate) use printout::read_printout;

/// The names that are typed when a program asks for one. None is a word in a message.
pub(crate) const NAMES: [&str; 8] = [
    "Ann", "Bob", "Cyrus", "Dora", "Edgar", "Fiona", "Gus", "Hilda",
];

/// One run of a program, from its start.
#[derive(Clone, Debug, Default)]
pub(crate) struct Run {
    pub(crate) lines: Vec<Line>,
    pub(crate) end: End,
}

/// Why a run has no more lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum End {
    /// The marker had seen enough, or ran out of time.
    #[default]
    Cut,
    /// The program stopped, or offered another game.
    Finished,
    /// The program stopped with an error.
    Crashed,
    /// The program printed nothing and asked nothing for too long.
    Silent,
    /// The program printed without end.
    Flooded,
    /// The run is a saved printout, which doesn't say.
    Printed,
}

impl Run {
    /// The run as it looked on the screen, less its empty lines.
    pub(crate) fn text(&self) -> String {
        self.lines.iter().map(|line| line.shown() + "\n").collect()
    }
}

/// A program's output with plain line ends, and nothing in it that could steer a terminal.
pub(crate) fn clean(output: &str) -> String {
    let source = Source::from_bytes(output.replace('\0', "").as_bytes());
    source.map_or_else(|_| String::new(), |source| source.text().to_owned())
}
