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
mod mark;
mod marker;
mod report;
mod submission;
mod system;
#[cfg(test)]
mod testing;
mod transcript;

use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use pig_term::{Failure, interrupt};

use args::Args;
use judge::Verdict;
use mark::Mark;
use marker::Marker;
use report::Targets;
use submission::Submission;

/// After Ctrl-C, every program must be ended and its copy removed, however busy the machine is.
const TIME_TO_END_PROGRAMS: Duration = Duration::from_secs(20);

fn main() -> ExitCode {
    pig_term::exit_code(run(&Args::parse()))
}

fn run(args: &Args) -> Result<(), Failure> {
    interrupt::allow_time_to_tidy_up(TIME_TO_END_PROGRAMS);
    let (outputs, inputs) = (&args.outputs, args.inputs());
    let (marker, submissions, targets) =
        prepare(args).inspect_err(|failure| outputs.tell_gradescope(failure, &inputs))?;
    marker.mark_all(
        &submissions,
        |index, mark, material| targets.save(index, mark, material),
        |marks| targets.update(marks),
        |marks| {
            if marks.is_empty() {
                outputs.tell_gradescope(&Failure::interrupted(), &inputs);
                return Err(Failure::interrupted());
            }
            // The files come first, so that a closed pipe can't lose them.
            let written = targets.finish(marks);
            report::print(marks, submissions.len(), outputs)?;
            written?;
            interrupt::check()?;
            let is_ok = |mark: &Mark| mark.judgement.verdict() == Verdict::Ok;
            if marks.values().all(is_ok) {
                Ok(())
            } else {
                Err(Failure::quiet(1))
            }
        },
    )
}

/// All that can go wrong before anybody is marked.
fn prepare(args: &Args) -> Result<(Marker, Vec<Submission>, Targets<'_>), Failure> {
    let mut marker = args.marker()?;
    let submissions = args.submissions(&marker.opener)?;
    marker.share_cores(submissions.len());
    submission::check_machine(&submissions, &marker.opener, &marker.wrap)?;
    let targets = Targets::prepare(&args.outputs, &args.inputs(), &submissions)?;
    Ok((marker, submissions, targets))
}
