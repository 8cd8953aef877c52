//! gradebook.csv, which the marker and the teacher both write in.
//!
//! It is read again before each change, and only the marker's own cells are set. The column `auto`
//! has the points that the marker last gave. So wherever `points` differs from it, the teacher has
//! changed them, and the file alone shows that, however old a copy Excel has saved over it.

use std::collections::BTreeSet;
use std::path::Path;

use pig_term::spreadsheet_text;

use super::entry::{Cell, Edits};
use super::roll::Slot;
use super::table::{Table, is_same_when_saved};
use crate::mark::Mark;
use crate::report::grade::{Grade, PARTS, Points, STYLE, Weights};
use crate::report::outputs::Outputs;
use crate::report::words;
use crate::submission::Student;

pub(super) const FILE_NAME: &str = "gradebook.csv";
pub(super) const WORK_CHANGED: &str = "The work has changed since you edited this row.";

const STUDENT: &str = "student";
const ID: &str = "id";
const LATE: &str = "late";
const VERDICT: &str = "verdict";
const POINTS: &str = "points";
const NOTE: &str = "note";
const STYLE_POINTS: &str = "style_points";
const AUTO: &str = "auto";
const COMMENT: &str = "comment";

pub(super) struct Gradebook {
    pub(super) table: Table,
    /// The row of each slot, if it has one yet.
    rows: Vec<Option<usize>>,
    decimal_mark: &'static str,
    /// Whether it had rows, but no column `auto`.
    pub(super) is_upgraded: bool,
}

/// What a row says, whoever wrote it.
pub(super) struct Graded {
    pub(super) student: String,
    pub(super) id: String,
    pub(super) points: Cell,
    pub(super) comment: String,
}

impl Gradebook {
    /// `earlier` gives the marker's last points for a student, in a file of version 1.
    pub(super) fn read(
        path: &Path,
        slots: &[Slot],
        outputs: &Outputs,
        earlier: impl Fn(&Slot) -> Option<String>,
    ) -> Result<Self, String> {
        let table = if path.metadata().is_ok_and(|file| file.len() > 0) {
            Some(Table::read(path)?).filter(|table| !table.headings.is_empty())
        } else {
            None
        };
        let is_version_1 = slots.iter().all(|slot| slot.entry.is_none());
        if let Some(table) = &table {
            check_headings(table, is_version_1)?;
        }
        let mut table = table.unwrap_or(Table {
            headings: Vec::new(),
            rows: Vec::new(),
            delimiter: b',',
            has_byte_order_mark: true,
        });
        let had_auto = table.column(AUTO).is_some();
        for heading in headings(outputs) {
            if table.column(heading).is_none() {
                table.headings.push(heading.into());
            }
        }
        table.has_byte_order_mark = true;
        // Where Excel puts semicolons between cells, it takes 6.5 for a date.
        let usual = if table.delimiter == b';' { "," } else { "." };
        let mut book = Self {
            decimal_mark: table.decimal_mark().unwrap_or(usual),
            is_upgraded: !had_auto && !table.rows.is_empty(),
            table,
            rows: vec![None; slots.len()],
        };
        book.find_rows(slots)?;
        for (slot, row) in slots.iter().zip(book.rows.clone()) {
            if let Some(row) = row.filter(|_| !had_auto) {
                let points = earlier(slot).unwrap_or_default();
                book.set(row, AUTO, points.replace('.', book.decimal_mark));
            }
        }
        Ok(book)
    }

    /// A student from a course site goes by their id, and any other by their name.
    fn find_rows(&mut self, slots: &[Slot]) -> Result<(), String> {
        let keys = |row| (row, self.get(row, ID), self.get(row, STUDENT));
        let mut free = Vec::from_iter((0..self.table.rows.len()).map(keys));
        let mut rows = vec![None; slots.len()];
        for (is_exact, has_id) in [(true, true), (false, true), (true, false), (false, false)] {
            for (Slot { student, .. }, row) in slots.iter().zip(&mut rows) {
                if row.is_some() || student.id.is_some() != has_id {
                    continue;
                }
                let own_name = spreadsheet_text(student.name.trim());
                let own_id = student.id.as_deref().map(spreadsheet_text);
                let fits = |&mut (_, id, name): &mut (usize, &str, &str)| match &own_id {
                    Some(own) if is_exact => id == own,
                    // Excel shortens a long id to the likes of 1.23457E+14.
                    Some(_) if id.contains("E+") => name == own_name,
                    Some(own) => is_same_when_saved(id, own),
                    None if is_exact => name == own_name,
                    None => is_same_when_saved(name, &own_name),
                };
                *row = match Vec::from_iter(free.extract_if(.., fits))[..] {
                    [] => None,
                    [(only, ..)] => Some(only),
                    _ => return Err(format!("{} has more than one row", called(student))),
                };
            }
        }
        self.rows = rows;
        Ok(())
    }

