//! Piped play, and what it refuses.

use std::io::Read;

use insta::assert_snapshot;
use pig_tests::programs::{Sandbox, run};

#[test]
fn a_last_turn_says_what_is_at_stake_and_can_draw() {
    assert_snapshot!(run(
        "pig-cli dice --goal 10 --players Ann,Bob --rolls 6,4,5,5",
        "y n y n"
    ));
}

#[test]
fn boxed_pigs_wipe_out_and_put_out() {
    let rolls = "snouter+snouter piggyback dot+nodot oinker jowler+jowler";
    assert_snapshot!(run(
        &format!("pig-cli pigs --rules boxed --goal 50 --players 3 --rolls '{rolls}'"),
        "n n"
    ));
}

#[test]
fn two_dice_wipe_out() {
    assert_snapshot!(run(
        "pig-cli dice --rules two-dice --goal 12 --vs easy --rolls '3+4 5+1 1+1 6+6'",
        "n"
    ));
}

#[test]
fn an_unknown_word_is_asked_again_and_leaves_no_trace() {
    let clean = run("pig-cli dice --seed 42", "y n q").exits(0);
    let long = format!("{}y", "x".repeat(5000));
    let input = [
        b"yy ROLL\r\n\n nope \xff\x1b[2J ",
        long.as_bytes(),
        b"\tStop Quit",
    ]
    .concat();
    let messy = run("pig-cli dice --seed 42", input)
        .exits(0)
        .says("`nope` is not y, n or q");
    assert_eq!(messy.out, clean.out);
    assert!(!messy.err.contains('\x1b'));
}

#[test]
fn however_play_ends_the_log_replays_it_byte_for_byte() {
    for (flags, input, code) in [
        ("--seed 42", "y n", 1),
        ("--seed 42", "y n q", 0),
        ("--rolls 4,5", "y y", 1),
        ("--rolls 4,5", "y n", 1),
        ("--players cpu,keep-pace,cpu", "", 0),
        ("--manual", "4\n5\nhold\n6\nquit", 0),
    ] {
        let sandbox = Sandbox::default();
        let played = sandbox
            .run(&format!("pig-cli dice {flags} --log log.txt"), input)
            .exits(code);
        assert_eq!(
            sandbox.run("pig-replay log.txt", "").exits(0).out,
            played.out,
            "{flags}"
        );
    }
}

#[test]
fn a_seed_from_the_system_is_told_and_recorded() {
    let sandbox = Sandbox::default();
    let played = sandbox.run("pig-cli dice --log log.txt", "q").exits(0);
    let log = sandbox.read("log.txt");
    let seed = log
        .lines()
        .find_map(|line| line.strip_prefix("seed: "))
        .unwrap();
    assert_eq!(
        run(&format!("pig-cli dice --seed {seed}"), "q").out,
        played.says(seed).out
    );
}

#[test]
fn a_game_that_cannot_end_stops_at_the_turn_limit() {
    let table = "--goal 1000 --players hold-1000,hold-1000 --seed 1";
    let played = run(&format!("pig-cli dice {table}"), "")
        .exits(1)
        .says("limit of 10000 turns");
    let replayed = run(&format!("pig-replay --game dice {table}"), "")
        .exits(1)
        .says("limit of 10000 turns");
    assert!(played.out == replayed.out);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let line = "pig-cli dice --goal 1000 --players hold-999,hold-999 --seed 1";
    let sandbox = Sandbox::default();
    let mut child = sandbox.command(line).spawn().unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &[][..])
    );
}

#[test]
fn bad_arguments_name_their_cause_and_touch_no_file() {
    let cases = [
        "pigs --goal 50",
        "pigs --finish round",
        "dice --goal 0",
        "dice --goal 1001",
        "dice --rules boxed",
        "dice --players 9",
        "dice --players 8 --vs easy",
        "dice --players Ann,ANN",
        "dice --players Ann,",
        "dice --players Ann,12",
        "dice --players Ann,Seed",
        "dice --players Ann,B#b",
        "dice --players 'Ann,B\x1bb'",
        "dice --players Ann,abcdefghijklmnopqrstuvwxyzabcdefg",
        "dice --players Ann,hold20",
        "dice --players Ann,computer",
        "dice --players Ann,Bob=optimol",
        "dice --players Ann,best-reply",
        "dice --vs hard",
        "dice --rolls 4,7",
        "dice --rolls 3+4",
        "pigs --rolls '1 2 3'",
        "pigs --rolls dot+troter",
        "pigs --rolls oinker",
        "pigs --rules boxed --goal 201 --vs perfect",
        "dice --rules two-dice --goal 201 --hints",
    ];
    let sandbox = Sandbox::default();
    let errors = cases.map(|flags| {
        let refused = sandbox
            .run(&format!("pig-cli {flags} --log log.txt"), "")
            .exits(2);
        assert!(
            refused.out.is_empty() && !sandbox.path("log.txt").exists(),
            "{flags}"
        );
        format!("$ {}\n{}", flags.escape_debug(), refused.err)
    });
    assert_snapshot!(errors.concat());
    run("pig-cli dice --seed 1 --manual", "")
        .exits(2)
        .says("cannot be used with");
}

#[test]
fn ordinary_names_are_not_taken_for_strategies() {
    let played = run(
        "pig-cli dice --rolls 4 --players ' Holden ,Nan,李  小龍,hold-5,CPU,cpu'",
        "q",
    )
    .exits(0);
    let players = "Players: Holden, Nan, 李 小龍, hold-5, CPU, cpu 2=optimal\n";
    assert!(played.says("estimate").out.contains(players));
}

#[test]
fn help_teaches_the_rules_and_completions_know_the_flags() {
    assert!(run("pig-cli", "").exits(0).out.contains("Usage: pig-cli"));
    for rules in pig_core::Rules::ALL {
        let help = run(&format!("pig-cli {} --help", rules.game()), "")
            .exits(0)
            .out;
        assert!(
            help.contains("How to play") && help.contains(&format!("\n  {rules} ")),
            "{help}"
        );
    }
    assert!(
        run("pig-cli completions zsh", "")
            .exits(0)
            .out
            .contains("--no-save")
    );
}
