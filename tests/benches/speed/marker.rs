//! `pig-mark`, from start to exit. A row whose compiler is missing says so.

use std::time::{Duration, Instant};

use pig_tests::programs::{Sandbox, root, zip};

use crate::programs::cost;
use crate::{fastest, row, shown};

const CLASS_SIZE: usize = 30;

/// A sandbox has the marker run one program at a time, which is not what users get.
fn on_every_core(line: &str) -> String {
    format!("{line} --jobs {}", rayon::current_num_threads())
}

/// The time of a command that must find every submission `ok`, or `None` without its compiler.
fn time(sandbox: &Sandbox, line: &str) -> Option<Duration> {
    let start = Instant::now();
    let run = sandbox.run(&on_every_core(line), "");
    if run.err.contains("isn't on PATH") {
        return None;
    }
    run.exits(0);
    Some(start.elapsed())
}

pub(crate) fn measure() {
    let sandbox = Sandbox::default();
    let read = |path: &str| std::fs::read_to_string(root().join(path)).unwrap();
    let student = shell_words::quote(env!("CARGO_BIN_EXE_student"));
    let [small, medium, large] = [20, 80, 320].map(|games| {
        let play = format!("{student} spanish");
        let line = format!(
            "pig-mark dice --run {} --games {games} --timeout 600 --keep kept-{games}",
            shell_words::quote(&play)
        );
        sandbox.run(&line, "").exits(0);
        fastest(3, || {
            time(&sandbox, &format!("pig-mark dice --class kept-{games}")).unwrap()
        })
    });
    let beside = format!("80 games: {}; 320 games: {}", shown(medium), shown(large));
    row("Judge a recording of 20 games", &shown(small), &beside);

    let python = read("docs/class/bob.py").replace("> GOAL", ">= GOAL");
    sandbox.write("pig.py", &python);
    for number in 0..CLASS_SIZE {
        sandbox.write(
            &format!("dice/{number}.java"),
            read("docs/class/ann/Pig.java"),
        );
        sandbox.write(
            &format!("pigs/{number}.java"),
            read("docs/PassThePigs.java"),
        );
    }
    for (job, line) in [
        ("Mark one Python program", "pig-mark dice pig.py"),
        (
            "Mark 30 Java programs of dice, with `--results`",
            "pig-mark dice --class dice --results marks",
        ),
        (
            "Mark 30 Java programs of pigs",
            "pig-mark pigs --class pigs",
        ),
    ] {
        row(
            job,
            &time(&sandbox, line).map_or("skipped: no compiler".into(), shown),
            "",
        );
    }
    measure_late_student(&sandbox, &read("docs/class/ann/Pig.java"));
    if sandbox.run("sh -c 'python3 -c pass'", "").code == Some(0) {
        measure_download(
            &sandbox,
            &read("tests/fixtures/solutions/dice_assignment.py"),
        );
    }
}

/// The class of dice has been marked into `marks` already.
fn measure_late_student(sandbox: &Sandbox, java: &str) {
    let mut late = 0;
    let mut timed = |line: &str| {
        late += 1;
        sandbox.write(&format!("dice/late-{late}.java"), java);
        time(sandbox, line)
    };
    let again = (0..3).map(|_| timed("pig-mark dice --class dice --results marks"));
    let again = again.min().flatten();
    let alone = (0..3).map(|_| time(sandbox, "pig-mark dice dice/0.java"));
    if let Some((again, alone)) = again.zip(alone.min().flatten()) {
        let beside = format!("that student alone: {}", shown(alone));
        row(
            "Mark the class of dice again, with one late student",
            &shown(again),
            &beside,
        );
    }
}

/// The programs are played little, so that the cost of the class itself would show.
fn measure_download(sandbox: &Sandbox, python: &str) {
    let [small, large] = [CLASS_SIZE, 10 * CLASS_SIZE].map(|size| {
        let names = Vec::from_iter((0..size).map(|id| format!("student_{id}_5000_pig.py")));
        let files = Vec::from_iter(names.iter().map(|name| (name.as_str(), python.as_bytes())));
        sandbox.write("class.zip", zip(&files));
        let line = format!("pig-mark dice --class class.zip --games 5 --results marks-{size}");
        let used = cost(sandbox, 1, &on_every_core(&line));
        format!("{}, {} MiB", shown(used.time), used.mebibytes)
    });
    row(
        "A download of 300 students, 5 games each, with `--results`",
        &large,
        &format!("30 students: {small}"),
    );
}
