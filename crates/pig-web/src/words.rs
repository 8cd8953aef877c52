//! What rules, computers and problems are called, for people who have read no manual.

use pig_core::{Outcome, RuleOfThumb, Rules, Setup, StrategyName};
use pig_notation::Problem;
use pig_play::LEVELS;

/// The built-in rules as they are offered: a name, and what sets each apart.
pub(crate) const GAMES: [(Rules, &str, &str); 6] = [
    (Rules::DiceClassroom, "Quick Pig", "One die, to 50"),
    (Rules::Classic, "Classic Pig", "One die, to 100"),
    (Rules::TwoDice, "Two-dice Pig", "Two 1s lose it all"),
    (Rules::Big, "Big Pig", "Doubles pay extra"),
    (Rules::Boxed, "Pass the Pigs", "As real pigs land"),
    (
        Rules::PigsClassroom,
        "Gentle Pigs",
        "Banked points are safe",
    ),
];

pub(crate) fn game_name(rules: Rules) -> String {
    let known = GAMES.iter().find(|(built_in, ..)| *built_in == rules);
    known.map_or_else(
        || format!("House rules: {rules}"),
        |(_, name, _)| (*name).into(),
    )
}

/// Such as `first to 100`.
pub(crate) fn aim(setup: Setup) -> String {
    let aim = setup.finish().zip(setup.goal());
    aim.map_or_else(|| "one turn".into(), |(finish, goal)| finish.aim(goal))
}

/// How a computer plays.
pub(crate) fn manner(strategy: StrategyName) -> String {
    match strategy {
        StrategyName::Simple(RuleOfThumb::Hold(total)) => format!("banks at {total}"),
        StrategyName::Simple(_) => "keeps pace".into(),
        _ => "plays to win".into(),
    }
}

/// A computer's level, or else how it plays.
pub(crate) fn level(strategy: StrategyName) -> String {
    let known = LEVELS.iter().find(|(_, level)| *level == strategy);
    known.map_or_else(|| manner(strategy), |(name, _)| (*name).into())
}

pub(crate) fn effect(outcome: Outcome) -> String {
    match outcome {
        Outcome::Points(points) => format!("+{points}"),
        Outcome::Bust => "turn lost".into(),
        Outcome::Wipeout => "all lost".into(),
        _ => "out".into(),
    }
}

/// A reader's message, with its place.
pub(crate) fn problem(origin: &str, problem: &Problem) -> String {
    let line = problem
        .place
        .as_ref()
        .map(|place| format!(", line {}", place.line));
    format!("{origin}{}: {problem}", line.unwrap_or_default())
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
