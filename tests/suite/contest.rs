//! A class's entries, and the results that come of them.

use pig_notation::read_entries;
use pig_tests::programs::{Sandbox, root};
use serde_json::json;

use crate::figures::assert_close;

fn entries(bytes: &[u8]) -> Vec<String> {
    let sheet = read_entries(bytes).unwrap();
    assert_eq!(sheet.problems, []);
    let entries = sheet.entries.iter();
    entries
        .map(|(name, strategy)| format!("{name}: {strategy}"))
        .collect()
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let expected = ["Zoë Lee: turn >= min(20, goal - own)", "Bob: hold-20"];
    let sheets = [
        "Name,Strategy\nZoë Lee,\"turn >= min(20, goal - own)\"\nBob,hold-20",
        "Pig contest;;\n;;\nFormula;Class;Your name\nturn >= min(20, goal - own);7B; Zoë  Lee \n;;\nHold–20;7B;Bob\n",
        "sep=\t\nName\tStrategy\nZoë Lee\t“turn >= min(20, goal – own)”\nBob\thold-20\t\n",
        "Zoë Lee;turn >= min(20, goal - own)\nBob;hold-20",
        "Our class\n,\"turn >= min(20,\n goal - own)\",Zoë Lee\n,hold-20,Bob",
        "Id;Name;Username;Your name;Strategy name;Explain your strategy;Formula\n1;;z@x;Zoë Lee;Zoom;It is safe;turn >= min(20, goal - own)\n2;;b@x;Bob;B;None;hold-20",
        "Last name;First name;Strategy\nLee;Zoë;turn >= min(20, goal - own)\n;Bob;hold-20",
        "Name;Last name;Formula\nZoë Lee;Lee;turn >= min(20, goal - own)\nBob;;hold-20",
        "FullNameHere;Your formula;Strategy name\nZoë Lee;turn >= min(20, goal - own);Optimal\nBob;hold-20;Yolo",
        "Name;Formula;Notes\nZoë Lee;turn >= min(20, goal - own);\"I tried\nfirst;hold-25\"\nBob;hold-20",
        "Name;Surname;Formula\nZoë;Lee;turn >= min(20, goal - own)\nBob;;hold-20",
        "Pig tournament;;Best strategy wins\nTime;Name;Formula\n1;Zoë Lee;turn >= min(20, goal - own)\n2;Bob;hold-20",
        "Name;Backup strategy;Formula\nZoë Lee;optimal;turn >= min(20, goal - own)\nBob;hold-9;hold-20",
        "Email;Name;Your name;Your strategy\nanonymous;anonymous;Zoë Lee;turn >= min(20, goal - own)\nanonymous;anonymous;Bob;hold-20",
        "Name;Your name;Formula\nClass 7B;Zoë Lee;turn >= min(20, goal - own)\nClass 7B;Bob;hold-20",
        "Id;Name;Who are you?;Your strategy\n1;anonymous;Zoë Lee;turn >= min(20, goal - own)\n2;anonymous;Bob;hold-20",
        "Name;When do you stop rolling?;Why will your strategy win?\nZoë Lee;turn >= min(20, goal - own);It is safe\nBob;hold-20;My strategy has my name on it",
        "Name;Your rule (such as turn >= 9)\nZoë Lee;turn >= min(20, goal - own)\nBob;hold-20",
        "Time;Pupil;Strategy\n9:05;Zoë Lee;turn >= min(20, goal - own)\n9:06;Bob;hold-20",
        "Name;Which strategy will you use?;Why?;Working\nZoë Lee;turn >= min(20, goal - own);20 = break-even;https://x/down?id=1\nBob;hold-20;risk > reward;https://x/down?id=2",
        "Email;Strategy\nZoë Lee;turn >= min(20, goal - own)\nBob;hold-20",
        "ID;Start time;Completion time;Email;Name;Full name;Rule\n1;9:14;9:15;al@x;Al Day;Zoë Lee;turn >= min(20, goal - own)\n2;9:14;9:15;cy@x;Cy Dee;Bob;hold-20",
        "ID;Start time;Completion time;Email;Name;Who are you?;Rule\n1;9:14;9:15;z@x;Zoë Lee;Zoë Lee;turn >= min(20, goal - own)\n2;9:14;9:15;cy@x;Cy Dee;Bob;hold-20",
        "ID;Start time;Completion time;Email;Name;Name2;Rule\n1;9:14;9:15;z@x;Zoë Lee;Zoë Lee;turn >= min(20, goal - own)\n2;9:14;9:15;z@x;Zoë Lee;Bob;hold-20",
        "ID;Start time;Completion time;Email;Name;First name;Last name;Rule\n1;9:14;9:15;al@x;Al Day;Zoë;Lee;turn >= min(20, goal - own)\n2;9:14;9:15;cy@x;Cy Dee;Bob;;hold-20",
        "ID;Start time;Completion time;Email;Name;First name;Rule\n1;9:14;9:15;z@x;Zoë Lee;Zoë;turn >= min(20, goal - own)\n2;9:14;9:15;b@x;Bob;bob;hold-20",
        "ID;Start time;Completion time;Email;Name;Rule;Why?\n1;9:14;9:15;z@x;Zoë Lee;turn >= min(20, goal - own);Luck\n2;9:14;9:15;b@x;Bob;hold-20;Safe",
        "Team name;Name;Rule\nReds;Zoë Lee;turn >= min(20, goal - own)\nBlues;Bob;hold-20",
        "Name;Last week;Your formula\nZoë Lee;hold-9;turn >= min(20, goal - own)\nBob;hold-9;hold-20",
    ];
    for sheet in sheets {
        let windows = format!("\u{feff}{}", sheet.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [
            sheet.as_bytes(),
            sheet.replace('\n', "\r").as_bytes(),
            windows.as_bytes(),
            &utf16,
        ] {
            assert_eq!(entries(bytes), expected, "{sheet}");
        }
    }
    assert_eq!(
        entries(b"Zo\xeb,turn >= 20 \x96 own"),
        ["Zoë: turn >= 20 - own"]
    );
}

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
fn a_slip_in_one_row_changes_no_other_entry_unseen() {
    for (sheet, cause) in [
        (
            "Name,Formula,Which strategy will win?\nAnn,hold-9,optimal\nBob,turn=11,optimal",
            "`Bob`: write >=",
        ),
        (
            "Name,Formula,Why\nAnn,hold-9,\"safe\nBob,hold-8,x\nCy,hold-7,I am 5\"",
            "hides them",
        ),
    ] {
        let read = read_entries(sheet.as_bytes()).unwrap();
        assert_eq!(read.entries.len(), 1);
        assert_eq!(read.entries[0].1.to_string(), "hold-9");
        assert!(read.problems[0].message.contains(cause), "{read:?}");
    }
}

#[test]
fn a_bad_first_row_is_an_entry_like_any_other() {
    for row in [
        "Ann, turn >= min(25, 100 - own)",
        "Nameera, trun >= 25",
        "Ann turn >= 20",
    ] {
        let read = read_entries(format!("{row}\nBob, hold-9\nCy, hold-8").as_bytes()).unwrap();
        assert_eq!((read.entries.len(), read.problems.len()), (2, 1), "{row}");
    }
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

/// Cy used Ann's device, so the account's name is the wrong one in that row.
fn signed_in_form(question: &str) -> String {
    format!(
        "ID,Start time,Completion time,Email,Name,{question},Rule\n\
         1,3/2/26 9:14,3/2/26 9:15,ann@example.org,Ann Lee,Ann Lee,turn >= 20\n\
         2,3/2/26 9:14,3/2/26 9:15,ann@example.org,Ann Lee,Cy Dee,turn >= 10\n\
         3,3/2/26 9:14,3/2/26 9:15,bob@example.org,Bob Ray,Bob Ray,turn >= 30\n"
    )
}

#[test]
fn a_pupils_own_answer_comes_before_the_name_of_the_account() {
    let expected = [
        "Ann Lee: turn >= 20",
        "Cy Dee: turn >= 10",
        "Bob Ray: turn >= 30",
    ];
    for question in [
        "Full name",
        "What's your name?",
        "First and last name",
        "Pupil",
    ] {
        assert_eq!(
            entries(signed_in_form(question).as_bytes()),
            expected,
            "{question}"
        );
    }
    for question in ["Full name", "Student", "Who are you?"] {
        let google = format!(
            "Timestamp,Username,{question},Rule\n\
             9:14,ann@example.org,Ann Lee,turn >= 20\n\
             9:15,ann@example.org,Cy Dee,turn >= 10\n\
             9:16,bob@example.org,Bob Ray,turn >= 30\n"
        );
        assert_eq!(entries(google.as_bytes()), expected, "{question}");
    }
}

#[test]
fn two_columns_that_could_each_be_the_names_are_refused() {
    let forms = ["Partner's name", "First name", "Surname", "Nom"].map(signed_in_form);
    let optional = signed_in_form("Your name")
        .replace("Lee,Ann Lee", "Lee,")
        .replace("Ray,Bob Ray", "Ray,");
    let trimmed =
        "Name,Full name,Rule\nAnn Lee,Ann Lee,hold-20\nAnn Lee,Cy Dee,hold-10\nBob,Bob,hold-9";
    let answering = |question, [ann, cy, bob]: [&str; 3]| {
        signed_in_form(question)
            .replace("Ann Lee,turn", &format!("{ann},turn"))
            .replace("Cy Dee,turn", &format!("{cy},turn"))
            .replace("Bob Ray,turn", &format!("{bob},turn"))
    };
    let with_class = answering("Name and class", ["Ann 7B", "Cy 7B", "Bob 7B"]);
    let initials = answering("Initials", ["AL", "CD", "BR"]);
    let others = [optional, trimmed.into(), with_class, initials];
    for sheet in forms.into_iter().chain(others) {
        let refusal = read_entries(sheet.as_bytes()).expect_err(&sheet).message;
        assert!(
            refusal.contains("give different names for one entry: delete"),
            "{refusal}"
        );
    }
}

#[test]
fn a_workbook_or_a_zip_is_told_how_to_become_csv() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "form.csv.zip",
        pig_tests::programs::zip(&[("form.csv", b"Ann,hold-20")]),
    );
    let run = sandbox.run("pig-cli compare dice --entries form.csv.zip", "");
    run.exits(2)
        .says("File > Save As > CSV UTF-8")
        .says("unzip it");
}
