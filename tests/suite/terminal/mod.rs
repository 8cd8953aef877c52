//! Play in a real pseudo-terminal.

mod prompts;
mod pty;
mod sitting;

use insta::assert_snapshot;
use pig_tests::programs::Sandbox;
use pty::Pty;

const CTRL_C: &str = "\x03";
const DOWN: &str = "\x1b[B";
const UP: &str = "\x1b[A";
const ESC: &str = "\x1b";
const PROMPT: &str = "q quits\nRoll again (y/n)?";
const MENU: &str = "Change your name\n  Quit";
const HELP: &str = "a costly decision";

fn start(sandbox: &Sandbox, line: &str) -> Pty {
    Pty::start(sandbox, &format!("exec {line}"), 80)
}

/// The end of the screen when the mover risks so much, and two players have these scores.
fn status(mover: u32, risked: u32, [first, second]: [u32; 2]) -> String {
    format!("Player {mover} risks {risked} | Player 1: {first} | Player 2: {second} | {PROMPT}")
}

#[test]
fn one_key_answers_and_q_quits() {
    let sandbox = Sandbox::default();
    let mut pty = start(&sandbox, "pig-cli dice --seed 42");
    // Enter and other keys answer nothing.
    pty.sees(&status(1, 2, [0, 0]))
        .press("x\ry")
        .sees(&status(1, 8, [0, 0]));
    pty.press("N").sees(&status(1, 5, [8, 0]));
    assert!(pty.has_colour());
    assert_snapshot!(pty.screen());
    let screen = pty.press("q").exits(0);
    assert!(screen.ends_with("this turn: 5\nRoll again (y/n)?\nnote: to go on: pig-cli resume"));
    assert!(
        sandbox
            .read("saves/game-1.txt")
            .ends_with("Player 1: 2 6 hold\nPlayer 2: 1\nPlayer 1: 5\n")
    );
}

#[test]
fn plain_pigs_shows_only_the_assignments_lines() {
    let sandbox = Sandbox::default();
    let mut pty = start(&sandbox, "pig-cli pigs --seed 1 --no-save");
    pty.sees("5\nRoll again (y/n)?")
        .press("y")
        .sees("10\nRoll again (y/n)?")
        .press("n");
    assert_eq!(
        pty.exits(0) + "\n",
        sandbox.run("pig-cli pigs --seed 1", "y n").out
    );
    assert!(!sandbox.path("saves").exists());
}

#[test]
fn ctrl_c_restores_the_terminal_and_keeps_the_log() {
    let sandbox = Sandbox::default();
    start(&sandbox, "pig-cli dice --seed 42")
        .sees(PROMPT)
        .press(CTRL_C)
        .exits(130);
    assert!(sandbox.read("saves/game-1.txt").ends_with("Player 1: 2\n"));
    start(&sandbox, "pig-cli")
        .sees(MENU)
        .press(CTRL_C)
        .exits(130);
    start(&sandbox, "pig-cli dice --manual")
        .sees("throw>")
        .press(CTRL_C)
        .exits(130);
    start(&sandbox, "pig-cli dice --players cpu,Ann --delay 600000")
        .sees("cpu's turn.")
        .types(CTRL_C)
        .exits(130);
}

#[test]
fn a_key_pressed_in_a_computers_turn_answers_nothing() {
    let sandbox = Sandbox::default();
    let mut pty = start(
        &sandbox,
        "pig-cli dice --vs easy --rolls 4,1,1,5,6 --delay 1",
    );
    // The `y` busts, so the `n` is waiting while the computer throws.
    pty.sees(PROMPT).press("yn");
    pty.sees(&format!("risks 5 | Player 1: 0 | cpu: 0 | {PROMPT}"))
        .press("q")
        .exits(0);
    assert!(sandbox.read("saves/game-1.txt").ends_with("Player 1: 5\n"));
}

#[test]
fn a_spare_key_after_a_bust_does_not_play_the_next_persons_turn() {
    let sandbox = Sandbox::default();
    let mut pty = start(&sandbox, "pig-cli dice --rolls 4,1,5,6,2 --delay 1");
    pty.sees(PROMPT).press("yyy");
    pty.sees(&status(2, 5, [0, 0])).press("r");
    pty.sees(&status(2, 11, [0, 0])).press("h");
    pty.sees(&status(1, 2, [0, 11])).press("q").exits(0);
}

