//! Plays a program until there is enough to judge it by.
//!
//! First come trials, each with another guess at what to type, until one is seen to roll and hold.
//! Then whole games are played with those answers, and judged from time to time.

mod enough;
mod knowledge;
mod offers;
mod player;
mod question;
mod script;
mod steer;
mod trial;

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::Ordering;
use std::sync::mpsc;
use std::time::{Duration, Instant};

pub(crate) use script::Given;

use crate::assignment::Assignment;
use crate::judge::{Problem, judge};
use crate::system::{Clock, Launch, Stage};
use crate::transcript::{Circumstances, End, Extent, Recording, Run};
use enough::{Look, Progress};
use player::{Played, Player};
use script::Script;
use steer::Plan;
use trial::Trial;

const MAX_FAILED_TRIALS: usize = 9;
const MAX_REFUSALS: usize = 20;
/// A failure under the launcher is put down to the launcher once this many times as many runs as it
/// took have gone well without.
const RUNS_TO_CLEAR: usize = 10;
const MAX_CRASHES: usize = 3;
/// A seed from the clock changes this often.
const SEED_LIFE: Duration = Duration::from_secs(1);

/// How to play, the same for every submission.
#[derive(Clone, Debug)]
pub(crate) struct Orders {
    pub(crate) assignment: Assignment,
    pub(crate) given: Given,
    pub(crate) games: Option<usize>,
    pub(crate) lanes: Lanes,
}

/// How many runs of a program may go on at once. With more than one, each is steered by whichever
/// others have finished, so the same dice can give other games.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lanes {
    pub(crate) busy: usize,
    /// For a program that mostly sleeps, and so needs no core of its own.
    pub(crate) sleepy: usize,
}

impl Lanes {
    pub(crate) const ONE: Self = Self { busy: 1, sleepy: 1 };
}

/// Plays a program, for a test of that `extent`. `progress` is told how much is done, from 0 to 1.
pub(crate) fn drive(
    launch: &Launch,
    orders: &Orders,
    extent: Extent,
    clock: &Clock,
    progress: &dyn Fn(f64),
) -> Result<Recording, Problem> {
    let mut driver = Driver {
        orders,
        clock,
        stage: &Stage::new(launch),
        trial: Trial::new(Script::new(&orders.given, orders.assignment)),
        failed: Vec::new(),
        suspect: None,
        refusals: 0,
        started: 0,
        progress: Progress::new(orders.assignment, orders.games, extent),
    };
    let played = driver.play(progress);
    played.map_err(|error| Problem::doubt(format!("The program can't be started: {error}.")))?;
    Ok(driver.into_recording())
}

enum Next {
    GoOn,
    /// The script or the way of starting has changed, so the runs under way are of no use.
    StartOver,
    Stop,
}

struct Driver<'a> {
    orders: &'a Orders,
    clock: &'a Clock,
    stage: &'a Stage<'a>,
    trial: Trial<'a>,
    failed: Vec<Trial<'a>>,
    /// A run that ended badly under the launcher, and the count of runs that would clear the program.
    suspect: Option<(Run, usize)>,
    refusals: usize,
    started: u32,
    progress: Progress,
}

impl<'a> Driver<'a> {
    fn play(&mut self, progress: &dyn Fn(f64)) -> io::Result<()> {
        loop {
            match self.play_script(progress)? {
                Next::StartOver if !self.clock.is_up() => {
                    self.clock.cancelled.store(false, Ordering::Relaxed)
                }
                _ => return Ok(()),
            }
        }
    }

    /// Keeps runs going side by side until there are enough, or the script changes.
    fn play_script(&mut self, progress: &dyn Fn(f64)) -> io::Result<Next> {
        let (clock, stage) = (self.clock, self.stage);
        let (sender, receiver) = mpsc::channel();
        std::thread::scope(|scope| {
            let (mut running, mut last_start) = (0, None::<Instant>);
            let next = loop {
                let is_due =
                    |start: Instant| !self.waits_for_seeds() || start.elapsed() >= SEED_LIFE;
                if clock.is_up() && running == 0 {
                    break Ok(Next::Stop);
                } else if !clock.is_up() && running < self.lanes() && last_start.is_none_or(is_due)
                {
                    let (player, sender) = (self.player(), sender.clone());
                    // A panic must be sent too, or the run would be waited for in vain.
                    let play = AssertUnwindSafe(move || player.play(stage, clock));
                    scope.spawn(move || sender.send(catch_unwind(play)));
                    (running, last_start) = (running + 1, Some(Instant::now()));
                } else if let Ok(played) = receiver.recv_timeout(pig_term::interrupt::POLL) {
                    running -= 1;
                    let played = played.unwrap_or_else(|panic| {
                        clock.cancelled.store(true, Ordering::Relaxed);
                        resume_unwind(panic)
                    });
                    match played.map(|played| self.take(played)) {
                        Ok(Next::GoOn) => {}
                        next => break next,
                    }
                }
                progress(self.progress.done.max(clock.spent()));
            };
            clock.cancelled.store(true, Ordering::Relaxed);
            next
        })
    }

    fn lanes(&self) -> usize {
        let lanes = match self.clock.sleeps.load(Ordering::Relaxed) {
            true => self.orders.lanes.sleepy,
            false if self.trial.knowledge.is_confirmed => self.orders.lanes.busy,
            false => 1,
        };
        let missing = |games: usize| games.saturating_sub(self.trial.runs.len()).max(1);
        self.orders
            .games
            .map_or(lanes, |games| lanes.min(missing(games)))
    }

