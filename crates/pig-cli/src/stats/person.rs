//! One person's record in words, with a chart.

use console::style;
use pig_play::{Record, Reviewed};
use pig_term::{bar_cell, percent, plural, width, wrap};

const CHART_ROWS: usize = 3;

pub(super) fn describe(record: &Record) -> String {
    let counts = [
        (record.games, "game"),
        (record.wins, "win"),
        (record.draws, "draw"),
    ]
    .map(|(count, noun)| plural(count, noun));
    let mut lines = vec![
        style(wrap(&format!("{}: {}", record.name, counts.join(", "))))
            .bold()
            .to_string(),
    ];
    let sum = Reviewed::sum(&record.reviewed);
    if sum.decisions == 0 {
        lines.push(wrap(
            "The record judges decisions only in games of two, with no corrections.",
        ));
        return lines.join("\n");
    }
    let (lost, decisions) = (
        percent(sum.lost_per_decision(), 2),
        plural(sum.decisions, "decision"),
    );
    lines.push(wrap(&format!(
        "Chance of winning given up: {lost} a decision, over {decisions}."
    )));
    lines.push(wrap(&format!(
        "Luck of their own throws: {:+.1}% a game.",
        100.0 * sum.luck / record.reviewed.len() as f64
    )));
    if let Some((habit, share)) = sum.costliest_habit() {
        lines.push(wrap(&format!(
            "Costliest habit: {habit} ({:.0}% of what was given up).",
            100.0 * share
        )));
        let games = record.unaided();
        lines.extend((games.len() > 1).then(|| chart(&games)));
    }
    lines.extend(record.trend().map(|trend| wrap(&trend)));
    let hinted = record.reviewed.iter().filter(|game| game.is_hinted).count();
    if hinted > 0 {
        let games = plural(hinted, "game");
        lines.push(wrap(&format!(
            "The chart, the trend and the league leave out {games} with hints."
        )));
    }
    lines.join("\n")
}

/// A bar for each of the latest games, as high as what a decision gave up in it.
fn chart(games: &[Reviewed]) -> String {
    const MARGIN: usize = 8;
    let room = width() - MARGIN;
    let losses: Vec<f64> = games[games.len().saturating_sub(room)..]
        .iter()
        .map(Reviewed::lost_per_decision)
        .collect();
    let (highest, columns) = (
        losses.iter().copied().fold(1e-4, f64::max),
        (room / losses.len()).min(3),
    );
    let row = |row: usize| {
        let bar = |loss: &f64| {
            let cell = bar_cell(loss / highest, row, CHART_ROWS);
            format!("{:columns$}", cell.to_string().repeat(columns.max(2) - 1))
        };
        let label = if row + 1 == CHART_ROWS {
            format!("{} ┤", percent(highest, 2))
        } else {
            "│".into()
        };
        format!(
            "{label:>MARGIN$}{}",
            style(losses.iter().map(bar).collect::<String>().trim_end()).cyan()
        )
    };
    let mut lines = vec![wrap(
        "Given up per decision, game by game (lower is better)",
    )];
    lines.extend((0..CHART_ROWS).rev().map(row));
    lines.push(format!(
        "{:>MARGIN$}{}",
        "0% └",
        "─".repeat(columns * losses.len())
    ));
    lines.join("\n")
}
