//! What a program calls each seat: a typed name, a number, or a word such as "Computer".

use std::collections::{BTreeMap, HashMap, HashSet};

use pig_core::Outcome;

use crate::learn::{Close, Entry, Fit, Meaning, Role, Text};
use crate::transcript::{Value, words};

/// Words that start a line without naming anybody.
const FILLERS: [&str; 12] = [
    "the", "a", "an", "your", "my", "el", "la", "le", "l", "der", "die", "il",
];

#[derive(Clone, Debug)]
pub(super) struct Names {
    /// The seat that a word stands for.
    seats: BTreeMap<String, usize>,
    /// What to call each seat in a report.
    titles: Vec<String>,
}

/// How often each word went with each seat.
#[derive(Default)]
struct Votes(BTreeMap<String, HashMap<usize, usize>>);

impl Names {
    pub(super) fn new(text: &Text, fit: &Fit) -> Self {
        let mut sure = Votes::default();
        vote_by_moves(text, fit, &mut sure);
        vote_by_headings(text, fit, &mut sure);
        let mut by_scores = Votes::default();
        vote_by_scores(text, fit, &mut by_scores);
        let mut seats = by_scores.winners();
        seats.retain(|word, _| !sure.0.contains_key(word));
        seats.extend(sure.winners());
        if fit.sheet.is_duel {
            for (word, seat) in [("you", 0), ("computer", 1)] {
                if !sure.0.contains_key(word) {
                    seats.entry(word.into()).or_insert(seat);
                }
            }
        }
        let titles = (0..fit.sheet.seats)
            .map(|seat| title(text, fit, &seats, seat))
            .collect();
        Self { seats, titles }
    }

    pub(super) fn of(&self, seat: usize) -> String {
        self.titles[seat].clone()
    }

    /// The seat that `words` name, if they name just one.
    pub(super) fn only_seat(&self, words: &[String]) -> Option<usize> {
        let names = words
            .iter()
            .cloned()
            .chain(words.windows(2).map(|pair| pair.join(" ")));
        let seats: HashSet<usize> = names.filter_map(|name| self.seat(&name)).collect();
        seats.iter().next().copied().filter(|_| seats.len() == 1)
    }

    pub(super) fn seat(&self, word: &str) -> Option<usize> {
        self.seats.get(word).copied()
    }
}

fn title(text: &Text, fit: &Fit, seats: &BTreeMap<String, usize>, seat: usize) -> String {
    let own = || {
        seats
            .iter()
            .filter(|(_, owner)| **owner == seat)
            .map(|(word, _)| word)
    };
    let typed = text.all_entries().flat_map(|entry| &entry.line.typed);
    let mut names = typed.filter(|typed| typed.len() > 2 && typed.starts_with(char::is_uppercase));
    if let Some(name) = names.find(|name| own().any(|word| word.eq_ignore_ascii_case(name))) {
        return name.clone();
    }
    match own().find(|word| word.parse::<u8>().is_ok()) {
        Some(number) => format!("player {number}"),
        None if fit.sheet.is_duel => ["the person", "the computer"][seat].into(),
        None => format!("player {}", seat + 1),
    }
}

impl Votes {
    fn add(&mut self, words: impl IntoIterator<Item = String>, seat: usize) {
        for word in words {
            *self.0.entry(word).or_default().entry(seat).or_default() += 1;
        }
    }

    /// The words that only ever went with one seat.
    fn winners(&self) -> BTreeMap<String, usize> {
        let only = |seats: &HashMap<usize, usize>| {
            seats.keys().next().copied().filter(|_| seats.len() == 1)
        };
        let words = self.0.iter();
        words
            .filter_map(|(word, seats)| Some((word.clone(), only(seats)?)))
            .collect()
    }
}

/// The words of a line before its figure at `place`, back to the figure before that.
fn lead_in(text: &Text, entry: &Entry, place: usize) -> Vec<String> {
    let varies = |place: &usize| text.shapes[entry.shape].numbers[*place].len() > 1;
    let figures: Vec<usize> = text
        .figures(entry)
        .map(|(place, _)| place)
        .filter(varies)
        .collect();
    let (mut lead_in, mut places) = (Vec::new(), 0..);
    for word in words(&entry.line.text) {
        let is_value = word.starts_with(|c: char| c.is_ascii_digit())
            || !entry.line.shape.split(' ').any(|kept| kept == word);
        match is_value.then(|| places.next()).flatten() {
            Some(at) if at == place => break,
            Some(at) if figures.contains(&at) => lead_in.clear(),
            _ => lead_in.push(word),
        }
    }
    lead_in
}

