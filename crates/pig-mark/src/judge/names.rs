//! What a program calls each seat: a typed name, a number, or a word such as "Computer".

use std::collections::{BTreeMap, BTreeSet};

use super::phrase::{Phrase, Token};
use crate::learn::{Close, Fit, Meaning, Role, Text};
use crate::transcript::{NAMES, Sense, is_any};

#[derive(Clone, Debug)]
pub(super) struct Names {
    /// The seat that a word stands for.
    seats: BTreeMap<String, usize>,
    is_duel: bool,
}

/// The seats that each word went with.
#[derive(Default)]
struct Votes(BTreeMap<String, BTreeSet<usize>>);

impl Names {
    /// `phrases` has one for each template.
    pub(super) fn new(text: &Text, fit: &Fit, phrases: &[Phrase]) -> Self {
        let mut sure = Votes::default();
        vote_by_moves(text, fit, phrases, &mut sure);
        vote_by_headings(text, fit, phrases, &mut sure);
        let mut seats = by_scores(text, fit, phrases);
        let is_known =
            |word: &str| fit.sheet.is_duel && is_any(&[Sense::You, Sense::Computer], word);
        seats.retain(|word, _| !sure.0.contains_key(word) && !word.split(' ').any(is_known));
        seats.extend(sure.winners());
        Self {
            seats,
            is_duel: fit.sheet.is_duel,
        }
    }

    /// What to call a seat in a report.
    pub(super) fn of(&self, seat: usize) -> String {
        let is_own = |word: &str| self.seats.get(word) == Some(&seat);
        let typed = NAMES.iter().find(|name| is_own(&name.to_lowercase()));
        match (typed, (0..10).find(|number| is_own(&number.to_string()))) {
            (Some(name), _) => (*name).into(),
            (None, Some(number)) => format!("player {number}"),
            (None, None) if self.is_duel => ["the person", "the computer"][seat].into(),
            (None, None) => format!("player {}", seat + 1),
        }
    }

    /// The seat that `words` name, if they name just one.
    pub(super) fn only_seat(&self, words: &[String]) -> Option<usize> {
        let pairs = words.windows(2).map(|pair| pair.join(" "));
        let names = words.iter().cloned().chain(pairs);
        let seats: BTreeSet<usize> = names.filter_map(|name| self.seat(&name)).collect();
        seats.first().copied().filter(|_| seats.len() == 1)
    }

    pub(super) fn seat(&self, word: &str) -> Option<usize> {
        let in_duel = || {
            [Sense::You, Sense::Computer]
                .iter()
                .position(|sense| sense.is(word))
        };
        let known = self.seats.get(word).copied();
        known.or_else(|| in_duel().filter(|_| self.is_duel))
    }
}

impl Votes {
    fn add<'a>(&mut self, words: impl IntoIterator<Item = &'a str>, seat: usize) {
        for word in words {
            self.0.entry(word.into()).or_default().insert(seat);
        }
    }

    /// The words that only ever went with one seat.
    fn winners(&self) -> BTreeMap<String, usize> {
        let sole = self.0.iter().filter(|(_, seats)| seats.len() == 1);
        sole.flat_map(|(word, seats)| seats.iter().map(|&seat| (word.clone(), seat)))
            .collect()
    }
}

/// What may name somebody among `tokens`: any name, or else the first word, and the first two.
fn candidates<'a>(tokens: impl Iterator<Item = &'a Token> + Clone) -> Vec<String> {
    let names = tokens
        .clone()
        .filter(|token| matches!(token, Token::Name(_)));
    let names: Vec<String> = names.map(|name| name.text().into()).collect();
    if !names.is_empty() {
        return names;
    }
    let words = tokens
        .map(Token::text)
        .skip_while(|word| is_any(&[Sense::Filler, Sense::Joint], word));
    let words: Vec<&str> = words.take(2).collect();
    let mut candidates: Vec<String> = (1..=words.len())
        .map(|count| words[..count].join(" "))
        .collect();
    let common = [
        Sense::Score,
        Sense::Turn,
        Sense::Roll,
        Sense::Threw,
        Sense::Die,
        Sense::This,
        Sense::Overall,
    ];
    candidates.retain(|word| !is_any(&common, word));
    candidates
}

