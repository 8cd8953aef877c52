//! Writes a game down: as a log, and as a transcript.

mod log;
mod narrator;

pub use log::Log;

pub use narrator::{Line, Narrator, QUESTION, Tone};
