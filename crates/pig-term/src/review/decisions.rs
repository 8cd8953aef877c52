//! A review's costly decisions, as a table or, on a narrow screen, as sentences.

use console::{Style, truncate_str};
use pig_core::Decision;
use pig_notation::Players;
use pig_play::{Choice, costs, points_between};
use pig_solver::{Label, Review, ReviewedDecision};

use crate::layout::Column::{Left, Right};
use crate::{Column, fits, table};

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

/// `listed` are some of the review's decisions, in order.
pub(super) fn draw(players: &Players, review: &Review, listed: &[&ReviewedDecision]) -> String {
    let is_listed = |(decision, _): &(&ReviewedDecision, i64)| {
        let found = listed.binary_search_by_key(&decision.moves_before, |it| it.moves_before);
        found.is_ok()
    };
    let costed = review.decisions.iter().zip(costs(review)).filter(is_listed);
    let rows = costed.map(|(decision, cost)| row(players, decision, cost));
    if players.seats() == 1 {
        return table(&COLUMNS[3..8], rows.map(|row| row[3..8].to_vec()));
    }
    let wide = table(&COLUMNS, rows.clone().map(Vec::from));
    if fits(&wide) {
        return wide;
    }
    rows.map(in_words).collect::<Vec<_>>().join("\n")
}

fn row(players: &Players, decision: &ReviewedDecision, cost: i64) -> [String; 9] {
    let ReviewedDecision {
        position,
        roll,
        hold,
        label,
        ..
    } = *decision;
    let [roll, hold, cost] = match players.seats() {
        1 => [roll, hold, points_between(roll, hold)].map(|points| format!("{points:.2}")),
        _ => {
            let Choice { roll, hold, cost } = Choice::costing(roll, hold, cost);
            [roll, hold, cost]
        }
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
