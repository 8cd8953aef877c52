//! Small programs with habits that real ones have, from `tests/fixtures/programs`.

use pig_tests::programs::{Sandbox, root};
use pig_tests::seeded;
use serde_json::Value;

use super::assert_problem;

fn source(name: &str) -> String {
    std::fs::read_to_string(root().join("tests/fixtures/programs").join(name)).unwrap()
}

fn report(name: &str, rules: &str) -> Value {
    let sandbox = Sandbox::default();
    sandbox.write(name, seeded::python(&source(name)));
    let line = format!("pig-mark {rules} {name} --timeout 600 --json");
    sandbox.run(&line, "").json()
}

#[track_caller]
fn assert_ok(name: &str, rules: &str) {
    let report = report(name, rules);
    let is_full = report["lightly_tested"] == false;
    assert!(report["verdict"] == "ok" && is_full, "{report:#}");
}

#[test]
fn a_farewell_that_speaks_of_an_error_is_no_crash_needs_python() {
    assert_ok("exit_message.py", "dice");
}

#[test]
fn menus_pauses_and_blank_answers_are_driven_needs_python() {
    for name in [
        "start_menu.py",
        "continue_key.py",
        "blank_rolls.py",
        "wrong_key_hang.py",
        "stop_key.py",
    ] {
        assert_ok(name, "dice --rules classic");
    }
}

#[test]
fn a_recap_or_a_result_in_brackets_is_understood_needs_python() {
    assert_ok("last_turn_recap.py", "dice --rules classic");
    assert_ok("bracket_result.py", "dice");
    assert_ok("round_summary.py", "dice --goal 100 --finish round");
}

#[test]
fn runs_side_by_side_never_see_each_others_files_needs_python() {
    let sandbox = Sandbox::default();
    // It fails if it finds what an earlier run wrote, or doesn't find what one deleted or changed.
    let check = "import os\nassert not os.path.exists('saves') and not os.path.exists('record.txt')\n\
                 assert open('start.txt').read() == '0'\nopen('start.txt', 'w').write('12')\n\
                 os.remove('data/old.txt')\nos.rmdir('data')\nos.mkdir('saves')\n";
    sandbox.write(
        "ann/pig.py",
        seeded::python(&(check.to_owned() + &source("high_score.py"))),
    );
    sandbox.write("ann/start.txt", "0");
    sandbox.write("ann/data/old.txt", "");
    let line = "pig-mark dice ann --jobs 3 --games 12 --timeout 600 --json";
    let report = sandbox.run(line, "").json();
    assert!(
        report["verdict"] != "broken" && report["games"].as_u64() >= Some(12),
        "{report:#}"
    );
    assert_ok("high_score.py", "dice");
}

#[test]
fn a_program_that_needs_an_argument_is_told_how_to_get_one_needs_python() {
    let report = report("needs_argument.py", "dice --rules classic");
    assert_problem(
        &report,
        "unchecked",
        "unexplained",
        "--run 'python3 pig.py 2'",
    );
    let sandbox = Sandbox::default();
    sandbox.write("pig.py", "import sys\nplayers = int(sys.argv[1])");
    let report = sandbox
        .run("pig-mark dice pig.py --timeout 600 --json", "")
        .json();
    assert_problem(&report, "unchecked", "unexplained", "need arguments");
}

#[test]
fn a_turn_that_ends_after_one_throw_is_not_blamed_on_a_score_needs_python() {
    let report = report("one_throw_turns.py", "dice --rules classic");
    assert!(
        report["verdict"] != "ok" && report["problems"][0]["kind"] != "score",
        "{report:#}"
    );
}

#[test]
fn seeding_from_the_clock_in_every_turn_is_sound_needs_python() {
    assert_ok("reseed_turn.py", "dice --rules classic");
}

#[test]
fn a_correct_program_that_cannot_be_followed_is_not_accused_needs_python() {
    for (name, rules) in [
        ("pair_names.py", "pigs"),
        ("loser_needed.py", "dice"),
        ("four_seats.py", "pigs --goal 100 --finish first"),
        ("redrawn_board.py", "dice --rules classic"),
    ] {
        let report = report(name, rules);
        assert!(
            report["verdict"] == "unchecked" || report["verdict"] == "ok",
            "{report:#}"
        );
    }
}

#[test]
fn a_score_that_no_slip_explains_is_a_doubt_needs_python() {
    for (name, rules) in [
        ("stale_score.py", "dice"),
        ("hidden_start.py", "dice --finish first"),
    ] {
        assert_problem(
            &report(name, rules),
            "unchecked",
            "unexplained",
            "which should be",
        );
    }
}

#[test]
fn a_computer_that_throws_one_face_all_turn_is_wrong_needs_python() {
    let report = report("reseed_throw.py", "dice --rules classic");
    assert_problem(&report, "wrong", "odds", "many times in a row");
}

#[test]
fn a_person_is_steered_to_the_goal_in_each_seat_that_the_lot_gives_needs_python() {
    let report = report("seat_by_lot.py", "dice --rules classic");
    assert_problem(&report, "wrong", "end", "has 100");
}

#[test]
fn the_measured_odds_are_pointed_out_whichever_side_is_commoner_needs_python() {
    let path = root().join("tests/fixtures/solutions/pigs_tables.py");
    let solution = seeded::python(&std::fs::read_to_string(path).unwrap());
    let sandbox = Sandbox::default();
    for sides in ["349, 302", "302, 349"] {
        let odds = format!("{sides}, 88, 224, 30, 7");
        sandbox.write("pig.py", solution.replace("33, 33, 10, 20, 3, 1", &odds));
        let report = sandbox
            .run("pig-mark pigs pig.py --timeout 600 --json", "")
            .json();
        assert_problem(&report, "wrong", "odds", "fit the measured ones");
    }
}

#[test]
fn a_crash_at_an_answer_that_was_only_tried_as_a_last_resort_is_no_fault_needs_python() {
    let report = report("word_faces.py", "dice --rules classic");
    assert_eq!(report["verdict"], "unchecked", "{report:#}");
}
