//! Puzzles, practice, today's five, strength and links.

use pig_core::{Decision, Position, Rules, Setup, StrategyName};
use pig_notation::{Log, RulesFile, Settings, Source, Throws};
use pig_play::page::link::{self, BadLink};
use pig_play::page::read_log;
use pig_play::page::trainer::{Spot, Study, five, strengths};
use pig_play::{Adviser, Aim, Command, Finished, Play};
use pig_solver::{Lineup, compare};

use crate::tab::{Disk, NOW, log};

/// 1 January 2027.
const DAY: u32 = 20_819;

fn spot(rules: Rules, seat: usize, own: u32, other: u32) -> Spot {
    Spot::of(&Position::facing(Setup::new(rules, 2).unwrap(), seat, own, other).unwrap()).unwrap()
}

#[test]
fn advice_is_a_number_and_a_reason() {
    let mut adviser = Adviser::default();
    for (rules, seat, own, other, advice) in [
        (
            Rules::Classic,
            0,
            0,
            0,
            "hold at 21: until then, a throw is worth the risk",
        ),
        (
            Rules::Classic,
            0,
            0,
            50,
            "hold at 29: you start the turn behind, so be bold",
        ),
        (
            Rules::Classic,
            0,
            50,
            0,
            "hold at 15: you start the turn ahead, so play safe",
        ),
        (
            Rules::Classic,
            0,
            30,
            85,
            "roll for the goal: your rival is close to winning",
        ),
        (
            Rules::Classic,
            0,
            90,
            20,
            "roll for the goal: one good turn gets you there",
        ),
        (
            Rules::DiceClassroom,
            1,
            30,
            55,
            "hold at 26: it's your last turn, so you must catch up",
        ),
        (
            Rules::DiceClassroom,
            0,
            45,
            45,
            "hold at 13: your rival gets a last turn, so build a lead",
        ),
    ] {
        let position = *spot(rules, seat, own, other).position();
        let aim = Aim::best(adviser.solved(position.setup()).unwrap(), &position);
        assert_eq!(aim.to_string(), format!("Here, {advice}."));
    }
}

#[test]
fn a_puzzles_slider_reaches_its_best_answer_which_is_nearly_perfect_play() {
    let mut adviser = Adviser::default();
    for &rules in Rules::ALL.iter() {
        let setup = Setup::new(rules, 2).unwrap();
        let optimal = adviser.solved(setup).unwrap();
        let scores = (0..100)
            .step_by(17)
            .flat_map(|own| (0..120).step_by(13).map(move |other| (own, other)));
        for (seat, (own, other)) in scores.flat_map(|it| [(0, it), (1, it)]) {
            if let Ok(position) = Position::facing(setup, seat, own, other) {
                let study = Study::of(optimal, Spot::of(&position).unwrap());
                let short = study.worth.0 - study.chance(study.best.total);
                assert!((-1e-9..0.005).contains(&short), "{position:?}: {short}");
                assert!(study.is_right(optimal.hold_at(&position)), "{position:?}");
            }
        }
    }
}

#[test]
fn todays_five_follow_from_the_date_and_holding_at_20_is_wrong_in_four() {
    let mut adviser = Adviser::default();
    let scores = |spots: &[Spot]| Vec::from_iter(spots.iter().map(Spot::scores));
    assert_eq!(
        scores(&five(&mut adviser, DAY).unwrap()),
        [[54, 85], [20, 79], [37, 87], [0, 22], [66, 24]]
    );
    let mut seen = std::collections::HashSet::new();
    for day in DAY..DAY + 20 {
        let spots = five(&mut adviser, day).unwrap();
        let optimal = adviser.solved(spots[0].position().setup()).unwrap();
        assert_eq!(
            spots
                .iter()
                .filter(|&&it| !Study::of(optimal, it).is_right(20))
                .count(),
            4
        );
        seen.extend(scores(&spots));
    }
    assert!(seen.len() > 80, "{}", seen.len());
}

#[test]
fn a_missed_puzzle_comes_back_at_growing_intervals_until_it_is_right_twice() {
    let (disk, [small, large, never]) = (
        Disk::default(),
        [10, 20, 30].map(|own| spot(Rules::Classic, 0, own, 60)),
    );
    let answer =
        |spot, is_right, missed, day| disk.store().note_answer(spot, is_right, missed, DAY + day);
    assert_eq!(answer(never, true, None, 0), None);
    assert_eq!(
        [
            answer(small, false, Some(0.01), 0),
            answer(large, false, Some(0.05), 0)
        ],
        [Some(1); 2]
    );
    assert_eq!(
        answer(small, true, None, 0),
        Some(1),
        "the answer was just shown"
    );
    assert_eq!(disk.store().practice(DAY + 1), [(large, 0), (small, 0)]);
    assert_eq!(
        [answer(small, true, None, 1), answer(large, true, None, 1)],
        [Some(3); 2]
    );
    assert_eq!(
        [
            answer(small, true, None, 4),
            answer(large, false, Some(0.02), 4)
        ],
        [None, Some(1)]
    );

    let elsewhere = Disk::default().store();
    elsewhere
        .open(disk.store().backup().as_bytes(), NOW)
        .unwrap();
    assert_eq!(elsewhere.practice(DAY + 4), [(large, 1)]);
}

