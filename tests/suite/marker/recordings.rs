//! What `--keep` saves gets the same verdict again.

use pig_tests::programs::{Sandbox, root};
use serde_json::Value;

use super::{assert_problem, student};

fn reports(sandbox: &Sandbox, line: &str) -> Vec<Value> {
    let out = sandbox.run(line, "").out;
    let reports = out.lines().map(|line| serde_json::from_str(line).unwrap());
    reports.collect()
}

#[test]
fn a_kept_class_gets_the_same_reports_and_each_names_its_run() {
    let sandbox = Sandbox::default();
    for (name, script) in [
        ("ann", format!("exec {}", student("plain", ""))),
        ("bob", format!("exec {}", student("plain", "no-reset"))),
        ("cy", "echo 'You rolled 4'; kill -SEGV $$".into()),
    ] {
        sandbox.write(&format!("class/{name}/run.sh"), script);
    }
    let live = "pig-mark dice --class class --run 'sh run.sh' --timeout 600 --keep kept --json";
    let first = reports(&sandbox, live);
    let verdicts: Vec<&Value> = first.iter().map(|report| &report["verdict"]).collect();
    assert_eq!(verdicts, ["ok", "wrong", "broken"]);
    assert_eq!(
        first,
        reports(&sandbox, "pig-mark dice --class kept --json")
    );
    assert_eq!(
        first[1..2],
        reports(&sandbox, "pig-mark dice kept/bob --json")
    );
    let problem = &first[1]["problems"][0];
    let run = sandbox.read(&format!("kept/bob/{}", problem["run"].as_str().unwrap()));
    for line in problem["excerpt"].as_str().unwrap().lines() {
        assert!(run.contains(&line[2..]), "no {line:?} in:\n{run}");
    }
}

fn fixture() -> String {
    std::fs::read_to_string(root().join("tests/fixtures/recording-v1/recording.json")).unwrap()
}

#[test]
fn a_recording_of_version_1_still_reads() {
    let sandbox = Sandbox::default();
    sandbox.write("bob/recording.json", fixture());
    let report = sandbox.run("pig-mark dice bob --json", "").json();
    assert_problem(&report, "wrong", "end", "though the goal is 50");
}

#[test]
fn a_damaged_recording_is_unchecked_with_its_cause() {
    let (sandbox, whole) = (Sandbox::default(), fixture());
    for (text, cause) in [
        (whole[..whole.len() / 2].to_owned(), "EOF"),
        (
            whole.replace("\"version\":1", "\"version\":9"),
            "later release",
        ),
        (
            whole.replace("\"lines\":[0,", "\"lines\":[999999,"),
            "damaged",
        ),
    ] {
        sandbox.write("bob/recording.json", text);
        let report = sandbox.run("pig-mark dice bob --json", "").json();
        assert_problem(&report, "unchecked", "unexplained", cause);
    }
}

/// In these games of a correct program, a turn more at each end would give the names a better count.
#[test]
fn the_result_is_not_taken_for_one_more_bust() {
    let sandbox = Sandbox::default();
    let path = root().join("tests/fixtures/recording-result/recording.json");
    sandbox.write("bob/recording.json", std::fs::read(path).unwrap());
    let report = sandbox.run("pig-mark dice bob --explain --json", "").json();
    let lines = report["lines"].as_array().unwrap().iter();
    let results = lines.filter(|line| line["example"].as_str().unwrap().ends_with("wins"));
    let meanings = Vec::from_iter(results.map(|line| line["meanings"].to_string()));
    assert_eq!(meanings, ["[]", "[]"]);
}
