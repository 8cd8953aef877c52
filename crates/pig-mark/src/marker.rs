//! Marks submissions, several at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pig_term::{interrupt, progress_bar, read_file, shown};

use crate::assignment::Brief;
use crate::drive::{Lanes, Orders, drive};
use crate::judge::{Judgement, Problem, judge};
use crate::kept::{Kept, unreadable};
use crate::mark::{Mark, Marks, Material};
use crate::submission::{
    Content, Opener, Program, Submission, Workspace, checksums_at, style_notes,
};
use crate::system::{Clock, Guard, named_paths};
use crate::transcript::{End, Extent, Recording, read_printout};

/// The steps of the progress bar for one submission.
const STEPS: u64 = 100;
/// Of a submission's time, this much is kept for judging what was seen.
const JUDGING: Duration = Duration::from_secs(2);
const MAX_PRINTOUT_LINES: usize = 100_000;
/// The most runs of one program that go on at once, and the same for one that mostly sleeps.
const MOST_LANES: usize = 8;
const SLEEPY_LANES: usize = 20;

#[derive(Debug)]
pub(crate) struct Marker {
    pub(crate) orders: Orders,
    /// The most programs to run at once, if the teacher has said.
    pub(crate) jobs: Option<usize>,
    /// Whether the flags say what was set. If not, a recording's own rules stand.
    pub(crate) has_rule_flags: bool,
    pub(crate) reads_style: bool,
    pub(crate) timeout: Duration,
    pub(crate) guard: Guard,
    pub(crate) opener: Opener,
}

impl Marker {
    fn cores(&self) -> usize {
        let all = || std::thread::available_parallelism().map_or(1, usize::from);
        self.jobs.unwrap_or_else(all)
    }

    /// All that bears on a verdict but the work itself. The marker's own file stands for its release.
    pub(crate) fn settings(&self) -> String {
        let (orders, opener) = (&self.orders, &self.opener);
        let guard = match &self.guard {
            Guard::Sandbox(_) => None,
            other => Some(other),
        };
        let command = opener.for_everybody();
        let files = named_paths(&command).filter(|path| path.is_file());
        let files = files.chain(std::env::current_exe());
        let checksums = Vec::from_iter(files.flat_map(|path| checksums_at(&path, "")));
        let play = (Brief::from(orders.assignment), &orders.given, orders.games);
        let flags = (self.has_rule_flags, self.reads_style, self.timeout);
        format!("{:?}", (play, flags, opener, guard, checksums))
    }

    /// Gives a recording the student that it names, as marking it would.
    pub(crate) fn identify(&self, submission: &mut Submission) {
        if submission.is_at_path()
            && let Ok(opened) = self.opener.open(submission)
            && let Content::Recording(path) = &opened.content
            && let Some(student) = Kept::read(path).ok().and_then(|kept| kept.student())
        {
            submission.student = student;
        }
    }

    /// Lets each submission use several cores, if there are fewer submissions than cores.
    pub(crate) fn share_cores(&mut self, submissions: usize) {
        let busy = (self.cores() / submissions.max(1)).clamp(1, MOST_LANES);
        let sleepy = self.jobs.map_or(SLEEPY_LANES, |_| busy);
        self.orders.lanes = Lanes { busy, sleepy };
    }

