//! Starting and resuming games. Everything is checked before any file is touched.

mod advice;
mod input;
mod keeper;
mod log_file;
mod saves;
mod session;
mod thrower;

use std::io::{self, IsTerminal};

use pig_core::{Dice, GameKind, RuleOfThumb, ScriptedDice, SeededDice, StrategyName};
use pig_notation::{Log, Players, PlayersError, Table, Throws, parse_strategy};
use pig_solver::Lineup;
use pig_term::{Failure, aside, shown};

use crate::args::{Aids, PlayArgs, ResumeArgs};
use log_file::LogFile;
pub(crate) use saves::choose_saved_game;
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
    let dice = match script {
        Some(script) => Some(Box::new(ScriptedDice::new(script)) as Box<dyn Dice>),
        None => seeded_dice(&log),
    };
    Session::run(log, file, lineup, args.aids, |session| play(session, dice))
}

pub(crate) fn resume(args: &ResumeArgs) -> Result<(), Failure> {
    let path = match &args.file {
        Some(path) => path.clone(),
        None => choose_saved_game()?
            .ok_or_else(|| Failure::usage("there is no unfinished saved game to resume"))?,
    };
    let (file, log) = LogFile::reopen(&path)?;
    let lineup = lineup(log.table(), args.aids)?;
    aside("note", format!("resuming {}", shown(&path)));
    let dice = seeded_dice(&log);
    Session::run(log, Some(file), lineup, args.aids, |session| {
        play(session, dice)
    })
}

/// With no dice, people type their throws.
fn play(session: &mut Session, dice: Option<Box<dyn Dice>>) -> Result<(), Failure> {
    match dice {
        Some(mut dice) => thrower::play(session, dice.as_mut()),
        None => keeper::keep_score(session),
    }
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
    let strategy = match level.to_ascii_lowercase().as_str() {
        "easy" => StrategyName::Simple(RuleOfThumb::Hold(10)),
        "normal" => StrategyName::Simple(RuleOfThumb::Hold(20)),
        "perfect" => StrategyName::Optimal,
        _ => parse_strategy(level)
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
