//! A class's entries, and the results that come of them.

use pig_tests::programs::{Sandbox, root};
use serde_json::json;

use crate::figures::assert_close;

#[test]
fn bad_entries_are_reported_at_their_lines_and_the_rest_play() {
    let sandbox = Sandbox::default();
    let sheet = "Name,Strategy\nAnn,turn >= 20\n\nBob,trun >= 20\nCy,\n,hold-9\nANN,hold-9\nDee,turn >= 20,5\nEve,turn = 20\nFay,hold-20\nGus,rolls >= 4\n";
    sandbox.write("class.csv", sheet.replace('\n', "\r\n"));
    insta::assert_snapshot!(
        sandbox
            .run("pig-cli compare dice --entries class.csv optimal", "")
            .exits(1)
    );
    for (sheet, cause) in [
        ("", "expected a column"),
        ("a,b,c\n1,2,3", "expected a column"),
        ("Name,Strategy", "no entry"),
        (
            "Name,Strategy,Note\nAnn,hold-9,\"oops\nBob,hold-8\n",
            "never closed",
        ),
        (
            "Name,Example formula,Your formula\nAnn,hold-9,hold-8\nBob,hold-9,hodl",
            "each hold strategies",
        ),
        (
            "Name,Hold formula,Strategy\nAnn,hold-9,Optimal\nBob,hold-8,Bold\nCy,hold-7,Yolo",
            "each hold strategies",
        ),
        (
            "Name,When do you stop?,Which strategy will win?\nAnn,hold-9,optimal\nBob,hold-8,optimal",
            "each hold strategies",
        ),
        (
            "Why?,Name,Strategy\nSafe,anonymous,hold-9\nBold,anonymous,hold-8",
            "holds no names",
        ),
        (
            "Name,When do you stop?,Why will your strategy win?\nAnn,score >= 20,Luck",
            "did you mean turn (the points of this turn) or own",
        ),
    ] {
        sandbox.write("class.csv", sheet);
        sandbox
            .run("pig-cli compare dice --entries class.csv", "")
            .exits(2)
            .says(cause);
    }
    sandbox
        .run("pig-cli compare dice A=hold-9 a=hold-10", "")
        .exits(2)
        .says("two strategies are called");
    sandbox
        .run("pig-cli compare dice hold-1..251", "")
        .exits(2)
        .says("at most 250");
}

#[test]
fn keep_last_plays_the_corrected_entry() {
    let sandbox = Sandbox::default();
    let sheet = "Name,Strategy\nAnn,hold-2\nBob,trun > 3\nCy,hold-9\nann,hold-20\nBob,hold-3\n";
    sandbox.write("class.csv", sheet);
    let line = "pig-cli compare dice --entries class.csv --csv";
    let first = sandbox.run(line, "").exits(1).says("add --keep-last");
    assert!(first.out.contains("Ann,hold-2,"));
    let last = sandbox.run(&format!("{line} --keep-last"), "");
    let last = last
        .exits(0)
        .says("`Ann` has a later entry, which replaces line 2");
    sandbox.write(
        "class.csv",
        "Name,Strategy\nCy,hold-9\nann,hold-20\nBob,hold-3\n",
    );
    assert_eq!(last.out, sandbox.run(line, "").out);
    let twice = "Name,Strategy name,Strategy\nAnn,Bold,hold-9\nBob,Safe,hold-8\nAnn,Bolder,hold-7\nBob,Safer,hold-6";
    let latest = pig_notation::read_latest_entries(twice.as_bytes())
        .unwrap()
        .entries;
    assert!(latest.iter().map(|(name, _)| name).eq(["Ann", "Bob"]));
    // A correction that can't be read doesn't bring the old entry back.
    sandbox.write("class.csv", format!("{sheet}Cy,trun > 9"));
    let spoilt = sandbox.run(&format!("{line} --keep-last"), "").exits(1);
    assert!(!spoilt.out.contains("Cy"));
}

#[test]
fn the_page_says_whose_entries_were_left_out_and_why() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "class.csv",
        "Name,Strategy\nAnn,own >= 20\n<Bob>,trun >= 20\nCy,turn > 2,5\n",
    );
    sandbox.write("class/Ann.txt", "hold-9");
    sandbox.write("class/Dee.txt", "turn >");
    let page = |entries| {
        let line = format!("pig-cli compare dice --entries {entries} --html out.html --force");
        sandbox.run(&line, "").exits(1);
        sandbox.read("out.html")
    };
    for (entries, expected) in [
        (
            "class.csv",
            "<li>Line 3: <code>&lt;Bob&gt;</code>: <code>trun</code> is not a known number",
        ),
        (
            "class.csv",
            "<li>Line 4: <code>Cy</code>: this row has a cell too many",
        ),
        (
            "class.csv",
            "Check this formula: it uses neither turn nor rolls",
        ),
        ("class", "<li>Dee.txt: the formula stops short"),
    ] {
        assert!(page(entries).contains(expected), "{expected}");
    }
}

