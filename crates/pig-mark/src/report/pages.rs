//! A page for the class, and one to hand back to each student.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use askama::Template;

use super::grade::{Grade, PARTS, Points, Weights};
use super::outputs::Outputs;
use super::{gradebook, words};
use crate::judge::{Problem, Verdict};
use crate::mark::{Mark, Marks};
use crate::transcript::Run;

pub(super) const CLASS_PAGE: &str = "index.html";
pub(super) const STUDENTS: &str = "students";

pub(super) fn student_path(name: &str) -> String {
    format!("{STUDENTS}/{name}.html")
}

#[derive(Template)]
#[template(path = "class.html")]
struct ClassPage<'a> {
    tally: String,
    total: Points,
    has_style: bool,
    rows: &'a [Row<'a>],
    to_read: Vec<&'a Row<'a>>,
    /// The students who share each fault, the commonest first.
    faults: Vec<(String, Vec<&'a Row<'a>>)>,
}

struct Row<'a> {
    mark: &'a Mark,
    path: String,
    grade: Grade<'a>,
    note: String,
    style: String,
}

/// `names` has a file's name for each submission, marked or not.
pub(super) fn write_class(
    out: &mut dyn Write,
    marks: &Marks,
    names: &[String],
    outputs: &Outputs,
) -> io::Result<()> {
    let row = |(&index, mark): (&usize, _)| {
        let grade = Grade::of(mark, outputs.points);
        Row {
            mark,
            path: student_path(&names[index]),
            note: gradebook::note(mark, &grade),
            style: gradebook::broken_rules(mark),
            grade,
        }
    };
    let rows: Vec<Row> = marks.iter().map(row).collect();
    let needs_reading =
        |row: &&Row| row.grade.points.is_none() || row.grade.reservation(row.mark).is_some();
    let page = ClassPage {
        tally: words::tally(marks, names.len()),
        total: outputs.points.total(),
        has_style: outputs.style,
        rows: &rows,
        to_read: rows.iter().filter(needs_reading).collect(),
        faults: common_faults(&rows),
    };
    page.write_into(out)
}

/// A message starts with what was seen, and ends with the cause, which students can share.
fn common_faults<'a>(rows: &'a [Row<'a>]) -> Vec<(String, Vec<&'a Row<'a>>)> {
    let mut groups: BTreeMap<String, (String, Vec<&Row>)> = BTreeMap::new();
    for row in rows {
        let problems = row.mark.judgement.problems.iter();
        for problem in problems.filter(|problem| problem.kind.verdict() != Verdict::Unchecked) {
            let message = words::for_student(&problem.message);
            let cause = words::sentences(&message).last().unwrap_or_default();
            let key = format!(
                "{} {}",
                problem.kind,
                cause.replace(|c: char| c.is_ascii_digit(), "")
            );
            let (_, members) = groups.entry(key).or_insert((message, Vec::new()));
            members.push(row);
            members.dedup_by_key(|row| &row.path);
        }
    }
    let mut faults: Vec<_> = groups.into_values().collect();
    faults.sort_by_key(|(_, members)| Reverse(members.len()));
    faults
}

#[derive(Template)]
#[template(path = "student.html")]
struct StudentPage<'a> {
    mark: &'a Mark,
    grade: Grade<'a>,
    total: Points,
    problems: Vec<(&'a Problem, Lines)>,
    /// A game that shows no fault, for a page that has no other.
    sample: Lines,
}

/// A game's lines, each with whether it is the one that matters.
type Lines = Vec<(bool, String)>;

pub(super) fn write_student(
    out: &mut dyn Write,
    mark: &Mark,
    runs: &[Run],
    weights: Weights,
) -> io::Result<()> {
    let lines = |run: Option<&Run>, marked: Option<usize>| -> Lines {
        let lines = run.iter().flat_map(|run| &run.lines).enumerate();
        lines
            .map(|(place, line)| (Some(place) == marked, line.shown()))
            .collect()
    };
    let game = |problem: &Problem| {
        let run = runs
            .iter()
            .find(|run| problem.run.as_ref() == Some(&run.name));
        lines(run, Some(problem.line))
    };
    let problems: Vec<_> = mark
        .judgement
        .problems
        .iter()
        .map(|it| (it, game(it)))
        .collect();
    let sample = runs.iter().rfind(|run| !run.end.is_cut());
    let page = StudentPage {
        mark,
        grade: Grade::of(mark, weights),
        total: weights.total(),
        sample: lines(
            sample.filter(|_| problems.iter().all(|(_, game)| game.is_empty())),
            None,
        ),
        problems,
    };
    page.write_into(out)
}