#[test]
fn a_request_to_stop_leaves_the_score_keepers_terminal_as_it_was() {
    let sandbox = Sandbox::default();
    let mut pty = Pty::start(&sandbox, "echo $$ > pid; exec pig-cli dice --manual", 80);
    pty.sees("throw>").press("4\r").sees("hold>").press("");
    sandbox
        .run(
            &format!("/bin/sh -c 'kill {}'", sandbox.read("pid").trim()),
            "",
        )
        .exits(0);
    pty.exits(130);
}

#[test]
fn a_finished_game_gives_a_command_that_reviews_it() {
    for saving in ["", "--no-save"] {
        let sandbox = Sandbox::default();
        let line = format!(
            "exec pig-cli dice --seed 42 --goal 2 --players 'Ann Lee' --vs easy --delay 0 {saving}"
        );
        let screen = Pty::start(&sandbox, &line, 200)
            .sees(PROMPT)
            .press("n")
            .exits(0);
        let (_, command) = screen.rsplit_once("note: to review: ").unwrap();
        assert!(
            sandbox
                .run(command, "")
                .exits(0)
                .out
                .contains("Ann Lee lost"),
            "{screen}"
        );
    }
}

#[test]
fn a_piped_transcript_stays_clean_and_the_game_stays_visible() {
    for redirect in ["> out.txt", "| tee out.txt"] {
        let sandbox = Sandbox::default();
        let mut pty = Pty::start(&sandbox, &format!("pig-cli dice --seed 42 {redirect}"), 80);
        // `tee` writes when it is scheduled, which may be before the prompt or after it.
        pty.glimpses("Player 1 risks 2")
            .glimpses("Player 1 rolls a 2.")
            .press("y");
        pty.glimpses("Player 1 risks 8")
            .glimpses("Player 1 rolls a 6.")
            .press("q")
            .exits(0);
        assert_eq!(
            sandbox.read("out.txt"),
            sandbox.run("pig-replay --last", "").out
        );
    }
}

#[test]
fn eight_players_fit_a_narrow_screen_without_colour() {
    let players = "Ann,李小龍,Αλέξανδρος,Мария,Bartholomew Featherstonehaugh,Zoë,cpu,Z";
    let line = format!("NO_COLOR=1 exec pig-cli dice --seed 42 --no-save --players '{players}'");
    let sandbox = Sandbox::default();
    let mut pty = Pty::start(&sandbox, &line, 40);
    let standings = "Ann: 2 | 李小龍: 0 |\nΑλέξανδρος: 0 | Мария: 0 |\n\
                     Bartholomew Featherstonehaugh: 0 |\nZoë: 0 | cpu: 0 | Z: 0";
    pty.sees(PROMPT)
        .press("n")
        .sees(&format!("李小龍 risks 6 | {standings} | {PROMPT}"));
    assert!(!pty.has_colour());
    assert!(!pty.press("q").exits(0).contains("risks"));
}

#[test]
fn a_data_folder_that_cannot_be_written_warns_once_and_play_goes_on() {
    let sandbox = Sandbox::default();
    sandbox.write("saves", "a file where the folder should be");
    let mut pty = start(&sandbox, "pig-cli dice --seed 42");
    pty.sees(&status(1, 2, [0, 0]))
        .press("y")
        .sees(&status(1, 8, [0, 0]));
    assert_eq!(
        pty.press("q")
            .exits(0)
            .matches("warning: can't save")
            .count(),
        1
    );
}

#[test]
fn a_data_folder_that_fills_up_warns_once_and_the_game_is_finished() {
    let sandbox = Sandbox::default();
    let game = "pig-cli pigs --goal 1000 --players hold-20,hold-25 --seed 1 --delay 0 > /dev/null";
    let screen = Pty::start(
        &sandbox,
        &format!("trap '' XFSZ; ulimit -f 1; exec {game}"),
        200,
    )
    .exits(0);
    assert_eq!(
        screen.matches("playing on without saving").count(),
        1,
        "{screen}"
    );
    assert_eq!(
        sandbox.run("pig-replay --last --json", "").exits(0).json()["finished"],
        false
    );
}

#[test]
fn a_dumb_terminal_takes_lines() {
    let sandbox = Sandbox::default();
    let mut pty = Pty::start(&sandbox, "TERM=dumb exec pig-cli pigs --seed 1", 80);
    assert!(
        pty.sees("Roll again (y/n)?")
            .types("hold\r")
            .exits(0)
            .contains("You scored 5.")
    );
}
