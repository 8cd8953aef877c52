//! Plays one run of a program.

use std::collections::HashSet;
use std::io;
use std::sync::LazyLock;

use pig_core::Decision;
use regex::Regex;

use super::SEED_LIFE;
use super::knowledge::{Knowledge, TRIAL_DECISIONS};
use super::question::Question;
use super::script::{Given, Reply, Script};
use super::steer::{Plan, View};
use crate::assignment::Assignment;
use crate::system::{Clock, Exit, Pause, Stage};
use crate::transcript::{End, Line, NAMES, Run, clean};

const MAX_DECISIONS: usize = 600;
const MAX_LINES: usize = 10_000;
/// Of a flood, only the start is kept.
const FLOOD_LINES: usize = 200;
/// A player that knows nothing yet learns from its own run after this many decisions.
const LESSONS: [usize; 4] = [10, 25, 50, 100];
/// If no reading has led to a hold in this many decisions, one is tried blindly.
const BLIND_AFTER: usize = 20;

/// More equal replies in a row than this are no luck of the dice.
const ECHOES: usize = 10;

/// What a runtime or a shell prints when a program fails. A program's own "No error" is none of these.
static ERROR_REPORT: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?m)^Traceback|Exception( in thread|:)|\w(Exception|Error)\b|^\s+at .*:\d|^panic:|panicked at|: (command )?not found|Permission denied|Segmentation fault";
    Regex::new(pattern).expect("the pattern is valid")
});
/// The errors that an answer of the wrong sort causes.
static BAD_INPUT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("InputMismatch|NumberFormat|ValueError|invalid_argument")
        .expect("the pattern is valid")
});

/// A question, and what was typed at it.
#[derive(Clone, Debug)]
pub(super) struct Exchange {
    pub(super) key: String,
    pub(super) reply: Reply,
    pub(super) decision: Option<Decision>,
    /// Whether the program asked for just that, so that it can't be invalid.
    is_invited: bool,
    /// The question's line.
    pub(super) line: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Played {
    pub(super) run: Run,
    pub(super) exchanges: Vec<Exchange>,
    pub(super) snag: Option<Snag>,
}

/// Why a run could not go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Snag {
    /// The program didn't take the last reply.
    Refused,
    /// Every reply to the last question has been tried.
    Stumped,
}

impl Played {
    /// A reply that the program didn't take, or a guess at what proved to be a choice.
    pub(super) fn refused(&self) -> Option<&Exchange> {
        let is_choice = |key: &str| {
            self.exchanges
                .iter()
                .any(|other| other.key == key && other.decision.is_some())
        };
        let mut guesses = self
            .exchanges
            .iter()
            .filter(|exchange| matches!(exchange.reply, Reply::Name | Reply::Guess(_)));
        let last = self
            .exchanges
            .last()
            .filter(|_| self.snag == Some(Snag::Refused));
        // A question that can't be answered may come of the wrong choice in a menu.
        let is_in_menu = self.snag == Some(Snag::Stumped) && self.decisions().count() == 1;
        let turning = self
            .exchanges
            .iter()
            .find(|exchange| is_in_menu && exchange.decision.is_some());
        last.or(turning)
            .or_else(|| guesses.find(|guess| is_choice(&guess.key)))
    }

    pub(super) fn decisions(&self) -> impl Iterator<Item = Decision> {
        self.exchanges
            .iter()
            .filter_map(|exchange| exchange.decision)
    }
}

#[derive(Clone)]
pub(super) struct Player<'a> {
    pub(super) assignment: Assignment,
    pub(super) given: &'a Given,
    pub(super) script: Script<'a>,
    pub(super) knowledge: Knowledge,
    pub(super) plan: Plan,
    /// The questions that the program has asked in other runs.
    pub(super) prompts: HashSet<String>,
    pub(super) seed: u32,
    pub(super) played: Played,
}

