//! Saved runs, which are judged as plain text.

use pig_tests::programs::{Sandbox, root};
use proptest::prelude::*;
use serde_json::Value;

use super::{assert_problem, mark, rules};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(root().join("tests/fixtures").join(name)).unwrap()
}

fn report(game: &str, text: impl AsRef<[u8]>) -> Value {
    let sandbox = Sandbox::default();
    sandbox.write("run.txt", text);
    sandbox
        .run(&format!("pig-mark {game} run.txt --json"), "")
        .json()
}

#[test]
fn an_s_is_whichever_answer_the_others_leave() {
    let sandbox = Sandbox::default();
    mark(&sandbox, "spanish", "", "--keep kept").exits(0);
    assert_eq!(
        sandbox.run("pig-mark dice --class kept --json", "").json()["verdict"],
        "ok"
    );
    let stops = fixture("v1/dice.txt").replace("? n", "? s");
    let report = report("dice", stops);
    assert!(
        report["verdict"] == "ok" && report["throws"] == 22,
        "{report:#}"
    );
}

#[test]
fn the_sample_run_is_ok_however_it_is_saved() {
    let text = fixture("assignments/pigs.txt");
    let clean = report("pigs", &text);
    assert_eq!(
        (&clean["verdict"], &clean["throws"], &clean["figures"]),
        (&"ok".into(), &9.into(), &17.into())
    );
    assert!(
        clean["not_seen"]
            .as_array()
            .unwrap()
            .contains(&"enough throws to test the odds".into())
    );
    let notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        notepad.into_bytes(),
        utf16,
        text.replace("? y", "?\nY").into_bytes(),
    ] {
        assert_eq!(report("pigs", saved), clean);
    }
}

#[test]
fn a_released_transcript_is_ok_and_a_false_result_is_wrong() {
    let text = fixture("v1/dice.txt");
    assert_eq!(report("dice", &text)["verdict"], "ok");
    let false_result = report("dice", text.replace("Player 1 wins", "Player 2 wins"));
    assert_problem(&false_result, "wrong", "winner", "Player 1 wins");
}

#[test]
fn no_change_to_one_score_goes_unnoticed() {
    let text = fixture("v1/dice.txt");
    let scores = text
        .match_indices("this turn: ")
        .chain(text.match_indices("overall score is "));
    let places: Vec<usize> = scores.map(|(at, label)| at + label.len()).collect();
    assert!(places.len() > 20);
    for at in places {
        let changed = format!("{}7{}", &text[..at], &text[at..]);
        assert_ne!(report("dice", &changed)["verdict"], "ok", "{changed}");
    }
}

#[test]
fn a_pig_that_is_not_recognised_is_no_fault() {
    let text = fixture("assignments/pigs.txt").repeat(3);
    assert_eq!(
        report("pigs", text.replace("Snouter", "Snooter"))["verdict"],
        "ok"
    );
    let unknown = report("pigs", text.replace("Snouter", "Nosedive"));
    assert_problem(&unknown, "unchecked", "unexplained", "Only one pig");
    let one_side = report(
        "pigs",
        text.replace("Sider(no dot)", "Sider")
            .replace("Sider(dot)", "Sider"),
    );
    assert_problem(&one_side, "unchecked", "unexplained", "told apart");
}

#[test]
fn too_little_play_is_unchecked() {
    let short =
        "Rolling ... Trotter & Snouter\nthis roll: 15\nthis turn: 15\nRoll again (y/n)? n\n";
    assert_problem(
        &report("pigs", short),
        "unchecked",
        "unexplained",
        "too little",
    );
    let unfinished: String = fixture("v1/dice.txt")
        .split_inclusive('\n')
        .take(60)
        .collect();
    assert_problem(
        &report("dice", unfinished),
        "unchecked",
        "unexplained",
        "too little",
    );
    assert_problem(&report("dice", ""), "unchecked", "unexplained", "is empty");
    assert_problem(
        &report("dice", "An essay."),
        "unchecked",
        "unexplained",
        "No line shows",
    );
    assert_problem(
        &report("dice", b"PK\0\x03"),
        "unchecked",
        "unexplained",
        "binary",
    );
}

#[test]
fn kept_transcripts_get_the_verdict_of_their_program() {
    for (wording, slip, verdict) in [
        ("race", "", "ok"),
        ("inverted", "", "ok"),
        ("plain", "no-reset", "wrong"),
        ("pigs", "no-doubling", "wrong"),
    ] {
        let sandbox = Sandbox::default();
        mark(&sandbox, wording, slip, "--keep kept");
        let report = sandbox
            .run(
                &format!("pig-mark {} --class kept --json", rules(wording)),
                "",
            )
            .json();
        assert_eq!(report["verdict"], verdict, "{report:#}");
    }
}

proptest! {
    #![proptest_config(crate::properties::config(40))]

    #[test]
    fn any_jumble_of_lines_gets_a_verdict(picks in prop::collection::vec((0..200usize, any::<bool>(), 0..12u64), 0..120)) {
        for (game, text) in [("dice", fixture("v1/dice.txt")), ("pigs", fixture("assignments/pigs.txt"))] {
            let lines: Vec<&str> = text.lines().collect();
            let jumble = picks.iter().map(|&(line, changes, power)| match changes {
                true => lines[line % lines.len()].replacen('1', &9u64.pow(power as u32).to_string(), 1) + "\n",
                false => format!("{}\n", lines[line % lines.len()]),
            });
            prop_assert!(report(game, jumble.collect::<String>())["verdict"].is_string());
        }
    }
}

#[test]
fn a_printout_of_other_rules_than_were_set_is_unchecked() {
    let report = report("dice --rules classic", fixture("v1/dice.txt"));
    assert_problem(
        &report,
        "unchecked",
        "unexplained",
        "another game than was set",
    );
}
