//! upload.csv: the course site's own sheet, with the gradebook's points filled in.

use std::collections::BTreeMap;

use super::entry::Cell;
use super::gradebook::Graded;
use super::sheet::{FORMAT, Sheet};
use super::table::{Table, is_same_when_saved, number};
use crate::submission::Site;

pub(super) const FILE_NAME: &str = "upload.csv";
/// What Canvas has in the cell of a student who is excused, or wasn't set the assignment.
const NOT_DUE: [&str; 2] = ["EX", "N/A"];

/// Refuses the sheet of another class. Two classes can share a few students, but not most.
/// `names` has each marked student by their id.
pub(super) fn check_class(sheet: &Sheet, names: &BTreeMap<&str, &str>) -> Result<(), String> {
    let is_in = |(id, name): &(&&str, &&str)| row_of(sheet, name, id).is_some();
    let (found, all) = (names.iter().filter(is_in).count(), names.len());
    if names.values().all(|name| name.starts_with("anon_")) && found == 0 && all > 0 {
        Err(
            "the download is anonymous, and Canvas imports no grades until the names are shown"
                .into(),
        )
    } else if all == 0 {
        Err("rows are matched by id, and these students have none. Mark the site's own download, or type their ids into the gradebook".into())
    } else if 2 * found < all {
        Err(format!(
            "it has {found} of the {all} students who were marked, so it seems to be from another class or assignment"
        ))
    } else {
        Ok(())
    }
}

fn row_of(sheet: &Sheet, name: &str, id: &str) -> Option<usize> {
    let mut alike = (sheet.students.iter()).filter(|(_, other)| is_same_when_saved(id, other));
    let (row, _) = match (alike.next()?, alike.next()) {
        (only, None) => only,
        _ => sheet.students.iter().find(|(_, other)| other == id)?,
    };
    // In Moodle's download a group's id can stand where a student's does, so the name must fit too.
    let letters = |text: &str| {
        text.to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "")
    };
    let is_name = |cell: &String| {
        let (name, cell) = (letters(name), letters(cell.trim_end_matches(id)));
        !cell.is_empty() && (name == cell || cell.len() > 2 && name.ends_with(&cell))
    };
    (sheet.site != Site::Moodle || sheet.table.rows[*row].iter().any(is_name)).then_some(*row)
}

/// The sheet as it is to be uploaded, how many grades it has gained, and a warning for each kind of
/// student who got none.
pub(super) fn fill(sheet: &Sheet, grades: &[Graded]) -> (Table, usize, Vec<String>) {
    let (mut table, mut matched, mut filled) = (sheet.table.clone(), Vec::new(), 0);
    let [
        mut strangers,
        mut open,
        mut excused,
        mut too_high,
        mut replaced,
    ] = [const { Vec::new() }; 5];
    let locks = table.column("Grade can be changed");
    let decimal_mark = table.decimal_mark().unwrap_or(".");
    for graded in grades {
        let (name, id) = (&graded.student, &graded.id);
        let called = if id.is_empty() {
            name.clone()
        } else {
            format!("{name} ({id})")
        };
        let Some(row) = row_of(sheet, name, id).filter(|row| !matched.contains(row)) else {
            strangers.push(called);
            continue;
        };
        matched.push(row);
        let old = table.cell(row, sheet.points).to_owned();
        let is_locked = locks.is_some_and(|column| table.cell(row, column) == "No");
        match &graded.points {
            _ if is_locked || NOT_DUE.contains(&&*old) => excused.push(called),
            Cell::Text(text) if text.is_empty() => open.push(called),
            Cell::Text(text) => open.push(format!("{called} has `{text}`")),
            &Cell::Number(points) => {
                if number(&old).is_some_and(|old| old != points) {
                    replaced.push(format!("{called} had {old}"));
                }
                too_high.extend(sheet.most.filter(|&most| points > most).map(|_| called));
                table.set(
                    row,
                    sheet.points,
                    points.to_string().replace('.', decimal_mark),
                );
                filled += 1;
            }
        }
        if let Some(column) = sheet.comments.filter(|_| !graded.comment.is_empty()) {
            add_comment(&mut table, row, column, &graded.comment);
        }
    }
    // Canvas reads semicolons too, but Moodle expects commas.
    if (sheet.site, table.delimiter) != (Site::Canvas, b';') {
        table.delimiter = b',';
    }
    let absent = (sheet.students.iter()).filter(|(row, _)| !matched.contains(row));
    let absent = Vec::from_iter(absent.map(|(row, id)| format!("{} ({id})", sheet.name(*row))));
    let kinds = [
        ("the sheet had another grade, which is replaced", replaced),
        (
            "marked, but not in the sheet under that id and name",
            strangers,
        ),
        ("in the sheet, but not marked", absent),
        (
            "left as they were, for want of points in the gradebook",
            open,
        ),
        (
            "left as they were, since the sheet says that the grade is locked or the work isn't due",
            excused,
        ),
        ("given more points than the sheet allows", too_high),
    ];
    let kinds = kinds.into_iter().filter(|(_, names)| !names.is_empty());
    let warnings = kinds.map(|(kind, names)| format!("{kind}: {}", names.join("; ")));
    (table, filled, warnings.collect())
}

/// Both Moodle and Blackboard take a comment for HTML.
fn add_comment(table: &mut Table, row: usize, column: usize, comment: &str) {
    let html = Vec::from_iter(comment.lines().map(html_escape::encode_text)).join("<br>");
    table.set(row, column, html);
    if table
        .headings
        .get(column + 1)
        .is_some_and(|next| next == FORMAT)
    {
        table.set(row, column + 1, "SMART_TEXT".into());
    }
}
