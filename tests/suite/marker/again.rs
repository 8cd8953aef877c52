//! Marking into the same folder again.

use pig_tests::programs::{Run, Sandbox, root};

use super::teacher::{Cells, GRADEBOOK, all_files, feedback, remarks};
use super::{example, printout, student};

const CRASH: &str = "echo 'You rolled 4'; kill -SEGV $$";

fn hand_in(sandbox: &Sandbox, name: &str, script: &str) {
    sandbox.write(&format!("class/{name}/run.sh"), script);
}

fn mark(sandbox: &Sandbox, flags: &str) -> Run {
    let line = "pig-mark dice --class class --run 'sh run.sh' --timeout 600 --results marks";
    sandbox.run(&format!("{line} {flags}"), "")
}

fn marked(names: &[&str]) -> Sandbox {
    let sandbox = Sandbox::default();
    names.iter().for_each(|name| hand_in(&sandbox, name, CRASH));
    mark(&sandbox, "").exits(1);
    sandbox
}

#[test]
fn only_what_has_changed_is_run() {
    let sandbox = Sandbox::default();
    hand_in(&sandbox, "ann", CRASH);
    let mut last = None;
    for (flags, is_run) in [
        ("", true),
        ("", false),
        ("--points odds=1 --jobs 2 --csv all.csv", false),
        ("--again", true),
        ("--goal 60", true),
        ("--goal 60 --keep kept", true),
        ("--goal 60 --keep kept", false),
        ("--goal 60 --no-sandbox --wrap env", true),
    ] {
        mark(&sandbox, flags).exits(1);
        let recording = sandbox.path("marks/recordings/ann/recording.json");
        let recorded = recording.metadata().unwrap().modified().ok();
        assert_eq!(recorded != last, is_run, "{flags}");
        last = recorded;
    }
    let driver = "pig-mark dice --class class --run 'sh driver.sh' --results marks --json";
    for word in ["one", "two"] {
        sandbox.write("driver.sh", format!("echo {word}; {CRASH}"));
        assert!(sandbox.run(driver, "").out.contains(word));
    }
}

#[test]
fn new_work_keeps_the_teachers_points_and_says_so_until_they_are_looked_at() {
    let sandbox = marked(&["ann", "bob"]);
    Cells::gradebook(&sandbox)
        .set("ann", "points", "4")
        .save(&sandbox);
    for name in ["ann", "bob"] {
        hand_in(&sandbox, name, &student("plain", ""));
    }
    for flags in ["", "", "--points odds=2"] {
        let said = remarks(&mark(&sandbox, flags).exits(0));
        let book = Cells::gradebook(&sandbox);
        assert_eq!(
            book.column("points"),
            ["4", if flags.is_empty() { "4" } else { "5" }]
        );
        let is_flagged = book
            .column("note")
            .into_iter()
            .map(|note| note.contains("has changed"));
        assert_eq!(Vec::from_iter(is_flagged), [true, false]);
        assert!(said.contains("since you made them: ann"), "{said}");
    }
    mark(&sandbox, "")
        .exits(2)
        .says("was marked with --points scores=1,turns=1,ending=1,odds=2");
    Cells::gradebook(&sandbox)
        .set("ann", "points", "Auto")
        .save(&sandbox);
    mark(&sandbox, "--points odds=3").exits(0);
    let book = Cells::gradebook(&sandbox);
    assert_eq!(book.column("points"), ["6", "6"]);
    assert_eq!(book.column("note"), ["Lightly tested."; 2]);
}

#[test]
fn an_old_copy_that_excel_saves_over_the_gradebook_brings_back_no_old_points() {
    let sandbox = marked(&["ann", "bob", "cy"]);
    let mut open_in_excel = Cells::gradebook(&sandbox);
    hand_in(&sandbox, "ann", &student("plain", ""));
    hand_in(&sandbox, "dee", CRASH);
    mark(&sandbox, "").exits(1);
    open_in_excel
        .set("bob", "points", "2")
        .set("cy", "points", "");
    open_in_excel.save_as_excel(&sandbox);
    mark(&sandbox, "").exits(1);
    assert_eq!(
        Cells::gradebook(&sandbox).column("points"),
        ["4", "2", "", "0"]
    );
}

#[test]
fn points_that_were_typed_for_missing_or_older_work_are_pointed_out() {
    let sandbox = marked(&["ann"]);
    let mut open_in_excel = Cells::gradebook(&sandbox);
    hand_in(&sandbox, "ann", &student("plain", ""));
    mark(&sandbox, "").exits(0);
    open_in_excel
        .0
        .push(vec![String::new(); open_in_excel.0[0].len()]);
    open_in_excel.0[2][0] = "bob".into();
    open_in_excel
        .set("ann", "points", "1")
        .set("bob", "points", "0");
    open_in_excel.save(&sandbox);
    hand_in(&sandbox, "bob", CRASH);
    for _ in 0..2 {
        let said = remarks(&mark(&sandbox, "").exits(1));
        assert!(said.contains("since you made them: ann; bob"), "{said}");
    }
}

