//! Questions that chain, so that Esc goes back one step.

use pig_term::Failure;

use crate::terminal::{select, text};

/// What the rest of the questions came to, or `None` to go back.
pub(super) type Asked<T> = Result<Option<T>, Failure>;
/// The questions that follow an answer.
pub(super) type Then<'a, A, T> = &'a mut dyn FnMut(A) -> Asked<T>;

pub(super) fn choose<T>(
    question: &str,
    items: &[impl AsRef<str>],
    mut usual: usize,
    then: Then<usize, T>,
) -> Asked<T> {
    while let Some(chosen) = select(question, items, usual)? {
        usual = chosen;
        if let Some(outcome) = then(chosen)? {
            return Ok(Some(outcome));
        }
    }
    Ok(None)
}

pub(super) fn ask_text<T>(
    question: &str,
    usual: &str,
    check: impl Fn(&str) -> Result<(), String>,
    then: Then<String, T>,
) -> Asked<T> {
    let mut usual = usual.to_owned();
    while let Some(typed) = text(question, &usual, &check)? {
        usual.clone_from(&typed);
        if let Some(outcome) = then(typed)? {
            return Ok(Some(outcome));
        }
    }
    Ok(None)
}
