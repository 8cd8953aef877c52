//! Games with oinkers, which a program may name once for the throw and again for what it costs.

use std::fmt::Write;

use pig_core::{Dice, Outcome, Rules, SeededDice, Setup, Throw};

use super::{assert_leads_with, judged};
use crate::assignment::Assignment;
use crate::judge::Verdict;
use crate::testing::run;

/// A right game under the boxed rules. `oinker` is all that is printed for one.
fn game(seed: u64, seats: usize, oinker: &str) -> String {
    let (mut text, mut dice) = (String::new(), SeededDice::new(seed));
    let mut banks = vec![0; seats];
    for turn in 0.. {
        let (seat, mut pot) = (turn % seats, 0);
        writeln!(text, "Player {} to play", seat + 1).unwrap();
        loop {
            let throw = dice.throw(Rules::Boxed).unwrap();
            text += &match throw {
                Throw::Pigs(a, b) => format!("{} & {}\n", a.printed_name(), b.printed_name()),
                _ => format!("{oinker}\n"),
            };
            match Rules::Boxed.score(throw).unwrap() {
                Outcome::Points(points) => pot += points,
                outcome => {
                    banks[seat] *= u32::from(outcome == Outcome::Bust);
                    break;
                }
            }
            let holds = pot > 10 + 20 * (turn as u32 % 4);
            let answer = if holds { "n" } else { "y" };
            writeln!(text, "Pot: {pot}\nRoll again (y/n)? {answer}").unwrap();
            if holds {
                banks[seat] += pot;
                break;
            }
        }
        writeln!(text, "Your score is {}", banks[seat]).unwrap();
        if banks[seat] >= 100 {
            return text + &format!("Player {} wins", seat + 1);
        }
    }
    unreachable!("the turns go on until somebody wins")
}

#[test]
fn an_oinker_is_one_throw_however_often_it_is_named() {
    let assignment = Assignment::new(Setup::new(Rules::Boxed, 2).unwrap(), None, true);
    for oinker in [
        "Oinker!",
        "You threw an oinker\nAn oinker costs everything",
        "You threw an oinker\nOinker!\nAn oinker costs everything",
    ] {
        for seats in 2..=4 {
            let games = Vec::from_iter((0..16).map(|seed| game(seed, seats, oinker)));
            assert!(games.concat().contains(oinker));
            let runs = games.iter().map(|text| run(text, assignment));
            assert_leads_with(&judged(runs, assignment), Verdict::Ok, "");
        }
    }
}