    /// Marks those that aren't yet in `marks`. `save` gets each result with its place, on any thread,
    /// and `enter` then gets them one at a time. `finish` gets all at the end, or at once on Ctrl-C,
    /// while programs are still being ended.
    pub(crate) fn mark_all<T>(
        &self,
        submissions: &[Submission],
        mut marks: Marks,
        save: impl Fn(usize, &Mark, &Material) + Sync,
        enter: impl Fn(usize, &Mark),
        finish: impl FnOnce(&Marks) -> T,
    ) -> T {
        let places = submissions.iter().enumerate();
        let waiting = Vec::from_iter(places.filter(|(index, _)| !marks.contains_key(index)));
        let bar = progress_bar(STEPS * waiting.len() as u64);
        let next = AtomicUsize::new(0);
        let work = |results: mpsc::Sender<(usize, Mark)>| {
            while let Some(&(index, submission)) = waiting.get(next.fetch_add(1, Ordering::Relaxed))
            {
                let shown = std::cell::Cell::new(0);
                let progress = |done: f64| {
                    let steps = ((done * STEPS as f64) as u64).clamp(shown.get(), STEPS);
                    bar.inc(steps - shown.replace(steps));
                };
                // One submission must not cost a class its marks, even through a fault of ours.
                let marked = catch_unwind(AssertUnwindSafe(|| self.mark(submission, &progress)));
                let failed = Problem::doubt("pig-mark itself failed on this submission.");
                let (mark, material) = marked.unwrap_or_else(|_| {
                    (
                        Mark::new(submission, failed.clone().into()),
                        self.material(Err(failed)),
                    )
                });
                // Play that Ctrl-C cut short is no verdict.
                if interrupt::check().is_err() {
                    return;
                }
                progress(1.0);
                save(index, &mark, &material);
                _ = results.send((index, mark));
            }
        };
        std::thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sender in vec![sender; self.cores().min(waiting.len())] {
                scope.spawn(|| work(sender));
            }
            loop {
                match results.recv_timeout(interrupt::POLL) {
                    Ok((index, mark)) => {
                        enter(index, &mark);
                        marks.insert(index, mark);
                    }
                    Err(RecvTimeoutError::Timeout) if interrupt::check().is_ok() => {}
                    Err(_) => break,
                }
            }
            bar.finish_and_clear();
            finish(&marks)
        })
    }

    fn mark(&self, submission: &Submission, progress: &dyn Fn(f64)) -> (Mark, Material) {
        let mut mark = Mark::new(submission, Judgement::default());
        let opened = self.opener.open(submission).map_err(Problem::doubt);
        let material = opened.and_then(|opened| self.gather(&opened.content, &mut mark, progress));
        let material = material.unwrap_or_else(|problem| self.material(Err(problem)));
        match &material.recorded {
            Ok(Recording {
                runs,
                circumstances,
            }) => {
                mark.judgement = judge(runs, *circumstances, material.assignment).0;
                mark.is_printout = runs.iter().any(|run| run.end == End::Printed);
                mark.exhibits.add_games(&mark.judgement.problems, runs);
            }
            Err(problem) => mark.judgement = problem.clone().into(),
        }
        (mark, material)
    }

    /// Gets the runs, and adds to `mark` what else the content tells.
    fn gather(
        &self,
        content: &Content,
        mark: &mut Mark,
        progress: &dyn Fn(f64),
    ) -> Result<Material, Problem> {
        mark.exhibits.add_sources(content);
        let recording = match content {
            Content::Unclear(_, why) => return Err(Problem::doubt(why)),
            Content::Empty => return Err(Problem::doubt("The file is empty.")),
            Content::Recording(path) => return self.read_kept(path, mark),
            Content::Printouts(paths) => self.read(paths),
            Content::Program(files, program) => {
                if let Program::Java(sources) = program
                    && self.reads_style
                {
                    mark.style = Some(style_notes(sources, self.orders.assignment.has_pigs()));
                }
                let clock = Clock::start(self.timeout - JUDGING.min(self.timeout / 10));
                // Any other command must be started afresh for each run, however slow that is.
                let extent = if matches!(program, Program::Command(_)) {
                    Extent::Light
                } else {
                    Extent::Full
                };
                let workspace = Workspace::build(files, program, &self.guard, &clock)?;
                drive(&workspace.launch, &self.orders, extent, &clock, progress)
            }
        };
        Ok(self.material(recording))
    }

    fn material(&self, recorded: Result<Recording, Problem>) -> Material {
        Material {
            recorded,
            assignment: self.orders.assignment,
            ignored: self.orders.given.ignored.clone(),
        }
    }

    fn read_kept(&self, path: &Path, mark: &mut Mark) -> Result<Material, Problem> {
        let (mut kept, flagged) = (Kept::read(path)?, self.orders.assignment);
        let own = kept.assignment.assignment();
        let own = own.ok_or_else(|| unreadable("its rules have been damaged"))?;
        let stands = !self.has_rule_flags && own.has_pigs() == flagged.has_pigs();
        let assignment = if stands { own } else { flagged };
        kept.ignored
            .extend(self.orders.given.ignored.iter().cloned());
        mark.student = kept.student().unwrap_or_else(|| mark.student.clone());
        mark.style = kept.style().filter(|_| self.reads_style);
        mark.is_recorded = true;
        Ok(Material {
            ignored: kept.ignored.clone(),
            recorded: kept.into_recording(assignment.has_pigs()),
            assignment,
        })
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
