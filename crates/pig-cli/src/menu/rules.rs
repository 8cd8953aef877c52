//! The menu: a few questions, which come down to a command line.

use std::path::Path;

use clap::Parser;
use pig_core::{Finish, MAX_GOAL, Rules};
use pig_notation::Players;
use pig_term::{Failure, aside, read_rules, shown};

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
    let labels = [
        &GAMES.map(|(label, _)| label)[..],
        &["House rules: another goal, finish or rules file"],
    ]
    .concat();
    match GAMES.get(select("Which game?", &labels, usual)?) {
        Some(&(_, rules)) => Ok(built_in_words(rules)),
        None => house_rules(usual),
    }
}

fn built_in_words(rules: Rules) -> Vec<String> {
    let mut words = vec![rules.game().to_string()];
    if rules != rules.game().default_rules() {
        words.extend(["--rules".into(), rules.to_string()]);
    }
    words
}

fn house_rules(usual: usize) -> Result<Vec<String>, Failure> {
    let labels = [&GAMES.map(|(label, _)| label)[..], &["A rules file"]].concat();
    let (mut words, goal, finish) = match GAMES.get(select("Start from?", &labels, usual)?) {
        Some(&(_, rules)) => (
            built_in_words(rules),
            rules.description().goal,
            rules.description().finish,
        ),
        None => rules_file()?,
    };
    let is_goal = |typed: &str| match typed.trim().parse() {
        Ok(1..=MAX_GOAL) => Ok(()),
        _ => Err(format!("a goal is a number from 1 to {MAX_GOAL}")),
    };
    let chosen = text("Goal", &goal.to_string(), is_goal)?;
    let chosen = chosen.trim().parse().unwrap_or(goal);
    if chosen != goal {
        words.extend(["--goal".into(), chosen.to_string()]);
    }
    let aims: Vec<_> = Finish::EVERY
        .iter()
        .map(|finish| format!("Play {}", finish.aim(chosen)))
        .collect();
    let usual = Finish::EVERY.iter().position(|&other| other == finish);
    let chosen = Finish::EVERY[select("How does it end?", &aims, usual.unwrap_or(0))?];
    if chosen != finish {
        words.extend(["--finish".into(), chosen.to_string()]);
    }
    Ok(words)
}

/// The words that choose a file, and its goal and finish.
fn rules_file() -> Result<(Vec<String>, u32, Finish), Failure> {
    loop {
        let typed = text("Rules file", "rules.toml", |_| Ok(()))?;
        // A file that is dragged into a terminal comes quoted as for a shell.
        let path = match shell_words::split(&typed).as_deref() {
            Ok([word]) if !Path::new(typed.trim()).exists() => word.clone(),
            _ => typed.trim().to_owned(),
        };
        match read_rules(Path::new(&path)) {
            Ok(file) => {
                let words = vec![file.game().to_string(), format!("--rules={path}")];
                return Ok((words, file.goal(), file.finish()));
            }
            Err(failure) => failure.tell(),
        }
    }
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
