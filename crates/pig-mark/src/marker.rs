//! Marks submissions, several at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use pig_term::{Failure, interrupt, progress_bar, read_file, shown};

use crate::assignment::Assignment;
use crate::drive::{Orders, drive};
use crate::judge::{Judgement, Problem, judge};
use crate::kept::{Kept, unreadable};
use crate::submission::{Content, Program, Submission, Workspace};
use crate::system::Clock;
use crate::transcript::{Extent, Recording, read_printout};

/// The steps of the progress bar for one submission.
const STEPS: u64 = 100;
/// Of a submission's time, this much is kept for judging what was seen.
const JUDGING: Duration = Duration::from_secs(2);
const MAX_PRINTOUT_LINES: usize = 100_000;

#[derive(Debug)]
pub(crate) struct Marker {
    pub(crate) orders: Orders,
    /// Whether the flags say what was set. If not, a recording's own rules stand.
    pub(crate) has_rule_flags: bool,
    pub(crate) timeout: Duration,
    pub(crate) wrap: Vec<String>,
}

/// A verdict, with all that it was made from.
pub(crate) struct Marked {
    pub(crate) judgement: Judgement,
    pub(crate) recorded: Result<Recording, Problem>,
    pub(crate) assignment: Assignment,
    pub(crate) ignored: Vec<String>,
}

impl Marked {
    fn new(
        recorded: Result<Recording, Problem>,
        assignment: Assignment,
        ignored: Vec<String>,
    ) -> Self {
        let judgement = match &recorded {
            Ok(recording) => judge(&recording.runs, recording.circumstances, assignment).0,
            Err(problem) => problem.clone().into(),
        };
        Self {
            judgement,
            recorded,
            assignment,
            ignored,
        }
    }
}

impl Marker {
    /// Names a missing compiler before any work starts. A sandbox has tools of its own.
    pub(crate) fn check_tools(&self, submissions: &[Submission]) -> Result<(), Failure> {
        for submission in submissions {
            let Content::Program(_, program) = &submission.content else {
                continue;
            };
            let tools = self
                .wrap
                .first()
                .map_or_else(|| program.tools(), |wrapper| vec![wrapper]);
            if let Some(tool) = tools.into_iter().find(|tool| which::which(tool).is_err()) {
                let name = &submission.name;
                return Err(Failure::usage(format!(
                    "`{tool}` is needed for {name}, but isn't on PATH: install it"
                )));
            }
        }
        Ok(())
    }

    /// The judgements, in order. `keep` is given each submission's place and recording, which are then dropped.
    pub(crate) fn mark_all(
        mut self,
        submissions: &[Submission],
        keep: &(dyn Fn(usize, &Marked) + Sync),
    ) -> Result<Vec<Judgement>, Failure> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers = cores.min(submissions.len());
        self.orders.lanes = (cores / workers).min(8);
        let bar = progress_bar(STEPS * submissions.len() as u64);
        let next = AtomicUsize::new(0);
        let work = || {
            let mut judgements = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(submission) = submissions
                    .get(index)
                    .filter(|_| interrupt::check().is_ok())
                else {
                    return judgements;
                };
                let shown = std::cell::Cell::new(0);
                let progress = |done: f64| {
                    let steps = ((done * STEPS as f64) as u64).clamp(shown.get(), STEPS);
                    bar.inc(steps - shown.replace(steps));
                };
                // One submission must not cost a class its marks, even through a fault of ours.
                let marked = catch_unwind(AssertUnwindSafe(|| self.mark(submission, &progress)));
                let failed = Problem::doubt("pig-mark itself failed on this submission.");
                let marked = marked.unwrap_or_else(|_| self.judged(Err(failed)));
                progress(1.0);
                keep(index, &marked);
                judgements.push((index, marked.judgement));
            }
        };
        let mut judgements: Vec<(usize, Judgement)> = std::thread::scope(|scope| {
            let threads: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
            threads
                .into_iter()
                .flat_map(|thread| thread.join().expect("marking doesn't panic"))
                .collect()
        });
        bar.finish_and_clear();
        interrupt::check()?;
        judgements.sort_by_key(|(index, _)| *index);
        Ok(judgements
            .into_iter()
            .map(|(_, judgement)| judgement)
            .collect())
    }

    fn mark(&self, submission: &Submission, progress: &dyn Fn(f64)) -> Marked {
        self.judged(match &submission.content {
            Content::Unusable(why) => Err(Problem::doubt(why)),
            Content::Printouts(paths) => self.read(paths),
            Content::Recording(path) => match self.mark_again(path) {
                Ok(marked) => return marked,
                Err(problem) => Err(problem),
            },
            Content::Program(files, program) => {
                let clock = Clock::start(self.timeout - JUDGING.min(self.timeout / 10));
                // Any other command must be started afresh for each run, however slow that is.
                let extent = if matches!(program, Program::Command(_)) {
                    Extent::Light
                } else {
                    Extent::Full
                };
                let workspace = Workspace::build(files, program, &self.wrap, &clock);
                workspace.and_then(|workspace| {
                    drive(&workspace.launch, &self.orders, extent, &clock, progress)
                })
            }
        })
    }

    fn judged(&self, recorded: Result<Recording, Problem>) -> Marked {
        Marked::new(
            recorded,
            self.orders.assignment,
            self.orders.given.ignored.clone(),
        )
    }

    fn mark_again(&self, path: &Path) -> Result<Marked, Problem> {
        let (mut kept, flagged) = (Kept::read(path)?, self.orders.assignment);
        let own = kept.assignment.assignment();
        let own = own.ok_or_else(|| unreadable("its rules have been damaged"))?;
        let stands = !self.has_rule_flags && own.has_pigs() == flagged.has_pigs();
        let assignment = if stands { own } else { flagged };
        kept.ignored
            .extend(self.orders.given.ignored.iter().cloned());
        let ignored = kept.ignored.clone();
        Ok(Marked::new(
            kept.into_recording(assignment.has_pigs()),
            assignment,
            ignored,
        ))
    }

    fn read(&self, paths: &[PathBuf]) -> Result<Recording, Problem> {
        let (mut runs, mut lines) = (Vec::new(), 0);
        for path in paths {
            let name = shown(path.file_name().map_or(path, |name| name.as_ref()));
            let source = read_file(path)
                .map_err(|problem| Problem::doubt(format!("{name}: {}.", problem.message)))?;
            lines += source
                .text()
                .lines()
                .filter(|line| !line.trim().is_empty())
                .count();
            if lines > MAX_PRINTOUT_LINES {
                return Err(Problem::doubt("It is over the limit of 100,000 lines."));
            }
            runs.push(read_printout(
                name,
                source.text(),
                self.orders.assignment.has_pigs(),
                &self.orders.given.ignored,
            ));
        }
        Ok(Recording {
            runs,
            ..Recording::default()
        })
    }
}
