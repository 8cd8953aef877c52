//! Runs that were played by one script, and whether its answers really roll and hold.

use std::collections::{HashMap, HashSet};

use super::knowledge::{Knowledge, TRIAL_DECISIONS};
use super::player::{Exchange, Played, Snag};
use super::script::{Reply, Script};
use crate::assignment::Assignment;
use crate::transcript::{End, Run};

/// A script that isn't confirmed after this many runs has failed.
const TRIAL_RUNS: usize = 50;
/// One that brings no decision fails sooner. A single turn may well bust at once, but not this
/// many times in a row.
const IDLE_RUNS: usize = 10;

#[derive(Clone)]
pub(super) struct Trial<'a> {
    pub(super) script: Script<'a>,
    pub(super) runs: Vec<Run>,
    /// For each run, what was typed.
    exchanges: Vec<Vec<Exchange>>,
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
            runs: Vec::new(),
            exchanges: Vec::new(),
            knowledge: Knowledge::default(),
            is_last_resort: false,
            prompts: HashSet::new(),
            learned_from: 0,
        }
    }

    pub(super) fn add(
        &mut self,
        Played {
            mut run,
            exchanges,
            snag,
        }: Played,
    ) {
        let prompts = exchanges
            .iter()
            .map(|exchange| &run.lines[exchange.line].shape);
        for prompt in prompts {
            if !self.prompts.contains(prompt) {
                self.prompts.insert(prompt.clone());
            }
        }
        if let Some(snag) = snag {
            let refused = exchanges.last().filter(|_| snag == Snag::Refused);
            run.lines
                .truncate(refused.map_or(usize::MAX, |exchange| exchange.line + 1));
            run.end = End::Stumped;
        }
        run.name = Run::file_name(self.runs.len());
        self.runs.push(run);
        self.exchanges.push(exchanges);
    }

    /// Forgets the runs, but not what was learned from them.
    pub(super) fn clear(&mut self) {
        self.runs.clear();
        self.exchanges.clear();
    }

    /// Whether its answers are the ones that the games are played with.
    pub(super) fn is_chosen(&self) -> bool {
        self.knowledge.is_confirmed || self.is_last_resort
    }

    pub(super) fn is_stumped(&self) -> bool {
        self.runs.iter().any(|run| run.end == End::Stumped)
    }

    fn exchanges(&self) -> impl Iterator<Item = &Exchange> {
        self.exchanges.iter().flatten()
    }

    fn decisions(&self) -> usize {
        decisions(self.exchanges())
    }

    pub(super) fn has_guessed_goal(&self, goal: u32) -> bool {
        let mut replies = self.exchanges().map(|exchange| &exchange.reply);
        replies.any(|reply| matches!(reply, &Reply::Guess(number) if number != goal))
    }

    /// Learns again, if there is much more to learn from.
    pub(super) fn study(&mut self, assignment: Assignment) {
        let decisions = self.decisions();
        if decisions >= 8 + self.learned_from * 5 / 4 || self.is_spent() {
            self.knowledge = Knowledge::from_runs(&self.runs, assignment);
            self.learned_from = decisions;
        }
    }

    /// Whether the last three runs were the same, line for line.
    pub(super) fn repeats_itself(&self) -> bool {
        let texts: Vec<String> = self.runs.iter().rev().take(3).map(Run::text).collect();
        texts.len() == 3 && texts.iter().all(|text| *text == texts[0])
    }

    pub(super) fn is_spent(&self) -> bool {
        let (decisions, runs) = (self.decisions(), self.runs.len());
        // A single turn that stops at every answer to roll.
        let never_rolls =
            decisions >= IDLE_RUNS && self.exchanges.iter().all(|run| self::decisions(run) <= 1);
        never_rolls
            || decisions >= TRIAL_DECISIONS
            || runs >= TRIAL_RUNS
            || decisions == 0 && runs >= IDLE_RUNS
    }

    /// The script with its likeliest culprit replaced, if anything was typed at all.
    pub(super) fn next_script(&self) -> Option<Script<'a>> {
        let mut script = self.script.clone();
        // If play never began, a menu may have been given the wrong choice.
        let first_choice = self
            .exchanges()
            .find(|exchange| exchange.decision.is_some());
        let is_asked_once = |key: &str| {
            self.exchanges
                .iter()
                .all(|run| run.iter().filter(|it| it.key == key).count() < 2)
        };
        if let Some(menu) =
            first_choice.filter(|menu| !self.knowledge.has_seen_throws && is_asked_once(&menu.key))
        {
            script.refuse(&menu.key, menu.reply.clone());
            return Some(script);
        }
        // A question that comes once in a run, and is never answered with a hold, sets the game up.
        let mut recurs: HashMap<&str, bool> = HashMap::new();
        for exchanges in &self.exchanges {
            for (index, exchange) in exchanges.iter().enumerate() {
                let is_last = index + 1 == exchanges.len();
                let is_repeat = exchanges[..index]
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

fn decisions<'a>(exchanges: impl IntoIterator<Item = &'a Exchange>) -> usize {
    exchanges
        .into_iter()
        .filter(|exchange| exchange.decision.is_some())
        .count()
}
