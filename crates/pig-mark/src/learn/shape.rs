//! A kind of line, and what its numbers could be by their size and the words before them.

use std::collections::BTreeSet;

use crate::assignment::Assignment;
use crate::transcript::{Gap, Line, Sense, Value};

/// A throw is looked for among this many of a line's values.
const MAX_PLACES: usize = 6;

/// What the words before a number allow it to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Introduction {
    None,
    /// It follows "Player".
    Player,
    /// It follows "rolled" or "die:".
    Thrown,
    /// It is no player's number, however small it stays.
    Figure,
    /// It is no die either.
    Sum,
}

/// Lines with the same words.
#[derive(Debug)]
pub(crate) struct Shape {
    pub(crate) words: String,
    pub(crate) count: usize,
    pub(crate) templates: usize,
    /// Whether it is ever answered with a roll or a hold.
    pub(crate) is_question: bool,
    /// How often it is answered with a hold.
    pub(super) holds: usize,
    /// Whether it could be a bust in words.
    pub(super) may_be_bust: bool,
    /// Whether it first comes at the same place in every run, and only once or before any play.
    pub(super) is_opening: bool,
    /// For each value, whether it counts something, such as rounds.
    pub(super) is_counter: Vec<bool>,
    /// For each value, whether it says who the line is about.
    pub(crate) is_label: Vec<bool>,
    /// For each value, every number that it has been.
    pub(crate) numbers: Vec<BTreeSet<u32>>,
    pub(super) introductions: Vec<Introduction>,
    assignment: Assignment,
}

impl Shape {
    pub(super) fn new(words: &str, values: usize, assignment: Assignment) -> Self {
        Self {
            assignment,
            words: words.to_owned(),
            count: 0,
            templates: 0,
            is_question: false,
            holds: 0,
            may_be_bust: false,
            is_opening: false,
            is_counter: vec![false; values],
            is_label: vec![false; values],
            introductions: vec![Introduction::None; values],
            numbers: vec![BTreeSet::new(); values],
        }
    }

    pub(super) fn add(&mut self, values: &[Value]) {
        self.count += 1;
        for (numbers, value) in self.numbers.iter_mut().zip(values) {
            if let Value::Number(number) = value {
                numbers.insert(*number);
            }
        }
    }

    pub(super) fn is_figure(&self, place: usize) -> bool {
        matches!(
            self.introductions[place],
            Introduction::Thrown | Introduction::Figure | Introduction::Sum
        )
    }

    /// The places whose numbers could all be a die's.
    pub(super) fn faces(&self) -> impl Iterator<Item = usize> {
        (0..self.numbers.len().min(MAX_PLACES)).filter(move |&place| {
            let (numbers, introduction) = (&self.numbers[place], self.introductions[place]);
            // A number that never changes is wording, unless it is a bust or is said to be thrown.
            let may_be_fixed = |face| {
                self.assignment.is_special_face(face)
                    || self.count < 3
                    || introduction == Introduction::Thrown
            };
            let is_face = |&most: &u32| {
                most <= self.highest_face()
                    && (numbers.len() > 1 || !self.is_opening && may_be_fixed(most))
            };
            !self.is_label[place]
                && !self.is_counter[place]
                && introduction != Introduction::Sum
                && numbers.last().is_some_and(is_face)
        })
    }

    /// Whether it says in so many words what a die has shown.
    pub(crate) fn tells_face(&self) -> bool {
        let mut faces = self.faces();
        faces.any(|place| {
            self.introductions[place] == Introduction::Thrown && self.numbers[place].len() > 2
        })
    }

    /// A die with a slip in it may show a face too many, or be an ordinary one.
    fn highest_face(&self) -> u32 {
        u32::from(self.assignment.sides().max(6)) + 1
    }

    pub(super) fn word_before(&self, place: usize) -> Option<&str> {
        self.words.split('#').nth(place)?.split_whitespace().last()
    }
}

/// What the words just before each of a line's values say of it.
pub(super) fn introductions(line: &Line, assignment: Assignment) -> Vec<Introduction> {
    use Sense::*;
    let gaps = line.gaps(assignment.has_pigs());
    let next_word = |at: usize| {
        let next = gaps.get(at + 1).filter(|&&(gap, _)| gap == Gap::Space);
        next.map(|&(_, word)| word)
    };
    let is_points = |at: usize| {
        let has = at
            .checked_sub(1)
            .is_some_and(|before| Score.is(gaps[before].1));
        has && next_word(at).is_some_and(|word| Score.is(word))
    };
    let introduction = |at: usize| {
        let before = gaps[..at].iter().rev().map(|&(_, word)| word);
        let words: Vec<&str> = before.take_while(|&word| word != "#").take(3).collect();
        let is_set_apart =
            gaps[at].0 == Gap::Pause || words.first().is_some_and(|word| Filler.is(word));
        let has = |sense: Sense| sense.is_among(&words);
        if gaps[at].0 == Gap::Space && words.first().is_some_and(|word| Player.is(word)) {
            Introduction::Player
        } else if is_set_apart
            && !has(Threw)
            && (has(Overall) || has(Turn) && (has(This) || has(Score)))
        {
            Introduction::Sum
        } else if words
            .iter()
            .find(|word| !Filler.is(word))
            .is_some_and(|word| Threw.is(word) || is_set_apart && Die.is(word))
        {
            Introduction::Thrown
        } else if has(Tally) || next_word(at).is_some_and(|word| Tally.is(word)) {
            Introduction::Sum
        } else if is_set_apart && (has(Score) || has(Threw) || has(This)) && !has(Player)
            || is_points(at)
        {
            Introduction::Figure
        } else {
            Introduction::None
        }
    };
    let values = (0..gaps.len())
        .filter(|&at| gaps[at].1 == "#")
        .map(introduction);
    values
        .chain(std::iter::repeat(Introduction::None))
        .take(line.values.len())
        .collect()
}
