//! The runs of one program as numbered templates, so that the search never handles a string.

use std::collections::{BTreeSet, HashMap};

use pig_core::Decision;

use super::shape::{Shape, introductions};
use crate::assignment::Assignment;
use crate::transcript::{Line, Run, Value};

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
}

/// Lines of one shape that are about the same player. "Player 1 has 7" and "Player 2 has 9" are
/// two templates, so each number can be given a player of its own.
#[derive(Debug)]
pub(crate) struct Template {
    pub(crate) shape: usize,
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
        text.find_labels(assignment);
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
                    });
                }
            }
            self.entries.push(entries);
        }
    }

    fn find_templates(&mut self) {
        let mut ids: HashMap<(usize, Vec<Value>), usize> = HashMap::new();
        for entry in self.entries.iter_mut().flatten() {
            let shape = &self.shapes[entry.shape];
            let labels = (entry.values.iter().zip(&shape.is_label))
                .filter(|&(value, &is_label)| is_label || matches!(value, Value::Name(_)))
                .map(|(value, _)| *value);
            entry.template = *ids
                .entry((entry.shape, labels.collect()))
                .or_insert_with_key(|(_, labels)| {
                    self.templates.push(Template {
                        shape: entry.shape,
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
