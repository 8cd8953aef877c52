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
use crate::judge::{Evidence, Judgement, Problem, judge};
use crate::learn::{Lesson, Text, learn};
use crate::system::{Clock, Launch};
use crate::transcript::{End, Run};
use enough::Progress;
use player::{Played, Player};
use script::Script;
use steer::Plan;
use trial::Trial;

const MAX_FAILED_TRIALS: usize = 7;
const MAX_REFUSALS: usize = 20;
/// How many runs go on at once when the program mostly sleeps.
const SLEEPY_LANES: usize = 20;
/// A seed from the clock changes this often.
const SEED_LIFE: Duration = Duration::from_secs(1);

/// How to play, the same for every submission.
#[derive(Clone, Debug)]
pub(crate) struct Orders {
    pub(crate) assignment: Assignment,
    pub(crate) given: Given,
    pub(crate) games: Option<usize>,
    /// How many runs may go on at once.
    pub(crate) lanes: usize,
}

/// Plays and judges a program. `progress` is told how much is done, from 0 to 1.
pub(crate) fn drive(
    launch: &Launch,
    orders: &Orders,
    clock: &Clock,
    progress: &dyn Fn(f64),
) -> (Judgement, Vec<Run>) {
    let mut driver = Driver {
        orders,
        clock,
        trial: Trial::new(Script::new(&orders.given, orders.assignment)),
        failed: Vec::new(),
        flooded: None,
        refusals: 0,
        started: 0,
        progress: Progress::default(),
    };
    let result = driver.play(launch, progress);
    let judgement = match result {
        Ok(()) => driver.verdict(),
        Err(error) => Problem::doubt(format!("The program can't be started: {error}.")).into(),
    };
    (
        judgement,
        driver
            .trial
            .played
            .into_iter()
            .map(|played| played.run)
            .collect(),
    )
}

enum Next {
    GoOn,
    /// The script has changed, so the runs under way are of no use.
    StartOver,
    Stop,
}

struct Driver<'a> {
    orders: &'a Orders,
    clock: &'a Clock,
    trial: Trial<'a>,
    failed: Vec<Trial<'a>>,
    /// The first trial that ended in a flood, which stands if no other reply does better.
    flooded: Option<Trial<'a>>,
    refusals: usize,
    started: u32,
    progress: Progress,
}

impl<'a> Driver<'a> {
    fn play(&mut self, launch: &Launch, progress: &dyn Fn(f64)) -> io::Result<()> {
        loop {
            match self.play_script(launch, progress)? {
                Next::StartOver if !self.clock.is_up() => {
                    self.clock.cancelled.store(false, Ordering::Relaxed)
                }
                _ => return Ok(()),
            }
        }
    }

    /// Keeps runs going side by side until there are enough, or the script changes.
    fn play_script(&mut self, launch: &Launch, progress: &dyn Fn(f64)) -> io::Result<Next> {
        let clock = self.clock;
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
                    let play = AssertUnwindSafe(move || player.play(launch, clock));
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
            true => SLEEPY_LANES,
            false if self.trial.knowledge.is_confirmed => self.orders.lanes,
            false => 1,
        };
        let missing = |games: usize| games.saturating_sub(self.trial.played.len()).max(1);
        self.orders
            .games
            .map_or(lanes, |games| lanes.min(missing(games)))
    }

    /// A program that repeats itself shows nothing new until the clock gives it another seed. Whole
    /// games are still worth playing, since each is steered to another ending.
    fn waits_for_seeds(&self) -> bool {
        match self.trial.is_chosen() {
            true => self.progress.needs_only_seeds(self.trial.played.len()),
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
            plan: Plan::new(self.started, self.waits_for_seeds()),
            prompts: self.trial.prompts.clone(),
            seed: self.started,
            played: Played::default(),
        }
    }

    fn take(&mut self, played: Played) -> Next {
        let (end, snag) = (played.run.end, played.snag);
        let refused = played.refused().cloned();
        self.trial.add(played);
        let crashes = self
            .trial
            .runs()
            .filter(|run| run.end == End::Crashed)
            .count();
        match (snag, refused) {
            _ if self.clock.is_up() => Next::GoOn,
            (_, Some(refused)) if self.refusals < MAX_REFUSALS => {
                self.refusals += 1;
                let mut script = self.trial.script.clone();
                script.refuse(&refused.key, refused.reply);
                let old = std::mem::replace(&mut self.trial, Trial::new(script));
                self.flooded = self.flooded.take().or((end == End::Flooded).then_some(old));
                Next::StartOver
            }
            _ if matches!(end, End::Silent | End::Flooded) || crashes >= 5 => Next::Stop,
            (Some(_), _) => self.settle_for_best(),
            _ if self.trial.is_chosen() => self.look(),
            _ => self.test_answers(),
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
    /// same, with the first that seemed to roll.
    fn settle_for_best(&mut self) -> Next {
        let is_stuck = self.trial.played.iter().any(|played| played.snag.is_some());
        let mut trials = std::mem::take(&mut self.failed);
        if is_stuck && trials.is_empty() {
            return Next::Stop;
        }
        trials.extend((!is_stuck).then(|| self.trial.clone()));
        let best = trials
            .iter()
            .position(|trial| trial.knowledge.seems_to_roll);
        self.trial = trials.swap_remove(best.unwrap_or(0));
        self.trial.is_last_resort = true;
        if best.is_some() {
            Next::StartOver
        } else {
            Next::Stop
        }
    }

    /// Judges the runs if enough have been added, to see whether to stop.
    fn look(&mut self) -> Next {
        let lines: usize = self.trial.runs().map(|run| run.lines.len()).sum();
        let runs = self.trial.played.len();
        if self.progress.is_due(runs, lines) {
            let (judgement, evidence) = self.judge();
            self.progress
                .update(&judgement, evidence, runs, lines, self.orders.games);
        }
        if self.progress.done >= 1.0 {
            Next::Stop
        } else {
            Next::GoOn
        }
    }

    fn judge(&mut self) -> (Judgement, Evidence) {
        let assignment = self.orders.assignment;
        let text = Text::new(
            self.trial.played.iter().map(|played| &played.run),
            assignment,
        );
        let learned = learn(&text, assignment, self.trial.knowledge.lesson.as_ref());
        self.trial.knowledge.lesson = Some(Lesson::new(&text, &learned.best().reading));
        judge(&text, &learned, assignment, self.orders.games.is_some())
    }

    fn verdict(&mut self) -> Judgement {
        if !self.trial.knowledge.is_confirmed {
            match self.flooded.take() {
                Some(flooded) => self.trial = flooded,
                None if !self.failed.is_empty() && self.clock.is_up() => _ = self.settle_for_best(),
                None => {}
            }
        }
        let (mut judgement, _) = self.judge();
        self.trial
            .add_doubts(&mut judgement, self.orders.assignment.goal());
        judgement
    }
}
