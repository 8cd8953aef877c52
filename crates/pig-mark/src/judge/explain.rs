//! How a program was read, in words.

use super::case::Case;
use super::ending::count_games;
use super::finding::{Explanation, Judgement};
use crate::learn::{Entry, Meaning, Seating, Shows};

/// A program with more kinds of line than this is printing noise.
const MAX_LINES: usize = 100;

/// What was checked, with no verdict yet.
pub(super) fn summary(case: &Case) -> Judgement {
    let slots = case.fit.slots.iter();
    let explained = slots.filter(|slot| case.fit.meaning(case.text, slot).role().is_some());
    Judgement {
        games: count_games(case),
        throws: case.fit.sheet.tosses().count(),
        figures: explained.map(|slot| slot.figures.len()).sum(),
        table: table(case),
        explanations: lines(case),
        ..Judgement::default()
    }
}

/// Who plays.
fn table(case: &Case) -> Option<String> {
    let sheet = &case.fit.sheet;
    sheet.games.first()?;
    Some(match case.fit.reading.seating {
        Seating::OneTurn => "a single turn".into(),
        Seating::Seats(1) => "one player".into(),
        Seating::Seats(_) if sheet.is_duel => "a person against a computer".into(),
        Seating::Seats(seats) => format!("{seats} players"),
    })
}

/// Each kind of line, in the order in which they first came.
fn lines(case: &Case) -> Vec<Explanation> {
    let mut explanations: Vec<Explanation> = Vec::new();
    for entry in case
        .text
        .all_entries()
        .filter(|entry| entry.template < MAX_LINES)
    {
        if entry.template == explanations.len() {
            explanations.push(Explanation {
                example: entry.line.shown().replace('\n', " "),
                count: 0,
                meanings: meanings(case, entry),
            });
        }
        explanations[entry.template].count += 1;
    }
    explanations
}

fn meanings(case: &Case, entry: &Entry) -> Vec<String> {
    let cue = case.fit.reading.cues[entry.shape];
    let mut meanings: Vec<String> = Vec::new();
    meanings.extend(match cue.shows {
        Some(Shows::Pigs) => Some("a throw".into()),
        Some(Shows::OnePig) => Some("one pig of a throw".into()),
        Some(Shows::Bust) => Some("a bust".into()),
        Some(Shows::Face(_)) | None => None,
    });
    for (place, value) in case.text.figures(entry) {
        let slot = &case.fit.slots[case.text.templates[entry.template].first_slot + place];
        let describe = |role: crate::learn::Role| role.describe(|seat| case.names.of(seat));
        let meaning = match case.fit.meaning(case.text, slot) {
            Meaning::Wording if (1..3).contains(&slot.figures.len()) => "too rare to place".into(),
            Meaning::Wording => "wording".into(),
            Meaning::Die => "the die".into(),
            Meaning::Role(role) => describe(role),
            Meaning::Roles(role) => format!(
                "{} or another score, by the line next to it",
                describe(role)
            ),
            Meaning::Unexplained => "NOT UNDERSTOOD".into(),
        };
        meanings.push(format!("{value} is {meaning}"));
    }
    meanings.extend(cue.ends_turn.then(|| "a computer has held".into()));
    meanings.extend(entry.decision.map(|_| {
        if cue.is_pause {
            "a pause"
        } else {
            "a question"
        }
        .into()
    }));
    meanings
}
