//! The questions that fill a table, and offer help.

use pig_core::{MAX_SEATS, Position};
use pig_notation::{Players, PlayersError, Settings, Table};
use pig_play::{Aids, LEVELS, in_stronger_seat, with_computer};
use pig_solver::Lineup;
use pig_term::aside;

use super::name;
use super::steps::{Answers, Asked, Then};

pub(super) fn against_computer<T>(
    answers: &Answers,
    settings: &Settings,
    then: Then<Table, T>,
) -> Asked<T> {
    let levels = LEVELS.map(|(level, _)| level);
    answers.choose(["level", "How strong?"], &levels, 1, &mut |level| {
        let mut seat_person = |name: String| {
            let players = with_computer(&name, LEVELS[level].1);
            seat(settings, players).map_or(Ok(None), |table| then(in_stronger_seat(table)))
        };
        match name::remembered() {
            Some(name) => seat_person(name),
            None => name::ask(&mut seat_person),
        }
    })
}

pub(super) fn friends<T>(answers: &Answers, settings: &Settings, then: Then<Table, T>) -> Asked<T> {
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
    let question = ["names", "Names with commas, or a count"];
    answers.ask_text(question, "2", check, &mut |list| {
        seat(settings, list.parse()).map_or(Ok(None), &mut *then)
    })
}

pub(super) fn offer_computer<T>(
    answers: &Answers,
    settings: &Settings,
    table: Table,
    then: Then<Table, T>,
) -> Asked<T> {
    let players = table.players();
    if players.seats() == MAX_SEATS || players.strategies().any(|seat| seat.is_some()) {
        return then(table);
    }
    let levels = LEVELS.map(|(level, _)| format!("Yes: {level}"));
    let choices = [&["No".into()], &levels[..]].concat();
    answers.choose(
        ["guest", "Shall a computer join you?"],
        &choices,
        0,
        &mut |chosen| {
            let Some(level) = chosen.checked_sub(1) else {
                return then(table.clone());
            };
            let players = with_computer(&players.to_string(), LEVELS[level].1);
            seat(settings, players).map_or(Ok(None), &mut *then)
        },
    )
}

pub(super) fn offer_help(answers: &Answers, table: &Table) -> Asked<Aids> {
    const CHOICES: [&str; 3] = [
        "No help",
        "Hints: the best move, before each decision",
        "A coach: a word after a costly decision",
    ];
    answers.choose(["help", "Any help?"], &CHOICES, 0, &mut |chosen| {
        let aids = Aids {
            hints: chosen == 1,
            coach: chosen == 2,
        };
        let advice = || Lineup::new(table.setup(), [])?.advise(&Position::opening(table.setup()));
        if let Some(Err(error)) = aids.any().then(advice) {
            aside("warning", error);
            return Ok(None);
        }
        Ok(Some(aids))
    })
}

/// A table at which these players can play, or else a warning.
fn seat(settings: &Settings, players: Result<Players, PlayersError>) -> Option<Table> {
    let mut settings = settings.clone();
    settings.players = Some(players.inspect_err(|error| aside("warning", error)).ok()?);
    let table = settings
        .table()
        .inspect_err(|error| aside("warning", error))
        .ok()?;
    let lineup = Lineup::new(table.setup(), table.players().strategies());
    lineup.inspect_err(|error| aside("warning", error)).ok()?;
    Some(table)
}