fn vote_by_moves(text: &Text, fit: &Fit, phrases: &[Phrase], votes: &mut Votes) {
    let (mut throws, mut questions) = (BTreeSet::new(), BTreeSet::new());
    for game in &fit.sheet.games {
        let template = |at: usize| text.entries[game.run][at].template;
        for turn in &game.turns {
            if let Close::Held(question) = turn.close {
                questions.insert((template(question), turn.seat));
            }
            // A bust's line may go on to say who is next.
            let scored = turn.tosses.iter().filter(|toss| toss.points() > 0);
            throws.extend(scored.map(|toss| (template(toss.at), turn.seat)));
        }
    }
    for (template, seat) in questions {
        let names: Vec<&str> = phrases[template].names().collect();
        votes.add(names.iter().copied().filter(|_| names.len() == 1), seat);
    }
    for (template, seat) in throws {
        let tokens = phrases[template].0.iter().map(|(_, token)| token);
        let words = candidates(tokens.take_while(|token| !token.text().is_empty()));
        votes.add(words.iter().map(String::as_str), seat);
    }
}

/// A heading names one player, comes before a game's first throw too, and always goes with the
/// same seat's next throw.
fn vote_by_headings(text: &Text, fit: &Fit, phrases: &[Phrase], votes: &mut Votes) {
    let mut by_shape: BTreeMap<usize, Votes> = BTreeMap::new();
    let (mut opening, mut runs) = (BTreeSet::new(), BTreeSet::new());
    for game in &fit.sheet.games {
        let (mut from, is_first) = (0, runs.insert(game.run));
        for turn in &game.turns {
            let Some((first, last)) = turn.tosses.first().zip(turn.tosses.last()) else {
                continue;
            };
            for entry in text.entries[game.run][from..first.at]
                .iter()
                .filter(|_| from > 0 || is_first)
            {
                let names: Vec<&str> = phrases[entry.template].names().collect();
                if names.len() == 1 {
                    opening.extend((from == 0).then_some(entry.shape));
                    by_shape
                        .entry(entry.shape)
                        .or_default()
                        .add(names, turn.seat);
                }
            }
            from = last.at + 1;
        }
    }
    for shape in opening {
        let winners = by_shape[&shape].winners();
        let seats: BTreeSet<usize> = winners.values().copied().collect();
        if winners.len() == by_shape[&shape].0.len() && seats.len() == winners.len().max(2) {
            for (word, seat) in winners {
                votes.add([word.as_str()], seat);
            }
        }
    }
}

/// The names that stand before each seat's score. If two numbers stand before the same seat's, one
/// of those lines is wrong, and the numbers are taken in their order.
fn by_scores(text: &Text, fit: &Fit, phrases: &[Phrase]) -> BTreeMap<String, usize> {
    let mut votes = Votes::default();
    for slot in fit.slots.iter().filter(|slot| slot.figures.len() >= 3) {
        let phrase = &phrases[slot.template];
        // A line that starts with a figure has its names after the scores.
        if let Meaning::Role(Role::BankOf(seat) | Role::BankAndTurnOf(seat)) =
            fit.meaning(text, slot)
            && !matches!(phrase.tokens().next(), Some(Token::Figure(_)))
            && !phrase.starts_pair(slot.place)
        {
            let words = candidates(phrase.lead_in(slot.place).iter().map(|(_, token)| token));
            votes.add(words.iter().map(String::as_str), seat);
        }
    }
    let mut seats = votes.winners();
    let numbered = phrases.iter().flat_map(Phrase::pairs);
    let numbered =
        numbered.filter(|(word, token)| Sense::Player.is(word) && matches!(token, Token::Name(_)));
    let numbers: BTreeSet<&str> = numbered.map(|(_, number)| number.text()).collect();
    let taken: BTreeSet<_> = numbers
        .iter()
        .filter_map(|&number| seats.get(number))
        .collect();
    if numbers.len() == fit.sheet.seats && taken.len() < numbers.len() && !fit.sheet.is_duel {
        seats.extend(numbers.into_iter().map(String::from).zip(0..));
    }
    seats
}
