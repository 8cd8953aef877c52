//! The simulator's tuned loops play the very games that `Game` does.

use pig_core::{Dice, Finish, Game, Move, Rules, SeededDice, Setup, Step, StrategyName};
use pig_solver::{Lineup, SolveError, simulate};
use proptest::prelude::*;
use proptest::sample::select;

use crate::figures::assert_close;
use crate::house_rules::{is_quick, rules_files, rules_of};
use crate::properties::config;
use crate::solver::{duel, names};

/// Each seat's share of the wins. A seed's games come in batches of 4,096, with dice of their own.
fn plain_simulation(
    setup: Setup,
    strategies: &[StrategyName],
    games: u64,
    seed: u64,
) -> Result<Vec<f64>, SolveError> {
    let lineup = Lineup::new(setup, strategies.iter().copied().map(Some))?;
    let mut shares = vec![0.0; setup.seats()];
    let mut dice = SeededDice::new(seed);
    for index in 0..games {
        if index % 4096 == 0 {
            dice = SeededDice::new(
                seed.wrapping_add((index / 4096).wrapping_mul(0xD1B5_4A32_D192_ED03)),
            );
        }
        let mut game = Game::new(setup);
        loop {
            let played = match game.next_step(|position| lineup.decide(position)) {
                Step::Throw => Move::Throw(dice.throw(setup.rules()).unwrap()),
                Step::Hold => Move::Hold,
                Step::TooLong => return Err(SolveError::TooManyTurns),
                Step::Over | Step::Ask => break,
            };
            game.play(played).unwrap();
        }
        for seat in game.winners() {
            shares[seat] += 1.0 / game.winners().count() as f64 / games as f64;
        }
    }
    Ok(shares)
}

#[track_caller]
fn assert_plays_as_game(setup: Setup, strategies: &[StrategyName], games: u64, seed: u64) {
    match (
        simulate(setup, strategies, games, seed, |_| {}),
        plain_simulation(setup, strategies, games, seed),
    ) {
        (Ok(seats), Ok(shares)) => seats
            .iter()
            .zip(shares)
            .for_each(|(seat, share)| assert_close(seat.win, share)),
        (tuned, plain) => assert_eq!(tuned.err(), plain.err()),
    }
}

pub(crate) fn any_rules() -> impl Strategy<Value = Rules> {
    let house = rules_files().prop_map(|text| rules_of(&text));
    prop_oneof![
        select(Rules::ALL),
        house.prop_filter("a quick game", |&rules| is_quick(rules))
    ]
}

#[test]
fn the_limit_on_turns_is_the_same() {
    // A game takes about 5,000 turns, so some seeds reach the limit and some don't.
    for (seed, &finish) in (0..60).zip(Finish::EVERY.iter().cycle()) {
        assert_plays_as_game(
            duel(Rules::Classic, 185, finish),
            &names("hold-185 hold-185"),
            2,
            seed,
        );
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn two_rules_of_thumb_play_as_the_game_does(
        rules in any_rules(),
        (goal, finish) in (1..30u32, select(Finish::EVERY)),
        (hold, other) in (1..15u32, select(&["keep-pace", "hold-3", "hold-12"][..])),
        (games, seed) in (prop_oneof![4 => 1..5000u64, 1 => 33_000..40_000u64], any::<u64>()),
    ) {
        assert_plays_as_game(duel(rules, goal, finish), &names(&format!("hold-{hold} {other}")), games, seed);
    }

    #[test]
    fn any_table_plays_as_the_game_does(rules in any_rules(), goal in 1..30u32, finish in select(Finish::EVERY), seats in 2..5usize, seed: u64) {
        let setup = Setup::new(rules, seats).unwrap().with_goal(goal).unwrap().with_finish(finish).unwrap();
        assert_plays_as_game(setup, &names("optimal hold-9 optimal keep-pace")[..seats], 300, seed);
    }
}
