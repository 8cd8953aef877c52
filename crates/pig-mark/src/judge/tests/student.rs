//! A small player that shares no rules with the marker, and can make each slip.

use std::fmt::Write;

use pig_core::{Dice, Pig, Rules, SeededDice, Throw};

use crate::assignment::Assignment;
use crate::learn::Mistake::{self, *};

/// What a throw is called and what it scores, or `None` for a bust.
pub(super) fn throw(
    source: &mut SeededDice,
    rules: Rules,
    slip: Option<Mistake>,
    last: u32,
    is_first: bool,
) -> (String, Option<u32>) {
    let (name, points) = match source.throw(rules).unwrap() {
        Throw::Pigs(a, b) => {
            let worth = |pig: Pig| match slip {
                Some(PigScores(which, points)) if which == pig as usize => points,
                _ => [0, 0, 5, 5, 10, 15][pig as usize],
            };
            let sum = worth(a)
                + worth(b)
                + if slip == Some(ThrowCarriesOver) {
                    last
                } else {
                    0
                };
            let points = match (a.is_sider() && b.is_sider(), a == b, slip) {
                (true, true, Some(LikeSidersScore(points))) => Some(points),
                (true, true, _) => (slip != Some(LikeSidersBust)).then_some(1),
                (true, false, _) => (slip == Some(UnlikeSidersScoreOne)).then_some(1),
                (false, true, Some(PairsCount(times))) => Some(times * sum),
                (false, false, Some(EqualPointsDouble)) if worth(a) == worth(b) => Some(2 * sum),
                (false, is_pair, _) => Some(sum * (1 + u32::from(is_pair))),
            };
            (
                format!("{} & {}", a.printed_name(), b.printed_name()),
                points,
            )
        }
        die => {
            let face = die.to_string().parse().unwrap();
            let bust = if let Some(BustsOn(face)) = slip {
                face.into()
            } else {
                1
            };
            let is_spared = slip == Some(BustScores) || slip == Some(FirstBustScores) && is_first;
            (
                format!("a {face}"),
                (face != bust || is_spared).then_some(face),
            )
        }
    };
    (
        name,
        points.map(|points| {
            if slip == Some(FirstThrowIsLost) && is_first {
                0
            } else {
                points
            }
        }),
    )
}

/// A game to 50 with equal turns, or one turn of pigs.
pub(super) fn game(assignment: Assignment, seed: u64, slip: Option<Mistake>) -> String {
    let (mut text, mut source) = (String::new(), SeededDice::new(seed));
    let (mut banks, mut seat, mut carried) = ([0, 0], 0, 0);
    for turn in 0..60 {
        let (mut total, mut last, mut is_held) = (std::mem::take(&mut carried), 0, false);
        for count in 1.. {
            let (name, points) = throw(&mut source, assignment.rules(), slip, last, count == 1);
            writeln!(text, "Player {} rolls {name}", seat + 1).unwrap();
            let Some(points) = points else { break };
            (total, last) = (total + points, points);
            banks[seat] += if slip == Some(BanksEveryTotal) {
                total
            } else {
                0
            };
            let holds = count > (seed + turn) % 5;
            writeln!(
                text,
                "Pot: {total}\nRoll again (y/n)? {}",
                if holds { "n" } else { "y" }
            )
            .unwrap();
            is_held = (holds || slip == Some(RollHolds)) && slip != Some(HoldRolls);
            if is_held {
                break;
            }
        }
        match (is_held, slip) {
            (true, Some(HoldReplacesBank)) => banks[seat] = total,
            (true, Some(HoldBanksLastThrow)) => banks[seat] += last,
            (true, Some(HoldBanksTwice)) => banks[seat] += 2 * total,
            (true, Some(HoldDropsLastThrow)) => banks[seat] += total - last,
            (true, Some(HoldPaysRival)) if seat == 0 => banks[1] += total,
            (true, Some(BanksEveryTotal)) => {}
            (true, _) | (false, Some(BustBanks(_))) => banks[seat] += total,
            (false, Some(BustBanksOne)) => banks[seat] += 1,
            (false, Some(BustWipesBank)) => banks[seat] = 0,
            (false, _) => {}
        }
        if !assignment.wants_game {
            break;
        }
        carried = if is_held && matches!(slip, Some(CarriesOver { .. })) {
            total
        } else {
            0
        };
        writeln!(text, "Player 1: {}, Player 2: {}", banks[0], banks[1]).unwrap();
        if slip
            != Some(if is_held {
                HoldKeepsTurn
            } else {
                BustKeepsTurn
            })
        {
            seat = 1 - seat;
            if seat == 0 && banks.iter().any(|&bank| bank >= 50) {
                let result = ["Player 2 wins", "A draw", "Player 1 wins"];
                return text + result[(banks[0].cmp(&banks[1]) as i8 + 1) as usize];
            }
        }
    }
    text
}
