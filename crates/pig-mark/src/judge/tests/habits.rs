//! Habits of real programs that are no faults.

use super::assert_leads_with;
use super::wording::{PLAIN, Wording};
use crate::judge::Verdict;

#[track_caller]
fn assert_ok(wording: Wording) {
    assert_leads_with(&wording.verdict(), Verdict::Ok, "");
}

#[test]
fn a_match_of_two_games_has_a_result_of_its_own() {
    assert_ok(Wording {
        opening: "Round {game}!",
        closing: "The match is tied",
        games_in_run: 2,
        ..PLAIN
    });
}

#[test]
fn only_the_question_may_say_who_started() {
    assert_ok(Wording {
        heading: "Bob = {second}\nAnn = {first}",
        question: "{who}, roll (y/n)?",
        after_turn: "",
        asks_first: true,
        starts_by_lot: true,
        ..PLAIN
    });
}

#[test]
fn a_board_may_have_a_turn_total_for_each_seat() {
    assert_ok(Wording {
        throw: "You rolled {die}\nAt risk | {first pot} | {second pot} |",
        ..PLAIN
    });
}
