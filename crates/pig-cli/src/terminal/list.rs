//! A choice from a list.

use std::fmt;
use std::io;
use std::panic::{self, AssertUnwindSafe};

use console::{Term, truncate_str};
use dialoguer::Select;
use dialoguer::theme::{ColorfulTheme, Theme};
use pig_term::Failure;

use super::prompt::{columns, prompt};

/// dialoguer panics if it has to show a list on fewer rows than this.
const LEAST_ROWS: u16 = 3;

/// The index of the chosen item, or `None` after Esc or `q`.
pub(crate) fn select(
    question: &str,
    items: &[impl AsRef<str>],
    default: usize,
) -> Result<Option<usize>, Failure> {
    let theme = Labels(items.iter().map(AsRef::as_ref).collect());
    let select = Select::with_theme(&theme)
        .with_prompt(question)
        .items(0..items.len())
        .default(default)
        .report(false);
    prompt(|| while_tall_enough(|| select.interact_opt()))
}

/// Draws a list whose items are indexes into these labels, each cut to one row.
///
/// dialoguer takes an item's bytes for its width, and erases too many rows if it sees the labels.
struct Labels<'a>(Vec<&'a str>);

impl Theme for Labels<'_> {
    fn format_select_prompt(&self, f: &mut dyn fmt::Write, prompt: &str) -> fmt::Result {
        let prompt = truncate_str(prompt, columns().saturating_sub(5), "…");
        ColorfulTheme::default().format_select_prompt(f, &prompt)
    }

    fn format_select_prompt_item(
        &self,
        f: &mut dyn fmt::Write,
        index: &str,
        active: bool,
    ) -> fmt::Result {
        let label = index.parse().map_or(index, |index: usize| self.0[index]);
        let label = truncate_str(label, columns().saturating_sub(3), "…");
        ColorfulTheme::default().format_select_prompt_item(f, &label, active)
    }
}

/// Turns dialoguer's panic in a short terminal into an error. The terminal can shrink at any key,
/// so a check beforehand would not do.
fn while_tall_enough<T>(interact: impl FnOnce() -> dialoguer::Result<T>) -> dialoguer::Result<T> {
    let is_too_short = || Term::stderr().size().0 < LEAST_ROWS;
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !is_too_short() {
            report(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(interact)).unwrap_or_else(|cause| match is_too_short() {
        true => Err(io::Error::other(format!("a menu needs {LEAST_ROWS} rows or more")).into()),
        false => panic::resume_unwind(cause),
    })
}
