//! Numbers, tables and paragraphs for people to read.

use console::{Term, measure_text_width, style};
use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Padding, Style};

/// The columns to fill on standard output: the terminal's, up to 80.
pub fn width() -> usize {
    Term::stdout()
        .size_checked()
        .map_or(80, |(_, columns)| usize::from(columns).clamp(20, 80))
}

/// `text` broken into lines that fit.
pub fn wrap(text: &str) -> String {
    textwrap::fill(text, width())
}

/// A column's heading, and the side that its cells keep to.
#[derive(Clone, Copy)]
pub enum Column<'a> {
    /// For words.
    Left(&'a str),
    /// For numbers.
    Right(&'a str),
}

/// A table under a bold heading row.
pub fn table(columns: &[Column], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let bold = |&(Column::Left(text) | Column::Right(text))| style(text).bold().to_string();
    let heading = columns.iter().map(bold).collect();
    let mut table = Builder::from_iter([heading].into_iter().chain(rows)).build();
    table.with(Style::empty()).with(Padding::new(0, 2, 0, 0));
    for (index, column) in columns.iter().enumerate() {
        if let Column::Right(_) = column {
            table.modify(Columns::one(index), Alignment::right());
        }
    }
    let drawn = table.to_string();
    let lines: Vec<_> = drawn.lines().map(str::trim_end).collect();
    lines.join("\n")
}

/// Whether no line of `text` is too long for standard output.
pub fn fits(text: &str) -> bool {
    text.lines().all(|line| measure_text_width(line) <= width())
}

/// One cell of a bar that fills `share` of a chart `rows` high. Row 0 is the lowest.
pub fn bar_cell(share: f64, row: usize, rows: usize) -> char {
    const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let height = (share * (8 * rows) as f64).round() as usize;
    EIGHTHS[height.saturating_sub(8 * row).min(8)]
}
