//! Gradescope's file, and the recipe in `docs/gradescope`.

use pig_tests::programs::{Sandbox, root};
use serde_json::{Value, json};

use super::{mark, printout, right_python};

fn results(sandbox: &Sandbox) -> (Value, String) {
    let results: Value = serde_json::from_str(&sandbox.read("results/results.json")).unwrap();
    let tests = results["tests"].as_array().unwrap();
    for test in tests {
        assert_eq!(
            test["status"] != "failed",
            test["score"] == test["max_score"]
        );
    }
    let scores = tests.iter().map(|test| test["score"].clone()).collect();
    (scores, results["output"].as_str().unwrap().into())
}

/// A sandbox laid out as Gradescope's `/autograder` is.
fn autograder() -> Sandbox {
    let sandbox = Sandbox::default();
    let script = "run_autograder";
    std::fs::copy(
        root().join("docs/gradescope").join(script),
        sandbox.path(script),
    )
    .unwrap();
    for folder in ["results", "submission"] {
        std::fs::create_dir(sandbox.path(folder)).unwrap();
    }
    sandbox
}

fn submit(files: &[(&str, &str)]) -> (Value, String) {
    let sandbox = autograder();
    for (name, text) in files {
        sandbox.write(&format!("submission/{name}"), text);
    }
    sandbox.run("bash run_autograder", "").exits(0);
    results(&sandbox)
}

#[test]
fn the_recipe_gives_a_right_program_every_point_needs_bash_needs_python() {
    assert_eq!(
        submit(&[("pig.py", &right_python())]).0,
        json!([4, 2, 2, 2])
    );
}

#[test]
fn there_is_always_a_file_and_it_says_why_nothing_passed_needs_bash() {
    let (run, kept) = (
        printout(),
        include_str!("../../fixtures/recording-v1/recording.json"),
    );
    for (files, why) in [
        (
            &[("a.py", "input(1)"), ("b.py", "input(2)")][..],
            "several programs: a.py, b.py.",
        ),
        (&[("run.txt", &run)], "Hand in the program."),
        (&[("recording.json", kept)], "Hand in the program."),
        (&[("essay.pdf", "%PDF")], "only essay.pdf"),
        (&[], "no files"),
    ] {
        let (scores, output) = submit(files);
        assert_eq!(scores, json!([0, 0, 0, 0]));
        assert!(output.contains(why) && !output.contains("--"), "{output}");
    }
}

#[test]
fn a_part_that_was_not_checked_neither_passes_nor_fails_needs_bash_needs_python() {
    let sandbox = autograder();
    // No line shows a sum of turns, so the game's end is wrong, and no score is.
    sandbox.write(
        "submission/pig.py",
        right_python().replace("] += play", "] = play"),
    );
    sandbox.run("bash run_autograder", "").exits(0);
    let results: Value = serde_json::from_str(&sandbox.read("results/results.json")).unwrap();
    let scores = &results["tests"][0];
    assert!(scores["status"].is_null() && scores["score"] == 0 && scores["max_score"] == 0);
    let output = scores["output"].as_str().unwrap();
    assert!(output.starts_with("This could not be checked. Its points (4)"));
}

#[test]
fn a_fault_of_the_machine_is_in_the_file() {
    let sandbox = autograder();
    mark(
        &sandbox,
        "plain",
        "",
        "--wrap false --gradescope results/results.json",
    )
    .exits(2);
    assert!(results(&sandbox).1.contains("this machine can't run"));
}
