//! Do turns go as they should?

use std::collections::BTreeMap;

use pig_core::{Decision, Throw};

use super::case::{Case, Place};
use super::finding::{Finding, Kind};
use super::limits::{HABIT, IDLE_TURNS, NO_ACCIDENT};
use crate::learn::{Close, Odd};
use crate::transcript::End;

/// The first place where the moves can't be followed.
pub(super) fn oddity(case: &Case) -> Option<Finding> {
    let oddity = case.fit.sheet.oddities.first()?;
    let (seen, is_about_answers) = match oddity.what {
        Odd::RollIgnored => ("An answer to roll brought no throw.", true),
        Odd::HoldIgnored => ("An answer to hold brought another throw.", true),
        Odd::OtherPlayer => ("After an answer to roll, somebody else threw.", true),
        Odd::NotAsked => (
            "A player's turn seems to end, or go on, without a question.",
            false,
        ),
        Odd::BadThrow => ("A throw can't be made out.", false),
    };
    let advice = if is_about_answers && !case.is_printout() && !case.text.has_offered_answers() {
        " If it was the wrong answer, use --roll and --hold."
    } else {
        ""
    };
    Some(case.doubt(format!("{seen}{advice}"), (oddity.run, oddity.at + 2)))
}

/// The answer that rolls is the one that the question offers for holding.
pub(super) fn swapped_answers(case: &Case) -> Option<Finding> {
    let answers = case.text.answers()?;
    let (rolls, holds) = match (case.fit.reading.yes_holds, answers.promised?) {
        (false, Decision::Hold) => (answers.roll, answers.hold),
        (true, Decision::Roll) => (answers.hold, answers.roll),
        _ => return None,
    };
    let rolled = case
        .fit
        .sheet
        .placed_tosses()
        .filter(|(_, toss)| toss.asked);
    let places = Vec::from_iter(rolled.map(|(place, _)| place));
    let message = format!(
        "The answers are the wrong way round: `{rolls}` rolls and `{holds}` holds, though the question says that `{rolls}` will hold."
    );
    (!places.is_empty()).then(|| case.fault(Kind::Turn, message, &places))
}

/// A throw that scores, but is never followed by a question.
pub(super) fn unasked(case: &Case) -> Option<Finding> {
    let sheet = &case.fit.sheet;
    // For each throw: how often a question came next, and the places where none did.
    let mut seen: BTreeMap<String, (Throw, usize, Vec<Place>)> = BTreeMap::new();
    for game in sheet.games.iter().filter(|game| !game.end.is_failure()) {
        // A computer is never asked, so its throws show nothing.
        let turns = game
            .turns
            .iter()
            .map(|turn| (turn, !sheet.is_duel || turn.asked));
        let tosses =
            turns.flat_map(|(turn, is_persons)| turn.tosses.iter().map(move |it| (it, is_persons)));
        let tosses = Vec::from_iter(tosses);
        for (index, &(toss, is_persons)) in tosses.iter().enumerate() {
            let Some(throw) = toss.throw.filter(|_| is_persons && toss.points() > 0) else {
                continue;
            };
            let until = tosses
                .get(index + 1)
                .map_or(game.until, |(next, _)| next.at);
            let (_, asked, places) =
                seen.entry(throw.to_string())
                    .or_insert((throw, 0, Vec::new()));
            let mut between = case.text.entries[game.run][toss.at..until].iter();
            if between.any(|entry| !entry.line.typed.is_empty()) {
                *asked += 1;
            } else if until < game.until || game.end == End::Finished {
                places.push((game.run, toss.at + 1));
            }
        }
    }
    let rate =
        |(_, asked, places): &(_, usize, Vec<_>)| *asked as f64 / (asked + places.len() + 1) as f64;
    let usual = seen.values().map(rate).fold(0.0, f64::max);
    let never = seen.values().filter(|(_, asked, _)| *asked == 0);
    let (throw, _, places) = never.max_by_key(|(.., places)| places.len())?;
    // Some programs ask first how many times to roll, which the marker can't follow.
    let mut typed = case.text.all_entries().flat_map(|entry| &entry.line.typed);
    let may_be_told = case.is_printout() || typed.any(|typed| typed.parse::<u32>().is_ok());
    let message = if usual == 0.0 && places.len() >= HABIT && !may_be_told {
        "The program never asks whether to roll again, or doesn't wait for the answer. It should, after each throw that scores."
            .into()
    } else if (1.0 - usual).powi(places.len() as i32) < NO_ACCIDENT {
        let thrown = match throw {
            Throw::Pigs(first, second) => {
                format!("{} and {}", first.printed_name(), second.printed_name())
            }
            die => format!("a {die}"),
        };
        format!(
            "No question comes after {thrown}. That scores, so the player should choose whether to roll again."
        )
    } else {
        return None;
    };
    Some(case.fault(Kind::Turn, message, places))
}

/// One player plays alone to the goal, where a game between several was set.
pub(super) fn solitaire(case: &Case) -> Option<Finding> {
    let sheet = &case.fit.sheet;
    let is_alone = sheet.seats == 1 && case.assignment.wants_game && sheet.has_only_people;
    let games = sheet.games.iter();
    let second_turns =
        games.filter_map(|game| Some((game.run, game.turns.get(1)?.tosses.first()?.at)));
    let places: Vec<Place> = second_turns.collect();
    let message = "Only one player ever plays: the turn never passes to another. If that was the task, add --players 1.";
    (is_alone && !places.is_empty()).then(|| case.fault(Kind::Turn, message, &places))
}

/// A computer may play as it likes, but one that never banks is no opponent.
pub(super) fn idle_computer(case: &Case) -> Option<Finding> {
    let sheet = &case.fit.sheet;
    let turns = sheet
        .games
        .iter()
        .flat_map(|game| game.turns.iter().map(|turn| (game.run, turn)));
    let mut turns = turns.filter(|(_, turn)| turn.is_automatic() && !turn.is_pass());
    let (run, longest) = turns.clone().max_by_key(|(_, turn)| turn.tosses.len())?;
    let is_idle = sheet.is_duel
        && turns.clone().count() >= IDLE_TURNS
        && turns.all(|(_, turn)| turn.close != Close::Unasked);
    let message =
        "The computer never holds, so it can't score. Check that it obeys its own choice.";
    is_idle.then(|| case.doubt(message, (run, longest.tosses[longest.tosses.len() - 1].at)))
}

/// Where there are last turns, banking for a person who reaches the goal can cost them the game.
pub(super) fn forced_hold(case: &Case) -> Option<Finding> {
    let sheet = &case.fit.sheet;
    let mut games = sheet
        .games
        .iter()
        .zip(&sheet.banks)
        .filter(|_| case.assignment.has_last_turns());
    let place = games.find_map(|(game, banks)| {
        let (turn, _) = game.turns.iter().zip(banks).find(|(turn, banks)| {
            let is_behind = banks.iter().any(|&bank| bank > banks[turn.seat]);
            turn.asked && turn.close == Close::Unasked && is_behind
        })?;
        Some((game.run, turn.tosses.last()?.at + 4))
    })?;
    let message = "A player who reaches the goal is made to hold, even when behind. Check that the task allows this.";
    Some(case.doubt(message, place))
}
