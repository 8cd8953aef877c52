//! The solver against plain value iteration and simulation, and at its extremes.

use pig_core::{Decision, Finish, Position, RuleOfThumb, Rules, Setup, Strategy, StrategyName};
use pig_solver::{Optimal, SolveError, compare, simulate};
use pig_tests::textbook::{Textbook, position};

use crate::figures::assert_close;

pub(crate) fn duel(rules: Rules, goal: u32, finish: Finish) -> Setup {
    let setup = Setup::new(rules, 2).unwrap();
    setup.with_goal(goal).unwrap().with_finish(finish).unwrap()
}

pub(crate) fn every_duel(goal: u32) -> impl Iterator<Item = Setup> {
    let finishes = move |&rules| Finish::EVERY.iter().map(move |&end| duel(rules, goal, end));
    Rules::ALL.iter().flat_map(finishes)
}

pub(crate) fn names(list: &str) -> Vec<StrategyName> {
    list.split(' ').map(|name| name.parse().unwrap()).collect()
}

#[track_caller]
fn assert_agrees(optimal: &Optimal, at: &Position, (roll, hold): (f64, f64)) {
    let prospects = optimal.prospects(at);
    assert_close(prospects.roll, roll);
    if at.turn_total() > 0 {
        assert_close(prospects.hold.unwrap(), hold);
        assert_close(prospects.value(), roll.max(hold));
        assert_eq!(optimal.decide(at), prospects.best);
    }
}

#[test]
fn every_position_agrees_with_value_iteration() {
    [1, 2, 7, 33]
        .into_iter()
        .flat_map(every_duel)
        .for_each(assert_positions_agree);
}

pub(crate) fn assert_positions_agree(setup: Setup) {
    let goal = setup.goal().unwrap();
    let book = Textbook::solve(setup, [None, None], 1e-14);
    let optimal = Optimal::new(setup).unwrap();
    for (own, other) in (0..goal).flat_map(|own| (0..goal).map(move |other| (own, other))) {
        for (seat, total) in (0..goal + 70).flat_map(|total| [(0, total), (1, total)]) {
            let at = position(setup, seat, own, other, total);
            assert_agrees(&optimal, &at, book.choices(seat, own, other, total));
            if setup.finish().unwrap().gives_last_turn(1 - seat, seat) {
                let behind = i64::from(goal + other) - i64::from(own + total);
                let at = position(setup, seat, own, goal + other, total);
                assert_agrees(&optimal, &at, book.last_turn_choices(seat, behind));
            }
        }
    }
}

#[test]
fn every_kind_of_pairing_agrees_with_value_iteration() {
    every_duel(14).for_each(assert_pairings_agree);
}

pub(crate) fn assert_pairings_agree(setup: Setup) {
    let strategies = names("hold-6 keep-pace optimal best-reply");
    let optimal = Optimal::new(setup).unwrap();
    let fixed: [Option<&dyn Strategy>; 4] = [
        Some(&RuleOfThumb::Hold(6)),
        Some(&RuleOfThumb::KeepPace),
        Some(&optimal),
        None,
    ];
    let chances = compare(setup, &strategies, |_| {}).unwrap();
    for (first, row) in fixed.iter().zip(chances) {
        for (second, chance) in fixed.iter().zip(row) {
            assert_close(
                chance,
                Textbook::solve(setup, [*first, *second], 1e-14).opening(),
            );
        }
    }
}

#[test]
fn simulation_agrees_with_exact_results() {
    let strategies = names("keep-pace optimal");
    for setup in every_duel(60) {
        let exact = compare(setup, &strategies, |_| {}).unwrap()[0][1];
        let seats = simulate(setup, &strategies, 100_000, 1, |_| {}).unwrap();
        assert_close(seats[0].win + seats[1].win, 1.0);
        assert!((0.003..0.0032).contains(&seats[0].margin), "{seats:?}");
        // A 95% margin is missed one time in twenty, and this is eighteen tries: allow 99.7%.
        assert!(
            (seats[0].win - exact).abs() < 1.5 * seats[0].margin,
            "{setup:?}: {seats:?}"
        );
    }
}

#[test]
fn strategies_that_almost_never_bank_still_get_exact_results() {
    // Whoever first survives a whole turn wins, and that is so rare that starting hardly helps.
    let setup = duel(Rules::Classic, 1000, Finish::First);
    assert_close(
        compare(setup, &names("hold-1000"), |_| {}).unwrap()[0][0],
        0.5,
    );
    assert_eq!(
        simulate(setup, &names("hold-1000 hold-1000"), 10, 1, |_| {}),
        Err(SolveError::TooManyTurns)
    );
    let setup = duel(Rules::TwoDice, 200, Finish::First);
    let banks = 1.0 - pig_solver::ThrowOdds::new(Rules::TwoDice).turn_outcomes(200)[0].1;
    let chances = compare(setup, &names("hold-200"), |_| {}).unwrap();
    assert_close(chances[0][0], 1.0 / (2.0 - banks));
}

#[test]
fn play_stays_sensible_where_chances_round_to_0_or_1() {
    for &finish in Finish::EVERY {
        let setup = duel(Rules::Classic, 1000, finish);
        let optimal = Optimal::new(setup).unwrap();
        let first_hold =
            |own, other| optimal.holding_runs(&position(setup, 0, own, other, 0))[0].start;
        assert!((17..25).contains(&first_hold(0, 0)));
        // Far ahead it banks modest turns; far behind it gambles.
        assert_eq!(
            optimal.prospects(&position(setup, 0, 900, 0, 4)).best,
            Decision::Roll
        );
        assert!(
            (5..20).contains(&first_hold(900, 0)),
            "{}",
            first_hold(900, 0)
        );
        assert!(first_hold(0, 990) > 100, "{}", first_hold(0, 990));
        assert!(optimal.prospects(&position(setup, 0, 0, 999, 0)).roll > 0.0);
    }
}

#[test]
fn at_a_larger_table_it_never_holds_behind_a_finished_rival() {
    let setup = Setup::new(Rules::DiceClassroom, 3).unwrap();
    let optimal = Optimal::new(setup).unwrap();
    let first_hold = |seat, scores: [u32; 3]| {
        let at = |total| Position::new(setup, seat, &scores, total).unwrap();
        let first = (1..).find(|&total| optimal.decide(&at(total)) == Decision::Hold);
        assert_eq!(first, Some(optimal.holding_runs(&at(0))[0].start));
        first.unwrap()
    };
    assert_eq!(first_hold(2, [60, 49, 20]), 41);
    assert_eq!(first_hold(1, [60, 20, 0]), 41);
    // With a close pursuer still to play, a bare lead is not enough.
    assert!(first_hold(1, [50, 20, 49]) > 31);
}

#[test]
fn wipeout_rules_are_refused_past_their_limit() {
    let setup = duel(Rules::Boxed, 201, Finish::First);
    let refusal = SolveError::GoalTooHigh(Rules::Boxed, 201);
    assert_eq!(Optimal::new(setup).unwrap_err(), refusal);
    assert_eq!(compare(setup, &names("hold-20"), |_| {}), Err(refusal));
}
