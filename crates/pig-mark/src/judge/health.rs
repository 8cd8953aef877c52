//! Crashes, hangs, and questions that couldn't be answered.

use super::excuse::{OVER_FILE_LIMIT, excuse};
use super::finding::{Finding, Kind, Problem};
use crate::transcript::{End, Run};

/// The shortest run that ended badly makes the plainest report.
pub(super) fn failure(runs: &[&Run]) -> Option<Finding> {
    let failures = runs.iter().filter_map(|run| Some((run, bad_end(run)?)));
    let (run, problem) = failures
        .min_by_key(|(run, problem)| (problem.kind == Kind::Unexplained, run.lines.len()))?;
    Some(problem.showing_end(run).into())
}

fn bad_end(run: &Run) -> Option<Problem> {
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
            let last_lines = &run.lines[run.lines.len().saturating_sub(20)..];
            excuse(&Vec::from_iter(last_lines.iter().map(|it| it.text.as_str())).join("\n"))
                .map_or_else(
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
