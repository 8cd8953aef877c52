//! The project's chores. `cargo xtask` lists them.
#![expect(clippy::print_stderr, reason = "a developer reads this output")]

mod semver;
mod tools;

use std::env;
use std::process::{Command, ExitCode};

const USAGE: &str = "\
usage: cargo xtask ci       check formatting, lints, tests and docs
       cargo xtask ci --every-tool    the same, but fail if Java, Python or C is missing
       cargo xtask web [--build]    build the page in target/web, and serve it
       cargo xtask web --share    the same, to every device on this network
       cargo xtask web-test    test the page in a browser (needs Chromium and chromedriver)
       cargo xtask web-bench    measure its speed there
       cargo xtask dist     pack the programs, the page and the manual in target/dist
       cargo xtask bench    measure speed and memory
       cargo xtask mutants [SOLUTION...]    measure pig-mark on one-step faults (needs python3)
       cargo xtask correct [COUNT]    measure it on generated correct programs (needs python3)
       cargo xtask estimate    measure play and chances at three or more seats
       cargo xtask semver   compare the libraries with each release (needs cargo-semver-checks)
       cargo xtask fuzz     fuzz the readers for five minutes (needs cargo-fuzz)
       cargo xtask fuzz strategies    the same for formulas, policy files and entries alone";

const WEB: &str = "run --locked --package xtask-web --";

fn main() -> ExitCode {
    let chore = env::args().skip(1).collect::<Vec<_>>().join(" ");
    let done = if chore == "semver" {
        semver::check(cargo)
    } else if chore == "ci" {
        ci(&tools::missing())
    } else if chore == "ci --every-tool" {
        tools::require_all().and_then(|()| ci(&[]))
    } else if chore == "web-test" {
        web_test()
    } else if let Some(steps) = steps(&chore) {
        steps.iter().try_for_each(|step| run(step))
    } else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    done.map_or_else(
        |cause| {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Runs every check but the tests that need a `missing` tool, and ends by saying what those are.
fn ci(missing: &[tools::Tool]) -> Result<(), String> {
    let skips = String::from_iter(missing.iter().map(tools::Tool::skip_flag));
    // Many tests spend their time waiting for a program, so three share each core.
    let threads = 3 * std::thread::available_parallelism().map_or(1, usize::from);
    run("fmt --all --check")?;
    run("clippy --locked --workspace --all-targets --all-features -- --deny warnings")?;
    run("doc --locked --workspace --all-features --no-deps")?;
    run(&format!(
        "test --locked --workspace -- --test-threads {threads}{skips}"
    ))?;
    eprintln!("All passed. The page's tests need a browser, and `cargo xtask web-test` runs them.");
    for tool in missing {
        eprintln!("{}", tool.untested());
    }
    Ok(())
}

fn web_test() -> Result<(), String> {
    let missing = Some(tools::WEBKIT).filter(tools::Tool::is_missing);
    let skip = missing
        .as_ref()
        .map(tools::Tool::skip_flag)
        .unwrap_or_default();
    // These tests mostly wait for the page's own pauses, so two share each core.
    let threads = 2 * std::thread::available_parallelism().map_or(1, usize::from);
    run(&format!("{WEB} --build"))?;
    run(&format!(
        "test --locked --workspace --features pig-tests/browser --test browser -- --test-threads {threads}{skip}"
    ))?;
    missing.inspect(|tool| eprintln!("{}", tool.untested()));
    Ok(())
}

fn steps(chore: &str) -> Option<Vec<String>> {
    if let (name @ ("mutants" | "correct"), arguments) =
        chore.split_once(' ').unwrap_or((chore, ""))
    {
        let step =
            format!("run --locked --release --package pig-tests --bin {name} -- {arguments}");
        return Some(vec![step.trim_end().into()]);
    }
    Some(match chore {
        "web" => vec![WEB.into()],
        "web --build" | "web --share" => vec![chore.replacen("web", WEB, 1)],
        "dist" => vec![format!("{WEB} --dist")],
        "web-bench" => vec![
            format!("{WEB} --build"),
            "bench --locked --profile test --workspace --features pig-tests/browser --bench page"
                .into(),
        ],
        "bench" => vec!["bench --locked --package pig-tests --bench speed".into()],
        "estimate" => vec!["run --locked --release --package pig-tests --bin estimate".into()],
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

fn run(step: &str) -> Result<(), String> {
    match cargo(step).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`cargo {step}` failed: {status}")),
        Err(error) => Err(format!("`cargo {step}` failed: {error}")),
    }
}

/// A command that is about to be run.
fn cargo(arguments: &str) -> Command {
    eprintln!("$ cargo {arguments}");
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command
        .args(arguments.split(' '))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .envs(tools::environment())
        .env("INSTA_UPDATE", "no")
        .env_remove("INSTA_FORCE_PASS")
        .env("RUSTDOCFLAGS", "--deny warnings");
    command
}
