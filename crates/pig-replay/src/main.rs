//! Replays, checks and reviews recorded games of Pig and Pass the Pigs.

mod args;
mod check;
mod json;
mod replay;

mod verdict;

use std::process::ExitCode;

use clap::Parser;
use pig_term::{Failure, interrupt};

use args::Args;

fn main() -> ExitCode {
    pig_term::exit_code(run(&Args::parse()))
}

fn run(args: &Args) -> Result<(), Failure> {
    interrupt::watch();
    let given = args.given()?;
    let code = match args.check {
        true => check::run(&args.paths()?, &given, args.json)?,
        false => replay::run(args, &given)?,
    };
    if code == 0 {
        Ok(())
    } else {
        Err(Failure::quiet(code))
    }
}
