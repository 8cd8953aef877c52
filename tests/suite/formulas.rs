//! Formulas and policy files as strategies.

use pig_core::{Decision, Finish, Game, Move, Position, Rules, Setup, Strategy, Throw};
use pig_notation::{Formula, PolicyFile, WrittenStrategy};
use pig_solver::{
    Contestant, SolveError, compare_contestants, simulate_contestants, simulate_rotating,
};
use pig_tests::programs::{Sandbox, run};

use crate::figures::assert_close;
use crate::house_rules::rules_of;
use crate::solver::{duel, every_duel};

pub(crate) fn contestant(text: &str) -> Contestant {
    match text.parse().unwrap() {
        WrittenStrategy::Named(name) => Contestant::named(name).unwrap(),
        WrittenStrategy::Formula(formula) => Contestant::new(formula),
        other => panic!("{other}"),
    }
}

pub(crate) fn chances(setup: Setup, contestants: &[Contestant]) -> Vec<Vec<f64>> {
    compare_contestants(setup, contestants, |_| {}).unwrap()
}

/// Asserts that the first two contestants do alike against everyone.
#[track_caller]
fn assert_twins(chances: &[Vec<f64>]) {
    for (index, row) in chances.iter().enumerate() {
        assert_close(row[0], row[1]);
        assert_close(chances[0][index], chances[1][index]);
    }
}

/// A policy with one hold for every position.
fn flat_policy(goal: u32, hold_from: u32) -> String {
    let rows =
        (0..goal * goal).map(|index| format!("{},{},{hold_from}\n", index / goal, index % goal));
    format!("own,other,hold_from\n{}", rows.collect::<String>())
}

#[test]
fn formulas_give_their_reference_chances() {
    let catch_up = "turn >= (if own < other then 25 else 20)";
    for (formula, rules, first, second) in [
        ("rolls >= 4", Rules::Classic, 0.461507233711, 0.609380735212),
        (
            "rolls >= 4",
            Rules::DiceClassroom,
            0.349474515921,
            0.408619801719,
        ),
        (catch_up, Rules::Classic, 0.548481556638, 0.516000417617),
        (
            catch_up,
            Rules::DiceClassroom,
            0.405167624874,
            0.374465193645,
        ),
    ] {
        let chances = chances(
            Setup::new(rules, 2).unwrap(),
            &[formula, "hold-20"].map(contestant),
        );
        assert_close(chances[0][1], first);
        assert_close(chances[1][0], second);
    }
}

#[test]
fn a_formula_equals_hold_n_and_an_exported_policy_equals_optimal() {
    let sandbox = Sandbox::default();
    for setup in every_duel(40) {
        for total in [1, 17, 99] {
            let texts = [
                format!("turn >= {total}"),
                format!("hold-{total}"),
                "keep-pace".into(),
            ];
            assert_twins(&chances(setup, &texts.map(|text| contestant(&text))));
        }
        let (rules, finish) = (setup.rules(), setup.finish().unwrap());
        let game = format!(
            "{} --rules {rules} --goal 40 --finish {finish}",
            rules.game()
        );
        sandbox
            .run(&format!("pig-cli odds {game} --csv best.csv --force"), "")
            .exits(0);
        let compared = sandbox
            .run(
                &format!("pig-cli compare {game} best.csv optimal hold-9 --json"),
                "",
            )
            .json();
        assert_eq!(compared["strategies"][0], "best");
        assert_twins(&serde_json::from_value::<Vec<_>>(compared["seat1_win"].clone()).unwrap());
    }
}

#[test]
fn simulation_agrees_with_the_exact_result_of_counting_rolls() {
    let pair = ["rolls >= 4 or turn + rolls > 25", "hold-20"].map(contestant);
    for rules in [Rules::Classic, Rules::Big, Rules::Boxed] {
        let setup = Setup::new(rules, 2).unwrap();
        let exact = chances(setup, &pair);
        let seated = simulate_contestants(setup, &pair, 60_000, 1, &|_| {}).unwrap()[0];
        assert!(
            (seated.win - exact[0][1]).abs() < 1.5 * seated.margin,
            "{rules}: {seated:?}"
        );
        let rotated = simulate_rotating(setup, &pair, 60_001, 1, &|_| {}).unwrap()[0];
        let mean = (exact[0][1] + 1.0 - exact[1][0]) / 2.0;
        assert!(
            (rotated.win - mean).abs() < 1.5 * rotated.margin,
            "{rules}: {rotated:?}"
        );
    }
}

