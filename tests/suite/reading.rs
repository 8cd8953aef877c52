//! Logs, seeds and lists of throws, as people save and type them.

use insta::assert_snapshot;
use pig_tests::programs::{Sandbox, run};
use serde_json::{Value, json};

use crate::assignments::PIGS_RUN;

const LOG: &str = "pig-log: 1\ngame: dice\nrules: classroom\ngoal: 50\nfinish: round\n\
                   players: Zoë, Max=hold-20\nseed: 42\n\nZoë: 2 6 1\nMax: 5 6 2 3 1\nZoë: 4 5 hold\nMax: 3\n";

/// The turns of a record, as in `Ann 4 5 hold=9`.
pub(crate) fn turns(flags: &str, record: impl AsRef<[u8]>) -> String {
    let game = run(&format!("pig-replay - --json {flags}"), record)
        .exits(0)
        .json();
    let text = |value: &Value| value.as_str().unwrap_or("open").to_owned();
    let turns = game["turns"].as_array().unwrap().iter().map(|turn| {
        let throws = turn["throws"]
            .as_array()
            .unwrap()
            .iter()
            .map(|throw| text(&throw["throw"]) + " ");
        format!(
            "{} {}{}={}",
            text(&turn["player"]),
            String::from_iter(throws),
            text(&turn["end"]),
            turn["score"]
        )
    });
    Vec::from_iter(turns).join(", ")
}

#[test]
fn json_describes_the_game() {
    let game = run("pig-replay - --json", "Ann: 4 hold\nBob: 6 1\nAnn: 2").exits(0);
    assert_snapshot!(game);
    let unreadable = run("pig-replay - --json", "Ann: 4 x").exits(2).json();
    assert_eq!(
        Vec::from_iter(unreadable.as_object().unwrap().keys()),
        ["file", "status", "problems"]
    );
    let problem = &unreadable["problems"][0];
    assert_eq!(
        [&problem["kind"], &problem["line"], &problem["column"]],
        [&json!("syntax"), &json!(1), &json!(8)]
    );
}

#[test]
fn every_form_reads_alike_however_it_was_saved() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(bytes))
    };
    for record in [
        LOG,
        PIGS_RUN,
        "1 4 5 hold\n5 4 1\n",
        "game: dice\nplayers: cpu, hold-9\nseed: 7\n",
    ] {
        let clean = turns("", record).to_lowercase();
        for saved in [
            record.replace('\n', "\r\n").into_bytes(),
            record.replace('\n', "\r").into_bytes(),
            record.replace(' ', "\u{a0}").into_bytes(),
            record.replace(' ', " \t").into_bytes(),
            record
                .replace('\n', "\x1b[0m  \n\n  \x1b[1;32m")
                .into_bytes(),
            record.to_uppercase().into_bytes(),
            format!("\u{feff}{record}").into_bytes(),
            format!("Friday night, 2026-03-14\n======\n\n{record}").into_bytes(),
            utf16(&record.replace('\n', "\r\n"), u16::to_le_bytes),
            utf16(record, u16::to_be_bytes),
            record
                .replace(' ', "\u{a0}")
                .chars()
                .map(|c| c as u8)
                .collect(),
        ] {
            assert_eq!(
                turns("", &saved).to_lowercase(),
                clean,
                "{}",
                String::from_utf8_lossy(&saved)
            );
        }
    }
}

