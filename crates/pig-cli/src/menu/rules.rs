//! The questions that choose a game. Each passes its answer on to the next, and asks again if that
//! one goes back.

use std::path::Path;

use pig_core::{Finish, MAX_GOAL, Rules};
use pig_notation::Settings;
use pig_term::read_rules;

use super::steps::{Asked, Then, ask_text, choose};

const GAMES: [(&str, Rules); 6] = [
    ("Pig: one die, to 50", Rules::DiceClassroom),
    ("Pig: one die, first to 100", Rules::Classic),
    ("Pig: two dice", Rules::TwoDice),
    ("Big Pig: two dice, doubles pay", Rules::Big),
    ("Pass the Pigs: classroom odds", Rules::PigsClassroom),
    ("Pass the Pigs: as in the box", Rules::Boxed),
];

pub(super) fn game<T>(usual: Rules, then: Then<Settings, T>) -> Asked<T> {
    let usual = GAMES
        .iter()
        .position(|&(_, rules)| rules == usual)
        .unwrap_or(0);
    let labels = |last| [&GAMES.map(|(label, _)| label)[..], &[last]].concat();
    choose(
        "Which game?",
        &labels("House rules: another goal, finish or rules file"),
        usual,
        &mut |chosen| match GAMES.get(chosen) {
            Some(&(_, rules)) => then(built_in(rules)),
            None => choose(
                "Start from?",
                &labels("A rules file"),
                usual,
                &mut |chosen| match GAMES.get(chosen) {
                    Some(&(_, rules)) => aim(
                        &built_in(rules),
                        rules.description().goal,
                        rules.description().finish,
                        then,
                    ),
                    None => rules_file(then),
                },
            ),
        },
    )
}

fn built_in(rules: Rules) -> Settings {
    let mut settings = Settings::default();
    settings.game = Some(rules.game());
    settings.rules = Some(rules.to_string());
    settings
}

fn rules_file<T>(then: Then<Settings, T>) -> Asked<T> {
    ask_text("Rules file", "rules.toml", |_| Ok(()), &mut |typed| {
        // A file that is dragged into a terminal comes quoted as for a shell.
        let path = match shell_words::split(&typed).as_deref() {
            Ok([word]) if !Path::new(&typed).exists() => word.clone(),
            _ => typed,
        };
        let Ok(file) = read_rules(&Path::new(".").join(path)).inspect_err(|failure| failure.tell())
        else {
            return Ok(None);
        };
        let mut settings = Settings::default();
        settings.rules_file = Some(file);
        aim(&settings, file.goal(), file.finish(), then)
    })
}

fn aim<T>(settings: &Settings, goal: u32, finish: Finish, then: Then<Settings, T>) -> Asked<T> {
    let is_goal = |typed: &str| match typed.trim().parse() {
        Ok(1..=MAX_GOAL) => Ok(()),
        _ => Err(format!("a goal is a number from 1 to {MAX_GOAL}")),
    };
    ask_text("Goal", &goal.to_string(), is_goal, &mut |typed| {
        let goal = typed.parse().unwrap_or(goal);
        let aims: Vec<_> = Finish::EVERY
            .iter()
            .map(|finish| format!("Play {}", finish.aim(goal)))
            .collect();
        let usual = Finish::EVERY.iter().position(|&other| other == finish);
        choose(
            "How does it end?",
            &aims,
            usual.unwrap_or(0),
            &mut |chosen| {
                let mut settings = settings.clone();
                (settings.goal, settings.finish) = (Some(goal), Some(Finish::EVERY[chosen]));
                then(settings)
            },
        )
    })
}
