//! Strategies against each other: who takes part, how they rank, and where each holds.

mod entrant;
mod map;
mod ranking;

pub use entrant::{Entrant, Unplayable, contestants};
pub use map::{Map, NEVER, Patch, Shade};
pub use ranking::{Ranking, Standing};
