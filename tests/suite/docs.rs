//! The examples in the README and the manual are real.

use std::path::{Path, PathBuf};

use pig_tests::programs::{Sandbox, root, with_slashes, zip};

fn files(folder: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(root().join(folder)).unwrap();
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file() && path.extension().is_none_or(|kind| kind != "png"))
        .collect()
}

fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(root().join(path)).unwrap()
}

/// A sandbox with the example files where they are in the checkout.
fn checkout() -> Sandbox {
    let sandbox = Sandbox::default();
    for path in [
        files("docs"),
        files("docs/runs"),
        files("docs/rules"),
        files("docs/contest"),
    ]
    .concat()
    {
        sandbox.write(
            path.strip_prefix(root()).unwrap().to_str().unwrap(),
            read(&path),
        );
    }
    sandbox
}

#[test]
fn each_console_block_shows_what_its_command_prints() {
    let sandbox = checkout();
    let pages = Vec::from_iter(
        files("docs")
            .into_iter()
            .chain(["README.md".into()])
            .map(read),
    );
    let blocks = Vec::from_iter(
        pages
            .iter()
            .flat_map(|page| page.split("```console\n$ ").skip(1)),
    );
    assert!(blocks.len() >= 6);
    for block in blocks {
        let (command, shown) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
        let answers = shown
            .lines()
            .filter_map(|line| line.strip_prefix("Roll again (y/n)?"));
        assert_eq!(
            with_slashes(sandbox.run(command, String::from_iter(answers)).out),
            shown,
            "{command}"
        );
    }
}

#[test]
fn each_command_in_the_readme_table_and_the_help_runs() {
    let sandbox = checkout();
    sandbox.write("saves/game-1.txt", "pig-log: 1\ngame: dice\nseed: 1\n");
    sandbox.write("class.csv", read("docs/contest/class.csv"));
    sandbox.write("runs/1.txt", read("docs/runs/1.txt"));
    let printout = read("tests/fixtures/v1/dice.txt");
    let download = zip(&[("ashann_1001_50001_run.txt", printout.as_bytes())]);
    sandbox.write("submissions.zip", download);
    let helps = ["", " dice", " pigs", " odds", " compare", " simulate"]
        .map(|topic| format!("pig-cli{topic}"));
    let helps = helps.into_iter().chain(["pig-replay".into()]);
    let helps =
        String::from_iter(helps.map(|command| sandbox.run(&format!("{command} --help"), "").out));
    let readme = read("README.md");
    let in_help = helps
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split("  ").next());
    let in_table = readme
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    let commands = Vec::from_iter(
        in_help
            .chain(in_table)
            .filter(|line| line.starts_with("pig-")),
    );
    assert!(commands.len() > 30, "{commands:?}");
    for command in commands {
        // A million games would show no more than a few do, and take long with `optimal` among three.
        let is_long = command.contains(" simulate ") && !command.contains("--games");
        let fewer = if is_long { " --games 9000" } else { "" };
        sandbox.run(&format!("{command}{fewer}"), "q").exits(0);
        let _ = std::fs::remove_file(sandbox.path("results.html"));
    }
}

#[test]
fn the_maps_are_what_the_program_draws() {
    let sandbox = Sandbox::default();
    for rules in ["classic", "classroom"] {
        sandbox
            .run(
                &format!("pig-cli odds dice --rules {rules} --svg {rules}.svg"),
                "",
            )
            .exits(0);
        let is_current =
            sandbox.read(&format!("{rules}.svg")) == read(format!("docs/map-{rules}.svg"));
        assert!(is_current, "redraw docs/map-{rules}.svg");
    }
}

#[test]
fn the_log_format_examples_read() {
    let page = read("docs/log-format.md");
    let logs = page
        .split("```text\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let replay = |log| {
        Sandbox::default()
            .run("pig-replay - --json", log)
            .exits(0)
            .json()
    };
    let scores: Vec<_> = logs
        .map(|log| replay(log)["players"][0]["score"].clone())
        .collect();
    assert_eq!(scores, [9, 2]);
}

#[test]
fn each_example_of_house_rules_is_solved() {
    let sandbox = checkout();
    assert!(files("docs/rules").len() >= 4);
    for path in files("docs/rules") {
        let game = if read(&path).contains("game = \"pigs\"") {
            "pigs"
        } else {
            "dice"
        };
        let name = path.file_name().unwrap().display();
        let odds = sandbox
            .run(
                &format!("pig-cli odds {game} --rules docs/rules/{name} --json"),
                "",
            )
            .json();
        assert!(
            (0.5..0.6).contains(&odds["win"].as_f64().unwrap()),
            "{name}"
        );
    }
}

#[test]
fn the_contest_page_shows_the_programs_that_are_tested() {
    for file in ["policy.py", "Policy.java"] {
        assert!(
            read("docs/contest.md").contains(&read(format!("docs/contest/{file}"))),
            "{file}"
        );
    }
}
