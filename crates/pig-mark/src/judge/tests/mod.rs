//! Verdicts on plain text.

mod habits;
mod mishaps;
mod numbers;
mod student;
mod wording;

use pig_core::{Finish, Pig, Rules, SeededDice, Setup};
use strum::IntoEnumIterator;

use super::{Judgement, Verdict, judge};
use crate::assignment::Assignment;
use crate::learn::Mistake::{self, *};
use crate::testing::{dice, pigs, run};
use crate::transcript::{Circumstances, Extent, Run};
use student::{game, throw};

fn game_of_pigs() -> Assignment {
    let setup = Setup::new(Rules::PigsClassroom, 2)
        .and_then(|setup| setup.with_goal(50)?.with_finish(Finish::Round));
    Assignment::new(setup.unwrap(), None, true)
}

fn verdict(
    assignment: Assignment,
    slip: Option<Mistake>,
    edit: impl Fn(String) -> String,
) -> Judgement {
    let seeds = 0..if assignment.wants_game { 20 } else { 400 };
    let runs = seeds.map(|seed| run(&edit(game(assignment, seed, slip)), assignment));
    judged(runs, assignment)
}

/// The judgement of some runs, in ordinary circumstances.
fn judged(runs: impl IntoIterator<Item = Run>, assignment: Assignment) -> Judgement {
    judge(&Vec::from_iter(runs), Circumstances::default(), assignment).0
}

#[track_caller]
fn assert_leads_with(judgement: &Judgement, verdict: Verdict, words: &str) {
    let first = judgement
        .problems
        .first()
        .map_or("", |problem| &problem.message);
    assert!(
        judgement.verdict() == verdict && first.contains(words),
        "{words}: {:#?}",
        judgement.problems
    );
}

#[test]
fn right_play_is_ok() {
    for assignment in [dice(), pigs()] {
        assert_leads_with(&verdict(assignment, None, |text| text), Verdict::Ok, "");
    }
}

#[test]
fn a_fault_must_come_again_in_a_run_that_the_reading_was_not_found_from() {
    let games = |count| (0..count).map(|seed| run(&game(dice(), seed, Some(BustBanksOne)), dice()));
    assert_leads_with(
        &judged(games(3), dice()),
        Verdict::Unchecked,
        "didn't come again",
    );
    assert_leads_with(&judged(games(8), dice()), Verdict::Wrong, "scores 1");
}

#[test]
fn odds_that_look_wrong_do_not_pass_when_time_runs_out() {
    let cut_short = Circumstances {
        extent: Extent::CutShort,
        ..Circumstances::default()
    };
    for (is_skewed, verdict, words) in [
        (false, Verdict::Ok, ""),
        (true, Verdict::Unchecked, "The odds look wrong"),
    ] {
        // Dropping some turns that have no Snouter makes it about one point too common.
        let turns = (0..1200).map(|seed| (seed, game(pigs(), seed, None)));
        let runs: Vec<_> = turns
            .filter(|(seed, text)| !is_skewed || seed % 3 != 0 || text.contains("Snouter"))
            .map(|(_, text)| run(&text, pigs()))
            .collect();
        assert_leads_with(&judge(&runs, cut_short, pigs()).0, verdict, words);
    }
}

