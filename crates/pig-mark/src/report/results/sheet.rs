//! A course site's own export: whose each row is, and where the grades go.
//!
//! Canvas's layout is from its `gradebook_exporter.rb`, and Moodle's from its `gradingtable.php`.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::table::{Table, number};
use crate::submission::Site;

/// As in `Lab 3 (4321)`.
static CANVAS_HEADING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?<title>.*) \([0-9]+\)$"));
/// The totals, which may have a year in brackets.
static CANVAS_TOTAL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(Current|Final|Override) (Score|Points|Grade) \("));
/// As in `Lab 3 [Total Pts: 10 Score] |4321`.
static BLACKBOARD_HEADING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<title>.*?) *(\[[^\[0-9]*(?<most>[0-9.,]+)[^\[]*\])? *\|[0-9]+$")
});
/// As in `Participant 7001`, in any language.
static MOODLE_ID: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[^0-9]+(?<id>[0-9]+)$"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

pub(super) struct Sheet {
    pub(super) site: Site,
    pub(super) table: Table,
    /// Each student's row and id.
    pub(super) students: Vec<(usize, String)>,
    /// The column for the points.
    pub(super) points: usize,
    pub(super) comments: Option<usize>,
    /// What the assignment is out of, if the sheet says.
    pub(super) most: Option<f64>,
}

impl Sheet {
    /// `wanted` names the assignment's column.
    pub(super) fn read(path: &Path, wanted: Option<&str>) -> Result<Self, String> {
        let table = Table::read(path)?;
        let (site, ids) = identify(&table).ok_or(
            "it is not a gradebook from Canvas, a grading worksheet from Moodle or a download from Blackboard. Export it again as CSV, and leave its first rows as they are",
        )?;
        let points = choose_column(&table, site, wanted)?;
        let sheet = Self {
            site,
            students: students(&table, site, ids)?,
            points,
            comments: comments(&table, site, points),
            most: most(&table, site, points),
            table,
        };
        if site == Site::Moodle && sheet.most.is_none() {
            return Err("the column after the grade has no maximum grade. Points can't go in an assignment that is graded on a scale".into());
        }
        Ok(sheet)
    }

    /// What a message calls the student in a row.
    pub(super) fn name(&self, row: usize) -> String {
        let cell = |column| self.table.cell(row, column);
        match self.site {
            Site::Canvas if self.table.column("Student") == Some(0) => cell(0).into(),
            Site::Moodle if self.points > 2 => cell(1).into(),
            Site::Moodle => cell(0).into(),
            _ => format!("{} {}", cell(1), cell(0)),
        }
    }
}

/// The site, and the column of its ids.
fn identify(table: &Table) -> Option<(Site, usize)> {
    let is_participant = |row| MOODLE_ID.is_match(table.cell(row, 0));
    let mut headings = table.headings.iter();
    if table.column("Section").is_some()
        && let Some(ids @ (1 | 2)) = table.column("ID")
    {
        Some((Site::Canvas, ids))
    } else if headings.any(|heading| BLACKBOARD_HEADING.is_match(heading.trim())) {
        // In any language, it is the third.
        Some((Site::Blackboard, table.column("Username").unwrap_or(2)))
    } else {
        let is_moodle = !table.rows.is_empty() && is_participant(0);
        is_moodle.then_some((Site::Moodle, 0))
    }
}

fn students(table: &Table, site: Site, ids: usize) -> Result<Vec<(usize, String)>, String> {
    let (mut students, mut seen) = (Vec::new(), HashSet::new());
    for (row, cells) in table.rows.iter().enumerate() {
        let (first, cell) = (table.cell(row, 0), table.cell(row, ids));
        if site == Site::Canvas && cell.is_empty() && (first.is_empty() || is_maximum(first)) {
            continue;
        }
        let id = match site {
            Site::Moodle => MOODLE_ID.captures(cell).map(|parts| parts["id"].to_owned()),
            _ => Some(cell.to_owned()).filter(|id| !id.is_empty()),
        };
        let fault = match id {
            _ if cells.len() < table.headings.len() => "has fewer cells than there are headings",
            None => "has no id",
            Some(id) if id.contains("E+") => "has an id that a spreadsheet has shortened",
            Some(id) if !seen.insert(id.clone()) => "has the same id as an earlier one",
            Some(id) => {
                students.push((row, id));
                continue;
            }
        };
        return Err(format!("the row of `{first}` {fault}. Export it again"));
    }
    Ok(students)
}

fn is_maximum(first_cell: &str) -> bool {
    first_cell == "Points Possible"
}

fn choose_column(table: &Table, site: Site, wanted: Option<&str>) -> Result<usize, String> {
    let title = |heading: &str| match site {
        Site::Canvas if CANVAS_TOTAL.is_match(heading) => None,
        Site::Canvas => Some(CANVAS_HEADING.captures(heading)?["title"].to_owned()),
        Site::Blackboard => Some(BLACKBOARD_HEADING.captures(heading)?["title"].to_owned()),
        // In another language, the teacher must say which it is.
        _ => (heading == "Grade" || table.column("Grade").is_none()).then(|| heading.to_owned()),
    };
    let headings = table
        .headings
        .iter()
        .map(|it| it.trim())
        .enumerate()
        .skip(1);
    let all = Vec::from_iter(headings.filter_map(|(at, it)| Some((at, it, title(it)?))));
    let is_wanted = |(_, heading, title): &&(usize, &str, String)| {
        let is = |text: &str, wanted: &str| text.to_lowercase() == wanted.trim().to_lowercase();
        wanted.is_none_or(|wanted| is(heading, wanted) || is(title, wanted))
    };
    let listed = |names: Vec<&str>| format!("`{}`", names.join("`, `"));
    let titles = listed(all.iter().map(|(.., title)| title.as_str()).collect());
    match (&Vec::from_iter(all.iter().filter(is_wanted))[..], wanted) {
        ([(only, ..)], _) => Ok(*only),
        _ if all.is_empty() => Err("it has no column for an assignment".into()),
        ([], Some(wanted)) => Err(format!("it has no column `{wanted}`. It has {titles}")),
        (_, None) => Err(format!(
            "say with --column which is for the points: {titles}"
        )),
        (alike, Some(_)) => Err(format!(
            "give --column the whole heading, since these are alike: {}",
            listed(alike.iter().map(|(_, heading, _)| *heading).collect())
        )),
    }
}

fn comments(table: &Table, site: Site, points: usize) -> Option<usize> {
    let later = table
        .headings
        .iter()
        .map(|it| it.trim())
        .zip(0..)
        .skip(points + 1);
    let mut own = later.take_while(|(heading, _)| !BLACKBOARD_HEADING.is_match(heading));
    let found = own.find(|(heading, _)| heading.starts_with("Feedback") && *heading != FORMAT);
    found.filter(|_| site != Site::Canvas).map(|(_, at)| at)
}

/// Blackboard's column after the comments.
pub(super) const FORMAT: &str = "Feedback Format";

fn most(table: &Table, site: Site, points: usize) -> Option<f64> {
    match site {
        Site::Canvas => {
            let row = (0..table.rows.len()).find(|&row| is_maximum(table.cell(row, 0)))?;
            number(table.cell(row, points))
        }
        Site::Blackboard => {
            let parts = BLACKBOARD_HEADING.captures(table.headings[points].trim())?;
            number(parts.name("most")?.as_str())
        }
        _ => number(table.cell(0, points + 1)),
    }
}
