//! Course sites' sheets that are odd, damaged or somebody else's.

use pig_tests::programs::{Run, Sandbox};

use super::printout;
use super::teacher::{Cells, all_files, feedback, remarks};

const CANVAS: &str = "\
Student,ID,SIS Login ID,Section,Pig (78),Current Score
    Points Possible,,,,4.00,(read only)
\"Ash, Ann\",1001,aash,A,,0.00
\"Bell, Bob\",1002,bbell,A,,0.00
\"Dee, Cy\",1003,cdee,A,,0.00
";
const ON_CANVAS: [&str; 3] = [
    "ashann_1001_501_run.txt",
    "bellbob_1002_502_run.txt",
    "deecy_1003_503_run.txt",
];

/// A class that has been marked, and whose teacher has then typed these points.
fn graded(names: &[&str], points: &[&str]) -> Sandbox {
    let sandbox = Sandbox::default();
    for name in names {
        sandbox.write(&format!("class/{name}"), printout());
    }
    sandbox.run("pig-mark dice --class class --results marks", "");
    let mut book = Cells::gradebook(&sandbox);
    for (row, points) in book.0[1..].iter_mut().zip(points) {
        row[4] = (*points).into();
    }
    book.save(&sandbox);
    sandbox
}

fn fill(sandbox: &Sandbox, sheet: &str, flags: &str) -> Run {
    sandbox.write("sheet.csv", sheet);
    let line = format!("pig-mark dice --class class --results marks --sheet sheet.csv {flags}");
    sandbox.run(&line, "")
}

#[test]
fn a_sheet_that_is_damaged_or_from_another_class_changes_nothing() {
    let sandbox = graded(&ON_CANVAS, &["1", "2", "3"]);
    fill(&sandbox, CANVAS, "").exits(0);
    sandbox.write("class/foxeve_1004_504_run.txt", printout());
    let before = all_files(&sandbox);
    let cut = |at: &str| CANVAS[..CANVAS.find(at).unwrap()].to_owned();
    let two = CANVAS.replace("Current Score", "Pig (79)");
    let moodle = "Identifier,Full name,Grade,Maximum Grade\nParticipant 1001,ashann,,4.00\n";
    for (sheet, flags, cause) in [
        (cut(" Cy"), "", "line 5 starts with a quote"),
        (cut(",cdee"), "", "`Dee, Cy` has fewer cells"),
        (
            CANVAS.replace("\"Bell, Bob\"", "Bell, Bob"),
            "",
            "more cells",
        ),
        (CANVAS.replace("1002", "1001"), "", "the same id"),
        (CANVAS.replace("1002", "1E+15"), "", "shortened"),
        (CANVAS.replace("100", "200"), "", "0 of the 4 students"),
        (
            CANVAS.replace("1002", "7").replace("1003", "8"),
            "",
            "1 of the 4",
        ),
        (cut("\"Ash"), "", "0 of the 4"),
        (
            CANVAS.replace(" (78)", ""),
            "",
            "no column for an assignment",
        ),
        (
            CANVAS.into(),
            "--column Lab",
            "no column `Lab`. It has `Pig`",
        ),
        (two.clone(), "", "say with --column"),
        (two, "--column Pig", "`Pig (78)`, `Pig (79)`"),
        (
            moodle.into(),
            "",
            "it is from Moodle, and the download is from Canvas",
        ),
        (moodle.replace("4.00", "Poor,"), "", "more cells"),
        (moodle.replace("4.00", "Poor"), "", "graded on a scale"),
        (
            sandbox.read("marks/gradebook.csv"),
            "",
            "it is not a gradebook from Canvas",
        ),
        (String::new(), "", "it is not a gradebook from Canvas"),
        ("PK\x03\x04\0".into(), "", "binary"),
    ] {
        fill(&sandbox, &sheet, flags).exits(2).says(cause);
        assert_eq!(all_files(&sandbox), before, "{cause}");
    }
    let line = "pig-mark dice --class class --results marks --sheet marks/upload.csv";
    sandbox.run(line, "").exits(2).says("must stay as it is");
    let said = remarks(&sandbox.run("pig-mark dice --class class --results marks", ""));
    assert!(
        said.contains("upload.csv is from an earlier marking"),
        "{said}"
    );
}

#[test]
fn only_a_number_is_filled_in_and_only_where_work_is_due() {
    let sandbox = graded(&ON_CANVAS, &["4.5", "3/4", "2"]);
    let sheet = CANVAS
        .replace("cdee,A,", "cdee,A,EX")
        .replace(',', ";")
        .replace('.', ",");
    let said = remarks(&fill(&sandbox, &sheet, "--points odds=2").exits(0));
    let upload = Cells::of(&sandbox.read("marks/upload.csv"), b';');
    assert_eq!(upload.column("Pig (78)"), ["4,00", "4,5", "", "EX"]);
    for text in [
        "bellbob (1002) has `3/4`",
        "isn't due: deecy",
        "than the sheet allows: ashann",
        "the sheet is out of 4, but the marker's points are out of 5",
    ] {
        assert!(said.contains(text), "{said}");
    }
    assert!(!sandbox.read("marks/students/bellbob.html").contains("3/4"));
}

#[test]
fn a_groups_id_on_moodle_is_never_taken_for_a_students() {
    let names = [
        "Ann Ash_7_assignsubmission_file/run.txt",
        "Team B_8_assignsubmission_file/run.txt",
    ];
    let sandbox = graded(&names, &["3", "4"]);
    let sheet = "ID,Vollständiger Name,Gruppe,Bewertung,Bestwertung,Feedback als Kommentar\n\
                 Teilnehmer/in7,Ann Ash,Team A,,\"4,00\",\nTeilnehmer/in8,Bob Bell,Team A,,\"4,00\",\n";
    fill(&sandbox, sheet, "").exits(2).says("`Bewertung`");
    let said = remarks(&fill(&sandbox, sheet, "--column Bewertung").exits(0));
    let upload = Cells::of(&sandbox.read("marks/upload.csv"), b',');
    assert_eq!(upload.column("Bewertung"), ["3", ""]);
    assert!(
        said.contains("under that id and name: Team B (8)"),
        "{said}"
    );
}

#[test]
fn students_without_ids_are_matched_only_once_the_teacher_has_typed_them() {
    let sandbox = graded(&["Ash, Ann.txt", "bob.txt"], &["3", "4"]);
    fill(&sandbox, CANVAS, "")
        .exits(2)
        .says("these students have none");
    Cells::gradebook(&sandbox)
        .set("bob.txt", "id", "1002")
        .save(&sandbox);
    fill(&sandbox, CANVAS, "").exits(0);
    let upload = Cells::of(&sandbox.read("marks/upload.csv"), b',');
    assert_eq!(upload.column("Pig (78)"), ["4.00", "", "4", ""]);
}

#[test]
fn an_anonymous_class_gets_its_pages_back_but_has_no_sheet() {
    let names = [
        "anon_qB3xZ_50001_run.txt",
        "LATE_anon_70002_50002_run.txt",
        "anon_7hTk2_text.html",
    ];
    let sandbox = graded(&names, &[]);
    assert_eq!(
        Vec::from_iter(feedback(&sandbox).into_keys()),
        [
            "anon_70002_50002_feedback.html",
            "anon_qB3xZ_50001_feedback.html"
        ]
    );
    let said = remarks(&sandbox.run("pig-mark dice --class class --results marks", ""));
    assert!(
        said.contains("only for an uploaded file: anon_7hTk2"),
        "{said}"
    );
    fill(&sandbox, CANVAS, "").exits(2).says("anonymous");
}
