//! Double taps, on the real layout. The rule itself is tested in pig-play.

use pig_tests::browser::Tab;

use crate::SEEDED;

const KEPT: &str =
    "pig-log: 1\ngame: pigs\nrules: boxed\nplayers: Ann, Bob, Cy, Dee\nthrows: manual\n\n";

/// The moves and corrections of the game on the screen.
fn moves(tab: &Tab) -> String {
    tab.log().split_once("\n\n").unwrap().1.into()
}

#[test]
fn a_keepers_double_tap_does_one_thing_but_two_real_throws_count() {
    let tab = Tab::start();
    tab.opens(KEPT).drums("Trotter+5", 1).sees("10 at risk");
    tab.tap("More")
        .drums("Double snouter", 1)
        .sees("50 at risk");
    tab.drums("Pig out", 1)
        .sees("Bob's turn")
        .tap("Score sheet");
    tab.tap("Skip a turn");
    tab.value("document.querySelector('details[open] button').ariaLabel = 'Do it'");
    tab.drums("Do it", 1)
        .tap("Someone leaves")
        .types("[name=seat]", "Dee");
    tab.drums("Leave", 1).sees("Dee leaves");
    assert_eq!(moves(&tab).matches('+').count(), 4);
    assert!(
        moves(&tab).ends_with("\n= skip\n= leave Dee\n"),
        "{}",
        moves(&tab)
    );
    tab.tap("Undo").sees("Took back Dee's leaving");
}

#[test]
fn drumming_plays_nobody_elses_turn_and_starts_no_rematch() {
    let tab = Tab::start();
    tab.opens(format!("{SEEDED}Ann: 2 6\n"))
        .drums("Roll", 20)
        .sees("Bob's turn");
    assert_eq!(moves(&tab), "Ann: 2 6 1\n");
    let last_turn = SEEDED.replace("goal: 50", "goal: 8") + "Ann: 2 6 hold\n";
    tab.opens(last_turn).drums("Roll", 20).sees("Ann wins!");
    assert_eq!(
        tab.value("Object.keys(localStorage).filter(it => it.includes('game')).length"),
        2
    );
}

#[test]
fn a_double_tap_removes_one_row_which_can_be_put_back() {
    let tab = Tab::start();
    tab.tap("Play with friends")
        .tap("Add a person")
        .tap("Add a person");
    for (seat, name) in ["Ann", "Bob", "Cy", "Dee"].into_iter().enumerate() {
        tab.types(&format!(".seats li:nth-child({}) input", seat + 1), name);
    }
    let has = |names: &str| {
        format!("[...document.querySelectorAll('.name')].map(it => it.value) == '{names}'")
    };
    tab.drums("Remove Player 2", 1).until(&has("Ann,Cy,Dee"));
    tab.tap("Undo").reload().until(&has("Ann,Bob,Cy,Dee"));

    tab.value("location.hash = '#/lesson/contest'");
    let rows = "Name,Rule\nAnn,turn >= 20\nBob,turn >= x\nCy,turn >= y\n";
    tab.pastes(".rule", rows)
        .reload()
        .tap("Rank what")
        .until(&has("Bob,Cy"));
    tab.drums("Remove Bob", 1).until(&has("Cy"));
    tab.tap("Undo").until(&has("Bob,Cy"));
}

#[test]
fn a_teachers_double_tap_counts_once() {
    let tab = Tab::start();
    tab.resize(1280, 720)
        .tap("For a class")
        .tap("1. The whole class");
    tab.pastes("[name=names]", "Ann\nBob")
        .tap("We throw for real")
        .tap("Start");
    tab.drums("4: ", 1)
        .drums("Ann", 1)
        .sees("4 at risk")
        .sees("1 standing");
}
