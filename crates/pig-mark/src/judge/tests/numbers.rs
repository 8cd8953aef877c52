//! Numbers that are wrong, or right but in the wrong place.

use pig_core::Pig;

use super::wording::{PLAIN, Wording};
use super::{assert_leads_with, verdict};
use crate::judge::Verdict;
use crate::learn::Mistake::PigScores;
use crate::testing::{dice, pigs};

#[test]
fn a_score_that_no_slip_explains_is_a_fault_only_in_the_assignments_words() {
    let odd_trotter = Some(PigScores(Pig::Trotter as usize, 21));
    for (label, expected, words) in [
        (
            "Pot: ",
            Verdict::Unchecked,
            "seems to be the turn total, which should be",
        ),
        ("this turn: ", Verdict::Wrong, "The turn total is"),
    ] {
        let judgement = verdict(pigs(), odd_trotter, |text| text.replace("Pot: ", label));
        assert_leads_with(&judgement, expected, words);
        assert!(judgement.problems[0].message.contains("Trotter"));
    }
}

#[test]
fn answers_turns_and_results_accuse_but_labels_only_raise_doubts() {
    use Verdict::{Unchecked, Wrong};
    for (from, to, expected, words) in [
        ("Roll again", "Hold", Wrong, "wrong way round"),
        ("Player 2 wins", "A draw", Wrong, "announced as a draw"),
        ("Pot: ", "Overall score is ", Unchecked, "shows is the turn"),
        ("Pot: ", "Pot: -", Unchecked, "seems to be the turn total"),
        ("Player 2 rolls", "Player 1 rolls", Wrong, "wrong player"),
        ("Player 2 wins", "Player 3 wins", Wrong, "A player 3"),
    ] {
        let judgement = verdict(dice(), None, |text| text.replace(from, to));
        assert_leads_with(&judgement, expected, words);
    }
}

#[test]
fn words_that_say_nothing_certain_accuse_nobody() {
    for (from, to) in [
        ("Pot: ", "Total score: "),
        ("Pot: ", "Summa: "),
        ("Roll again", "Stop rolling"),
        (
            "Player 1 wins",
            "Player 1 wins, and player 2 needed more to win",
        ),
        ("Player 1 wins", "It is not a draw: player 1 wins"),
    ] {
        assert_leads_with(
            &verdict(dice(), None, |text| text.replace(from, to)),
            Verdict::Ok,
            "",
        );
    }
}

#[test]
fn a_line_of_standings_must_give_each_name_its_own_score() {
    let repeat_first = |line: &str| match line
        .strip_prefix("Player 1: ")
        .and_then(|rest| rest.split_once(','))
    {
        Some((first, _)) => format!("Player 1: {first}, Player 2: {first}\n"),
        None => format!("{line}\n"),
    };
    let judgement = verdict(dice(), None, |text| {
        text.lines().map(repeat_first).collect()
    });
    assert_leads_with(&judgement, Verdict::Unchecked, "to be player 2's score");
}

#[test]
fn a_total_that_stays_at_0_is_taken_for_the_score_that_is_missing() {
    let wording = Wording {
        throw: "You rolled {die}\nYour score is {pot}\nYour total score is 0",
        after_turn: "",
        ..PLAIN
    };
    assert_leads_with(&wording.verdict(), Verdict::Unchecked, "'s score");
}

#[test]
fn a_score_that_is_stuck_at_0_may_touch_its_name() {
    let wording = Wording {
        names: ["Red", "Blue"],
        throw: "{who} rolled {die}\nTurn total: {pot}",
        bust: "{who} rolled {die}",
        after_turn: "Red{first} Blue0",
        ..PLAIN
    };
    assert_leads_with(
        &wording.verdict(),
        Verdict::Unchecked,
        "The 0 in the marked line",
    );
}

#[test]
fn a_right_number_in_the_wrong_place_is_a_doubt() {
    let by_seat = Wording {
        names: ["Player 1", "Player 2"],
        ..PLAIN
    };
    let throw = |throw| Wording { throw, ..by_seat };
    let after_turn = |after_turn| Wording {
        after_turn,
        ..by_seat
    };
    let result = |result| Wording { result, ..by_seat };
    let heading = |heading| Wording { heading, ..by_seat };
    for (right, wrong, words) in [
        (
            throw("Die: {die}, total {pot}"),
            throw("Die: {die}, total {die}"),
            "it shows is the die",
        ),
        (
            throw("Die: {die}\n{pot} so far"),
            throw("Die: {die}\n{die} so far"),
            "it shows is the die",
        ),
        (
            throw("Die: {die}\nIf you hold, you will have {held}"),
            throw("Die: {die}\nIf you hold, you will have {pot}"),
            "it shows is the turn total",
        ),
        (
            throw("Die: {die}\nTurn totals | {first pot} | {second pot} |"),
            throw("Die: {die}\nTurn total: {first pot}"),
            "to be the turn total",
        ),
        (
            throw("Die: {die}\nPlayer 1 pot: {first pot}\nPlayer 2 pot: {second pot}"),
            throw("Die: {die}\nPlayer 1 pot: {second pot}\nPlayer 2 pot: {first pot}"),
            "turn total",
        ),
        (
            after_turn("{who} stops and now has {bank}"),
            Wording {
                heading: "{first} to {second}",
                ..after_turn("{who} stops and now has {pot}")
            },
            "it shows is the turn total",
        ),
        (
            result("{who} wins, {first} to {second}"),
            result("{who} wins, {bank} to {bank}"),
            "isn't understood",
        ),
        (
            result("{who} wins with {bank} points"),
            result("{who} wins with {first} points"),
            "it shows is player 1",
        ),
        (
            heading("Round {round}"),
            heading("Round {first}"),
            "isn't understood",
        ),
        (
            heading("{who}'s turn. You have {bank}"),
            heading("{rival}'s turn. You have {bank}"),
            "it shows is player",
        ),
    ] {
        assert_leads_with(&right.verdict(), Verdict::Ok, "");
        assert_leads_with(&wrong.verdict(), Verdict::Unchecked, words);
    }
}
