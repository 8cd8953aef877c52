//! Habits of real programs that are no faults.

use super::student::game;
use super::wording::{PLAIN, Wording};
use super::{assert_leads_with, judged};
use crate::judge::Verdict;
use crate::testing::{dice, run};

#[track_caller]
fn assert_ok(wording: Wording) {
    assert_leads_with(&wording.verdict(), Verdict::Ok, "");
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

#[test]
fn a_closing_count_of_turns_is_no_die() {
    let runs = (0..60).map(|seed| {
        let count = [2, 2, 3, 2, 5, 2][seed as usize % 6];
        let text = format!("{}\nThat took {count} turns", game(dice(), seed, None));
        run(&text, dice())
    });
    let judgement = judged(runs, dice());
    assert_leads_with(&judgement, Verdict::Unchecked, "A number isn't understood");
}

#[test]
fn a_count_of_rounds_is_no_die() {
    assert_ok(Wording {
        heading: "TURN {round}",
        ..PLAIN
    });
}

#[test]
fn a_face_that_only_a_computer_throws_needs_no_question() {
    let text = "You rolled 3\nRoll again (y/n)? y\nYou rolled 4\nRoll again (y/n)? n\n\
                Computer rolled 6\nComputer rolled 2\nComputer rolled 6\nComputer rolled 1\n";
    let runs = vec![run(&text.repeat(5), dice()); 12];
    let problems = judged(runs, dice()).problems;
    let is_accused = problems.iter().any(|it| it.message.contains("No question"));
    assert!(!is_accused, "{problems:#?}");
}

#[test]
fn advice_and_keys_are_no_scores() {
    for heading in [
        "Tip: hold if you have 20 points",
        "Enter 1 to roll, 0 to bank",
    ] {
        assert_ok(Wording { heading, ..PLAIN });
    }
}

#[test]
fn a_result_may_give_the_last_turn_or_name_the_loser() {
    for result in [
        "{who} scores {pot} points and wins!",
        "You beat {rival}! You win!",
        "Winner: {who} ({first}-{second})",
    ] {
        assert_ok(Wording { result, ..PLAIN });
    }
}

/// The end of a computer's turn matters only if the person then busts at once, which the runs that
/// the search studies may never show.
#[test]
fn a_computers_hold_may_first_matter_in_a_late_run() {
    for computer in [26, 27, 36] {
        assert_ok(Wording {
            names: ["Player 1", "Player 2"],
            heading: "Player 1 has {first}\nPlayer 2 has {second}",
            throw: "Die: {die}",
            bust: "Die: {die}",
            after_turn: "Turn total: {pot}\nNow on {bank}",
            computer: Some(computer),
            runs: 60,
            ..PLAIN
        });
    }
}

#[test]
fn moves_that_cannot_be_followed_accuse_nobody() {
    let silent_bust = Wording { bust: "", ..PLAIN };
    let late_die = Wording {
        throw: "Turn total: {pot}\n{die}",
        bust: "",
        heading: "{round} {who}",
        ..PLAIN
    };
    let unannounced_turns = Wording {
        names: ["You", "Computer"],
        heading: "",
        throw: "{who} rolled {die}\nTurn total: {pot}",
        computer: Some(20),
        ..silent_bust
    };
    let hidden_computer = Wording {
        names: ["You", "Computer"],
        computer: Some(20),
        hides_computer: true,
        ..PLAIN
    };
    let match_of_two = Wording {
        closing: "The match is tied",
        games_in_run: 2,
        ..PLAIN
    };
    for wording in [
        silent_bust,
        late_die,
        unannounced_turns,
        hidden_computer,
        match_of_two,
    ] {
        let judgement = wording.verdict();
        assert!(judgement.verdict() <= Verdict::Unchecked, "{judgement:#?}");
    }
}

#[test]
fn a_computer_that_never_holds_does_not_pass() {
    let wording = Wording {
        names: ["Human", "Computer"],
        computer: Some(u32::MAX),
        runs: 150,
        ..PLAIN
    };
    assert_leads_with(&wording.verdict(), Verdict::Unchecked, "never holds");
}
