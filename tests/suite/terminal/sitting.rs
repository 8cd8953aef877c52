//! An evening from the menu, and screens that are made for people.

use insta::assert_snapshot;
use pig_tests::programs::Sandbox;

use super::pty::Pty;
use super::{DOWN, ESC, HELP, MENU, PROMPT, UP, start};

const NEXT: &str = "Review\n  Back to the menu";
const THROW: &str = "? for more\nthrow>";
const THROW_OR_HOLD: &str = "? for more\nthrow or hold>";

/// Holds at once until the game is over, whatever the dice do.
fn hold_to_the_end(pty: &mut Pty) {
    while pty.sees_one_of(&[PROMPT, NEXT]) == PROMPT {
        pty.press_and_wait("n");
    }
}

#[test]
fn a_sitting_has_a_name_hints_a_review_and_a_rematch() {
    let sandbox = Sandbox::default();
    let mut pty = start(&sandbox, "pig-cli");
    pty.sees(MENU)
        .press("\r")
        .sees("or rules file")
        .press(&format!("{UP}\r"))
        .sees("A rules file")
        .press("\r");
    pty.sees("(50) ›")
        .press("2\r")
        .sees("for all")
        .press("\r")
        .sees("perfect")
        .press(&format!("{UP}\r"));
    pty.sees("Your name ›")
        .press("cpu\r")
        .glimpses("one person's name")
        .sees("Your name ›")
        .press("Ann\r");
    pty.sees(HELP).press(&format!("{DOWN}\r"));
    hold_to_the_end(&mut pty);
    pty.glimpses("Games won: Computer")
        .press(&format!("{DOWN}\r"))
        .sees("Press any key");
    let review = pty.screen();
    assert!(
        review.contains("Ann's chance of winning") && review.contains("at the end"),
        "{review}"
    );
    pty.press("x").sees(NEXT).press_and_wait("\r");
    pty.glimpses("Players: Ann, Computer");
    hold_to_the_end(&mut pty);
    let screen = pty.press(&format!("{UP}\r")).sees(MENU).press(ESC).exits(0);
    let tally = screen.lines().last().unwrap();
    assert_eq!(
        tally.chars().filter_map(|c| c.to_digit(10)).sum::<u32>(),
        2,
        "{tally}"
    );
    assert!(
        sandbox
            .read("saves/game-1.txt")
            .contains("players: Computer=hold-10, Ann\n")
    );
    assert!(
        sandbox
            .read("saves/game-2.txt")
            .contains("players: Ann, Computer=hold-10\n")
    );

    assert!(
        sandbox
            .read("saves/game-2.txt")
            .contains("# played with hints")
    );

    // The last answers are offered, the name is not asked, and under `classic` the first seat is the stronger.
    let mut pty = start(&sandbox, "pig-cli");
    pty.sees(MENU)
        .press(&format!("{UP}{UP}{UP}\r"))
        .glimpses("Ann: 2 games")
        .sees(MENU)
        .press(&format!("{DOWN}{DOWN}{DOWN}\r"));
    pty.sees("❯ House rules: another goal, finish or rules file")
        .press(&format!("{DOWN}{DOWN}\r"))
        .sees("❯ easy\n  normal\n  perfect")
        .press(&format!("{DOWN}\r"))
        .sees(HELP)
        .glimpses("❯ Hints")
        .press("\r");
    pty.glimpses("Ann rolls");
    assert!(
        sandbox
            .read("saves/game-3.txt")
            .contains("players: Ann, Computer=hold-20\n")
    );
}

#[test]
fn escape_goes_back_one_step_and_leaves_nothing_behind() {
    let sandbox = Sandbox::default();
    let mut pty = start(&sandbox, "pig-cli");
    pty.sees(MENU)
        .press(&format!("{DOWN}\r"))
        .sees("or rules file")
        .press("\r")
        .sees("(2) ›")
        .press("Ann, Bob\r");
    pty.sees("perfect")
        .press(ESC)
        .sees("(Ann, Bob) ›")
        .press("Cy")
        .sees("Cy")
        .press(ESC);
    pty.sees("or rules file").press(ESC).sees(MENU);
    assert_eq!(pty.press(ESC).exits(0), "");
    assert!(!sandbox.path("saves").exists());
}

