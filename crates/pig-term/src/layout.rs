//! Numbers, tables and paragraphs for people to read.

use console::{Alignment, Term, measure_text_width, pad_str, style};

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

/// A table under a bold heading row. Each cell is one line.
pub fn table(columns: &[Column], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let bold = |&(Column::Left(text) | Column::Right(text))| style(text).bold().to_string();
    let heading: Vec<_> = columns.iter().map(bold).collect();
    let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
    let mut lines = vec![String::new(); rows.len()];
    for (index, column) in columns.iter().enumerate() {
        let side = match column {
            Column::Left(_) => Alignment::Left,
            Column::Right(_) => Alignment::Right,
        };
        let cells = rows
            .iter()
            .map(|row| row.get(index).map_or("", String::as_str));
        let width = cells.clone().map(measure_text_width).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line += &pad_str(cell, width, side, None);
            *line += "  ";
        }
    }
    let lines: Vec<_> = lines.iter().map(|line| line.trim_end()).collect();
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
