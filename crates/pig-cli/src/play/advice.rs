//! What a player is told beside the transcript.

use std::io::{self, IsTerminal};
use std::path::Path;

use pig_core::Move;
use pig_notation::{Log, Throws};
use pig_solver::Prospects;
use pig_term::{aside, percent, shown};

pub(super) fn hint(prospects: &Prospects, seats: usize) -> String {
    let (best, roll, hold) = (
        prospects.best,
        prospects.roll,
        prospects.hold.unwrap_or(0.0),
    );
    let decimals = if percent(roll, 1) == percent(hold, 1) {
        2
    } else {
        1
    };
    let chances = format!(
        "roll {}, hold {}",
        percent(roll, decimals),
        percent(hold, decimals)
    );
    match seats {
        1 => format!("{best} (expected points: roll {roll:.2}, hold {hold:.2})"),
        2 => format!("{best} (to win: {chances})"),
        _ => format!("{best} (an estimate against the leader: {chances})"),
    }
}

/// Whose turn it is, what is at risk, how everyone stands, and then `keys`.
pub(super) fn status(log: &Log, keys: &str) -> Vec<String> {
    let (players, position) = (log.table().players(), log.history().game().position());
    let mut parts = vec![format!(
        "{} risks {}",
        players.name(position.seat()),
        position.turn_total()
    )];
    if players.seats() > 1 {
        parts.extend(position.scores().iter().enumerate().map(|(seat, score)| {
            match position.is_playing(seat) {
                true => format!("{}: {score}", players.name(seat)),
                false => format!("{}: out", players.name(seat)),
            }
        }));
    }
    parts.push(keys.into());
    parts
}

/// In a terminal, the command that goes on with the game or reviews it.
pub(super) fn farewell(log: &Log, path: Option<&Path>) {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return;
    }
    let file = path.map(|path| vec![shown(path)]);
    if !log.history().game().is_over() {
        if let Some(file) = file.filter(|_| log.throws() != Throws::Scripted) {
            aside(
                "note",
                format!("to go on: pig-cli resume {}", shell_words::join(file)),
            );
        }
    } else if log.table().setup().seats() == 2
        && let Some(record) = file.or_else(|| seed_flags(log))
    {
        aside(
            "note",
            format!(
                "to review: pig-replay {} --review",
                shell_words::join(record)
            ),
        );
    }
}

/// The flags that replay a seeded game which has no file, if its rules have a name to give.
fn seed_flags(log: &Log) -> Option<Vec<String>> {
    let (Throws::Seeded(seed), true) = (log.throws(), log.table().setup().rules().is_built_in())
    else {
        return None;
    };
    let (setup, players) = (log.table().setup(), log.table().players());
    let next_moves = log.history().moves().iter().skip(1);
    let answers = (log.history().events().zip(next_moves))
        .filter(|((event, game), _)| game.can_hold() && !players.is_computer(event.seat))
        .map(|(_, &next)| if next == Move::Hold { 'n' } else { 'y' });
    let flags = [
        ("--game", setup.rules().game().to_string()),
        ("--rules", setup.rules().to_string()),
        ("--goal", setup.goal()?.to_string()),
        ("--finish", setup.finish()?.to_string()),
        ("--players", players.to_string()),
        ("--seed", seed.to_string()),
        ("--answers", answers.collect()),
    ];
    Some(
        flags
            .into_iter()
            .flat_map(|(flag, value)| [flag.into(), value])
            .collect(),
    )
}
