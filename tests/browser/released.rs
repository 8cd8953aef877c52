//! What a release kept in the browser opens whole.

use pig_tests::browser::Tab;
use serde_json::{Value, json};

/// A page that finds everything that release 4389c3f could store.
fn returning() -> Tab {
    let stored: Value = serde_json::from_str(include_str!("../fixtures/storage-v1.json")).unwrap();
    let tab = Tab::start();
    tab.run("Object.assign(localStorage, arguments[0])", json!([stored]));
    tab.reload();
    tab
}

#[test]
fn its_games_record_help_and_forms_are_all_there() {
    let tab = returning();
    tab.tap("Saved games");
    for game in [
        "Ann: 0, Player 2: 0",
        "Gran: 5, Tom: 0, Dad: 15",
        "Computer: 0, Zoë: 0",
        "Zoë: 18, Computer: 21",
    ] {
        tab.sees(&game.replace(": ", ":\u{a0}"));
    }
    tab.tap("See")
        .sees("Games won: Zoë 0, Computer 1")
        .tap("Options");
    tab.until("document.querySelectorAll('[type=checkbox]:checked').length == 1");
    tab.value("location.hash = '#/record'");
    tab.sees("Zoë\t1\t0\t0");
    for (form, name) in [
        ("Play the computer", "Zoë"),
        ("Keep score", "Gran"),
        ("Play with friends", "Ann"),
    ] {
        tab.value("location.hash = '#/'");
        tab.tap(form).until(&format!(
            "document.querySelector('.name')?.value == '{name}'"
        ));
    }
}

#[test]
fn its_lesson_goes_on_where_it_stopped() {
    let tab = returning();
    tab.resize(1280, 720)
        .tap("For a class")
        .sees("Pass the Pigs");
    tab.tap("Back to the class")
        .sees("Round 1 of 2")
        .sees("10 at risk")
        .sees("2 standing");
    tab.back()
        .tap("3. Try a rule")
        .until("document.querySelector('.rule')?.value == 'turn >= 23'");
    tab.back()
        .tap("4. The contest")
        .sees("52.92%")
        .sees("twenty is not a known number");
}

#[test]
fn the_page_and_the_programs_name_the_release_that_the_changelog_leads_with() {
    let (tab, version) = (Tab::start(), env!("CARGO_PKG_VERSION"));
    tab.sees(&format!("Release {version}"));
    for program in ["pig-cli", "pig-replay", "pig-mark"] {
        let printed = tab.sandbox.run(&format!("{program} --version"), "").out;
        assert_eq!(printed, format!("{program} {version}\n"));
    }
    let first = include_str!("../../CHANGELOG.md")
        .lines()
        .find(|line| line.starts_with("## "));
    assert_eq!(first, Some(&*format!("## Release {version}")));
}

#[test]
fn a_backup_of_release_0_1_1_opens_whole() {
    let (tab, backup) = (Tab::start(), include_str!("../fixtures/backup-v1.json"));
    tab.tap("Saved games")
        .uploads("backup.json", backup)
        .sees("brought 1 game");
    let saved = serde_json::from_str::<Value>(backup).unwrap()["saved"].take();
    assert_eq!(tab.value("({ ...localStorage })"), saved);
    for (screen, text) in [
        (
            "game/1798804388595/board",
            "Wrong call! Player 2 +10, Gran -10",
        ),
        ("new/friends", "Gran's pigs"),
        ("lesson/class", "Banks at 20 wins!"),
        ("lesson/contest", "52.12%"),
        ("lesson/contest", "Replaced or removed answers: 1"),
        ("lesson/try", "Copy my entry"),
        (
            "join/eNpLyUxOVUjOSSwuzkxWMDQwUEjLLCouAQBX8QeR",
            "Classic Pig, first to 100",
        ),
    ] {
        tab.value(&format!("location.hash = '#/{screen}'"));
        tab.sees(text);
    }
}
