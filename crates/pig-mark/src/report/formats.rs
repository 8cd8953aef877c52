//! JSON, and the rows of `--csv`.

use std::io::{self, Write};

use pig_term::spreadsheet_text;
use serde::Serialize;

use super::outputs::Outputs;
use crate::judge::{Explanation, Problem, Verdict};
use crate::mark::{Mark, Marks};
use crate::submission::{Student, StyleNote};

#[derive(Serialize)]
struct Object<'a> {
    submission: &'a str,
    #[serde(flatten)]
    student: &'a Student,
    verdict: Verdict,
    games: usize,
    throws: usize,
    figures: usize,
    problems: &'a [Problem],
    not_seen: &'a [String],
    lightly_tested: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    style: Option<&'a [StyleNote]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<&'a [Explanation]>,
}

pub(super) fn json(mark: &Mark, outputs: &Outputs) -> String {
    let judgement = &mark.judgement;
    let object = Object {
        submission: &mark.name,
        student: &mark.student,
        verdict: judgement.verdict(),
        games: judgement.games,
        throws: judgement.throws,
        figures: judgement.figures,
        problems: &judgement.problems,
        not_seen: &judgement.not_seen,
        lightly_tested: judgement.is_lightly_tested,
        style: outputs
            .reads_style()
            .then(|| mark.style.as_deref().unwrap_or_default()),
        lines: outputs.explain.then_some(&judgement.explanations),
    };
    serde_json::to_string(&object).expect("the fields are plain")
}

#[derive(Serialize)]
struct Row {
    submission: String,
    verdict: Verdict,
    games: usize,
    throws: usize,
    figures: usize,
    kinds: String,
    problems: String,
    not_seen: String,
}

pub(super) fn write_csv(out: &mut dyn Write, marks: &Marks) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    for Mark {
        name, judgement, ..
    } in marks.values()
    {
        let joined = |part: fn(&Problem) -> String| {
            judgement
                .problems
                .iter()
                .map(part)
                .collect::<Vec<_>>()
                .join(" ")
        };
        writer.serialize(Row {
            submission: spreadsheet_text(name),
            verdict: judgement.verdict(),
            games: judgement.games,
            throws: judgement.throws,
            figures: judgement.figures,
            kinds: joined(|problem| problem.kind.to_string()),
            problems: spreadsheet_text(&joined(|problem| problem.message.clone())),
            not_seen: judgement.not_seen.join(", "),
        })?;
    }
    writer.flush()
}
