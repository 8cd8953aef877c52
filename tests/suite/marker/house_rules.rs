//! What is a slip under the usual rules is right under a file that asks for it, and the reverse.

use pig_tests::programs::Sandbox;

use super::{mark, right_python};

#[test]
fn a_program_is_held_to_the_rules_file() {
    let cutoffs = "pigs = { trotter.weight = 20, razorback.weight = 10 }";
    for (wording, habit, rules) in [
        ("plain", "six-busts", "bust = [6]"),
        ("letters", "six-busts", "bust = [6]"),
        ("plain", "four-sides", "sides = 4"),
        ("labels", "twelve-sides", "sides = 12"),
        ("plain", "last-turn-for-all", "finish = 'all'"),
        ("pigs", "no-doubling", "doubles = 1"),
        ("pigs", "odd-snouter", "pigs.snouter.points = 12"),
        ("pigs", "wrong-cutoffs", cutoffs),
    ] {
        let game = if wording == "pigs" { "pigs" } else { "dice" };
        let sandbox = Sandbox::default();
        sandbox.write("house.toml", format!("game = '{game}'\n{rules}"));
        let report = |slip| mark(&sandbox, wording, slip, "--rules house.toml --json").json();
        let (obeys, ignores) = (report(habit), report(""));
        assert_eq!(obeys["verdict"], "ok", "{wording} {habit}: {obeys:#}");
        assert_eq!(
            ignores["verdict"], "wrong",
            "{wording} {habit}: {ignores:#}"
        );
    }
}

#[test]
fn a_table_of_five_or_six_is_found_without_a_flag() {
    for seats in [5, 6] {
        let sandbox = Sandbox::default();
        for seed in 0..12 {
            let game =
                format!("pig-cli dice --rules classic --goal 30 --seed {seed} --players {seats}");
            let run = sandbox.run(&game, "y y n ".repeat(200)).out;
            let lines = run
                .lines()
                .filter(|line| !line.contains("cores:") && !line.contains("rules:"));
            sandbox.write(
                &format!("runs/{seed}.txt"),
                lines.collect::<Vec<_>>().join("\n"),
            );
        }
        let report = sandbox
            .run("pig-mark dice runs --rules classic --goal 30 --json", "")
            .json();
        assert_eq!(report["verdict"], "ok", "{seats}: {report:#}");
    }
}

#[test]
fn two_faces_that_bust_may_both_be_shown_in_words_alone_needs_python() {
    let sandbox = Sandbox::default();
    sandbox.write("house.toml", "game = 'dice'\nbust = [1, 2]");
    let source = right_python()
        .replace("!= 1:", "> 2:")
        .replace("gets a one", "busts");
    sandbox.write("pig.py", source);
    let line = "pig-mark dice pig.py --rules house.toml --timeout 600";
    sandbox.run(line, "").exits(0);
}
