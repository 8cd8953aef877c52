//! The trainer: puzzles with an exact curve, practice of one's own mistakes, five for each day, and
//! one figure for strength.

mod five;
mod progress;
mod strength;
mod study;

pub use five::{Day, FIVE, five};
pub use strength::{Strength, strengths};
pub use study::{Spot, Study};