#[test]
fn each_slip_gets_its_own_diagnosis() {
    for kind in Mistake::iter() {
        let (assignment, slip, words) = match kind {
            BustScores => (dice(), kind, "The turn goes on after a 1"),
            FirstBustScores => (dice(), kind, "Test the first throw too"),
            FirstThrowIsLost => (dice(), kind, "first throw isn't counted"),
            BustKeepsTurn => (dice(), kind, "same player goes on after a 1"),
            BustBanks(_) => (dice(), kind, "points are kept after a 1"),
            BustBanksOne => (dice(), kind, "ends with a 1 scores 1"),
            BustWipesBank => (dice(), kind, "goes back to 0"),
            BustsOn(_) => (dice(), BustsOn(6), "A 6 ends the turn"),
            RollHolds => (dice(), kind, "ends though `y` was typed"),
            HoldRolls => (dice(), kind, "goes on though `n` was typed"),
            HoldKeepsTurn => (dice(), kind, "same player goes on after a hold"),
            HoldReplacesBank => (dice(), kind, "replaces the player's score"),
            HoldBanksLastThrow => (dice(), kind, "adds only the last throw"),
            HoldBanksTwice => (dice(), kind, "twice"),
            HoldDropsLastThrow => (dice(), kind, "leaves out the last throw"),
            HoldPaysRival => (dice(), kind, "the wrong player's score"),
            BanksEveryTotal => (dice(), kind, "after every throw"),
            CarriesOver { .. } => (dice(), kind, "isn't reset after a hold"),
            ThrowCarriesOver => (pigs(), kind, "score of a throw isn't reset"),
            UnlikeSidersScoreOne => (pigs(), kind, "unlike siders score 1"),
            PairsCount(_) => (pigs(), PairsCount(1), "aren't doubled"),
            EqualPointsDouble => (pigs(), kind, "worth the same are doubled"),
            LikeSidersScore(_) => (pigs(), LikeSidersScore(2), "same kind score 2"),
            LikeSidersBust => (game_of_pigs(), kind, "same kind are a pig out"),
            PigScores(..) => (
                pigs(),
                PigScores(Pig::Snouter as usize, 15),
                "A Snouter scores 15",
            ),
        };
        assert_leads_with(
            &verdict(assignment, Some(slip), |text| text),
            Verdict::Wrong,
            words,
        );
    }
}

#[test]
fn what_is_plainly_seen_is_said() {
    let exits = verdict(dice(), None, |_| "Welcome to Pig".into());
    assert_leads_with(&exits, Verdict::Unchecked, "exits without playing");
    let first_line = |text: String| text.lines().next().unwrap().into();
    assert_leads_with(
        &verdict(pigs(), None, first_line),
        Verdict::Wrong,
        "never asks",
    );
    for (set, played) in [(dice(), pigs()), (pigs(), dice())] {
        let runs = (0..30).map(|seed| run(&game(played, seed, None), set));
        assert_leads_with(&judged(runs, set), Verdict::Unchecked, "the other game");
    }
}

#[test]
fn a_winner_who_is_named_only_before_the_game_is_a_doubt() {
    let judgement = verdict(dice(), None, |text| {
        format!(
            "Player 2 wins\n{}",
            text.trim_end().rsplit_once('\n').unwrap().0
        )
    });
    assert_leads_with(&judgement, Verdict::Unchecked, "before the game");
}

#[test]
fn a_final_score_that_comes_only_before_the_turn_is_a_doubt() {
    for (opening, expected, words) in [
        ("Final score: 0", Verdict::Unchecked, "before the turn"),
        ("A pig out makes your final score 0", Verdict::Ok, ""),
    ] {
        let judgement = verdict(pigs(), None, |text| format!("{opening}\n{text}"));
        assert_leads_with(&judgement, expected, words);
    }
}

#[test]
fn a_person_who_is_told_of_a_win_after_losing_does_not_pass() {
    let judgement = verdict(dice(), None, |text| {
        text.replace("Player 1 wins", "Well done, you win")
            .replace("Player 2 wins", "Too bad, you win")
            .replace("Player 1", "You")
            .replace("Player 2", "Computer")
    });
    assert_ne!(judgement.verdict(), Verdict::Ok);
}

#[test]
fn one_question_may_both_open_and_end_a_turn() {
    // Only the first player is asked before a turn's first throw.
    let ask = |seat: usize, pot: u32, answer: &str| match (seat, pot) {
        (1, 0) => String::new(),
        _ => format!(
            "Player {}, it is your turn. Roll (y/n)? {answer}\n",
            seat + 1
        ),
    };
    let play = |seed| {
        let (mut text, mut source, mut banks) = (String::new(), SeededDice::new(seed), [0, 0]);
        while banks.iter().all(|&bank| bank < 50) {
            for seat in 0..2 {
                let mut pot = 0;
                while pot < 12 {
                    let (name, points) = throw(&mut source, dice().rules(), None, 0, false);
                    text += &format!("{}It is {name}\n", ask(seat, pot, "y"));
                    pot = points.map_or(u32::MAX, |points| pot + points);
                }
                if pot < u32::MAX {
                    text += &ask(seat, pot, "n");
                    banks[seat] += pot;
                }
                text += &format!("Scores: {} to {}\n", banks[0], banks[1]);
            }
        }
        run(&text, dice())
    };
    let problems = judged((0..12).map(play), dice()).problems;
    assert!(problems.is_empty(), "{problems:#?}");
}

