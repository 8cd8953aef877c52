//! `pig-mark`, on a stand-in student's program and on examples in each language.
//!
//! Every program has seeded dice and plays one run at a time, so a test sees the same games each time.

mod again;
#[cfg(target_os = "linux")]
mod confinement;
mod correct;
mod downloads;
mod gradescope;
mod house_rules;
mod machine;
mod misbehaving;
mod mutants;
mod printouts;
mod programs;
mod recordings;
mod repeatable;
mod reports;
mod results;
mod sheets;
mod sources;
mod style;
mod teacher;
mod verdicts;
mod week;

use pig_tests::programs::{Run, Sandbox, root};
use pig_tests::seeded;
use serde_json::Value;

/// The wordings that race to 100, rather than finish the round to 50.
const RACES: [&str; 4] = ["race", "bot", "inverted", "pigs-game"];

/// The game and the rules that the stand-in plays in a wording.
fn rules(wording: &str) -> String {
    let game = if wording.starts_with("pigs") {
        "pigs"
    } else {
        "dice"
    };
    let flags = if RACES.contains(&wording) {
        " --goal 100 --finish first"
    } else {
        ""
    };
    format!("{game}{flags}")
}

/// The command that starts the stand-in.
fn student(wording: &str, slip: &str) -> String {
    shell_words::join([env!("CARGO_BIN_EXE_student"), wording, slip])
}

/// Marks the stand-in. The time limit is only there for a machine that is very busy.
fn mark(sandbox: &Sandbox, wording: &str, slip: &str, flags: &str) -> Run {
    let command = shell_words::quote(&student(wording, slip)).into_owned();
    sandbox.run(
        &format!(
            "pig-mark {} --run {command} --timeout 600 {flags}",
            rules(wording)
        ),
        "",
    )
}

/// Asserts the verdict, and that the first problem is of `kind` and has `words` in its message.
#[track_caller]
fn assert_problem(report: &Value, verdict: &str, kind: &str, words: &str) {
    let problem = &report["problems"][0];
    let has_words = problem["message"]
        .as_str()
        .is_some_and(|message| message.contains(words));
    assert!(
        report["verdict"] == verdict && problem["kind"] == kind && has_words,
        "{report:#}"
    );
}

/// The objects that `--json` printed.
fn reports(run: &Run) -> Vec<Value> {
    let lines = run.out.lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// A program of `docs/class`, with seeded dice.
fn example(name: &str) -> String {
    let source = std::fs::read_to_string(root().join("docs/class").join(name)).unwrap();
    match name.rsplit('.').next() {
        Some("java") => seeded::java(&source),
        Some("c") => seeded::c(&source),
        _ => seeded::python(&source),
    }
}

fn right_python() -> String {
    example("bob.py").replace("> GOAL", ">= GOAL")
}

/// A right game of dice, which player 1 wins.
fn printout() -> String {
    std::fs::read_to_string(root().join("tests/fixtures/v1/dice.txt")).unwrap()
}

fn wait_for(condition: impl Fn() -> bool) {
    let is_met = (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        condition()
    });
    assert!(is_met);
}
