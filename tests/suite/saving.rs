//! Logs on disk: kills, full disks, other processes and resuming.

use std::io::{Read, Write};
use std::process::Child;
use std::time::{Duration, SystemTime};

use pig_notation::QUESTION;
use pig_tests::programs::Sandbox;

const GAME: &str = "pig-cli dice --goal 30 --players Ann,cpu,Bob --seed 5 --log log.txt";

/// Starts a game and gives `answers`, one for each question, and returns at the question after them.
fn play_to_prompt(sandbox: &Sandbox, answers: &[&str]) -> Child {
    let mut child = sandbox.command(GAME).spawn().unwrap();
    let mut seen = Vec::new();
    for answer in answers.iter().map(Some).chain([None]) {
        // A computer's question is printed with its answer, so only a person's ends a read.
        while !seen.ends_with(QUESTION.as_bytes()) {
            let mut buffer = [0; 1 << 16];
            let count = child.stdout.as_mut().unwrap().read(&mut buffer).unwrap();
            assert!(count > 0, "the game ended early");
            seen.extend(&buffer[..count]);
        }
        seen.clear();
        if let Some(answer) = answer {
            writeln!(child.stdin.as_mut().unwrap(), "{answer}").unwrap();
        }
    }
    child
}

#[test]
fn a_game_killed_at_any_prompt_resumes_to_the_unbroken_game() {
    let answers = ["y", "y", "n"].repeat(40);
    let unbroken = Sandbox::default();
    let whole = unbroken.run(GAME, answers.join(" ")).exits(0);
    let turns = whole
        .out
        .split("\n\n")
        .filter(|turn| !turn.contains("cpu's"));
    let prompts: usize = turns.map(|turn| turn.matches(QUESTION).count()).sum();
    assert!(prompts > 10, "{prompts}");
    for answered in 0..prompts {
        let sandbox = Sandbox::default();
        let mut child = play_to_prompt(&sandbox, &answers[..answered]);
        child.kill().unwrap();
        child.wait().unwrap();
        let resumed = sandbox
            .run("pig-cli resume log.txt", answers[answered..].join(" "))
            .exits(0);
        assert_eq!(sandbox.read("log.txt"), unbroken.read("log.txt"));
        assert_eq!(resumed.out, whole.out);
    }
}

#[test]
fn ctrl_c_in_a_pipe_ends_the_transcript_as_the_log_has_it() {
    let sandbox = Sandbox::default();
    let mut child = play_to_prompt(&sandbox, &["y"]);
    let _open = child.stdin.take();
    sandbox
        .run(&format!("sh -c 'kill -INT {}'", child.id()), "")
        .exits(0);
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stdout[..]),
        (Some(130), &b"\n"[..])
    );
    sandbox.run("pig-replay log.txt", "").exits(0);
}

#[test]
fn a_log_is_neither_shared_nor_overwritten_unasked() {
    let sandbox = Sandbox::default();
    let mut child = play_to_prompt(&sandbox, &["y"]);
    let before = sandbox.read("log.txt");
    sandbox
        .run("pig-cli resume log.txt", "n")
        .exits(2)
        .says("another pig-cli");
    sandbox
        .run("pig-cli pigs --log log.txt --force", "n")
        .exits(2)
        .says("another pig-cli");
    drop(child.stdin.take());
    child.wait().unwrap();
    sandbox
        .run("pig-cli pigs --log log.txt", "n")
        .exits(2)
        .says("--force");
    assert_eq!(sandbox.read("log.txt"), before);
    sandbox
        .run("pig-cli pigs --log log.txt --force --rolls '0 33'", "")
        .exits(0);
    assert!(
        sandbox
            .read("log.txt")
            .ends_with("throws: scripted\n\nPlayer 1: nodot+dot\n")
    );
    sandbox
        .run("pig-cli pigs --log nowhere/log.txt", "")
        .exits(2)
        .says("can't use nowhere/log.txt");
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 1);
}

