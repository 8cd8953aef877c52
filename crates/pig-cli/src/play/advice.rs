//! What a player is told beside the transcript.

use std::io::{self, IsTerminal};

use pig_core::Move;
use pig_notation::{Log, Throws};
use pig_term::{aside_command, shown};

use super::log_file::LogFile;

/// Whose turn it is, what is at risk, perhaps how everyone stands, and then `keys`.
pub(super) fn status(log: &Log, with_scores: bool, keys: &str) -> Vec<String> {
    let (players, position) = (log.table().players(), log.history().game().position());
    let mut parts = vec![format!(
        "{} risks {}",
        players.name(position.seat()),
        position.turn_total()
    )];
    if with_scores && players.seats() > 1 {
        parts.extend(standings(log));
    }
    parts.push(keys.into());
    parts
}

/// Each player's name and score.
pub(super) fn standings(log: &Log) -> impl Iterator<Item = String> {
    let (players, position) = (log.table().players(), log.history().game().position());
    position
        .scores()
        .iter()
        .enumerate()
        .map(move |(seat, score)| match position.is_playing(seat) {
            true => format!("{}: {score}", players.name(seat)),
            false => format!("{}: out", players.name(seat)),
        })
}

/// In a terminal, the command that goes on with the game or reviews it.
pub(super) fn farewell(log: &Log, file: Option<&LogFile>) {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return;
    }
    let (is_over, seats) = (log.history().game().is_over(), log.table().setup().seats());
    // A game that was saved unasked is found again without its path.
    let is_found = file.is_some_and(|file| !file.is_required()) && seats > 1;
    let path = file.map(|file| vec![shown(file.path())]);
    if !is_over {
        if let Some(path) = path.filter(|_| log.throws() != Throws::Scripted) {
            let path = if is_found { Vec::new() } else { path };
            aside_command(
                "to go on",
                &[vec!["pig-cli".into(), "resume".into()], path].concat(),
            );
        }
    } else if seats > 1
        && !log.history().is_corrected()
        && let Some(record) = is_found
            .then(|| vec!["--last".into()])
            .or(path)
            .or_else(|| seed_flags(log))
    {
        aside_command(
            "to review",
            &[vec!["pig-replay".into()], record, vec!["--review".into()]].concat(),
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
