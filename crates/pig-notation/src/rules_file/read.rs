//! From the keys of a rules file to rules, and from what is wrong with them back to a key.

use std::ops::Range;

use pig_core::{
    Description, DiceSet, GameKind, Outcome, ParseError, Pieces, Pig, PigSet, Rules, RulesError,
    Throw,
};

use super::RulesFile;
use super::fields::{Fields, Value, fault, list, small, text, whole};
use crate::Source;
use crate::cursor::Cursor;
use crate::problem::Fault;
use crate::text::{one_line, quote};
use crate::throws::Spelling;

const DICE_KEYS: &[&str] = &[
    "game", "name", "goal", "finish", "dice", "sides", "bust", "doubles", "throws",
];
const PIGS_KEYS: &[&str] = &[
    "game", "name", "goal", "finish", "doubles", "oinker", "pigs", "throws",
];

pub(super) fn rules(file: Fields, default_name: &str) -> Result<RulesFile, Fault> {
    let Some(game) = file.get("game") else {
        file.allow_only(&[DICE_KEYS, &["oinker", "pigs"]].concat(), "a rules file")?;
        let message = "a rules file starts with game = \"dice\" or game = \"pigs\"";
        return Err(fault(file.place.start..file.place.start, message));
    };
    let game: GameKind = parsed(game)?;
    let mut rules = game.default_rules().description().clone();
    let within = format!("rules for {game}");
    match &mut rules.pieces {
        Pieces::Dice(dice) => file
            .allow_only(DICE_KEYS, &within)
            .and_then(|()| read_dice(&file, dice)),
        Pieces::Pigs(pigs) => file
            .allow_only(PIGS_KEYS, &within)
            .and_then(|()| read_pigs(&file, pigs)),
    }?;
    let name = file.get("name").map_or(Ok(default_name), text)?;
    // The name must read back the same from a log or a transcript, which are cleaned like this.
    rules.name = one_line(name).into();
    file.update("goal", &mut rules.goal, whole)?;
    file.update("finish", &mut rules.finish, parsed)?;
    file.update("doubles", &mut rules.doubles, whole)?;
    let exceptions = read_exceptions(&file, &rules)?;
    rules.exceptions = exceptions.iter().map(|&(exception, _)| exception).collect();

    let (goal, finish) = (rules.goal, rules.finish);
    let refuse = |error| fault(blame(error, &file, &exceptions), error);
    rules.check().map_err(refuse)?;
    // With the usual goal and finish, a file that changes only those is still the built-in set.
    let usual = Rules::named(game, &rules.name)
        .unwrap_or(game.default_rules())
        .description();
    (rules.goal, rules.finish) = (usual.goal, usual.finish);
    let rules = Rules::house(rules).map_err(refuse)?;
    Ok(RulesFile {
        rules,
        goal,
        finish,
    })
}

fn parsed<T: std::str::FromStr<Err = ParseError>>(value: &Value) -> Result<T, Fault> {
    text(value)?
        .parse()
        .map_err(|error| fault(value.span(), error))
}

fn read_dice(file: &Fields, dice: &mut DiceSet) -> Result<(), Fault> {
    file.update("dice", &mut dice.count, small)?;
    file.update("sides", &mut dice.sides, small)?;
    file.update("bust", &mut dice.busts, |faces| {
        list(faces, "[1]")?.iter().try_fold(0, |busts, value| {
            let face = whole(value)?;
            let bit = 1u32.checked_shl(face);
            Ok(busts
                | bit.ok_or_else(|| fault(value.span(), format!("the die has no face {face}")))?)
        })
    })
}

fn read_pigs(file: &Fields, pigs: &mut PigSet) -> Result<(), Fault> {
    file.update("oinker", &mut pigs.oinker, |value| {
        match list(value, "[23, 6000]")? {
            [some, all] => Ok(Some([whole(some)?, whole(all)?])),
            _ => Err(fault(value.span(), RulesError::Oinker)),
        }
    })?;
    let Some(table) = file.get("pigs").map(Fields::of).transpose()? else {
        return Ok(());
    };
    table.allow_only(&Pig::ALL.map(Pig::name), "[pigs]")?;
    for pig in Pig::ALL {
        if let Some(value) = table.get(pig.name()) {
            let example = "expected a table, such as { weight = 12, points = 5 }";
            let fields = Fields::of(value).map_err(|_| fault(value.span(), example))?;
            fields.allow_only(&["weight", "points"], "a pig")?;
            fields.update("weight", &mut pigs.weights[pig as usize], whole)?;
            fields.update("points", &mut pigs.points[pig as usize], whole)?;
        }
    }
    Ok(())
}