    /// Refuses a row that has one student's id and another's name, as after sorting a single column.
    ///
    /// A row that is nobody's is the teacher's own. But if somebody has lost theirs, it may be that
    /// one, and a new row would leave the teacher's points behind.
    pub(super) fn check_owners(&self, slots: &[Slot]) -> Result<(), String> {
        for (slot, row) in slots.iter().zip(&self.rows) {
            let name = row.map_or("", |row| self.get(row, STUDENT));
            if name != slot.student.name && slots.iter().any(|other| other.student.name == name) {
                let owner = called(&slot.student);
                return Err(format!("the row of `{name}` has the id of {owner}"));
            }
        }
        let stray = (0..self.table.rows.len()).find(|&row| !self.rows.contains(&Some(row)));
        let mut places = slots.iter().zip(&self.rows);
        match (
            stray,
            places.find(|(slot, row)| slot.entry.is_some() && row.is_none()),
        ) {
            (Some(stray), Some((slot, _))) => Err(format!(
                "{} has no row, and the row of `{}` is nobody's. Put their name and id back, in that row or a new one, and save it as CSV UTF-8",
                called(&slot.student),
                self.get(stray, STUDENT)
            )),
            _ => Ok(()),
        }
    }

    /// The places of the slots that have rows, from the top.
    pub(super) fn order(&self) -> Vec<usize> {
        let mut places = Vec::from_iter((0..self.rows.len()).filter(|&it| self.rows[it].is_some()));
        places.sort_by_key(|&place| self.rows[place]);
        places
    }

    pub(super) fn edits(&self, place: usize, slot: &Slot) -> Edits {
        let Some(row) = self.rows[place] else {
            return Edits::default();
        };
        let points = Cell::new(self.get(row, POINTS));
        // They stay the teacher's, even if a later result has come to the same number.
        let inherited = slot.entry.as_ref().map(|entry| &entry.inherited.points);
        let is_teachers = !self.is_given_back(place)
            && (points != Cell::new(self.get(row, AUTO))
                || inherited.is_some_and(|earlier| earlier.as_ref() == Some(&points)));
        Edits {
            points: is_teachers.then_some(points),
            comment: self.get(row, COMMENT).into(),
        }
    }

    /// Whether the teacher has typed `auto` for the points, to have the marker's again.
    pub(super) fn is_given_back(&self, place: usize) -> bool {
        self.rows[place].is_some_and(|row| self.get(row, POINTS).eq_ignore_ascii_case(AUTO))
    }

    /// Whether a row shows another result than `mark`, as in a copy that was open in Excel all along.
    pub(super) fn is_behind(&self, place: usize, mark: &Mark, weights: Weights) -> bool {
        let points = Grade::of(mark, weights).points().map(f64::from);
        self.rows[place].is_some_and(|row| {
            self.get(row, VERDICT) != mark.judgement.verdict().to_string()
                || Cell::new(self.get(row, AUTO)).number() != points
        })
    }

