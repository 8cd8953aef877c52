//! Turns a recording into a verdict. Nothing else bears on it, so a kept recording gets the same.
//!
//! Calling a right program wrong is the worst mistake that a marker can make. So numbers accuse, and
//! words only raise doubts. `checks.rs` lists every check, and says when each may accuse.

mod aims;
mod case;
mod checks;
mod counts;
mod demand;
mod ending;
mod enough;
mod exact;
mod excuse;
mod explain;
mod figures;
mod finding;
mod health;
mod limits;
mod names;
mod naming;
mod odds;
mod phrase;
mod play;
mod repeats;
mod single_turn;
mod slip;
#[cfg(test)]
mod tests;
mod turns;
mod winner;

use std::cmp::Reverse;

pub(crate) use excuse::excuse;
pub(crate) use finding::{Aim, Evidence, Explanation, Judgement, Kind, Problem, Verdict};
pub(crate) use limits::{LIGHT_GAMES, LIGHT_THROWS};

use crate::assignment::Assignment;
use crate::learn::{Lesson, Text, learn};
use crate::transcript::{Circumstances, Run};
use case::Case;
use checks::Survey;

/// The verdict on `runs`, what more play could still show, and how they were read.
pub(crate) fn judge(
    runs: &[Run],
    circumstances: Circumstances,
    assignment: Assignment,
) -> (Judgement, Evidence, Lesson) {
    let text = Text::new(runs, assignment);
    let learned = learn(&text, assignment);
    let fit = slip::proven(&text, &learned).unwrap_or(&learned.faithful);
    let (case, lesson) = (
        Case::new(&text, fit, assignment, circumstances),
        Lesson::new(&text, &fit.reading),
    );
    let survey = Survey::of(&case);
    let summary = Judgement {
        not_seen: survey.not_seen(),
        ..explain::summary(&case)
    };
    if let Some(judgement) = exact::judge(runs, assignment, &summary) {
        return (judgement, Evidence::default(), lesson);
    }

    let (mut evidence, mut checked) = (survey.evidence(), survey.checked());
    let mut problems: Vec<Problem> = Vec::new();
    for mut finding in survey.findings() {
        checked.withdraw(finding.problem.kind);
        // The reading was chosen to fit the runs that it was found from, so a fault must show in others too.
        if finding.accuses() && !finding.recurs_beyond(learned.studied) {
            evidence.awaits_recurrence = true;
            finding = finding.doubted("it didn't come again in further runs");
        }
        problems.push(finding.problem);
    }
    problems.sort_by_key(|problem| Reverse(problem.kind.verdict()));
    // Beside a fault, doubts are mostly its consequences.
    if problems
        .first()
        .is_some_and(|it| it.kind != Kind::Unexplained)
    {
        problems.retain(|problem| problem.kind != Kind::Unexplained);
    }
    let mut judgement = Judgement {
        problems,
        checked,
        ..summary
    };
    if judgement.problems.is_empty() {
        let lack = enough::check(&case, &judgement, &evidence);
        judgement.is_lightly_tested = lack.is_none() && enough::is_light(circumstances.extent);
        judgement.problems.extend(lack);
    }
    (judgement, evidence, lesson)
}
