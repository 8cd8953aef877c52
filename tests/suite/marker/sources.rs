//! Building each language. A test says so, and passes, where its compiler is missing.

use pig_tests::programs::{Sandbox, root};
use serde_json::Value;

use super::assert_problem;

fn example(name: &str) -> String {
    std::fs::read_to_string(root().join("docs/class").join(name)).unwrap()
}

fn report(sandbox: &Sandbox, path: &str) -> Value {
    sandbox
        .run(
            &format!("pig-mark dice {path} --games 4 --timeout 600 --json"),
            "",
        )
        .json()
}

#[test]
fn java_builds_under_any_file_name() {
    let sandbox = Sandbox::default();
    if !sandbox.has("javac -version && java -version") {
        return;
    }
    let source = example("ann/Pig.java");
    sandbox.write(
        "ann/src/smith_123_Pig-2.java",
        format!("\u{feff}package hw;\r\n{source}"),
    );
    sandbox.write(
        "ann/test/PigTest.java",
        "import org.junit.Test;\nclass PigTest {}",
    );
    assert_eq!(report(&sandbox, "ann")["verdict"], "ok");
    sandbox.write("Broken.java", source.replacen("return 0;", "return 0", 1));
    let report = report(&sandbox, "Broken.java");
    assert_problem(&report, "broken", "build", "doesn't compile");
    assert!(
        report["problems"][0]["excerpt"]
            .as_str()
            .unwrap()
            .starts_with("  Pig.java:"),
        "{report}"
    );
}

#[test]
fn python_starts_from_the_file_that_nothing_imports() {
    let sandbox = Sandbox::default();
    if !sandbox.has("python3 -c pass") {
        return;
    }
    sandbox.write(
        "bob/game.py",
        example("bob.py").replace("> GOAL", ">= GOAL"),
    );
    sandbox.write("bob/start.py", "import time\ntime.sleep(30)\nimport game\n");
    assert_eq!(report(&sandbox, "bob")["verdict"], "ok");
    sandbox.write("old.py", "print 'Pig'\n");
    assert_problem(
        &report(&sandbox, "old.py"),
        "broken",
        "build",
        "doesn't compile",
    );
}

#[test]
fn c_and_cpp_build_and_their_prompts_arrive() {
    let sandbox = Sandbox::default();
    for (compiler, name) in [("cc", "pig.c"), ("c++", "pig.cpp")] {
        sandbox.write(name, example("cy.c").replace("% 5", "% 6"));
        if sandbox.has(&format!("{compiler} -o probe {name}")) {
            assert_eq!(report(&sandbox, name)["verdict"], "ok");
        }
    }
}
