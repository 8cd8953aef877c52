//! Three or more players: the estimate against exact play, and at its extremes.

use pig_core::{
    Correction, Decision, Dice, Finish, Game, Move, Position, Rules, SeededDice, Setup, Strategy,
};
use pig_solver::{Contestant, Optimal, simulate_rotating};
use pig_tests::estimate::{AgainstLeader, errors};
use pig_tests::large_tables::{among_optimal, tenths, widest_gap};
use pig_tests::programs::run;
use pig_tests::trio::Trio;
use proptest::prelude::*;
use proptest::sample::select;

use crate::figures::assert_close;
use crate::formulas::contestant;
use crate::properties::config;
use crate::simulation::any_rules;
use crate::solver::duel;

fn table(rules: Rules, goal: u32, finish: Finish, seats: usize) -> Setup {
    duel(rules, goal, finish).with_seats(seats).unwrap()
}

#[test]
fn the_plain_solver_gives_the_figures_of_a_separate_value_iteration() {
    let setup = table(Rules::Classic, 20, Finish::First, 3);
    let mut exact = Trio::solve(setup, [None; 3]);
    for (scores, expected) in [
        ([0, 0, 0], "[0.496378, 0.310009, 0.193613]"),
        ([10, 15, 4], "[0.626359, 0.323890, 0.049752]"),
    ] {
        let [rolled, _] = exact.choices(&Position::new(setup, 0, &scores, 0).unwrap());
        assert_eq!(format!("{rolled:.6?}"), expected);
    }
}

#[test]
fn the_estimate_is_close_to_exact_play_under_every_finish() {
    for (rules, goal, finish) in [
        (Rules::Classic, 30, Finish::First),
        (Rules::DiceClassroom, 9, Finish::Round),
        (Rules::Classic, 7, Finish::All),
        (Rules::TwoDice, 16, Finish::First),
    ] {
        let found = errors(table(rules, goal, finish, 3), 300);
        assert!(
            found.mean < 0.01 && found.given_up < 0.001,
            "{rules} {finish}: {found:?}"
        );
        assert!(found.least_labelled > 0.0, "{rules} {finish}: {found:?}");
    }
}

#[test]
fn it_beats_five_who_mind_only_the_leader() {
    let setup = table(Rules::Classic, 100, Finish::First, 6);
    let mut seated = vec![Contestant::new(AgainstLeader::new(setup)); 6];
    seated[0] = contestant("optimal");
    let result = simulate_rotating(setup, &seated, 60_000, 1, &|_| {}).unwrap()[0];
    assert!(
        result.win + result.margin > 0.18 && result.win - result.margin > 0.175,
        "{result:?}"
    );
}

#[test]
fn holding_at_25_wins_less_than_its_share_of_a_large_table() {
    let result = among_optimal(
        table(Rules::TwoDice, 100, Finish::First, 8),
        "hold-25",
        4000,
    );
    assert!(result.win + result.margin < 1.0 / 8.0, "{result:?}");
}

#[test]
fn positions_are_won_about_as_often_as_is_said() {
    for (rules, finish, seats) in [
        (Rules::TwoDice, Finish::First, 4),
        (Rules::Big, Finish::Round, 4),
        (Rules::Classic, Finish::All, 3),
    ] {
        let found = tenths(table(rules, 100, finish, seats), 1000);
        assert!(
            found[5].games > 300 && widest_gap(found, 300) < 0.05,
            "{rules} {finish}: {found:?}"
        );
    }
}

#[test]
fn a_leader_at_a_large_table_gets_two_figures_and_the_better_choice() {
    for (flags, least, most) in [
        (
            "--rules two-dice --scores 0,0,0,0,0,0,0,0 --turn-total 95",
            0.83,
            0.93,
        ),
        (
            "--rules classic --scores 40,30,30,30,30,30 --turn-total 50",
            0.5,
            0.8,
        ),
    ] {
        let odds = run(&format!("pig-cli odds dice {flags} --json"), "").json();
        let [roll, hold] = ["roll", "hold"].map(|key| odds[key].as_f64().unwrap());
        assert!(
            hold != roll && (odds["best"] == "hold") == (hold > roll),
            "{odds}"
        );
        assert!((least..most).contains(&hold), "{odds}");
    }
}

