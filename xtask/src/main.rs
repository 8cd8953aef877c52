//! The project's chores: `cargo xtask ci` and `cargo xtask bench`.
#![expect(clippy::print_stderr, reason = "a developer reads this output")]

use std::env;
use std::process::{Command, ExitCode};

const CI: &[&str] = &[
    "fmt --all --check",
    "clippy --locked --workspace --all-targets -- --deny warnings",
    "test --locked --workspace",
    "doc --locked --workspace --no-deps",
];
const BENCH: &[&str] = &["bench --locked --package pig-tests --bench speed"];

fn main() -> ExitCode {
    let steps = match env::args().skip(1).collect::<Vec<_>>().join(" ").as_str() {
        "ci" => CI,
        "bench" => BENCH,
        _ => {
            eprintln!("usage: cargo xtask ci      check formatting, lints, tests and docs");
            eprintln!("       cargo xtask bench   measure speed and memory");
            return ExitCode::from(2);
        }
    };
    for step in steps {
        eprintln!("$ cargo {step}");
        if let Err(cause) = cargo(step) {
            eprintln!("error: `cargo {step}` failed: {cause}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn cargo(arguments: &str) -> Result<(), String> {
    let status = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .args(arguments.split(' '))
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
