//! The faults of a program that plays one turn, where no banked score shows what a turn was worth.

use std::collections::HashSet;

use super::case::{Case, Place, place};
use super::finding::{Finding, Kind};
use super::limits::HABIT;
use crate::learn::{Close, Figure, Game, Mistake, Role, Seating};
use crate::transcript::{End, Sense};

/// The games, if each is a single turn, and otherwise none.
fn turns<'a>(case: &Case<'a>) -> &'a [Game] {
    match case.fit.reading.seating {
        Seating::OneTurn => &case.fit.sheet.games,
        Seating::Seats(_) => &[],
    }
}

/// A plain yes always ends the program. With no second throw there are no sums for a slip to explain.
pub(super) fn ends_at_yes(case: &Case) -> Option<Finding> {
    let (mut places, mut yes) = (Vec::new(), None);
    for game in turns(case) {
        let [toss] = &game.turns[0].tosses[..] else {
            return None;
        };
        let entries = case.text.entries[game.run].iter().enumerate();
        let mut answers = (entries.skip(toss.at))
            .filter_map(|(at, entry)| Some((at, entry.line, entry.line.typed.last()?)));
        if let Some((at, _, typed)) = answers.next().filter(|(_, line, _)| line.has_plain_yes()) {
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
    (places.len() >= HABIT).then(|| case.fault(Kind::Turn, message, &places))
}

/// A hold ends the program, but a bust is followed by the usual question, or by another throw.
pub(super) fn goes_on_after_bust(case: &Case) -> Option<Finding> {
    let held = turns(case)
        .iter()
        .filter_map(|game| match game.turns[0].close {
            Close::Held(at) => Some(case.text.entries[game.run][at].shape),
            _ => None,
        });
    let (holds, usual) = (held.clone().count(), held.collect::<HashSet<usize>>());
    let pairs = turns(case).array_windows();
    let followed = Vec::from_iter(pairs.filter(|[a, b]| a.run == b.run).map(|[game, _]| game));
    let is_seamless = |game: &&Game| {
        let bust = game.turns[0].tosses.last().map_or(0, |toss| toss.at);
        let mut between = case.text.entries[game.run][bust..game.until].iter();
        game.turns[0].close == Close::Thrown
            && between.all(|entry| entry.line.typed.is_empty() || usual.contains(&entry.shape))
    };
    let places: Vec<Place> = followed.iter().map(|game| (game.run, game.until)).collect();
    let message = format!(
        "The turn goes on after {}. It should end at once.",
        case.assignment.bust()
    );
    (holds.min(places.len()) >= HABIT && followed.iter().all(is_seamless))
        .then(|| case.fault(Kind::Turn, message, &places))
}

/// A figure after a bust may rightly give the points lost, if a word or a later 0 says so.
pub(super) fn keeps_lost_points(case: &Case) -> Option<Finding> {
    let is_kept = |figure: &&Figure| {
        let Some(game) = turns(case).get(case.fit.game_of(figure)) else {
            return false;
        };
        let turn = &game.turns[0];
        let follows_bust =
            turn.close == Close::Thrown && turn.tosses.last().is_some_and(|it| it.at <= figure.at);
        let lines = &case.text.entries[figure.run][figure.at..game.until];
        let mut later = lines[1..].iter().flat_map(|entry| case.text.figures(entry));
        follows_bust
            && figure.value > 1
            && !later.any(|(_, value)| value == 0)
            && !lines
                .iter()
                .any(|entry| case.phrases[entry.template].has(Sense::Lose))
    };
    let slots = case.fit.slots.iter().filter(|slot| {
        let role = case.fit.meaning(case.text, slot).role();
        matches!(role, Some(Role::TurnOrLost | Role::TurnWithBust))
    });
    let kept = slots.flat_map(|slot| &slot.figures).find(is_kept)?;
    let (bust, value) = (case.assignment.bust(), kept.value);
    let message = format!(
        "The turn's points seem to be kept after {bust}. Unless the {value} in the marked line is the points lost, it should be 0."
    );
    Some(case.doubt(message, place(kept)))
}

/// A program need give no result, but a bare "Final score: 0" before the first throw is out of place.
pub(super) fn early_result(case: &Case) -> Option<Finding> {
    let run = turns(case).first()?.run;
    let opening = &case.text.entries[run][..case.fit.sheet.first_throw(run)];
    let at = opening.iter().position(|entry| {
        let phrase = &case.phrases[entry.template];
        phrase.has(Sense::Final) && phrase.label(0, |_| false).is_some()
    })?;
    let message = "The final score seems to be given before the turn, and not after it.";
    Some(case.doubt(message, (run, at)))
}
