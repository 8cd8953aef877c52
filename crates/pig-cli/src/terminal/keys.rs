//! Single keys.

use std::time::Duration;

use console::{Key, Term, style};
use pig_notation::{Answer, QUESTION};
use pig_term::{Failure, interrupt};

use super::prompt::prompt;

/// Asks the question, and takes one key. The transcript then shows both.
///
/// Enter answers nothing, or someone who types `y` and Enter would answer the next question too.
pub(crate) fn roll_again() -> Result<Answer, Failure> {
    key_after(QUESTION, |key| match key {
        Key::Char(letter) => Answer::from_word(&letter.to_string()),
        Key::Escape => Some(Answer::Quit),
        _ => None,
    })
}

/// Leaves the screen alone until it has been read.
pub(crate) fn any_key() -> Result<(), Failure> {
    let request = style("Press any key").for_stderr().dim();
    key_after(&request.to_string(), |_| Some(()))
}

/// Shows `question` until a key has a `meaning`.
fn key_after<T>(question: &str, meaning: impl Fn(Key) -> Option<T>) -> Result<T, Failure> {
    let terminal = Term::stderr();
    prompt(|| {
        terminal.write_str(question)?;
        loop {
            if let Some(meant) = meaning(terminal.read_key()?) {
                terminal.clear_line()?;
                return Ok(meant);
            }
        }
    })
}

/// Waits, and drops any keys pressed meanwhile: they would answer a question not yet asked.
#[cfg(unix)]
pub(crate) fn pause_ignoring_keys(length: Duration) -> Result<(), Failure> {
    use std::io;

    use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};
    let Ok(usual) = tcgetattr(io::stdin()) else {
        return interrupt::pause(length);
    };
    let mut silent = usual.clone();
    silent.local_modes.remove(LocalModes::ECHO);
    let _ = tcsetattr(io::stdin(), OptionalActions::Now, &silent);
    let paused = interrupt::pause(length);
    let _ = tcsetattr(io::stdin(), OptionalActions::Flush, &usual);
    paused
}

#[cfg(not(unix))]
pub(crate) fn pause_ignoring_keys(length: Duration) -> Result<(), Failure> {
    interrupt::pause(length)
}
