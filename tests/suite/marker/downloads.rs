//! Downloads from course sites, and students' own zips.

use pig_tests::programs::{Sandbox, zip};
use serde_json::{Value, json};

use super::{assert_problem, example, printout, reports, right_python};

/// The reports on `files`, whose students must be the same whether they are zipped or unpacked.
fn mark(files: &[(&str, &[u8])]) -> Vec<Value> {
    let sandbox = Sandbox::default();
    sandbox.write("class.zip", zip(files));
    for (name, bytes) in files {
        sandbox.write(&format!("class/{name}"), bytes);
    }
    let [zipped, unpacked] = ["class.zip", "class"].map(|class| {
        let line = format!("pig-mark dice --class {class} --games 4 --timeout 600 --json");
        reports(&sandbox.run(&line, ""))
    });
    assert_eq!(roll(&zipped), roll(&unpacked));
    zipped
}

fn roll(reports: &[Value]) -> Value {
    let row = |it: &Value| json!([it["student"], it["id"], it["late"], it["verdict"]]);
    reports.iter().map(row).collect()
}

#[test]
fn canvas_gives_each_student_one_result_needs_java_needs_python() {
    let pig = example("ann/Pig.java").replace("die.nextInt(6) + 1", "Cube.roll(die)");
    let cube = "public class Cube { static int roll(java.util.Random die) { return die.nextInt(6) + 1; } }";
    let (game, wrong_run) = (right_python(), printout().replace("1 wins", "2 wins"));
    let project = zip(&[
        ("hw/pig.py", game.as_bytes()),
        ("hw/copy of pig.py", game.as_bytes()),
        ("hw/hello.py", b"print('Hello')"),
        ("__MACOSX/hw/._pig.py", b"\0\x05"),
    ]);
    let reports = mark(&[
        ("ashann_1001_50001_Pig.java", pig.as_bytes()),
        ("ashann_LATE_1001_50002_Cube-1.java", cube.as_bytes()),
        ("bobbo_1002_50003_main.py", b"import game"),
        ("bobbo_1002_50004_game-2.py", game.as_bytes()),
        ("bobbo_1002_50005_run.txt", wrong_run.as_bytes()),
        ("cyc_1003_50006_hw.zip", &project),
        ("deed_1004_50007_essay.pdf", b"%PDF"),
    ]);
    let expected = json!([
        ["ashann", "1001", true, "ok"],
        ["bobbo", "1002", false, "ok"],
        ["cyc", "1003", false, "ok"],
        ["deed", "1004", false, "unchecked"],
    ]);
    assert_eq!(roll(&reports), expected);
    assert_problem(&reports[3], "unchecked", "unexplained", "only essay.pdf");
}

#[test]
fn moodle_has_folders_and_namesakes() {
    let run = printout();
    let reports = mark(&[
        (
            "Ann Ash_7001_assignsubmission_file_/run.txt",
            run.as_bytes(),
        ),
        (
            "Ann Ash_7001_assignsubmission_onlinetext_/onlinetext.html",
            b"<p>",
        ),
        (
            "Ann Ash_7002_assignsubmission_onlinetext_/onlinetext.html",
            b"<p>",
        ),
        (
            "Default group_Zoë Ó Néill_7003_assignsubmission_file/run.txt",
            run.as_bytes(),
        ),
    ]);
    let expected = json!([
        ["Ann Ash", "7001", false, "ok"],
        ["Ann Ash", "7002", false, "unchecked"],
        ["Zoë Ó Néill", "7003", false, "ok"],
    ]);
    assert_eq!(roll(&reports), expected);
    assert_eq!(reports[1]["submission"], "Ann Ash (7002)");
}

#[test]
fn on_blackboard_the_latest_attempt_counts() {
    let (run, receipt) = (
        printout(),
        b"Name: Ann Ash (aash1)\r\nAssignment: Lab 3\r\n",
    );
    let wrong_run = run.replace("1 wins", "2 wins");
    let reports = mark(&[
        ("Lab 3_aash1_attempt_2026-03-01-23-00-00.txt", receipt),
        (
            "Lab 3_aash1_attempt_2026-03-01-23-00-00_old.txt",
            wrong_run.as_bytes(),
        ),
        ("Lab 3_aash1_attempt_2026-03-02-09-14-05.txt", receipt),
        (
            "Lab 3_aash1_attempt_2026-03-02-09-14-05_run.txt",
            run.as_bytes(),
        ),
        (
            "Lab 3_b_bo_attempt_2026-03-02-10-00-00.txt",
            b"Name: Bob Bo (b_bo)\n",
        ),
    ]);
    let expected = json!([
        ["Ann Ash", "aash1", false, "ok"],
        ["Bob Bo", "b_bo", false, "unchecked"]
    ]);
    assert_eq!(roll(&reports), expected);
}