    /// Writes a student's result, and gives a column in which that took the place of something else.
    pub(super) fn fill(
        &mut self,
        place: usize,
        slot: &Slot,
        outputs: &Outputs,
    ) -> Option<&'static str> {
        let entry = slot.entry.as_ref()?;
        let (mark, edits) = (&entry.mark, self.edits(place, slot));
        let row = self.rows[place].unwrap_or_else(|| self.add_row(place));
        let grade = Grade::of(mark, outputs.points);
        let decimal_mark = self.decimal_mark;
        let cell = |points: Option<Points>| {
            let text = points.map(|it| it.to_string()).unwrap_or_default();
            text.replace('.', decimal_mark)
        };
        let mut cells = vec![
            (STUDENT, spreadsheet_text(&slot.student.name)),
            (VERDICT, mark.judgement.verdict().to_string()),
            (NOTE, spreadsheet_text(&note(mark, &grade))),
            (LATE, slot.student.late.to_string()),
        ];
        cells.extend(
            (outputs.reads_style()).then(|| (STYLE, spreadsheet_text(&broken_rules(mark)))),
        );
        cells.extend((grade.parts.iter()).map(|part| (column_of(part.name), cell(part.points()))));
        let mut replaced = None;
        for (heading, mut text) in cells {
            let old = self.get(row, heading).trim_end_matches(WORK_CHANGED).trim();
            // Excel has its own words for true and false, in capitals.
            let is_truth = ["true", "false"].contains(&old) || old.chars().all(char::is_uppercase);
            let is_same = Cell::new(old) == Cell::new(text.trim()) || heading == LATE && is_truth;
            replaced = replaced.or((!old.is_empty() && !is_same).then_some(heading));
            if heading == NOTE && entry.outdates(&edits) {
                text = format!("{text} {WORK_CHANGED}").trim_start().into();
            }
            self.set(row, heading, text);
        }
        if let Some(id) = &slot.student.id {
            self.set(row, ID, spreadsheet_text(id));
        }
        if edits.points.is_none() {
            self.set(row, POINTS, cell(grade.points()));
        }
        self.set(row, AUTO, cell(grade.points()));
        replaced
    }

    /// Verdicts come in any order, so the row goes above those of any new students who follow it.
    fn add_row(&mut self, place: usize) -> usize {
        let later = self.rows[place..].iter().flatten().min();
        let last_earlier = self.rows[..place].iter().flatten().max();
        let row = later.filter(|&row| Some(row) > last_earlier);
        let row = row.copied().unwrap_or(self.table.rows.len());
        self.table.rows.insert(row, Vec::new());
        for other in self.rows.iter_mut().flatten().filter(|it| **it >= row) {
            *other += 1;
        }
        self.rows[place] = Some(row);
        row
    }

    /// Every row, the teacher's own too.
    pub(super) fn grades(&self) -> Vec<Graded> {
        let graded = |row| Graded {
            student: self.get(row, STUDENT).into(),
            id: self.get(row, ID).into(),
            points: Cell::new(self.get(row, POINTS)),
            comment: self.get(row, COMMENT).into(),
        };
        (0..self.table.rows.len()).map(graded).collect()
    }

    fn get(&self, row: usize, heading: &str) -> &str {
        let column = self.table.column(heading);
        column.map_or("", |column| self.table.cell(row, column))
    }

    fn set(&mut self, row: usize, heading: &str, text: String) {
        if let Some(column) = self.table.column(heading) {
            self.table.set(row, column, text);
        }
    }
}

fn headings(outputs: &Outputs) -> Vec<&'static str> {
    let mut headings = vec![STUDENT, ID, LATE, VERDICT, POINTS];
    headings.extend(PARTS.into_iter().filter(|&part| part != STYLE));
    headings.push(NOTE);
    headings.extend(outputs.reads_style().then_some(STYLE));
    headings.extend(outputs.points.has_style().then_some(STYLE_POINTS));
    headings.extend([AUTO, COMMENT]);
    headings
}

/// The column `style` has the rules that were broken.
fn column_of(part: &'static str) -> &'static str {
    if part == STYLE { STYLE_POINTS } else { part }
}

fn check_headings(table: &Table, is_version_1: bool) -> Result<(), String> {
    for heading in [STUDENT, ID, POINTS, AUTO, COMMENT] {
        let is_it = |it: &&String| it.trim() == heading;
        match table.headings.iter().filter(is_it).count() {
            0 if is_version_1 && [AUTO, COMMENT].contains(&heading) => {}
            0 => {
                return Err(format!(
                    "its first row has no heading `{heading}`: put that back"
                ));
            }
            1 => {}
            _ => return Err(format!("it has more than one column `{heading}`")),
        }
    }
    Ok(())
}

fn called(student: &Student) -> String {
    let id = student.id.as_ref().map(|id| format!(" ({id})"));
    student.name.clone() + &id.unwrap_or_default()
}

pub(super) fn note(mark: &Mark, grade: &Grade) -> String {
    let judgement = &mark.judgement;
    let sentences = [
        (!judgement.problems.is_empty()).then(|| words::headline(judgement)),
        grade.reservation(),
        (judgement.is_lightly_tested).then(|| "Lightly tested.".into()),
        mark.is_recorded.then(|| "Marked from a recording.".into()),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

pub(super) fn broken_rules(mark: &Mark) -> String {
    let Some(notes) = &mark.style else {
        return "not read".into();
    };
    let rules: BTreeSet<&str> = notes.iter().map(|note| note.rule.as_str()).collect();
    Vec::from_iter(rules).join(" ")
}
