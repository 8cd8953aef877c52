//! The project's chores. `cargo xtask` lists them.
#![expect(clippy::print_stderr, reason = "a developer reads this output")]

use std::env;
use std::process::{Command, ExitCode};

/// The commit of the latest release.
const RELEASED: &str = "7735ed1";

const USAGE: &str = "\
usage: cargo xtask ci       check formatting, lints, tests and docs
       cargo xtask bench    measure speed and memory
       cargo xtask semver   compare the libraries with the release (needs cargo-semver-checks)
       cargo xtask fuzz     fuzz the readers for five minutes (needs cargo-fuzz)
       cargo xtask fuzz strategies    the same for formulas, policy files and entries alone";

fn main() -> ExitCode {
    let chore = env::args().skip(1).collect::<Vec<_>>().join(" ");
    let Some(steps) = steps(&chore) else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    for step in steps {
        eprintln!("$ cargo {step}");
        if let Err(cause) = cargo(&step) {
            eprintln!("error: `cargo {step}` failed: {cause}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn steps(chore: &str) -> Option<Vec<String>> {
    Some(match chore {
        "ci" => vec![
            "fmt --all --check".into(),
            "clippy --locked --workspace --all-targets -- --deny warnings".into(),
            "test --locked --workspace".into(),
            "doc --locked --workspace --no-deps".into(),
        ],
        "bench" => vec!["bench --locked --package pig-tests --bench speed".into()],
        // As a minor release, anything may be added and nothing may break, whatever the version says.
        "semver" => vec![format!(
            "semver-checks --baseline-rev {RELEASED} --release-type minor \
             --package pig-core --package pig-notation --package pig-solver"
        )],
        "fuzz" => vec![fuzz("readers", "tests/fixtures docs/rules")],
        "fuzz strategies" => vec![fuzz("strategies", "tests/fixtures/strategies")],
        _ => return None,
    })
}

/// The code has no `unsafe` for a sanitizer to find, and without one stable Rust will do.
/// New inputs go to the corpus, and the `seeds` are only read.
fn fuzz(target: &str, seeds: &str) -> String {
    format!(
        "fuzz run --fuzz-dir tests/fuzz --sanitizer none {target} tests/fuzz/corpus {seeds} \
         -- -max_total_time=300 -max_len=2000 -timeout=10"
    )
}

fn cargo(arguments: &str) -> Result<(), String> {
    let status = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .args(arguments.split(' '))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .env("INSTA_UPDATE", "no")
        .env_remove("INSTA_FORCE_PASS")
        .env("RUSTDOCFLAGS", "--deny warnings")
        .status()
        .map_err(|error| error.to_string())?;
    if status.success() {
        Ok(())
    } else {
        Err(status.to_string())
    }
}
