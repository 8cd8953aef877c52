//! The page in a real browser. `cargo xtask web-test` builds it and runs these.

mod family;
mod files;
mod hosting;
mod keeping;
mod lesson;
mod playing;
mod pupils;
mod released;
mod screens;
mod thumbs;
mod trainer;
mod webkit;

use pig_tests::browser::Tab;
use serde_json::Value;

/// Its first throws are 2, 6, 1 and 5.
const SEEDED: &str = "pig-log: 1\ngame: dice\nrules: classroom\ngoal: 50\nfinish: round\nplayers: Ann, Bob\nseed: 42\n\n";

/// The number in the first element that `selector` finds, or 0.
fn number(tab: &Tab, selector: &str) -> u64 {
    let found = tab.value(&format!(
        "parseInt(document.querySelector('{selector}')?.textContent)"
    ));
    found.as_u64().unwrap_or(0)
}

/// Plays until the game is over, holding at `total`, and hurrying the computers.
fn play_out(tab: &Tab, total: u64) {
    loop {
        let next = tab.wait_for("move", || {
            let is_still = tab.value("!document.querySelector('.tumbling')") == true;
            let is_hurried = tab.value("!!document.querySelector('[aria-pressed=true]')") == true;
            let mut names = ["Rematch", "Roll", "Hurry"].into_iter();
            names.find(|&name| is_still && tab.offers(name) && !(name == "Hurry" && is_hurried))
        });
        match next {
            "Rematch" => return,
            "Hurry" => tab.presses("f"),
            _ if number(tab, ".score small") >= total => tab.tap("Hold"),
            _ => tab.tap("Roll"),
        };
    }
}

/// What `pig-replay` makes of the game on the screen, once it is saved to a file. The scores agree.
fn replayed(tab: &Tab, flags: &str) -> Value {
    let log = tab.tap("Options").tap("Save this game").downloaded("pig-");
    tab.sandbox.write("saved.txt", log);
    tab.back().until("document.querySelector('.board')");
    let game = tab
        .sandbox
        .run(&format!("pig-replay saved.txt --json {flags}"), "")
        .exits(0)
        .json();
    let shown = tab.value("[...document.querySelectorAll('.score b')].map(it => it.textContent)");
    for (player, shown) in game["players"]
        .as_array()
        .unwrap()
        .iter()
        .zip(shown.as_array().unwrap())
    {
        assert!(
            shown.as_str().unwrap().parse().ok() == player["score"].as_u64() || shown == "out",
            "{shown} for {player}"
        );
    }
    game
}
