//! The files that the flags ask for.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use pig_term::{Failure, aside, check_not_in_use, replace_file, shown};

use super::outputs::{Outputs, check_outside, resolved};
use super::{formats, gradebook, gradescope, pages};
use crate::kept::keep;
use crate::mark::{Mark, Marks, Material};
use crate::submission::Submission;

const GRADEBOOK: &str = "gradebook.csv";
const RECORDINGS: &str = "recordings";

pub(crate) struct Targets<'a> {
    outputs: &'a Outputs,
    /// What each submission's folder and page are called.
    names: Vec<String>,
    /// The folders that get one for each submission's runs.
    keep: Vec<PathBuf>,
    /// The first write that failed. Marking goes on, since the verdicts can still be printed.
    failure: OnceLock<Failure>,
}

impl<'a> Targets<'a> {
    /// Refuses, before any work is done, a target that can't be written or lies in a submission.
    pub(crate) fn prepare(
        outputs: &'a Outputs,
        inputs: &[&Path],
        submissions: &[Submission],
    ) -> Result<Self, Failure> {
        if outputs.gradescope.is_some() && submissions.len() > 1 {
            return Err(Failure::usage(
                "--gradescope takes one submission; for a class, use --results",
            ));
        }
        let in_results = |name: &str| outputs.results.as_ref().map(|folder| folder.join(name));
        let targets = Self {
            outputs,
            names: file_names(submissions),
            keep: outputs
                .keep
                .clone()
                .into_iter()
                .chain(in_results(RECORDINGS))
                .collect(),
            failure: OnceLock::new(),
        };
        let files = [
            outputs.csv.clone(),
            outputs.gradescope.clone(),
            in_results(GRADEBOOK),
            in_results(pages::CLASS_PAGE),
        ];
        let files = Vec::from_iter(files.into_iter().flatten());
        let students = in_results(pages::STUDENTS);
        let kept = (targets.keep.iter())
            .flat_map(|folder| targets.names.iter().map(|name| folder.join(name)));
        for target in files.iter().cloned().chain(kept).chain(students.clone()) {
            check_outside(&target, inputs)?;
        }
        let distinct: HashSet<PathBuf> = files.iter().map(|file| resolved(file)).collect();
        if distinct.len() < files.len() {
            return Err(Failure::usage(
                "two of --csv, --gradescope and --results name the same file",
            ));
        }
        if let Some(results) = &outputs.results {
            check_same_class(results, &targets.names)?;
        }
        for folder in targets.keep.iter().chain(&students) {
            fs::create_dir_all(folder).map_err(|error| Failure::unwritable(folder, &error))?;
        }
        for file in &files {
            // Appending leaves an old file whole until there is a new one.
            check_not_in_use(file)
                .and_then(|()| File::options().create(true).append(true).open(file))
                .map_err(|error| Failure::unwritable(file, &error))?;
        }
        Ok(targets)
    }

    /// Writes what is the submission's own.
    pub(crate) fn save(&self, index: usize, mark: &Mark, material: &Material) {
        let name = &self.names[index];
        for folder in self.keep.iter().map(|folder| folder.join(name)) {
            if let Err(error) = keep(&folder, mark, material) {
                let folder = shown(&folder);
                aside("warning", format!("can't write to {folder}: {error}"));
            }
        }
        let runs = material.recorded.as_ref().map_or(&[][..], |it| &it.runs);
        self.write_result(&pages::student_path(name), |out| {
            pages::write_student(out, mark, runs, self.outputs.points)
        });
    }

    /// Writes what is about the whole class, so far.
    pub(crate) fn update(&self, marks: &Marks) {
        self.write_result(GRADEBOOK, |out| gradebook::write(out, marks, self.outputs));
        self.write_result(pages::CLASS_PAGE, |out| {
            pages::write_class(out, marks, &self.names, self.outputs)
        });
    }

    pub(crate) fn finish(&self, marks: &Marks) -> Result<(), Failure> {
        self.write(self.outputs.csv.as_deref(), |out| {
            formats::write_csv(out, marks)
        });
        self.write(self.outputs.gradescope.as_deref(), |out| {
            gradescope::write(out, &marks[&0], self.outputs.points)
        });
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    fn write_result(&self, name: &str, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        let path = self
            .outputs
            .results
            .as_ref()
            .map(|folder| folder.join(name));
        self.write(path.as_deref(), write);
    }

    fn write(&self, path: Option<&Path>, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if let Some(path) = path
            && let Err(error) = replace_file(path, write)
        {
            _ = self.failure.set(Failure::unwritable(path, &error));
        }
    }
}

/// Otherwise the gradebook would lose the others' rows, and their old pages would be handed back.
fn check_same_class(results: &Path, names: &[String]) -> Result<(), Failure> {
    let lower = |path: PathBuf| path.to_string_lossy().to_lowercase();
    let page = |name: &String| lower(results.join(pages::student_path(name)));
    let own: HashSet<String> = names.iter().map(page).collect();
    let old = fs::read_dir(results.join(pages::STUDENTS))
        .into_iter()
        .flatten()
        .flatten();
    let mut old = old.map(|entry| entry.path());
    match old.find(|path| {
        path.extension() == Some("html".as_ref()) && !own.contains(&lower(path.clone()))
    }) {
        Some(other) => Err(Failure::usage(format!(
            "{} is from a marking of other submissions: give --results a new folder",
            shown(&other)
        ))),
        None => Ok(()),
    }
}

/// A plain name for each submission, with a number after any that is taken, in either case.
fn file_names(submissions: &[Submission]) -> Vec<String> {
    let mut taken = HashSet::from([String::new()]);
    let name = |submission: &Submission| {
        let last = submission.name.trim_end_matches('/').rsplit('/').next();
        let name = last
            .filter(|_| submission.is_at_path())
            .unwrap_or(&submission.name);
        let is_plain = |c: char| c.is_alphanumeric() || ".-".contains(c);
        let plain: String = name
            .chars()
            .take(60)
            .map(|c| if is_plain(c) { c } else { '_' })
            .collect();
        let plain = plain.trim_start_matches('.').to_owned();
        let mut candidates = [plain.clone()]
            .into_iter()
            .chain((2..).map(|number| format!("{plain}-{number}")));
        candidates.find(|name| taken.insert(name.to_lowercase()))
    };
    submissions.iter().filter_map(name).collect()
}
