//! The runs of one program as numbered templates, so that the search never handles a string.

use std::collections::{BTreeSet, HashMap};

use pig_core::{Decision, MAX_SEATS};

use crate::assignment::Assignment;
use crate::transcript::{Gap, Line, Run, Sense, Value};

/// The highest number that is taken for a player's, as in "Player 3", unless more seats are given or seen.
const MAX_LABEL: u32 = 4;

/// A throw is looked for among this many of a line's values.
const MAX_PLACES: usize = 6;

/// A line's neighbour is looked for among this many.
const MAX_FRAME: usize = 4;

/// A line, or one item of a line that lists any number of them.
#[derive(Debug)]
pub(crate) struct Entry<'a> {
    pub(crate) line: &'a Line,
    /// The line's place in its run.
    pub(crate) number: usize,
    pub(crate) values: &'a [Value],
    pub(crate) decision: Option<Decision>,
    pub(crate) shape: usize,
    pub(crate) template: usize,
    /// Whether it only says again, after a hold, what it said before.
    pub(super) is_recap: bool,
}

/// What the words before a number allow it to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Introduction {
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
    /// Whether it comes at the same place in every run, as no throw does.
    pub(super) is_opening: bool,
    /// For each value, whether it counts something, such as rounds.
    pub(super) is_counter: Vec<bool>,
    /// For each value, whether it says who the line is about.
    pub(crate) is_label: Vec<bool>,
    /// For each value, every number that it has been.
    pub(crate) numbers: Vec<BTreeSet<u32>>,
    introductions: Vec<Introduction>,
    assignment: Assignment,
}

/// Lines of one shape that are about the same player. "Player 1 has 7" and "Player 2 has 9" are
/// two templates, so each number can be given a player of its own.
#[derive(Debug)]
pub(crate) struct Template {
    pub(crate) shape: usize,
    /// The same for all templates that start with the same word, and have the same labels.
    pub(crate) speaker: usize,
    /// Whether it has just one name or player's number, which other lines of its shape have otherwise.
    pub(crate) names_one_player: bool,
    /// The template's values take the slots from this one on.
    pub(crate) first_slot: usize,
}

#[derive(Debug)]
pub(crate) struct Text<'a> {
    pub(crate) runs: Vec<&'a Run>,
    pub(crate) entries: Vec<Vec<Entry<'a>>>,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) templates: Vec<Template>,
    /// The number of places for a value, over all templates.
    pub(crate) slots: usize,
    pub(crate) has_pigs: bool,
}

/// The two answers, and what the question says that the first does.
pub(crate) struct Answers<'a> {
    pub(crate) roll: &'a str,
    pub(crate) hold: &'a str,
    pub(crate) promised: Option<Decision>,
}

impl<'a> Text<'a> {
    pub(crate) fn new(runs: impl IntoIterator<Item = &'a Run>, assignment: Assignment) -> Self {
        let mut text = Self {
            runs: runs.into_iter().collect(),
            entries: Vec::new(),
            shapes: Vec::new(),
            templates: Vec::new(),
            slots: 0,
            has_pigs: assignment.has_pigs(),
        };
        text.find_shapes(assignment);
        // The faces of a small die count up from 1 just as players do.
        let usual = MAX_LABEL.min(u32::from(assignment.sides()) - 1).max(2);
        text.find_labels(assignment.seats.map_or(0, |seats| seats as u32).max(usual));
        text.find_templates();
        text.find_habits();
        text
    }

    pub(crate) fn all_entries(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().flatten()
    }

