//! What every prompt needs.

use std::io::{self, ErrorKind};

use console::Term;
use pig_term::{Failure, interrupt, is_capable_terminal};

/// Whether these prompts can be used. With piped input they would wait on the terminal instead.
pub(crate) fn takes_keys() -> bool {
    is_capable_terminal(&io::stdin()) && is_capable_terminal(&io::stderr())
}

pub(super) fn prompt<T>(interact: impl FnOnce() -> dialoguer::Result<T>) -> Result<T, Failure> {
    interrupt::allow_time_to_tidy_up(interrupt::A_MOMENT);
    interrupt::check()?;
    interact().map_err(|dialoguer::Error::IO(error)| {
        let terminal = Term::stderr();
        let _ = terminal.clear_line().and_then(|()| terminal.show_cursor());
        match error.kind() {
            ErrorKind::Interrupted => Failure::interrupted(),
            _ => Failure::stopped(format!("can't use the terminal: {error}")),
        }
    })
}

pub(crate) fn columns() -> usize {
    Term::stderr().size().1.into()
}
