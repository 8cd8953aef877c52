//! The menu: a few questions, and then a sitting of games.

mod name;
mod rules;
mod sitting;
mod steps;

use pig_core::{Finish, Position, Rules};
use pig_notation::{Players, Settings, Table};
use pig_play::LEVELS;
use pig_solver::Lineup;
use pig_term::{Failure, aside};

use crate::args::{Aids, StatsArgs};
use crate::play;
use sitting::Start;
use steps::{Asked, ask_text, choose};

const MODES: [&str; 6] = [
    "Play the computer",
    "Play friends",
    "Keep score for a real game",
    "Continue a saved game",
    "See the record",
    "Change your name",
];

pub(crate) fn run() -> Result<(), Failure> {
    let chosen = choose(
        "Pig (arrows and Enter; Esc goes back, or quits)",
        &MODES,
        0,
        &mut |mode| match mode {
            0 => rules::game(Rules::DiceClassroom, &mut against_computer),
            1 => rules::game(Rules::DiceClassroom, &mut |settings| {
                friends(&settings, &mut offer_hints)
            }),
            2 => rules::game(Rules::Boxed, &mut |settings| {
                friends(&settings, &mut |table| {
                    Ok(Some((Start::Real(table), Aids::default())))
                })
            }),
            3 => saved_game(),
            4 => crate::stats::run(&StatsArgs::default()).map(|()| None),
            _ => name::ask(&mut |_| Ok(Some(()))).map(|_| None),
        },
    )?;
    chosen.map_or(Ok(()), |(start, aids)| sitting::run(start, aids))
}

fn against_computer(settings: Settings) -> Asked<(Start, Aids)> {
    choose(
        "How strong?",
        &LEVELS.map(|(level, _)| level),
        1,
        &mut |level| {
            let mut seat = |name: String| {
                let table = seat_players(
                    &settings,
                    &format!("{name},{}={}", name::COMPUTER, LEVELS[level].1),
                )?;
                // The person starts in the stronger seat, which is the second if only that has a last turn.
                let seats = if table.setup().finish().is_some_and(Finish::is_symmetric) {
                    [0, 1]
                } else {
                    [1, 0]
                };
                let table = table.reseated(&seats).unwrap_or(table);
                match Lineup::new(table.setup(), table.players().strategies()) {
                    Ok(_) => offer_hints(table),
                    Err(error) => {
                        aside("warning", error);
                        Ok(None)
                    }
                }
            };
            match name::remembered() {
                Some(name) => seat(name),
                None => name::ask(&mut seat),
            }
        },
    )
}

fn friends<T>(settings: &Settings, then: steps::Then<Table, T>) -> Asked<T> {
    let check = |list: &str| match list.parse::<Players>() {
        Ok(_) if list.to_lowercase().contains(" and ") => {
            Err("put a comma between players, or & in a team's name".into())
        }
        Ok(players) if players.seats() < 2 => {
            Err("a game takes two or more, as in Ann, Bob".into())
        }
        Ok(_) => Ok(()),
        Err(error) => Err(error.to_string()),
    };
    ask_text("Names with commas, or a count", "2", check, &mut |list| {
        then(seat_players(settings, &list)?)
    })
}

fn seat_players(settings: &Settings, list: &str) -> Result<Table, Failure> {
    let mut settings = settings.clone();
    settings.players = Some(list.parse().map_err(Failure::usage)?);
    settings.table().map_err(Failure::usage)
}

fn offer_hints(table: Table) -> Asked<(Start, Aids)> {
    choose(
        "Hints?",
        &["No hints", "Show the best move before each decision"],
        0,
        &mut |chosen| {
            let (hints, setup) = (chosen == 1, table.setup());
            let advice = || Lineup::new(setup, [])?.advise(&Position::opening(setup));
            if let Some(Err(error)) = hints.then(advice) {
                aside("warning", error);
                return Ok(None);
            }
            Ok(Some((
                Start::Thrown(table.clone()),
                Aids { hints, delay: None },
            )))
        },
    )
}

fn saved_game() -> Asked<(Start, Aids)> {
    let (paths, labels) = play::unfinished_games(usize::MAX);
    if paths.is_empty() {
        aside("note", "there is no unfinished game");
        return Ok(None);
    }
    choose("Which game?", &labels, 0, &mut |chosen| {
        Ok(Some((Start::Saved(paths[chosen].clone()), Aids::default())))
    })
}