#[test]
fn notes_and_lists_give_the_right_moves() {
    for (flags, record, expected) in [
        (
            "",
            "Ann: 4, 5\nBob: 6;1\nann: 2",
            "Ann 4 5 hold=9, Bob 6 1 bust=0, Ann 2 open=9",
        ),
        (
            "--players 3",
            "Ann: 4 y 5 n\nComputer: 1",
            "Ann 4 5 hold=9, Computer 1 bust=0",
        ),
        (
            "",
            "4\n5\nhold\n1 # ouch: 1\n",
            "Player 1 4 5 hold=9, Player 2 1 bust=0",
        ),
        ("", "Ann: 4 hold #she rolled a 4", "Ann 4 hold=4"),
        ("", "4 5 roll\n6 stop", "Player 1 4 5 6 hold=15"),
        (
            "--answers 'y,no y'",
            "4 5\n6 1",
            "Player 1 4 5 hold=9, Player 2 6 1 bust=0",
        ),
        ("--answers y", "4 5 6 1", "Player 1 4 5 open=0"),
        (
            "--players hold-5,Ann",
            "4 5 6 1",
            "hold-5 4 5 hold=9, Ann 6 1 bust=0",
        ),
        (
            "--players 2",
            "trotter+trotter\nno\ndot+trotter\nno",
            "Player 1 trotter+trotter hold=20, Player 2 dot+trotter hold=5",
        ),
        (
            "",
            "Jos\u{e9}: 4 hold\nBob: 1\nJOSE\u{301}: 2 hold",
            "José 4 hold=4, Bob 1 bust=0, José 2 hold=6",
        ),
        (
            "",
            "Jose\u{301} rolls a 1.\nJose rolls a 1.\nJos\u{e9} rolls a 1.",
            "Jose\u{301} 1 bust=0, Jose 1 bust=0, Jose\u{301} 1 bust=0",
        ),
        (
            "--players Round,Ann",
            "Round: 1\nAnn: 4",
            "Round 1 bust=0, Ann 4 open=0",
        ),
        ("--rules big", "3 & 3, 1 + 1 h", "Player 1 3+3 1+1 hold=37"),
        (
            "--game pigs",
            "66\n99\n0\n33\n",
            "Player 1 trotter+jowler nodot+dot bust=0",
        ),
        (
            "--game pigs",
            "Ann: 70 80 hold",
            "Ann trotter+razorback hold=10",
        ),
        (
            "",
            "no dot & Sider (no dot) no",
            "Player 1 nodot+nodot hold=1",
        ),
        (
            "",
            "dot+nodot oinker",
            "Player 1 dot+nodot bust=0, Player 2 oinker wipeout=0",
        ),
    ] {
        assert_eq!(turns(flags, record), expected, "{record}");
    }
}

#[test]
fn a_title_may_speak_of_throws() {
    for title in [
        "Game we rolled 3 times",
        "The night Ann rolled a 6",
        "Game 3 on Friday night",
        "The year of the leaning jowler",
        "Venue: Two Bridges",
    ] {
        let notes = format!("{title}\nAnn: 4 5 hold\nBob: 6 1");
        assert_eq!(turns("", &notes), "Ann 4 5 hold=9, Bob 6 1 bust=0");
        run("pig-replay -", notes).says("passed over the title");
    }
}

#[test]
fn no_turn_passes_for_a_title_and_no_heading_for_a_turn() {
    for (notes, why) in [
        (
            "Ann: pig out\nBob: trotter+dot hold",
            ":1:6: expected a throw",
        ),
        (
            "Ann: double troter\nBob: trotter+dot",
            ":1:6: expected a throw",
        ),
        ("Ann: snowter\nBob: trotter+dot", ":1:6: expected a throw"),
        ("Ann: four five hold\nBob: 4", ":1:6: expected a throw"),
        (
            "Ann - pig out\nBob: dot+dot hold\nAnn: dot+dot",
            ":1:1: this may be a turn",
        ),
        ("Ann busted\nBob: 1\nAnn: 4", ":1:1: this may be a turn"),
        ("Ann: busted\nBob: 4", ":1:6: expected a throw"),
        (
            "Round: 1\nAnn: 4 5 hold\nBob: 1",
            ":1:1: `Round` looks like a heading",
        ),
        (
            "Ann: 1\nBob: 1\nRound 2:\nAnn: 4",
            ":3:1: `Round 2` looks like a heading",
        ),
        (
            "Runde: 1\nAnn: 1\nBob: 1\nAnn: 4",
            ":1:1: `Runde` looks like a heading",
        ),
        (
            "Ann had a 4 and then held\nBob: 1\nAnn: 4",
            ":1:1: this may be a turn",
        ),
        ("Zoë: 4 hold\nBob: 1\nZoe: 6", "may be one player"),
        (
            "1. Ann: 4 hold\n2. Bob: 1",
            ":1:1: a turn starts with a name",
        ),
        (
            "trotter+trotter no dot+trotter no",
            ":1:17: it is ambiguous",
        ),
    ] {
        run("pig-replay -", notes).exits(2).says(why);
    }
}

