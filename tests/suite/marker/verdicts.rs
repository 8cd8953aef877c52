//! A right program is `ok` in any wording, and each slip is named.

use pig_tests::programs::{Sandbox, run};
use pig_tests::seeded;
use serde_json::Value;

use super::{assert_problem, mark};

fn report(wording: &str, slip: &str) -> Value {
    mark(&Sandbox::default(), wording, slip, "--json").json()
}

/// Each row has a slip, words of its diagnosis, and the wordings to make it in.
fn assert_caught(kind: &str, rows: &[(&str, &str, &[&str])]) {
    for (slip, words, wordings) in rows {
        for wording in *wordings {
            let report = report(wording, slip);
            assert_problem(&report, "wrong", kind, words);
            assert!(
                report["problems"][0]["excerpt"]
                    .as_str()
                    .unwrap()
                    .contains("> "),
                "{report:#}"
            );
        }
    }
}

#[test]
fn a_right_program_is_ok_in_every_wording() {
    let dice = [
        "plain", "letters", "labels", "race", "bot", "spanish", "russian", "inverted",
    ];
    for wording in dice.into_iter().chain(["pigs", "pigs-apart", "pigs-game"]) {
        let report = mark(&Sandbox::default(), wording, "", "--json")
            .exits(0)
            .json();
        assert_eq!(report["verdict"], "ok");
        assert!(
            report["games"].as_u64() >= Some(20) && report["throws"].as_u64() >= Some(600),
            "{report}"
        );
    }
}

#[test]
fn a_die_that_is_never_shown_as_a_number_is_unchecked() {
    assert_problem(
        &report("no-die", ""),
        "unchecked",
        "unexplained",
        "No line shows the die",
    );
}

#[test]
fn our_own_games_are_ok() {
    for (rules, table) in [
        ("dice", ""),
        ("pigs", ""),
        ("dice --rules classic", "--vs normal --delay 0"),
        ("pigs --rules boxed", "--players 3"),
    ] {
        let program = seeded::pig_cli(&format!("{rules} {table}"));
        run(&format!("pig-mark {rules} {program} --timeout 600"), "").exits(0);
    }
}

#[test]
fn repeated_dice_are_not_taken_for_loaded_ones() {
    for (wording, slip) in [
        ("plain", "fixed-seed"),
        ("bot", "fixed-seed"),
        ("race", "slow-seed"),
    ] {
        let report = report(wording, slip);
        assert_eq!(report["verdict"], "ok", "{report:#}");
    }
    assert_problem(
        &report("pigs", "fixed-seed"),
        "unchecked",
        "unexplained",
        "Seed the random numbers",
    );
}

#[test]
fn wrong_sums_of_a_turn_are_named() {
    assert_caught(
        "score",
        &[
            (
                "no-reset",
                "isn't reset after a hold",
                &["plain", "bot", "spanish"],
            ),
            (
                "bust-banks",
                "points are kept after",
                &["labels", "pigs-game"],
            ),
            ("bust-wipes", "goes back to 0", &["inverted"]),
            ("pays-first", "the wrong player's score", &["labels"]),
        ],
    );
}

#[test]
fn wrong_scores_of_pigs_are_named() {
    assert_caught(
        "score",
        &[
            ("no-doubling", "aren't doubled", &["pigs", "pigs-game"]),
            (
                "siders-score-0",
                "same kind score 0",
                &["pigs", "pigs-apart"],
            ),
            ("throw-not-reset", "score of a throw isn't reset", &["pigs"]),
            ("odd-snouter", "Snouter", &["pigs", "pigs-apart"]),
        ],
    );
}

/// Only words can say whether the figure is what was kept or what was lost.
#[test]
fn a_total_that_outlives_a_pig_out_is_a_doubt() {
    let report = report("pigs", "bust-keeps-total");
    assert_problem(&report, "unchecked", "unexplained", "kept after a pig out");
}

#[test]
fn a_bust_that_is_ignored_is_named() {
    assert_caught(
        "turn",
        &[
            (
                "bust-scores",
                "The turn goes on after",
                &["plain", "race", "pigs"],
            ),
            ("first-bust-scores", "Test the first throw too", &["plain"]),
        ],
    );
}

#[test]
fn wrong_endings_are_named() {
    assert_caught(
        "end",
        &[
            ("never-stops", "goes on after", &["plain", "bot"]),
            ("stops-early", "seems to play to", &["labels", "race"]),
            (
                "needs-more",
                "only with exactly",
                &["plain", "russian", "inverted"],
            ),
            (
                "no-last-turn",
                "should still get a turn",
                &["plain", "spanish"],
            ),
        ],
    );
}

#[test]
fn wrong_winners_are_named() {
    assert_caught(
        "winner",
        &[
            (
                "names-loser",
                "highest score should win",
                &["plain", "bot", "russian"],
            ),
            (
                "first-always-wins",
                "highest score should win",
                &["letters", "labels", "spanish", "inverted"],
            ),
        ],
    );
}

#[test]
fn wrong_odds_are_named() {
    assert_caught(
        "odds",
        &[
            ("no-six", "A 6 never comes up", &["plain"]),
            ("zero-to-five", "The die shows 0", &["labels", "bot"]),
            ("wrong-cutoffs", "of the time", &["pigs"]),
            (
                "no-jowler",
                "A Leaning Jowler never comes up",
                &["pigs-apart"],
            ),
        ],
    );
}

#[test]
fn a_single_turn_is_not_the_dice_assignment_unless_it_was_set() {
    let line = format!(
        "pig-mark dice {} --timeout 600 --json",
        seeded::pig_cli("dice --players 1")
    );
    assert_problem(
        &run(&line, "").exits(1).json(),
        "unchecked",
        "unexplained",
        "--players 1",
    );
    run(&format!("{line} --players 1"), "").exits(0);
}

#[test]
fn flags_give_what_can_not_be_found_out() {
    let sandbox = Sandbox::default();
    let student = super::student("plain", "");
    sandbox.write(
        "gate/gate.sh",
        format!("until [ \"$word\" = swordfish ]; do printf 'Password: '; read word; done\n{student}\necho \"Took $(($(cat $PIG_MARK_CLOCK) % 9973)) ms\""),
    );
    let line = "pig-mark dice gate --run 'sh gate.sh' --timeout 600 --json";
    assert_problem(
        &sandbox.run(line, "").json(),
        "unchecked",
        "unexplained",
        "--answer",
    );
    let line = format!("{line} --answer password=swordfish");
    assert_problem(
        &sandbox.run(&line, "").json(),
        "unchecked",
        "unexplained",
        "--ignore",
    );
    sandbox.run(&format!("{line} --ignore Took"), "").exits(0);
    // Answers that both hold are no fault of the program's.
    let both_hold = mark(&sandbox, "plain", "", "--roll go --hold stop --json").json();
    assert_problem(&both_hold, "unchecked", "unexplained", "--roll");
}
