//! Correct programs are never accused.

use pig_tests::correct::Program;
use pig_tests::programs::Sandbox;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// A small sample of what `cargo xtask correct` measures.
#[test]
fn generated_programs_pass_needs_python() {
    let reports = Vec::from_iter((0..8).map(|seed| Program::new(seed).mark("")));
    let count = |verdict| reports.iter().filter(|it| it["verdict"] == verdict).count();
    assert!(
        count("ok") >= 7 && count("ok") + count("unchecked") == 8,
        "{reports:#?}"
    );
}

const HOUSE_RULES: [&str; 2] = [
    "game = 'dice'\nsides = 8\nbust = [1, 8]",
    "game = 'pigs'\ndoubles = 3\npigs.snouter.points = 12",
];

proptest! {
    #![proptest_config(crate::properties::config(20))]

    #[test]
    fn no_printout_of_pig_cli_is_accused(
        rules in select(&["dice", "dice --rules classic", "dice --rules 0.toml", "pigs", "pigs --rules boxed", "pigs --rules 1.toml"][..]),
        (goal, finish) in (1..70u32, select(&["first", "round", "all"][..])),
        seats in vec(select(&["", "=hold-20", "=hold-5", "=keep-pace", "=optimal"][..]), 1..=8),
        seeds in vec(0..1000u32, 1..=6),
        answers in "(y |y |n ){1,6}",
        moves in prop_oneof![Just(400), 1..60usize],
    ) {
        let sandbox = Sandbox::default();
        for (number, text) in HOUSE_RULES.iter().enumerate() {
            sandbox.write(&format!("{number}.toml"), text);
        }
        let names = ["Ann", "Bob", "Player 3", "Dot", "cpu two", "You", "Zoë", "Winner"];
        let players = Vec::from_iter(names.iter().zip(&seats).map(|(name, plays)| format!("{name}{plays}")));
        let ending = if seats.len() > 1 { format!("--goal {goal} --finish {finish}") } else { String::new() };
        let typed = format!("{answers}n ").repeat(moves);
        for (number, seed) in seeds.iter().enumerate() {
            let line = format!("pig-cli {rules} {ending} --players '{}' --seed {seed} --no-save", players.join(","));
            sandbox.write(&format!("runs/{number}.txt"), sandbox.run(&line, &typed).out);
        }
        let report = sandbox.run(&format!("pig-mark {rules} {ending} runs --json"), "").json();
        let why = report["problems"][0]["message"].as_str().unwrap_or_default();
        let is_short = why.contains("too little play") || seats.len() == 1;
        prop_assert!(report["verdict"] == "ok" || report["verdict"] == "unchecked" && is_short, "{report:#}");
    }
}
