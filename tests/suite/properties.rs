//! What holds for any game, and for any bytes.

use pig_core::{
    Decision, Dice, Finish, History, Move, Rules, SeededDice, Setup, Strategy as _, Throw,
};
use pig_notation::{Given, Log, Narrator, RulesFile, Settings, Table, Throws, Voice, write_rules};
use pig_solver::{Optimal, review};
use pig_tests::programs::Sandbox;
use pig_tests::readers::{assert_reads_as, exercise, read_all, told, transcript};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use crate::assignments::{DICE_RUN, PIGS_RUN};
use crate::figures::assert_close;
use crate::house_rules::{is_quick, rules_files, rules_of};

/// Names that could be taken for a transcript's own words, or for moves.
const NAMES: &[&str] = &[
    "Ann",
    "Ann rolls a 4",
    "Ann wins",
    "李小龍",
    "Dr. O'Neil Jr.",
    "this turn",
    "Turn score",
    "Rolling ... dot & dot",
    "Player 2",
    "Player 1",
    "y",
    "H",
    "if",
    "Undo",
    "Scores",
    "█ 5 Ann",
    "Roll again (y/n)?",
    "4 5",
    "Max=hold-7",
    "keep-pace",
    "note",
    "You",
];

pub(crate) fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Built-in rules, or house rules, with any goal, finish and players.
pub(crate) fn tables(seats: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Table> {
    let built_in = select(Rules::ALL).prop_map(|rules| write_rules(Setup::new(rules, 2).unwrap()));
    let solvable = rules_files().prop_filter("a quick game", |text| is_quick(rules_of(text)));
    let names = subsequence(NAMES, seats).prop_shuffle();
    let parts = (
        prop_oneof![built_in, solvable],
        names,
        1..60u32,
        select(Finish::EVERY),
    );
    parts.prop_map(|(text, names, goal, finish)| {
        let mut settings = Settings::default();
        settings.rules_file = RulesFile::from_bytes(text.as_bytes(), "mine").ok();
        settings.goal = (names.len() > 1).then_some(goal);
        settings.finish = (names.len() > 1).then_some(finish);
        settings.players = Some(names.join(",").parse().unwrap());
        settings.table().unwrap()
    })
}

/// Turns any byte into a legal move, piggybacks included.
pub(crate) fn legal_move(history: &History, byte: u8) -> Option<Move> {
    let game = history.game();
    let rules = game.position().setup().rules();
    let throws = rules.throws();
    match byte {
        _ if game.is_over() => None,
        ..80 if game.can_hold() => Some(Move::Hold),
        248.. if rules.score(Throw::Piggyback).is_some() => Some(Move::Throw(Throw::Piggyback)),
        _ => Some(Move::Throw(throws[usize::from(byte) % throws.len()].0)),
    }
}

fn games(seats: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Log> {
    (tables(seats), vec(any::<u8>(), 1..120)).prop_map(|(table, bytes)| {
        let mut log = Log::new(table, Throws::Manual);
        for byte in bytes {
            legal_move(log.history(), byte).map(|played| log.play(played).unwrap());
        }
        log
    })
}

/// Each run of digits in `text`, from the byte `start` on.
fn numbers_from(text: &str, mut start: usize) -> Vec<std::ops::Range<usize>> {
    let runs = text.as_bytes()[start..].chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.filter_map(|run| {
        start += run.len();
        run[0].is_ascii_digit().then(|| start - run.len()..start)
    })
    .collect()
}

pub(crate) fn play_command(sandbox: &Sandbox, table: &Table, source: &str) -> String {
    let (setup, rules) = (table.setup(), table.setup().rules());
    sandbox.write("rules.toml", write_rules(setup));
    let aim = setup.goal().zip(setup.finish());
    let aim = aim.map_or(String::new(), |(goal, finish)| {
        format!("--goal {goal} --finish {finish}")
    });
    let players = shell_words::quote(&table.players().to_string()).into_owned();
    format!(
        "pig-cli {} --rules rules.toml {aim} --players {players} {source} --log log.txt",
        rules.game()
    )
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn any_game_replays_byte_for_byte(
        table in tables(1..=8),
        seed: u64,
        answers in vec(select(&["y", "y", "n"][..]), 0..150),
    ) {
        let sandbox = Sandbox::default();
        let played = sandbox.run(&play_command(&sandbox, &table, &format!("--seed {seed}")), answers.join(" "));
        std::fs::remove_file(sandbox.path("rules.toml")).unwrap();
        prop_assert_eq!(&sandbox.run("pig-replay log.txt", "").exits(0).out, &played.out);
        prop_assert_eq!(&sandbox.run("pig-replay -", &played.out).exits(0).out, &played.out);
    }

    #[test]
    fn any_game_resumes_from_its_log_alone(table in tables(2..=4), seed: u64, stop in 0..20usize) {
        let answers = ["y", "n", "y", "y", "n"].repeat(8);
        let (whole, halves) = (Sandbox::default(), Sandbox::default());
        let command = |sandbox| play_command(sandbox, &table, &format!("--seed {seed}"));
        let expected = whole.run(&command(&whole), answers.join(" ") + " q");
        halves.run(&command(&halves), answers[..stop].join(" ") + " q");
        std::fs::remove_file(halves.path("rules.toml")).unwrap();
        let resumed = halves.run("pig-cli resume log.txt", answers[stop..].join(" ") + " q");
        prop_assert_eq!(resumed.out, expected.out);
        prop_assert_eq!(halves.read("log.txt"), whole.read("log.txt"));
    }

    #[test]
    fn moves_and_undos_leave_the_game_and_log_of_the_moves_that_stand(
        table in tables(1..=4).prop_filter("people only", |table| table.players().strategies().all(|s| s.is_none())),
        steps in vec(proptest::option::weighted(0.7, any::<u8>()), 1..80),
    ) {
        let mut standing = Vec::new();
        let mut typed = String::new();
        let log_of = |moves: &[Move]| {
            let mut log = Log::new(table.clone(), Throws::Manual);
            for &played in moves {
                log.play(played).unwrap();
            }
            log
        };
        for step in steps {
            if let Some(played) = step.and_then(|byte| legal_move(log_of(&standing).history(), byte)) {
                standing.push(played);
                typed += &format!("{played}\n");
            } else {
                standing.pop();
                typed += "undo\n";
            }
        }
        let sandbox = Sandbox::default();
        let kept = sandbox.run(&play_command(&sandbox, &table, "--manual"), typed + "quit").exits(0);
        let expected = log_of(&standing);
        prop_assert_eq!(sandbox.read("log.txt"), expected.text());
        if !kept.out.is_empty() {
            assert_reads_as(&kept.out, &table, expected.history());
        }
    }

    #[test]
    fn no_cut_off_log_has_a_move_that_was_not_made(log in games(1..=8)) {
        let bytes = log.text().as_bytes();
        for length in 0..bytes.len() {
            for replay in read_all(&bytes[..length], &Given::default()).into_iter().flatten() {
                prop_assert!(log.history().moves().starts_with(replay.history.moves()), "cut at {length}");
            }
        }
    }

    #[test]
    fn the_opening_luck_and_losses_add_up_to_the_result(log in games(2..=2)) {
        let review = review(log.history()).unwrap();
        let [first, second] = review.players[..] else { panic!("two players") };
        let sum = review.course[0] + first.luck - first.lost - second.luck + second.lost;
        let game = log.history().game();
        let result = match Vec::from_iter(game.winners())[..] {
            [] => *review.course.last().unwrap(),
            [winner] => 1.0 - winner as f64,
            _ => 0.5,
        };
        assert_close(sum, result);
    }

    #[test]
    fn optimal_loses_nothing(table in tables(1..=2), seed: u64) {
        let optimal = Optimal::new(table.setup()).unwrap();
        let (mut history, mut dice) = (History::new(table.setup()), SeededDice::new(seed));
        while !history.game().is_over() {
            let game = history.game();
            let holds = game.can_hold() && optimal.decide(game.position()) == Decision::Hold;
            let mut throw = || Move::Throw(dice.throw(table.setup().rules()).unwrap());
            history.play(if holds { Move::Hold } else { throw() }).unwrap();
        }
        let review = review(&history).unwrap();
        prop_assert!(review.players.iter().all(|player| player.lost == 0.0));
        for decision in review.decisions {
            let played = if decision.played == Decision::Hold { decision.hold } else { decision.roll };
            assert_close(played, decision.roll.max(decision.hold));
        }
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn any_transcript_reads_back_to_the_same_game(log in games(1..=8), bars: bool) {
        assert_reads_as(&transcript(log.story(), bars), log.table(), log.history());
    }

    #[test]
    fn any_screen_reads_back_to_the_same_game(log in games(1..=8)) {
        let narrator = Narrator::new(log.table().clone()).with_bars(10).with_voice(Voice::Screen);
        assert_reads_as(&told(narrator, log.story()), log.table(), log.history());
    }

    #[test]
    fn a_changed_number_is_noticed_unless_it_makes_another_legal_game(
        log in games(1..=4),
        bars: bool,
        changes in vec((any::<Index>(), prop_oneof![0..8u32, 0..120u32]), 25),
    ) {
        let text = transcript(log.story(), bars);
        let before_play = transcript(Log::new(log.table().clone(), Throws::Manual).story(), bars).len();
        let numbers = numbers_from(&text, before_play);
        for (which, number) in changes.iter().filter(|_| !numbers.is_empty()) {
            let mut changed = text.clone();
            changed.replace_range(which.get(&numbers).clone(), &number.to_string());
            if let Ok(games) = read_all(changed.as_bytes(), &Given::default())
                && games.iter().all(|game| game.problems.is_empty() && game.doubt.is_none())
            {
                // A bust can become a wipeout of nothing, and an 8 a 4, which differ only in words.
                let figures = |text: &str| {
                    let lines = text.lines().filter(|line| !line.ends_with("! All points are lost."));
                    lines.collect::<Vec<_>>().join("\n").replace(" an ", " a ")
                };
                let retold = transcript(games[0].story(), bars);
                prop_assert_eq!(figures(&retold), figures(&changed));
            }
        }
    }

    #[test]
    fn no_bytes_trouble_the_readers(bytes in vec(any::<u8>(), 0..200)) {
        exercise(&bytes);
    }

    #[test]
    fn no_damage_to_a_record_troubles_the_readers(
        log in games(1..=3),
        form in 0..4usize,
        edits in vec((any::<Index>(), 0..12usize, vec(any::<u8>(), 0..3)), 1..4),
    ) {
        let printed = transcript(log.story(), false);
        let mut bytes = [log.text(), &printed, DICE_RUN, PIGS_RUN][form].as_bytes().to_vec();
        for (place, removed, inserted) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..(start + removed).min(bytes.len()), inserted);
        }
        exercise(&bytes);
    }
}
