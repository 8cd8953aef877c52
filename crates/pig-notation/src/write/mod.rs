//! Writes a game down: as a log, and as a transcript.

mod line;
mod log;
mod narrator;
mod tally;

pub use line::{Line, QUESTION, Tone};
pub use log::Log;
pub use narrator::{Narrator, Voice};
pub use tally::called;
