//! Gradescope's results.json.

use std::io::{self, Write};

use serde::Serialize;

use super::grade::{Grade, Part, Points, STYLE, Weights};
use super::words::{self, for_student};
use crate::judge::Problem;
use crate::mark::Mark;

const NO_PROGRAM: &str = "A saved run earns no points. Hand in the program.";
const NOT_CHECKED: &str = "This could not be checked.";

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
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
    score: Points,
    max_score: Points,
    output: String,
}

impl Test {
    /// Gradescope knows only passed and failed. A part that wasn't checked is neither, and is 0 of 0.
    fn new(name: &'static str, worth: Points, passed: Option<bool>, output: String) -> Self {
        let worth_if = |counts: bool| if counts { worth } else { Points::default() };
        let open = format!("{NOT_CHECKED} Its points ({worth}) are for your teacher to give.");
        Self {
            name,
            status: passed.map(|passed| if passed { "passed" } else { "failed" }),
            score: worth_if(passed == Some(true)),
            max_score: worth_if(passed.is_some()),
            output: match passed {
                Some(_) => output,
                None => format!("{open} {output}").trim_end().into(),
            },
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
    let style = Vec::from_iter(mark.style.iter().flatten().map(ToString::to_string));
    let test = |part: Part| {
        let passed = if has_program {
            part.passed
        } else {
            Some(false)
        };
        let output = match judgement.problems.first() {
            _ if passed == Some(true) => "No fault was found.".into(),
            _ if !part.faults.is_empty() => {
                Vec::from_iter(part.faults.into_iter().map(shown)).join("\n\n")
            }
            _ if !has_program => NO_PROGRAM.into(),
            _ if part.name == STYLE && passed.is_none() => "Only Java is read for style.".into(),
            _ if part.name == STYLE && !style.is_empty() => style.join("\n"),
            Some(first) => shown(first),
            None => "There was too little play to test this.".into(),
        };
        Test::new(part.name, part.worth, passed, output)
    };
    let mut lines = vec![format!("Verdict: {}.", judgement.verdict())];
    lines.extend((!has_program).then(|| NO_PROGRAM.into()));
    lines.extend(words::not_seen(judgement));
    lines.extend(style.iter().map(|note| format!("Style: {note}")));
    let tests = Grade::of(mark, weights).parts.into_iter().map(test);
    finish(out, lines.join("\n"), tests.collect())
}

pub(super) fn write_unmarked(out: &mut dyn Write, why: &str, weights: Weights) -> io::Result<()> {
    let why = for_student(why.trim_start_matches("error: "));
    let test = |(name, worth)| Test::new(name, worth, None, String::new());
    let tests = weights.parts().map(test).collect();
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
