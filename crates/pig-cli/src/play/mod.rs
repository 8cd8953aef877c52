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

use pig_core::{Dice, GameKind, RuleOfThumb, ScriptedDice, SeededDice, StrategyName};
use pig_notation::{Log, Players, PlayersError, Table, Throws, parse_strategy};
use pig_solver::Lineup;
use pig_term::{Failure, aside, shown};

use crate::args::{Aids, PlayArgs, ResumeArgs};
use log_file::LogFile;
pub(crate) use saves::unfinished_games;
use session::Session;

pub(crate) const LEVELS: [(&str, StrategyName); 3] = [
    ("easy", StrategyName::Simple(RuleOfThumb::Hold(10))),
    ("normal", StrategyName::Simple(RuleOfThumb::Hold(20))),
    ("perfect", StrategyName::Optimal),
];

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
    let lineup = lineup(&table, args.aids)?;
    let throws = match (&script, args.manual) {
        (Some(_), _) => Throws::Scripted,
        (None, true) => Throws::Manual,
        (None, false) => Throws::Seeded(args.seed.map_or_else(crate::system_seed, Ok)?),
    };
    let mut log = Log::new(table, throws);
    let file = match &args.log {
        Some(path) => Some(
            LogFile::create(path, &mut log, args.force)
                .map_err(|error| log_file::refusal(path, &error))?,
        ),
        None if args.no_save || !io::stdin().is_terminal() => None,
        None => saves::create(&mut log),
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
    let script = script.map(|script| Box::new(ScriptedDice::new(script)) as Box<dyn Dice>);
    play(Session::open(log, file, lineup, args.aids, false)?, script).map(drop)
}

pub(crate) fn resume(args: &ResumeArgs) -> Result<(), Failure> {
    let path = args
        .file
        .clone()
        .map_or_else(saves::choose_saved_game, Ok)?;
    let (file, log) = LogFile::reopen(&path)?;
    let lineup = lineup(log.table(), args.aids)?;
    aside("note", format!("resuming {}", shown(&path)));
    play(
        Session::open(log, Some(file), lineup, args.aids, false)?,
        None,
    )
    .map(drop)
}

/// Plays a new game of a sitting, which is saved without a word, and gives it back as it was left.
pub(crate) fn start_in_sitting(
    table: Table,
    keeps_score: bool,
    aids: Aids,
) -> Result<Log, Failure> {
    let lineup = lineup(&table, aids)?;
    let throws = if keeps_score {
        Throws::Manual
    } else {
        Throws::Seeded(crate::system_seed()?)
    };
    let mut log = Log::new(table, throws);
    let file = saves::create(&mut log);
    play(Session::open(log, file, lineup, aids, true)?, None)
}

/// The same for a saved game.
pub(crate) fn resume_in_sitting(path: &Path, aids: Aids) -> Result<Log, Failure> {
    let (file, log) = LogFile::reopen(path)?;
    let lineup = lineup(log.table(), aids)?;
    play(Session::open(log, Some(file), lineup, aids, true)?, None)
}

/// With neither a script nor a seed, people type their throws.
fn play(mut session: Session, script: Option<Box<dyn Dice>>) -> Result<Log, Failure> {
    let played = match script.or_else(|| seeded_dice(&session.log)) {
        Some(mut dice) => thrower::play(&mut session, dice.as_mut()),
        None => keeper::keep_score(&mut session),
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

fn lineup(table: &Table, aids: Aids) -> Result<Lineup, Failure> {
    let setup = table.setup();
    let mut lineup = Lineup::new(setup, table.players().strategies()).map_err(Failure::usage)?;
    if aids.hints {
        let opening = lineup.advise(&pig_core::Position::opening(setup));
        opening.map_err(|error| Failure::usage(format!("--hints: {error}")))?;
    }
    pig_term::note_estimate(setup, table.players().strategies().flatten());
    Ok(lineup)
}

/// The log's dice, if it has a seed, with the throws already made drawn from them.
fn seeded_dice(log: &Log) -> Option<Box<dyn Dice>> {
    let Throws::Seeded(seed) = log.throws() else {
        return None;
    };
    let mut dice = SeededDice::new(seed);
    for _ in 0..log.history().throw_count() {
        dice.throw(log.table().setup().rules());
    }
    Some(Box::new(dice))
}
