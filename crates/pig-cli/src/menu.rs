//! The menu: a few questions, which come down to a command line.

use clap::Parser;
use pig_core::{GameKind, Rules};
use pig_notation::Players;
use pig_term::{Failure, aside, shown};

use crate::args::{Cli, Command};
use crate::play::choose_saved_game;
use crate::terminal::{select, text};

const GAMES: [(&str, Rules); 6] = [
    ("Pig: one die, to 50", Rules::DiceClassroom),
    ("Pig: one die, first to 100", Rules::Classic),
    ("Pig: two dice", Rules::TwoDice),
    ("Big Pig: two dice, doubles pay", Rules::Big),
    ("Pass the Pigs: classroom odds", Rules::PigsClassroom),
    ("Pass the Pigs: as in the box", Rules::Boxed),
];
const LEVELS: [&str; 3] = ["easy", "normal", "perfect"];

pub(crate) fn choose() -> Result<Command, Failure> {
    let modes = [
        "Play the computer",
        "Play friends",
        "Keep score for a real game",
        "Continue a saved game",
    ];
    let words = loop {
        match select("Pig (arrows, Enter, or q to quit)", &modes, 0)? {
            0 => break [game(Rules::DiceClassroom)?, opponent()?].concat(),
            1 => break [game(Rules::DiceClassroom)?, friends()?].concat(),
            2 => break [game(Rules::Boxed)?, friends()?, vec!["--manual".into()]].concat(),
            _ => match choose_saved_game()? {
                Some(path) => {
                    aside(
                        "note",
                        format!(
                            "the same as: pig-cli resume {}",
                            shell_words::quote(&shown(&path))
                        ),
                    );
                    return Ok(parse(["resume".into(), "--".into(), path.into_os_string()]));
                }
                None => aside("note", "there is no unfinished game"),
            },
        }
    };
    aside(
        "note",
        format!("the same as: pig-cli {}", shell_words::join(&words)),
    );
    Ok(parse(words.into_iter().map(Into::into)))
}

fn parse(words: impl IntoIterator<Item = std::ffi::OsString>) -> Command {
    let cli = Cli::parse_from(["pig-cli".into()].into_iter().chain(words));
    cli.command.expect("the menu always names a command")
}

fn game(usual: Rules) -> Result<Vec<String>, Failure> {
    let usual = GAMES
        .iter()
        .position(|&(_, rules)| rules == usual)
        .unwrap_or(0);
    let (_, rules) = GAMES[select("Which game?", &GAMES.map(|(label, _)| label), usual)?];
    let game: GameKind = rules.game();
    let mut words = vec![game.to_string()];
    if rules != game.default_rules() {
        words.extend(["--rules".into(), rules.to_string()]);
    }
    Ok(words)
}

fn opponent() -> Result<Vec<String>, Failure> {
    Ok(vec![
        "--vs".into(),
        LEVELS[select("How strong?", &LEVELS, 1)?].into(),
    ])
}

fn friends() -> Result<Vec<String>, Failure> {
    let list = text("Names with commas, or a count", "2", |list| {
        match list.parse::<Players>() {
            Ok(players) if players.seats() < 2 => {
                Err("a game takes two or more, as in Ann, Bob".into())
            }
            Ok(_) => Ok(()),
            Err(error) => Err(error.to_string()),
        }
    })?;
    let list = list.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    Ok(match list.starts_with('-') {
        true => vec![format!("--players={list}")],
        false => vec!["--players".into(), list],
    })
}
