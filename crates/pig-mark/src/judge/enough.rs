//! A program that keeps every rule passes only if enough was seen, and if it is what was asked for.

use pig_term::plural;

use super::case::Case;
use super::finding::{Evidence, Judgement, Problem};
use super::limits::{FIGURES_TO_PASS, LIGHT_THROWS, THROWS_TO_TEST_ODDS};
use crate::learn::Seating;
use crate::transcript::Extent;

pub(super) const ONLY_ONE_TURN: &str =
    "It plays a single turn rather than a game. If that was the task, add --players 1.";

pub(super) fn is_light(extent: Extent) -> bool {
    matches!(extent, Extent::Light | Extent::CutShort)
}

pub(super) fn check(case: &Case, judgement: &Judgement, evidence: &Evidence) -> Option<Problem> {
    let unlike = unlike_the_assignment(case, evidence.repeats && !judgement.checked.odds);
    unlike.or_else(|| too_little(case, judgement, evidence).map(Problem::doubt))
}

/// Says so if printouts, or the games that `--games` asked for, are too few to pass.
pub(super) fn too_little_play(judgement: &Judgement) -> Option<String> {
    (judgement.figures < FIGURES_TO_PASS || judgement.games == 0)
        .then(|| format!("There is too little play to judge: {}.", seen(judgement)))
}

fn seen(judgement: &Judgement) -> String {
    let games = plural(judgement.games, "whole game");
    format!("{games} and {}", plural(judgement.throws, "throw"))
}

fn unlike_the_assignment(case: &Case, repeats: bool) -> Option<Problem> {
    let seating = case.fit.reading.seating;
    let message = if repeats && seating == Seating::OneTurn {
        return None;
    } else if !case.is_printout() && !case.fit.sheet.turns().any(|turn| turn.asked) {
        "Nobody is ever asked whether to roll or hold. If there is such a question, use --roll and --hold."
    } else if seating.seats() > 1 || !case.assignment.wants_game {
        return None;
    } else if seating == Seating::OneTurn {
        ONLY_ONE_TURN
    } else {
        "Only one player ever seems to play. If that was the task, add --players 1."
    };
    Some(Problem::doubt(message).showing_end(case.text.runs.last()?))
}

fn too_little(case: &Case, judgement: &Judgement, evidence: &Evidence) -> Option<String> {
    let (seen, extent) = (seen(judgement), case.circumstances.extent);
    // Fixed dice are no fault if they show a whole game, and the report says what wasn't tested.
    let has_fixed_dice = evidence.repeats
        && evidence.has_every_outcome
        && (case.fit.sheet.seats > 1 || evidence.fresh_throws >= THROWS_TO_TEST_ODDS / 2);
    let is_given = extent == Extent::Given;
    let lacks_odds = !(is_given || judgement.checked.odds || has_fixed_dice);
    Some(if is_given && let Some(lack) = too_little_play(judgement) {
        lack
    } else if lacks_odds && evidence.repeats {
        "The same throws come again and again, so there is little to check. Seed the random numbers once, at the start.".into()
    } else if extent == Extent::CutShort && judgement.throws < LIGHT_THROWS {
        format!(
            "Time ran out after {seen}, and a verdict needs {LIGHT_THROWS} throws. Give it a longer --timeout."
        )
    } else if extent == Extent::CutShort && evidence.odds_look_wrong {
        format!(
            "Time ran out after {seen}. The odds look wrong, but that is too few to be sure. Give it a longer --timeout."
        )
    } else if !judgement.checked.scores {
        "No total is ever seen to add up. The program should print the score so far: each player's after their turn, or in a single turn, the turn total.".into()
    } else if case.fit.sheet.rolls_that_scored() == 0 && !is_given {
        "No answer to roll was seen to bring another throw. If it was the wrong answer, use --roll and --hold.".into()
    } else if lacks_odds || !is_given && judgement.games < 2 {
        format!("There is too little play to judge: {seen}.")
    } else {
        return None;
    })
}
