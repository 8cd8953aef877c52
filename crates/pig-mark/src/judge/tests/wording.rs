//! A right game of dice, the first to 50, told in any wording.

use std::cell::Cell;

use pig_core::{Dice, Finish, Rules, SeededDice, Setup};

use super::judged;
use crate::assignment::Assignment;
use crate::judge::Judgement;
use crate::testing::run;

/// The lines for each step. In them, `{who}` is the mover and `{rival}` the other, `{die}`, `{pot}`,
/// `{bank}` and `{held}` are the mover's numbers, `{first}` and `{second}` the two scores, and
/// `{round}` counts the rounds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wording {
    pub(super) names: [&'static str; 2],
    pub(super) heading: &'static str,
    pub(super) throw: &'static str,
    pub(super) bust: &'static str,
    pub(super) question: &'static str,
    pub(super) after_turn: &'static str,
    pub(super) result: &'static str,
    /// After a run's last game.
    pub(super) closing: &'static str,
    pub(super) asks_first: bool,
    /// The turn total at which a computer in the second seat holds, if there is one.
    pub(super) computer: Option<u32>,
    pub(super) hides_computer: bool,
    pub(super) starts_by_lot: bool,
    pub(super) games_in_run: usize,
    pub(super) runs: u64,
}

pub(super) const PLAIN: Wording = Wording {
    names: ["Ann", "Bob"],
    heading: "It is {who}'s turn",
    throw: "You rolled {die}\nTurn total: {pot}",
    bust: "You rolled {die}\nBad luck",
    question: "Roll again (y/n)?",
    after_turn: "{who} has {bank}",
    result: "{who} wins",
    closing: "",
    asks_first: false,
    computer: None,
    hides_computer: false,
    starts_by_lot: false,
    games_in_run: 1,
    runs: 16,
};

impl Wording {
    pub(super) fn verdict(self) -> Judgement {
        let setup = Setup::new(Rules::DiceClassroom, 2).unwrap();
        let assignment = Assignment::new(setup.with_finish(Finish::First).unwrap(), None, true);
        let runs: Vec<_> = (0..self.runs)
            .map(|seed| {
                let mut dice = SeededDice::new(seed);
                let games = (0..self.games_in_run).map(|game| self.game(&mut dice, seed, game));
                run(&(String::from_iter(games) + self.closing), assignment)
            })
            .collect();
        judged(runs, assignment)
    }

    fn game(self, dice: &mut SeededDice, seed: u64, game: usize) -> String {
        let mut seat = (game + usize::from(self.starts_by_lot && seed % 3 == 1)) % 2;
        let (mut text, mut banks) = (String::new(), [0, 0]);
        let turns = Cell::new(0);
        let mut tell = |lines: &str, seat: usize, die: u32, pot: u32, banks: [u32; 2]| {
            let values = [
                ("{who}", self.names[seat].into()),
                ("{rival}", self.names[1 - seat].into()),
                ("{die}", die.to_string()),
                ("{pot}", pot.to_string()),
                ("{bank}", banks[seat].to_string()),
                ("{held}", (banks[seat] + pot).to_string()),
                ("{first}", banks[0].to_string()),
                ("{second}", banks[1].to_string()),
                ("{first pot}", (pot * (1 - seat as u32)).to_string()),
                ("{second pot}", (pot * seat as u32).to_string()),
                ("{round}", (turns.get() / 2 + 1).to_string()),
            ];
            let fill = |line: String, (name, value): &(&str, String)| line.replace(name, value);
            text += &values.iter().fold(format!("{lines}\n"), fill);
        };
        for turn in seed as u32.. {
            tell(self.heading, seat, 0, 0, banks);
            let computer = self.computer.filter(|_| seat == 1);
            let (mut pot, enough) = (0, computer.unwrap_or(5 + turn * 7 % 16));
            loop {
                if computer.is_none() && (pot > 0 || self.asks_first) {
                    let answer = if pot < enough { "y" } else { "n" };
                    tell(&format!("{} {answer}", self.question), seat, 0, pot, banks);
                }
                if pot >= enough {
                    break;
                }
                let die = dice.throw(Rules::DiceClassroom).unwrap().to_string();
                let die = die.parse().unwrap();
                pot = if die == 1 { 0 } else { pot + die };
                let lines = if die == 1 { self.bust } else { self.throw };
                if computer.is_none() || !self.hides_computer {
                    tell(lines, seat, die, pot, banks);
                }
                if die == 1 {
                    break;
                }
            }
            banks[seat] += pot;
            tell(self.after_turn, seat, 0, pot, banks);
            if banks[seat] >= 50 {
                tell(self.result, seat, 0, pot, banks);
                break;
            }
            seat = 1 - seat;
            turns.update(|turns| turns + 1);
        }
        text
    }
}