    /// The first entry of each template, in order.
    pub(crate) fn examples(&self) -> impl Iterator<Item = &Entry<'a>> {
        let mut count = 0;
        self.all_entries().filter(move |entry| {
            let is_new = entry.template == count;
            count += usize::from(is_new);
            is_new
        })
    }

    /// What was typed to roll and to hold, at the usual question.
    pub(crate) fn answers(&self) -> Option<Answers<'a>> {
        let is = |entry: &Entry, decision| entry.decision == Some(decision);
        let usual = (0..self.shapes.len()).max_by_key(|&shape| self.shapes[shape].holds)?;
        let hold = self
            .all_entries()
            .find(|entry| is(entry, Decision::Hold) && entry.shape == usual)?;
        let roll = (self.all_entries())
            .find(|entry| is(entry, Decision::Roll) && entry.shape == hold.shape)?;
        let (question, roll, hold) = (roll.line, roll.line.typed.last()?, hold.line.typed.last()?);
        Some(Answers {
            roll,
            hold,
            promised: question.promise(roll, hold),
        })
    }

    /// Whether, in one run, a kind of line names now one player and now another before a question.
    pub(super) fn asks_several_people(&self) -> bool {
        self.entries.iter().any(|entries| {
            let (mut named, mut asked) = (None, HashMap::new());
            entries.iter().any(|entry| {
                if self.templates[entry.template].names_one_player {
                    named = Some(entry);
                }
                let named = named.take_if(|_| entry.decision.is_some());
                named.is_some_and(|it| *asked.entry(it.shape).or_insert(it.template) != it.template)
            })
        })
    }

    /// Whether a question gets so few of the holds that it may not be about the turn at all.
    pub(crate) fn is_minor_question(&self, shape: usize) -> bool {
        let most = self
            .shapes
            .iter()
            .map(|shape| shape.holds)
            .max()
            .unwrap_or(0);
        self.shapes[shape].is_question && 3 * self.shapes[shape].holds < most
    }

    /// Whether the answers are the very ones that the question offers for rolling and holding.
    pub(crate) fn has_offered_answers(&self) -> bool {
        self.answers()
            .is_some_and(|answers| answers.promised == Some(Decision::Roll))
    }

    /// The nearest entry in the direction of `step` that is more than a rule or a frame.
    pub(super) fn neighbour(&self, run: usize, at: usize, step: isize) -> Option<&Entry<'a>> {
        let beyond =
            (1..).map_while(|count| self.entries[run].get(at.checked_add_signed(count * step)?));
        beyond
            .take(MAX_FRAME)
            .find(|entry| !entry.line.shape.is_empty())
    }

    /// The most players that one kind of line names in turn.
    pub(crate) fn players_named(&self) -> usize {
        let mut counts = vec![0; self.templates.len()];
        self.all_entries()
            .for_each(|entry| counts[entry.template] += 1);
        let mut players = vec![0; self.shapes.len()];
        for (template, count) in self.templates.iter().zip(counts) {
            let shape = &self.shapes[template.shape];
            let has_title = shape.introductions.contains(&Introduction::Player)
                || !shape.is_label.contains(&true);
            players[template.shape] +=
                usize::from(template.names_one_player && has_title && count > 2 * self.runs.len());
        }
        players.into_iter().max().unwrap_or(0)
    }

    pub(crate) fn speaker(&self, entry: &Entry) -> usize {
        self.templates[entry.template].speaker
    }

    /// The place among the entry's values, and the value, of each number that is no label.
    pub(crate) fn figures(&self, entry: &Entry<'a>) -> impl Iterator<Item = (usize, u32)> {
        let is_label = &self.shapes[entry.shape].is_label;
        let values = entry.values.iter().enumerate();
        values.filter_map(|(place, value)| match value {
            Value::Number(number) if !is_label[place] => Some((place, *number)),
            _ => None,
        })
    }

    fn find_shapes(&mut self, assignment: Assignment) {
        let (lists, welcome) = (lists(&self.runs), welcome(&self.runs));
        let mut ids: HashMap<&str, usize> = HashMap::new();
        for run in &self.runs {
            let mut entries = Vec::new();
            // A table of the pigs and their scores would pass for throws.
            let names_pig = |line: &Line| {
                line.values
                    .iter()
                    .any(|value| matches!(value, Value::Pig(_)))
            };
            let lines = run.lines.iter().enumerate();
            for (number, line) in
                lines.filter(|(number, line)| *number >= welcome || !names_pig(line))
            {
                let parts: Vec<&str> = match lists.contains(line.shape.as_str()) {
                    true => line.shape.split_inclusive('#').collect(),
                    false => vec![&line.shape],
                };
                let mut rest = &line.values[..];
                for (index, words) in parts.iter().enumerate() {
                    let is_last = index + 1 == parts.len();
                    let values;
                    (values, rest) = rest.split_at(if is_last { rest.len() } else { 1 });
                    let shape = *ids.entry(words).or_insert_with(|| {
                        let mut shape = Shape::new(words, values.len(), assignment);
                        if parts.len() == 1 {
                            shape.introductions = introductions(line, assignment);
                        }
                        self.shapes.push(shape);
                        self.shapes.len() - 1
                    });
                    self.shapes[shape].add(values);
                    self.shapes[shape].is_question |= is_last && line.decision.is_some();
                    self.shapes[shape].holds +=
                        usize::from(is_last && line.decision == Some(Decision::Hold));
                    entries.push(Entry {
                        line,
                        number,
                        values,
                        decision: line.decision.filter(|_| is_last),
                        shape,
                        template: 0,
                        is_recap: false,
                    });
                }
            }
            self.entries.push(entries);
        }
    }

    /// The shapes and places whose numbers go round and round a large table. A die's never do.
    fn turn_takers(&self) -> BTreeSet<(usize, usize)> {
        let (mut went_round, mut broke_order) = (BTreeSet::new(), BTreeSet::new());
        for entries in &self.entries {
            let mut last = HashMap::new();
            for entry in entries {
                for (place, number) in self.figures(entry) {
                    let (key, numbers) = (
                        (entry.shape, place),
                        &self.shapes[entry.shape].numbers[place],
                    );
                    let is_table = (MAX_LABEL as usize + 1..=MAX_SEATS).contains(&numbers.len());
                    match last.insert(key, number).filter(|_| is_table) {
                        Some(before)
                            if Some(&before) == numbers.last()
                                && Some(&number) == numbers.first() =>
                        {
                            went_round.insert(key)
                        }
                        Some(before) if !matches!(number.checked_sub(before), Some(0 | 1)) => {
                            broke_order.insert(key)
                        }
                        _ => false,
                    };
                }
            }
        }
        let is_small = |&&(shape, place): &&(usize, usize)| {
            self.shapes[shape].numbers[place].last() <= Some(&(MAX_SEATS as u32))
        };
        went_round
            .difference(&broke_order)
            .filter(is_small)
            .copied()
            .collect()
    }

    /// A label is a number that stays small: 1 or 2 after "Player", say. Once a word is known to
    /// come before labels, a small number after it is one in a rare line too.
    fn find_labels(&mut self, max_label: u32) {
        let is_small = |numbers: &BTreeSet<u32>| numbers.last().is_some_and(|&n| n <= max_label);
        let turn_takers = self.turn_takers();
        let highest = turn_takers
            .iter()
            .filter_map(|&(shape, place)| self.shapes[shape].numbers[place].last());
        let most_seats = highest.copied().fold(max_label, u32::max);
        let mut label_words = BTreeSet::new();
        for (index, shape) in self.shapes.iter_mut().enumerate() {
            for (place, numbers) in shape.numbers.iter().enumerate() {
                // "Player 12" is a score.
                let introduction = shape.introductions[place];
                shape.is_label[place] = introduction == Introduction::Player
                    && numbers
                        .last()
                        .is_some_and(|&most| most as usize <= MAX_SEATS);
                let counts_up = numbers
                    .first()
                    .zip(numbers.last())
                    .is_some_and(|(low, high)| {
                        *low <= 1 && high > low && (high - low) as usize + 1 == numbers.len()
                    });
                let may_be_seats = is_small(numbers) || turn_takers.contains(&(index, place));
                if may_be_seats
                    && counts_up
                    && !shape.is_figure(place)
                    && shape.count >= 2 * numbers.len()
                {
                    shape.is_label[place] = true;
                    label_words.extend(shape.word_before(place).map(str::to_owned));
                }
            }
        }
        for shape in &mut self.shapes {
            for place in 0..shape.numbers.len() {
                let word = shape.word_before(place);
                let is_seat = shape.numbers[place]
                    .last()
                    .is_some_and(|&n| n <= most_seats);
                if is_seat
                    && !shape.is_figure(place)
                    && word.is_some_and(|w| label_words.contains(w))
                {
                    shape.is_label[place] = true;
                }
            }
        }
    }

    fn find_templates(&mut self) {
        let mut ids: HashMap<(usize, Vec<Value>), usize> = HashMap::new();
        let mut speakers: HashMap<(&str, Vec<Value>), usize> = HashMap::new();
        for entry in self.entries.iter_mut().flatten() {
            let shape = &self.shapes[entry.shape];
            let labels = (entry.values.iter().zip(&shape.is_label))
                .filter(|&(value, &is_label)| is_label || matches!(value, Value::Name(_)))
                .map(|(value, _)| *value);
            entry.template = *ids
                .entry((entry.shape, labels.collect()))
                .or_insert_with_key(|(_, labels)| {
                    let first_word = shape.words.split(' ').next().unwrap_or_default();
                    let next = speakers.len();
                    self.templates.push(Template {
                        shape: entry.shape,
                        speaker: *speakers.entry((first_word, labels.clone())).or_insert(next),
                        names_one_player: labels.len() == 1,
                        first_slot: self.slots,
                    });
                    self.slots += entry.values.len();
                    self.templates.len() - 1
                });
        }
        for template in &self.templates {
            self.shapes[template.shape].templates += 1;
        }
        for template in &mut self.templates {
            template.names_one_player &= self.shapes[template.shape].templates > 1;
        }
    }
}