#[test]
fn a_full_disk_stops_play_and_keeps_every_move_that_was_shown() {
    let game = "pig-cli pigs --goal 1000 --players hold-20,hold-25 --seed 1 --log log.txt";
    let (unbroken, sandbox) = (Sandbox::default(), Sandbox::default());
    unbroken.run(game, "").exits(0);
    let cramped = format!("sh -c 'trap \"\" XFSZ; ulimit -f 1; exec {game}'");
    let stopped = sandbox
        .run(&cramped, "")
        .exits(1)
        .says("can't write log.txt");
    assert_eq!(
        sandbox.run("pig-replay log.txt", "").exits(0).out,
        stopped.out
    );
    sandbox.run("pig-cli resume log.txt", "").exits(0);
    assert_eq!(sandbox.read("log.txt"), unbroken.read("log.txt"));
}

#[test]
fn resuming_keeps_comments_through_moves_and_undos() {
    let sandbox = Sandbox::default();
    let edited = "# Friday\r\npig-log: 1\r\nthrows: manual # real dice\r\n\r\n# go\r\nAnn: 4, 5 # brave\r\n\
                  # tea\r\nbob: 6 # lunch\r\n# back at two   ";
    sandbox.write("log.txt", edited);
    sandbox.run("pig-cli resume log.txt", "quit").exits(0);
    assert_eq!(sandbox.read("log.txt"), edited);
    let header = "# Friday\npig-log: 1\nthrows: manual # real dice\ngame: dice\nrules: classroom\n\
                  goal: 50\nfinish: round\nplayers: Ann, bob\n\n# go\n";
    sandbox
        .run("pig-cli resume log.txt", "2\nhold\n3\nquit")
        .exits(0);
    let turns = "Ann: 4 5 hold # brave\n# tea\nbob: 6 2 hold # lunch\n# back at two\nAnn: 3\n";
    assert_eq!(sandbox.read("log.txt"), format!("{header}{turns}"));
    sandbox
        .run("pig-cli resume log.txt", "undo\n".repeat(5) + "1\nquit")
        .exits(0);
    assert_eq!(
        sandbox.read("log.txt"),
        format!("{header}Ann: 4 5 1 # brave\n# tea\n# lunch\n# back at two\n")
    );
}

#[test]
fn what_cannot_be_resumed_is_left_alone() {
    let sandbox = Sandbox::default();
    sandbox
        .run("pig-cli resume", "")
        .exits(2)
        .says("no unfinished saved game");
    sandbox
        .run("pig-replay --last", "")
        .exits(2)
        .says("no saved game");
    for (text, why) in [
        ("Ann: 4 5", "`pig-log:` line"),
        (
            "pig-log: 1\nthrows: scripted\nAnn: 4",
            "a seed or `throws: manual`",
        ),
        ("pig-log: 1\nseed: 42\nAnn: 4", "the seed throws 2 here"),
    ] {
        sandbox.write("log.txt", text);
        sandbox
            .run("pig-cli resume log.txt", "y")
            .exits(2)
            .says(why);
        assert_eq!(sandbox.read("log.txt"), text);
    }
}

#[test]
fn a_pipe_resumes_the_latest_unfinished_game_of_two_or_more() {
    let sandbox = Sandbox::default();
    let turns = [
        "Old: 4",
        "New: 4",
        "players: Alone\nAlone: 4",
        "goal: 2\nDone: 4\nBob: 1",
    ];
    for (age, (name, turns)) in (0..).zip(["d", "c", "b", "a"].into_iter().zip(turns)) {
        let name = format!("saves/{name}.txt");
        sandbox.write(&name, format!("pig-log: 1\nthrows: manual\n{turns}\n"));
        let file = std::fs::File::options()
            .write(true)
            .open(sandbox.path(&name))
            .unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(age))
            .unwrap();
    }
    assert!(
        sandbox
            .run("pig-cli resume", "quit")
            .exits(0)
            .out
            .contains("New rolls a 4.")
    );
    let busy = std::fs::File::open(sandbox.path("saves/c.txt")).unwrap();
    busy.lock().unwrap();
    assert!(
        sandbox
            .run("pig-cli resume", "quit")
            .exits(0)
            .out
            .contains("Old rolls a 4.")
    );
    sandbox.run("pig-cli pigs", "n").exits(0);
    sandbox.write("saves/shopping.txt", "milk");
    assert!(
        sandbox
            .run("pig-replay --last", "")
            .exits(0)
            .out
            .contains("Done wins!")
    );
}