#[test]
fn two_ways_to_store_an_accent_are_one_name_except_in_a_log_that_lists_both() {
    let [composed, combining] = ["Jos\u{e9}", "Jose\u{301}"];
    run(
        &format!("pig-cli dice --players {composed},{combining}"),
        "",
    )
    .exits(2)
    .says("two players are called");
    let log = include_str!("../fixtures/v1/dice-accents.log");
    let expected = format!("{composed} 2 hold=2, {combining} 6 1 bust=0, {composed} 5 open=2");
    assert_eq!(turns("", log), expected);
    assert_eq!(turns("", run("pig-replay -", log).out), expected);
}

#[test]
fn a_seed_with_answers_is_the_game_that_was_played() {
    let played = run("pig-cli dice --seed 42 --players Ann,cpu", "y y n y n q").exits(0);
    let line = "pig-replay --game dice --seed 42 --players Ann,cpu --answers yynyn";
    assert_eq!(run(line, "").exits(0).says("--answers").out, played.out);
}

#[test]
fn throws_left_when_the_answers_run_out_are_counted() {
    run("pig-replay - --check --answers y", "4 5 6 1")
        .exits(1)
        .says("throws left unchecked: 2");
}

#[test]
fn what_is_wrong_or_unreadable_is_named_and_marked() {
    let cases = [
        ("", LOG.replace("4 5", "4 6"), 1),
        ("", LOG.replace("Max: 3", "Zoë: 3"), 1),
        ("", "Ann: 4 1 5".into(), 1),
        ("", "4 1 hold".into(), 1),
        ("--goal 5 --finish first", "6 hold 2".into(), 1),
        ("", LOG.replace("log: 1", "log: 3"), 2),
        ("", LOG.replace("Max: 3", "Mox: 3"), 2),
        ("", LOG.replace("hold\n", "n\n"), 2),
        ("", LOG.replace("goal: 50", "goal: 5000"), 2),
        ("", LOG.replace("seed: 42", "seed: 42\nthrows: manual"), 2),
        ("", LOG.repeat(2), 2),
        ("--goal 100", LOG.into(), 2),
        ("--answers yn", LOG.into(), 2),
        ("", "Ann: 4\nAnn: 5".into(), 2),
        ("", "Ann 4 5 hold\nBob: 1".into(), 2),
        ("", "rule: classic\nAnn: 4".into(), 2),
        ("", "goal = 20\nAnn: 4".into(), 2),
        ("", "Ann: bust\nBob: 4\nAnn: 1".into(), 2),
        ("", "451\n4 hold".into(), 2),
        ("", "4 5\n6 1".into(), 2),
        ("", "3+4".into(), 2),
        ("", "70 80".into(), 2),
        ("", "dot trotter".into(), 2),
        ("--game pigs", "70 80 oinker".into(), 2),
        ("", "seed: 42".into(), 2),
        ("", "game: dice\nplayers: Ann, hold20\nseed: 42".into(), 2),
        ("", "Ann: 4 \x07\u{9b}\u{202e}".into(), 2),
        ("", "Dear diary".into(), 2),
        ("", String::new(), 2),
        ("--seed 42 --game dice", String::new(), 2),
        ("", "PK\x03\x04\0\0".into(), 2),
    ];
    let reports = cases.map(|(flags, record, code)| {
        let refused = run(&format!("pig-replay - {flags}"), record).exits(code);
        String::from_iter(
            refused
                .err
                .split_inclusive('\n')
                .filter(|line| !line.starts_with("note:")),
        )
    });
    assert_snapshot!(reports.join("\n"));
}

#[test]
fn what_a_fuzzer_found_stays_mended() {
    // A name inferred as a person's was written back as a computer's.
    for record in ["pig-log: 1\nseed: 42\ncpu: 2", "best-reply: 4"] {
        pig_tests::readers::exercise(record.as_bytes());
    }
}

#[test]
fn a_huge_input_gets_a_short_refusal() {
    let sandbox = Sandbox::default();
    sandbox.write("long.txt", format!("{}x", "4 ".repeat(100_000)));
    assert!(
        sandbox
            .run("pig-replay long.txt", "")
            .exits(2)
            .says("long.txt:1:200001")
            .err
            .len()
            < 600
    );
    sandbox.write("large.txt", vec![b' '; pig_notation::MAX_FILE_BYTES + 1]);
    sandbox
        .run("pig-replay large.txt", "")
        .exits(2)
        .says("16 MiB");
    if cfg!(unix) {
        sandbox
            .run("pig-replay /dev/zero", "")
            .exits(2)
            .says("16 MiB");
    }
}