#[test]
fn anonymous_and_translated_downloads_are_read() {
    let run = printout();
    let reports = mark(&[
        ("anon_qB3xZ_50001_a.txt", run.as_bytes()),
        ("anon_qB3xZ_50003_b.txt", run.as_bytes()),
        ("LATE_anon_7hTk2_50002_run.txt", run.as_bytes()),
    ]);
    let expected = json!([
        ["anon_7hTk2", "7hTk2", true, "ok"],
        ["anon_qB3xZ", "qB3xZ", false, "ok"]
    ]);
    assert_eq!(roll(&reports), expected);
    let reports = mark(&[
        (
            "Lab 3_aash1_poging_2026-03-02-09-14-05.txt",
            b"Naam: Ann Ash (aash1)\n",
        ),
        (
            "Lab 3_aash1_poging_2026-03-02-09-14-05_run.txt",
            run.as_bytes(),
        ),
        ("Lab 3_bbo_尝试_2026-03-02-09-14-05_run.txt", run.as_bytes()),
    ]);
    let expected = json!([
        ["Ann Ash", "aash1", false, "ok"],
        ["bbo", "bbo", false, "ok"]
    ]);
    assert_eq!(roll(&reports), expected);
}

#[test]
fn the_later_upload_counts_on_brightspace_and_for_a_zip_on_canvas() {
    let (run, wrong_run) = (printout(), printout().replace("1 wins", "2 wins"));
    let (right, wrong) = (run.as_bytes(), wrong_run.as_bytes());
    let reports = mark(&[
        (
            "12345-67890 - Ann Ash - Feb 28, 2026 1114 PM/run.txt",
            wrong,
        ),
        ("12345-67890 - Ann Ash - Apr 2, 2026 1214 AM/run.txt", wrong),
        ("12345-67890 - Ann Ash - Apr 2, 2026 914 AM/run.txt", right),
        (
            "12346-67890 - Bob Bell-Dee - Mar 2, 2026 114 PM - run.txt",
            right,
        ),
        (
            "12346-67890 - Bob Bell-Dee - Mar 2, 2026 1259 PM - run.txt",
            wrong,
        ),
        ("index.html", b"<p>"),
    ]);
    let expected = json!([
        ["Ann Ash", "12345", false, "ok"],
        ["Bob Bell-Dee", "12346", false, "ok"]
    ]);
    assert_eq!(roll(&reports), expected);
    let reports = mark(&[
        ("ashann_1001_50001_lab.zip", &zip(&[("run.txt", wrong)])),
        ("ashann_1001_50002_lab-1.zip", &zip(&[("run.txt", right)])),
    ]);
    assert_eq!(roll(&reports), json!([["ashann", "1001", false, "ok"]]));
}

#[test]
fn a_zip_in_a_plain_folder_is_a_student_and_a_name_that_nearly_fits_is_warned_of() {
    let run = printout();
    let reports = mark(&[
        ("ann.zip", &zip(&[("run.txt", run.as_bytes())])),
        ("bob.7z", b"7z"),
    ]);
    let expected = json!([
        ["ann.zip", null, false, "ok"],
        ["bob.7z", null, false, "unchecked"]
    ]);
    assert_eq!(roll(&reports), expected);
    for (name, is_warned_of) in [
        ("Default group_assignsubmission_file/run.txt", true),
        ("12345-67890 - Ann Ash - 2 maart 2026 0914/run.txt", true),
        ("Lab 3_aash1_2026-03-02-09-14-05_run.txt", true),
        ("ann_2026_001_pig.txt", false),
    ] {
        let sandbox = Sandbox::default();
        for name in [name, "bob.txt", "cy.txt"] {
            sandbox.write(&format!("class/{name}"), &run);
        }
        let run = sandbox.run("pig-mark dice --class class", "").exits(0);
        assert_eq!(run.err.contains("warning"), is_warned_of, "{run}");
    }
}

