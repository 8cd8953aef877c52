//! Hints and reviews.

use insta::assert_snapshot;
use pig_tests::programs::run;

use crate::assignments::{DICE_RUN, PIGS_RUN};
use crate::figures::assert_close;

const GAME: &str = include_str!("../../docs/game.txt");
const THREE: &str =
    "Ann: 2 hold\nBob: 6 6 6 6 6 hold\nCy: 1\nAnn: 6 6 5 hold\nBob: 6 6 6 6 hold\nCy: 6 2 hold";

#[test]
fn hints_fit_the_table_and_leave_the_transcript_alone() {
    let tables = [
        "pigs --rolls '96 96'",
        "dice --vs easy --rolls 6,6,5,5,2",
        "dice --players 3 --rolls 6",
    ];
    let hints = tables.map(|table| {
        let hinted = run(&format!("pig-cli {table} --hints"), "y n q");
        assert_eq!(hinted.out, run(&format!("pig-cli {table}"), "y n q").out);
        String::from_iter(
            hinted
                .err
                .split_inclusive('\n')
                .filter(|line| line.starts_with("hint:")),
        )
    });
    assert_snapshot!(hints.join("\n"));
}

#[test]
fn a_review_has_each_label() {
    assert_snapshot!(run("pig-replay - --review", GAME));
}

#[test]
fn a_single_turn_is_reviewed_in_points() {
    assert_snapshot!(run("pig-replay - --review", PIGS_RUN));
    let review = &run("pig-replay - --review --json", PIGS_RUN).json()["review"];
    assert_eq!(review["unit"], "expected_points");
    assert!(
        review["decisions"]
            .as_array()
            .unwrap()
            .iter()
            .all(|decision| decision["label"].is_null())
    );
}

#[test]
fn an_unfinished_game_is_reviewed_as_far_as_it_goes() {
    assert_snapshot!(run("pig-replay - --review", DICE_RUN));
    assert!(
        run("pig-replay - --review", "pig-log: 1\ngame: dice")
            .exits(0)
            .out
            .contains("44.1%")
    );
}

#[test]
fn json_lists_every_decision_with_both_chances() {
    let record = "Ann: 6 6 6 6 6 6 6 3 hold\nBob: 6 6 6 6 6 6 4 hold\nAnn: 5 hold";
    let review = &run("pig-replay - --review --json", record).exits(0).json()["review"];
    let decisions = review["decisions"].as_array().unwrap();
    assert_eq!(decisions.len(), 16);
    let last = &decisions[15];
    assert_eq!(
        [&last["player"], &last["played"], &last["label"]],
        ["Ann", "hold", "mistake"]
    );
    assert_close(
        last["loss"].as_f64().unwrap(),
        0.474196296794 - 0.436364026063,
    );
    assert!(decisions[0]["label"].is_null());
}

#[test]
fn the_verdict_names_what_decided_the_game() {
    for (record, verdict) in [
        ("Ann: 6 1\nBob: 6 6 hold", "Ann lost by luck alone"),
        (
            "Ann: 1\nBob: 6 6 6 6 1\nAnn: 6 6 hold\nBob: 6 hold",
            "Bob had the better luck, and lost by decisions.",
        ),
        ("Ann: 6 4 hold\nBob: 5 5 hold", "A draw"),
    ] {
        let review = run("pig-replay - --review --goal 10", record).exits(0).out;
        assert!(
            review.lines().last().unwrap().starts_with(verdict),
            "{review}"
        );
    }
}

#[test]
fn the_chart_and_the_account_follow_the_same_player() {
    let record = "Ann: 6 6 hold\nBob: 1";
    let review = run("pig-replay - --review --goal 10", record).exits(0).out;
    assert!(review.contains("Bob's chance of winning") && review.contains("Bob's chance\n"));
    assert!(review.contains("100% ┤\n"), "{review}");
}

#[test]
fn a_record_that_cannot_be_reviewed_says_why() {
    let corrected = "pig-log: 2\ngame: dice\nplayers: A, B, C\nthrows: manual\n= skip";
    let refused = run("pig-replay - --review --json", corrected)
        .exits(2)
        .json();
    assert!(
        refused["review_refused"]
            .as_str()
            .unwrap()
            .starts_with("the game was corrected")
    );
    run("pig-replay - --review", DICE_RUN.replace("is 30", "is 31"))
        .exits(1)
        .says("contradicts the rules");
    run("pig-replay - --review --rules two-dice --goal 500", "3+4")
        .exits(2)
        .says("at most 200");
}

#[test]
fn the_figures_on_screen_add_up() {
    for record in [
        GAME,
        DICE_RUN,
        "Ann: 6 4 hold\nBob: 5 5 1\nAnn: 2 hold\nBob: 3",
        THREE,
    ] {
        let review = run("pig-replay - --review", record).exits(0).out;
        let figure = |line: &str| {
            line.split(['%', ' '])
                .find_map(|word| word.parse::<f64>().ok())
        };
        let rows = review
            .lines()
            .skip_while(|line| !line.starts_with("at the start"))
            .take(4);
        let [start, luck, decisions, end] = rows.filter_map(figure).collect::<Vec<_>>()[..] else {
            panic!("{review}")
        };
        assert_close(start + luck + decisions, end);
    }
}

#[test]
fn three_players_get_an_estimate_that_says_so_and_labels_no_inaccuracy() {
    assert_snapshot!(run("pig-replay - --review", THREE));
    let review = &run("pig-replay - --review --json", THREE).exits(0).json()["review"];
    assert_eq!(review["exact"], false);
    for decision in review["decisions"].as_array().unwrap() {
        assert_eq!(
            decision["label"].is_string(),
            decision["loss"].as_f64().unwrap() >= 0.02
        );
    }
}

#[test]
fn a_review_is_about_the_person_who_beat_a_computer() {
    let record = "pig-log: 1\ngame: dice\ngoal: 10\nplayers: cpu, Ann\nthrows: manual\ncpu: 1\nAnn: 6 6 hold";
    let review = run("pig-replay - --review", record).exits(0).out;
    assert!(
        review.ends_with("Ann won more by luck than by decisions.\n"),
        "{review}"
    );
}
