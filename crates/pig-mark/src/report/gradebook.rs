//! A row for each student, to import into a course site.

use std::collections::BTreeSet;
use std::io::{self, Write};

use pig_term::spreadsheet_text;

use super::grade::{Grade, PARTS, Points};
use super::outputs::Outputs;
use super::words;
use crate::mark::{Mark, Marks};

/// Without it, Excel misreads letters beyond ASCII.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) fn write(out: &mut dyn Write, marks: &Marks, outputs: &Outputs) -> io::Result<()> {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    let mut writer = csv::Writer::from_writer(out);
    let headings = ["student", "id", "late", "verdict", "points"]
        .into_iter()
        .chain(PARTS);
    writer.write_record(
        headings
            .chain(["note"])
            .chain(outputs.style.then_some("style")),
    )?;
    for mark in marks.values() {
        let (student, grade) = (&mark.student, Grade::of(mark, outputs.points));
        let cell = |points: Option<Points>| points.map(|it| it.to_string()).unwrap_or_default();
        let mut row = vec![
            student.name.clone(),
            student.id.clone().unwrap_or_default(),
            student.late.to_string(),
            mark.judgement.verdict().to_string(),
            cell(grade.points),
        ];
        row.extend(grade.parts.iter().map(|part| cell(part.points())));
        row.push(note(mark, &grade));
        row.extend(outputs.style.then(|| broken_rules(mark)));
        writer.write_record(row.iter().map(|cell| spreadsheet_text(cell)))?;
    }
    writer.flush()
}

pub(super) fn note(mark: &Mark, grade: &Grade) -> String {
    let judgement = &mark.judgement;
    let sentences = [
        (!judgement.problems.is_empty()).then(|| words::headline(judgement)),
        grade.reservation(mark),
        judgement
            .is_lightly_tested
            .then(|| "Lightly tested.".into()),
        mark.is_recorded.then(|| "Marked from a recording.".into()),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

pub(super) fn broken_rules(mark: &Mark) -> String {
    let Some(notes) = &mark.style else {
        return "not read".into();
    };
    let rules: BTreeSet<&str> = notes.iter().map(|note| note.rule.as_str()).collect();
    Vec::from_iter(rules).join(" ")
}
