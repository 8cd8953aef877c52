//! The two plain games, against the assignments' example runs.

use pig_tests::programs::run;

pub(crate) const PIGS_RUN: &str = include_str!("../fixtures/assignments/pigs.txt");
pub(crate) const DICE_RUN: &str = include_str!("../fixtures/assignments/dice.txt");

#[test]
fn pigs_prints_the_sample_run_line_for_line() {
    let rolls = "33 65, 66 75, 96 76, 40 95, 80 0, 70 85, 50 98, 90 60, 34 32";
    let played = run(&format!("pig-cli pigs --rolls '{rolls}'"), "y ".repeat(8)).exits(0);
    let sample = PIGS_RUN.lines().filter(|line| !line.is_empty());
    assert_eq!(Vec::from_iter(played.out.lines()), Vec::from_iter(sample));
    insta::assert_snapshot!(played);
}

#[test]
fn holding_ends_a_turn_of_pigs() {
    let played = run("pig-cli pigs --rolls jowler+jowler", "n").exits(0);
    assert!(
        played
            .out
            .ends_with("Roll again (y/n)? n\nYou scored 60.\nYour turn is over.\n")
    );
}

#[test]
fn dice_gives_the_scores_of_the_example() {
    let played = run(
        "pig-cli dice --rolls '1 4 5 5 4 1 6 3 5 6 4 2 1 4 5 6'",
        "y n y y n y y y y y y y n",
    );
    let scores = played
        .out
        .lines()
        .filter_map(|line| line.split_once("overall score is "));
    assert_eq!(
        String::from_iter(scores.map(|(_, score)| score)),
        "0.9.0.15.0.30."
    );
    insta::assert_snapshot!(played);
}
