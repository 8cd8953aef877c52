//! Logs and rules files, and storage that fails.

use pig_tests::browser::{Tab, page_file};
use pig_tests::programs::root;

use crate::{SEEDED, play_out, replayed};

#[test]
fn a_log_of_each_released_version_opens_whole_and_continues() {
    let tab = Tab::start();
    let folders = ["v1", "v2"].map(|version| root().join("tests/fixtures").join(version));
    for file in folders
        .iter()
        .flat_map(|folder| folder.read_dir().unwrap().flatten())
    {
        let name = file.file_name().into_string().unwrap();
        if !name.ends_with(".log") || name.contains("scripted") {
            continue;
        }
        let log = std::fs::read_to_string(file.path()).unwrap();
        tab.sandbox.write(&name, &log);
        let before = tab
            .sandbox
            .run(&format!("pig-replay {name} --json"), "")
            .json();
        tab.opens(&log);
        let is_finished = before["finished"] == true;
        if is_finished {
            tab.sees("Rematch");
        } else {
            tab.tap(if log.contains("manual") {
                "Pig out"
            } else {
                "Roll"
            });
            tab.until("!document.querySelector('.tumbling')");
        }
        assert!(tab.log().starts_with(log.trim_end()), "{name}");
        tab.sandbox.write("after.txt", tab.log());
        let after = tab
            .sandbox
            .run("pig-replay after.txt --json", "")
            .exits(0)
            .json();
        let [before, after] = [before, after].map(|game| game["throws_checked"].as_u64());
        assert_eq!(after > before, !is_finished, "{name}");
    }
}

#[test]
fn a_log_as_windows_saves_it_is_the_same_game_and_is_kept_once() {
    let (tab, log) = (Tab::start(), SEEDED.replace("Bob", "Zoë") + "Ann: 2 6\n");
    let windows = format!("\u{feff}{}", log.replace('\n', "\r\n"));
    let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [log.as_bytes(), windows.as_bytes(), &wide] {
        assert_eq!(tab.opens(bytes).log(), log);
    }
    assert_eq!(tab.value("localStorage.length"), 1);
}

#[test]
fn a_file_that_cannot_be_read_says_why_and_changes_nothing() {
    let tab = Tab::start();
    tab.tap("Saved games")
        .uploads("a.txt", format!("{SEEDED}Ann: 9\n"));
    tab.sees("a.txt. It is damaged at line 9: “Ann: 9”");
    tab.uploads("b.png", [0, 1, 2]).sees("isn't a saved game");
    tab.uploads("c.txt", vec![b' '; 17 << 20])
        .sees("larger than 16 MB");
    assert_eq!(tab.value("localStorage.length"), 0);
    tab.back()
        .tap("Play with friends")
        .uploads("mine.toml", "game = 'dice'\nsides = 99");
    tab.sees("mine.toml, line 2:")
        .until("document.querySelector('.game:has(:checked)').textContent.includes('Quick')");
    tab.types(".name", "cpu")
        .tap("Start")
        .sees("means something else");
}

#[test]
fn a_rules_file_is_explained_played_and_saved_with_the_game() {
    let tab = Tab::start();
    let rules = "game = 'dice'\nsides = 12\nbust = [1, 7]\ngoal = 12\nfinish = 'first'";
    tab.tap("Play the computer")
        .uploads("dozen.toml", rules)
        .sees("dozen");
    tab.tap("Perfect")
        .tap("Start")
        .tap("How to play")
        .sees("any 1 or 7")
        .back();
    play_out(&tab, 12);
    assert_eq!(replayed(&tab, "")["rules"], "dozen");
}

#[test]
fn rules_that_cannot_be_solved_are_refused_to_the_perfect_computer_alone() {
    let tab = Tab::start();
    tab.tap("Play the computer")
        .tap("Perfect")
        .tap("Pass the Pigs")
        .types("[name=goal]", "500");
    tab.tap("Start")
        .sees("The perfect computer can't play this");
    tab.tap("Easy")
        .tap("Hints")
        .tap("Start")
        .sees("There is no help")
        .tap("Roll");
    assert!(tab.log().contains("\nPlayer 1: "));
}

#[test]
fn a_damaged_game_or_setting_hides_nothing_else() {
    let tab = Tab::start();
    tab.opens(include_str!("../../docs/game.txt"));
    tab.value("Object.assign(localStorage, { 'pig.game.1': 'pig-log: 1\\nAnn 4 ?', 'pig.help': '[', 'pig.draft.score': '{}' }) && 0");
    tab.back().sees("A damaged game").sees("cpu:\u{a0}53");
    tab.back()
        .tap("Record")
        .sees("Ann\t1\t0")
        .sees("1 damaged game");
    tab.back()
        .tap("Keep score")
        .tap("Start")
        .tap("Sider")
        .sees("1 at risk");
    tab.back()
        .tap("Saved games")
        .tap("Delete")
        .until("!document.body.innerText.includes('Player 1')");
    tab.tap("Undo").sees("Player 1");
}

#[test]
fn storage_that_is_full_or_forbidden_gets_one_warning_and_play_goes_on() {
    for sabotage in [
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no', 'SecurityError') } })",
    ] {
        let tab = Tab::blank();
        tab.prepare(sabotage)
            .visit(&page_file())
            .opens(SEEDED)
            .sees("full or turned off")
            .tap("OK");
        tab.tap("Roll")
            .sees("2 at risk")
            .tap("Hold")
            .sees("Bob's turn");
        assert!(!tab.text().contains("turned off"));
        assert_eq!(replayed(&tab, "")["players"][0]["score"], 2);
    }
}

#[test]
fn a_panic_or_a_dead_solver_says_so() {
    let tab = Tab::blank();
    tab.prepare("Worker.prototype.postMessage = function () { setTimeout(() => this.dispatchEvent(new Event('error'))) }");
    tab.visit(&page_file())
        .tap("Record")
        .sees("stopped working things out");
    tab.value("void (Node.prototype.insertBefore = () => { throw new Error('broken') })");
    tab.back().sees("Something went wrong").sees("panicked");
    tab.tap("Start again")
        .until("document.querySelector('.door')");
}

#[test]
fn a_backup_takes_everything_to_another_browser_and_storage_is_asked_to_last() {
    let (old, new) = (Tab::blank(), Tab::start());
    old.prepare("navigator.storage.persist = () => window.asked = true");
    old.visit(&page_file())
        .opens(include_str!("../../docs/game.txt"));
    old.until("window.asked").back();
    let backup = old.tap("Back up").downloaded("pig-backup");
    new.tap("Saved games")
        .uploads("a.json", &backup)
        .sees("brought 1 game.");
    new.uploads("b.json", &backup).sees("1 more that you had");
    let stored = "Object.entries(localStorage).sort()";
    assert_eq!(new.value(stored), old.value(stored));
}

#[test]
fn an_older_browser_is_told_what_it_needs() {
    let tab = Tab::blank();
    tab.prepare("delete window.DecompressionStream");
    tab.command("/url", serde_json::json!({ "url": page_file() }));
    assert!(!tab.sees("iOS 16.4").text().contains("went wrong"));
}
