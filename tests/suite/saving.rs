//! Logs on disk: kills, full disks, other processes and resuming.

use std::io::{BufRead, BufReader, Read, Write};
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
fn a_game_under_nohup_outlives_a_hang_up_but_still_stops_when_asked() {
    let sandbox = Sandbox::default();
    let line = "nohup pig-cli dice --players cpu,cpu --goal 1000 --delay 100 --seed 1";
    let mut child = sandbox.command(line).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let send = |signal| sandbox.run(&format!("sh -c 'kill -{signal} {}'", child.id()), "");
    lines.next().unwrap().unwrap();
    send("HUP").exits(0);
    assert_eq!(lines.by_ref().take(40).count(), 40);
    send("TERM").exits(0);
    lines.for_each(drop);
    assert_eq!(child.wait().unwrap().code(), Some(130));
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
    for line in [
        "pig-cli odds dice --csv log.txt --force",
        "pig-cli odds dice --svg log.txt --force",
    ] {
        sandbox.run(line, "").exits(2).says("another pig-cli");
    }
    sandbox.run("pig-replay log.txt", "").exits(0);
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

    let stopped = sandbox
        .run(&with_file_limit(1, game), "")
        .exits(1)
        .says("can't write log.txt");
    assert_eq!(
        sandbox.run("pig-replay log.txt", "").exits(0).out,
        stopped.out
    );
    sandbox.run("pig-cli resume log.txt", "").exits(0);
    assert_eq!(sandbox.read("log.txt"), unbroken.read("log.txt"));
}

/// `line`, in a shell where no file can grow past so many blocks of 512 bytes.
fn with_file_limit(blocks: u32, line: &str) -> String {
    format!("sh -c 'trap \"\" XFSZ; ulimit -f {blocks}; exec {line}'")
}

fn files_in(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(sandbox.path(folder)).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_failed_replacement_leaves_the_old_file_and_no_other() {
    let edited = format!(
        "pig-log: 1\r\nthrows: manual\r\n{}Ann: 4\r\n",
        "# a comment\r\n".repeat(200)
    );
    for (blocks, line, code) in [
        (1, "pig-cli resume log.txt", 1),
        (0, "pig-cli dice --log log.txt --force", 2),
        (0, "pig-cli dice --log new.txt", 2),
        (1, "pig-cli odds dice --csv log.txt --force", 2),
        (1, "pig-cli odds dice --svg new.svg", 2),
    ] {
        let sandbox = Sandbox::default();
        sandbox.write("log.txt", &edited);
        sandbox
            .run(&with_file_limit(blocks, line), "5")
            .exits(code)
            .says("File too large");
        assert_eq!(sandbox.read("log.txt"), edited, "{line}");
        assert_eq!(files_in(&sandbox, ""), ["log.txt"], "{line}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_kill_in_mid_write_leaves_the_old_file_and_no_draft() {
    let sandbox = Sandbox::default();
    sandbox.write("old.csv", "old");
    let killed = sandbox.run(
        "sh -c 'ulimit -c 0; ulimit -f 1; exec pig-cli odds dice --csv old.csv --force'",
        "",
    );
    assert_eq!(killed.code, None);
    assert_eq!(
        (sandbox.read("old.csv"), files_in(&sandbox, "")),
        ("old".into(), vec!["old.csv".into()])
    );
}

#[test]
fn a_replaced_file_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::default();
    sandbox.write("real.txt", "old");
    std::fs::set_permissions(sandbox.path("real.txt"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real.txt", sandbox.path("log.txt")).unwrap();
    sandbox
        .run("pig-cli dice --seed 42 --log log.txt --force", "q")
        .exits(0);
    assert!(sandbox.read("real.txt").ends_with("Player 1: 2\n"));
    let mode = sandbox
        .path("real.txt")
        .metadata()
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o640);
    sandbox
        .run("pig-cli dice --seed 42 --log /dev/null --force", "q")
        .exits(0);
}

#[test]
fn a_log_that_is_re_encoded_keeps_its_original() {
    let sandbox = Sandbox::default();
    let mixed = [
        "pig-log: 1\nthrows: manual\nZoë: 4 # caf".as_bytes(),
        b"\xe9\n",
    ]
    .concat();
    for original in ["game-1.txt.orig", "game-1.txt.2.orig"] {
        sandbox.write("saves/game-1.txt", &mixed);
        sandbox
            .run("pig-cli resume", "5\nquit")
            .exits(0)
            .says(original);
        assert_eq!(
            std::fs::read(sandbox.path("saves").join(original)).unwrap(),
            mixed
        );
    }
    // The copies are no saved games.
    std::fs::remove_file(sandbox.path("saves/game-1.txt")).unwrap();
    sandbox
        .run("pig-replay --last", "")
        .exits(2)
        .says("no saved game");
    sandbox.write("saves/game-3.txt", "pig-log: 1\0\0");
    sandbox.run("pig-replay --last", "").exits(2).says("binary");
}

#[test]
fn a_check_passes_over_what_systems_leave_in_a_folder() {
    let sandbox = Sandbox::default();
    sandbox.write("runs/a.txt", "Ann rolls a 4. Turn score is 4.");
    sandbox.write("runs/Thumbs.db", [0, 1]);
    sandbox.write("runs/Desktop.ini", "[.ShellClassInfo]");
    std::os::unix::fs::symlink("nowhere", sandbox.path("runs/.#a.txt")).unwrap();
    assert!(
        sandbox
            .run("pig-replay --check runs", "")
            .exits(0)
            .out
            .ends_with("1 file: 1 ok\n")
    );
    std::os::unix::fs::symlink("nowhere", sandbox.path("runs/b.txt")).unwrap();
    sandbox.run("pig-replay --check runs", "").exits(2);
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
