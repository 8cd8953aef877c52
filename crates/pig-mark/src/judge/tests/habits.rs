//! Habits of real programs that are no faults.

use pig_core::{Dice, Rules, SeededDice};

use super::student::{game, throw};
use super::wording::{PLAIN, Wording};
use super::{assert_leads_with, game_of_pigs, judged};
use crate::judge::Verdict;
use crate::testing::{dice, run};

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

#[test]
fn a_board_may_be_drawn_before_the_throw_is_told() {
    assert_ok(Wording {
        opening: "For 1 or 2?",
        throw: "Turn score: {pot}\nYou rolled {die}",
        bust: "Turn score: 0\nBust!",
        ..PLAIN
    });
}

#[test]
fn a_bust_may_show_only_in_who_is_asked_next() {
    assert_ok(Wording {
        heading: "",
        bust: "",
        question: "{who} has {bank}. Roll (y/n)?",
        after_turn: "",
        asks_first: true,
        ..PLAIN
    });
}

#[test]
fn a_last_turn_may_end_in_a_bust_that_is_never_told() {
    let ask = "Roll again (y/n)? y";
    for (opening, verdict) in [(ask, Verdict::Ok), ("", Verdict::Unchecked)] {
        let runs = (0..30).map(|seed| {
            let (mut text, mut last) = (String::new(), "");
            let game = game(dice(), seed, None);
            for line in game.lines() {
                if line.contains(" rolls ") && last != ask {
                    text += &format!("{opening}\n");
                }
                if !line.ends_with(" rolls a 1") {
                    text += &format!("{line}\n");
                }
                last = line;
            }
            run(&text, dice())
        });
        let judgement = judged(runs, dice());
        assert_leads_with(&judgement, verdict, "");
    }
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
fn the_welcome_may_be_all_that_starts_another_game() {
    assert_ok(Wording {
        names: ["You", "The computer"],
        opening: "Welcome",
        heading: "",
        throw: "{who} rolled {die}",
        bust: "{who} rolled {die}",
        after_turn: "",
        result: "Your score is {first} and the computer's is {second}",
        computer: Some(15),
        games_in_run: 3,
        ..PLAIN
    });
}

#[test]
fn a_hidden_computers_score_may_be_shown_at_every_throw() {
    let wording = Wording {
        names: ["You", "Computer"],
        heading: "",
        throw: "Your score: {first}\nComputer score: {second}\nYou rolled {die}, for {pot}",
        bust: "Your score: {first}\nComputer score: {second}\nYou rolled {die}",
        after_turn: "",
        result: "Your score: {first}\nComputer score: {second}\n{who} won",
        computer: Some(20),
        hides_computer: true,
        ..PLAIN
    };
    assert_ok(wording);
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
fn computers_in_a_row_may_be_named_only_between_turns() {
    let runs = (0..24).map(|seed| {
        let (mut source, mut text, mut banks) = (SeededDice::new(seed), String::new(), [0; 4]);
        for (seat, name) in (0..4).zip(["Red", "Blue", "Green", "Gold"]).cycle() {
            text += &format!("{name} is up\n");
            let (mut pot, enough) = (0, 10 + 3 * seat as u32);
            loop {
                if seat == 0 {
                    let answer = if pot < enough { "y" } else { "n" };
                    text += &format!("You have {pot}. Roll (y/n)? {answer}\n");
                }
                if pot >= enough {
                    break;
                }
                let (pigs, points) = throw(&mut source, Rules::PigsClassroom, None, 0, false);
                let Some(points) = points else {
                    (pot, text) = (0, format!("{text}{pigs}: pig out\n"));
                    break;
                };
                (pot, text) = (pot + points, format!("{text}{pigs}: {points} more\n"));
            }
            banks[seat] += pot;
            text += &format!("{name} keeps {pot}\nThe score is now {}\n", banks[seat]);
            if seat == 3 && banks.iter().any(|&bank| bank >= 50) {
                break;
            }
        }
        run(&text, game_of_pigs())
    });
    let judgement = judged(runs, game_of_pigs());
    assert_leads_with(&judgement, Verdict::Ok, "");
}

#[test]
fn a_second_game_needs_no_welcome() {
    assert_ok(Wording {
        after_turn: "",
        result: "{who} wins, {first} to {second}\nOnce more, then",
        games_in_run: 2,
        runs: 30,
        ..PLAIN
    });
}

#[test]
fn a_name_may_end_in_a_zero() {
    assert_ok(Wording {
        names: ["Ann", "Robot0"],
        throw: "{who} rolled {die}\nTurn total: {pot}",
        bust: "{who} rolled {die}",
        after_turn: "Ann: {first} | Robot0: {second}",
        computer: Some(20),
        ..PLAIN
    });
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
    for wording in [silent_bust, late_die, unannounced_turns] {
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

/// Habits that each are followed alone may still mislead together.
#[test]
fn no_mix_of_habits_is_accused() {
    let mut random = SeededDice::new(8);
    let mut pick = |count: usize| {
        let face = random.throw(Rules::DiceClassroom).unwrap().to_string();
        face.parse::<usize>().unwrap() % count
    };
    let mut others = Vec::new();
    for _ in 0..MIXES {
        let computer = [None, Some(20)][pick(2)];
        let people = [["Ann", "Bob"], ["Player 1", "Player 2"], ["Red", "Blue"]];
        let duel = [
            ["Human", "Computer"],
            ["Player 1", "Player 2"],
            ["Ann", "Hal"],
        ];
        let wording = Wording {
            names: if computer.is_some() { duel } else { people }[pick(3)],
            opening: [
                "Welcome",
                "Game {game}: first to 50 wins",
                "A 1 loses the turn",
            ][pick(3)],
            heading: HEADINGS[pick(6)],
            throw: THROWS[pick(6)],
            bust: BUSTS[pick(6)],
            question: ["Roll again (y/n)?", "{who}, again?", "Risk {pot} (y/n)?"][pick(3)],
            after_turn: AFTER_TURNS[pick(6)],
            result: RESULTS[pick(6)],
            asks_first: pick(2) == 0,
            starts_by_lot: pick(3) == 0,
            computer,
            ..PLAIN
        };
        let judgement = wording.verdict();
        let problem = judgement.problems.first();
        others.extend(problem.map(|it| (judgement.verdict(), wording, it.message.clone())));
    }
    let is_doubt = |(verdict, ..): &(Verdict, _, _)| *verdict == Verdict::Unchecked;
    assert!(others.iter().all(is_doubt), "{others:#?}");
    assert!(20 * others.len() <= 3 * MIXES, "{others:#?}");
}

const MIXES: usize = 60;
const HEADINGS: [&str; 6] = [
    "It is {who}'s turn",
    "Round {round}: {who}",
    "{who} to play, with {bank}",
    "Scores: {first} to {second}\n--- {who} ---",
    "{who}, it is your turn\nYour score is {bank}",
    "{rival} passes the die to {who}",
];
const THROWS: [&str; 6] = [
    "You rolled {die}\nTurn total: {pot}",
    "{who} rolled a {die}",
    "Roll: {die}",
    "Pot: {pot}\n{who} throws {die}",
    "{die}, which makes {pot}",
    "{who} got {die}. Score: {pot}. Banked: {bank}",
];
const BUSTS: [&str; 6] = [
    "You rolled {die}\nBad luck",
    "{who} rolled a {die}",
    "Roll: {die}",
    "Pig!",
    "Oh no, {who} gets nothing",
    "A {die}! {who} stays on {bank}, and {rival} is next",
];
const AFTER_TURNS: [&str; 6] = [
    "{who} has {bank}",
    "Turn score is {pot}, overall score is {bank}.",
    "{first} - {second}",
    "New score: {bank}",
    "{who} adds {pot} for a total of {bank}",
    "Total for {who}: {bank} of 50",
];
const RESULTS: [&str; 6] = [
    "{who} wins",
    "Well done, {who}!\nYou have won",
    "{who} wins with {bank} points!",
    "{who} beat {rival}",
    "Final score: {first} to {second}\nThe winner is {who}",
    "Sorry {rival}, you lose",
];
