//! Crashes, hangs, and questions that couldn't be answered.

use super::excuse::{OVER_FILE_LIMIT, excuse};
use super::finding::{Charge, Finding, Kind, Problem};
use crate::transcript::{End, Run};

/// The shortest run that ended badly makes the plainest report.
pub(super) fn check(runs: &[&Run]) -> Option<Finding> {
    let failures = runs.iter().filter_map(|run| Some((run, failure(run)?)));
    let (run, problem) = failures
        .min_by_key(|(run, problem)| (problem.kind == Kind::Unexplained, run.lines.len()))?;
    Some(match problem.showing_end(run) {
        doubt @ Problem {
            kind: Kind::Unexplained,
            ..
        } => Finding::Doubt(doubt),
        fault => Charge::of_every_run(fault, runs.len()).into(),
    })
}

fn failure(run: &Run) -> Option<Problem> {
    Some(match run.end {
        End::Cut | End::Finished | End::Printed => return None,
        End::Stumped => Problem::doubt(
            "No answer was found to this question. Say what to type with --answer 'PROMPT=TEXT'.",
        ),
        End::Unconfirmed => Problem::doubt(
            "One run ended badly, but that didn't come again when the program was started afresh.",
        ),
        End::OverLimit => Problem::doubt(OVER_FILE_LIMIT),
        End::Crashed => {
            let last_lines = run
                .lines
                .iter()
                .rev()
                .take(20)
                .map(|line| line.text.as_str());
            excuse(&last_lines.collect::<Vec<_>>().join("\n")).map_or_else(
                || Problem::new(Kind::Crash, "The program stopped with an error."),
                Problem::doubt,
            )
        }
        End::Silent => Problem::new(
            Kind::Hang,
            "The program went quiet, without asking anything or stopping. Look for a loop that never ends.",
        ),
        End::Flooded => Problem::new(
            Kind::Hang,
            "The program prints without end, and asks nothing. Look for a loop that never ends.",
        ),
    })
}
