//! Notes, problems and progress on standard error, written without a panic.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use console::{Term, measure_text_width, style};
use indicatif::{ProgressBar, ProgressStyle};
use pig_core::{Setup, StrategyName};
use pig_notation::{Problem, printable};
use textwrap::{Options, WordSplitter};

/// Writes `label: text` to standard error. The transcript reader passes over such lines, so in a
/// terminal each wrapped line has the label too.
pub fn aside(label: &str, text: impl Display) {
    let text = printable(&text.to_string());
    let room = stderr_columns().saturating_sub(label.len() + 3).max(20);
    let options = Options::new(room)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&text, options)
        .iter()
        .for_each(|line| labelled(label, line));
}

/// A note that ends with a command. So that it can be copied whole it stays one line, padded to make
/// the terminal wrap it between words.
pub fn aside_command(purpose: &str, words: &[impl AsRef<str>]) {
    let (mut text, columns) = (format!("{purpose}:"), stderr_columns());
    for word in words {
        let word = printable(&shell_words::quote(word.as_ref()));
        let (used, needed) = (
            measure_text_width(&text) + "note: ".len(),
            measure_text_width(&word),
        );
        let left = columns - used % columns;
        text += &" ".repeat(if needed >= left && needed <= columns {
            left
        } else {
            1
        });
        text += &word;
    }
    labelled("note", &text);
}

fn labelled(label: &str, text: &str) {
    let line = style(format!("{label}: {text}")).for_stderr();
    to_stderr(&match label {
        "note" => line.dim(),
        "warning" => line.yellow(),
        _ => line.cyan(),
    });
}

/// A pipe has room for any line.
fn stderr_columns() -> usize {
    let size = Term::stderr()
        .size_checked()
        .filter(|_| io::stderr().is_terminal());
    size.map_or(u32::MAX as usize, |(_, columns)| {
        usize::from(columns).max(1)
    })
}

/// Writes a problem to standard error.
pub fn warn(problem: &Problem, origin: &str) {
    to_stderr(&report(problem, origin, console::colors_enabled_stderr()));
}

pub(crate) fn to_stderr(text: &impl Display) {
    // If standard error is gone, there is nobody left to tell.
    let _ = io::stderr().write_all(format!("{text}\n").as_bytes());
}

/// A problem in the text called `origin`, with its line shown and its place marked.
pub fn report(problem: &Problem, origin: &str, colour: bool) -> String {
    render(problem, origin, colour, false)
}

/// The same for standard output, as a note rather than an error.
pub fn report_doubt(doubt: &Problem, origin: &str) -> String {
    render(doubt, origin, console::colors_enabled(), true)
}

fn render(problem: &Problem, origin: &str, colour: bool, is_note: bool) -> String {
    let (level, label) = match is_note {
        true => (Level::NOTE, style("note:").green()),
        false => (Level::ERROR, style("error:").red()),
    };
    let renderer = if colour {
        Renderer::styled()
    } else {
        Renderer::plain()
    };
    let Some(place) = &problem.place else {
        let label = label.force_styling(colour).bold();
        return format!("{label} {origin}: {}", problem.message);
    };
    // The place goes in the title, since the excerpt of a long line has other columns.
    let title = format!(
        "{origin}:{}:{}: {}",
        place.line, place.column, problem.message
    );
    let snippet = Snippet::source(&place.excerpt)
        .line_start(place.line)
        .annotation(AnnotationKind::Primary.span(place.mark.clone()));
    renderer.render(&[level.primary_title(title).element(snippet)])
}

/// A bar of `length` steps on standard error, which shows only on a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta} left");
    ProgressBar::new(length).with_style(style.expect("the template is valid"))
}

/// Whether `stream` is a terminal that can move its cursor.
pub fn is_capable_terminal(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Says so if `optimal` sits at a table where it is not exact.
pub fn note_estimate(setup: Setup, mut strategies: impl Iterator<Item = StrategyName>) {
    if setup.seats() > 2 && strategies.any(|name| name == StrategyName::Optimal) {
        aside("note", pig_play::ESTIMATES);
    }
}