#[test]
fn an_old_download_does_not_undo_later_work() {
    let sandbox = Sandbox::default();
    sandbox.write("old/ashann_1001_501_run.txt", "");
    sandbox.write("new/ashann_1001_502_run.txt", printout());
    sandbox
        .run("pig-mark dice --class new --results marks", "")
        .exits(0);
    let (before, line) = (
        all_files(&sandbox),
        "pig-mark dice --class old --results marks",
    );
    sandbox.run(line, "").exits(2).says("old download");
    assert_eq!(all_files(&sandbox), before);
    sandbox.run(&format!("{line} --again"), "").exits(1);
}

#[test]
fn columns_that_are_named_like_the_markers_are_the_teachers_and_swapped_ids_are_refused() {
    let sandbox = marked(&[
        "Ann_1_assignsubmission_file_",
        "Bob_2_assignsubmission_file_",
    ]);
    let mut book = Cells::gradebook(&sandbox);
    book.set("Ann", "Late", "2 days")
        .set("Ann", "style", "neat");
    book.set("Bob", "late", "excused")
        .set("Bob", "points", "3/4")
        .save(&sandbox);
    let said = remarks(&mark(&sandbox, "").exits(1));
    assert!(
        said.contains("`late` is the marker's column") && said.contains("from 0 to 4: Bob"),
        "{said}"
    );
    let mut book = Cells::gradebook(&sandbox);
    assert_eq!(
        [book.column("Late")[0], book.column("style")[0]],
        ["2 days", "neat"]
    );
    book.set("Ann", "id", "2")
        .set("Bob", "id", "1")
        .save(&sandbox);
    mark(&sandbox, "")
        .exits(2)
        .says("the row of `Bob` has the id of Ann (1)");
}

#[test]
fn no_row_and_no_text_is_lost() {
    let sandbox = marked(&["ann", "bob"]);
    let mut book = Cells::gradebook(&sandbox);
    book.0.push(book.0[1].clone());
    book.0[3][0] = "On paper".into();
    book.set("bob", "note", "Was ill")
        .set("bob", "comment", "-1 for lateness");
    book.save(&sandbox);
    std::fs::remove_dir_all(sandbox.path("class/bob")).unwrap();
    hand_in(&sandbox, "ANN", CRASH);
    let said = remarks(&mark(&sandbox, "").exits(1));
    let book = Cells::gradebook(&sandbox);
    assert_eq!(book.column("student"), ["ann", "bob", "On paper", "ANN"]);
    assert!(
        said.contains("results of 1 student") && said.contains("gradebook-1.csv"),
        "{said}"
    );
    assert!(sandbox.read("marks/gradebook-1.csv").contains("Was ill"));
    assert!(
        sandbox
            .read("marks/students/bob.html")
            .contains("-1 for lateness")
    );
    assert!(sandbox.read("marks/students/ANN-2.html").contains(">ANN<"));
    mark(&sandbox, "").exits(1);
    assert!(!sandbox.path("marks/gradebook-2.csv").exists());
}

#[test]
fn a_damaged_gradebook_is_refused_and_nothing_changes() {
    let sandbox = marked(&["ann", "bob", "李"]);
    let sound = sandbox.read(GRADEBOOK);
    let last_row = sound.lines().last().unwrap();
    for (text, cause) in [
        (
            sound.replace("\nbob", "\n\"bob"),
            "line 3 starts with a quote",
        ),
        (sound.replace("broken,0,", "broken,3,5,"), "more cells"),
        (sound.replace(",points,", ",grade,"), "no heading `points`"),
        (sound.replace(",note,", ",points,"), "more than one column"),
        (sound.replace(",auto,", ",old,"), "no heading `auto`"),
        (
            sound.replace(",comment", ",Comments"),
            "no heading `comment`",
        ),
        (format!("{sound}{last_row}"), "李 has more than one row"),
        (
            sound.replace('李', "?"),
            "李 has no row, and the row of `?`",
        ),
        ("PK\x03\x04\0\0".into(), "binary"),
    ] {
        sandbox.write(GRADEBOOK, text);
        let before = all_files(&sandbox);
        mark(&sandbox, "--again").exits(2).says(cause);
        assert_eq!(all_files(&sandbox), before);
    }
}

#[test]
fn an_id_that_excel_has_shortened_is_put_back() {
    let sandbox = marked(&["Ann_123456789012345_assignsubmission_file_"]);
    let mut book = Cells::gradebook(&sandbox);
    book.set("Ann", "id", "1.23457E+14")
        .set("Ann", "points", "2")
        .save(&sandbox);
    mark(&sandbox, "").exits(1);
    let book = Cells::gradebook(&sandbox);
    assert_eq!(
        (book.column("id"), book.column("points")),
        (vec!["123456789012345"], vec!["2"])
    );
}

