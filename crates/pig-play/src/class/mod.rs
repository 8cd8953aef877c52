//! A whole class plays with one throw for everyone.

mod game;
mod named;
mod results;
mod saved;

pub use game::{Act, ClassGame, ClassRefusal, MAX_ROUNDS, Pupil};
pub use named::{NAMED, named_rules};
pub use results::Count;
