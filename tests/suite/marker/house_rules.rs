//! What is a slip under the usual rules is right under a file that asks for it, and the reverse.

use pig_tests::programs::Sandbox;

use super::mark;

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