/// An entry of `[throws]`, and its place.
type Listed = ((Throw, Outcome), Range<usize>);

fn read_exceptions(file: &Fields, rules: &Description) -> Result<Vec<Listed>, Fault> {
    let table = file.get("throws").map(Fields::of).transpose()?;
    let spelling = match rules.pieces {
        Pieces::Dice(dice) => Spelling::Dice(dice.sides),
        Pieces::Pigs(_) => Spelling::NamedPigs,
    };
    let read = |(key, place, value): (&str, Range<usize>, &Value)| {
        let is_setting = DICE_KEYS.contains(&key) || key == "oinker" && value.get_ref().is_array();
        if is_setting {
            return Err(fault(
                place,
                format!("{} belongs above the first [heading]", quote(key)),
            ));
        }
        if matches!(rules.pieces, Pieces::Dice(dice) if dice.count == 2)
            && key.parse::<u32>().is_ok()
        {
            return Err(fault(
                place,
                "with two dice, list each pair that makes this sum, as in \"3+4\"",
            ));
        }
        let cleaned = Source::from_text(key);
        let mut cursor = Cursor::new(cleaned.text());
        let throw = spelling
            .throw(&mut cursor)
            .and_then(|throw| match cursor.is_done() {
                true => Ok(throw),
                false => Err(cursor.expected("the end of the throw")),
            });
        let throw = throw.map_err(|why| fault(place.clone(), why.message))?;
        Ok(((throw, outcome(value)?), place.start..value.span().end))
    };
    table.iter().flat_map(Fields::entries).map(read).collect()
}

fn outcome(value: &Value) -> Result<Outcome, Fault> {
    match value
        .get_ref()
        .as_str()
        .map(str::to_ascii_lowercase)
        .as_deref()
    {
        Some("bust") => Ok(Outcome::Bust),
        Some("wipeout") => Ok(Outcome::Wipeout),
        None if value.get_ref().is_integer() => whole(value).map(Outcome::Points),
        _ => Err(fault(
            value.span(),
            "expected points, \"bust\" or \"wipeout\"",
        )),
    }
}

/// The place of the value that is most likely to have caused `error`.
fn blame(error: RulesError, file: &Fields, exceptions: &[Listed]) -> Range<usize> {
    let listed = |throw: Throw| {
        let mut latest_first = exceptions.iter().rev();
        let found = latest_first.find(|((listed, _), _)| [throw, throw.swapped()].contains(listed));
        found.map(|(_, place)| place.clone())
    };
    let first_of = |keys: &[&str]| keys.iter().find_map(|key| file.get(key)).map(Value::span);
    let entry_of = |pig: Pig| {
        Some(
            file.get("pigs")?
                .get_ref()
                .get(pig.name())?
                .get_ref()
                .get("points")?
                .span(),
        )
    };
    let place = match error {
        RulesError::Name => first_of(&["name"]),
        RulesError::Goal => first_of(&["goal"]),
        RulesError::DiceCount => first_of(&["dice"]),
        RulesError::Sides => first_of(&["sides"]),
        RulesError::NoSuchFace(_) => first_of(&["bust"]),
        RulesError::Weights => first_of(&["pigs"]),
        RulesError::Oinker => first_of(&["oinker"]),
        RulesError::NoSuchThrow(throw) | RulesError::ListedTwice(throw) => listed(throw),
        RulesError::Points(throw @ Throw::Pigs(first, second), _) => listed(throw)
            .or(entry_of(second))
            .or(entry_of(first))
            .or(first_of(&["doubles"])),
        RulesError::Points(throw, _) => listed(throw).or(first_of(&["doubles"])),
        _ => first_of(&["bust", "throws", "pigs", "oinker", "sides"]),
    };
    place.or(first_of(&["game"])).unwrap_or_default()
}
