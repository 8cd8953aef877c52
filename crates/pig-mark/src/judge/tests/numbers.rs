//! Numbers that are wrong, or right but in the wrong place.

use pig_core::{Pig, Rules, SeededDice};

use super::student::throw;
use super::wording::{PLAIN, Wording};
use super::{assert_leads_with, game_of_pigs, judged, verdict};
use crate::judge::Verdict;
use crate::learn::Mistake::PigScores;
use crate::testing::{dice, pigs, run};

#[test]
fn a_wrong_score_is_a_fault_though_no_slip_names_it() {
    let judgement = verdict(pigs(), Some(PigScores(Pig::Trotter as usize, 6)), |text| {
        text
    });
    assert_leads_with(&judgement, Verdict::Wrong, "The turn total is");
    assert!(judgement.problems[0].message.contains("Trotter"));
    assert_eq!(judgement.problems[0].run.as_deref(), Some("run.txt"));
}

#[test]
fn words_and_signs_are_evidence() {
    for (from, to, words) in [
        (
            "Pot: ",
            "Overall score is ",
            "What it shows is the turn total",
        ),
        ("Pot: ", "Pot: -", "The turn total is -"),
        ("Roll again", "Hold", "wrong way round"),
        ("Player 2 wins", "A draw", "A win is announced as a draw"),
        (
            "Player 2 rolls",
            "Player 1 rolls",
            "The wrong player is named",
        ),
        ("Player 2 wins", "Player 3 wins", "A player 3 is named"),
    ] {
        assert_leads_with(
            &verdict(dice(), None, |text| text.replace(from, to)),
            Verdict::Wrong,
            words,
        );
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
    assert_leads_with(&judgement, Verdict::Wrong, "Player 2's score is");
}

#[test]
fn a_total_that_stays_at_0_is_taken_for_the_score_that_is_missing() {
    let wording = Wording {
        throw: "You rolled {die}\nYour score is {pot}\nYour total score is 0",
        after_turn: "",
        ..PLAIN
    };
    assert_leads_with(&wording.verdict(), Verdict::Wrong, "'s score");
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
    assert_leads_with(&wording.verdict(), Verdict::Wrong, "is 0, but should be");
}

#[test]
fn a_right_number_in_the_wrong_place_is_a_fault() {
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
            "The turn total is 0",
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
            "twice",
        ),
        (
            result("{who} wins with {bank} points"),
            result("{who} wins with {first} points"),
            "it shows is player 1",
        ),
        (
            result("Well done {who}, you win"),
            result("Well done {rival}, you win"),
            "wrong winner",
        ),
        (
            heading("Round {round}"),
            heading("Round {first}"),
            "number of the round",
        ),
        (
            heading("{who}'s turn. You have {bank}"),
            heading("{rival}'s turn. You have {bank}"),
            "it shows is player",
        ),
    ] {
        assert_leads_with(&right.verdict(), Verdict::Ok, "");
        assert_leads_with(&wrong.verdict(), Verdict::Wrong, words);
    }
}

#[test]
fn a_wrong_throw_is_reported_before_sums_that_cannot_be_followed() {
    let runs = (0..40).map(|seed| {
        let (mut source, mut text, mut bank) = (SeededDice::new(seed), String::new(), 7);
        for count in 0..30 {
            let (name, points) = throw(&mut source, Rules::PigsClassroom, None, 0, false);
            let is_wrong = count > 10 && name == "Trotter & Razorback";
            let points = points.unwrap_or(0) + u32::from(is_wrong);
            bank += points;
            text += &format!("{name} give {points}\nOverall score: {bank}\n");
            text += match (points, count % 4) {
                (0, _) => "",
                (_, 0) => "Roll again (y/n)? n\n",
                _ => "Roll again (y/n)? y\n",
            };
        }
        run(&text, game_of_pigs())
    });
    let judgement = judged(runs, game_of_pigs());
    let words = "throw is 11, but should be 10 after Trotter and Razorback";
    assert_leads_with(&judgement, Verdict::Wrong, words);
}

#[test]
fn passing_over_a_line_is_advised_only_if_it_is_called_no_score() {
    for (line, is_advised) in [("Lucky number", true), ("The score would come to", false)] {
        let judgement = verdict(dice(), None, |text| {
            let numbered = text.split("Pot").enumerate();
            let parts = numbered.map(|(at, part)| format!("{part}{line} {}\n", 900 + at * 37 % 61));
            Vec::from_iter(parts).join("Pot")
        });
        assert_leads_with(&judgement, Verdict::Unchecked, "isn't understood");
        let message = &judgement.problems[0].message;
        assert_eq!(message.contains("--ignore"), is_advised, "{message}");
    }
}
