//! The record as JSON.

use pig_play::{Record, Reviewed};
use pig_term::Failure;
use serde::Serialize;

use crate::analysis::json;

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
    hinted: bool,
}

pub(super) fn print(records: &[Record]) -> Result<(), Failure> {
    json::print(&Stats {
        players: records.iter().map(player).collect(),
    })
}

fn player(record: &Record) -> Player<'_> {
    let sum = Reviewed::sum(&record.reviewed);
    let by_game = record.reviewed.iter().map(|game| Game {
        decisions: game.decisions,
        lost: game.lost,
        luck: game.luck,
        hinted: game.is_hinted,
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
