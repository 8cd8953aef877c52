//! JSON, CSV and Gradescope's results.json.

use std::io::{self, Write};

use pig_term::{Failure, print, spreadsheet_text};
use serde::Serialize;

use super::Mark;
use crate::judge::{Explanation, Judgement, Kind, Problem, Verdict};

#[derive(Serialize)]
struct Object<'a> {
    submission: &'a str,
    verdict: Verdict,
    games: usize,
    throws: usize,
    figures: usize,
    problems: &'a [Problem],
    not_seen: &'a [String],
    lightly_tested: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<&'a [Explanation]>,
}

pub(crate) fn print_json(marks: &[Mark], explain: bool) -> Result<(), Failure> {
    marks.iter().try_for_each(|Mark { name, judgement }| {
        let object = Object {
            submission: name,
            verdict: judgement.verdict(),
            games: judgement.games,
            throws: judgement.throws,
            figures: judgement.figures,
            problems: &judgement.problems,
            not_seen: &judgement.not_seen,
            lightly_tested: judgement.is_lightly_tested,
            lines: explain.then_some(&judgement.explanations),
        };
        print(serde_json::to_string(&object).expect("the fields are plain"))
    })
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

pub(super) fn write_csv(out: &mut dyn Write, marks: &[Mark]) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    for Mark { name, judgement } in marks {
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

#[derive(Serialize)]
struct Results {
    output: String,
    output_format: &'static str,
    test_output_format: &'static str,
    tests: Vec<Test>,
}

#[derive(Serialize)]
struct Test {
    name: &'static str,
    status: &'static str,
    score: u8,
    max_score: u8,
    output: String,
}

pub(super) fn write_gradescope(out: &mut dyn Write, judgement: &Judgement) -> io::Result<()> {
    let checked = judgement.checked;
    let areas: [(&str, &[Kind], bool); 4] = [
        ("scores", &[Kind::Score], checked.scores),
        ("turns", &[Kind::Turn], checked.turns),
        ("ending", &[Kind::End, Kind::Winner], checked.ending),
        ("odds", &[Kind::Odds], checked.odds),
    ];
    let mut output = format!("Verdict: {}.", judgement.verdict());
    if !judgement.not_seen.is_empty() {
        output += &format!(" Never came up: {}.", judgement.not_seen.join("; "));
    }
    let results = Results {
        output,
        output_format: "text",
        test_output_format: "text",
        tests: areas
            .map(|(name, kinds, was_checked)| test(judgement, name, kinds, was_checked))
            .into(),
    };
    serde_json::to_writer_pretty(&mut *out, &results)?;
    writeln!(out)
}

/// Gradescope knows only passed and failed, so what couldn't be checked fails, and says why.
fn test(judgement: &Judgement, name: &'static str, kinds: &[Kind], was_checked: bool) -> Test {
    let verdict = judgement.verdict();
    let own: Vec<&Problem> = judgement
        .problems
        .iter()
        .filter(|problem| kinds.contains(&problem.kind))
        .collect();
    // Once every figure is explained, each part is judged as far as the play allows.
    let was_judged = was_checked || judgement.checked.scores;
    let passed =
        verdict == Verdict::Ok || verdict == Verdict::Wrong && was_judged && own.is_empty();
    let shown = |problem: &Problem| {
        format!("{}\n{}", problem.message, problem.excerpt)
            .trim_end()
            .to_owned()
    };
    let output = match judgement.problems.first() {
        _ if passed && was_checked => "No fault was found.".into(),
        Some(first) if !passed && own.is_empty() => {
            format!("This could not be checked. {}", shown(first))
        }
        Some(_) if !passed => own.into_iter().map(shown).collect::<Vec<_>>().join("\n\n"),
        _ => "There was too little play to test this.".into(),
    };
    Test {
        name,
        status: if passed { "passed" } else { "failed" },
        score: passed.into(),
        max_score: 1,
        output,
    }
}
