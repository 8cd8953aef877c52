//! Strategies against each other: who takes part, how they rank, and where each holds.

mod entrant;
mod map;
mod page;
mod ranking;
mod trial;

pub use entrant::{BORROWED, Entrant, Unplayable, contestants, play};
pub use map::{Map, NEVER, Patch, Shade};
pub use page::{colour, page};
pub use ranking::{Ranking, Standing};
pub use trial::{Mistake, Trial};
