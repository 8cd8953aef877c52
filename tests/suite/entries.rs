//! Finding the names and the strategies in a class's sheet.

use pig_notation::read_entries;
use pig_tests::programs::Sandbox;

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
