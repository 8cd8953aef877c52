//! The machine's faults are never a student's.

use std::os::unix::fs::PermissionsExt;

use pig_tests::programs::{Run, Sandbox};

use super::{assert_problem, example, mark, right_python, student};

const FULL_DISK: &str = "echo 'cannot write: No space left on device'; exit 1";

/// Runs `line` with a script in place of a tool.
fn with_tool(sandbox: &Sandbox, tool: &str, script: &str, line: &str) -> Run {
    let path = format!("tools/{tool}");
    sandbox.write(&path, format!("#!/bin/sh\n{script}"));
    std::fs::set_permissions(sandbox.path(&path), PermissionsExt::from_mode(0o755)).unwrap();
    sandbox.run(&format!("sh -c 'PATH=$PWD/tools:$PATH {line}'"), "")
}

#[test]
fn a_stub_of_a_compiler_or_a_sandbox_that_fails_marks_nobody() {
    let sandbox = Sandbox::default();
    sandbox.write("Pig.java", example("ann/Pig.java"));
    let (stub, line) = (
        "echo 'Unable to locate a Java Runtime.'; exit 1",
        "pig-mark dice Pig.java",
    );
    with_tool(&sandbox, "java", stub, "true");
    let run = with_tool(&sandbox, "javac", stub, line)
        .exits(2)
        .says("Unable to locate");
    assert_eq!(run.out, "");
    let denied = "echo 'No permissions to create new namespace'; exit 1";
    with_tool(&sandbox, "box", denied, &format!("{line} --wrap box"))
        .exits(2)
        .says("through --wrap")
        .says("No permissions");
}

#[test]
fn a_disk_that_fills_up_is_no_fault() {
    let sandbox = Sandbox::default();
    let line = format!("pig-mark dice --run \"sh -c \\\"{FULL_DISK}\\\"\" --json");
    assert_problem(
        &sandbox.run(&line, "").json(),
        "unchecked",
        "unexplained",
        "disk is full",
    );
}

#[test]
fn a_disk_that_fills_up_in_a_build_is_no_fault_needs_c() {
    let sandbox = Sandbox::default();
    sandbox.write("pig.c", example("cy.c"));
    let wrapper = format!("case \"$*\" in *pig.c*) {FULL_DISK};; esac; exec \"$@\"");
    let run = with_tool(
        &sandbox,
        "box",
        &wrapper,
        "pig-mark dice pig.c --wrap box --json",
    );
    assert_problem(&run.json(), "unchecked", "unexplained", "disk is full");
}

#[test]
fn a_crash_shows_through_a_wrapper_that_turns_signals_into_exit_codes_needs_c() {
    let sandbox = Sandbox::default();
    let source = example("cy.c").replace("% 5", "% 6");
    sandbox.write(
        "pig.c",
        source.replace(
            "\n    return 0;",
            "fflush(stdout); return *(volatile int *) 0;",
        ),
    );
    let wrapper = "exec 3>&2 2>/dev/null; (exec \"$@\" 2>&3); exit $?";
    let run = with_tool(
        &sandbox,
        "box",
        wrapper,
        "pig-mark dice pig.c --wrap box --timeout 600 --json",
    );
    assert_problem(&run.json(), "broken", "crash", "stopped with an error");
}

#[test]
fn a_command_has_its_home_and_no_file_limit_kills_it_silently() {
    let sandbox = Sandbox::default();
    sandbox.write("home/.toolchain", student("plain", ""));
    let line =
        "HOME=$PWD/home pig-mark dice --run \"sh ann/run.sh\" --no-sandbox --games 4 --timeout 600";
    // .NET makes a huge file in memory as it starts, unless it is told not to.
    sandbox.write(
        "ann/run.sh",
        "test \"$DOTNET_EnableWriteXorExecute\" = 0 && exec sh ~/.toolchain",
    );
    sandbox.run(&format!("sh -c '{line}'"), "").exits(0);
    let line = "pig-mark dice --run 'dd if=/dev/zero of=big bs=1 count=1 seek=99999999' --json";
    assert_problem(
        &sandbox.run(line, "").json(),
        "unchecked",
        "unexplained",
        "size of a file",
    );
}

/// Waiting in `poll` looks as every wait does where the system doesn't show its calls.
#[test]
fn a_pause_that_could_be_a_question_is_not_answered_needs_python() {
    let sandbox = Sandbox::default();
    // The second pause lasts until an answer has been offered, and taken back.
    for (heading, pause) in [
        ("Shuffling...", "select.poll().poll(1200)"),
        (
            "Shuffling:",
            "select.select([0], [], [])\nwhile select.select([0], [], [], 0)[0]: time.sleep(0.01)",
        ),
    ] {
        let start = format!("import select, time\nprint('{heading}', flush=True)\n{pause}\n");
        sandbox.write("pig.py", start + &right_python());
        let line = "pig-mark dice --run 'python3 pig.py' --games 2 --timeout 600 --keep kept";
        sandbox.run(line, "").exits(0);
        let run = sandbox.read("kept/python3_pig.py/run-001.txt");
        assert!(
            run.starts_with(&format!("{heading}\nFirst name: Ann\n")),
            "{run}"
        );
    }
}

#[test]
fn a_tool_that_the_sandbox_lacks_is_named() {
    let sandbox = Sandbox::default();
    sandbox
        .run("pig-mark dice --run no-such-ruby --wrap env", "")
        .exits(2)
        .says("no-such-ruby: not found");
    mark(&sandbox, "plain", "", "--wrap env --games 4").exits(0);
}

/// If the launcher were killed, many more games would be played to clear the program of a crash.
#[test]
fn a_sandbox_that_dies_with_its_parent_lasts_from_run_to_run_needs_python_needs_setpriv() {
    let (sandbox, wrap) = (Sandbox::default(), "setpriv --pdeathsig KILL");
    sandbox.write("pig.py", right_python());
    let line = format!("pig-mark dice pig.py --games 6 --timeout 600 --wrap '{wrap}' --json");
    let report = sandbox.run(&line, "").json();
    assert!(report["games"].as_u64() < Some(11), "{report:#}");
}
