//! Results that are called exact, for strategies of users' own.

use pig_core::{Finish, Rules, Setup, Strategy as _};
use pig_notation::{Formula, PolicyFile};
use pig_solver::{Contestant, Optimal, appraise};
use pig_tests::programs::run;
use pig_tests::textbook::Textbook;
use proptest::prelude::*;
use proptest::sample::select;

use crate::figures::assert_close;
use crate::formulas::{chances, contestant};
use crate::house_rules::rules_of;
use crate::properties::config;
use crate::simulation::any_rules;
use crate::solver::{duel, every_duel};

const BY_SEAT: &str = "turn >= (if seat == 1 then 20 else 2)";

/// Formulas in which every variable bears on when to hold.
pub(crate) fn formulas() -> impl Strategy<Value = String> {
    let weights = (1..9u32, -6..6, -4..4, -4..4, 1..5u32, 0..3);
    let joint = select(&["or", "and"][..]);
    (weights, joint).prop_map(|((base, seat, own, other, rolls, goal), joint)| {
        format!(
            "turn >= {base} + {seat} * (seat - 1) + floor(({own} * own + {other} * other) / 4) \
             {joint} rolls >= {rolls} + ceil({goal} * own / goal)"
        )
    })
}

#[test]
fn the_order_of_entries_changes_no_result() {
    let rows = (0..2 * 100 * 100).map(|index| {
        let (seat, own, other) = (index / 10_000, index / 100 % 100, index % 100);
        format!("{},{own},{other},{}\n", seat + 1, [20, 2][seat])
    });
    let text = format!("seat,own,other,hold_from\n{}", rows.collect::<String>());
    let policy = PolicyFile::from_bytes(text.as_bytes(), 100).unwrap();
    for finish in [Finish::First, Finish::All] {
        let setup = duel(Rules::Classic, 100, finish);
        let by_formula = chances(setup, &[BY_SEAT, "hold-15"].map(contestant));
        let swapped = chances(setup, &["hold-15", BY_SEAT].map(contestant));
        let plain = chances(setup, &["hold-20", "hold-2", "hold-15"].map(contestant));
        for (first, second) in [
            (by_formula[0][1], by_formula[1][0]),
            (swapped[1][0], swapped[0][1]),
        ] {
            assert_close(first, plain[0][2]);
            assert_close(second, plain[2][1]);
        }
        let (policy, bob) = (Contestant::new(policy.clone()), contestant("hold-15"));
        let by_policy = chances(setup, &[policy.clone(), bob.clone()]);
        let swapped = chances(setup, &[bob, policy]);
        assert_close(by_policy[0][1], swapped[1][0]);
        assert_close(by_policy[1][0], swapped[0][1]);
    }
}

#[track_caller]
fn assert_mistakes_add_up(setup: Setup, text: &str) -> f64 {
    let appraisal = appraise(setup, &contestant(text)).unwrap();
    let exact = chances(setup, &[text, "optimal"].map(contestant));
    assert_close(appraisal.against_optimal[0], exact[0][1]);
    assert_close(appraisal.against_optimal[1], 1.0 - exact[1][0]);
    let lost: f64 = appraisal.habits.iter().map(|(_, cost)| cost).sum();
    assert_close(
        0.5 - lost,
        appraisal.against_optimal.iter().sum::<f64>() / 2.0,
    );
    let optimal = Optimal::new(setup).unwrap();
    let mut leaks = appraisal.leaks.iter();
    assert!(leaks.all(|leak| optimal.decide(&leak.position) != leak.played));
    lost
}

#[test]
fn mistakes_add_up_under_the_built_in_rules() {
    for setup in every_duel(30) {
        for text in ["rolls >= 3", "hold-12", "optimal"] {
            assert_mistakes_add_up(setup, text);
        }
    }
}

#[test]
fn mistakes_add_up_after_many_wipeouts_and_in_last_turns() {
    for (rules, goal, finish, text, shortfall) in [
        (
            "throws.1 = 'wipeout'",
            145,
            Finish::First,
            "turn >= 4",
            "0.3224",
        ),
        ("bust = [1, 2, 3, 4]", 5, Finish::Round, "hold-5", "0.0083"),
    ] {
        let setup = duel(rules_of(&format!("game = 'dice'\n{rules}")), goal, finish);
        assert_eq!(
            format!("{:.4}", assert_mistakes_add_up(setup, text)),
            shortfall
        );
    }
}

#[test]
fn a_mistake_of_one_seat_is_shown_at_that_seat() {
    let line = format!("pig-cli odds dice --rules classic --strategy '{BY_SEAT}'");
    assert_eq!(
        run(&format!("{line} --json"), "").json()["leaks"][0]["seat"],
        2
    );
    assert!(!run(&line, "").exits(0).out.contains(" any "));
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn compare_agrees_with_value_iteration_in_either_order(
        rules in any_rules(),
        goal in 2..14u32,
        texts in [formulas(), formulas()],
    ) {
        let [a, b] = texts.map(|text| text.parse::<Formula>().unwrap());
        for &finish in Finish::EVERY {
            let setup = duel(rules, goal, finish);
            let pair = [Contestant::new(a.clone()), Contestant::new(b.clone())];
            let (given, swapped) = (chances(setup, &pair), chances(setup, &[pair[1].clone(), pair[0].clone()]));
            for (first, second) in [(0, 0), (0, 1), (1, 0)] {
                let seated = [first, second].map(|index| Some([&a, &b][index] as _));
                let expected = Textbook::solve(setup, seated, 1e-14).opening();
                assert_close(given[first][second], expected);
                assert_close(swapped[1 - first][1 - second], expected);
            }
        }
    }

    #[test]
    fn a_strategys_mistakes_add_up_to_its_shortfall(rules in any_rules(), goal in 1..30u32, text in formulas()) {
        for &finish in Finish::EVERY {
            assert_mistakes_add_up(duel(rules, goal, finish), &text);
        }
    }
}
