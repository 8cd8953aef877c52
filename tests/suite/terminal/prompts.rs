//! Menus and completion, with other scripts and odd terminals.

use pig_tests::programs::Sandbox;

use super::pty::Pty;
use super::{DOWN, HELP, MENU, UP, start};

#[test]
fn cyrillic_names_in_the_resume_menu_erase_nothing_above_it() {
    let sandbox = Sandbox::default();
    for name in ["saves/a.txt", "saves/b.txt"] {
        let players = "Александра Ивановна, Владимир Петрович";
        sandbox.write(
            name,
            format!("pig-log: 1\ngame: dice\nplayers: {players}\nthrows: manual\n"),
        );
    }
    let mut pty = Pty::start(&sandbox, "printf '1\\n2\\n3\\n'; exec pig-cli resume", 80);
    let screen = pty
        .sees("classroom)")
        .press(&format!("{DOWN}{DOWN}q"))
        .exits(0);
    assert_eq!(screen, "1\n2\n3");
}

#[test]
fn a_terminal_too_short_for_a_menu_gets_an_error() {
    let sandbox = Sandbox::default();
    let at_once = Pty::start(&sandbox, "stty rows 2; exec pig-cli", 80).exits(1);
    assert_eq!(
        at_once,
        "error: can't use the terminal: a menu needs 3 rows or more"
    );
    let later = start(&sandbox, "pig-cli")
        .sees(MENU)
        .resize(1, 80)
        .press(DOWN)
        .exits(1);
    assert!(
        later.ends_with(&at_once) && !later.contains("panic"),
        "{later}"
    );
}

#[test]
fn backspace_erases_the_whole_of_a_wide_character() {
    let sandbox = Sandbox::default();
    let mut pty = start(&sandbox, "pig-cli");
    pty.sees(MENU)
        .press(&format!("{DOWN}\r"))
        .sees("rules file")
        .press("\r");
    pty.sees("(2) ›").press("李小龍").sees("› 李小龍");
    pty.press("\x7f\x7f").sees("› 李").press("\r");
    pty.glimpses("two or more").sees("(2) ›").press("李, Bob\r");
    pty.sees("perfect").press("\r").sees(HELP).press("\r");
    assert!(
        pty.glimpses("李's turn")
            .screen()
            .starts_with("Pig, classroom"),
        "{}",
        pty.screen()
    );
}

#[test]
fn bash_completes_the_flags_of_a_subcommand_needs_bash() {
    let sandbox = Sandbox::default();
    sandbox.write("rc", "PS1='$ '; eval \"$(pig-cli completions bash)\"");
    let mut pty = start(&sandbox, "bash --noprofile --rcfile rc");
    pty.sees("$").press("pig-cli di\t").sees("pig-cli dice");
    pty.press("--hi\t").sees("pig-cli dice --hints");
}

#[test]
fn the_menu_offers_a_rules_file_a_goal_and_a_finish() {
    let sandbox = Sandbox::default();
    sandbox.write("my rules.toml", "game = 'dice'\nsides = 8\ngoal = 70");

    let mut pty = start(&sandbox, "pig-cli");
    pty.sees(MENU)
        .press(&format!("{DOWN}\r"))
        .sees("rules file")
        .press(&format!("{UP}\r"));
    pty.sees("A rules file")
        .press(&format!("{UP}\r"))
        .sees("(rules.toml) ›")
        .press("\r");
    pty.glimpses("can't be read")
        .sees("(rules.toml) ›")
        .press("'my rules.toml'\r");
    pty.sees("(70) ›")
        .press("30\r")
        .sees("a last turn for all")
        .press(&format!("{DOWN}\r"));
    pty.sees("(2) ›")
        .press("\r")
        .sees("perfect")
        .press("\r")
        .sees(HELP)
        .press("\r")
        .glimpses("Player 1 rolls");
    let log = sandbox.read("saves/game-1.txt");
    assert!(
        log.contains("sides = 8") && log.contains("goal: 30\nfinish: all\n"),
        "{log}"
    );
}
