//! Where to hold, and the curve of a puzzle, against the plain solver.

use pig_core::{Decision, Finish, Position, Rules, Setup};
use pig_solver::Optimal;
use pig_tests::programs::run;
use pig_tests::textbook::Textbook;

const GOAL: u32 = 14;

#[test]
fn the_curve_agrees_with_value_iteration_under_every_rule_set_seat_and_finish() {
    let mut last_turns = 0;
    for (&rules, &finish) in Rules::ALL
        .iter()
        .flat_map(|it| Finish::EVERY.iter().map(move |finish| (it, finish)))
    {
        let setup = Setup::new(rules, 2)
            .and_then(|it| it.with_goal(GOAL)?.with_finish(finish))
            .unwrap();
        let (book, optimal) = (
            Textbook::solve(setup, [None; 2], 1e-13),
            Optimal::new(setup).unwrap(),
        );
        let scores = (0..GOAL).flat_map(|own| (0..GOAL + 9).map(move |other| (own, other)));
        for (seat, (own, other)) in scores.flat_map(|scores| [(0, scores), (1, scores)]) {
            let Ok(start) = Position::facing(setup, seat, own, other) else {
                continue;
            };
            last_turns += usize::from(start.is_last_turn());
            for (chance, hold_at) in optimal.hold_curve(&start, 30).unwrap().into_iter().zip(1..) {
                let plain = book.holding_at(seat, own, other, hold_at);
                assert!(
                    (chance - plain).abs() < 1e-9,
                    "{start:?} at {hold_at}: {chance}, not {plain}"
                );
            }
        }
    }
    assert!(last_turns > 1000);
}

#[test]
fn hold_at_is_the_next_total_at_which_holding_is_best() {
    for (rules, scores) in [
        (Rules::Classic, &[41, 49][..]),
        (Rules::Classic, &[85, 10]),
        (Rules::DiceClassroom, &[30, 44]),
        (Rules::DiceClassroom, &[55, 44]),
        (Rules::Boxed, &[60, 72]),
        (Rules::Classic, &[20, 50, 80]),
    ] {
        let setup = Setup::new(rules, scores.len()).unwrap();
        let optimal = Optimal::new(setup).unwrap();
        for start in (0..2).filter_map(|seat| Position::new(setup, seat, scores, 0).ok()) {
            let holds = |&total: &u32| {
                optimal.prospects(&start.with_turn_total(total)).best == Decision::Hold
            };
            for total in 0..70 {
                assert_eq!(
                    Some(optimal.hold_at(&start.with_turn_total(total))),
                    (total.max(1)..).find(holds)
                );
            }
        }
    }
}

#[test]
fn odds_says_where_to_hold() {
    // The manual's example of a turn in which passing the first place to hold doesn't mean hold.
    for (flags, hold_at) in [
        ("41,49", 22),
        ("41,49 --turn-total 27", 28),
        ("41,49 --turn-total 57", 59),
        ("90,90", 10),
    ] {
        let line = format!("pig-cli odds dice --rules classic --scores {flags}");
        assert_eq!(
            run(&format!("{line} --json"), "").json()["hold_at"],
            hold_at
        );
        assert!(
            run(&line, "")
                .out
                .ends_with(&format!("to hold at is {hold_at}.\n"))
        );
    }
}
