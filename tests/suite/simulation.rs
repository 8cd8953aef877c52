//! The simulator's tuned loop plays the very games that `Game` does.

use pig_core::{Dice, Finish, Game, Move, Rules, SeededDice, Setup, Step};
use pig_solver::{Contestant, Lineup, SolveError, simulate_contestants};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::exactness::formulas;
use crate::figures::assert_close;
use crate::formulas::contestant;
use crate::house_rules::{is_quick, rules_files, rules_of};
use crate::properties::config;
use crate::solver::duel;

/// Each seat's share of the wins. A seed's games come in batches of 4,096, with dice of their own.
fn plain_simulation(
    setup: Setup,
    strategies: &[Contestant],
    games: u64,
    seed: u64,
) -> Result<Vec<f64>, SolveError> {
    let lineup = Lineup::of_contestants(setup, strategies.iter().cloned().map(Some).collect())?;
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
fn assert_plays_as_game(setup: Setup, strategies: &[Contestant], games: u64, seed: u64) {
    // One thread takes as many batches side by side as it can.
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build()
        .unwrap();
    match (
        pool.install(|| simulate_contestants(setup, strategies, games, seed, &|_| {})),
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
            &["hold-185"; 2].map(contestant),
            2,
            seed,
        );
    }
}

#[test]
fn the_limit_on_turns_holds_for_batches_side_by_side() {
    let (setup, seated) = (
        duel(Rules::Classic, 1000, Finish::First),
        ["hold-1000"; 2].map(contestant),
    );
    assert_plays_as_game(setup, &seated, 100_000, 1);
}

#[test]
fn every_size_of_table_plays_as_the_game_does_in_a_full_set_of_batches() {
    let thumbs = "keep-pace hold-20 hold-25 hold-7 keep-pace hold-30 hold-12 keep-pace";
    let thumbs = Vec::from_iter(thumbs.split(' ').map(contestant));
    let pair = ["optimal", "hold-20"].map(contestant);
    assert_plays_as_game(duel(Rules::Classic, 60, Finish::First), &pair, 66_000, 1);
    for (seats, &finish) in (2..=8).zip(Finish::EVERY.iter().cycle()) {
        let setup = duel(Rules::Classic, 60, finish).with_seats(seats).unwrap();
        assert_plays_as_game(setup, &thumbs[..seats], 66_000, 1);
    }
}

fn built_in() -> impl Strategy<Value = String> {
    let named = select(&["keep-pace", "optimal"][..]).prop_map(String::from);
    prop_oneof![named, (1..15u32).prop_map(|total| format!("hold-{total}"))]
}

proptest! {
    #![proptest_config(config(80))]

    #[test]
    fn any_table_plays_as_the_game_does(
        rules in any_rules(),
        (goal, finish) in (1..45u32, select(Finish::EVERY)),
        texts in prop_oneof![3 => vec(built_in(), 2..=8), 1 => vec(prop_oneof![built_in(), formulas()], 2..=4)],
        (games, seed) in (prop_oneof![1..5000u64, 13_000..20_000u64], any::<u64>()),
    ) {
        let setup = duel(rules, goal, finish).with_seats(texts.len()).unwrap();
        let seated: Vec<_> = texts.iter().map(|text| contestant(text)).collect();
        // At a larger table `optimal` plays one game at a time, so many would show nothing more.
        let is_slow = texts.len() > 2 && texts.iter().any(|text| text == "optimal");
        assert_plays_as_game(setup, &seated, if is_slow { 1 + games % 200 } else { games }, seed);
    }
}
