//! The faults of a program that plays one turn, where no banked score shows what a turn was worth.

use std::collections::HashSet;

use super::case::{Case, Place, place};
use super::finding::{Finding, Kind};
use crate::learn::{Close, Figure, Game, Mistake, Role, Slot};
use crate::transcript::{End, Sense};

/// How often something must happen before it is taken for the program's habit.
const HABIT: usize = 3;

pub(super) fn check(case: &Case) -> Option<Finding> {
    let mut slots = case.fit.slots.iter();
    ends_at_yes(case)
        .or_else(|| goes_on_after_bust(case))
        .or_else(|| slots.find_map(|slot| keeps_lost_points(case, slot)))
        .or_else(|| early_result(case))
}

/// A plain yes always ends the program. With no second throw there are no sums for a slip to explain.
fn ends_at_yes(case: &Case) -> Option<Finding> {
    let (mut places, mut yes) = (Vec::new(), None);
    for game in &case.fit.sheet.games {
        let [toss] = &game.turns[0].tosses[..] else {
            return None;
        };
        let entries = case.text.entries[game.run].iter().enumerate();
        let mut answers = (entries.skip(toss.at))
            .filter_map(|(at, entry)| Some((at, entry.line, entry.line.typed.last()?)));
        let Some((at, question, typed)) = answers.next() else {
            continue;
        };
        if question.has_plain_yes() {
            let is_last = game.until == case.text.entries[game.run].len();
            if !is_last || game.end != End::Finished || answers.next().is_some() {
                return None;
            }
            places.push((game.run, at));
            yes = Some(typed);
        }
    }
    let advice = Mistake::RollHolds.advice(case.assignment);
    let message = format!("The turn ends though `{}` was typed. {advice}", yes?);
    (places.len() >= HABIT).then(|| case.charge(Kind::Turn, message, &places).into())
}

/// A program need give no result, but a bare "Final score: 0" before the first throw is out of place.
fn early_result(case: &Case) -> Option<Finding> {
    let run = case.fit.sheet.games.first()?.run;
    let opening = &case.text.entries[run][..case.fit.sheet.first_throw(run)];
    let at = opening.iter().position(|entry| {
        let phrase = &case.phrases[entry.template];
        phrase.has(Sense::Final)
            && phrase.label(0, |_| false).is_some()
            && case.text.shapes[entry.shape].numbers[0].len() == 1
    })?;
    Some(case.doubt(
        "The final score seems to be given before the turn, and not after it.",
        (run, at),
    ))
}

fn speaks_of_losing(case: &Case, entry: &crate::learn::Entry) -> bool {
    case.phrases[entry.template].has(Sense::Lose)
}

/// A hold ends the program, but a bust is followed by the usual question, or by another throw.
fn goes_on_after_bust(case: &Case) -> Option<Finding> {
    let games = &case.fit.sheet.games;
    let hold_question = |game: &Game| match game.turns[0].close {
        Close::Held(at) => Some(case.text.entries[game.run][at].shape),
        _ => None,
    };
    let held = games.iter().filter_map(hold_question);
    let (holds, usual) = (held.clone().count(), held.collect::<HashSet<usize>>());
    let sequels: Vec<&[Game]> = games
        .windows(2)
        .filter(|pair| pair[0].run == pair[1].run)
        .collect();
    let is_seamless = |pair: &&[Game]| {
        let bust = pair[0].turns[0].tosses.last().map_or(0, |toss| toss.at);
        let between = &case.text.entries[pair[0].run][bust..pair[0].until];
        pair[0].turns[0].close == Close::Thrown
            && between
                .iter()
                .all(|entry| entry.line.typed.is_empty() || usual.contains(&entry.shape))
    };
    if holds < HABIT || sequels.len() < HABIT || !sequels.iter().all(is_seamless) {
        return None;
    }
    let message = format!(
        "The turn goes on after {}. It should end at once.",
        case.assignment.bust()
    );
    let places: Vec<Place> = sequels
        .iter()
        .map(|pair| (pair[0].run, pair[0].until))
        .collect();
    Some(case.charge(Kind::Turn, message, &places).into())
}

/// A figure after a bust may rightly give the points lost, but not as the turn's result.
fn keeps_lost_points(case: &Case, slot: &Slot) -> Option<Finding> {
    let fit = case.fit;
    let game = |figure: &Figure| &fit.sheet.games[fit.sheet.game_at(figure.run, figure.at)];
    let follows_hold =
        |figure: &Figure| matches!(game(figure).turns[0].close, Close::Held(at) if at < figure.at);
    let bust_before = |figure: &Figure| {
        let turn = &game(figure).turns[0];
        turn.close == Close::Thrown && turn.tosses.last().is_some_and(|toss| toss.at <= figure.at)
    };
    let is_lost = |figure: &&Figure| {
        figure.value > 1
            && bust_before(figure)
            && [Role::TurnOrLost, Role::TurnWithBust]
                .iter()
                .any(|&role| fit.fits(figure, role))
    };
    fit.meaning(case.text, slot).role()?;
    let lost = slot.figures.iter().find(is_lost)?;
    let later = &case.text.entries[lost.run][lost.at..game(lost).until];
    let shows_zero = later[1..]
        .iter()
        .any(|entry| case.text.figures(entry).any(|(_, value)| value == 0));
    let bust = case.assignment.bust();
    let is_result = slot.figures.iter().any(follows_hold)
        && slot
            .figures
            .iter()
            .all(|figure| follows_hold(figure) || bust_before(figure));
    // The usual line for the turn total, after the program has already announced the bust.
    let is_stale = slot.figures.iter().any(|figure| !bust_before(figure))
        && is_announced(case, game(lost), lost.at);
    if shows_zero || !is_result && later.iter().any(|entry| speaks_of_losing(case, entry)) {
        return None;
    }
    let value = lost.value;
    Some(if is_result || is_stale {
        let message = format!(
            "The turn's points are kept after {bust}. In the marked line, the score should be 0, not {value}."
        );
        let places: Vec<Place> = slot.figures.iter().filter(is_lost).map(place).collect();
        case.charge(Kind::Score, message, &places).into()
    } else {
        case.doubt(format!("After {bust} the marked line still shows {value}. Unless it means the points lost, it should be 0."), place(lost))
    })
}

/// Whether a line that only busts have comes between the game's last throw and a later place.
fn is_announced(case: &Case, bust: &Game, before: usize) -> bool {
    let held = case
        .fit
        .sheet
        .games
        .iter()
        .filter(|game| matches!(game.turns[0].close, Close::Held(_)));
    let entries =
        held.flat_map(|game| &case.text.entries[game.run][game.turns[0].tosses[0].at..game.until]);
    let usual: HashSet<usize> = entries.map(|entry| entry.shape).collect();
    let last = bust.turns[0].tosses.last().map_or(before, |toss| toss.at);
    let between = &case.text.entries[bust.run][last..before];
    !usual.is_empty()
        && between
            .iter()
            .any(|entry| !usual.contains(&entry.shape) && !speaks_of_losing(case, entry))
}
