//! Gradescope's results.json. It knows only passed and failed, so what wasn't checked fails.

use std::io::{self, Write};

use serde::Serialize;

use super::grade::{Grade, PARTS, Part, Points, Weights};
use super::words::{self, for_student};
use crate::judge::Problem;
use crate::mark::Mark;

const NO_PROGRAM: &str = "A saved run earns no points. Hand in the program.";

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
    score: Points,
    max_score: Points,
    output: String,
}

impl Test {
    fn new(name: &'static str, worth: Points, passed: bool, output: String) -> Self {
        Self {
            name,
            status: if passed { "passed" } else { "failed" },
            score: if passed { worth } else { Points::default() },
            max_score: worth,
            output,
        }
    }
}

pub(super) fn write(out: &mut dyn Write, mark: &Mark, weights: Weights) -> io::Result<()> {
    let judgement = &mark.judgement;
    let has_program = !mark.is_printout && !mark.is_recorded;
    let shown = |problem: &Problem| {
        let text = format!("{}\n{}", for_student(&problem.message), problem.excerpt);
        text.trim_end().to_owned()
    };
    let test = |part: Part| {
        let passed = has_program && part.passed == Some(true);
        let output = match judgement.problems.first() {
            _ if passed => "No fault was found.".into(),
            _ if !part.faults.is_empty() => part
                .faults
                .into_iter()
                .map(shown)
                .collect::<Vec<_>>()
                .join("\n\n"),
            _ if !has_program => NO_PROGRAM.into(),
            Some(first) => format!("This could not be checked. {}", shown(first)),
            None => "There was too little play to test this.".into(),
        };
        Test::new(part.name, part.worth, passed, output)
    };
    let mut lines = vec![format!("Verdict: {}.", judgement.verdict())];
    lines.extend((!has_program).then(|| NO_PROGRAM.into()));
    lines.extend(words::not_seen(judgement));
    lines.extend(
        mark.style
            .iter()
            .flatten()
            .map(|note| format!("Style: {note}")),
    );
    finish(
        out,
        lines.join("\n"),
        Grade::of(mark, weights).parts.map(test).into(),
    )
}

pub(super) fn write_unmarked(out: &mut dyn Write, why: &str, weights: Weights) -> io::Result<()> {
    let why = for_student(why.trim_start_matches("error: "));
    let test = |(name, worth)| Test::new(name, worth, false, "This could not be checked.".into());
    let tests = PARTS.into_iter().zip(weights.0).map(test).collect();
    finish(out, format!("Verdict: unchecked.\n{why}"), tests)
}

fn finish(out: &mut dyn Write, output: String, tests: Vec<Test>) -> io::Result<()> {
    let results = Results {
        output,
        output_format: "text",
        test_output_format: "text",
        tests,
    };
    serde_json::to_writer_pretty(&mut *out, &results)?;
    writeln!(out)
}
