//! The flags that say what to report, and where.

use std::path::{Path, PathBuf};

use pig_term::{Failure, replace_file, shown};

use super::grade::Weights;
use super::gradescope;
use crate::system::resolved;

#[derive(Debug, clap::Args)]
pub(crate) struct Outputs {
    /// Write a gradebook, a page for the class and for each student, and the runs
    #[arg(long, value_name = "DIR")]
    pub(crate) results: Option<PathBuf>,
    /// Run every program, even those whose results are already in --results
    #[arg(long, requires = "results")]
    pub(super) again: bool,
    /// Fill in this export from Canvas, Moodle or Blackboard, as upload.csv in --results
    #[arg(long, value_name = "FILE", requires = "results")]
    pub(super) sheet: Option<PathBuf>,
    /// The assignment's column in that sheet, where it has several
    #[arg(long, value_name = "NAME", requires = "sheet")]
    pub(super) column: Option<String>,
    /// What each part is worth, as in scores=4,turns=2,ending=2,odds=2,style=2 [default: 1 each, and none for style]
    #[arg(
        long,
        value_name = "PART=N,...",
        default_value = "",
        hide_default_value = true
    )]
    pub(super) points: Weights,
    /// Note where Java source breaks the assignment's rules of style
    #[arg(long)]
    style: bool,
    /// Show each kind of line, and what its numbers were taken for
    #[arg(long)]
    pub(super) explain: bool,
    /// Save the runs in this folder, which can be marked again
    #[arg(long, value_name = "DIR")]
    pub(super) keep: Option<PathBuf>,
    /// Print one JSON object for each submission
    #[arg(long)]
    pub(super) json: bool,
    /// Write a row for each submission
    #[arg(long, value_name = "FILE")]
    pub(super) csv: Option<PathBuf>,
    /// Write Gradescope's results.json for one submission
    #[arg(long, value_name = "FILE")]
    pub(super) gradescope: Option<PathBuf>,
}

impl Outputs {
    pub(crate) fn reads_style(&self) -> bool {
        self.style || self.points.has_style()
    }

    /// The files and folders that these flags name.
    pub(crate) fn paths(&self) -> Vec<&Path> {
        let all = [
            &self.results,
            &self.sheet,
            &self.keep,
            &self.csv,
            &self.gradescope,
        ];
        all.into_iter().filter_map(Option::as_deref).collect()
    }

    /// Says why nothing was marked. Without a file, Gradescope would tell the student nothing.
    pub(crate) fn tell_gradescope(&self, failure: &Failure, inputs: &[&Path]) {
        if let Some(path) = &self.gradescope
            && check_outside(path, inputs).is_ok()
        {
            let why = console::strip_ansi_codes(failure.message().unwrap_or("It was interrupted."));
            // The failure that led here is the one to report.
            _ = replace_file(path, |out| {
                gradescope::write_unmarked(out, &why, self.points)
            });
        }
    }
}

/// Refuses a `target` that lies in a submission.
pub(super) fn check_outside(target: &Path, inputs: &[&Path]) -> Result<(), Failure> {
    let full = resolved(target);
    match inputs
        .iter()
        .find(|input| full.starts_with(resolved(input)))
    {
        Some(input) => Err(Failure::usage(format!(
            "can't write {}: {} must stay as it is, so choose another place",
            shown(target),
            shown(input)
        ))),
        None => Ok(()),
    }
}