    /// A program that repeats itself shows nothing new until the clock gives it another seed. Whole
    /// games are still worth playing, since each is steered to another ending.
    fn waits_for_seeds(&self) -> bool {
        match self.trial.is_chosen() {
            true => self.progress.needs_only_seeds(self.trial.runs.len()),
            false => self.trial.repeats_itself(),
        }
    }

    fn player(&mut self) -> Player<'a> {
        self.started += 1;
        Player {
            assignment: self.orders.assignment,
            given: &self.orders.given,
            script: self.trial.script.clone(),
            knowledge: self.trial.knowledge.clone(),
            plan: Plan::new(self.started, self.waits_for_seeds(), &self.progress.missing),
            prompts: self.trial.prompts.clone(),
            seed: self.started,
            played: Played::default(),
        }
    }

    fn take(&mut self, played: Played) -> Next {
        let end = played.run.end;
        if let Some(refused) = played
            .refused()
            .filter(|_| self.refusals < MAX_REFUSALS && !self.clock.is_up())
        {
            self.refusals += 1;
            let mut script = self.trial.script.clone();
            script.refuse(&refused.key, refused.reply.clone());
            self.trial = Trial::new(script);
            return Next::StartOver;
        }
        if end.is_failure() && self.stage.uses_launcher() {
            self.stage.drop_launcher();
            self.suspect = Some((played.run, self.started as usize * (1 + RUNS_TO_CLEAR)));
            return Next::StartOver;
        }
        let is_stuck = played.snag.is_some();
        self.trial.add(played);
        let crashes = || {
            self.trial
                .runs
                .iter()
                .filter(|run| run.end == End::Crashed)
                .count()
        };
        if end.is_failure()
            && (end != End::Crashed || self.suspect.is_some() || crashes() >= MAX_CRASHES)
        {
            Next::Stop
        } else if self.clock.is_up() {
            Next::GoOn
        } else if is_stuck {
            self.settle_for_best()
        } else if self.trial.is_chosen() {
            self.look()
        } else {
            self.test_answers()
        }
    }

    fn test_answers(&mut self) -> Next {
        self.trial.study(self.orders.assignment);
        if self.trial.knowledge.is_confirmed || !self.trial.is_spent() {
            return Next::GoOn;
        }
        let may_try_more = self.failed.len() < MAX_FAILED_TRIALS && self.clock.spent() < 0.5;
        match self.trial.next_script().filter(|_| may_try_more) {
            Some(script) => {
                self.failed
                    .push(std::mem::replace(&mut self.trial, Trial::new(script)));
                Next::StartOver
            }
            None => self.settle_for_best(),
        }
    }

    /// No answers were confirmed. That may be the program's fault, so it gets its games all the
    /// same, with the first that it offered or that seemed to roll.
    fn settle_for_best(&mut self) -> Next {
        let mut trials = std::mem::take(&mut self.failed);
        if self.trial.is_stumped() && trials.is_empty() {
            return Next::Stop;
        }
        trials.extend((!self.trial.is_stumped()).then(|| self.trial.clone()));
        let best = trials
            .iter()
            .position(|trial| trial.knowledge.seems_to_roll || trial.knowledge.has_offered_answers);
        self.trial = trials.swap_remove(best.unwrap_or(0));
        self.trial.is_last_resort = true;
        if self.trial.knowledge.has_seen_throws {
            Next::StartOver
        } else {
            Next::Stop
        }
    }

    /// Judges the runs if enough have been added, to see whether to stop.
    fn look(&mut self) -> Next {
        let runs = self.trial.runs.len();
        let lines: usize = self.trial.runs.iter().map(|run| run.lines.len()).sum();
        if self.progress.done < 1.0 && self.progress.is_due(runs, lines) {
            let circumstances = self.circumstances(self.progress.extent);
            let (judgement, evidence, lesson) =
                judge(&self.trial.runs, circumstances, self.orders.assignment);
            if evidence.follows_turns {
                self.trial.knowledge.lesson = Some(lesson);
            }
            // Runs that come so close together may share a seed that runs of their own would not.
            if evidence.repeats && self.stage.uses_launcher() {
                self.stage.drop_launcher();
                self.trial.clear();
                return Next::StartOver;
            }
            let spent = self.clock.spent();
            self.progress.update(Look {
                judgement: &judgement,
                evidence,
                runs,
                lines,
                spent,
            });
        }
        if self.progress.done >= 1.0 && self.uncleared_suspect().is_none() {
            Next::Stop
        } else {
            Next::GoOn
        }
    }

    fn uncleared_suspect(&self) -> Option<&Run> {
        let (run, runs_to_clear) = self.suspect.as_ref()?;
        Some(run).filter(|_| (self.started as usize) < *runs_to_clear)
    }

    fn circumstances(&self, extent: Extent) -> Circumstances {
        let has_guessed_goal = self.trial.has_guessed_goal(self.orders.assignment.goal());
        Circumstances {
            extent,
            has_guessed_goal,
        }
    }

    fn into_recording(mut self) -> Recording {
        let has_failed = self.trial.runs.iter().any(|run| run.end.is_failure());
        if !self.trial.is_chosen() && !self.failed.is_empty() && !has_failed {
            self.settle_for_best();
        }
        if let Some(run) = self.uncleared_suspect().filter(|_| !has_failed) {
            let run = Run {
                end: End::Unconfirmed,
                ..run.clone()
            };
            self.trial.add(Played {
                run,
                ..Played::default()
            });
        }
        let was_cut_short =
            self.progress.done < 1.0 && self.clock.is_up() && self.orders.games.is_none();
        Recording {
            circumstances: self.circumstances(if was_cut_short {
                Extent::CutShort
            } else {
                self.progress.extent
            }),
            runs: self.trial.runs,
        }
    }
}