#[test]
fn with_one_rival_left_it_is_exact() {
    for &finish in Finish::EVERY {
        let (three, two) = (
            table(Rules::Boxed, 40, finish, 3),
            duel(Rules::Boxed, 40, finish),
        );
        let mut game = Game::new(three);
        game.correct(Correction::Leave(1)).unwrap();
        let chances = Optimal::new(three).unwrap().chances(game.position());
        let exact = Optimal::new(two).unwrap().chances(&Position::opening(two));
        assert_eq!(chances, [exact[0], 0.0, exact[1]]);
    }
}

#[test]
fn odds_gives_every_seats_chance() {
    let eight = run(
        "pig-cli odds dice --rules classic --scores 0,0,0,0,0,0,0,0 --seat 8 --json",
        "",
    );
    let odds = eight.exits(0).json();
    let chances: Vec<f64> = serde_json::from_value(odds["chances"].clone()).unwrap();
    assert_close(chances.iter().sum(), 1.0);
    assert!(
        odds["win"] == chances[7] && (0.125..0.16).contains(&chances[7]),
        "{odds}"
    );
    assert_eq!(odds["exact"], false);
    let two = run("pig-cli odds dice --scores 45,40 --seat 2 --json", "").json();
    assert!(
        two["exact"] == true && two["chances"][1] == two["win"],
        "{two}"
    );
    for (flags, why) in [
        ("--scores 1,2,3,4,5,6,7,8,9", "2 to 8 scores"),
        ("--scores 1,2,3 --seat 4", "only 3 seats"),
        ("--scores 1,2,60 --seat 2", "already over"),
    ] {
        run(&format!("pig-cli odds dice {flags}"), "")
            .exits(2)
            .says(why);
    }
}

#[test]
fn extreme_positions_have_chances_of_0_or_1_and_no_panic() {
    let setup = table(Rules::Classic, 1000, Finish::All, 4);
    let optimal = Optimal::new(setup).unwrap();
    for (scores, total, winner) in [
        ([999, 0, 0, 0], 0, 0),
        ([0, 999, 0, 0], 2, 1),
        ([0, 0, 0, 0], u32::MAX, 0),
        ([0, 0, 0, u32::MAX - 1], 5, 3),
    ] {
        let at = Position::new(setup, 0, &scores, total).unwrap();
        assert_close(optimal.chances(&at)[winner], 1.0);
        assert_eq!(optimal.holding_runs(&at).last().unwrap().end, u32::MAX);
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn in_any_game_the_chances_add_up_and_agree_with_the_choices(
        rules in any_rules(),
        (goal, finish, seats) in (1..60u32, select(Finish::EVERY), 3..=8usize),
        (seed, leaver, leaves_at) in (any::<u64>(), 0..8usize, 0..60usize),
    ) {
        let setup = table(rules, goal, finish, seats);
        let (optimal, mut dice) = (Optimal::new(setup).unwrap(), SeededDice::new(seed));
        let mut game = Game::new(setup);
        for step in 0..400 {
            if step == leaves_at {
                _ = game.correct(Correction::Leave(leaver));
            }
            if game.is_over() {
                break;
            }
            let at = *game.position();
            let (prospects, chances) = (optimal.prospects(&at), optimal.chances(&at));
            assert_close(chances.iter().sum(), 1.0);
            assert_eq!(chances[at.seat()], prospects.value());
            assert!((0..seats).all(|seat| chances[seat] >= 0.0 && (at.is_playing(seat) || chances[seat] == 0.0)));
            let holds = prospects.best == Decision::Hold;
            if let Some(hold) = prospects.hold {
                assert_close(prospects.value(), hold.max(prospects.roll));
                assert_eq!(optimal.decide(&at), prospects.best);
                let mut held = game.clone();
                held.play(Move::Hold).unwrap();
                if !held.is_over() {
                    assert_close(optimal.chances(held.position())[at.seat()], hold);
                }
                assert_eq!(optimal.holding_runs(&at).iter().any(|run| run.contains(&at.turn_total())), holds);
            }
            game.play(if holds { Move::Hold } else { Move::Throw(dice.throw(rules).unwrap()) }).unwrap();
        }
    }
}
