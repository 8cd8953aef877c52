//! The files that the flags ask for.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use pig_term::{Failure, aside, check_not_in_use, replace_file, shown};

use super::outputs::{Outputs, check_outside};
use super::results::{FileNames, Remark, Results};
use super::{formats, gradescope};
use crate::kept::keep;
use crate::mark::{Mark, Marks, Material};
use crate::submission::Submission;
use crate::system::resolved;
use crate::transcript::Recording;

pub(crate) struct Targets<'a> {
    outputs: &'a Outputs,
    /// What each submission's folder of runs is called.
    names: Vec<String>,
    /// The folders that get one for each submission.
    keep: Vec<PathBuf>,
    results: Mutex<Option<Results<'a>>>,
}

impl<'a> Targets<'a> {
    /// Reads what is there, and refuses a target that lies in a submission. It writes nothing.
    pub(crate) fn plan(
        outputs: &'a Outputs,
        inputs: &[&Path],
        submissions: &[Submission],
        settings: impl FnOnce() -> String,
    ) -> Result<Self, Failure> {
        if outputs.gradescope.is_some() && submissions.len() > 1 {
            return Err(Failure::usage(
                "--gradescope takes one submission; for a class, use --results",
            ));
        }
        let results = (outputs.results.as_deref())
            .map(|folder| Results::open(folder, outputs, submissions, settings()))
            .transpose()?;
        let names = results.as_ref().map(Results::names).unwrap_or_else(|| {
            let mut names = FileNames::default();
            submissions.iter().map(|it| names.new_for(it)).collect()
        });
        let recordings = results.as_ref().map(Results::recordings);
        let keep = Vec::from_iter(outputs.keep.clone().into_iter().chain(recordings));

        let mut files = Vec::from_iter(outputs.csv.iter().chain(&outputs.gradescope).cloned());
        files.extend(results.iter().flat_map(Results::paths));
        let kept = (keep.iter()).flat_map(|folder| names.iter().map(|name| folder.join(name)));
        let inputs = [inputs, outputs.sheet.as_deref().as_slice()].concat();
        for target in files.iter().cloned().chain(kept) {
            check_outside(&target, &inputs)?;
        }
        let distinct: HashSet<PathBuf> = files.iter().map(|file| resolved(file)).collect();
        if distinct.len() < files.len() {
            return Err(Failure::usage(
                "two of --csv, --gradescope and --results name the same file",
            ));
        }
        Ok(Self {
            outputs,
            names,
            keep,
            results: Mutex::new(results),
        })
    }

    /// The results from an earlier marking that still stand, and whose runs are where they are wanted.
    pub(crate) fn unchanged(&self) -> Marks {
        let results = self.results();
        let mut marks = results.as_ref().map(Results::unchanged).unwrap_or_default();
        // With --keep there are two folders, and the second is the results' own.
        if let [other, own] = &self.keep[..] {
            marks.retain(|&index, _| {
                let path = Path::new(&self.names[index]).join(Recording::FILE_NAME);
                fs::read(other.join(&path)).ok() == fs::read(own.join(&path)).ok()
            });
        }
        marks
    }

    /// Refuses, before any work is done, a target that can't be written.
    pub(crate) fn create(&self) -> Result<(), Failure> {
        for folder in &self.keep {
            fs::create_dir_all(folder).map_err(|error| Failure::unwritable(folder, &error))?;
        }
        for file in self.outputs.csv.iter().chain(&self.outputs.gradescope) {
            // Appending leaves an old file whole until there is a new one.
            check_not_in_use(file)
                .and_then(|()| File::options().create(true).append(true).open(file))
                .map_err(|error| Failure::unwritable(file, &error))?;
        }
        self.results().as_mut().map_or(Ok(()), Results::refresh)
    }

    /// Writes a submission's runs.
    pub(crate) fn save(&self, index: usize, mark: &Mark, material: &Material) {
        for folder in self.keep.iter().map(|it| it.join(&self.names[index])) {
            if let Err(error) = keep(&folder, mark, material) {
                let folder = shown(&folder);
                aside("warning", format!("can't write to {folder}: {error}"));
            }
        }
    }

    pub(crate) fn enter(&self, index: usize, mark: &Mark) {
        if let Some(results) = self.results().as_mut() {
            results.enter(index, mark);
        }
    }

    /// Writes all that can be written, and gives what to tell the teacher, or else the first failure.
    pub(crate) fn finish(&self, marks: &Marks) -> Result<Vec<Remark>, Failure> {
        let outputs = self.outputs;
        let csv = outputs.csv.as_ref().map(|path| {
            let written = replace_file(path, |out| formats::write_csv(out, marks));
            (path, written)
        });
        let gradescope = outputs.gradescope.as_ref().map(|path| {
            let (mark, weights) = (&marks[&0], outputs.points);
            let written = replace_file(path, |out| gradescope::write(out, mark, weights));
            (path, written)
        });
        let is_whole = marks.len() == self.names.len();
        let remarks = self.results().as_mut().map(|it| it.finish(is_whole));
        for (path, written) in csv.into_iter().chain(gradescope) {
            written.map_err(|error| Failure::unwritable(path, &error))?;
        }
        remarks.unwrap_or(Ok(Vec::new()))
    }

    fn results(&self) -> MutexGuard<'_, Option<Results<'a>>> {
        self.results.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
