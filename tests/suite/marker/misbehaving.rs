//! Programs that crash, hang, flood or leave children behind.

use std::process::Command;

use pig_tests::programs::{Sandbox, run};
use pig_tests::seeded;

use super::{assert_problem, reports, student, wait_for};

fn is_alive(pid: &str) -> bool {
    let state = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    // Where nothing reaps orphans, a dead one stays listed.
    let is_listed = Command::new("sh")
        .args(["-c", "kill -0 $0", pid])
        .output()
        .unwrap()
        .status
        .success();
    is_listed && !state.contains(") Z ")
}

#[test]
fn each_gets_its_verdict_and_the_rest_are_marked() {
    let sandbox = Sandbox::default();
    let pids = sandbox.path("pids").display().to_string();
    for (name, script) in [
        ("1-crash", "echo 'You rolled 4'; kill -SEGV $$".to_owned()),
        ("2-error", "echo 'Exception: no dice'; exit 1".into()),
        ("3-flood", "while :; do echo 'You win!'; done".into()),
        ("4-loop", "echo Welcome; while :; do :; done".into()),
        ("5-mute", "exit 0".into()),
        (
            "6-parent",
            format!(
                "trap '' HUP; sleep 1000 & echo $! >> '{pids}'; touch litter; exec {}",
                student("plain", "")
            ),
        ),
    ] {
        sandbox.write(&format!("class/{name}/run.sh"), script);
    }
    let run = sandbox
        .run(
            "pig-mark dice --class class --run 'sh run.sh' --no-sandbox --timeout 600 --json",
            "",
        )
        .exits(1);
    let reports = reports(&run);
    assert_problem(&reports[0], "broken", "crash", "stopped with an error");
    assert_eq!(reports[1]["problems"][0]["excerpt"], "> Exception: no dice");
    assert_problem(&reports[2], "broken", "hang", "prints without end");
    assert_problem(&reports[3], "broken", "hang", "went quiet");
    assert_problem(
        &reports[4],
        "unchecked",
        "unexplained",
        "exits without playing",
    );
    assert_eq!(reports[5]["verdict"], "ok");
    assert!(sandbox.read("pids").lines().count() >= 20);
    wait_for(|| !sandbox.read("pids").lines().any(is_alive));
    assert_eq!(
        std::fs::read_dir(sandbox.path("class/6-parent"))
            .unwrap()
            .count(),
        1
    );
}

#[test]
fn a_program_that_sleeps_for_ever_is_ended() {
    let mark = |flags| {
        run(
            &format!("pig-mark pigs --run 'sleep 1000' --json {flags}"),
            "",
        )
    };
    assert_problem(
        &mark("--timeout 600").json(),
        "broken",
        "hang",
        "went quiet",
    );
    // How much of so short a time the program gets depends on the machine, and so does the verdict.
    mark("--timeout 1").exits(1);
}

#[test]
fn a_program_that_never_asks_is_not_ok() {
    let line = format!(
        "pig-mark dice {} --timeout 600 --json",
        seeded::pig_cli("dice --players Ann=hold-20,Bob=hold-15 --delay 0")
    );
    assert_problem(
        &run(&line, "").json(),
        "wrong",
        "turn",
        "doesn't wait for the answer",
    );
}

#[test]
fn ctrl_c_ends_the_programs_and_removes_their_copies() {
    let sandbox = Sandbox::default();
    let seen = sandbox.path("seen");
    sandbox.write(
        "ann/run.sh",
        format!(
            "trap '' HUP INT; echo \"$$ $PWD\" > '{}'; while :; do sleep 1; done",
            seen.display()
        ),
    );
    let mut marker = sandbox
        .command("pig-mark dice ann --run 'sh run.sh' --no-sandbox")
        .spawn()
        .unwrap();
    wait_for(|| seen.exists() && sandbox.read("seen").ends_with('\n'));
    sandbox
        .run(&format!("sh -c 'kill -INT {}'", marker.id()), "")
        .exits(0);
    assert_eq!(marker.wait().unwrap().code(), Some(130));
    let seen = sandbox.read("seen");
    let (pid, copy) = seen.trim().split_once(' ').unwrap();
    assert!(
        !is_alive(pid) && !std::path::Path::new(copy).exists(),
        "{seen}"
    );
}

#[test]
fn a_program_gets_little_of_the_environment_and_the_wrapper_comes_first() {
    let sandbox = Sandbox::default();
    let line = "pig-mark dice --wrap 'env WRAPPED=yes' --run \"sh -c 'echo Error: $WRAPPED,$PIG_DATA_DIR,$TERM; exit 1'\" --json";
    assert_eq!(
        sandbox.run(line, "").json()["problems"][0]["excerpt"],
        "> Error: yes,,dumb"
    );
}
