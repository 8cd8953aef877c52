//! Plays somebody's Pig program many times, and says whether it keeps the rules.
//!
//! `submission` builds a program and `drive` plays it, both through `system`. The runs are plain
//! text (`transcript`), which `learn` explains, `judge` passes a verdict on, and `report` shows.

mod args;
mod assignment;
mod drive;
mod judge;
mod kept;
mod learn;
mod marker;
mod report;
mod submission;
mod system;
#[cfg(test)]
mod testing;
mod transcript;

use std::process::ExitCode;

use clap::Parser;
use pig_term::{Failure, interrupt};

use args::Args;
use judge::Verdict;
use report::{Mark, Targets};

fn main() -> ExitCode {
    pig_term::exit_code(run(&Args::parse()))
}

fn run(args: &Args) -> Result<(), Failure> {
    // Every program that is running must be ended first.
    interrupt::allow_time_to_tidy_up();
    let marker = args.marker()?;
    let submissions = args.submissions()?;
    marker.check_tools(&submissions)?;
    let names: Vec<&str> = submissions
        .iter()
        .map(|submission| submission.name.as_str())
        .collect();
    let targets = Targets::prepare(args, &names)?;
    let judgements = marker.mark_all(&submissions, &|index, marked| targets.keep(index, marked))?;
    let marks: Vec<Mark> = (names.into_iter().zip(judgements))
        .map(|(name, judgement)| Mark { name, judgement })
        .collect();
    // The files come first, so that a closed pipe can't lose them.
    let written = targets.write(&marks);
    match args.json {
        true => report::print_json(&marks, args.explain)?,
        false => report::print_text(&marks, args.explain)?,
    }
    written?;
    match marks
        .iter()
        .all(|mark| mark.judgement.verdict() == Verdict::Ok)
    {
        true => Ok(()),
        false => Err(Failure::quiet(1)),
    }
}
