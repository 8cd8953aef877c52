//! One player's chance through a game, with the mistakes marked below it.

use console::{Alignment, pad_str, style};
use pig_notation::Players;
use pig_solver::{Label, Review, ReviewedDecision};

use super::decisions::{label_style, short_name};
use crate::{bar_cell, width, wrap};

/// The chance of `seat` in so many `rows`, and a row of marks for each player of the `marked` decisions.
pub(super) fn draw(
    players: &Players,
    review: &Review,
    seat: usize,
    marked: &[&ReviewedDecision],
    rows: usize,
) -> String {
    let names: Vec<_> = (0..players.seats())
        .map(|seat| short_name(players, seat))
        .collect();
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
    for row in (0..rows).rev() {
        let cells =
            (0..columns).map(|column| bar_cell(review.value_at(point_at(column), seat), row, rows));
        let (label, axis) = match row + 1 {
            level if level == rows => ("100%", '┤'),
            level if level == rows.div_ceil(2) => ("50%", '┤'),
            _ => ("", '│'),
        };
        let area: String = cells.collect();
        lines.push(beside(
            label,
            format!("{axis}{}", style(area.trim_end()).cyan()),
        ));
    }
    lines.push(beside("0%", format!("└{}", "─".repeat(columns))));

    let mut marks = vec![vec![None; columns]; names.len()];
    for decision in marked {
        let column = (decision.moves_before + 1) * columns / points;
        let mark = &mut marks[decision.position.seat()][column];
        *mark = decision.label.max(*mark);
    }
    for (name, marks) in names.iter().zip(&marks) {
        if marks.iter().any(Option::is_some) {
            let letters = marks
                .iter()
                .map(|&mark| mark.map_or_else(|| " ".into(), letter));
            lines.push(beside(name, format!(" {}", letters.collect::<String>())));
        }
    }
    lines.join("\n")
}

/// What the marks mean.
pub(super) fn legend() -> String {
    let labels = [Label::Inaccuracy, Label::Mistake, Label::Blunder];
    labels
        .map(|label| format!("{} {label}", letter(label)))
        .join("  ")
}

fn letter(label: Label) -> String {
    let letter = match label {
        Label::Inaccuracy => 'i',
        Label::Mistake => 'm',
        _ => 'B',
    };
    label_style(label).apply_to(letter).to_string()
}
