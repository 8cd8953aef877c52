//! What to type at each question, and what to try next when that fails.

use std::collections::{HashMap, HashSet};

use super::offers::Pair;
use super::question::{Question, Topic};
use crate::assignment::Assignment;

/// The answers that the flags give.
#[derive(Clone, Debug, Default)]
pub(crate) struct Given {
    pub(crate) roll: Option<String>,
    pub(crate) hold: Option<String>,
    /// Part of a prompt in lower case, and what to type at it.
    pub(crate) answers: Vec<(String, String)>,
    pub(crate) ignored: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Reply {
    /// A choice between going on and not. Outside a turn, the marker always goes on.
    Choose(Pair),
    Name,
    Seed,
    Text(String),
    /// What a pause wants. Empty is Enter.
    Key(String),
    /// A number, at a question that wasn't understood.
    Guess(u32),
}

#[derive(Clone, Debug)]
pub(super) struct Script<'a> {
    given: &'a Given,
    assignment: Assignment,
    /// The replies that have failed at each question.
    refused: HashSet<(String, Reply)>,
    /// The pairs that failed to roll and hold. They still serve at the `settled` questions.
    useless: HashSet<Pair>,
    settled: HashMap<String, Reply>,
}

impl<'a> Script<'a> {
    pub(super) fn new(given: &'a Given, assignment: Assignment) -> Self {
        Self {
            given,
            assignment,
            refused: HashSet::new(),
            useless: HashSet::new(),
            settled: HashMap::new(),
        }
    }

    /// What to type at `question`, or `None` once everything has been tried.
    pub(super) fn reply(&self, question: &Question) -> Option<Reply> {
        let key = question.key.as_str();
        if let Some(reply) = self
            .settled
            .get(key)
            .filter(|&reply| !self.refused.contains(&(key.to_owned(), reply.clone())))
        {
            return Some(reply.clone());
        }
        let is_open = |reply: &Reply| {
            !self.refused.contains(&(key.to_owned(), reply.clone()))
                && !matches!(reply, Reply::Choose(pair) if self.useless.contains(pair))
        };
        self.replies(question).into_iter().find(is_open)
    }

    pub(super) fn refuse(&mut self, key: &str, reply: Reply) {
        self.refused.insert((key.to_owned(), reply));
    }

    pub(super) fn settle(&mut self, key: &str, reply: Reply) {
        self.settled.insert(key.to_owned(), reply);
    }

    pub(super) fn give_up(&mut self, pair: Pair) {
        self.useless.insert(pair);
    }

    /// Whether likelier answers have been played at length, and given up.
    pub(super) fn is_fallback(&self) -> bool {
        !self.useless.is_empty()
    }

    /// Every reply worth trying, the likeliest first.
    fn replies(&self, question: &Question) -> Vec<Reply> {
        let lower = question.text.to_lowercase();
        if let Some((_, text)) = self
            .given
            .answers
            .iter()
            .find(|(prompt, _)| lower.contains(prompt))
        {
            return vec![Reply::Text(text.clone())];
        }
        let mut replies = question
            .topic()
            .map_or_else(Vec::new, |topic| self.about(topic));
        replies.extend(question.later_item().map(|key| Reply::Text(key.into())));
        let key = question.sole_key().or(question.is_pause().then_some(""));
        replies.extend(key.map(|key| Reply::Key(key.into())));
        let choices = question
            .pairs()
            .map(|pair| Reply::Choose(self.with_flags(pair)));
        if !question.is_choice() {
            replies.push(Reply::Name);
            replies.extend([2, self.assignment.goal(), 1].map(Reply::Guess));
        }
        replies.extend(choices);
        replies
    }

    /// `--roll` and `--hold` replace a guess.
    fn with_flags(&self, pair: Pair) -> Pair {
        Pair {
            roll: self.given.roll.clone().unwrap_or(pair.roll),
            hold: self.given.hold.clone().unwrap_or(pair.hold),
        }
    }

    fn about(&self, topic: Topic) -> Vec<Reply> {
        let seats = self.assignment.seats.unwrap_or(2) as u32;
        let numbers = match topic {
            Topic::Name => return vec![Reply::Name],
            Topic::Seed => return vec![Reply::Seed],
            Topic::Sides => vec![self.assignment.rules().throws().len() as u32],
            Topic::Computers => vec![0, 1],
            Topic::Players => vec![seats, 1, 3],
            Topic::Goal => vec![self.assignment.goal()],
            Topic::HowMany => vec![1],
        };
        numbers
            .iter()
            .map(|number| Reply::Text(number.to_string()))
            .collect()
    }
}