#[test]
fn rotation_takes_the_seat_out_of_the_result() {
    let wins = |flags: &str| {
        let seats = run(
            &format!("pig-cli simulate dice {flags} --games 30000 --seed 1 --json"),
            "",
        )
        .json();
        [0, 1, 2].map(|seat| seats["seats"][seat]["win"].as_f64().unwrap())
    };
    assert!(wins("hold-20 hold-20 hold-20")[2] > 0.45);
    assert!(
        wins("hold-20 hold-20 hold-20 --rotate")
            .iter()
            .all(|win| (win - 1.0 / 3.0).abs() < 0.01)
    );
    let [first, weak, last] = wins("hold-20 hold-2 hold-20 --rotate");
    assert!(
        weak < 0.15 && (first - last).abs() < 0.1,
        "{first} {weak} {last}"
    );
    run("pig-cli simulate dice hold-20 hold-9 --games 9", "").says("--rotate");
}

#[test]
fn the_count_of_rolls_is_kept_but_not_compared() {
    let setup = Setup::new(Rules::Classic, 2).unwrap();
    let mut game = Game::new(setup);
    for face in [2, 1, 3, 4] {
        game.play(Move::Throw(Throw::Die(face))).unwrap();
    }
    assert_eq!(game.position().rolls(), 2);
    assert_eq!(
        *game.position(),
        Position::new(setup, 1, &[0, 0], 7).unwrap()
    );
}

#[test]
fn each_sign_and_word_means_what_it_should() {
    let setup = Setup::new(Rules::Classic, 3).unwrap();
    let position = Position::new(setup, 1, &[30, 10, 40], 12)
        .unwrap()
        .with_rolls(3);
    let nested = format!("{}turn{} == 12", "(".repeat(50), ")".repeat(50));
    let long = format!("0{} == 990", "+1".repeat(990));
    for truth in [
        "turn == 12 and rolls == 3 && own == 10 AND Other == 40 and GOAL == 100 and seat == 2",
        "1 + 2 * 3 == 7 and 8 - 2 - 1 == 5 and 8 / 2 / 2 == 2 and -2 * -.5 == 1. and 1 - -1 == 2",
        "1 < 2 or 1 > 2 and 1 > 2",
        "not 1 > 2 and !(1 != 1) || 1 > 2",
        "5 <= own < 11 and not 5 < own < 9",
        "min(3,1,2) == 1 and Max (3, 4) == 4 and abs(-2) == 2 and round(2.5) == 3 and round(-2.5) == -3",
        "floor(2.9) == 2 and floor(-2.1) == -3 and ceil(2.1) == 3 and ceil(-2.9) == -2",
        "if own > other then 1 > 2 else if seat == 2 then 1 < 2 else 1 > 2",
        "1 / 0 > 1000 and not 0 / 0 >= 0",
        "“turn ≥ 12 ∧ own ≤ 10 ∧ 2 × 3 ÷ 6 − 1 ≠ 1”",
        "ｔｕｒｎ\u{a0}＞＝\t（１２）\r\n",
        &nested,
        &long,
    ] {
        let decide = |text: &str| text.parse::<Formula>().unwrap().decide(&position);
        assert_eq!(decide(truth), Decision::Hold, "{truth}");
        if !truth.starts_with(['“', '(']) {
            assert_eq!(decide(&format!("not ({truth})")), Decision::Roll, "{truth}");
        }
    }
}

#[test]
fn a_bad_formula_is_marked_and_explained() {
    let errors = [
        "20",
        "trun >= 20",
        "my_score > 3",
        "turn >= 20 adn own > 3",
        "turn = 20",
        "A=turn = 20",
        "A=turn ? 20",
        "turn >= (20",
        "turn >= min(20)",
        "turn >= rond(2.5)",
        "turn >= if own < other then 25",
        "turn >= 20,5",
        "turn >= 20 or 30",
        "turn > (own < other) * 5",
        "turn >= 2own",
        "turn >= max(15, 20 + 0,5 * own)",
        "if turn > 9 then hold else roll",
        "turn > IF(own<other,25,20)",
        "A=turn => 20",
        "hold at 20",
        "",
        "own < other ? turn >= 25 : turn >= 20",
        "turn >= |own - other|",
        "turn <> 20",
    ];
    let errors = errors.map(|text| {
        run(&format!("pig-cli compare dice '{text}'"), "")
            .exits(2)
            .err
    });
    insta::assert_snapshot!(errors.concat());
    for opener in ["(", "-", "not ", "abs(", "if 1 < 2 then "] {
        let error = (opener.repeat(51) + "1").parse::<Formula>().unwrap_err();
        assert!(error.message.contains("50 levels"), "{opener}: {error}");
    }
    assert!(
        "1".repeat(2001)
            .parse::<Formula>()
            .unwrap_err()
            .message
            .contains("2000 characters")
    );
}

