//! A family's table: house rules, hog calls, sound and the screen's lock.

use pig_tests::browser::{Host, Tab};
use serde_json::json;

use crate::{SEEDED, play_out, replayed};

#[test]
fn a_parent_makes_rules_plays_the_perfect_computer_and_finds_them_again() {
    let tab = Tab::start();
    tab.tap("Play the computer")
        .tap("Perfect")
        .tap("Make your own rules");
    tab.tap("1 busts").sees("Choose a face that busts");
    assert!(!tab.offers("Keep these rules"));
    tab.tap("6 busts")
        .types("[name=goal]", "60")
        .tap("To 60 with a last turn")
        .types("[name=name]", "Gran's <way>");
    tab.sandbox.write(
        "ours.toml",
        tab.tap("Save as a file").downloaded("house-rules"),
    );
    tab.tap("Keep these rules")
        .tap("Live chances")
        .tap("Start")
        .sees("to 60 with a last turn for all");

    tab.sandbox.write(
        "typed.toml",
        "game = 'dice'\nbust = [6]\ngoal = 60\nfinish = 'all'",
    );
    let odds = |file| {
        tab.sandbox
            .run(
                &format!("pig-cli odds dice --rules {file} --scores 0,0 --json"),
                "",
            )
            .exits(0)
            .json()
    };
    assert_eq!(odds("ours.toml"), odds("typed.toml"));
    tab.sees(&format!(
        "{:.0}%",
        100.0 * odds("ours.toml")["roll"].as_f64().unwrap()
    ));
    play_out(&tab, 15);
    assert_eq!(replayed(&tab, "")["finished"], true);

    tab.value("location.hash = ''");
    tab.reload()
        .tap("Keep score")
        .tap("Gran's <way>")
        .until("document.querySelector('[name=goal]').value == 60");
    tab.tap("Make your own rules")
        .tap("Delete these rules")
        .tap("Undo")
        .sees("Delete these rules");
}

#[test]
fn rules_that_cannot_be_solved_say_so_before_start() {
    let tab = Tab::start();
    tab.tap("Play the computer")
        .tap("Perfect")
        .tap("Make your own rules")
        .tap("Two dice")
        .tap("Lose everything");
    tab.types("[name=goal]", "500")
        .sees("there will be no perfect computer")
        .tap("Keep these rules");
    tab.tap("Start")
        .sees("The perfect computer can't play this");
}

#[test]
fn hog_calls_are_summed_undone_and_redone_whole() {
    let tab = Tab::start();
    let shows = |scores: &str| {
        tab.until(&format!(
            "[...document.querySelectorAll('.score b')].map(it => it.textContent) == '{scores}'"
        ))
    };
    let calls = |named: &str, thrown: &str| {
        tab.tap("More")
            .tap("Hog call by Bob")
            .sees("What does Bob call?")
            .tap(named)
            .sees("Now tap what is thrown")
            .tap(thrown)
    };
    tab.opens("pig-log: 2\ngame: pigs\nrules: boxed\nplayers: Ann, Bob\nthrows: manual\n= score Ann, +4\n= score Bob, +85\n");
    calls("Trotter", "Razorback").sees("Wrong call! Ann +10, Bob -10");
    tab.reload()
        .tap("Undo")
        .sees("Took back Ann's throw, and the hog call");
    shows("4,85").tap("Redo");
    shows("14,75");
    calls("Snouter", "Snouter").sees("Right call! Bob +20, Ann -14");
    calls("Pig out", "Pig out")
        .sees("was right, but the throw has no points")
        .tap("Undo");
    shows("0,95");
    calls("Trotter", "Trotter").sees("Bob wins!");
    assert_eq!(replayed(&tab, "")["players"][1]["score"], 105);
}

#[test]
fn sound_is_off_until_it_is_asked_for_and_the_screen_stays_awake_during_a_game() {
    let (host, tab) = (Host::default(), Tab::blank());
    tab.prepare(
        "window.tones = window.locks = 0; const start = OscillatorNode.prototype.start; \
         OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when) }; \
         navigator.wakeLock.request = async () => (locks++, { release: () => locks-- })",
    );
    tab.visit(&host.address())
        .until("navigator.serviceWorker.controller")
        .opens(SEEDED)
        .tap("Roll")
        .sees("2 at risk");
    assert_eq!(tab.value("[tones, locks]"), json!([0, 1]));
    tab.tap("Options")
        .tap("Sound")
        .until("tones > 0")
        .back()
        .reload();
    tab.tap("Roll")
        .sees("8 at risk")
        .until("tones == 3")
        .tap("Roll")
        .sees("Bust!")
        .until("tones == 9");
    let is_the_pages = |path: &String| {
        ["/", ".html", ".js", ".json", ".png"]
            .iter()
            .any(|it| path.ends_with(it))
    };
    assert!(host.requests().iter().all(is_the_pages));
    tab.value("location.hash = ''");
    tab.until("locks == 0");
}

#[test]
fn a_class_can_play_skunk_and_greedy_pig_by_name() {
    let tab = Tab::start();
    tab.tap("For a class")
        .tap("1. The whole")
        .pastes("[name=names]", "Ann\nBob")
        .tap("We throw for real");
    tab.tap("Greedy Pig")
        .tap("Start")
        .tap("1: ")
        .sees("1 at risk")
        .tap("2: ")
        .sees("Bust!");
    tab.back()
        .tap("1. The whole")
        .tap("SKUNK")
        .tap("Start")
        .tap("Replace it")
        .sees("Round 1 of 5");
    tab.tap("1: ").tap("1: ").sees("Wipeout!");
}