impl Player<'_> {
    pub(super) fn play(mut self, stage: &Stage, clock: &Clock) -> io::Result<Played> {
        let mut booth = stage.start_run(self.seed)?;
        let terminal = &mut booth.terminal;
        loop {
            let has_pigs = self.assignment.has_pigs();
            let is_prompt = |output: &str| {
                let last = output.trim_end().rsplit('\n').next().unwrap_or_default();
                let key = Line::new(&clean(last), has_pigs).shape;
                !key.is_empty() && self.prompts.contains(&key)
            };
            let (output, pause) = terminal.listen(clock, &is_prompt);
            let fresh = self.played.run.lines.len();
            let before = (pause == Pause::MayAsk).then(|| self.clone());
            self.record(&output, pause);
            self.played.run.end = match pause {
                Pause::Asks | Pause::MayAsk => {
                    let answer = self.answer(fresh);
                    if let Some(before) = before {
                        if !terminal.offer_line(answer.as_deref().unwrap_or_default()) {
                            self = before;
                            continue;
                        }
                    } else if let Ok(typed) = &answer {
                        terminal.type_line(typed);
                    }
                    let Err(end) = answer else { continue };
                    end
                }
                Pause::Exited(Exit::OverLimit) => End::OverLimit,
                // Some programs end a good game with `exit(1)`, so a failure needs an error message too.
                Pause::Exited(Exit::Failure) if !ERROR_REPORT.is_match(&output) => End::Finished,
                Pause::Exited(Exit::Success) => End::Finished,
                Pause::Exited(Exit::Failure | Exit::Signal) => self.failed(End::Crashed, &output),
                Pause::Silent => self.failed(End::Silent, ""),
                Pause::Flooded => self.failed(End::Flooded, ""),
                Pause::Stopped => End::Cut,
            };
            stage.end_run(booth, clock);
            return Ok(self.played);
        }
    }

    fn record(&mut self, output: &str, pause: Pause) {
        let output = clean(output);
        let (whole, most) = match pause {
            // A line that was cut off could show half a number.
            Pause::Stopped => (output.rsplit_once('\n').unwrap_or_default().0, MAX_LINES),
            Pause::Flooded => (output.as_str(), FLOOD_LINES),
            _ => (output.as_str(), MAX_LINES),
        };
        let lines = whole
            .lines()
            .filter(|line| !line.trim().is_empty())
            .take(most);
        let lines = lines.map(|line| {
            Line::new(line, self.assignment.has_pigs()).unless_ignored(&self.given.ignored)
        });
        self.played.run.lines.extend(lines);
    }

    /// What follows an answer that the program never asked for is no fault of its own.
    fn failed(&mut self, end: End, error: &str) -> End {
        let is_misfit = |last: &Exchange| {
            !last.is_invited || last.decision.is_none() && BAD_INPUT.is_match(error)
        };
        if self.untried_reply().is_some_and(is_misfit) && !self.knowledge.is_confirmed {
            self.played.snag = Some(Snag::Refused);
            return End::Cut;
        }
        end
    }

    /// The last exchange, unless the program has already taken the same reply to that question.
    fn untried_reply(&self) -> Option<&Exchange> {
        let (last, earlier) = self.played.exchanges.split_last()?;
        let has_worked = earlier
            .iter()
            .any(|other| other.key == last.key && other.decision == last.decision);
        (!has_worked).then_some(last)
    }

    /// What to type next, or else how the run ends.
    fn answer(&mut self, fresh: usize) -> Result<String, End> {
        let lines = &mut self.played.run.lines;
        if lines.is_empty() {
            lines.push(Line::new("", false));
        }
        let line = lines.len() - 1;
        let question = Question::new(lines, fresh.min(line));
        let key = question.key.clone();
        let decisions = self.played.decisions().count();
        let most = if self.knowledge.is_confirmed {
            MAX_DECISIONS
        } else {
            TRIAL_DECISIONS
        };
        if decisions >= most || line >= MAX_LINES {
            return Err(End::Cut);
        }
        if self.echoes() == ECHOES + 1
            && self
                .played
                .exchanges
                .last()
                .is_some_and(|last| last.decision.is_some())
        {
            // It may seed from the clock in every turn, and throw the same until that moves on.
            let _ = pig_term::interrupt::pause(SEED_LIFE);
        }
        if self.is_stuck(&key) {
            self.played.snag = Some(Snag::Refused);
            return Err(End::Cut);
        }
        if !self.knowledge.is_confirmed && LESSONS.contains(&decisions) {
            self.knowledge = Knowledge::from_runs([&self.played.run], self.assignment);
        }
        let view = self.view();
        let known = self
            .played
            .exchanges
            .iter()
            .rfind(|exchange| exchange.key == key && exchange.decision.is_some());
        let reply = known
            .map(|known| known.reply.clone())
            .or_else(|| self.script.reply(&question));
        if self.is_after_game(&question, reply.as_ref(), view.as_ref()) {
            return Err(End::Finished);
        }
        // Until the scores can be followed, a second game would pass for more of the first.
        let may_restart = !self.knowledge.is_confirmed
            && known.is_none()
            && matches!(reply, Some(Reply::Choose(_)))
            && question.follows_result();
        let is_endless = |view: &View| view.is_endless(self.assignment.goal());
        if may_restart || view.as_ref().is_some_and(is_endless) {
            return Err(End::Cut);
        }
        let Some(reply) = reply else {
            self.played.snag = Some(Snag::Stumped);
            return Err(End::Cut);
        };
        let decision = matches!(reply, Reply::Choose(_)).then(|| self.decide(view.as_ref()));
        let typed = self.spell(&reply, decision);
        let is_invited = match reply {
            Reply::Choose(_) => {
                known.is_some_and(|known| known.decision == decision)
                    || question.invites(&typed) && !self.script.is_fallback()
            }
            Reply::Name => question.topic().is_some(),
            Reply::Seed | Reply::Text(_) | Reply::Key(_) => true,
            Reply::Guess(_) => false,
        };
        let prompt = &mut self.played.run.lines[line];
        prompt.typed.push(typed.clone());
        prompt.decision = decision.or(prompt.decision);
        self.prompts.insert(prompt.shape.clone());
        self.played.exchanges.push(Exchange {
            key,
            reply,
            decision,
            is_invited,
            line,
        });
        Ok(typed)
    }

    fn view(&mut self) -> Option<View> {
        let lesson = self.knowledge.lesson.as_ref()?;
        let run = &mut self.played.run;
        let last = run.lines.len() - 1;
        let answered = run.lines[last].decision.replace(Decision::Roll);
        let view = View::new(run, lesson, self.assignment);
        run.lines[last].decision = answered;
        view
    }

    fn decide(&self, view: Option<&View>) -> Decision {
        let decisions = self
            .played
            .exchanges
            .iter()
            .rev()
            .filter_map(|exchange| exchange.decision);
        let rolls = decisions
            .take_while(|&decision| decision == Decision::Roll)
            .count();
        match view {
            Some(view) if self.knowledge.is_confirmed => {
                self.plan.decide(view, self.assignment.goal())
            }
            _ if rolls >= BLIND_AFTER => Decision::Hold,
            Some(view) => self.plan.probe(view),
            None => Decision::Roll,
        }
    }

    fn spell(&self, reply: &Reply, decision: Option<Decision>) -> String {
        match reply {
            Reply::Choose(pair) if decision == Some(Decision::Hold) => pair.hold.clone(),
            Reply::Choose(pair) => pair.roll.clone(),
            Reply::Name => {
                let given = self
                    .played
                    .exchanges
                    .iter()
                    .filter(|exchange| exchange.reply == Reply::Name);
                NAMES[given.count() % NAMES.len()].into()
            }
            Reply::Seed => self.seed.to_string(),
            Reply::Text(text) | Reply::Key(text) => text.clone(),
            Reply::Guess(number) => number.to_string(),
        }
    }

    /// Whether the question is an offer of another game, or the menu again.
    fn is_after_game(
        &self,
        question: &Question,
        reply: Option<&Reply>,
        view: Option<&View>,
    ) -> bool {
        let exchanges = &self.played.exchanges;
        let key = question.key.as_str();
        let asked = |key: &str| {
            exchanges
                .iter()
                .filter(|exchange| exchange.key == key)
                .count()
        };
        let follows_play = exchanges
            .iter()
            .any(|other| other.key != key && other.decision.is_some() && asked(&other.key) > 1);
        let is_over = self.knowledge.is_confirmed
            && view.is_some_and(|view| view.may_be_over(self.assignment.goal()));
        let is_pause = matches!(reply, Some(Reply::Key(_)));
        let is_like_play = exchanges
            .iter()
            .any(|other| Some(&other.reply) == reply && asked(&other.key) > 1 && other.key == key);
        let is_offer = question.offers_another_game();
        !is_like_play
            && (follows_play || is_offer && question.follows_result())
            && (is_offer || is_over && !is_pause)
    }

    /// How many times in a row the program has printed exactly the same in reply.
    fn echoes(&self) -> usize {
        let lines = &self.played.run.lines;
        let mut until = lines.len();
        let mut replies = self.played.exchanges.iter().rev().map(|exchange| {
            let reply = &lines[exchange.line + 1..std::mem::replace(&mut until, exchange.line + 1)];
            reply.iter().map(|line| &line.text).collect::<Vec<_>>()
        });
        replies
            .next()
            .map_or(0, |last| replies.take_while(|reply| *reply == last).count())
    }

    /// Whether the program keeps asking, and the replies get it nowhere.
    fn is_stuck(&self, key: &str) -> bool {
        let exchanges = &self.played.exchanges;
        let Some(last) = exchanges.last() else {
            return false;
        };
        let latest = || exchanges.iter().rev();
        let repeats = latest().take_while(|exchange| exchange.key == key).count();
        let undecided = latest()
            .take_while(|exchange| exchange.decision.is_none())
            .count();
        match &last.reply {
            _ if undecided > 40 => true,
            Reply::Name => repeats > NAMES.len(),
            Reply::Key(key) | Reply::Text(key) if key.is_empty() => false,
            Reply::Text(_) | Reply::Seed | Reply::Guess(_) => repeats > 3,
            Reply::Choose(_) | Reply::Key(_) => self.echoes() > ECHOES + 3,
        }
    }
}
