//! Keeping score, and the page's own words.

use pig_core::Throw;
use pig_notation::Amendment;
use pig_play::Command;
use pig_play::page::{Draft, Message, Mode, Trouble, Unreadable, read_log};

use crate::tab::{Disk, Tab, log};

const TABLE: &str = "game: dice|players: Gran, Tomm, Dad|throws: manual|";

fn amend(amendment: Amendment) -> Message {
    Message::Mend(Command::Amend(amendment))
}

#[test]
fn undo_says_what_it_took_back() {
    let mut tab = Tab::of(TABLE);
    let mut said = Vec::new();
    let messages = [
        Message::Move(Command::Threw(Throw::Die(6))),
        Message::Move(Command::Hold),
        Message::Move(Command::Bank(15)),
        amend(Amendment::Skip),
        amend(Amendment::Score(1, -5)),
        amend(Amendment::Join("Zoë".into())),
        amend(Amendment::Rename(1, "Tom".into())),
        amend(Amendment::Leave(2)),
    ];
    for message in messages.clone() {
        tab.then(message);
    }
    for _ in 0..=messages.len() {
        said.insert(0, tab.then(Message::Mend(Command::Undo)).note());
    }
    let expected = [
        "There is nothing to undo.",
        "Took back Gran's 6",
        "Took back Gran's hold",
        "Took back Tomm's total of 15",
        "Took back the skip of Dad's turn",
        "Took back -5 for Tomm",
        "Took back Zoë's joining",
        "Took back the change from Tomm to Tom",
        "Took back Dad's leaving",
    ];
    assert_eq!(said, expected);
}

#[test]
fn the_next_game_offers_whoever_is_at_the_table_now() {
    let mut tab = Tab::of(TABLE);
    let offered = |tab: &Tab| {
        Vec::from_iter(
            Draft::load(&tab.store, Mode::Score)
                .seats
                .into_iter()
                .map(|it| it.name),
        )
    };
    tab.then(amend(Amendment::Rename(1, "Tom".into())));
    tab.then(amend(Amendment::Join("Zoë".into())))
        .then(amend(Amendment::Leave(0)));
    assert_eq!(offered(&tab), ["Tom", "Dad", "Zoë"]);
    assert_eq!(
        offered(tab.then(Message::Mend(Command::Undo))),
        ["Gran", "Tom", "Dad", "Zoë"]
    );
}

#[test]
fn added_points_are_not_taken_for_the_turn_that_follows_with_nothing() {
    for nothing in [Message::Move(Command::Bank(0)), amend(Amendment::Skip)] {
        let mut tab = Tab::of(TABLE);
        let mut tab = tab
            .then(amend(Amendment::Score(0, 10)))
            .then(nothing)
            .reloaded();
        let rows = tab.flow.scene.sheet.rows.iter();
        let rows = Vec::from_iter(rows.map(|row| format!("{} {}", row.label(), row.cells[0])));
        assert_eq!(rows, ["adjust +10", "1 0"]);
        tab.then(Message::Mend(Command::Undo));
        assert_eq!(tab.flow.play.game().position().scores(), [10, 0, 0]);
    }
}

#[test]
fn none_of_the_terminals_words_reach_the_page() {
    let mut said = Vec::new();
    let mut draft = Draft::load(&Disk::default().store(), Mode::Friends);
    for name in [
        "seed",
        "cpu",
        "best-reply",
        "7",
        "a:b",
        "Player 2",
        &"x".repeat(33),
    ] {
        draft.seats[0].name = name.into();
        said.push(draft.table().unwrap_err().to_string());
    }
    for name in ["game", "dad", " "] {
        said.push(
            Tab::of(TABLE)
                .then(amend(Amendment::Rename(0, name.into())))
                .note(),
        );
    }
    let too_long = Tab::of("game: pigs|rules: boxed|goal: 500|players: Ann, cpu|seed: 1|")
        .settle()
        .flow
        .trouble
        .clone();
    assert_eq!(too_long, Some(Trouble::GoalTooHigh));
    said.extend(too_long.map(|it| it.to_string()));
    for (file, why) in [
        ("Dear diary".into(), Unreadable::NoGame),
        (String::new(), Unreadable::NoGame),
        ("\0".into(), Unreadable::NoGame),
        ("pig-log: 9\n".into(), Unreadable::Newer),
        (
            log("game: dice|throws: scripted||Player 1: 4"),
            Unreadable::Scripted,
        ),
        (
            log(&format!("{TABLE}|Gran: 9")),
            Unreadable::Damaged {
                line: 6,
                text: "Gran: 9".into(),
            },
        ),
    ] {
        assert_eq!(read_log(file.as_bytes()).err(), Some(why.clone()));
        said.push(why.to_string());
    }
    for text in said {
        let is_sentence = text.ends_with('.') && !text.starts_with(char::is_lowercase);
        let jargon = [
            "`",
            "log",
            "header",
            "boxed",
            "transcript",
            "pig-cli",
            "optimal",
        ];
        assert!(
            is_sentence && !jargon.iter().any(|word| text.contains(word)),
            "{text}"
        );
    }
}

#[test]
fn a_hog_call_waits_over_a_reload_and_one_that_wins_is_shown_apart_from_the_turn() {
    let mut tab = Tab::of("game: pigs|players: Ann, Bob|throws: manual|= score Bob, +40");
    let [named, thrown] = ["snouter+dot", "jowler+jowler"].map(|throw| throw.parse().unwrap());
    tab.then(Message::Mend(Command::Call(pig_play::HogCall {
        caller: 1,
        named,
    })));
    let mut tab = tab.reloaded();
    assert_eq!(tab.note(), "Bob calls snouter. Now tap what is thrown.");
    let scene = &tab.then(Message::Move(Command::Threw(thrown))).flow.scene;
    assert_eq!(scene.news.as_deref(), Some("Wrong call! Ann +120, Bob -40"));
    assert!(
        scene
            .sheet
            .rows
            .iter()
            .map(|row| &row.cells[0])
            .eq(["", "+120", "60"])
    );
    tab.then(Message::Mend(Command::Undo));
    assert_eq!(tab.reloaded().flow.play.hog_call(), None);
}
