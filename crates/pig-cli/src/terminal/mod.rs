//! Prompts that are drawn on the terminal, and leave it as they found it.

mod keys;
mod line;
mod list;
mod prompt;
mod status;

pub(crate) use keys::{any_key, pause_ignoring_keys, roll_again};
pub(crate) use line::{LineEditor, text};
pub(crate) use list::select;
pub(crate) use prompt::{columns, takes_keys};
pub(crate) use status::{Status, paragraph};
