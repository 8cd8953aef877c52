//! The page in WebKit, the engine of Safari. `cargo xtask web-test` leaves these out if it isn't installed.

use pig_tests::browser::{Host, Tab};
use serde_json::json;

use crate::play_out;

#[test]
fn a_game_is_played_and_reviewed_and_a_score_is_kept_needs_webkit() {
    let host = Host::default();
    let tab = Tab::in_webkit(&host.address());
    tab.tap("Play the computer").tap("Perfect").tap("Hints");
    tab.types("[name=goal]", "15")
        .tap("Start")
        .sees("Your turn");
    play_out(&tab, 8);
    tab.sandbox.write("log.txt", tab.log());
    let game = tab
        .sandbox
        .run("pig-replay log.txt --json", "")
        .exits(0)
        .json();
    assert_eq!(game["finished"], true);
    tab.tap("Review").sees("At the start");

    tab.value("location.hash = '#/'");
    tab.tap("Keep score")
        .tap("Start")
        .tap("Trotter+5")
        .tap("More");
    tab.drums("Double snouter", 1)
        .sees("45 at risk")
        .tap("Hold");
    tab.sees("Player 2's turn")
        .reload()
        .sees("Player 1 banks 45");
    assert_eq!(
        tab.value("document.querySelector('#cause').textContent"),
        json!("")
    );
}