#[test]
fn a_streak_counts_whole_days_and_the_line_gives_no_answer_away() {
    let store = Disk::default().store();
    for day in [DAY - 4, DAY - 2, DAY - 1] {
        (0..5).for_each(|place| store.note_five(day, place, true));
    }
    assert_eq!((store.streak(DAY), store.streak(DAY + 1)), (2, 0));
    for (place, is_right) in [
        (0, false),
        (0, true),
        (1, true),
        (2, true),
        (3, false),
        (4, true),
    ] {
        store.note_five(DAY, place, is_right);
    }
    assert_eq!(
        store.five_line(DAY, "2027-01-01"),
        "Pig, 2027-01-01: ⬛🟩🟩⬛🟩 3/5, 3 days in a row"
    );
}

/// Games in which Ann plays by `rule`, in each seat by turns.
fn games(setup: Setup, rule: StrategyName, rival: StrategyName, count: u64) -> Vec<Finished> {
    let lineup = [[rule, rival], [rival, rule]].map(|it| Lineup::new(setup, it.map(Some)).unwrap());
    let game = |seed: u64| {
        let mut settings = Settings::default();
        (settings.game, settings.rules) =
            (Some(setup.rules().game()), Some(setup.rules().to_string()));
        settings.players = ["Ann, Max", "Max, Ann"][seed as usize % 2].parse().ok();
        let mut play =
            Play::unsolved(Log::new(settings.table().unwrap(), Throws::Seeded(seed))).unwrap();
        while !play.game().is_over() {
            let holds = play.game().can_hold()
                && lineup[seed as usize % 2].decide(play.game().position()) == Some(Decision::Hold);
            play.apply(if holds { Command::Hold } else { Command::Roll })
                .unwrap();
        }
        Finished::read(&Source::from_bytes(play.log().text().as_bytes()).unwrap())
            .unwrap()
            .unwrap()
    };
    (0..count).map(game).collect()
}

#[test]
fn strength_agrees_with_compare_within_its_stated_error_whoever_the_rival_was() {
    for rules in [Rules::DiceClassroom, Rules::Classic, Rules::Boxed] {
        let setup = Setup::new(rules, 2).unwrap();
        for (rule, rival) in [
            ("hold-8", "optimal"),
            ("hold-10", "hold-20"),
            ("hold-13", "hold-10"),
            ("hold-20", "hold-10"),
            ("hold-25", "optimal"),
            ("hold-35", "hold-20"),
            ("hold-50", "optimal"),
            ("keep-pace", "hold-10"),
            ("optimal", "hold-20"),
        ] {
            let [rule, rival] = [rule, rival].map(|it| it.parse().unwrap());
            let exact = compare(setup, &[rule, StrategyName::Optimal], |_| {}).unwrap();
            let exact = (exact[0][1] + 1.0 - exact[1][0]) / 2.0;
            let all = strengths(&games(setup, rule, rival, 40));
            let (chance, error) = all
                .iter()
                .find(|it| it.name == "Ann")
                .unwrap()
                .chance
                .unwrap();
            assert!(
                (chance - exact).abs() <= error.min(0.035),
                "{rules} {rule}: {chance} for {exact}"
            );
        }
    }
}

#[test]
fn strength_waits_for_enough_games_and_passes_over_hinted_ones() {
    let (setup, rule) = (
        Setup::new(Rules::Classic, 2).unwrap(),
        "hold-20".parse().unwrap(),
    );
    assert_eq!(strengths(&games(setup, rule, rule, 4))[0].chance, None);
    assert!(strengths(&games(setup, rule, rule, 20))[0].trend.is_some());
    let hinted = log(
        "game: dice|goal: 5|finish: first|players: Ann, Bob|throws: manual||# played with hints|Ann: 6 hold",
    );
    assert_eq!(
        strengths(&[
            Finished::read(&Source::from_bytes(hinted.as_bytes()).unwrap())
                .unwrap()
                .unwrap()
        ]),
        []
    );
}

#[test]
fn links_carry_house_rules_and_games_and_a_damaged_one_is_refused() {
    let file = "game = 'dice'\nname = 'a # b'\ndice = 2\nbust = [6]\n[throws]\n'1+1' = 'wipeout'";
    let rules = RulesFile::from_bytes(file.as_bytes(), "x").unwrap().rules();
    let house = Spot::of(&spot(rules, 1, 12, 34).position().with_turn_total(5)).unwrap();
    assert_eq!(Spot::from_code(&house.code()), Ok(house));
    assert_eq!(Spot::from_code(&(house.code() + ").")), Ok(house));
    // Links that people have sent must go on working.
    assert_eq!(
        Spot::from_code("eNozUDAxUDAzUDDgSslMTlVIzkksLs5MVjA0MFBIyywqLgEAg_sJJQ"),
        Ok(spot(Rules::Classic, 0, 40, 60)),
    );

    let played =
        read_log(log("game: dice|players: Ann, Zoë|seed: 42||Ann: 2 6 hold # a secret").as_bytes())
            .unwrap();
    let code = link::of_game(&played).unwrap();
    let sent = link::game(&code).unwrap();
    assert!(sent.history().moves() == played.history().moves() && !sent.text().contains("secret"));
    for length in 0..code.len() {
        assert_eq!(link::game(&code[..length]).err(), Some(BadLink::Damaged));
        let typo = format!("{}!{}", &code[..length], &code[length + 1..]);
        assert_eq!(link::game(&typo).err(), Some(BadLink::Damaged));
    }
    assert_eq!(Spot::from_code(&code), Err(BadLink::Damaged));
    assert_eq!(link::game(&"A".repeat(9000)).err(), Some(BadLink::TooLong));
    let endless = log(&format!(
        "game: dice|players: Ann, Bob|throws: manual||{}",
        "Ann: 1|Bob: 1|".repeat(9000)
    ));
    assert_eq!(
        link::of_game(&read_log(endless.as_bytes()).unwrap()),
        Err(BadLink::TooLong)
    );
}
