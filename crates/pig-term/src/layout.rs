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

/// A table under a heading row. `align` has `<` or `>` for each column.
pub fn columns(align: &str, heading: &[&str], rows: &[Vec<String>]) -> String {
    let heading = Vec::from_iter(heading.iter().map(|&text| text.to_owned()));
    let rows = || [&heading].into_iter().chain(rows);
    let widest = |column: usize| rows().map(|row| measure_text_width(&row[column])).max();
    let widths = Vec::from_iter((0..heading.len()).filter_map(widest));
    let mut lines = Vec::from_iter(rows().map(|row| {
        let cells = row
            .iter()
            .zip(&widths)
            .zip(align.chars())
            .map(|((cell, &width), side)| {
                pad_str(
                    cell,
                    width,
                    if side == '<' {
                        Alignment::Left
                    } else {
                        Alignment::Right
                    },
                    None,
                )
            });
        Vec::from_iter(cells).join("  ").trim_end().to_owned()
    }));
    lines[0] = style(&lines[0]).bold().to_string();
    lines.join("\n")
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
