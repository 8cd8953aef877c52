//! Keeping score at a real table.

use pig_tests::browser::Tab;
use serde_json::json;

use crate::replayed;

#[test]
fn real_pigs_are_tapped_corrected_and_undone_to_the_end() {
    let tab = Tab::start();
    tab.tap("Keep score").tap("Add a person");
    for (seat, name) in ["Gran", "Tomm", "Dad"].into_iter().enumerate() {
        tab.types(&format!(".seats li:nth-child({}) input", seat + 1), name);
    }
    tab.tap("Start")
        .tap("Trotter+5")
        .tap("More")
        .tap("Double snouter+40")
        .sees("45 at risk");
    tab.tap("Sider")
        .tap("Undo")
        .sees("45 at risk")
        .tap("Hold")
        .sees("Tomm's turn");
    tab.tap("Razorback+5")
        .tap("Pig out")
        .sees("Tomm loses 5")
        .sees("Dad's turn");
    tab.tap("Total")
        .types("[name=points]", "15")
        .tap("Bank")
        .sees("Dad banks 15");
    tab.reload().tap("Undo").sees("Dad's turn");
    assert!(!tab.log().contains("score Dad"));

    tab.tap("Score sheet")
        .tap("Take points away")
        .types("[name=seat]", "Gran")
        .types("[name=points]", "5")
        .tap("Take away");
    tab.sees("Gran -5, and now has 40");
    tab.tap("Change a name")
        .types("[name=seat]", "Tomm")
        .types("[name=name]", "Gran")
        .tap("Rename");
    // "Who" is still Tomm.
    tab.sees("already a player")
        .types("[name=name]", "Tom")
        .tap("Rename");
    tab.tap("Someone joins")
        .types("[name=name]", "Zoë")
        .tap("Join");
    tab.tap("Someone leaves")
        .types("[name=seat]", "Dad")
        .tap("Leave")
        .sees("Total\t40\t0\tout\t0");
    tab.back()
        .sees("Zoë's turn")
        .tap("More")
        .tap("Oinker")
        .sees("Gran's turn");
    tab.tap("More")
        .tap("Double jowler")
        .sees("and win")
        .tap("Hold")
        .sees("Gran wins!");
    assert_eq!(replayed(&tab, "")["winners"], json!(["Gran"]));

    tab.tap("Rematch")
        .sees("Tom's turn")
        .back()
        .tap("Keep score");
    tab.until("document.querySelector('.name')?.value == 'Gran'");
    assert_eq!(
        tab.value("[...document.querySelectorAll('.name')].map(it => it.value)"),
        json!(["Gran", "Tom", "Zoë"])
    );
}

#[test]
fn two_real_dice_take_a_tap_each() {
    let tab = Tab::start();
    tab.tap("Keep score").tap("Big Pig").tap("Start");
    tab.tap("3: ")
        .tap("Start again")
        .tap("4: ")
        .tap("4: +16")
        .tap("1: ")
        .tap("1: +25")
        .sees("41 at risk");
    // With half a throw entered, Hold waits, and Undo takes back just that half.
    assert!(!tab.tap("6: ").offers("Hold"));
    tab.tap("Undo").sees("Tap one die");
    assert!(tab.log().ends_with("Player 1: 4+4 1+1\n"));
}

#[test]
fn a_computer_at_a_real_table_holds_by_itself() {
    let tab = Tab::start();
    tab.opens(
        "pig-log: 1\ngame: dice\nrules: classic\ngoal: 10\nplayers: cpu, Ann\nthrows: manual\n",
    );
    tab.tap("5: ")
        .tap("6: ")
        .sees("cpu wins!")
        .tap("Undo")
        .sees("5 at risk");
}
