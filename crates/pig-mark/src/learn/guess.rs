//! Where the search starts: the plainest guesses at which lines show throws.

use std::collections::HashMap;

use super::reading::{Cue, Shows};
use super::shape::Shape;
use super::text::{Entry, Text};
use crate::assignment::Assignment;
use crate::transcript::Value;

/// One or more sets of cues. A question that is seldom answered with a hold may be a mere pause.
pub(super) fn cues(text: &Text, assignment: Assignment) -> Vec<Vec<Cue>> {
    let mut guesses = throws(text, assignment);
    if (0..text.shapes.len()).any(|shape| text.is_minor_question(shape)) {
        for mut cues in guesses.clone() {
            (cues.iter_mut().enumerate())
                .for_each(|(shape, cue)| cue.is_pause = text.is_minor_question(shape));
            guesses.push(cues);
        }
    }
    guesses
}

/// Each die or pair of pigs is a throw, unless it only repeats the last.
fn throws(text: &Text, assignment: Assignment) -> Vec<Vec<Cue>> {
    let guess = |shows: &dyn Fn(&Entry) -> Option<Shows>| {
        let mut cues = vec![Cue::default(); text.shapes.len()];
        for entry in text.all_entries() {
            cues[entry.shape].shows = shows(entry);
        }
        keep_commoner_pigs(text, &mut cues);
        drop_echoes(text, &mut cues);
        cues
    };
    if assignment.has_pigs() {
        return vec![guess(&|entry| pigs(entry, assignment))];
    }
    let shape = |entry: &Entry| &text.shapes[entry.shape];
    let plain = guess(&|entry| die(shape(entry)));
    // A bust often has a line of its own, with a fixed face. Rules at the start have one too.
    let is_in_play = |shape: &Shape| shape.count != text.runs.len() && !shape.is_question;
    let fixed =
        |entry: &Entry| fixed_face(shape(entry), assignment).filter(|_| is_in_play(shape(entry)));
    vec![
        plain,
        guess(&|entry| die(shape(entry)).or_else(|| fixed(entry))),
    ]
}

fn die(shape: &Shape) -> Option<Shows> {
    let variety = shape.count.clamp(2, 3);
    shape
        .faces()
        .find(|&place| shape.numbers[place].len() >= variety)
        .map(Shows::Face)
}

fn fixed_face(shape: &Shape, assignment: Assignment) -> Option<Shows> {
    // A line that starts with its one number is an item of a menu.
    if shape.words.starts_with('#') && shape.numbers.len() == 1 {
        return None;
    }
    shape
        .faces()
        .find(|&place| {
            shape.numbers[place]
                .iter()
                .all(|&face| assignment.is_special_face(face))
        })
        .map(Shows::Face)
}

fn pigs(entry: &Entry, assignment: Assignment) -> Option<Shows> {
    let is_mishap = |value: &Value| matches!(value, Value::Mishap(throw) if assignment.rules().score(*throw).is_some());
    match entry
        .values
        .iter()
        .filter(|value| matches!(value, Value::Pig(_)))
        .count()
    {
        0 => entry.values.iter().any(is_mishap).then_some(Shows::Pigs),
        1 => Some(Shows::OnePig),
        _ => Some(Shows::Pigs),
    }
}

/// A program shows its pigs in pairs or one by one. Lines of the rarer sort are comments.
fn keep_commoner_pigs(text: &Text, cues: &mut [Cue]) {
    let count = |shows| -> usize {
        let shapes = text.shapes.iter().zip(&*cues);
        shapes
            .filter(|(_, cue)| cue.shows == Some(shows))
            .map(|(shape, _)| shape.count)
            .sum()
    };
    let by_pairs = 3 * count(Shows::Pigs) >= count(Shows::OnePig);
    let rarer = if by_pairs { Shows::OnePig } else { Shows::Pigs };
    for cue in cues.iter_mut().filter(|cue| cue.shows == Some(rarer)) {
        cue.shows = None;
    }
}

/// A kind of line that always repeats the face, the pigs or the mishap before it is a comment.
fn drop_echoes(text: &Text, cues: &mut [Cue]) {
    let mut is_echo: HashMap<usize, bool> = HashMap::new();
    for entries in &text.entries {
        let mut last = Vec::new();
        for entry in entries {
            if let Some(shows) = cues[entry.shape].shows {
                let values = entry.values.iter().enumerate();
                let thrown = values.filter(|(place, value)| {
                    shows == Shows::Face(*place)
                        || matches!(value, Value::Pig(_) | Value::Mishap(_))
                });
                let thrown: Vec<Value> = thrown.map(|(_, value)| *value).collect();
                *is_echo.entry(entry.shape).or_insert(true) &= !last.is_empty() && thrown == last;
                last = thrown;
            }
        }
    }
    for (shape, _) in is_echo.into_iter().filter(|(_, is_echo)| *is_echo) {
        cues[shape].shows = None;
    }
}
