//! What a program printed and what was typed, cut into lines whose numbers are picked out.

mod line;
mod printout;
mod recording;
mod vocabulary;

use pig_notation::Source;

pub(crate) use line::{Gap, Line, Value, words};
pub(crate) use printout::read_printout;
pub(crate) use recording::{Circumstances, End, Extent, Recording, Run};
pub(crate) use vocabulary::{Sense, is_any, tells_of_win};

/// The names that are typed when a program asks for one. None is a word in a message.
pub(crate) const NAMES: [&str; 8] = [
    "Ann", "Bob", "Cyrus", "Dora", "Edgar", "Fiona", "Gus", "Hilda",
];

/// A program's output with plain line ends, and nothing in it that could steer a terminal.
pub(crate) fn clean(output: &str) -> String {
    let source = Source::from_bytes(output.replace('\0', "").as_bytes());
    source.map_or_else(|_| String::new(), |source| source.text().to_owned())
}
