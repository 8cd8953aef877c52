//! The menu: a few questions, a sitting of games, and the menu again.

mod name;
mod rules;
mod seats;
mod sitting;
mod steps;

use pig_core::Rules;
use pig_notation::Table;
use pig_term::{Failure, aside, print};

use crate::terminal::select;
use crate::{play, stats};
use sitting::Start;
use steps::{Answers, Asked, choose};

const QUESTION: &str = "Pig (arrows and Enter; Esc goes back, or quits)";
const MODES: [&str; 7] = [
    "Play the computer",
    "Play friends",
    "Keep score for a real game",
    "Continue a saved game",
    "See the record",
    "Change your name",
    "Quit",
];

pub(crate) fn run() -> Result<(), Failure> {
    let answers = &Answers::load();
    let mut mode = answers.place("mode", &MODES).unwrap_or(0);
    while let Some(chosen) = select(QUESTION, &MODES, mode)? {
        mode = chosen;
        let mut thrown = |table: Table| {
            Ok(seats::offer_help(answers, &table)?.map(|aids| Start::Thrown(table, aids)))
        };
        let start = match mode {
            0 => rules::game(answers, Rules::DiceClassroom, &mut |settings| {
                seats::against_computer(answers, &settings, &mut thrown)
            }),
            1 => rules::game(answers, Rules::DiceClassroom, &mut |settings| {
                seats::friends(answers, &settings, &mut |table| {
                    seats::offer_computer(answers, &settings, table, &mut thrown)
                })
            }),
            2 => rules::game(answers, Rules::Boxed, &mut |settings| {
                seats::friends(answers, &settings, &mut |table| {
                    Ok(Some(Start::Real(table)))
                })
            }),
            3 => saved_game(),
            4 => stats::browse().map(|()| None),
            5 => name::ask(&mut |_| Ok(Some(()))).map(|_| None),
            _ => break,
        };
        let Some(start) = start? else { continue };
        if !matches!(start, Start::Saved(_)) {
            answers.remember("mode", MODES[mode]);
            answers.save();
        }
        sitting::run(start)?;
        print("")?;
    }
    Ok(())
}

fn saved_game() -> Asked<Start> {
    let (paths, labels) = play::unfinished_games(usize::MAX);
    if paths.is_empty() {
        aside("note", "there is no unfinished game");
        return Ok(None);
    }
    choose("Which game?", &labels, 0, &mut |chosen| {
        Ok(Some(Start::Saved(paths[chosen].clone())))
    })
}
