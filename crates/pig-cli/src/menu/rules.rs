//! The questions that choose a game. Each passes its answer on to the next, and asks again if that
//! one goes back.

use std::path::Path;

use pig_core::{Finish, MAX_GOAL, Rules};
use pig_notation::Settings;
use pig_term::read_rules;

use super::steps::{Answers, Asked, Then};

const GAMES: [(&str, Rules); 6] = [
    ("Pig: one die, to 50", Rules::DiceClassroom),
    ("Pig: one die, first to 100", Rules::Classic),
    ("Pig: two dice", Rules::TwoDice),
    ("Big Pig: two dice, doubles pay", Rules::Big),
    ("Pass the Pigs: classroom odds", Rules::PigsClassroom),
    ("Pass the Pigs: as in the box", Rules::Boxed),
];

pub(super) fn game<T>(answers: &Answers, usual: Rules, then: Then<Settings, T>) -> Asked<T> {
    // A real table and a screen have their own usual games, and so their own last ones.
    let [topic, base_topic] = ["game", "base"].map(|topic| format!("{topic} for {usual}"));
    let usual = GAMES
        .iter()
        .position(|&(_, rules)| rules == usual)
        .unwrap_or(0);
    let labels = |last| [&GAMES.map(|(label, _)| label)[..], &[last]].concat();
    let games = labels("House rules: another goal, finish or rules file");
    answers.choose([&topic, "Which game?"], &games, usual, &mut |chosen| {
        if let Some(&(_, rules)) = GAMES.get(chosen) {
            return then(built_in(rules));
        }
        let bases = labels("A rules file");
        answers.choose([&base_topic, "Start from?"], &bases, usual, &mut |chosen| {
            let Some(&(label, rules)) = GAMES.get(chosen) else {
                return rules_file(answers, then);
            };
            let usual = (rules.description().goal, rules.description().finish);
            aim(answers, label, &built_in(rules), usual, then)
        })
    })
}

fn built_in(rules: Rules) -> Settings {
    let mut settings = Settings::default();
    settings.game = Some(rules.game());
    settings.rules = Some(rules.to_string());
    settings
}

fn rules_file<T>(answers: &Answers, then: Then<Settings, T>) -> Asked<T> {
    answers.ask_text(
        ["rules file", "Rules file"],
        "rules.toml",
        |_| Ok(()),
        &mut |typed| {
            // A file that is dragged into a terminal comes quoted as for a shell.
            let path = match shell_words::split(&typed).as_deref() {
                Ok([word]) if !Path::new(&typed).exists() => word.clone(),
                _ => typed,
            };
            let Ok(file) =
                read_rules(&Path::new(".").join(path)).inspect_err(|failure| failure.tell())
            else {
                return Ok(None);
            };
            let mut settings = Settings::default();
            settings.rules_file = Some(file);
            // A file that is edited since must not be overruled by the answers that it got before.
            let base = format!("a file with {} {}", file.goal(), file.finish());
            aim(
                answers,
                &base,
                &settings,
                (file.goal(), file.finish()),
                then,
            )
        },
    )
}

/// Asks for a goal and a finish in place of those of the rules called `base`.
fn aim<T>(
    answers: &Answers,
    base: &str,
    settings: &Settings,
    (goal, finish): (u32, Finish),
    then: Then<Settings, T>,
) -> Asked<T> {
    let [goal_topic, finish_topic] = ["goal", "finish"].map(|topic| format!("{topic} of {base}"));
    let is_goal = |typed: &str| match typed.trim().parse() {
        Ok(1..=MAX_GOAL) => Ok(()),
        _ => Err(format!("a goal is a number from 1 to {MAX_GOAL}")),
    };
    answers.ask_text(
        [&goal_topic, "Goal"],
        &goal.to_string(),
        is_goal,
        &mut |typed| {
            let goal = typed.parse().unwrap_or(goal);
            let aims: Vec<_> = Finish::EVERY
                .iter()
                .map(|finish| format!("Play {}", finish.aim(goal)))
                .collect();
            let usual = Finish::EVERY.iter().position(|&other| other == finish);
            answers.choose(
                [&finish_topic, "How does it end?"],
                &aims,
                usual.unwrap_or(0),
                &mut |chosen| {
                    let mut settings = settings.clone();
                    (settings.goal, settings.finish) = (Some(goal), Some(Finish::EVERY[chosen]));
                    then(settings)
                },
            )
        },
    )
}
