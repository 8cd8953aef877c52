//! Starting and resuming games. Everything is checked before any file is touched.

mod advice;
mod input;
mod keeper;
mod log_file;
mod saves;
mod session;
mod thrower;

use std::io::{self, IsTerminal};
use std::path::Path;

use pig_core::{GameKind, Throw};
use pig_notation::{Log, Players, PlayersError, Table, Throws, parse_strategy};
use pig_play::{Aids, LEVELS, Play};
use pig_term::{Failure, aside, shown};

use crate::args::{PlayArgs, ResumeArgs};
use log_file::LogFile;
pub(crate) use saves::unfinished_games;
use session::Session;

pub(crate) fn start(game: GameKind, args: &PlayArgs) -> Result<(), Failure> {
    let mut settings = args.rules.settings(Some(game))?;
    settings.players = players(args)?;
    let table = settings.table().map_err(Failure::usage)?;
    let script = args
        .rolls
        .as_deref()
        .map(|list| pig_notation::parse_throws(list, table.setup().rules()));
    let script = script
        .transpose()
        .map_err(|problem| Failure::unreadable(&problem, "--rolls"))?;
    let throws = match (&script, args.manual) {
        (Some(_), _) => Throws::Scripted,
        (None, true) => Throws::Manual,
        (None, false) => Throws::Seeded(args.seed.map_or_else(crate::system_seed, Ok)?),
    };
    let play = seat(Log::new(table, throws), script, args.feel.aids())?;
    let file = match &args.log {
        Some(path) => Some(
            LogFile::create(path, play.log(), args.force)
                .map_err(|error| log_file::refusal(path, &error))?,
        ),
        None if args.no_save || !io::stdin().is_terminal() => None,
        None => saves::create(play.log()),
    };
    let seed = match throws {
        Throws::Seeded(seed) if args.seed.is_none() => Some(format!("seed {seed}")),
        _ => None,
    };
    let place = file
        .as_ref()
        .map(|file| format!("saving to {}", shown(file.path())));
    if seed.is_some() || place.is_some() {
        aside(
            "note",
            seed.into_iter().chain(place).collect::<Vec<_>>().join(", "),
        );
    }
    run(Session::open(play, file, args.feel.delay, false)?).map(drop)
}

pub(crate) fn resume(args: &ResumeArgs) -> Result<(), Failure> {
    let path = args
        .file
        .clone()
        .map_or_else(saves::choose_saved_game, Ok)?;
    let (file, log) = LogFile::reopen(&path)?;
    let play = seat(log, None, args.feel.aids())?;
    aside("note", format!("resuming {}", shown(&path)));
    run(Session::open(play, Some(file), args.feel.delay, false)?).map(drop)
}

/// Plays a new game of a sitting, which is saved without a word, and gives it back as it was left.
pub(crate) fn start_in_sitting(
    table: Table,
    keeps_score: bool,
    aids: Aids,
) -> Result<Log, Failure> {
    let throws = if keeps_score {
        Throws::Manual
    } else {
        Throws::Seeded(crate::system_seed()?)
    };
    let play = seat(Log::new(table, throws), None, aids)?;
    let file = saves::create(play.log());
    run(Session::open(play, file, None, true)?)
}

/// The same for a saved game.
pub(crate) fn resume_in_sitting(path: &Path) -> Result<Log, Failure> {
    let (file, log) = LogFile::reopen(path)?;
    let play = seat(log, None, Aids::default())?;
    run(Session::open(play, Some(file), None, true)?)
}

fn run(mut session: Session) -> Result<Log, Failure> {
    let played = if session.play.keeps_score() {
        keeper::keep_score(&mut session)
    } else {
        thrower::play(&mut session)
    };
    let came_by_menu = session.came_by_menu;
    let closed = session.close();
    match &closed {
        Ok((log, file)) if !came_by_menu => advice::farewell(log, file.as_ref()),
        Ok((log, Some(_))) if !log.history().game().is_over() => aside(
            "note",
            "to go on, choose \"Continue a saved game\" in the menu",
        ),
        _ => {}
    }
    played.and(closed).map(|(log, _)| log)
}

fn players(args: &PlayArgs) -> Result<Option<Players>, Failure> {
    let blame = |flag| move |error: PlayersError| Failure::usage(format!("{flag}: {error}"));
    let list = args.players.as_deref().or(args.vs.as_ref().map(|_| "1"));
    let people = list
        .map(str::parse::<Players>)
        .transpose()
        .map_err(blame("--players"))?;
    let (Some(level), Some(people)) = (&args.vs, people.clone()) else {
        return Ok(people);
    };
    let strategy = match LEVELS
        .iter()
        .find(|(name, _)| level.eq_ignore_ascii_case(name))
    {
        Some(&(_, strategy)) => strategy,
        None => parse_strategy(level)
            .map_err(blame("--vs takes easy, normal, perfect or a strategy"))?,
    };
    people
        .with_computer(strategy)
        .map(Some)
        .map_err(blame("--vs"))
}

/// Seats the computers, and gives the aids that are asked for and any that the log had.
fn seat(log: Log, script: Option<Vec<Throw>>, aids: Aids) -> Result<Play, Failure> {
    let recorded = Aids::recorded(log.text());
    let mut play = Play::with_script(log, script.unwrap_or_default()).map_err(Failure::usage)?;
    match play.set_aids(aids.or(recorded)) {
        Err(error) if aids.hints => Err(Failure::usage(format!("--hints: {error}"))),
        Err(error) if aids.coach => Err(Failure::usage(format!("--coach: {error}"))),
        // A comment must not keep a game from being resumed.
        _ => Ok(play),
    }
}
