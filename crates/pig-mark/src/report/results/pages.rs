//! A page for the class, and one to hand back to each student.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use askama::Template;
use pig_notation::printable;

use super::entry::{Cell, Edits};
use super::gradebook::{self, WORK_CHANGED};
use super::roll::Slot;
use crate::exhibits::Lines;
use crate::judge::{Problem, Verdict};
use crate::mark::Mark;
use crate::report::grade::{Grade, Points};
use crate::report::outputs::Outputs;
use crate::report::words;

pub(super) const CLASS_PAGE: &str = "index.html";

pub(super) fn bytes(page: &impl Template) -> io::Result<Vec<u8>> {
    page.render()
        .map(String::into_bytes)
        .map_err(io::Error::other)
}

/// A student's result, with what the teacher has made of it.
#[derive(Template)]
#[template(path = "student.html")]
pub(super) struct Row<'a> {
    pub(super) mark: &'a Mark,
    pub(super) path: String,
    grade: Grade<'a>,
    total: Points,
    edits: Edits,
    /// Whether the work has changed since those edits.
    pub(super) is_outdated: bool,
}

impl<'a> Row<'a> {
    /// There is none until the student has been marked.
    pub(super) fn new(slot: &'a Slot, edits: Edits, outputs: &Outputs) -> Option<Self> {
        let entry = slot.entry.as_ref()?;
        Some(Self {
            mark: &entry.mark,
            path: slot.page(),
            grade: Grade::of(&entry.mark, outputs.points),
            total: outputs.points.total(),
            is_outdated: entry.outdates(&edits),
            edits,
        })
    }

    /// Words in the teacher's cell aren't shown, since they may not be meant for the student.
    fn points(&self) -> Option<f64> {
        let own = || self.grade.points().map(f64::from);
        self.edits.points.as_ref().map_or_else(own, Cell::number)
    }

    /// Whether the teacher's points are no number, or more than there are to give.
    pub(super) fn has_odd_points(&self) -> bool {
        self.edits
            .points
            .as_ref()
            .is_some_and(|points| match points {
                Cell::Number(points) => *points > self.total.into(),
                Cell::Text(text) => !text.is_empty(),
            })
    }

    pub(super) fn has_teachers_points(&self) -> bool {
        self.edits.points.is_some()
    }

    fn needs_reading(&self) -> bool {
        self.is_outdated
            || self.has_odd_points()
            || self.edits.points.is_none() && self.points().is_none()
    }

    fn note(&self) -> String {
        let changed = if self.is_outdated { WORK_CHANGED } else { "" };
        let odd = if self.has_odd_points() {
            "Check your points."
        } else {
            ""
        };
        let sentences = [&gradebook::note(self.mark, &self.grade), changed, odd];
        Vec::from_iter(sentences.into_iter().filter(|it| !it.is_empty())).join(" ")
    }

    fn comment(&self) -> Vec<String> {
        let line = |line: &str| printable(&line.replace('\t', " "));
        self.edits.comment.lines().map(line).collect()
    }

    fn problems(&self) -> Vec<(&Problem, Lines)> {
        let game = |place| self.mark.exhibits.games.get(place).cloned();
        let problems = self.mark.judgement.problems.iter().enumerate();
        problems
            .map(|(place, problem)| (problem, game(place).unwrap_or_default()))
            .collect()
    }
}

#[derive(Template)]
#[template(path = "class.html")]
pub(super) struct ClassPage<'a> {
    tally: String,
    outputs: &'a Outputs,
    rows: &'a [Row<'a>],
    to_read: Vec<&'a Row<'a>>,
    /// The students who share each fault, the commonest first.
    faults: Vec<(String, Vec<&'a Row<'a>>)>,
}

impl<'a> ClassPage<'a> {
    pub(super) fn new(rows: &'a [Row<'a>], class_size: usize, outputs: &'a Outputs) -> Self {
        let marks = Vec::from_iter(rows.iter().map(|row| row.mark));
        Self {
            tally: words::tally(&marks, class_size),
            outputs,
            rows,
            to_read: rows.iter().filter(|row| row.needs_reading()).collect(),
            faults: common_faults(rows),
        }
    }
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
