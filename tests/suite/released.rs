//! What a release saved or printed reads the same in every later one.

use std::collections::BTreeSet;

use pig_tests::programs::{Sandbox, root};
use serde_json::Value;

#[test]
fn every_saved_file_still_opens_whole() {
    ["v1", "v2"].into_iter().for_each(assert_opens_whole);
}

fn assert_opens_whole(version: &str) {
    let folder = root().join("tests/fixtures").join(version);
    let results = std::fs::read_to_string(folder.join("results.txt")).unwrap();
    for line in results.lines().filter(|line| !line.starts_with('#')) {
        let (name, expected) = line.split_once(' ').unwrap();
        let sandbox = Sandbox::default();
        sandbox.write(name, std::fs::read(folder.join(name)).unwrap());
        let game = sandbox
            .run(&format!("pig-replay {name} --json"), "")
            .exits(0)
            .json();
        let keys = [
            "rules",
            "throws_checked",
            "figures_checked",
            "players",
            "winners",
        ];
        assert_eq!(keys.map(|key| game[key].to_string()).join(" "), expected);
        if name.ends_with(".log") && !name.contains("scripted") {
            let resumed = sandbox.run(&format!("pig-cli resume {name}"), "q").exits(0);
            assert_eq!(
                resumed.out,
                sandbox.run(&format!("pig-replay {name}"), "").out
            );
        }
    }
    assert_eq!(
        results.lines().count(),
        std::fs::read_dir(folder).unwrap().count()
    );
}

#[test]
fn every_released_flag_and_json_key_is_still_there() {
    let pinned = std::fs::read_to_string(root().join("tests/fixtures/interface.txt")).unwrap();
    for block in pinned.split("\n\n").skip(1) {
        let (line, expected) = block.split_once('\n').unwrap();
        let sandbox = Sandbox::default();
        sandbox.write("saves/game-1.txt", include_str!("../../docs/game.txt"));
        let out = sandbox.path("out");
        let command = line.replace("OUT", &shell_words::quote(out.to_str().unwrap()));
        let output = sandbox
            .command(&command)
            .current_dir(root())
            .output()
            .unwrap();
        let output = String::from_utf8(std::fs::read(out).unwrap_or(output.stdout)).unwrap();
        let found: BTreeSet<String> = match line.ends_with("--help") {
            true => output.lines().flat_map(flags).collect(),
            false => keys("", &serde_json::from_str(&output).unwrap()),
        };
        let missing: Vec<_> = expected
            .split_whitespace()
            .filter(|&item| !found.contains(item))
            .collect();
        assert!(missing.is_empty(), "`{line}` has lost {missing:?}");
    }
}

/// The flags that a line of help introduces, with `=` after one that takes a value.
fn flags(line: &str) -> Vec<String> {
    let usage = line.trim_start().split("  ").next().unwrap_or_default();
    let spellings = usage.split(", ").filter(|_| usage.starts_with('-'));
    spellings
        .map(|flag| {
            flag.split_once(' ')
                .map_or(flag.into(), |(flag, _)| format!("{flag}="))
        })
        .collect()
}

/// The path and type of each value, such as `.players[].name:string`.
fn keys(path: &str, value: &Value) -> BTreeSet<String> {
    let leaf = |kind| BTreeSet::from([format!("{path}:{kind}")]);
    match value {
        Value::Object(object) => object
            .iter()
            .flat_map(|(key, value)| keys(&format!("{path}.{key}"), value))
            .collect(),
        Value::Array(items) => items
            .iter()
            .flat_map(|item| keys(&format!("{path}[]"), item))
            .collect(),
        Value::String(_) => leaf("string"),
        Value::Number(_) => leaf("number"),
        Value::Bool(_) => leaf("bool"),
        Value::Null => leaf("null"),
    }
}
