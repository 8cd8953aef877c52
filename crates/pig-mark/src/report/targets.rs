//! The files that the flags ask for.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use pig_term::{Failure, aside, check_not_in_use, replace_file, shown};

use super::{Mark, formats};
use crate::args::Args;
use crate::kept::{FILE_NAME, Kept};
use crate::marker::Marked;
use crate::transcript::Run;

/// A test of pigs has thousands of runs. The recording has them all, and this many are text too.
const TEXT_RUNS: usize = 200;

pub(crate) struct Targets<'a> {
    csv: Option<&'a Path>,
    gradescope: Option<&'a Path>,
    /// A folder for each submission's transcripts, if they are kept.
    keep: Vec<PathBuf>,
}

impl<'a> Targets<'a> {
    /// Refuses, before any work is done, a target that can't be written or lies in a submission.
    pub(crate) fn prepare(args: &'a Args, names: &[&str]) -> Result<Self, Failure> {
        let keep = args.keep.iter().flat_map(|folder| {
            folder_names(names)
                .into_iter()
                .map(|name| folder.join(name))
        });
        let targets = Self {
            csv: args.csv.as_deref(),
            gradescope: args.gradescope.as_deref(),
            keep: keep.collect(),
        };
        let files = || targets.csv.into_iter().chain(targets.gradescope);
        for target in files().chain(targets.keep.iter().map(PathBuf::as_path)) {
            if let Some(input) = args
                .inputs()
                .find(|input| resolved(target).starts_with(resolved(input)))
            {
                return Err(Failure::usage(format!(
                    "can't write {}: {} must stay as it is",
                    shown(target),
                    shown(input)
                )));
            }
        }
        if targets.csv.is_some() && targets.csv.map(resolved) == targets.gradescope.map(resolved) {
            return Err(Failure::usage("--csv and --gradescope name the same file"));
        }
        for file in files() {
            // Appending leaves an old file whole until there is a new one.
            check_not_in_use(file)
                .and_then(|()| File::options().create(true).append(true).open(file))
                .map_err(|error| Failure::unwritable(file, &error))?;
        }
        for folder in &targets.keep {
            fs::create_dir_all(folder).map_err(|error| Failure::unwritable(folder, &error))?;
        }
        Ok(targets)
    }

    /// Saves the runs of the submission at `index`, in place of any that were kept before.
    pub(crate) fn keep(&self, index: usize, marked: &Marked) {
        if let Some(folder) = self.keep.get(index)
            && let Err(error) = keep_in(folder, marked)
        {
            aside(
                "warning",
                format!("can't write to {}: {error}", shown(folder)),
            );
        }
    }

    pub(crate) fn write(&self, marks: &[Mark]) -> Result<(), Failure> {
        write_file(self.csv, |out| formats::write_csv(out, marks))?;
        write_file(self.gradescope, |out| {
            formats::write_gradescope(out, &marks[0].judgement)
        })
    }
}

fn keep_in(folder: &Path, marked: &Marked) -> io::Result<()> {
    let kept = Kept::new(&marked.recorded, marked.assignment, &marked.ignored);
    replace_file(&folder.join(FILE_NAME), |out| kept.write(out))?;
    let is_run = |name: &str| {
        let number = name
            .strip_prefix("run-")
            .and_then(|rest| rest.strip_suffix(".txt"));
        number.is_some_and(|number| number.parse::<usize>().is_ok())
    };
    for old in fs::read_dir(folder)?.flatten() {
        if old.file_name().to_str().is_some_and(is_run) {
            fs::remove_file(old.path())?;
        }
    }
    for (index, run) in marked.recorded.iter().flat_map(|it| &it.runs).enumerate() {
        let mut problems = marked.judgement.problems.iter();
        if index < TEXT_RUNS || problems.any(|problem| problem.run.as_ref() == Some(&run.name)) {
            fs::write(folder.join(Run::file_name(index)), run.text())?;
        }
    }
    Ok(())
}

fn write_file(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let Some(path) = path else { return Ok(()) };
    replace_file(path, write).map_err(|error| Failure::unwritable(path, &error))
}

/// A plain name for each submission's folder, with a number after any that is taken.
fn folder_names(names: &[&str]) -> Vec<String> {
    let mut folders: Vec<String> = Vec::new();
    for name in names {
        let plain: String = name
            .chars()
            .take(60)
            .map(|c| {
                if c.is_alphanumeric() || ".-".contains(c) {
                    c
                } else {
                    '_'
                }
            })
            .collect();
        let plain = plain.trim_start_matches('.').to_owned();
        let mut candidates = [plain.clone()]
            .into_iter()
            .chain((2..).map(|number| format!("{plain}-{number}")));
        folders.extend(candidates.find(|name| !name.is_empty() && !folders.contains(name)));
    }
    folders
}

/// The full path, with the links followed in as much of it as exists.
fn resolved(path: &Path) -> PathBuf {
    let full = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let real = full.ancestors().find_map(|part| {
        Some(
            part.canonicalize()
                .ok()?
                .join(full.strip_prefix(part).ok()?),
        )
    });
    real.unwrap_or(full)
}