#[test]
fn a_guess_that_never_holds_accuses_nobody() {
    let judgement = verdict(dice(), Some(HoldRolls), |text| {
        text.replace("Roll again", "Well")
    });
    assert_leads_with(&judgement, Verdict::Unchecked, "--hold");
}

#[test]
fn you_is_whoever_the_line_addresses() {
    let judgement = verdict(dice(), None, |text| {
        let named = text
            .replace("Player 1", "You")
            .replace("Player 2", "Computer");
        named.replace("Computer wins", "Computer, you win")
    });
    assert_leads_with(&judgement, Verdict::Ok, "");
}

#[test]
fn a_part_in_doubt_is_not_passed_for_a_fault_elsewhere() {
    let mut texts: Vec<_> = (0..30)
        .map(|seed| game(dice(), seed, Some(BustBanksOne)))
        .collect();
    let odd = texts
        .iter_mut()
        .find(|text| text.ends_with("1 wins"))
        .unwrap();
    *odd = odd.replace("1 wins", "2 wins");
    let runs: Vec<_> = texts.iter().map(|text| run(text, dice())).collect();
    let circumstances = Circumstances {
        extent: Extent::Full,
        ..Circumstances::default()
    };
    let judgement = judge(&runs, circumstances, dice()).0;
    assert_leads_with(&judgement, Verdict::Wrong, "");
    assert!(
        judgement.problems.len() == 1 && !judgement.checked.ending,
        "{judgement:#?}"
    );
}

#[test]
fn a_die_that_shows_one_face_in_every_run_is_a_fault() {
    let turn = |seat, round: u32| {
        let throws = (1..=3).map(|count| {
            let answer = if count < 3 { "y" } else { "n" };
            format!(
                "Player {seat} rolls a 4\nPot: {}\nRoll again (y/n)? {answer}\n",
                4 * count
            )
        });
        String::from_iter(throws) + &format!("Player {seat} has {}\n", 12 * round)
    };
    let game = String::from_iter((1..=5).map(|round| turn(1, round) + &turn(2, round)));
    let judgement = judge(
        &vec![run(&game, dice()); 20],
        Circumstances::default(),
        dice(),
    )
    .0;
    assert_leads_with(&judgement, Verdict::Wrong, "many times in a row");
}

#[test]
fn an_answer_to_roll_that_never_rolls_is_named_as_the_doubt() {
    let runs = (0..30).map(|seed| {
        let (mut source, mut text, mut banks) = (SeededDice::new(seed), String::new(), [0, 0]);
        for (seat, name, enough) in [(0, "You", 1), (1, "Computer", 20)].into_iter().cycle() {
            let mut pot = 0;
            while pot < enough {
                let (face, points) = throw(&mut source, Rules::DiceClassroom, None, 0, false);
                pot = points.map_or(0, |points| pot + points);
                text += &format!("{name} rolled {face}\n");
                match (pot, seat) {
                    (0, _) => break,
                    (_, 0) => text += "Well? y\n",
                    _ => {}
                }
            }
            banks[seat] += pot;
            text += &format!("{name} ended on {}\n", banks[seat]);
            if seat == 1 && banks.iter().any(|&bank| bank >= 50) {
                break;
            }
        }
        run(&text, dice())
    });
    let full = Circumstances {
        extent: Extent::Full,
        ..Circumstances::default()
    };
    let judgement = judge(&Vec::from_iter(runs), full, dice()).0;
    assert_leads_with(&judgement, Verdict::Unchecked, "No answer to roll was seen");
}

#[test]
fn a_single_turn_that_ends_at_a_plain_yes_is_wrong() {
    for (question, expected, words) in [
        ("Roll again (y/n)? y", Verdict::Wrong, "ends though `y`"),
        ("Again (yes/no)? yes", Verdict::Wrong, "ends though `yes`"),
        ("Hold (y/n)? y", Verdict::Unchecked, ""),
        ("Jatketaanko (y/n)? y", Verdict::Unchecked, ""),
    ] {
        let judgement = verdict(pigs(), Some(RollHolds), |text| {
            let only_yes = text.replace("? n", "? y");
            only_yes.replace("Roll again (y/n)? y", question)
        });
        assert_leads_with(&judgement, expected, words);
    }
}
