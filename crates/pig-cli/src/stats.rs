//! `stats`: each person's record, and whether they are improving.

use console::style;
use pig_play::{Finished, Record, Records, Reviewed};
use pig_term::{
    Failure, aside, bar_cell, percent, plural, print, read_file, saved_games, shown, width, wrap,
};
use serde::Serialize;

use crate::analysis::json;
use crate::args::StatsArgs;

const CHART_ROWS: usize = 3;
/// With fewer reviewed games than this, there are no earlier and later ones to compare.
const LEAST_FOR_TREND: usize = 4;

#[derive(Serialize)]
struct Stats<'a> {
    players: Vec<Player<'a>>,
}

#[derive(Serialize)]
struct Player<'a> {
    name: &'a str,
    games: usize,
    wins: usize,
    draws: usize,
    decisions: usize,
    lost: f64,
    luck: f64,
    habit: Option<String>,
    by_game: Vec<Game>,
}

#[derive(Serialize)]
struct Game {
    decisions: usize,
    lost: f64,
    luck: f64,
}

pub(crate) fn run(args: &StatsArgs) -> Result<(), Failure> {
    let records = records(args.name.as_deref().map(str::trim));
    match &args.name {
        Some(name) if records.is_empty() => Err(Failure::usage(format!(
            "nobody called `{name}` has finished a saved game"
        ))),
        _ if args.json => json::print(&Stats {
            players: records.iter().map(player).collect(),
        }),
        _ if records.is_empty() => print(wrap(
            "Nobody has finished a saved game yet. Games in a terminal are saved as you play.",
        )),
        _ => print(
            records
                .iter()
                .map(describe)
                .collect::<Vec<_>>()
                .join("\n\n"),
        ),
    }
}

fn records(only: Option<&str>) -> Vec<Record> {
    let mut games = Vec::new();
    for (path, _) in saved_games().iter().rev() {
        match read_file(path).and_then(|source| Finished::read(&source)) {
            Ok(game) => games.extend(game),
            Err(problem) => {
                let file = shown(path.file_name().unwrap_or_default().as_ref());
                aside("note", format!("passed over {file}: {problem}"));
            }
        }
    }
    let Records { people, unsolved } = pig_play::records(&games, only);
    if unsolved > 0 {
        let count = plural(unsolved, "game");
        aside(
            "note",
            format!("no review for {count}, whose rules can't be solved"),
        );
    }
    people
}

fn player(record: &Record) -> Player<'_> {
    let sum = Reviewed::sum(&record.reviewed);
    let by_game = record.reviewed.iter().map(|game| Game {
        decisions: game.decisions,
        lost: game.lost,
        luck: game.luck,
    });
    Player {
        name: &record.name,
        games: record.games,
        wins: record.wins,
        draws: record.draws,
        decisions: sum.decisions,
        lost: sum.lost,
        luck: sum.luck,
        habit: sum.costliest_habit().map(|(habit, _)| habit.to_string()),
        by_game: by_game.collect(),
    }
}

fn describe(record: &Record) -> String {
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
    let games: Vec<_> = record
        .reviewed
        .iter()
        .filter(|game| game.decisions > 0)
        .cloned()
        .collect();
    if games.is_empty() {
        lines.push(wrap(
            "Decisions are reviewed only in games of two, with no corrections.",
        ));
        return lines.join("\n");
    }
    let sum = Reviewed::sum(&record.reviewed);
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
        lines.extend((games.len() > 1).then(|| chart(&games)));
    }
    if games.len() >= LEAST_FOR_TREND {
        let (earlier, later) = games.split_at(games.len() / 2);
        let [before, after] =
            [earlier, later].map(|games| percent(Reviewed::sum(games).lost_per_decision(), 2));
        lines.push(wrap(&format!(
            "From {before} in the first {} to {after} in the last {}.",
            plural(earlier.len(), "game"),
            later.len()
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