#[test]
fn a_part_that_was_not_checked_leaves_the_points_to_the_teacher() {
    let sandbox = Sandbox::default();
    hand_in(&sandbox, "ann", &student("plain", ""));
    // Only Java is read for style.
    mark(&sandbox, "--games 2 --points scores=4,style=1.5").exits(0);
    let book = Cells::gradebook(&sandbox);
    assert_eq!(book.column("points"), [""]);
    let note = "Earned so far: 7. Not checked, and worth 1.5 more: style.";
    assert_eq!(book.column("note"), [note]);
    let page = sandbox.read("marks/students/ann.html");
    assert!(page.contains("not yet decided") && page.contains("run.sh"));
    mark(&sandbox, "--games 2 --points scores=4,style=0").exits(0);
    assert_eq!(Cells::gradebook(&sandbox).column("points"), ["7"]);
}

#[test]
fn work_that_must_be_read_is_shown_as_text() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "class/ann/a.py",
        "input()\nif 1:\n\tprint('</pre><script>')",
    );
    sandbox.write("class/ann/b.py", "input('Roll?')");
    sandbox.write("class/ann/huge.h", vec![b' '; 300 << 10]);
    sandbox.write("class/bob.txt", printout());
    sandbox
        .run("pig-mark dice --class class --results marks", "")
        .exits(1);
    let page = sandbox.read("marks/students/ann.html");
    for text in [
        "\n    print(&#39;&#60;/pre&#62;",
        "Roll?",
        "too long to show",
    ] {
        assert!(page.contains(text), "{page}");
    }
}

fn copy_of(fixture: &str) -> Sandbox {
    let (sandbox, folder) = (
        Sandbox::default(),
        root().join("tests/fixtures").join(fixture).join("."),
    );
    let copy = shell_words::join(["cp", "-R", folder.to_str().unwrap(), "."]);
    sandbox.run(&copy, "").exits(0);
    sandbox
}

#[test]
fn a_folder_of_version_2_keeps_its_results_and_its_edits() {
    let sandbox = copy_of("results-v2");
    std::fs::remove_dir_all(sandbox.path("marks/students")).unwrap();
    sandbox.write("late/ivyida_1007_50007_run.txt", printout());
    let line = "pig-mark dice --class late --results marks --points scores=4,style=0";
    sandbox.run(line, "").exits(0);
    let book = Cells::gradebook(&sandbox);
    assert_eq!(book.column("points"), ["7", "5", "0", "", "2", ""]);
    assert_eq!(book.column("auto"), ["7", "6", "0", "", "", ""]);
    let page = sandbox.read("marks/students/bellbob.html");
    for text in [
        "5 of 7",
        "Nearly.",
        "though the goal is 50",
        "The whole game",
    ] {
        assert!(page.contains(text), "{page}");
    }
    assert!(book.column("note")[4].ends_with("changed since you edited this row."));
    assert_eq!(feedback(&sandbox).len(), 6);
}

#[test]
fn a_folder_of_version_1_keeps_its_edits_needs_python() {
    let sandbox = copy_of("results-v1");
    let mut book = Cells::gradebook(&sandbox);
    let released = Vec::from_iter(book.0.iter().map(|row| row[..4].to_vec()));
    sandbox
        .run("pig-mark dice --class marks/recordings --results again", "")
        .exits(1);
    let again = Cells::of(&sandbox.read("again/gradebook.csv"), b',');
    assert_eq!(
        Vec::from_iter(again.0.iter().map(|row| row[..4].to_vec())),
        released
    );

    // Bob's new points are the sum of his parts, as the marker's own were.
    book.set("1002", "ending", "1").set("1002", "points", "6.5");
    book.set("1005", "points", "2")
        .set("1005", "Late days", "3");
    book.save_as_excel(&sandbox);
    let edited = std::fs::read(sandbox.path(GRADEBOOK)).unwrap();
    std::fs::remove_file(sandbox.path("download/hillhal_1006_50006_pig.py")).unwrap();
    // Ann's points were the marker's, so they follow her new work. Bob's dice now have a seed.
    std::fs::remove_file(sandbox.path("download/ashann_1001_50001_Pig.java")).unwrap();
    sandbox.write("download/ashann_1001_50009_pig.py", "1 / 0");
    sandbox.write("download/bellbob_LATE_1002_50002_pig.py", example("bob.py"));
    let line = "pig-mark dice --class download --results marks --games 1 --timeout 600";
    sandbox.run(line, "").exits(1);
    let book = Cells::gradebook(&sandbox);
    assert_eq!(book.column("points"), ["0", "6,5", "0", "", "2", "6,5"]);
    assert_eq!(book.column("auto")[5], "6,5");
    assert_eq!(book.column("Late days")[4], "3");
    assert_eq!(
        std::fs::read(sandbox.path("marks/gradebook-1.csv")).unwrap(),
        edited
    );
    assert_eq!(
        std::fs::read_dir(sandbox.path("marks/students"))
            .unwrap()
            .count(),
        6
    );
}
