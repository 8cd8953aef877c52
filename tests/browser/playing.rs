//! Games in which the page throws.

use pig_tests::browser::{Tab, page_file};
use serde_json::json;

use crate::{SEEDED, number, play_out, replayed};

#[test]
fn a_newcomer_starts_in_two_taps_and_learns_the_rules() {
    let tab = Tab::start();
    tab.tap("Play the computer").tap("Start").sees("Your turn");
    tab.tap("How to play").sees("throw any 1").sees("banks 50");
    // Back passes over the form that began the game.
    tab.back()
        .sees("Your turn")
        .back()
        .sees("Play with friends");
}

#[test]
fn a_game_against_the_perfect_computer_replays_and_has_a_review_a_rematch_and_a_record() {
    let tab = Tab::start();
    tab.tap("Play the computer")
        .types(".name", "Ann")
        .tap("Perfect")
        .tap("Classic Pig");
    tab.types("[name=goal]", "20")
        .tap("Start")
        .sees("first to 20");
    play_out(&tab, 4);
    let game = replayed(&tab, "--review");
    assert_eq!(
        (&game["finished"], &game["rules"]),
        (&json!(true), &json!("classic"))
    );
    let decisions = game["review"]["decisions"].as_array().unwrap();
    assert!(
        decisions
            .iter()
            .all(|it| it["player"] == "Ann" || it["loss"] == 0.0)
    );
    let wins = usize::from(game["winners"] == json!(["Ann"]));
    tab.sees(&format!("Games won: Ann {wins}, Computer {}", 1 - wins));

    let opening = 100.0 * game["review"]["opening"].as_f64().unwrap();
    tab.tap("Review").sees(&format!("{opening:.1}%"));
    let labelled = decisions.iter().filter(|it| !it["label"].is_null()).count();
    assert_eq!(
        tab.value("document.querySelectorAll('.lapses li').length"),
        labelled
    );

    tab.back().tap("Rematch").sees("Computer's turn");
    assert!(tab.log().contains("players: Computer=optimal, Ann\n"));
    tab.back().tap("Record").sees(&format!("Ann\t1\t{wins}\t0"));
    tab.back()
        .tap("Play the computer")
        .until("document.querySelector('.name')?.value == 'Ann'");
}

#[test]
fn one_seed_gives_the_same_game_as_the_terminal() {
    for game in [
        "dice --rules big --goal 30 --players Ann,cpu",
        "pigs --rules boxed --goal 20 --finish all --players Ann,cpu,Max=hold-10",
    ] {
        let tab = Tab::start();
        let line = format!("pig-cli {game} --seed 9007199254740993 --log log.txt");
        tab.sandbox.run(&line, "n ".repeat(100)).exits(0);
        let expected = tab.sandbox.read("log.txt");
        tab.opens(expected.split_once("\n\n").unwrap().0.to_owned() + "\n\n");
        play_out(&tab, 1);
        assert_eq!(tab.log(), expected);
    }
}

#[test]
fn a_reload_in_mid_turn_loses_nothing_and_throws_nothing_again() {
    let tab = Tab::start();
    tab.opens(SEEDED).tap("Roll").sees("2 at risk").tap("Roll");
    // The throw is saved while it is still in the air.
    assert!(tab.log().ends_with("Ann: 2 6\n"));
    tab.reload()
        .sees("8 at risk")
        .tap("Roll")
        .sees("Bust! Ann loses 8");
}

#[test]
fn chances_hints_and_the_coach_agree_with_the_terminal() {
    let tab = Tab::start();
    tab.opens(format!("{SEEDED}Ann: 2 6\n")).tap("Options");
    tab.tap("Live chances").tap("Hints").tap("Coach").back();
    let odds = tab
        .sandbox
        .run("pig-cli odds dice --scores 0,0 --turn-total 8 --json", "")
        .json();
    let [roll, hold] = ["roll", "hold"].map(|choice| 100.0 * odds[choice].as_f64().unwrap());
    let advice = format!("Here, hold at {}: ", odds["hold_at"]);
    tab.sees(&advice)
        .sees(&format!("Rolling wins {roll:.1}%, holding {hold:.1}%."));
    assert_eq!(
        number(tab.sees("for perfect play"), ".chance"),
        roll.round() as u64
    );
    tab.tap("Hold")
        .sees("Coach: Ann, holding at 8 cost")
        .sees(&advice);
    assert!(
        tab.log()
            .contains("# played with hints\n# played with the coach\n")
    );
}

#[test]
fn a_keyboard_alone_starts_and_plays() {
    const TAB: &str = "\u{e004}";
    const ENTER: &str = "\u{e007}";
    let tab = Tab::start();
    tab.presses(&format!("{TAB}{TAB}{ENTER}"))
        .sees("Who plays?");
    tab.until("document.activeElement.tagName == 'H1'")
        .presses(&format!("{TAB}Harry{ENTER}"))
        .sees("Harry's turn");
    assert!(
        !tab.log().contains("\nHarry:"),
        "typing a name plays nothing"
    );
    tab.opens(SEEDED)
        .presses("r")
        .sees("2 at risk")
        .presses("h")
        .sees("Ann banks 2");
}

#[test]
fn two_tabs_never_overwrite_each_others_moves() {
    let tab = Tab::blank();
    tab.prepare(
        "addEventListener('storage', event => window.sleeps && event.stopImmediatePropagation())",
    );
    tab.visit(&page_file());
    tab.opens(SEEDED).tap("Roll").sees("2 at risk");
    let [first, second] = tab.duplicate();
    tab.tap("Roll").sees("8 at risk");
    tab.switch(&first).sees("8 at risk").sees("another tab");
    // A tab that slept through the news finds it out before it writes.
    tab.value("window.sleeps = true");
    tab.switch(&second).tap("Hold").sees("Ann banks 8");
    tab.switch(&first)
        .until("localStorage['pig.game.' + location.hash.split('/')[2]].includes('hold')");
    tab.sees("8 at risk").tap("Roll").sees("Bob's turn");
    assert!(tab.log().ends_with("Ann: 2 6 hold\n"), "{}", tab.log());
}
