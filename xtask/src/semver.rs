//! `cargo xtask semver`: compares the libraries with each release.

use std::process::{Command, Stdio};

/// Each release's commit, and what is known to have broken since. CHANGELOG.md has the upgrade step.
const RELEASES: [(&str, &[&str]); 3] = [
    (
        "7735ed1",
        &["enum_discriminants_undefined_non_unit_variant: enum Rules"],
    ),
    ("424f5aa", &[]),
    ("4389c3f", &[]),
];
/// The exit code of cargo-semver-checks when it ran to the end and found something.
const FOUND_BREAKS: i32 = 100;

pub(crate) fn check(cargo: fn(&str) -> Command) -> Result<(), String> {
    for (commit, allowed) in RELEASES {
        // As a minor release, anything may be added and nothing may break, whatever the version says.
        let output = cargo(&format!(
            "semver-checks --baseline-rev {commit} --release-type minor --color never \
             --package pig-core --package pig-notation --package pig-solver"
        ))
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| error.to_string())?;
        let report = String::from_utf8_lossy(&output.stdout);
        let is_as_known = output.status.code() == Some(FOUND_BREAKS)
            && !allowed.is_empty()
            && findings(&report) == allowed;
        if is_as_known {
            eprintln!(
                "Only the known break since {commit}: {}",
                allowed.join(", ")
            );
        } else if !output.status.success() {
            return Err(format!(
                "the check against {commit} failed: {}\n{report}",
                output.status
            ));
        }
    }
    Ok(())
}

/// Each item in a report, after the name of the check that it failed.
fn findings(report: &str) -> Vec<String> {
    let mut found = Vec::new();
    for failure in report.split("--- failure ").skip(1) {
        let check = failure.split(':').next().unwrap_or_default();
        // A failure in a form that isn't known must still count.
        let (_, items) = failure.split_once("Failed in:\n").unwrap_or(("", "?"));
        for line in items.lines().take_while(|line| !line.is_empty()) {
            let item = line.split(" in ").next().unwrap_or_default();
            found.push(format!("{check}: {}", item.trim()));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_item_of_every_failure_is_a_finding() {
        let report = "\n--- failure cast: a ---\n\nFailed in:\n  enum Rules in a.rs:5\n  enum Pig in b.rs:1\n\n\
                      --- failure gone: b ---\nFailed in:\n  Game::new, previously in c.rs:2\n--- failure odd: c";
        let expected = [
            "cast: enum Rules",
            "cast: enum Pig",
            "gone: Game::new, previously",
            "odd: ?",
        ];
        assert_eq!(super::findings(report), expected);
    }
}
