//! Whole runs of the release binaries, from start to exit.

use std::io::{BufWriter, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use pig_tests::programs::{Sandbox, bin_folder};
use wait4::Wait4;

use crate::{fastest, row, shown};

const PIGS_RUN: &str = include_str!("../../fixtures/assignments/pigs.txt");

pub(crate) struct Cost {
    pub(crate) time: Duration,
    cpu: Duration,
    pub(crate) mebibytes: u64,
}

/// The fastest time of a command, with the CPU time and peak memory of its last run.
pub(crate) fn cost(sandbox: &Sandbox, runs: usize, line: &str) -> Cost {
    cost_with_exit_code(sandbox, runs, line, 0)
}

fn cost_with_exit_code(sandbox: &Sandbox, runs: usize, line: &str, code: i32) -> Cost {
    let (mut cpu, mut mebibytes) = (Duration::ZERO, 0);
    let time = fastest(runs, || {
        let mut command = sandbox.command(&format!("'{}'/{line}", bin_folder().display()));
        command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let start = Instant::now();
        let used = command.spawn().unwrap().wait4().unwrap();
        assert_eq!(used.status.code(), Some(code), "{line}");
        (cpu, mebibytes) = (
            used.rusage.utime + used.rusage.stime,
            used.rusage.maxrss >> 20,
        );
        start.elapsed()
    });
    Cost {
        time,
        cpu,
        mebibytes,
    }
}

pub(crate) fn measure() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "game.txt",
        include_str!("../../fixtures/v1/dice-classic.log"),
    );
    for number in 0..1000 {
        sandbox.write(&format!("runs/{number}.txt"), PIGS_RUN);
    }
    for (job, runs, line) in [
        ("`pig-cli pigs`, one throw", 101, "pig-cli pigs --seed 3"),
        ("Replay a game of `classic`", 101, "pig-replay game.txt"),
        ("Review it", 101, "pig-replay game.txt --review"),
        (
            "`compare dice hold-10..30 optimal`",
            11,
            "pig-cli compare dice hold-10..30 optimal",
        ),
        ("Check 1,000 printed runs", 11, "pig-replay --check runs"),
    ] {
        row(job, &shown(cost(&sandbox, runs, line).time), "");
    }
    for (form, head, body, code) in [
        ("printed runs", "", &*format!("{PIGS_RUN}\n"), 0),
        (
            "one log",
            "pig-log: 1\ngame: dice\n",
            "Ann: 4 5 1\nBob: 1\n",
            0,
        ),
        // These state no score, so they are `unchecked`.
        ("bare throws", "", "1 ", 1),
    ] {
        let [small, medium, large] = [1, 4, 16].map(|mebibytes| {
            let mut file =
                BufWriter::new(std::fs::File::create(sandbox.path("large.txt")).unwrap());
            let copies = ((mebibytes << 20) - head.len()) / body.len();
            for text in [head].into_iter().chain(std::iter::repeat_n(body, copies)) {
                file.write_all(text.as_bytes()).unwrap();
            }
            file.flush().unwrap();
            cost_with_exit_code(&sandbox, 5, "pig-replay --check large.txt", code)
        });
        let measured = format!("{}, {} MiB", shown(large.time), large.mebibytes);
        let beside = format!(
            "4 MiB: {}; 1 MiB: {}",
            shown(medium.time),
            shown(small.time)
        );
        row(&format!("Check 16 MiB of {form}"), &measured, &beside);
    }
    let solve = cost(&sandbox, 3, "pig-cli odds dice --rules classic --goal 1000");
    row(
        "Solve `classic` to 1,000",
        &format!("{} of CPU, {} MiB", shown(solve.cpu), solve.mebibytes),
        "",
    );
    for seed in 0..1000 {
        let rules = ["classroom", "classic", "big", "two-dice"][seed % 4];
        let game = format!(
            "pig-cli dice --rules {rules} --players A=hold-15,cpu --seed {seed} --log game.log --force"
        );
        sandbox.run(&game, "").exits(0);
        sandbox.write(
            &format!("saves/game-{seed}.txt"),
            sandbox.read("game.log").replace("=hold-15", ""),
        );
    }
    row(
        "`stats` on 1,000 saved games",
        &shown(cost(&sandbox, 5, "pig-cli stats A").time),
        "under four rule sets",
    );
    sandbox.write("class.csv", (0..100).map(entry).collect::<String>());
    let contest = cost(
        &sandbox,
        3,
        "pig-cli compare dice --rules classic --entries class.csv",
    );
    row(
        "A contest of 100 formulas, `classic`",
        &format!("{}, {} MiB", shown(contest.time), contest.mebibytes),
        "half of them count rolls",
    );
    let [few, many] = [100_000, 10_000_000].map(|games| {
        cost(
            &sandbox,
            1,
            &format!("pig-cli simulate dice hold-20 hold-20 --games {games}"),
        )
        .mebibytes
    });
    row(
        "Memory to simulate 10 million games",
        &format!("{many} MiB"),
        &format!("100,000 games: {few} MiB"),
    );
}

/// A row of a class's sheet. No two have the same formula.
fn entry(number: u32) -> String {
    let hold = 12 + number / 4;
    let formula = match number % 4 {
        0 => format!("turn >= {hold} + (other - own) / 8"),
        1 => format!("rolls >= {} or turn >= {hold}", 4 + number % 3),
        2 => format!(
            "turn >= (if own < other then {hold} + 5 else {hold}) and goal - own - turn > 5"
        ),
        _ => format!("turn + 2 * rolls >= max({hold}, {hold} + 12 + round((other - own) / 6))"),
    };
    format!("Student {number};{formula}\n")
}
