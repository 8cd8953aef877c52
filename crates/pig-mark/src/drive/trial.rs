//! Runs that were played by one script, and whether its answers really roll and hold.

use std::collections::{HashMap, HashSet};

use super::knowledge::{Knowledge, TRIAL_DECISIONS};
use super::player::{Exchange, Played, Snag};
use super::script::{Reply, Script};
use crate::assignment::Assignment;
use crate::judge::{Judgement, Kind, Problem, Verdict};

use crate::transcript::Run;

/// A script that isn't confirmed after this many runs has failed.
const TRIAL_RUNS: usize = 50;
/// One that brings no decision fails sooner. A single turn may well bust at once, but not this
/// many times in a row.
const IDLE_RUNS: usize = 10;

#[derive(Clone)]
pub(super) struct Trial<'a> {
    pub(super) script: Script<'a>,
    pub(super) played: Vec<Played>,
    pub(super) knowledge: Knowledge,
    /// Whether it is played on unconfirmed, for want of a better.
    pub(super) is_last_resort: bool,
    /// The shapes of the lines that the program has waited at.
    pub(super) prompts: HashSet<String>,
    /// How many decisions the knowledge comes from.
    learned_from: usize,
}

impl<'a> Trial<'a> {
    pub(super) fn new(script: Script<'a>) -> Self {
        Self {
            script,
            played: Vec::new(),
            knowledge: Knowledge::default(),
            is_last_resort: false,
            prompts: HashSet::new(),
            learned_from: 0,
        }
    }

    pub(super) fn add(&mut self, played: Played) {
        let prompts = played
            .exchanges
            .iter()
            .map(|exchange| &played.run.lines[exchange.line].shape);
        self.prompts.extend(prompts.cloned());
        self.played.push(played);
    }

    /// Whether its answers are the ones that the games are played with.
    pub(super) fn is_chosen(&self) -> bool {
        self.knowledge.is_confirmed || self.is_last_resort
    }

    pub(super) fn runs(&self) -> impl Iterator<Item = &Run> {
        self.played.iter().map(|played| &played.run)
    }

    pub(super) fn exchanges(&self) -> impl Iterator<Item = &Exchange> {
        self.played.iter().flat_map(|played| &played.exchanges)
    }

    fn decisions(&self) -> usize {
        self.played.iter().flat_map(Played::decisions).count()
    }

    /// Learns again, if there is much more to learn from.
    pub(super) fn study(&mut self, assignment: Assignment) {
        let decisions = self.decisions();
        if decisions >= 8 + self.learned_from * 5 / 4 || self.is_spent() {
            self.knowledge = Knowledge::from_runs(self.runs(), assignment);
            self.learned_from = decisions;
        }
    }

    /// Whether the last three runs were the same, line for line.
    pub(super) fn repeats_itself(&self) -> bool {
        let texts: Vec<String> = self
            .played
            .iter()
            .rev()
            .take(3)
            .map(|played| played.run.text())
            .collect();
        texts.len() == 3 && texts.iter().all(|text| *text == texts[0])
    }

    pub(super) fn is_spent(&self) -> bool {
        let (decisions, runs) = (self.decisions(), self.played.len());
        // A single turn that stops at every answer to roll.
        let never_rolls = decisions >= IDLE_RUNS
            && self
                .played
                .iter()
                .all(|played| played.decisions().count() <= 1);
        never_rolls
            || decisions >= TRIAL_DECISIONS
            || runs >= TRIAL_RUNS
            || decisions == 0 && runs >= IDLE_RUNS
    }

    /// Adds what only the driver knows: where it may have typed the wrong thing.
    pub(super) fn add_doubts(&self, judgement: &mut Judgement, goal: u32) {
        let stuck = self.played.iter().find(|played| played.snag.is_some());
        if let Some(Played {
            run,
            exchanges,
            snag,
        }) = stuck.filter(|_| judgement.verdict() <= Verdict::Unchecked)
        {
            let message = "No answer was found to this question. Say what to type with --answer 'PROMPT=TEXT'.";
            let refused = exchanges.last().filter(|_| *snag == Some(Snag::Refused));
            let line = refused.map_or(run.lines.len() - 1, |exchange| exchange.line);
            judgement.problems = vec![Problem::doubt(message).showing(run, 0, line)];
        }
        let choice = self
            .exchanges()
            .filter(|exchange| exchange.decision.is_some())
            .last();
        let is_unsure = self.is_last_resort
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
        let may_set_goal =
            |exchange: &Exchange| matches!(exchange.reply, Reply::Guess(number) if number != goal);
        if self.exchanges().any(may_set_goal) {
            for problem in judgement
                .problems
                .iter_mut()
                .filter(|problem| problem.kind == Kind::End)
            {
                problem.kind = Kind::Unexplained;
                problem.message +=
                    " But one question wasn't understood: if it sets the goal, use --answer.";
            }
        }
    }

    /// The script with its likeliest culprit replaced, if anything was typed at all.
    pub(super) fn next_script(&self) -> Option<Script<'a>> {
        let mut script = self.script.clone();
        // A question that comes once in a run, and is never answered with a hold, sets the game up.
        let mut recurs: HashMap<&str, bool> = HashMap::new();
        for played in &self.played {
            for (index, exchange) in played.exchanges.iter().enumerate() {
                let is_last = index + 1 == played.exchanges.len();
                let is_repeat = played.exchanges[..index]
                    .iter()
                    .any(|other| other.key == exchange.key);
                *recurs.entry(&exchange.key).or_default() |= is_repeat || is_last;
            }
        }
        let mut uses: Vec<(&Exchange, usize)> = Vec::new();
        for exchange in self.exchanges() {
            match uses
                .iter_mut()
                .find(|(other, _)| other.reply == exchange.reply)
            {
                _ if !recurs[exchange.key.as_str()] => {
                    script.settle(&exchange.key, exchange.reply.clone())
                }
                Some((_, count)) => *count += 1,
                None => uses.push((exchange, 1)),
            }
        }
        let guess = self
            .exchanges()
            .find(|exchange| exchange.reply == Reply::Guess(2));
        let commonest = uses
            .into_iter()
            .max_by_key(|(exchange, count)| (exchange.decision.is_some(), *count));
        let culprit = guess.or(commonest.map(|(exchange, _)| exchange))?;
        match &culprit.reply {
            Reply::Choose(pair) => script.give_up(pair.clone()),
            reply => script.refuse(&culprit.key, reply.clone()),
        }
        Some(script)
    }
}
