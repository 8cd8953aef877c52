//! A teacher's week, from the first download to the grades on the course site.

use std::time::SystemTime;

use pig_tests::programs::{Sandbox, zip};

use super::teacher::{Cells, GRADEBOOK, feedback, remarks};
use super::{student, wait_for};

const MARK: &str = "pig-mark dice --class class.zip --run 'sh run.sh' --timeout 600 \
                    --results marks --points scores=4,turns=2,ending=2.5,odds=1.5";
/// In the order in which they hand in. The last two are late, and one of those is Ann's namesake.
const CLASS: [(&str, &str, &str); 6] = [
    ("Ann", "Ash", "1001"),
    ("Bob", "Bell", "1002"),
    ("Cy", "Dee", "1003"),
    ("Łucja", "Gray", "1004"),
    ("Ann", "Ash", "0905"),
    ("Zed", "Young", "1006"),
];
const COMMENT: &str = "Schön; but 5 < 6 & \"so\" on.\nSee me.";

/// Follows the week, with `name` for how the site calls a student's file. It gives the sandbox once
/// the site's `sheet` has been filled in, and what the marker said then.
fn follow(
    name: impl Fn(&str, &str, &str, bool) -> String,
    sheet: &[u8],
    flags: &str,
) -> (Sandbox, String) {
    let sandbox = Sandbox::default();
    sandbox.write("gate", "");
    let (right, gate) = (student("plain", ""), sandbox.path("gate"));
    let programs = [
        right.clone(),
        "echo 'You rolled 4'; kill -SEGV $$".into(),
        "while echo 'Password?'; do read word; done".into(),
        "while echo 'Mot de passe?'; do read word; done".into(),
        "echo 'You rolled 4, with late dice'; kill -SEGV $$".into(),
        format!(
            "while test -e '{}'; do echo Wait; sleep 1; done; {right}",
            gate.display()
        ),
    ];
    let download = |count: usize| {
        let names =
            (CLASS.iter().zip(0..)).map(|((first, last, id), at)| name(first, last, id, at > 3));
        let names = Vec::from_iter(names.take(count));
        let files = names
            .iter()
            .zip(&programs)
            .map(|(name, it)| (&name[..], it.as_bytes()));
        sandbox.write("class.zip", zip(&Vec::from_iter(files)));
    };
    let recorded = || -> Vec<SystemTime> {
        let folders = std::fs::read_dir(sandbox.path("marks/recordings")).unwrap();
        let time = |folder: std::fs::DirEntry| folder.path().join("recording.json").metadata();
        folders
            .map(|it| time(it.unwrap()).unwrap().modified().unwrap())
            .collect()
    };

    download(4);
    sandbox.run(MARK, "").exits(1);
    let (mut book, first_runs) = (Cells::gradebook(&sandbox), recorded());
    assert_eq!(book.column("points"), ["10", "0", "", ""]);
    book.set("1002", "points", "3.5")
        .set("1002", "comment", COMMENT);
    book.set("1003", "points", "8")
        .set("1001", "Seen by", "Müller");
    book.0[1..].reverse();
    book.save_as_excel(&sandbox);

    download(6);
    let mut marker = sandbox.command(MARK).spawn().unwrap();
    wait_for(|| {
        String::from_utf8_lossy(&std::fs::read(sandbox.path(GRADEBOOK)).unwrap()).contains("0905")
    });
    sandbox
        .run(&format!("sh -c 'kill -INT {}'", marker.id()), "")
        .exits(0);
    assert_eq!(marker.wait().unwrap().code(), Some(130));
    let book = Cells::gradebook(&sandbox);
    assert_eq!(book.column("points"), ["", "8", "3,5", "10", "0"]);
    book.save_as_excel(&sandbox);

    std::fs::remove_file(gate).unwrap();
    sandbox.write("sheet.csv", sheet);
    let run = sandbox
        .run(&format!("{MARK} --sheet sheet.csv {flags}"), "")
        .exits(1);
    let book = Cells::gradebook(&sandbox);
    assert_eq!(
        book.column("id"),
        ["1004", "1003", "1002", "1001", "0905", "1006"]
    );
    assert_eq!(book.column("points"), ["", "8", "3,5", "10", "0", "10"]);
    assert_eq!(book.column("auto"), ["", "", "0", "10", "0", "10"]);
    assert_eq!(book.column("comment"), ["", "", COMMENT, "", "", ""]);
    assert_eq!(book.column("Seen by"), ["", "", "", "Müller", "", ""]);
    assert_eq!(book.column("ending")[3], "2,5");
    let runs = recorded();
    assert!(runs.len() == 6 && first_runs.iter().all(|time| runs.contains(time)));

    let pages = Vec::from_iter(feedback(&sandbox).into_values());
    let count = |text: &str| pages.iter().filter(|page| page.contains(text)).count();
    assert_eq!(
        (pages.len(), count("late dice"), count("Müller")),
        (6, 1, 0)
    );
    assert_eq!(
        (
            count("3.5 of 10"),
            count("but 5 &#60; 6"),
            count("<b>8 of 10")
        ),
        (1, 1, 1)
    );
    (sandbox, remarks(&run))
}

fn upload(sandbox: &Sandbox) -> Cells {
    Cells::of(&sandbox.read("marks/upload.csv"), b',')
}