#[test]
fn any_other_folder_has_a_student_for_each_file() {
    let run = printout();
    let reports = mark(&[
        ("ann_2026_001_pig.txt", run.as_bytes()),
        ("bob_2026_001_pig.txt", run.as_bytes()),
    ]);
    assert_eq!(
        roll(&reports)[1],
        json!(["bob_2026_001_pig.txt", null, false, "ok"])
    );
}

#[test]
fn a_bad_zip_costs_only_its_own_student() {
    let run = printout();
    let sound = zip(&[("run.txt", run.as_bytes())]);
    let mut flipped = sound.clone();
    flipped[100] ^= 0x55;
    // The first bit of the flags, in the file's own header and in the list at the end.
    let mut encrypted = sound.clone();
    let listing = sound
        .windows(4)
        .rposition(|it| it == b"PK\x01\x02")
        .unwrap();
    encrypted[6] |= 1;
    encrypted[listing + 8] |= 1;
    let names: Vec<String> = (0..2001).map(|number| format!("{number}.txt")).collect();
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    let reports = mark(&[
        ("a_1_101_hw.zip", &sound[..sound.len() / 2]),
        ("b_2_102_hw.zip", &flipped),
        ("c_3_103_hw.zip", &encrypted),
        ("d_4_104_hw.zip", &zip(&[("pig.py", &vec![b' '; 65 << 20])])),
        ("e_5_105_hw.zip", &zip(&many)),
        ("f_6_106_hw.zip", &zip(&[("../../pig.py", b"1")])),
        ("g_7_107_hw.zip", &zip(&[("hw\\..\\..\\pig.py", b"1")])),
        ("h_8_108_hw.zip", &zip(&[("inner.zip", &sound)])),
    ]);
    let causes = [
        "damaged",
        "damaged",
        "encrypted",
        "limit",
        "limit",
        "leaves",
        "leaves",
    ];
    for (report, cause) in reports.iter().zip(causes) {
        assert_problem(report, "unchecked", "unexplained", cause);
    }
    assert_eq!(reports[7]["verdict"], "ok");
}

#[test]
fn main_settles_which_of_two_games_is_meant_needs_python() {
    let sandbox = Sandbox::default();
    sandbox.write("class/ann/draft.py", "input()\n1 / 0");
    sandbox.write("class/ann/pig.py", right_python());
    let line = "pig-mark dice --class class --games 4 --timeout 600 --json";
    assert_problem(
        &sandbox.run(line, "").json(),
        "unchecked",
        "unexplained",
        "--main",
    );
    for name in ["pig", "Pig.py"] {
        sandbox.run(&format!("{line} --main {name}"), "").exits(0);
    }
}

#[test]
fn a_simulation_that_uses_the_game_is_not_the_game_needs_python() {
    let sandbox = Sandbox::default();
    sandbox.write("ann/simulation.py", "1 / 0\nimport pig");
    sandbox.write("ann/pig.py", right_python());
    let line = "pig-mark dice ann --games 4 --timeout 600";
    sandbox.run(line, "").exits(0);
}

#[test]
fn files_of_one_name_are_told_apart() {
    let sandbox = Sandbox::default();
    sandbox.write("a/pig.txt", printout());
    sandbox.write("b/pig.txt", printout());
    let run = sandbox.run("pig-mark dice a/pig.txt b/pig.txt --keep kept", "");
    assert!(
        run.out.contains("\na/pig.txt   ok") && run.out.contains("\nb/pig.txt   ok"),
        "{run}"
    );
    assert!(sandbox.path("kept/pig.txt-2/recording.json").exists());
}

#[test]
fn an_empty_folder_in_a_zip_is_a_student_too() {
    let (sandbox, run) = (Sandbox::default(), printout());
    let files: [(&str, &[u8]); 3] = [
        ("lab/", b""),
        ("lab/Ann_1_assignsubmission_file_/run.txt", run.as_bytes()),
        ("lab/Bob_2_assignsubmission_file_/", b""),
    ];
    sandbox.write("class.zip", zip(&files));
    let marked = reports(&sandbox.run("pig-mark dice --class class.zip --json", ""));
    let expected = json!([["Ann", "1", false, "ok"], ["Bob", "2", false, "unchecked"]]);
    assert_eq!(roll(&marked), expected);
}
