//! Reference figures, published and computed.

use pig_core::{Position, Rules, Setup};
use pig_solver::{Optimal, ThrowOdds, compare};

#[track_caller]
pub(crate) fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

#[test]
fn pairings_give_their_reference_chances() {
    let table = include_str!("../fixtures/figures.txt");
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let [game, rules, goal, first, second, chance] = Vec::from_iter(line.split(' '))[..] else {
            panic!("bad line: {line}");
        };
        let rules = Rules::named(game.parse().unwrap(), rules).unwrap();
        let setup = Setup::new(rules, 2)
            .unwrap()
            .with_goal(goal.parse().unwrap());
        let strategies = [first, second].map(|name| name.parse().unwrap());
        let chances = compare(setup.unwrap(), &strategies, |_| {}).unwrap();
        assert_close(chances[0][1], chance.parse().unwrap());
    }
}

#[test]
fn classroom_positions_give_their_reference_chances() {
    let setup = Setup::new(Rules::DiceClassroom, 2).unwrap();
    let optimal = Optimal::new(setup).unwrap();
    for (seat, scores, total, roll, hold) in [
        (0, [45, 40], 5, 0.474196296794, 0.436364026063),
        (0, [45, 40], 20, 0.661787997554, 0.713564191733),
        (1, [55, 40], 15, 0.833333333333, 0.5),
        (1, [30, 20], 10, 0.648094182474, 0.589607036286),
    ] {
        let prospects = optimal.prospects(&Position::new(setup, seat, &scores, total).unwrap());
        assert_close(prospects.roll, roll);
        assert_close(prospects.hold.unwrap(), hold);
        assert_close(prospects.value(), f64::max(roll, hold));
    }
}

#[test]
fn holding_is_not_monotone_at_41_against_49() {
    let setup = Setup::new(Rules::Classic, 2).unwrap();
    let position = Position::new(setup, 0, &[41, 49], 0).unwrap();
    let runs = Optimal::new(setup).unwrap().holding_runs(&position);
    assert_eq!(runs, [22..27, 28..57, 59..u32::MAX]);
}

#[test]
fn one_turn_of_hold_20_has_its_published_outcomes() {
    let outcomes = ThrowOdds::new(Rules::Classic).turn_outcomes(20);
    let printed = outcomes
        .iter()
        .map(|(points, chance)| format!("{points}:{chance:.6}"));
    assert_eq!(
        Vec::from_iter(printed).join(" "),
        "0:0.624541 20:0.099713 21:0.094991 22:0.074189 23:0.054196 24:0.035198 25:0.017173"
    );
}

#[test]
fn single_turns_have_their_reference_values() {
    for (rules, bust, hold, points) in [
        (Rules::Classic, 1.0 / 6.0, 20, 8.141794893727),
        (Rules::PigsClassroom, 0.2178, 22, 9.579883348149),
    ] {
        let odds = ThrowOdds::new(rules);
        assert_close(odds.bust(), bust);
        assert_eq!(odds.best_hold(), hold);
        assert_close(odds.expected_points(hold), points);
        let alone = Setup::new(rules, 1).unwrap();
        let opening = Optimal::new(alone)
            .unwrap()
            .prospects(&Position::opening(alone));
        assert_close(opening.value(), points);
    }
    assert_close(
        ThrowOdds::new(Rules::Classic).expected_points(21),
        8.141794893727,
    );
    assert_close(ThrowOdds::new(Rules::Boxed).wipeout(), 23.0 / 6000.0);
}
