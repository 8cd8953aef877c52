//! Puzzles, practice, today's five, the what-if board and links.

use pig_tests::browser::{Tab, page_file};
use serde_json::json;

/// A page whose clock starts at noon, so many days after 1 January 2027.
fn on_day(tab: &Tab, day: u32) -> &Tab {
    tab.prepare(&format!(
        "{{ const Real = window.RealDate ??= Date, shift = new Real(2027, 0, 1 + {day}, 12) - Real.now(); \
         window.Date = class extends Real {{ \
             constructor(...given) {{ super(...(given.length ? given : [Real.now() + shift])) }} \
             static now() {{ return Real.now() + shift }} }} }}"
    ));
    tab.visit(&page_file()).reload()
}

fn slide<'a>(tab: &'a Tab, label: &str, value: u64) -> &'a Tab {
    let slider = format!("document.querySelector(`input[aria-label=\"{label}\"]`)");
    let script = format!(
        "{slider}.value = {value}; {slider}.dispatchEvent(new InputEvent('input', {{ bubbles: true }}))"
    );
    tab.until(&slider).run(&script, json!([]));
    tab
}

/// Where `pig-cli` holds in the classic game, with the scores that the puzzle shows.
fn best(tab: &Tab) -> u64 {
    let scores = tab
        .sees("At what total")
        .string("[...document.querySelectorAll('.score b')].map(it => it.textContent).join()");
    let line = format!("pig-cli odds dice --rules classic --scores {scores} --json");
    let odds = tab.sandbox.run(&line, "").exits(0).json();
    odds["hold_at"].as_u64().unwrap()
}

/// Opens a finished game in which Ann held at 10 in every turn.
fn timid_game(tab: &Tab) -> &Tab {
    let line = "pig-cli dice --rules classic --players Ann=hold-10,cpu --seed 4 --log log.txt";
    tab.sandbox.run(line, "").exits(0);
    tab.opens(tab.sandbox.read("log.txt").replace("Ann=hold-10", "Ann"))
}

fn link(tab: &Tab) -> String {
    let field = "document.querySelector('.copyable input')";
    tab.until(field).string(&format!("{field}.value"))
}

#[test]
fn somebody_who_holds_at_10_retries_their_worst_turn_and_meets_it_again() {
    let tab = Tab::blank();
    timid_game(on_day(&tab, 0)).tap("Review").sees("Here, ");
    tab.tap("Try the worst turn again")
        .sees("In the game you held at");
    let total = best(&tab);
    slide(&tab, "Your answer", total)
        .tap("Check")
        .sees("That stops too soon");
    tab.sees("You will meet this again in 3 days");

    on_day(&tab, 2).tap("Puzzles").sees("Nothing today");
    // The backup takes it to another browser.
    let backup = tab
        .back()
        .tap("Saved games")
        .tap("Back up everything")
        .downloaded("pig-");
    let other = Tab::blank();
    on_day(&other, 3)
        .tap("Saved games")
        .uploads("backup.json", backup)
        .sees("Ann");
    other
        .back()
        .tap("Puzzles")
        .sees("1 puzzle to try again")
        .tap("Practise");
    assert_eq!(best(&other), total);
    slide(&other, "Your answer", total)
        .tap("Check")
        .tap("Next")
        .sees("nothing to practise");
}

#[test]
fn todays_five_survive_a_reload_and_make_a_streak() {
    let tab = Tab::blank();
    for (day, ending) in [(0, "4/5"), (1, "4/5, 2 days in a row")] {
        on_day(&tab, day).tap("Puzzles").tap("Today's five");
        slide(&tab, "Your answer", 1).tap("Check").sees("Not quite");
        // A reload gives no second try.
        tab.reload();
        for next in ["Next", "Next", "Next", "See my result"] {
            slide(&tab, "Your answer", best(&tab))
                .tap("Check")
                .tap(next);
        }
        let line = format!("Pig, 2027-01-0{}: ⬛🟩🟩🟩🟩 {ending}", day + 1);
        assert_eq!(link(tab.sees("You got 4 of 5")), line);
        slide(tab.tap("Puzzle 1, missed"), "Your answer", best(&tab)).tap("Check");
        assert_eq!(link(tab.reload().sees("You got 4 of 5")), line);
    }
}

#[test]
fn the_what_if_board_agrees_with_the_terminal_and_its_link_brings_it_back() {
    let tab = Tab::start();
    tab.tap("Puzzles").tap("What if?");
    for (label, value) in [
        ("Your score", 41),
        ("Your rival's score", 49),
        ("Points at risk", 27),
    ] {
        slide(&tab, label, value);
    }
    let line = "pig-cli odds dice --rules classic --scores 41,49 --turn-total 27 --json";
    let roll = 100.0 * tab.sandbox.run(line, "").json()["roll"].as_f64().unwrap();
    let address = link(tab.sees("Here, hold at 28"));
    let other = Tab::blank();
    other
        .visit(&address)
        .sees("Here, hold at 28")
        .sees(&format!("Rolling wins {roll:.1}%"));
}

#[test]
fn a_games_link_opens_its_review_and_no_link_changes_what_is_stored() {
    let tab = Tab::start();
    let address = link(timid_game(&tab).tap("Review"));
    let (reader, stored) = (Tab::start(), "JSON.stringify(localStorage)");
    let before = reader.string(stored);
    let long = format!("{}#/puzzle/{}", page_file(), "A".repeat(100_000));
    for (address, shown) in [
        (&address[..], "Ann's chance of winning"),
        (&address[..address.len() - 3], "damaged, or was cut short"),
        (&long, "too long"),
    ] {
        assert_eq!(reader.visit(address).sees(shown).string(stored), before);
    }
}