/// What may name somebody: the first word that is no filler, the first two, and any number.
fn candidates(lead_in: Vec<String>) -> Vec<String> {
    let start = lead_in
        .iter()
        .take_while(|word| FILLERS.contains(&word.as_str()))
        .count();
    let words = &lead_in[start..];
    let numbers = words.iter().filter(|word| word.parse::<u8>().is_ok());
    let mut candidates: Vec<String> = words.first().into_iter().chain(numbers).cloned().collect();
    candidates.extend(words.get(..2).map(|pair| pair.join(" ")));
    candidates
}

/// The typed names and the labels in a line.
fn labels(text: &Text, entry: &Entry) -> Vec<String> {
    let is_label = &text.shapes[entry.shape].is_label;
    let mut labels = Vec::new();
    for (value, &is_label) in entry.values.iter().zip(is_label) {
        match value {
            Value::Number(number) if is_label => labels.push(number.to_string()),
            Value::Name(index) => labels.push(crate::transcript::NAMES[*index].to_lowercase()),
            _ => {}
        }
    }
    labels
}

fn vote_by_moves(text: &Text, fit: &Fit, votes: &mut Votes) {
    let mut seen = HashSet::new();
    for game in &fit.sheet.games {
        for turn in &game.turns {
            if let Close::Held(question) = turn.close {
                let labels = labels(text, &text.entries[game.run][question]);
                votes.add(
                    labels.first().filter(|_| labels.len() == 1).cloned(),
                    turn.seat,
                );
            }
            // A bust's line may go on to say who is next.
            for toss in turn
                .tosses
                .iter()
                .filter(|toss| matches!(toss.outcome, Outcome::Points(_)))
            {
                let entry = &text.entries[game.run][toss.at];
                if seen.insert((entry.template, turn.seat)) {
                    let is_thrown = |value: &Value| matches!(value, Value::Pig(_));
                    let shows = fit.reading.cues[entry.shape].shows;
                    let place = shows
                        .and_then(|shows| shows.place())
                        .or(entry.values.iter().position(is_thrown));
                    let lead_in = lead_in(text, entry, place.unwrap_or(0));
                    let names = labels(text, entry)
                        .into_iter()
                        .filter(|name| lead_in.contains(name));
                    votes.add(names.collect::<Vec<_>>(), turn.seat);
                    votes.add(candidates(lead_in), turn.seat);
                }
            }
        }
    }
}

/// A heading names one player, comes before a game's first throw too, and always goes with the
/// same seat's next throw.
fn vote_by_headings(text: &Text, fit: &Fit, votes: &mut Votes) {
    let mut by_shape: HashMap<usize, Votes> = HashMap::new();
    let (mut opening, mut runs) = (HashSet::new(), HashSet::new());
    for game in &fit.sheet.games {
        let mut from = 0;
        let is_first = runs.insert(game.run);
        for turn in &game.turns {
            let Some((first, last)) = turn.tosses.first().zip(turn.tosses.last()) else {
                continue;
            };
            if from > 0 || is_first {
                for entry in &text.entries[game.run][from..first.at] {
                    let labels = labels(text, entry);
                    if labels.len() == 1 {
                        opening.extend((from == 0).then_some(entry.shape));
                        by_shape
                            .entry(entry.shape)
                            .or_default()
                            .add(labels, turn.seat);
                    }
                }
            }
            from = last.at + 1;
        }
    }
    for shape in opening {
        let winners = by_shape[&shape].winners();
        let seats: HashSet<usize> = winners.values().copied().collect();
        if winners.len() == by_shape[&shape].0.len()
            && seats.len() == winners.len()
            && seats.len() > 1
        {
            winners
                .into_iter()
                .for_each(|(word, seat)| votes.add([word], seat));
        }
    }
}

fn vote_by_scores(text: &Text, fit: &Fit, votes: &mut Votes) {
    for slot in fit.slots.iter().filter(|slot| slot.figures.len() >= 3) {
        if let Meaning::Role(Role::BankOf(seat) | Role::BankAndTurnOf(seat)) =
            fit.meaning(text, slot)
        {
            let figure = slot.figures[0];
            let entry = &text.entries[figure.run][figure.at];
            // A line that starts with a figure has its names after the scores.
            if text
                .figures(entry)
                .next()
                .is_some_and(|(first, _)| !lead_in(text, entry, first).is_empty())
            {
                votes.add(candidates(lead_in(text, entry, slot.place)), seat);
            }
        }
    }
}