#[test]
fn a_real_table_has_a_sheet_corrections_and_a_rematch() {
    let sandbox = Sandbox::default();
    let mut pty = start(&sandbox, "pig-cli");
    pty.sees(MENU)
        .press(&format!("{DOWN}{DOWN}\r"))
        .sees("or rules file")
        .press("\r");
    pty.sees("(2) ›").press("Ann, Tomm, Dad\r").sees(THROW);
    for (line, status) in [
        ("trotter", "Ann risks 5"),
        ("sider", "Ann risks 6"),
        ("bank", "Tomm risks 0"),
        ("rename Tomm to Tom", "Tom risks 0"),
        ("pig out", "Dad risks 0"),
        ("leave Dad", "Ann risks 0"),
        ("double snouter", "Ann risks 40"),
    ] {
        let prompt = if status.ends_with(" 0") {
            THROW
        } else {
            THROW_OR_HOLD
        };
        pty.types(&format!("{line}\r"))
            .sees(&format!("{status} | undo, quit, {prompt}"));
    }
    assert_snapshot!(pty.screen());
    pty.types("join Gran\r")
        .glimpses("Dad  Gran")
        .sees(THROW_OR_HOLD);
    // A kill loses nothing.
    drop(pty);

    let mut pty = start(&sandbox, "pig-cli");
    pty.sees(MENU)
        .press(&format!("{DOWN}\r"))
        .sees("Ann: 6, Tom: 0, Dad: out, Gran: 0 (pigs, boxed)")
        .press("\r");
    pty.sees(THROW_OR_HOLD)
        .types("Gran +100\r")
        .sees("undo>")
        .types("\r");
    pty.glimpses("Games won: Ann 0, Tom 0, Dad 0, Gran 1")
        .sees("Rematch\n  Back to the menu")
        .press("\r");
    pty.sees(&format!("Tom risks 0 | undo, quit, {THROW}"))
        .types("quit\r")
        .sees(MENU)
        .press(ESC)
        .exits(0);
    assert!(
        sandbox
            .read("saves/game-2.txt")
            .contains("players: Tom, Gran, Ann\n")
    );
}

#[test]
fn a_computer_joins_friends_and_a_continued_game_keeps_its_hints() {
    let sandbox = Sandbox::default();
    let mut pty = start(&sandbox, "pig-cli");
    pty.sees(MENU)
        .press(&format!("{DOWN}\r"))
        .sees("or rules file")
        .press("\r");
    pty.sees("(2) ›")
        .press("Ann, Bob\r")
        .sees("Yes: perfect")
        .press(&format!("{UP}\r"));
    pty.sees(HELP).press(&format!("{DOWN}\r"));
    pty.sees(PROMPT).press("q").sees(MENU).press(ESC).exits(0);
    assert!(
        sandbox
            .read("saves/game-1.txt")
            .contains("players: Ann, Bob, Computer=optimal\n")
    );

    let mut pty = start(&sandbox, "pig-cli");
    pty.sees(MENU)
        .press(&format!("{DOWN}{DOWN}\r"))
        .sees("classroom)")
        .press("\r");
    assert!(pty.sees(PROMPT).screen().contains("hint: roll (to win"));
}

#[test]
fn the_score_keeper_clears_a_warning_that_has_been_read() {
    let sandbox = Sandbox::default();
    let mut pty = start(
        &sandbox,
        "pig-cli pigs --players Gran,Tom --manual --no-save",
    );
    pty.sees(THROW)
        .press("snooter\r")
        .glimpses("did you mean snouter?")
        .sees(THROW);
    // Any longer will do as well.
    std::thread::sleep(std::time::Duration::from_millis(500));
    pty.press("feet\r").sees(THROW_OR_HOLD);
    assert!(!pty.screen().contains("did you mean"), "{}", pty.screen());
}

#[test]
fn the_score_keeper_edits_lines_and_keeps_the_warnings_of_a_paste() {
    let sandbox = Sandbox::default();
    // At this pace, every line comes too soon for a warning to have been read.
    let mut pty = start(
        &sandbox,
        "pig-cli pigs --rules boxed --players Gran,Tom --manual --no-save --delay 600000",
    );
    pty.sees(THROW);
    pty.press("feet\rjoller\rhold\rbank 15\rbank 9\rundo\rTom -3\r")
        .glimpses("adjust")
        .sees(THROW);
    pty.press("nse\x1b[D\x1b[Do\r").sees(THROW_OR_HOLD);
    assert_snapshot!(pty.screen());
}

#[test]
fn a_computer_is_asked_nothing_and_the_screen_still_replays() {
    let sandbox = Sandbox::default();
    let game = "pig-cli dice --goal 9 --finish first --players Max=hold-10,Ann --rolls 5,4 --delay 0 --no-save";
    let screen = start(&sandbox, game).exits(0);
    assert_snapshot!(screen);
    assert_eq!(
        sandbox.run("pig-replay -", screen).exits(0).out,
        sandbox.run(game, "").out
    );
}

#[test]
fn notes_wrap_between_words() {
    let sandbox = Sandbox::default();
    let line = "exec pig-cli dice --seed 42 --log the-first-game-of-the-evening.txt";
    let screen = Pty::start(&sandbox, line, 40)
        .sees("(y/n)?")
        .press("q")
        .exits(0);
    assert!(
        screen.starts_with("note: saving to\nnote: the-first-game-of-the-evening.txt\n"),
        "{screen}"
    );
    assert!(
        screen.ends_with("note: to go on: pig-cli resume\nthe-first-game-of-the-evening.txt"),
        "{screen}"
    );
}
