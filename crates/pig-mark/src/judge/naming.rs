//! Does each line name the right player? Only a table of people is checked.

use std::collections::{BTreeMap, BTreeSet};

use pig_core::Decision;

use super::case::{Case, Place};
use super::finding::{Finding, Kind};
use super::phrase::Token;
use crate::transcript::{Sense, Value};

fn has_people(case: &Case) -> bool {
    case.fit.sheet.has_only_people && case.fit.sheet.seats > 1
}

/// The numbers that a line gives players.
fn player_numbers(case: &Case, place: Place) -> Vec<String> {
    let entry = case.entry(place);
    let pairs = case.phrases[entry.template]
        .pairs()
        .filter(|(word, _)| Sense::Player.is(word));
    let numbers = pairs.filter_map(|(_, token)| match token {
        Token::Name(name) => name.parse::<u32>().ok(),
        &Token::Figure(place) => match entry.values[place] {
            Value::Number(number) => Some(number),
            _ => None,
        },
        Token::Word(_) | Token::Pig => None,
    });
    numbers.map(|number| number.to_string()).collect()
}

/// The one player whom a line names, by a typed name or by a number that is surely a player's.
fn sole_name<'a>(case: &'a Case, place: Place) -> Option<&'a str> {
    let (phrase, numbers) = (
        &case.phrases[case.entry(place).template],
        player_numbers(case, place),
    );
    let is_seat =
        |name: &&str| name.parse::<u8>().is_err() || numbers.iter().any(|number| number == name);
    let mut names = phrase.names().filter(is_seat);
    names
        .next()
        .filter(|_| names.next().is_none() && !phrase.has(Sense::Rival))
}

/// A kind of line that comes in every turn must name each seat in one way, and the seats unlike.
pub(super) fn wrong_mover(case: &Case) -> Option<Finding> {
    let mut places = Vec::new();
    for game in case.fit.sheet.games.iter().filter(|_| has_people(case)) {
        // For each shape, the name that it has in each seat's turns.
        let mut names: BTreeMap<(usize, usize), &str> = BTreeMap::new();
        let mut from = 0;
        let clash = game.turns.iter().find_map(|turn| {
            let (first, last) = turn.tosses.first().zip(turn.tosses.last())?;
            let entries = &case.text.entries[game.run];
            // The question that ended the last turn heads nothing, though the same one may open a turn.
            let is_hold = |&at: &usize| entries[at].line.decision == Some(Decision::Hold);
            from = (from..first.at).rfind(is_hold).map_or(from, |at| at + 1);
            // What is printed with a bust may already be about the next turn.
            let until = if first.points() == 0 {
                first.from
            } else {
                first.at
            };
            let is_heading = |&at: &usize| {
                let alike = entries[from..first.at]
                    .iter()
                    .filter(|other| other.shape == entries[at].shape);
                // In a list of standings, each line is about the same player whoever moves.
                let phrase = &case.phrases[entries[at].template];
                let is_about_turn = phrase.has(Sense::Turn)
                    || (from..first.at)
                        .all(|other| other == at || sole_name(case, (game.run, other)).is_none());
                alike.count() == 1 && case.headings.contains(&entries[at].shape) && is_about_turn
            };
            let headings: Vec<usize> = (from..until).filter(is_heading).collect();
            from = last.at + 1;
            let throws = turn
                .tosses
                .iter()
                .filter(|toss| toss.points() > 0)
                .map(|toss| toss.at);
            headings.into_iter().chain(throws).find(|&at| {
                let (Some(name), shape) = (sole_name(case, (game.run, at)), entries[at].shape)
                else {
                    return false;
                };
                let is_others = names.iter().any(|(&(other, seat), &known)| {
                    other == shape && seat != turn.seat && known == name
                });
                is_others || *names.entry((shape, turn.seat)).or_insert(name) != name
            })
        });
        places.extend(clash.map(|at| (game.run, at)));
    }
    // A line that misleads only now and then has probably been misread.
    let message =
        "The wrong player is named. The marked line should name the one whose turn it is.";
    (2 * places.len() > case.fit.sheet.games.len())
        .then(|| case.fault(Kind::Turn, message, &places))
}

/// More players are numbered than play.
pub(super) fn stranger(case: &Case) -> Option<Finding> {
    let mut seen: BTreeMap<String, Vec<Place>> = BTreeMap::new();
    for (run, entries) in case.text.entries.iter().enumerate() {
        let start = case.fit.sheet.first_throw(run).min(entries.len());
        for at in start..entries.len() {
            for number in player_numbers(case, (run, at)) {
                seen.entry(number).or_default().push((run, at));
            }
        }
    }
    let usual: BTreeSet<String> = (1..=case.fit.sheet.seats)
        .map(|seat| seat.to_string())
        .collect();
    let (number, places) = seen.iter().find(|(number, _)| !usual.contains(*number))?;
    let message = format!(
        "A player {number} is named, which makes {} players where {} play.",
        seen.len(),
        usual.len()
    );
    (has_people(case) && seen.len() > usual.len()).then(|| case.fault(Kind::Turn, message, places))
}
