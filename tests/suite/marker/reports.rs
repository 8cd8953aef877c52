//! The report, the summary and the files. Printouts keep them the same from run to run.

use pig_tests::programs::Sandbox;
use serde_json::Value;

use super::printout;

fn class() -> Sandbox {
    let sandbox = Sandbox::default();
    let text = printout();
    sandbox.write("class/ann.txt", &text);
    sandbox.write(
        "class/bob/run.txt",
        text.replace("Player 1 wins", "Player 2 wins"),
    );
    sandbox.write(
        "class/cy-whose-name-is-far-too-long-for-a-column.txt",
        text.replace("Player 2's turn.", "Player 2's turn.\nLuck: 9")
            .replacen("Luck: 9", "Luck: 77", 1),
    );
    sandbox.write("class/dee/essay.docx", "");
    sandbox.write("class/grades.xlsx", "");
    sandbox.write("class/.DS_Store", "");
    sandbox
}

#[test]
fn a_class_gets_reports_and_a_summary() {
    let sandbox = class();
    let run = sandbox
        .run("pig-mark dice --class class --csv marks.csv", "")
        .exits(1);
    assert!(
        run.out
            .lines()
            .all(|line| console::measure_text_width(line) <= 80)
    );
    insta::assert_snapshot!(format!("{run}\n{}", sandbox.read("marks.csv")));
}

#[test]
fn explain_shows_what_each_number_was_taken_for() {
    insta::assert_snapshot!(
        class()
            .run("pig-mark dice class/ann.txt --explain", "")
            .exits(0)
    );
}

#[test]
fn json_and_gradescope_have_their_keys() {
    let sandbox = class();
    let run = sandbox
        .run(
            "pig-mark dice class/bob --json --gradescope results.json",
            "",
        )
        .exits(1);
    insta::assert_snapshot!(format!(
        "{:#}\n{}",
        run.json(),
        sandbox.read("results.json")
    ));
}

#[test]
fn names_and_output_stay_text() {
    let sandbox = Sandbox::default();
    let noise = "printf '\\033]0;title\\007\\033[2J=cmd|error\\r\\b\\233\\n'; exit 1";
    for name in ["=1+1", "@a;-b", "\x1b[2Jann\n"] {
        sandbox.write(&format!("class/{name}/run.sh"), noise);
    }
    let run = sandbox
        .run(
            "pig-mark dice --class class --run 'sh run.sh' --csv marks.csv --explain --keep kept",
            "",
        )
        .exits(1);
    let csv = sandbox.read("marks.csv");
    for text in [&run.out, &run.err, &csv] {
        assert!(
            !text.contains(|c: char| c.is_control() && c != '\n'),
            "{text:?}"
        );
    }
    let names: Vec<&str> = csv
        .lines()
        .skip(1)
        .filter_map(|row| row.split(',').next())
        .collect();
    assert_eq!(names, ["\u{fffd}[2Jann\u{fffd}", "'=1+1", "'@a;'-b"]);
    let json = sandbox
        .run("pig-mark dice class/=1+1 --run 'sh run.sh' --json", "")
        .json();
    assert_eq!(json["submission"], Value::from("=1+1"));
}

#[test]
fn bad_arguments_name_their_cause_before_any_work() {
    let sandbox = class();
    sandbox.write("two/ann.py", "print(1)");
    sandbox.write("two/bob.py", "print(2)");
    sandbox.write("Pig.java", "class Pig {}");
    sandbox.write("ann.zip", "PK");
    let lines = [
        "pig-mark dice missing.py",
        "pig-mark dice two",
        "pig-mark dice ann.zip",
        "pig-mark dice class/dee",
        "pig-mark dice --class class/dee",
        "pig-mark dice --class class --gradescope results.json",
        "pig-mark dice --class class --csv class/marks.csv",
        "pig-mark dice class/ann.txt --csv class/ann.txt",
        "pig-mark dice class/ann.txt --csv nowhere/marks.csv",
        "pig-mark dice class/ann.txt --rules big",
        "pig-mark dice class/ann.txt --goal 0",
        "pig-mark dice class/ann.txt --roll y --hold y",
        "pig-mark dice class/ann.txt --answer level",
        "pig-mark dice --run ''",
        "pig-mark dice --run 'no-such-ruby pig.rb'",
        "sh -c 'PATH=${PATH%%:*} pig-mark dice Pig.java'",
    ];
    let errors = lines.map(|line| {
        let run = sandbox.run(line, "").exits(2);
        format!(
            "$ {line}\n{}",
            run.err
                .lines()
                .find(|line| line.starts_with("error"))
                .unwrap()
        )
    });
    insta::assert_snapshot!(errors.join("\n"));
}
