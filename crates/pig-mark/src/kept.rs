//! A recording on disk, from which a submission can be marked again without being run.

use std::collections::HashMap;
use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use pig_core::Decision;
use pig_notation::{MAX_FILE_BYTES, printable};
use pig_term::{read_file, replace_file};
use serde::{Deserialize, Serialize};

use crate::assignment::Brief;
use crate::judge::Problem;
use crate::mark::{Mark, Material};
use crate::submission::{Student, StyleNote};
use crate::transcript::{Circumstances, End, Line, Recording, Run};

/// A test of pigs has thousands of runs. The recording has them all, and this many are text too.
const TEXT_RUNS: usize = 200;
const VERSION: u32 = 1;
/// Several times what the longest test makes.
const MAX_LINES: usize = 1_000_000;
const MAX_TEXT_BYTES: usize = 128 << 20;

#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct Kept {
    version: u32,
    /// What was set when it was made.
    pub(crate) assignment: Brief,
    pub(crate) ignored: Vec<String>,
    /// Only a student from a course site is kept, since a folder's name can't say all of that.
    student: Option<Student>,
    style: Option<Vec<StyleNote>>,
    /// Why there are no runs, if there are none.
    failure: Option<Problem>,
    circumstances: Circumstances,
    /// Each different line, once.
    lines: Vec<KeptLine>,
    runs: Vec<KeptRun>,
}

#[derive(Debug, Deserialize, Serialize)]
struct KeptRun {
    name: String,
    end: End,
    /// Places in the list of lines.
    lines: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(untagged)]
enum KeptLine {
    Printed(String),
    Answered {
        text: String,
        typed: Vec<String>,
        /// Whether the last of those was meant to hold, if it was a choice.
        holds: Option<bool>,
    },
}

/// Saves the recording, and runs as text, in place of any that `folder` had.
pub(crate) fn keep(folder: &Path, mark: &Mark, material: &Material) -> io::Result<()> {
    let kept = Kept::new(mark, material);
    fs::create_dir_all(folder)?;
    replace_file(&folder.join(Recording::FILE_NAME), |out| kept.write(out))?;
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
    for (index, run) in material.recorded.iter().flat_map(|it| &it.runs).enumerate() {
        let mut problems = mark.judgement.problems.iter();
        if index < TEXT_RUNS || problems.any(|problem| problem.run.as_ref() == Some(&run.name)) {
            fs::write(folder.join(Run::file_name(index)), run.text())?;
        }
    }
    Ok(())
}

impl Kept {
    fn new(mark: &Mark, material: &Material) -> Self {
        let recorded = &material.recorded;
        let line = |line: &Line| match line.typed[..] {
            [] => KeptLine::Printed(line.text.clone()),
            _ => KeptLine::Answered {
                text: line.text.clone(),
                typed: line.typed.clone(),
                holds: line.decision.map(|decision| decision == Decision::Hold),
            },
        };
        let (mut lines, mut places) = (Vec::new(), HashMap::new());
        let mut place = |line: KeptLine| {
            *places.entry(line).or_insert_with_key(|line| {
                lines.push(line.clone());
                lines.len() - 1
            })
        };
        let run = |run: &Run| KeptRun {
            name: run.name.clone(),
            end: run.end,
            lines: run.lines.iter().map(line).map(&mut place).collect(),
        };
        let runs = recorded.iter().flat_map(|it| &it.runs).map(run).collect();
        Self {
            version: VERSION,
            assignment: material.assignment.into(),
            ignored: material.ignored.clone(),
            student: Some(mark.student.clone()).filter(|student| student.id.is_some()),
            style: mark.style.clone(),
            failure: recorded.as_ref().err().cloned(),
            circumstances: recorded
                .as_ref()
                .map(|it| it.circumstances)
                .unwrap_or_default(),
            lines,
            runs,
        }
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let bytes = serde_json::to_vec(self)?;
        if bytes.len() > MAX_FILE_BYTES {
            return Err(io::Error::other(
                "the recording is over the limit of 16 MiB",
            ));
        }
        out.write_all(&bytes)
    }

    pub(crate) fn read(path: &Path) -> Result<Self, Problem> {
        let source = read_file(path).map_err(|problem| unreadable(problem.message))?;
        let kept: Self = serde_json::from_str(source.text()).map_err(unreadable)?;
        if kept.version != VERSION {
            return Err(unreadable("it is from a later release of pig-mark"));
        }
        Ok(kept)
    }

    /// The file may have been edited, so here and below its text is made safe to print once more.
    pub(crate) fn student(&self) -> Option<Student> {
        self.student.as_ref().map(|student| Student {
            name: printable(&student.name),
            id: student.id.as_deref().map(printable),
            late: student.late,
        })
    }

    pub(crate) fn style(&self) -> Option<Vec<StyleNote>> {
        let safe = |note: &StyleNote| StyleNote {
            rule: printable(&note.rule),
            file: printable(&note.file),
            line: note.line,
            message: printable(&note.message),
        };
        Some(self.style.as_ref()?.iter().map(safe).collect())
    }

    pub(crate) fn into_recording(self, has_pigs: bool) -> Result<Recording, Problem> {
        if let Some(failure) = self.failure {
            let excerpt: Vec<String> = failure
                .excerpt
                .lines()
                .map(|line| printable(line.get(2..).unwrap_or(line)))
                .collect();
            return Err(Problem::new(failure.kind, printable(&failure.message))
                .quoting(excerpt.iter().map(String::as_str)));
        }
        let line = |line: KeptLine| {
            let (text, typed, holds) = match line {
                KeptLine::Printed(text) => (text, Vec::new(), None),
                KeptLine::Answered { text, typed, holds } => (text, typed, holds),
            };
            let mut line = Line::new(&printable(&text), has_pigs).unless_ignored(&self.ignored);
            line.typed = typed.iter().map(|text| printable(text)).collect();
            line.decision = holds.map(Decision::hold_if);
            line
        };
        let lines: Vec<Line> = self.lines.into_iter().map(line).collect();
        let places = || self.runs.iter().flat_map(|run| &run.lines);
        let bytes: Option<usize> = places()
            .map(|&place| Some(lines.get(place)?.text.len()))
            .take(MAX_LINES)
            .sum();
        if bytes.is_none_or(|bytes| bytes > MAX_TEXT_BYTES) || places().count() > MAX_LINES {
            return Err(unreadable("its runs have been damaged"));
        }
        let run = |run: &KeptRun| Run {
            name: printable(&run.name),
            lines: run
                .lines
                .iter()
                .map(|&place| lines[place].clone())
                .collect(),
            end: run.end,
        };
        Ok(Recording {
            runs: self.runs.iter().map(run).collect(),
            circumstances: self.circumstances,
        })
    }
}

pub(crate) fn unreadable(why: impl Display) -> Problem {
    Problem::doubt(format!("{} can't be read: {why}.", Recording::FILE_NAME))
}
