//! The students that a results folder knows, and what their files are called.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use pig_notation::printable;
use pig_term::Failure;

use super::entry::Entry;
use crate::kept::Kept;
use crate::submission::{Student, Submission};
use crate::transcript::Recording;

pub(super) const RECORDINGS: &str = "recordings";
pub(super) const STUDENTS: &str = "students";

/// One student's place in the folder.
pub(super) struct Slot {
    /// The name of their page, and of their folder of runs.
    pub(super) file: String,
    pub(super) student: Student,
    /// There is none until they have been marked, nor in a folder of version 1.
    pub(super) entry: Option<Entry>,
}

impl Slot {
    pub(super) fn page(&self) -> String {
        format!("{STUDENTS}/{}.html", self.file)
    }
}

/// Two submissions with one id, or one name and no id, would have to share a row.
pub(super) fn check_distinct(submissions: &[Submission]) -> Result<(), Failure> {
    let mut seen = HashSet::new();
    for Submission { student, .. } in submissions {
        let key = student.id.as_ref().unwrap_or(&student.name);
        if !seen.insert((key, student.id.is_some())) {
            return Err(Failure::usage(format!(
                "two submissions are both from `{key}`, and the gradebook has one row for each student: leave one out"
            )));
        }
    }
    Ok(())
}

/// Everybody in `folder`, and then whoever is new. It gives the place of each submission too.
pub(super) fn call(folder: &Path, submissions: &[Submission]) -> (Vec<Slot>, Vec<usize>) {
    let mut slots = read(&folder.join(RECORDINGS));
    let mut names = FileNames(slots.iter().map(|it| it.file.to_lowercase()).collect());
    let mut places: Vec<usize> = Vec::new();
    for submission in submissions {
        let student = &submission.student;
        let is_theirs = |slot: &Slot| match (&slot.student.id, &slot.entry) {
            _ if slot.student.id != student.id => false,
            (Some(_), _) => true,
            (None, Some(_)) => slot.student.name == student.name,
            (None, None) => slot.file == plain_name(submission),
        };
        let found = (0..slots.len()).find(|at| is_theirs(&slots[*at]) && !places.contains(at));
        let place = found.unwrap_or_else(|| {
            slots.push(Slot {
                file: names.new_for(submission),
                student: student.clone(),
                entry: None,
            });
            slots.len() - 1
        });
        slots[place].student = student.clone();
        places.push(place);
    }
    (slots, places)
}

fn read(recordings: &Path) -> Vec<Slot> {
    let slot = |folder: fs::DirEntry| {
        let (file, folder) = (folder.file_name().into_string().ok()?, folder.path());
        let entry = Entry::read(&folder);
        let recording = folder.join(Recording::FILE_NAME);
        let student = match &entry {
            Some(entry) => entry.mark.student.clone(),
            None if !recording.exists() => return None,
            // A recording names only a student from a course site. Any other goes by the folder.
            None => (Kept::read(&recording).ok().and_then(|kept| kept.student()))
                .unwrap_or_else(|| Student::named(printable(&file))),
        };
        Some(Slot {
            file,
            student,
            entry,
        })
    };
    let folders = fs::read_dir(recordings).into_iter().flatten().flatten();
    let mut slots = Vec::from_iter(folders.filter_map(slot));
    slots.sort_by(|one, other| one.file.cmp(&other.file));
    slots
}

/// The names that are taken, in lower case, since some file systems know no other.
#[derive(Default)]
pub(crate) struct FileNames(HashSet<String>);

impl FileNames {
    /// A plain name, with a number after it if it is taken.
    pub(crate) fn new_for(&mut self, submission: &Submission) -> String {
        let plain = plain_name(submission);
        let numbered = (2..).map(|number| format!("{plain}-{number}"));
        let mut names = [plain.clone()].into_iter().chain(numbered);
        let free = names.find(|name| !name.is_empty() && self.0.insert(name.to_lowercase()));
        free.expect("the numbers don't run out")
    }
}

fn plain_name(submission: &Submission) -> String {
    let last = submission.name.trim_end_matches('/').rsplit('/').next();
    let name = (last.filter(|_| submission.is_at_path())).unwrap_or(&submission.name);
    let is_plain = |c: char| c.is_alphanumeric() || ".-".contains(c);
    let plain = name.chars().take(60);
    let plain = String::from_iter(plain.map(|c| if is_plain(c) { c } else { '_' }));
    plain.trim_start_matches('.').to_owned()
}
