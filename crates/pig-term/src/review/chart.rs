//! One player's chance through a game, with the mistakes marked below it.

use console::{Alignment, pad_str, style, truncate_str};
use pig_notation::Players;
use pig_solver::{Label, Review};

use super::{NAME_COLUMNS, chance_at, label_style};
use crate::{bar_cell, width, wrap};

/// Odd, so that 50% falls in the middle of a row.
const ROWS: usize = 7;

pub(super) fn draw(players: &Players, review: &Review, seat: usize) -> String {
    let names = [0, 1].map(|seat| truncate_str(players.name(seat), NAME_COLUMNS, "…"));
    let margin = names
        .iter()
        .map(|name| console::measure_text_width(name))
        .fold(4, usize::max);
    let beside = |label: &str, rest: String| {
        format!("{} {rest}", pad_str(label, margin, Alignment::Right, None))
            .trim_end()
            .to_owned()
    };
    let points = review.course.len();
    // A short game gets two columns for each move. In a long one, a column shows its last move.
    let columns = (width() - margin - 3).min(2 * points);
    let point_at = |column: usize| ((column + 1) * points - 1) / columns;

    let mut lines = vec![wrap(&format!(
        "{}'s chance of winning, move by move",
        players.name(seat)
    ))];
    for row in (0..ROWS).rev() {
        let cells = (0..columns)
            .map(|column| bar_cell(chance_at(review, point_at(column), seat), row, ROWS));
        let (label, axis) = match row + 1 {
            ROWS => ("100%", '┤'),
            level if level == ROWS.div_ceil(2) => ("50%", '┤'),
            _ => ("", '│'),
        };
        let area: String = cells.collect();
        lines.push(beside(
            label,
            format!("{axis}{}", style(area.trim_end()).cyan()),
        ));
    }
    lines.push(beside("0%", format!("└{}", "─".repeat(columns))));

    let mut marks = [vec![None; columns], vec![None; columns]];
    for decision in &review.decisions {
        let column = (decision.moves_before + 1) * columns / points;
        let mark = &mut marks[decision.position.seat()][column];
        *mark = decision.label.max(*mark);
    }
    let marked = names
        .iter()
        .zip(&marks)
        .filter(|(_, marks)| marks.iter().any(Option::is_some));
    let rows: Vec<_> = marked
        .map(|(name, marks)| {
            let letters = marks
                .iter()
                .map(|&mark| mark.map_or_else(|| " ".into(), letter));
            beside(name, format!(" {}", letters.collect::<String>()))
        })
        .collect();
    if !rows.is_empty() {
        let labels = [Label::Inaccuracy, Label::Mistake, Label::Blunder];
        lines.extend(rows);
        lines.push(
            labels
                .map(|label| format!("{} {label}", letter(label)))
                .join("  "),
        );
    }
    lines.join("\n")
}

fn letter(label: Label) -> String {
    let letter = match label {
        Label::Inaccuracy => 'i',
        Label::Mistake => 'm',
        _ => 'B',
    };
    label_style(label).apply_to(letter).to_string()
}
