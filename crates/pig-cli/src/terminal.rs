//! Prompts that are drawn on the terminal, and leave it as they found it.

use std::fmt;
use std::io::{self, ErrorKind};
use std::time::Duration;

use console::{Term, style, truncate_str};
use dialoguer::theme::{ColorfulTheme, Theme};
use dialoguer::{Confirm, Input, Select};
use pig_core::Decision;
use pig_notation::{Answer, QUESTION};
use pig_term::{Failure, interrupt, is_capable_terminal};

/// Whether dialoguer can be used. With piped input it would wait on the terminal instead.
pub(crate) fn takes_keys() -> bool {
    is_capable_terminal(&io::stdin()) && is_capable_terminal(&io::stderr())
}

/// Asks the question, and takes one key. The transcript then shows both.
pub(crate) fn roll_again() -> Result<Answer, Failure> {
    struct Bare;
    impl Theme for Bare {
        fn format_confirm_prompt(
            &self,
            f: &mut dyn fmt::Write,
            prompt: &str,
            _: Option<bool>,
        ) -> fmt::Result {
            f.write_str(prompt)
        }
    }
    // With a default, someone who types `y` and Enter would answer the next question too.
    let confirm = Confirm::with_theme(&Bare)
        .with_prompt(QUESTION)
        .report(false);
    Ok(match prompt(|| confirm.interact_opt())? {
        Some(rolls) => Answer::Decide(Decision::hold_if(!rolls)),
        None => Answer::Quit,
    })
}

/// The index of the chosen item. Leaving with `q` or Esc ends the program.
pub(crate) fn select(
    question: &str,
    items: &[impl AsRef<str>],
    default: usize,
) -> Result<usize, Failure> {
    // dialoguer loses count of items that wrap.
    let room = columns().saturating_sub(3);
    let items = items
        .iter()
        .map(|item| truncate_str(item.as_ref(), room, "…"));
    let theme = ColorfulTheme::default();
    let select = Select::with_theme(&theme)
        .with_prompt(question)
        .items(items)
        .default(default);
    prompt(|| select.report(false).interact_opt())?.ok_or(Failure::quiet(0))
}

/// A line of text, asked again until `check` accepts it.
pub(crate) fn text(
    question: &str,
    default: &str,
    check: impl Fn(&str) -> Result<(), String>,
) -> Result<String, Failure> {
    let theme = ColorfulTheme::default();
    let input = Input::with_theme(&theme)
        .with_prompt(question)
        .default(default.to_owned());
    prompt(|| {
        input
            .validate_with(|text: &String| check(text))
            .report(false)
            .interact_text()
    })
}

fn prompt<T>(interact: impl FnOnce() -> dialoguer::Result<T>) -> Result<T, Failure> {
    interrupt::be_patient();
    interrupt::check()?;
    interact().map_err(|dialoguer::Error::IO(error)| {
        let terminal = Term::stderr();
        let _ = terminal.clear_line().and_then(|()| terminal.show_cursor());
        match error.kind() {
            ErrorKind::Interrupted => Failure::interrupted(),
            _ => Failure::stopped(format!("can't read the terminal: {error}")),
        }
    })
}

/// Waits, and drops any keys pressed meanwhile: they would answer a question not yet asked.
#[cfg(unix)]
pub(crate) fn pause_ignoring_keys(length: Duration) -> Result<(), Failure> {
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

pub(crate) fn columns() -> usize {
    Term::stderr().size().1.into()
}

/// Dim lines above a prompt, which vanish when this is dropped.
pub(crate) struct Status {
    rows: usize,
}

impl Status {
    pub(crate) fn show(parts: &[String]) -> Self {
        // Only the spaces between parts may break a line, so each name stays with its score.
        let unbroken = Vec::from_iter(parts.iter().map(|part| part.replace(' ', "\u{a0}")));
        let text = unbroken.join("\u{a0}| ");
        let lines = textwrap::wrap(&text, columns().saturating_sub(1).max(1));
        for line in &lines {
            let line = style(line.replace('\u{a0}', " ")).for_stderr().dim();
            let _ = Term::stderr().write_line(&line.to_string());
        }
        Self { rows: lines.len() }
    }

    /// Counts more rows below the status that should vanish with it.
    pub(crate) fn extend(&mut self, rows: usize) {
        self.rows += rows;
    }
}

impl Drop for Status {
    fn drop(&mut self) {
        let terminal = Term::stderr();
        let _ = terminal
            .clear_line()
            .and_then(|()| terminal.clear_last_lines(self.rows));
    }
}
