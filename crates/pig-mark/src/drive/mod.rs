//! Plays a program until there is enough to judge it by.
//!
//! First come trials, each with another guess at what to type, until one is seen to roll and hold.
//! Then whole games are played with those answers, and judged from time to time.

mod offers;
mod player;
mod question;
mod script;
mod steer;
mod trial;

use std::io;
use std::sync::atomic::Ordering;
use std::sync::mpsc;
use std::time::{Duration, Instant};

pub(crate) use script::Given;

use crate::assignment::Assignment;
use crate::judge::{Evidence, Judgement, Kind, Problem, Verdict, judge};
use crate::learn::{Lesson, Text, learn};
use crate::system::{Clock, Launch};
use crate::transcript::{End, Run};
use player::{Played, Player, Snag};
use script::{Reply, Script};
use steer::Plan;
use trial::Trial;

const GAMES: usize = 20;
const THROWS: usize = 600;
/// Play goes on to this many times those, while an ending is missing or the odds are in doubt.
const MORE_GAMES: usize = 2;
const MORE_THROWS: usize = 4;
/// A fault that shows after this many throws is clear.
const THROWS_FOR_A_FAULT: usize = 250;
/// Bounds the memory that one submission takes.
const MAX_LINES: usize = 60_000;
/// If this many lines make no sense, more won't either.
const LINES_TO_GIVE_UP: usize = 8000;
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
        next_look: 0,
        repeats: false,
        most_throws: 0,
        idle_looks: 0,
        done: 0.0,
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
    /// The number of lines at which the runs are next judged.
    next_look: usize,
    /// Whether the program throws the same again, and the most new throws that it has shown.
    repeats: bool,
    most_throws: usize,
    /// How many looks in a row have found no new throws.
    idle_looks: usize,
    done: f64,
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
                    scope.spawn(move || sender.send(player.play(launch, clock)));
                    (running, last_start) = (running + 1, Some(Instant::now()));
                } else if let Ok(played) = receiver.recv_timeout(pig_term::interrupt::POLL) {
                    running -= 1;
                    match played.map(|played| self.take(played)) {
                        Ok(Next::GoOn) => {}
                        next => break next,
                    }
                }
                progress(self.done.max(clock.spent()));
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
            true => self.repeats && self.trial.played.len() >= MORE_GAMES * GAMES,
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
        if lines < self.next_look && !self.waits_for_seeds() {
            return Next::GoOn;
        }
        let (judgement, evidence) = self.judge();
        let is_idle = evidence.fresh_throws <= self.most_throws && self.waits_for_seeds();
        self.idle_looks = if is_idle { self.idle_looks + 1 } else { 0 };
        (self.repeats, self.most_throws) = (
            evidence.repeats,
            self.most_throws.max(evidence.fresh_throws),
        );
        let verdict = judgement.verdict();
        let is_understood = judgement.checked.turns;
        let games = GAMES * if evidence.lacks_ending { MORE_GAMES } else { 1 };
        let throws = THROWS
            * if evidence.odds_in_doubt && verdict != Verdict::Wrong {
                MORE_THROWS
            } else {
                1
            };
        let played = judgement.games.max(self.trial.played.len()) as f64;
        self.done = match self.orders.games {
            Some(games) => played / games as f64,
            None if is_understood => {
                (played / games as f64).min(evidence.fresh_throws as f64 / throws as f64)
            }
            None if judgement.throws == 0 => played / GAMES as f64,
            None => (played / GAMES as f64)
                .min(judgement.throws as f64 / THROWS as f64)
                .max(lines as f64 / LINES_TO_GIVE_UP as f64),
        };
        // The odds are only looked at with all their throws, since every look risks a false alarm.
        let is_clear = |problem: &Problem| {
            problem.kind != Kind::Odds && problem.kind.verdict() > Verdict::Unchecked
        };
        let has_fault = judgement.problems.iter().any(is_clear)
            && judgement.throws >= THROWS_FOR_A_FAULT
            && played >= 8.0;
        // A single turn is often too short to show anything new.
        let is_stale = self.idle_looks
            >= if judgement.throws < 10 * judgement.games {
                10
            } else {
                2
            };
        self.next_look = (lines as f64 / self.done.max(0.5)) as usize;
        if self.done >= 1.0
            || has_fault && self.orders.games.is_none()
            || is_stale
            || lines >= MAX_LINES
        {
            return Next::Stop;
        }
        Next::GoOn
    }

    fn judge(&mut self) -> (Judgement, Evidence) {
        let assignment = self.orders.assignment;
        let text = Text::new(
            self.trial.played.iter().map(|played| &played.run),
            assignment.seats,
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
        let unanswered = self
            .trial
            .played
            .iter()
            .find(|played| played.snag.is_some());
        if let Some(played) = unanswered.filter(|_| judgement.verdict() <= Verdict::Unchecked) {
            let message = "No answer was found to this question. Say what to type with --answer 'PROMPT=TEXT'.";
            let line = played
                .run
                .lines
                .iter()
                .rposition(|line| !line.typed.is_empty())
                .filter(|_| played.snag == Some(Snag::Refused));
            judgement.problems = vec![Problem::doubt(message).showing(
                &played.run,
                0,
                line.unwrap_or(played.run.lines.len() - 1),
            )];
        }
        let choice = self
            .trial
            .exchanges()
            .filter(|exchange| exchange.decision.is_some())
            .last();
        let is_unsure = self.trial.is_last_resort
            && !judgement.checked.turns
            && judgement.verdict() == Verdict::Unchecked;
        if let (true, Some(Reply::Choose(pair))) =
            (is_unsure, choice.map(|exchange| &exchange.reply))
        {
            let message = format!(
                "No answers were seen to roll and to hold. If the program wants others than `{}` and `{}`, \
                 give --roll and --hold. Otherwise check that it obeys both.",
                pair.roll, pair.hold
            );
            judgement.problems.insert(0, Problem::doubt(message));
        }
        // A number that was guessed may have set the goal.
        let guess = self.trial.exchanges().find(|exchange| matches!(exchange.reply, Reply::Guess(number) if number != self.orders.assignment.goal()));
        for problem in judgement
            .problems
            .iter_mut()
            .filter(|problem| guess.is_some() && problem.kind == Kind::End)
        {
            problem.kind = Kind::Unexplained;
            problem.message +=
                " But one question wasn't understood: if it sets the goal, use --answer.";
        }
        judgement
    }
}
