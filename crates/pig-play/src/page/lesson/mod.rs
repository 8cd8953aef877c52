//! A lesson's logic: pasted sheets, the contest's entries, the experiment and a pupil's own rule.

mod best;
mod entries;
mod experiment;
mod grid;
mod picked;
mod register;
mod sliders;
mod tips;

pub use best::{Best, entry_line};
pub use entries::{Entries, Entry};
pub use experiment::{Experiment, TurnFigures};
pub use grid::{BadSheet, Column, Grid};
pub use picked::Picked;
pub use register::read_names;
pub use sliders::Sliders;
pub use tips::Tip;
