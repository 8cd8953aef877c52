//! Plays somebody's Pig program many times, and says whether it keeps the rules.
//!
//! `submission` builds a program and `drive` plays it, both through `system`. The runs are plain
//! text (`transcript`), which `learn` explains, `judge` passes a verdict on, and `report` shows.

mod args;
mod assignment;
mod drive;
mod exhibits;
mod judge;
mod kept;
mod learn;
mod mark;
mod marker;
mod report;
mod submission;
#[cfg_attr(not(unix), expect(dead_code, reason = "no program is run there"))]
mod system;
#[cfg(test)]
mod testing;
mod transcript;

use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use pig_term::{Failure, aside, interrupt};

use args::Args;
use judge::Verdict;
use mark::{Mark, Marks};
use marker::Marker;
use report::Targets;
use submission::Submission;

/// After Ctrl-C, every program must be ended and its copy removed, however busy the machine is.
const TIME_TO_END_PROGRAMS: Duration = Duration::from_secs(20);

fn main() -> ExitCode {
    system::become_confined_command().unwrap_or_else(|| pig_term::exit_code(run(&Args::parse())))
}

fn run(args: &Args) -> Result<(), Failure> {
    interrupt::allow_time_to_tidy_up(TIME_TO_END_PROGRAMS);
    let (outputs, inputs) = (&args.outputs, args.inputs());
    let (marker, submissions, targets, unchanged) =
        prepare(args).inspect_err(|failure| outputs.tell_gradescope(failure, &inputs))?;
    marker.mark_all(
        &submissions,
        unchanged,
        |index, mark, material| targets.save(index, mark, material),
        |index, mark| targets.enter(index, mark),
        |marks| {
            if marks.is_empty() {
                outputs.tell_gradescope(&Failure::interrupted(), &inputs);
                return Err(Failure::interrupted());
            }
            // The files come first, so that a closed pipe can't lose them.
            let written = targets.finish(marks);
            report::print(marks, submissions.len(), outputs)?;
            for (label, remark) in written? {
                aside(label, remark);
            }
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

/// All that can go wrong before anybody is marked. It gives the results that still stand too.
fn prepare(args: &Args) -> Result<(Marker, Vec<Submission>, Targets<'_>, Marks), Failure> {
    let mut marker = args.marker()?;
    let mut submissions = args.submissions(&marker.opener)?;
    if args.outputs.results.is_some() {
        submissions.iter_mut().for_each(|it| marker.identify(it));
    }
    let settings = || marker.settings();
    let targets = Targets::plan(&args.outputs, &args.inputs(), &submissions, settings)?;
    let unchanged = targets.unchanged();
    let places = submissions.iter().enumerate();
    let waiting = places.filter(|(index, _)| !unchanged.contains_key(index));
    submission::check_machine(waiting.map(|(_, it)| it), &marker.opener, &marker.guard)?;
    marker.share_cores(submissions.len() - unchanged.len());
    targets.create()?;
    Ok((marker, submissions, targets, unchanged))
}
