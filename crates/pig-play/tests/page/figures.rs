//! Figures and words that stand together agree.

use pig_core::{Decision, Rules, Step};
use pig_notation::Players;
use pig_play::page::{Draft, Help, Message, Mode, short_names, words};
use pig_play::{Account, Choice, Command, costs, shares};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::tab::{Disk, Tab};

/// `<0.1%` is taken as 0, and `>99%` as 100.
fn tenths(shown: &str) -> i64 {
    match shown.as_bytes()[0] {
        b'<' => 0,
        b'>' => 1000,
        _ => (10.0 * shown.trim_end_matches('%').parse::<f64>().unwrap()).round() as i64,
    }
}

#[test]
fn chances_add_up_to_100_and_none_is_a_whole_step_out() {
    assert_eq!(shares(&[0.996, 0.004, 0.0], 0), [">99%", "<1%", "0%"]);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for seats in (2..=8).cycle().take(2000) {
        let weights = Vec::from_iter((0..seats).map(|_| random.random::<f64>().powi(3)));
        let chances = Vec::from_iter(weights.iter().map(|it| it / weights.iter().sum::<f64>()));
        let shown = Vec::from_iter(shares(&chances, 0).iter().map(|it| tenths(it)));
        assert_eq!(shown.iter().sum::<i64>(), 1000);
        assert!(
            (shown.iter().zip(chances))
                .all(|(&it, chance)| (it as f64 - 1000.0 * chance).abs() < 10.0)
        );
    }
}

#[test]
fn a_cost_is_the_difference_of_its_chances_and_the_costs_make_the_total() {
    assert_eq!(Choice::new(0.5496, 0.5134).cost, "3.7%");
    for seed in 0..30 {
        let mut tab = Tab::of(&format!(
            "game: dice|rules: classic|goal: 60|players: Ann, Bob|seed: {seed}|"
        ));
        let play = &mut tab.flow.play;
        while play.step() != Step::Over {
            let holds = Decision::hold_if(play.game().position().turn_total() >= 4 + seed);
            play.apply(if holds == Decision::Hold {
                Command::Hold
            } else {
                Command::Roll
            })
            .unwrap();
        }
        let review = pig_solver::review(play.log().history()).unwrap();
        let mut sum = 0;
        for (decision, cost) in review.decisions.iter().zip(costs(&review)) {
            if decision.loss > 0.0 {
                let shown = Choice::costing(decision.roll, decision.hold, cost);
                let [roll, hold, cost] = [shown.roll, shown.hold, shown.cost].map(|it| tenths(&it));
                assert_eq!((roll - hold).abs(), cost);
                for (shown, exact) in [
                    (roll, decision.roll),
                    (hold, decision.hold),
                    (cost, decision.loss),
                ] {
                    assert!((shown as f64 - 1000.0 * exact).abs() < 1.0);
                }
                sum += cost * i64::from(decision.position.seat() == 0);
            }
        }
        let account = Account::new(play.log().table().players(), play.game(), &review, 0);
        let [_, _, [.., detail], _] = account.rows(|_| "Ann".into());
        assert!(
            detail.starts_with(&format!("Ann's mistakes {:+.1}%", -sum as f64 / 10.0)),
            "{detail}"
        );
    }
}

#[test]
fn at_a_large_table_the_coach_gives_no_chance_for_the_board_to_contradict() {
    let help = Message::Help(Help {
        chances: true,
        hints: true,
        coach: true,
    });
    let mut tab = Tab::of(
        "game: dice|rules: two-dice|goal: 40|players: Ann, Bob, Cy, Dee|throws: manual||Ann: 2+2",
    );
    let hint = tab.then(help).flow.hint().unwrap().clone();
    assert_eq!(hint.chances[0], hint.worth.unwrap()[0]);
    let remark = tab.then(Message::Move(Command::Hold)).note();
    assert!(
        remark.starts_with("Ann, holding at 4 cost") && remark.matches('%').count() == 1,
        "{remark}"
    );
}

#[test]
fn hold_says_what_it_would_do() {
    for (players, last_turn, stake) in [
        ("Ann, Bob", "6", "and lose"),
        ("Ann, Bob", "6 6", "and draw"),
        ("Ann, Bob", "6 6 2", "and win"),
        ("Ann, Bob, Cy", "6 6", "and draw level"),
        ("Ann, Bob, Cy", "6 6 2", "bank 14"),
    ] {
        let tab = Tab::of(&format!(
            "game: dice|goal: 10|players: {players}|throws: manual||Ann: 6 6 hold|Bob: {last_turn}"
        ));
        assert_eq!(words::stake(tab.flow.play.game()), stake);
    }
}

#[test]
fn only_rules_with_a_wipeout_warn_of_losing_banked_points() {
    let warned = words::GAMES
        .into_iter()
        .filter(|(rules, ..)| words::specials(*rules).contains("banked"));
    assert_eq!(
        Vec::from_iter(warned.map(|(rules, ..)| rules)),
        [Rules::TwoDice, Rules::Boxed]
    );
}

#[test]
fn a_card_starts_the_game_that_it_names() {
    let mut draft = Draft::load(&Disk::default().store(), Mode::Computer);
    draft.goal = "20".into();
    assert_eq!(
        [Rules::DiceClassroom, Rules::Classic]
            .map(|it| draft.goal_of(pig_core::Setup::new(it, 2).unwrap())),
        ["20", "100"]
    );
    draft.choose(Rules::Classic);
    assert_eq!(draft.table().unwrap().setup().goal(), Some(100));
}

#[test]
fn names_that_are_cut_short_still_differ() {
    let players: Players = "Christopher Allen, Christopher Brown, Bartholomew Jones, Ann, \
                            Maximilian A Smith-Jones, Maximilian B Smith-Jones"
        .parse()
        .unwrap();
    let expected = [
        "Chris…Allen",
        "Chris…Brown",
        "Bartholome…",
        "Ann",
        "5 Maximilian…",
        "6 Maximilian…",
    ];
    assert_eq!(short_names(&players, 11), expected);
}
