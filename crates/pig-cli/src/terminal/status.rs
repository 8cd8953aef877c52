//! Lines above a prompt that vanish with it.

use console::{Style, Term};
use pig_notation::printable;

use super::prompt::columns;

/// Lines above a prompt, which vanish when this is dropped.
#[derive(Default)]
pub(crate) struct Status {
    rows: usize,
}

/// `text` in a style for standard error, in lines that fit.
pub(crate) fn paragraph(text: &str, style: Style) -> String {
    let (text, style) = (printable(text), style.for_stderr());
    let lines = textwrap::wrap(&text, columns().saturating_sub(1).max(1));
    let lines = lines.iter().filter(|line| !line.is_empty());
    lines
        .map(|line| format!("{}\n", style.apply_to(line.replace('\u{a0}', " "))))
        .collect()
}

impl Status {
    /// Shows just a line of `parts`.
    pub(crate) fn show(parts: &[String]) -> Self {
        let mut status = Self::default();
        status.add_parts(parts);
        status
    }

    /// Shows these side by side, dimly.
    pub(crate) fn add_parts(&mut self, parts: &[String]) {
        // Only the spaces between parts may break a line, so each name stays with its score.
        let unbroken: Vec<_> = parts
            .iter()
            .map(|part| part.replace(' ', "\u{a0}"))
            .collect();
        self.add(&paragraph(&unbroken.join("\u{a0}| "), Style::new().dim()));
    }

    /// Shows whole lines, each of which fits.
    pub(crate) fn add(&mut self, lines: &str) {
        let _ = Term::stderr().write_str(lines);
        self.rows += lines.lines().count();
    }

    /// Counts more rows below the status that should vanish with it.
    pub(super) fn extend(&mut self, rows: usize) {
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
