//! What the other tests rest on: the same program gets the same games.

use pig_tests::programs::Sandbox;
use pig_tests::seeded;

use super::{example, mark, right_python};

#[track_caller]
fn assert_same_games_twice(sandbox: &Sandbox, program: &str) {
    let [first, second] = ["first", "second"].map(|kept| {
        let line = format!("pig-mark dice {program} --games 10 --timeout 600 --keep {kept}");
        sandbox.run(&line, "");
        let folder = sandbox.path(kept).read_dir().unwrap().next().unwrap();
        let run = |name| std::fs::read_to_string(folder.as_ref().unwrap().path().join(name));
        ["run-001.txt", "run-002.txt", "recording.json"].map(|name| run(name).unwrap())
    });
    assert_eq!(first, second);
    assert_ne!(first[0], first[1]);
}

#[test]
fn our_own_program_plays_the_same_games_twice() {
    assert_same_games_twice(&Sandbox::default(), &seeded::pig_cli("dice --no-save"));
}

#[test]
fn each_language_plays_the_same_games_twice_needs_java_needs_python_needs_c() {
    for (name, source) in [
        ("Pig.java", example("ann/Pig.java")),
        ("pig.py", right_python()),
        ("pig.c", example("cy.c")),
    ] {
        let sandbox = Sandbox::default();
        sandbox.write(name, source);
        assert_same_games_twice(&sandbox, name);
    }
}

/// Which run gets which steering is a race here, so this asks only what holds in any order.
#[test]
fn runs_side_by_side_are_each_a_whole_game_of_their_own() {
    let sandbox = Sandbox::default();
    mark(&sandbox, "plain", "", "--jobs 4 --games 12 --keep kept");
    let folder = sandbox.path("kept").read_dir().unwrap().next().unwrap();
    let run = |number| {
        folder
            .as_ref()
            .unwrap()
            .path()
            .join(format!("run-{number:03}.txt"))
    };
    let runs = (1..=12).map(|number| std::fs::read_to_string(run(number)).unwrap());
    let runs = std::collections::BTreeSet::from_iter(runs);
    assert_eq!(runs.len(), 12);
    assert!(runs.iter().all(|run| run.matches("wins!").count() <= 1));
}
