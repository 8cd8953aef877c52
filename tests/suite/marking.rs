//! Checking printed runs.

use pig_notation::{Given, ProblemKind};
use pig_tests::programs::{Sandbox, run, with_slashes};
use pig_tests::readers::read_all;

use crate::assignments::{DICE_RUN, PIGS_RUN};
use crate::reading::turns;

/// The kind and line of each problem in a run.
fn problems(text: &str) -> Vec<(ProblemKind, usize)> {
    let found = match read_all(text.as_bytes(), &Given::default()) {
        Ok(games) => games.into_iter().flat_map(|game| game.problems).collect(),
        Err(problem) => vec![problem],
    };
    found
        .into_iter()
        .map(|problem| (problem.kind, problem.place.unwrap().line))
        .collect()
}

#[test]
fn any_one_changed_figure_is_reported_once_on_its_line() {
    let played = run(
        "pig-cli dice --rules big --goal 40 --players keep-pace,hold-15,hold-9 --seed 3",
        "",
    )
    .exits(0);
    for (text, figures) in [(PIGS_RUN, 16), (DICE_RUN, 11), (&played.out, 76)] {
        assert_eq!(problems(text), []);
        let labels = [
            "roll: ",
            "turn: ",
            "score is ",
            "score is a ",
            "score = ",
            " has ",
            "beat is ",
        ];
        let starts = labels.iter().flat_map(|label| {
            text.match_indices(label)
                .map(|(at, label)| at + label.len())
        });
        let mut changed = 0;
        for start in starts {
            let end = start + text[start..].bytes().take_while(u8::is_ascii_digit).count();
            let Ok(figure) = text[start..end].parse::<u32>() else {
                continue;
            };
            for wrong in [figure + 1, figure + 30, figure / 2]
                .into_iter()
                .filter(|&wrong| wrong != figure)
            {
                let altered = format!("{}{wrong}{}", &text[..start], &text[end..]);
                let line = text[..start].matches('\n').count() + 1;
                assert_eq!(
                    problems(&altered),
                    [(ProblemKind::Score, line)],
                    "{altered}"
                );
            }
            changed += 1;
        }
        assert_eq!(changed, figures);
    }
}

#[test]
fn a_slip_that_is_carried_forward_is_reported_once() {
    let carried = DICE_RUN.replace("a 9, overall score is 9", "a 8, overall score is 8");
    let carried = carried
        .replace("is 15.\n", "is 14.\n")
        .replace("is 30", "is 29");
    assert_eq!(problems(&carried), [(ProblemKind::Score, 3)]);
    assert_eq!(
        problems(&carried.replace("is 29", "is 28")),
        [(ProblemKind::Score, 3), (ProblemKind::Score, 11)]
    );
}

#[test]
fn a_broken_run_is_never_passed() {
    use ProblemKind::{Move, Player, Score, Syntax, Winner};
    for (text, from, to, expected) in [
        (
            DICE_RUN,
            "rolls a 4, chooses",
            "rolls a 3, chooses",
            (Score, 3),
        ),
        (
            DICE_RUN,
            "Player 2 rolls a 6",
            "Player 1 rolls a 6",
            (Player, 7),
        ),
        (
            DICE_RUN,
            "Player 1 rolls a 1",
            "Player 2 rolls a 1",
            (Player, 1),
        ),
        (DICE_RUN, "gets a 1.", "gets a 2.", (Move, 9)),
        (DICE_RUN, "gets a 4", "gets a 1", (Move, 9)),
        (DICE_RUN, "gets a 4", "gets a four", (Syntax, 9)),
        (DICE_RUN, "gets a 4", "gts a 4", (Syntax, 9)),
        (DICE_RUN, "gets a 4", "gets a 7", (Syntax, 9)),
        (
            DICE_RUN,
            "Game continues...",
            "Player 2 wins!",
            (Winner, 13),
        ),
        (DICE_RUN, "Game continues...", "It's a tie.", (Winner, 13)),
        (
            DICE_RUN,
            "Game continues...",
            "Player 1: 4 5 hold",
            (Syntax, 13),
        ),
        (
            PIGS_RUN,
            "Trotter & Trotter",
            "Troter & Trotter",
            (Syntax, 9),
        ),
        (
            PIGS_RUN,
            "Rolling ... Trotter &",
            "Roling ... Trotter &",
            (Syntax, 9),
        ),
        (PIGS_RUN, "this turn: 21", "this turn: 21.5", (Syntax, 13)),
        (PIGS_RUN, "this turn: 21", "this turn: -21", (Syntax, 13)),
        (
            PIGS_RUN,
            "& Sider(no dot)\n\nPig",
            "& Sider(dot)\n\nPig",
            (Move, 67),
        ),
        (
            PIGS_RUN,
            "Your turn is over.",
            "Roll again (y/n)? y",
            (Move, 69),
        ),
        (
            PIGS_RUN,
            "Pig out! No score.",
            "this roll: 1\nthis turn: 72",
            (Score, 67),
        ),
    ] {
        assert_eq!(problems(&text.replacen(from, to, 1)), [expected], "{to}");
    }
    for (text, expected) in [
        ("Ann rolls a 4, 5, 6, chooses to stop.", (Syntax, 1)),
        ("Ann rolls a 4. Overall score\nis 19.", (Syntax, 1)),
        ("Ann rolls a 4.\nHold? (y/n) n", (ProblemKind::Ambiguous, 2)),
        (
            "You rolled a 1\nYou rolled a 1, your turn is over.",
            (ProblemKind::Ambiguous, 2),
        ),
        (
            "Rolling ... dot & nodot\nPig out!\nYour final score is 15",
            (Score, 3),
        ),
        (
            "Rolling ... dot & nodot\nPig out!\nRolling ... dot & dot",
            (Move, 3),
        ),
        (
            "Rolling ... dot & dot\nRoll again (y/n)? n\nYou scored -1.",
            (Syntax, 3),
        ),
    ] {
        assert_eq!(problems(text), [expected], "{text}");
    }
    assert_eq!(
        problems("Ann rolls a 4.\nthis turn: 4\nBob rolls a 1."),
        [(Player, 3)]
    );
}