#[test]
fn a_folder_has_an_entry_in_each_file() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "class/Ann.txt",
        "\u{feff}turn >=\r\n  min(30, own, other)\r\n",
    );
    sandbox.write("class/.DS_Store", "\0");
    sandbox
        .run("pig-cli odds dice --goal 9 --csv class/Cy.csv", "")
        .exits(0);
    let line = "pig-cli compare dice --goal 9 --entries class --json";
    assert_eq!(
        sandbox.run(line, "").exits(0).json()["strategies"],
        json!(["Ann", "Cy"])
    );
    sandbox.write("more/J. Smith", "hold-3");
    sandbox.write("more/J. Jones", "hold-4");
    assert_eq!(
        sandbox.run(&line.replace("class", "more"), "").json()["strategies"],
        json!(["J. Jones", "J. Smith"])
    );
    sandbox.write("class/cy.txt", "hold-3");
    sandbox.write("class/Dee.docx", "PK\0\0");
    let compared = sandbox
        .run(line, "")
        .exits(1)
        .says("`cy` already has an entry")
        .says("Dee.docx");
    assert_eq!(compared.json()["strategies"], json!(["Ann", "Cy"]));
}

#[test]
fn names_stay_text_and_the_entries_are_never_overwritten() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "class.csv",
        "Name,Strategy\n=1+1,-turn < -20\n\"<script>\"\"\x1b[2J\",turn<9\n",
    );
    let line = "pig-cli compare dice --goal 20 --entries class.csv";
    let shown = sandbox
        .run(&format!("{line} --csv out.csv --html out.html"), "")
        .exits(0)
        .out;
    let (csv, page) = (sandbox.read("out.csv"), sandbox.read("out.html"));
    assert!(
        csv.starts_with("rank,name,strategy,mean,seat1,seat2,note\n1,'=1+1,'-turn < -20,0."),
        "{csv}"
    );
    assert!(
        page.contains("&lt;script&gt;&quot;")
            && !page.contains("<script")
            && !page.contains("turn<9")
    );
    assert!(
        !page.contains("http")
            && ![&shown, &csv, &page]
                .iter()
                .any(|text| text.contains('\x1b'))
    );
    assert_eq!(sandbox.run(&format!("{line} --csv"), "").out, csv);
    sandbox
        .run(&format!("{line} --html out.html"), "")
        .exits(2)
        .says("--force");
    sandbox
        .run(&format!("{line} --csv ./class.csv --force"), "")
        .exits(2)
        .says("read from there");
}

#[test]
fn a_hundred_entries_fit_the_screen() {
    let sandbox = Sandbox::default();
    let row = |number| {
        format!(
            "{} {number},turn >= {number} / 10 + (other - own) / 8 or rolls >= 3 and own > 0\n",
            "李小龍".repeat(9)
        )
    };
    sandbox.write("class.csv", (1..=100).map(row).collect::<String>());
    let shown = sandbox
        .run("pig-cli compare dice --goal 12 --entries class.csv", "")
        .exits(0)
        .out;
    assert_eq!(shown.lines().filter(|line| line.contains('%')).count(), 100);
    assert!(
        shown
            .lines()
            .all(|line| console::measure_text_width(line) <= 80),
        "{shown}"
    );
}

#[track_caller]
fn assert_prints_the_manuals_policy(tool: &str, file: &str) {
    let sandbox = Sandbox::default();
    sandbox.write(
        file,
        std::fs::read(root().join("docs/contest").join(file)).unwrap(),
    );
    let printed = sandbox.run(&format!("sh -c '{tool} {file}'"), "").exits(0);
    sandbox.write("mine.csv", printed.out);
    let line = "pig-cli compare dice --rules classic mine.csv hold-20 --json";
    let compared = sandbox.run(line, "").json();
    assert_close(
        compared["seat1_win"][0][1].as_f64().unwrap(),
        0.548481556638,
    );
}

#[test]
fn the_manuals_script_prints_a_policy_needs_python() {
    assert_prints_the_manuals_policy("python3", "policy.py");
}

#[test]
fn the_manuals_class_prints_a_policy_needs_java() {
    assert_prints_the_manuals_policy("java", "Policy.java");
}
