//! What a pupil does alone: the experiment, the sliders, and following tips.

use pig_core::{Rules, Setup};
use pig_play::contest::{Entrant, Trial};
use pig_play::page::lesson::{Experiment, Sliders, Tip};
use pig_solver::Optimal;

#[test]
fn what_is_thrown_comes_near_what_is_exact() {
    const TIMES: usize = 40_000;
    let near = |seen: f64, exact: f64, spread: f64| {
        (seen - exact).abs() <= 4.0 * spread / (TIMES as f64).sqrt()
    };
    for &rules in Rules::ALL {
        let mut experiment = Experiment::new(rules, 7);
        experiment.throw(TIMES);
        experiment.play(20, TIMES);
        let counts = experiment.counts();
        assert_eq!(counts.iter().map(|it| it.seen).sum::<usize>(), TIMES);
        for count in counts {
            let share = count.seen as f64 / TIMES as f64;
            assert!(
                near(share, count.chance, count.chance.sqrt()),
                "{rules}: {count:?}"
            );
        }
        let figures = experiment.figures(20).remove(0);
        let ([mean, lost], [exact_mean, exact_lost]) = (figures.tried.unwrap(), figures.exact);
        assert!(
            near(mean, exact_mean, 15.0) && near(lost, exact_lost, 0.5),
            "{rules}: {figures:?}"
        );
    }
}

#[test]
fn the_sliders_write_a_formula_from_which_they_are_found_again() {
    let setup = Setup::new(Rules::Classic, 2).unwrap();
    for (hold, bolder, run_from) in [
        (1, 0, None),
        (20, 10, None),
        (50, 0, Some(0)),
        (21, 2, Some(99)),
    ] {
        let sliders = Sliders {
            hold,
            bolder,
            run_from,
        };
        assert!(sliders.formula().parse::<pig_notation::Formula>().is_ok());
        assert_eq!(Sliders::of(&sliders.formula(), setup), Some(sliders));
    }
    for rule in [
        "rolls >= 3",
        "turn >= 51",
        "turn >= 20 and own < 70 and other < 60",
        "turn > 20",
    ] {
        assert_eq!(Sliders::of(rule, setup), None, "{rule}");
    }
}

#[test]
fn each_tip_is_a_whole_rule_that_wins_what_it_says_and_more_than_the_last() {
    for (rules, goal, start, least) in [
        (Rules::Classic, 100, "turn >= 10", 0.49),
        (
            Rules::Classic,
            100,
            "turn >= 20 and other < 70 and own < 70",
            0.49,
        ),
        (Rules::Classic, 100, "rolls >= 2", 0.49),
        (Rules::Classic, 100, "turn <= 20", 0.49),
        (Rules::Boxed, 40, "hold-3", 0.48),
        (Rules::Big, 60, "turn >= 9 or rolls >= 6", 0.47),
    ] {
        let setup = Setup::new(rules, 2).unwrap().with_goal(goal).unwrap();
        let optimal = Optimal::new(setup).unwrap();
        let chance = |rule: &str| {
            let entrant = Entrant::new(None, rule.parse().unwrap(), goal).unwrap();
            Trial::of(setup, &entrant).unwrap().chance()
        };
        let (mut rule, mut last) = (start.to_owned(), chance(start));
        while let Some(tip) = Tip::of(setup, &rule, &optimal) {
            assert!(
                tip.chance > last && (tip.chance - chance(&tip.rule)).abs() < 1e-9,
                "{rule}: {tip:?}"
            );
            (rule, last) = (tip.rule, tip.chance);
        }
        assert!(last > least, "{start} led to {rule}, which wins {last}");
        assert_eq!(Tip::of(setup, "optimal", &optimal), None);
    }
}