#[test]
fn other_wordings_and_chatter_read_right() {
    let text = "Welcome to Pig! If you roll a 1, your turn is over.\nThe first to 50 wins.\n\
                *** Player #1's turn ***\nYou rolled a 6\nRoll again? (y/n) maybe\nRoll again? (y/n)\nno\n\
                Player 1: 6  Player 2: 0\nIt’s Player 2’s turn\nYou rolled: 1\nPlayer 2's score is 0\n\
                Player 1 wins with 6 points\n";
    assert_eq!(
        turns("--goal 5", text),
        "Player 1 6 hold=6, Player 2 1 bust=0"
    );
    let game = run("pig-replay - --json --goal 5", text).json();
    assert_eq!(game["figures_checked"], 5);
}

#[test]
fn banners_echoes_and_other_prompts_are_neither_moves_nor_faults() {
    let banner =
        "Each player rolls a 6 sided die. Roll until you pig out.\nRolling a 1 ends a turn.";
    for (text, expected) in [
        (
            "Ann rolls a 4.\nRoll or hold (r/h)? h\nAnn wins 4 points this round",
            "Ann 4 hold=4",
        ),
        (
            "Ann rolls a 4.\nEnter y to roll again: y\nAnn rolls again.\nAnn rolls a 2.",
            "Ann 4 2 open=0",
        ),
        (
            "Ann's turn\nYou rolled a 1\nYou rolled a 1, your turn is over.",
            "Ann 1 bust=0",
        ),
        (
            "You rolled a Trotter and a Sider with dot\nRoll again? n\nYour turn is over.\nPlay again (y/n)? y",
            "Player 1 trotter+dot hold=5",
        ),
        (
            "note: oinker, piggyback\nRolling ... Oinker",
            "Player 1 oinker wipeout=0",
        ),
    ] {
        assert_eq!(turns("", format!("{banner}\n{text}")), expected);
    }
}

#[test]
fn a_screen_with_hints_and_notes_reads_as_the_game() {
    let sandbox = Sandbox::default();
    let screen = sandbox.run(
        "sh -c 'pig-cli dice --hints --seed 42 --log log.txt 2>&1'",
        "y what n y q",
    );
    assert_eq!(turns("", screen.out), turns("", sandbox.read("log.txt")));
}

#[test]
fn single_turns_in_one_file_are_separate_games() {
    let held = run("pig-cli pigs --seed 1", "y n").out;
    let games = run(
        "pig-replay - --json",
        format!("{held}\nWelcome!\n{PIGS_RUN}\n{held}"),
    )
    .exits(0);
    let scores = games
        .out
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    assert_eq!(
        Vec::from_iter(scores.map(|game| game["players"][0]["score"].clone())),
        [10, 0, 10]
    );
}

#[test]
fn a_folder_gets_a_verdict_for_each_file_and_a_count() {
    let sandbox = Sandbox::default();
    sandbox.write("runs/a.txt", PIGS_RUN);
    sandbox.write(
        "runs/b.txt",
        PIGS_RUN
            .replace("roll: 20", "roll: 10")
            .replace("turn: 56", "turn: 57"),
    );
    sandbox.write(
        "runs/c.txt",
        "Rolling ... Trotter & Trotter\npoints for that: 10\n",
    );
    sandbox.write("runs/late/d.txt", DICE_RUN.replace("is 30", "is 31"));
    sandbox.write("runs/.DS_Store", [0, 1]);
    sandbox.run("pig-replay --check runs", "").exits(1);
    sandbox.write("runs/e.docx", b"PK\x03\x04\0");
    insta::assert_snapshot!(with_slashes(sandbox.run("pig-replay --check runs", "")));
    let gradebook = sandbox
        .run("pig-replay --check runs missing.txt --json", "")
        .exits(2);
    let rows = gradebook
        .out
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let verdicts = rows.map(|row| row.get("verdict").unwrap_or(&row["status"]).clone());
    assert_eq!(
        Vec::from_iter(verdicts),
        [
            "ok",
            "wrong",
            "unchecked",
            "unreadable",
            "wrong",
            "unreadable"
        ]
    );
    std::fs::create_dir(sandbox.path("empty")).unwrap();
    sandbox.run("pig-replay --check empty", "").exits(2);
}
