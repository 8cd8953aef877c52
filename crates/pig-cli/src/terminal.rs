//! Prompts that are drawn on the terminal, and leave it as they found it.

use std::fmt;
use std::io::{self, ErrorKind};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use console::{Term, measure_text_width, style, truncate_str};
use dialoguer::theme::{ColorfulTheme, Theme};
use dialoguer::{Confirm, Select};
use pig_core::Decision;
use pig_notation::{Answer, QUESTION};
use pig_term::{Failure, interrupt, is_capable_terminal};
use rustyline::error::ReadlineError;
use rustyline::{
    Behavior, Cmd, ConditionalEventHandler, Config, DefaultEditor, Event, EventContext,
    EventHandler, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

/// dialoguer panics if it has to show a list on fewer rows than this.
const LEAST_ROWS: u16 = 3;
/// How long to wait before Esc is taken for itself, and not for the start of an arrow key.
const ESCAPE_MS: u16 = 50;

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

/// A line of text, asked again until `check` accepts it, or `None` after Esc.
///
/// dialoguer's own line editor takes every character for one column wide, so this is rustyline's.
pub(crate) fn text(
    question: &str,
    default: &str,
    check: impl Fn(&str) -> Result<(), String>,
) -> Result<Option<String>, Failure> {
    let question = match default {
        "" => format!("? {question} › "),
        _ => format!("? {question} ({default}) › "),
    };
    let mut objection = None;
    loop {
        let mut above = Status::show(objection.as_slice());
        let (line, goes_back) = prompt(|| Ok(edit_line(&question)?))?;
        above.extend(measure_text_width(&format!("{question}{line}")) / columns().max(1) + 1);
        if goes_back {
            return Ok(None);
        }
        let answer = if line.trim().is_empty() {
            default
        } else {
            &line
        };
        match check(answer) {
            Ok(()) => return Ok(Some(answer.trim().to_owned())),
            Err(why) => objection = Some(why),
        }
    }
}

/// What was typed, and whether Esc ended it.
fn edit_line(question: &str) -> io::Result<(String, bool)> {
    struct Escape(Arc<AtomicBool>);
    impl ConditionalEventHandler for Escape {
        fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
            self.0.store(true, Ordering::Relaxed);
            Some(Cmd::AcceptLine)
        }
    }
    // Standard output may be a file that the transcript is going to.
    let config = Config::builder()
        .behavior(Behavior::PreferTerm)
        .keyseq_timeout(Some(ESCAPE_MS))
        .build();
    let escaped = Arc::new(AtomicBool::new(false));
    let line = DefaultEditor::with_config(config).and_then(|mut editor| {
        let handler = EventHandler::Conditional(Box::new(Escape(Arc::clone(&escaped))));
        editor.bind_sequence(KeyEvent(KeyCode::Esc, Modifiers::NONE), handler);
        editor.readline(question)
    });
    let line = line.map(|line| (line, escaped.load(Ordering::Relaxed)));
    line.map_err(|error| match error {
        ReadlineError::Interrupted | ReadlineError::Eof => ErrorKind::Interrupted.into(),
        error => io::Error::other(error),
    })
}

fn prompt<T>(interact: impl FnOnce() -> dialoguer::Result<T>) -> Result<T, Failure> {
    interrupt::allow_time_to_tidy_up();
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
        let unbroken: Vec<_> = parts
            .iter()
            .map(|part| part.replace(' ', "\u{a0}"))
            .collect();
        let text = unbroken.join("\u{a0}| ");
        let mut lines = textwrap::wrap(&text, columns().saturating_sub(1).max(1));
        lines.retain(|line| !line.is_empty());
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
