//! What rules, computers and moves are called, for people who have read no manual.

use pig_core::{Game, Move, Outcome, Pieces, RuleOfThumb, Rules, Setup, StrategyName};
use pig_notation::{Amendment, Log, Problem, called};

use crate::LEVELS;
use crate::deeds::{Act, deeds};

/// The built-in rules as they are offered: a name, and what sets each apart.
pub const GAMES: [(Rules, &str, &str); 6] = [
    (Rules::DiceClassroom, "Quick Pig", "One die"),
    (Rules::Classic, "Classic Pig", "One die"),
    (Rules::TwoDice, "Two-dice Pig", "Two 1s lose it all"),
    (Rules::Big, "Big Pig", "Doubles pay extra"),
    (Rules::Boxed, "Pass the Pigs", "As real pigs land"),
    (Rules::PigsClassroom, "Gentle Pigs", "Your bank is safe"),
];

/// Such as `Classic Pig`.
pub fn game_name(rules: Rules) -> String {
    let known = GAMES.iter().find(|(built_in, ..)| *built_in == rules);
    known.map_or_else(|| rules.name().into(), |(_, name, _)| (*name).into())
}

/// Such as `first to 100`.
pub fn aim(setup: Setup) -> String {
    let aim = setup.finish().zip(setup.goal());
    aim.map_or_else(|| "one turn".into(), |(finish, goal)| finish.aim(goal))
}

/// How a computer plays.
pub fn manner(strategy: StrategyName) -> String {
    match strategy {
        StrategyName::Simple(RuleOfThumb::Hold(total)) => format!("banks at {total}"),
        StrategyName::Simple(_) => "keeps pace".into(),
        _ => "plays to win".into(),
    }
}

/// A computer's level, or else how it plays.
pub fn level(strategy: StrategyName) -> String {
    let known = LEVELS.iter().find(|(_, level)| *level == strategy);
    known.map_or_else(|| manner(strategy), |(name, _)| (*name).into())
}

/// What a throw does.
pub fn effect(outcome: Outcome) -> String {
    match outcome {
        Outcome::Points(points) => format!("+{points}"),
        Outcome::Bust => "turn lost".into(),
        Outcome::Wipeout => "all lost".into(),
        _ => "out".into(),
    }
}

/// What ends a turn badly, such as `any 1`.
pub fn danger(rules: Rules) -> String {
    let Pieces::Dice(dice) = rules.description().pieces else {
        return "a pig out".into();
    };
    let faces = (1..=dice.sides).filter(|&face| dice.busts_on(face));
    match Vec::from_iter(faces.map(|face| face.to_string())).join(" or ") {
        faces if faces.is_empty() => "a bust".into(),
        faces => format!("any {faces}"),
    }
}

/// What stands above the throws that do something special.
pub fn specials(rules: Rules) -> &'static str {
    if crate::pad(rules)
        .iter()
        .any(|key| key.outcome == Outcome::Wipeout)
    {
        "These are special. “All lost” takes your banked points too."
    } else {
        "These are special."
    }
}

/// What holding would do.
pub fn stake(game: &Game) -> String {
    let (position, mut held) = (game.position(), game.clone());
    let winners = Vec::from_iter(held.play(Move::Hold).iter().flat_map(|_| held.winners()));
    let rival = position.leading_rival().filter(|_| position.is_last_turn());
    match rival.map(|rival| position.score_if_held().cmp(&rival)) {
        _ if winners == [position.seat()] => "and win".into(),
        _ if winners.contains(&position.seat()) => "and draw".into(),
        Some(std::cmp::Ordering::Less) => "and lose".into(),
        Some(std::cmp::Ordering::Equal) => "and draw level".into(),
        _ => format!("bank {}", position.turn_total()),
    }
}

/// What an undo took back, given the game before it and after it.
pub(super) fn undone(before: &Log, after: &Log) -> Option<String> {
    let mut taken = deeds(before.story()).skip(deeds(after.story()).count());
    let (deed, players) = (taken.next()?, after.table().players());
    let (name, rules) = (players.name(deed.mover()), after.table().setup().rules());
    let was_called = taken.any(|later| matches!(later.act, Act::HogCall(..)));
    let what = match deed.act {
        _ if was_called => format!("{name}'s throw, and the hog call"),
        Act::Moved(event) => match event.played {
            Move::Throw(throw) => format!("{name}'s {}", called(throw, rules)),
            Move::Hold => format!("{name}'s hold"),
        },
        Act::ByHand { points, .. } => format!("{name}'s total of {points}"),
        Act::Amended(&Amendment::Score(seat, points)) => {
            format!("{points:+} for {}", players.name(seat))
        }
        Act::Amended(Amendment::Skip) => format!("the skip of {name}'s turn"),
        Act::Amended(Amendment::Join(name)) => format!("{name}'s joining"),
        Act::Amended(&Amendment::Leave(seat)) => format!("{}'s leaving", players.name(seat)),
        Act::Amended(Amendment::Rename(seat, new)) => {
            format!("the change from {} to {new}", players.name(*seat))
        }
        Act::HogCall(..) | Act::Amended(_) => "the correction".into(),
    };
    Some(format!("Took back {what}"))
}

/// A reader's message about a file that people write by hand, with its place.
pub fn problem(origin: &str, problem: &Problem) -> String {
    let line = (problem.place.as_ref()).map(|place| format!(", line {}", place.line));
    format!("{origin}{}: {problem}", line.unwrap_or_default())
}

/// `text` with a capital letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}
