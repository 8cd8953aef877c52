//! A review's costly decisions, as a table or, on a narrow screen, as sentences.

use console::{Style, truncate_str};
use pig_core::Decision;
use pig_notation::Players;
use pig_play::rounded_down;
use pig_solver::{Label, ReviewedDecision};

use crate::layout::Column::{Left, Right};
use crate::{Column, fits, percent, table};

/// Longer names are cut, to keep a row of the table on one line.
const NAME_COLUMNS: usize = 10;
const COLUMNS: [Column; 9] = [
    Right("turn"),
    Left("player"),
    Right("scores"),
    Left("played"),
    Right("roll"),
    Right("hold"),
    Left("best"),
    Right("cost"),
    Left(""),
];

pub(super) fn draw(players: &Players, decisions: &[&ReviewedDecision]) -> String {
    let rows = decisions.iter().map(|decision| row(players, decision));
    if players.seats() == 1 {
        return table(&COLUMNS[3..8], rows.map(|row| row[3..8].to_vec()));
    }
    let wide = table(&COLUMNS, rows.clone().map(Vec::from));
    if fits(&wide) {
        return wide;
    }
    rows.map(in_words).collect::<Vec<_>>().join("\n")
}

fn row(players: &Players, decision: &ReviewedDecision) -> [String; 9] {
    let ReviewedDecision {
        position,
        roll,
        hold,
        loss,
        label,
        ..
    } = *decision;
    let [roll, hold, cost] = match players.seats() {
        1 => [roll, hold, loss].map(|points| format!("{points:.2}")),
        _ => [roll, hold, rounded_down(loss)].map(|chance| percent(chance, 1)),
    };
    let played = if decision.played == Decision::Hold {
        "held"
    } else {
        "rolled"
    };
    [
        (decision.turns_before + 1).to_string(),
        short_name(players, position.seat()),
        format!(
            "{}-{}",
            position.score(),
            position.leading_rival().unwrap_or(0)
        ),
        format!("{played} at {}", position.turn_total()),
        roll,
        hold,
        decision.best.to_string(),
        cost,
        label.map_or_else(String::new, |label| {
            label_style(label).apply_to(label).to_string()
        }),
    ]
}

fn in_words([turn, name, scores, played, roll, hold, best, cost, label]: [String; 9]) -> String {
    let detail = format!("  roll {roll}, hold {hold}: best to {best}\n  cost {cost} {label}");
    format!(
        "turn {turn}, {scores}: {name} {played}\n{}",
        detail.trim_end()
    )
}

pub(super) fn short_name(players: &Players, seat: usize) -> String {
    truncate_str(players.name(seat), NAME_COLUMNS, "…").into_owned()
}

pub(super) fn label_style(label: Label) -> Style {
    match label {
        Label::Inaccuracy => Style::new().yellow(),
        Label::Mistake => Style::new().red(),
        _ => Style::new().red().bold(),
    }
}
