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

/// A chance as a percentage. Only certainty shows as 0% or 100%.
pub fn percent(chance: f64, decimals: usize) -> String {
    let (value, step) = (100.0 * chance, 0.1_f64.powi(decimals as i32));
    match value {
        _ if value > 0.0 && value < step / 2.0 => format!("<{step:.decimals$}%"),
        _ if value < 100.0 && value > 100.0 - step / 2.0 => {
            format!(">{:.decimals$}%", 100.0 - step)
        }
        _ => format!("{:.decimals$}%", value.abs()),
    }
}

/// A count with its noun, such as `1 throw` or `2 throws`.
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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

/// Puts an apostrophe before whatever a spreadsheet would take for a formula. Some split cells at
/// semicolons, so a formula could start after one too.
pub fn spreadsheet_text(cell: &str) -> String {
    let pieces = cell.split(';').map(|piece| {
        match piece
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@'])
        {
            true => format!("'{piece}"),
            false => piece.to_owned(),
        }
    });
    pieces.collect::<Vec<_>>().join(";")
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

#[cfg(test)]
mod tests {
    #[test]
    fn only_certainty_shows_as_certain() {
        let shown =
            [0.0, -0.0, 1e-9, 0.5306, 1.0 - 1e-9, 1.0].map(|chance| super::percent(chance, 1));
        assert_eq!(
            shown,
            ["0.0%", "0.0%", "<0.1%", "53.1%", ">99.9%", "100.0%"]
        );
    }
}