#[test]
fn a_week_on_canvas() {
    let sheet = "\
Student,ID,SIS User ID,SIS Login ID,Section,Lab 2 (77),Pig (78),Current Score,Final Score (2026)
,,,,,,Manual Posting,,
    Points Possible,,,,,5.00,10.00,(read only),(read only)
\"Ash, Ann\",905,1001,aash2,A,1.00,,20.00,20.00
\"Ash, Ann\",1001,s1,aash1,A,2.00,,40.00,40.00
\"Bell, Bob\",1002,s2,bbell,A,3.00,1.00,60.00,60.00
\"Dee, Cy\",1003,s3,cdee,A,4.00,,80.00,80.00
\"Fox, Eve\",1007,s7,efox,A,,,,
\"Gray, Łucja\",1004,s4,lgray,A,5.00,7.25,100.00,100.00
\"Young, Zed\",1006,s6,zyoung,A,,,,
";
    let name = |first: &str, last: &str, id: &str, is_late| {
        let late = if is_late { "LATE_" } else { "" };
        format!(
            "{}_{late}{id}_5{id}_run.sh",
            format!("{last}{first}").to_lowercase()
        )
    };
    let (sandbox, said) = follow(name, sheet.as_bytes(), "--column pig");
    let mut expected = Cells::of(sheet, b',');
    for (login, points) in [
        ("aash2", "0"),
        ("aash1", "10"),
        ("bbell", "3.5"),
        ("cdee", "8"),
        ("zyoung", "10"),
    ] {
        expected.set(login, "Pig (78)", points);
    }
    assert_eq!(upload(&sandbox), expected);
    assert!(said.contains("not marked: Fox, Eve (1007)"), "{said}");
    assert!(
        said.contains("want of points in the gradebook: grayłucja (1004)"),
        "{said}"
    );
    assert!(said.contains("replaced: bellbob (1002) had 1.00"), "{said}");
    let pages = feedback(&sandbox);
    assert!(pages["ashann_0905_50905_feedback.html"].contains("late dice"));
    assert!(pages["ashann_1001_51001_feedback.html"].contains("10 of 10"));
}

#[test]
fn a_week_on_moodle() {
    let sheet = "\u{feff}\
Identifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\",\"Grade can be changed\",\"Last modified (grade)\",\"Feedback comments\"
\"Participant 905\",\"Ann Ash\",a2@example.org,Submitted,,10.00,Yes,-,
\"Participant 1001\",\"Ann Ash\",a1@example.org,Submitted,,10.00,Yes,-,<p>Earlier</p>
\"Participant 1002\",\"Bob Bell\",b@example.org,Submitted,,10.00,Yes,-,
\"Participant 1003\",\"Cy Dee\",c@example.org,Submitted,,10.00,Yes,-,
\"Participant 1004\",\"Łucja Gray\",l@example.org,Submitted,7.00,10.00,Yes,-,
\"Participant 1006\",\"Zed Young\",z@example.org,Submitted,,10.00,Yes,-,
";
    let name = |first: &str, last: &str, id: &str, _| {
        format!("Default group_{first} {last}_{id}_assignsubmission_file_/run.sh")
    };
    let (sandbox, said) = follow(name, sheet.as_bytes(), "");
    let mut expected = Cells::of(sheet, b',');
    for (id, points) in [
        (905, "0"),
        (1001, "10"),
        (1002, "3.5"),
        (1003, "8"),
        (1006, "10"),
    ] {
        expected.set(&format!("Participant {id}"), "Grade", points);
    }
    let html = "Schön; but 5 &lt; 6 &amp; \"so\" on.<br>See me.";
    expected.set("Bob Bell", "Feedback comments", html);
    assert_eq!(upload(&sandbox), expected);
    assert!(
        !said.contains("not marked") && !said.contains("not in the sheet"),
        "{said}"
    );
    assert!(
        feedback(&sandbox)["Bob Bell_1002_assignsubmission_file_/feedback.html"]
            .contains("See me.")
    );
}

#[test]
fn a_week_on_blackboard() {
    let heading = "Pig [Total Pts: 10 Score] |4321";
    let mut sheet = format!(
        "\u{feff}\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student ID\"\t\"{heading}\"\t\
         \"Grading Notes\"\t\"Notes Format\"\t\"Feedback to Learner\"\t\"Feedback Format\"\r\n"
    );
    for (first, last, id) in CLASS {
        sheet +=
            &format!("\"{last}\"\t\"{first}\"\t\"{id}\"\t\"1001\"\t\"Needs Grading\"\t\t\t\t\r\n");
    }
    let name =
        |_: &str, _: &str, id: &str, _| format!("Lab 3_{id}_poging_2026-03-02-09-14-05_run.sh");
    let wide = Vec::from_iter(sheet.encode_utf16().flat_map(u16::to_le_bytes));
    let (sandbox, _) = follow(name, &wide, "");
    let upload = upload(&sandbox);
    assert_eq!(
        upload.column(heading),
        ["10", "3.5", "8", "Needs Grading", "0", "10"]
    );
    assert_eq!(
        upload.column("Feedback Format"),
        ["", "SMART_TEXT", "", "", "", ""]
    );
    assert!(upload.column("Feedback to Learner")[1].ends_with("<br>See me."));
    assert_eq!(upload.column("First Name")[3], "Łucja");
    assert_eq!(upload.column("Grading Notes"), [""; 6]);
}