#[test]
fn a_formula_that_is_likely_a_slip_plays_with_a_warning() {
    for (warning, texts) in [
        (
            Some("neither turn nor rolls"),
            "own >= 20|other > own|1 < 2",
        ),
        (
            Some("low totals only"),
            "turn <= 20|rolls < 4|20 >= turn or own > 80|turn == 30|turn <= 20 or own + turn >= goal|own + turn < 40",
        ),
        (
            None,
            "turn >= 20|turn > 0|turn >= 1000|rolls == 4|own + turn > other|turn >= 20 and goal - own - turn > 5",
        ),
    ] {
        for (text, goal) in texts.split('|').flat_map(|text| [(text, 50), (text, 100)]) {
            let found = text.parse::<Formula>().unwrap().warning(goal);
            assert_eq!(found.is_some(), warning.is_some(), "{text}");
            assert!(
                found.unwrap_or("").contains(warning.unwrap_or("")),
                "{text}"
            );
        }
    }
    for command in [
        "compare dice",
        "odds dice --strategy",
        "simulate dice --games 9 hold-9",
    ] {
        run(&format!("pig-cli {command} 'Ann=turn <= 20'"), "")
            .exits(0)
            .says("warning: `Ann`: it holds on low");
    }
}

#[test]
fn strategies_that_never_hold_get_an_answer_or_a_refusal() {
    for setup in every_duel(20) {
        let never = PolicyFile::from_bytes(flat_policy(20, u32::MAX).as_bytes(), 20).unwrap();
        let chances = chances(
            setup,
            &[
                Contestant::new(never),
                contestant("rolls < 0"),
                contestant("optimal"),
            ],
        );
        assert!(
            chances
                .iter()
                .flatten()
                .all(|chance| (0.0..=1.0).contains(chance))
        );
        if setup.finish() == Some(Finish::All) {
            assert_close(chances[0][0], 0.5);
            assert!(chances[0][2] < 0.3, "only its last turn can win");
        }
    }
    let safe = rules_of("game = 'dice'\ndice = 2\nsides = 10\nbust = []\nthrows.'1+1' = 'bust'");
    let never = PolicyFile::from_bytes(flat_policy(100, u32::MAX).as_bytes(), 100).unwrap();
    let refused = compare_contestants(
        duel(safe, 100, Finish::Round),
        &[Contestant::new(never)],
        |_| {},
    );
    assert_eq!(refused, Err(SolveError::RollsTooLong));
    run("pig-cli compare dice --goal 201 'turn > 9'", "")
        .exits(2)
        .says("at most 200");
}

#[test]
fn a_bad_policy_file_names_its_fault() {
    let good = flat_policy(3, 2);
    let files = [
        good.replace("2,1,2\n", ""),
        good.replace("1,1,2", "1,1,two"),
        good.replace("1,1,2", "1,1,2,5"),
        good.replace("1,1,2", "1,1,"),
        good.replace("own,other,hold_from\n", ""),
        good.replace("hold_from", "hold"),
        good.replace("hold_from", "hold_from,hold_too"),
        flat_policy(2, 2),
        "seat,own,other,hold_from\n0,0,0,1".into(),
        "own,other,hold_from,hold_to\n0,0,5,4".into(),
        good.replace("hold_from", "hold_at"),
        good.replace("hold_from", "hold_from,hold_until")
            .replace("1,1,2", "1,1,2,5"),
        good.replace("1,1,2", "1,1,2\n1,1,3"),
    ];
    let compare = |text: String| {
        let sandbox = Sandbox::default();
        sandbox.write("cy.csv", text.replace('\n', "\r\n"));
        sandbox.run("pig-cli compare dice --goal 3 cy.csv", "")
    };
    insta::assert_snapshot!(files.map(|text| compare(text).exits(2).err).concat());
    compare(flat_policy(9, 2))
        .exits(0)
        .says("is it for other rules?");
    let loose = format!(
        "\u{feff}My policy\n\n{}",
        good.replace(",2\n", ",0.2e+01\n")
            .replace(',', " ; ")
            .replace("hold_from", "Hold From;chance")
            .replace("e+01", "e+01;0.5")
    );
    assert_eq!(compare(loose).exits(0).out, compare(good).out);
}

#[test]
fn what_a_strategy_loses_is_shown() {
    insta::assert_snapshot!(run("pig-cli odds dice --strategy 'Ann=turn >= 25'", ""));
}
