//! Small programs with habits that real ones have, from `tests/fixtures/programs`.

use pig_tests::programs::{Sandbox, root};
use pig_tests::seeded;
use serde_json::Value;

use super::assert_problem;

fn report(name: &str, rules: &str) -> Value {
    let sandbox = Sandbox::default();
    let path = root().join("tests/fixtures/programs").join(name);
    sandbox.write(
        name,
        seeded::python(&std::fs::read_to_string(path).unwrap()),
    );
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
fn words_that_only_look_like_a_result_or_an_error_are_neither_needs_python() {
    assert_ok("loser_needed.py", "dice");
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
fn a_recap_is_no_new_turn_needs_python() {
    assert_ok("last_turn_recap.py", "dice --rules classic");
    assert_ok("redrawn_board.py", "dice --rules classic");
}

#[test]
fn seeding_from_the_clock_in_every_turn_is_sound_needs_python() {
    assert_ok("reseed_turn.py", "dice --rules classic");
}

#[test]
fn pigs_may_be_named_as_a_pair_and_seat_four_needs_python() {
    assert_ok("pair_names.py", "pigs");
    assert_ok("four_seats.py", "pigs --goal 100 --finish first");
}

#[test]
fn a_wrong_score_is_a_fault_without_a_named_slip_needs_python() {
    for (name, rules) in [
        ("stale_score.py", "dice"),
        ("hidden_start.py", "dice --finish first"),
    ] {
        let report = report(name, rules);
        assert_problem(&report, "wrong", "score", "");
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
