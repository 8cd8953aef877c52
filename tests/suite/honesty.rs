//! `--check` says `ok` or `wrong` only about text that it understood.

use pig_tests::programs::{Sandbox, run};
use serde_json::Value;

use crate::assignments::{DICE_RUN, PIGS_RUN};

/// Each game's verdict, with the line of its first problem or doubt. ` / ` is a line break.
fn verdicts(flags: &str, text: &str) -> String {
    let checked = run(
        &format!("pig-replay - --check --json {flags}"),
        text.replace(" / ", "\n"),
    );
    let verdicts = checked.out.lines().map(|line| {
        let game: Value = serde_json::from_str(line).unwrap();
        let verdict = game
            .get("verdict")
            .unwrap_or(&game["status"])
            .as_str()
            .unwrap();
        let cause = game["problems"].get(0).unwrap_or(&game["doubt"]);
        if ["unchecked", "unreadable"].contains(&verdict) {
            assert!(
                cause["message"].to_string().contains("pig-mark"),
                "{text}: {game}"
            );
        }
        match cause["line"].as_u64() {
            Some(line) => format!("{verdict} {line}"),
            None => verdict.to_owned(),
        }
    });
    verdicts.collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn assert_verdicts(start: &str, cases: &[(&str, &str)]) {
    let found = cases
        .iter()
        .map(|&(text, _)| (text, verdicts("", &format!("{start}{text}"))));
    let differences: Vec<_> = found
        .zip(cases)
        .filter(|((_, found), (_, expected))| found != expected)
        .collect();
    assert!(differences.is_empty(), "{differences:#?}");
}

#[test]
fn what_was_not_understood_is_never_ok() {
    assert_verdicts(
        "Ann rolls a 4. Chooses to stop. Total score is 4. / Bob rolls a 1. / ",
        &[
            (
                "Ann rolls a 3. Chooses to stop. Turn score is 3, total score is 7.",
                "ok",
            ),
            (
                "Ann rolls a 3. Chooses to stop. Turn score is 3, total score is 3.",
                "unchecked 3",
            ),
            (
                "Ann rolls a 3. Chooses to stop. Turn score is 3, score is 3.",
                "unchecked 3",
            ),
            ("Ann rolls a 1. Total score is 0.", "unchecked 3"),
            ("Ann rolls a 1. Turn over, score = 0.", "ok"),
            ("Ann has 40 and Bob has 0.", "unchecked 3"),
            ("Scores - Ann: 40, Bob: 0", "unchecked 3"),
            ("Ann now has 99.", "unchecked 3"),
            ("### Bob wins! ###", "unchecked 3"),
            ("Note: Ann has 99.", "unchecked 3"),
            ("Good, and if so Bob has 9.", "unchecked 3"),
            ("Computer wins!", "unchecked 3"),
            ("You win!", "unchecked 3"),
            ("Bob is out.", "unchecked 3"),
            ("Ann has 4, Ann has 4.", "unchecked 3"),
            ("Undo: took back a 2.", "wrong 3"),
            ("Two 1s!", "wrong 3"),
            ("Bob's turn.", "wrong 3"),
        ],
    );
    assert_verdicts(
        "",
        &[
            (
                "Ann rolls a 4. / Ann rolls the die: 1 / Ann rolls a 2. Turn score is 6.",
                "unchecked 2",
            ),
            (
                "Ann rolls a 4. / Ann, who leads, rolls a 1. / Ann rolls a 2. Turn score is 6.",
                "unchecked 2",
            ),
            (
                "Ann rolls a 4. / Rolling Troter and Snouter / Ann rolls a 2. Turn score is 6.",
                "unchecked 2",
            ),
            (
                "Ann rolls a 4. / Rolling Troter and Snuter / Ann rolls a 2. Turn score is 6.",
                "unchecked 2",
            ),
            (
                "Ann rolls the die: 1 / Bob rolls a 2. Turn score is 2.",
                "unchecked 1",
            ),
            (
                "Ann rolls a 1. / Ann's turn. / Bob rolls a 4. / this turn: 4",
                "wrong 2",
            ),
        ],
    );
    assert_verdicts(
        "Rolling ... Trotter & Trotter / this roll: 20 / Roll again (y/n)? y",
        &[
            ("", "unchecked 3"),
            (" / You scored 20.", "unchecked 4"),
            (" / Segmentation fault", "unchecked 4"),
            (
                " / Exception in thread \"main\" java.lang.Error / \tat Pigs.main(Pigs.java:31)",
                "unchecked 5",
            ),
        ],
    );
    assert_verdicts(
        "Rolling ... Snouter & Razorback / this roll: 15 / ",
        &[
            ("Roll again? n / You scored null.", "unchecked 4"),
            (
                "Roll again? n / Your final score is undefined",
                "unchecked 4",
            ),
            ("Roll again? n / No score.", "unchecked 4"),
            (
                "Pigged out! / Roll again? n / You scored 15.",
                "unchecked 3",
            ),
            ("Pig out and you lose it all / Roll again? n", "unchecked 3"),
            ("Luck holds / Roll again? n / You scored 15.", "unchecked 3"),
            ("Draw!", "unchecked 3"),
            ("Sorry, you lose your turn.", "unchecked 3"),
        ],
    );
    let finished =
        "Ann rolls a 6. Chooses to stop. Ann has 6. / Bob rolls a 1. / Victoire du premier";
    assert_eq!(verdicts("--goal 5", finished), "unchecked 3");
}

#[test]
fn a_name_that_is_set_apart_from_its_move_is_never_dropped() {
    assert_verdicts(
        "",
        &[
            ("Ann: rolls a 4 / this turn: 4", "unchecked 1"),
            ("Ann, rolls a 4 / this turn: 4", "unchecked 1"),
            ("Ann / rolls a 4 / this turn: 4", "unchecked 2"),
            ("Mary Ann: you rolled a 4 / this turn: 4", "unchecked 1"),
            ("ann: Rolling ... dot & dot / this roll: 1", "unchecked 1"),
            ("You rolled a 4 / this turn: 4 / Bob: holds", "unchecked 3"),
            ("Ann, you rolled a 4 / this turn: 4", "unchecked 1"),
            (
                "Ann rolls a 4 / Bob, rolls a 3 / this turn: 7",
                "unchecked 2",
            ),
            ("Ann's turn / Ann, you rolled a 4 / this turn: 4", "ok"),
            ("Ann rolls a 4, rolls a 3 / this turn: 7", "ok"),
            ("Nice, you rolled a 4 / this turn: 4", "ok"),
            ("Press Enter to roll: You rolled a 4 / this turn: 4", "ok"),
        ],
    );
}

#[test]
fn a_run_is_never_wrong_for_a_seat_that_was_guessed() {
    assert_verdicts(
        "",
        &[
            (
                "You rolled a 1 / Computer rolls a 3 / Turn score is 3",
                "unchecked 2",
            ),
            (
                "Ann's turn / You rolled a 1 / Computer rolls a 3 / Computer holds / You rolled a 2",
                "unchecked 5",
            ),
            (
                "Ann rolls a 4 / Ann holds / Player 1 has 4 / Bob rolls a 1",
                "unchecked 3",
            ),
            ("You rolled a 4 / Player 2 rolls a 3", "wrong 2"),
            ("Player 1 rolls a 4 / Computer rolls a 3", "wrong 2"),
        ],
    );
}

#[test]
fn what_may_have_been_misread_is_never_wrong() {
    assert_verdicts(
        "",
        &[
            (
                "Ann's turn / You rolled a 4 / Turn score: 4 / Do you want to continue? n / Ann total: 4",
                "ok",
            ),
            (
                "Ann rolls a 4. / Turn score is 4. / Roll or hold? h / Ann has 4.",
                "ok",
            ),
            (
                "Ann rolls a 4. / Roll again? n / Turn score is 4. / Ann holds.",
                "ok",
            ),
            (
                "Ann rolls a 4. Chooses to stop. / Ann has 4, Bob has 0. / Bob rolls a 1.",
                "ok",
            ),
            (
                "Ann rolls a 4. Chooses to stop. / Ann has 4, Bob has 2. / Bob rolls a 1.",
                "wrong 2",
            ),
            (
                "Ann's turn / Roll again (y/n)? y / Ann rolls a 4. / this turn: 4",
                "unchecked 2",
            ),
            (
                "Ann rolls a 1. / Roll or hold? roll / Bob rolls a 4. / this turn: 4",
                "unchecked 2",
            ),
            (
                "Ann rolls a 1. / Bob chooses to roll. / Bob rolls a 4. / this turn: 4",
                "unchecked 2",
            ),
            ("Ann's turn / Oops you rolled a 1", "unchecked 2"),
            ("Ann's turn / Wow rolled a 1", "unchecked 2"),
            (
                "Ann rolls a 4. Chooses to stop. / Bob rolls a 1. / Bob won't score",
                "unchecked 3",
            ),
            ("Ann rolls a 4. / Banked! / Bob rolls a 3.", "unchecked 2"),
            ("Ann rolls a 4. / Ann has 4.", "unchecked 2"),
            ("Ann rolls a 4. / No pig out! / this turn: 4", "unchecked 2"),
            (
                "Ann rolls a 4. / Roll again? y / Ann lands on 1. / Roll again? y",
                "unchecked 3",
            ),
            ("Player 1: go / Number rolled: 1", "unchecked 2"),
            (
                "Pig Out: no points / Rolling ... dot & dot / this roll: 1",
                "ok",
            ),
            (
                "Ann lands on 4. / Ann rolls a 2. Turn score is 6.",
                "unchecked 1",
            ),
            (
                "Ann rolls a 1. / Bob rolls a 1. / Ann rolls a 1. / Cy rolls a 1. Cy has 0.",
                "unchecked 4",
            ),
            (
                "Rolling ... dot & dot / Roll again (y/n)? / You scored 1. / Your turn is over.",
                "unchecked 2",
            ),
            ("Ann rolls a 4. / this turn: 5 / Ann now has 99.", "wrong 2"),
            (
                "Ann rolls a 4. / Ann gains 2. / this turn: 6",
                "unchecked 2",
            ),
        ],
    );
    let game = "Ann rolls a 6. Chooses to stop. / Bob rolls a 1. / Ann wins!";
    for (between, expected) in [
        ("Play again? y", "ok, ok"),
        ("Play again? / y", "ok, ok"),
        ("A new game begins", "unchecked 4"),
    ] {
        let games = format!("{game} / {between} / {game} / Play again? n");
        assert_eq!(verdicts("--goal 5", &games), expected);
    }
}

#[test]
fn harmless_chatter_changes_no_verdict() {
    let banner = "Welcome to Pig! The first to 50 wins.\nIf you roll a 1, your turn is over.\n";
    for (text, figure) in [(DICE_RUN, "score is 30"), (PIGS_RUN, "turn: 56")] {
        for chatter in [
            "Good luck!",
            "--------",
            "Rolling the dice...",
            "Keep rolling!",
            "Rolling again...",
            "Rolling...",
            "Good luck this turn",
            "Press Enter to go on",
        ] {
            let text = banner.to_owned() + &text.replace("\n\n", &format!("\n{chatter}\n"));
            assert_eq!(verdicts("", &text), "ok", "{text}");
            let slip = text.replace(figure, &format!("{figure}0"));
            assert!(verdicts("", &slip).starts_with("wrong"), "{slip}");
        }
    }
}

#[test]
fn a_whole_screen_of_pig_cli_is_ok() {
    let keeper = "pig-cli pigs --rules boxed --players Ann,Bob,Cy --manual --hints";
    for (line, input) in [
        (
            "pig-cli dice --hints --seed 42 --log log.txt",
            "y what n y q",
        ),
        ("pig-cli dice --rules two-dice --rolls 1+1,3+4", "y"),
        (keeper, "tr\n7\nundo\noinker\npiggyback\nundo\nundo\nquit"),
    ] {
        let screen = run(&format!("sh -c '{line} 2>&1'"), input).out;
        assert_eq!(verdicts("", &screen), "ok", "{screen}");
    }
    let at_prompt =
        "Ann rolls a 4. / Ann risks 4 | Ann: 0 | Player 2: 0 | q quits / Roll again (y/n)?";
    assert_eq!(verdicts("--players 'Ann,Player 2'", at_prompt), "ok");
}

#[test]
fn source_code_and_a_readme_are_never_ok() {
    assert_verdicts(
        "",
        &[
            ("print(\"Ann rolls a 4. Turn score is 4.\")", "unchecked 1"),
            (
                "class Pig { / } / /* / Ann rolls a 4. Turn score is 4. / */",
                "unchecked 1",
            ),
            (
                "A run: / ``` / Pig, classic rules: first to 9. Players: A, B / A has 0",
                "unchecked 2",
            ),
            (
                "print(\"Rolling ... dot & dot\") / print(\"this roll: 1\")",
                "unchecked 1",
            ),
            (
                "echo Rolling ... dot & dot / echo this roll: 1",
                "unchecked 1",
            ),
            (
                "## Example / Ann rolls a 4. Turn score is 4.",
                "unchecked 1",
            ),
        ],
    );
    for (preamble, expected) in [
        ("My Pig game / To run it, type java Pig.", "unchecked 2"),
        ("Usage: python3 pig.py", "unchecked 1"),
        ("Lab 3 / It plays one turn. / Sample output", "unchecked 3"),
        ("# Pig / Here is an example:", "unchecked 2"),
        ("Sample run", "ok"),
        ("$ javac Pigs.java / $ java Pigs", "ok"),
        ("Welcome! / For example, two trotters score 20.", "ok"),
    ] {
        let text = format!("{preamble} / {PIGS_RUN}");
        assert_eq!(verdicts("", &text), expected, "{preamble}");
    }
    let sandbox = Sandbox::default();
    for name in ["README.md", "pig.py"] {
        sandbox.write(name, PIGS_RUN);
        let checked = sandbox
            .run(&format!("pig-replay --check {name}"), "")
            .exits(1);
        assert!(checked.out.ends_with("1 file: 1 unchecked\n"), "{checked}");
    }
}