impl Shape {
    fn new(words: &str, values: usize, assignment: Assignment) -> Self {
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

    fn add(&mut self, values: &[Value]) {
        self.count += 1;
        for (numbers, value) in self.numbers.iter_mut().zip(values) {
            if let Value::Number(number) = value {
                numbers.insert(*number);
            }
        }
    }

    fn is_figure(&self, place: usize) -> bool {
        matches!(
            self.introductions[place],
            Introduction::Thrown | Introduction::Figure | Introduction::Sum
        )
    }

    /// The places whose numbers could all be a die's.
    pub(super) fn faces(&self) -> impl Iterator<Item = usize> {
        let is_face = |numbers: &BTreeSet<u32>, most: u32| {
            most <= self.highest_face()
                && (numbers.len() > 1
                    || !self.is_opening
                        && (self.assignment.is_special_face(most) || self.count < 3))
        };
        let is_small = move |place: usize| {
            self.numbers[place]
                .last()
                .is_some_and(|&most| is_face(&self.numbers[place], most))
        };
        (0..self.numbers.len().min(MAX_PLACES)).filter(move |&place| {
            !self.is_label[place]
                && !self.is_counter[place]
                && self.introductions[place] != Introduction::Sum
                && is_small(place)
        })
    }

    /// Whether it says in so many words what a die has shown.
    pub(crate) fn tells_face(&self) -> bool {
        let mut faces = self.faces();
        faces.any(|place| {
            self.introductions[place] == Introduction::Thrown && self.numbers[place].len() > 2
        })
    }

    /// The places whose numbers could be sums of throws.
    pub(super) fn sums(&self) -> impl Iterator<Item = usize> {
        let is_sum = |numbers: &BTreeSet<u32>| {
            numbers.last() > Some(&self.highest_face()) && numbers.len() > 2
        };
        (0..self.numbers.len().min(MAX_PLACES))
            .filter(move |&place| is_sum(&self.numbers[place]) && !self.is_counter[place])
    }

    /// A die with a slip in it may show a face too many, or be an ordinary one.
    fn highest_face(&self) -> u32 {
        u32::from(self.assignment.sides().max(6)) + 1
    }

    fn word_before(&self, place: usize) -> Option<&str> {
        self.words.split('#').nth(place)?.split_whitespace().last()
    }
}

/// What the words just before each of a line's values say of it.
fn introductions(line: &Line, assignment: Assignment) -> Vec<Introduction> {
    use Sense::*;
    let gaps = line.gaps(assignment.has_pigs());
    let is_points = |at: usize| {
        let has = at
            .checked_sub(1)
            .is_some_and(|before| Score.is(gaps[before].1));
        has && gaps
            .get(at + 1)
            .is_some_and(|&(gap, word)| gap == Gap::Space && Score.is(word))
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

/// The shapes that are lists, such as "Bot rolls 4 5 6": three or more that differ only in how
/// often an item repeats.
fn lists<'a>(runs: &[&'a Run]) -> BTreeSet<&'a str> {
    let lines = runs.iter().flat_map(|run| &run.lines);
    let shapes: BTreeSet<&str> = lines.map(|line| line.shape.as_str()).collect();
    let mut families: HashMap<Vec<&str>, Vec<&str>> = HashMap::new();
    for shape in shapes {
        let mut items: Vec<&str> = shape.split_inclusive('#').map(str::trim).collect();
        items.dedup();
        families.entry(items).or_default().push(shape);
    }
    let lists = families.into_values().filter(|family| family.len() >= 3);
    lists.flatten().collect()
}

/// How many lines all the runs start with, if there are enough runs, and they differ before any
/// choice is made. Otherwise the lines may be alike only because the throws are.
fn welcome(runs: &[&Run]) -> usize {
    let Some(first) = runs.first().filter(|_| runs.len() >= 4) else {
        return 0;
    };
    let differs = |(number, line): (usize, &Line)| {
        runs.iter().any(|run| {
            run.lines
                .get(number)
                .is_some_and(|other| other.text != line.text)
        })
    };
    let is_choice = |line: &Line| {
        line.decision.is_some()
            && first
                .lines
                .iter()
                .filter(|other| other.shape == line.shape)
                .count()
                > 1
    };
    let common = first
        .lines
        .iter()
        .enumerate()
        .position(differs)
        .unwrap_or(0);
    let is_play = first.lines[..common].iter().any(is_choice);
    // The first pig of a throw may be the same in a few runs by chance.
    let same_shape = first.lines[..common].iter().rev().take_while(|line| {
        first.lines[common..]
            .iter()
            .any(|later| later.shape == line.shape)
    });
    if is_play {
        0
    } else {
        common - same_shape.count()
    }
}
