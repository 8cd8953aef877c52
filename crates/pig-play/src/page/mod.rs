//! The web page without the browser. `pig-web` draws what is here, and carries out its effects.
//!
//! Nothing here reads a clock or sets a timer, so a double tap, a second tab, a late answer from the
//! solver and a full store are all plain tests.

mod backup;
mod board;
mod draft;
mod flow;
mod games;
pub mod lesson;
pub mod link;
mod messages;
mod names;
mod store;
mod switches;
mod thumb;
pub mod trainer;
mod trouble;
pub mod words;

pub use backup::Restored;
pub use board::Advice;
pub use draft::{Draft, Mode, Seat};
pub use flow::{Flow, Phase};
pub use games::{Help, Id};
pub use messages::{Cue, Effect, Message};
pub use names::short_names;
pub use store::{Storage, Store};
pub use switches::{Doubles, Ones, Switches, Thrown};
pub use thumb::{Control, Thumb};
pub use trouble::{Objection, Trouble, Unreadable, read_log};
