//! Tells the titles above a record from its turns, so that neither passes for the other.

use pig_core::{Pig, Throw};

use crate::answers::decision;
use crate::cursor::Cursor;
use crate::names::{same_but_for_accents, same_name};
use crate::problem::Fault;
use crate::record::{Entry, Item, Record};
use crate::text::quote;
use crate::throws::{JOINERS, SEPARATORS, is_throw, pig};
use crate::{Form, ProblemKind};

/// A file with more lines of prose than this at its top is some other document.
pub(super) const MAX_TITLES: usize = 1000;
/// A sentence may mention a throw, if it has this many other words for each.
const WORDS_PER_THROW: usize = 3;

/// How people write a turn that has no throw in a log's spelling.
const TURN_WORDS: &[&str] = &[
    "pig out",
    "pigout",
    "pig - out",
    "pigged",
    "sider",
    "double",
    "bust",
    "busts",
    "busted",
    "snake eyes",
    "pass",
    "passed",
    "skip",
    "skipped",
    "bank",
    "banked",
    "held",
    "holds",
    "out",
    "nothing",
    "zero",
];
const FACE_WORDS: &[&str] = &["one", "two", "three", "four", "five", "six"];
/// Labels that number or sum up a part of the play.
const HEADINGS: &[&str] = &[
    "round", "turn", "game", "match", "set", "hand", "table", "page", "date", "day", "night",
    "week", "score", "total", "roll",
];

/// Whether the line is words, rather than a try at moves.
pub(super) fn has_no_moves(line: Cursor) -> bool {
    let labelled = line.split(':').1.filter(|after| !after.is_done());
    if labelled.is_some_and(describes_turn) {
        return false;
    }
    let mut cursor = labelled.unwrap_or(line);
    let (mut throws, mut words) = (0, 0);
    let (mut has_text, mut after_number) = (false, false);
    while !cursor.is_done() {
        if cursor.eat_any(SEPARATORS) || cursor.eat_any(JOINERS) || decision(&mut cursor).is_some()
        {
            continue;
        }
        // Up to 99 a number may stand for a pig, and two in a row for a throw.
        let number = cursor.ahead().number().filter(|&number| number < 100);
        if number.is_some() && after_number {
            return false;
        }
        after_number = number.is_some();
        if is_throw(cursor) {
            throws += 1;
            if pig(&mut cursor).is_none() {
                cursor.take();
            }
            continue;
        }
        let token = cursor.take();
        has_text |= !token.starts_with(|c: char| c.is_ascii_digit());
        words += usize::from(token.starts_with(char::is_alphabetic) && token.chars().count() > 1);
    }
    match throws {
        0 => has_text || !line.rest().contains(char::is_alphanumeric),
        _ => labelled.is_none() && words >= WORDS_PER_THROW * throws,
    }
}

/// Whether the text after a label is a turn in other words, or with its pigs misspelt.
fn describes_turn(mut cursor: Cursor) -> bool {
    if cursor.tokens().any(|token| is_misspelt_pig(token.peek())) {
        return true;
    }
    let is_turn_word =
        |cursor: &mut Cursor| cursor.eat_any(TURN_WORDS) || cursor.eat_any(FACE_WORDS);
    // "Venue: Two Bridges" starts like a turn, but goes on with other words.
    is_turn_word(&mut cursor)
        && (!cursor.peek().starts_with(char::is_alphabetic)
            || is_turn_word(&mut cursor)
            || decision(&mut cursor).is_some())
}

/// Many ordinary words are a letter away from `dot`, so the siders don't count.
fn is_misspelt_pig(word: &str) -> bool {
    let mut pigs = Pig::ALL.into_iter().filter(|pig| !pig.is_sider());
    word.len() < 12
        && pigs.any(|pig| strsim::damerau_levenshtein(&word.to_lowercase(), pig.name()) == 1)
}

/// Refuses a title that is a player's line with no throw that can be read.
pub(super) fn check_none_is_a_turn(titles: &[Cursor], record: &Record) -> Result<(), Fault> {
    for title in titles {
        if let (label, Some(turn)) = title.split(':')
            && record.known_seat(label.rest().trim_end()).is_some()
        {
            return Err(turn.expected("a throw, since this is a player's line"));
        }
        let is_turn = |mut after_name: Cursor| {
            after_name.skip(&["-", "–", "—", ",", ";", "=", ">"]);
            describes_turn(after_name) || title.tokens().any(is_throw)
        };
        if record.after_names(*title).any(is_turn) {
            let message = "this may be a turn: write it as `Ann: 4 5 hold`, or put # before it";
            return Err(title.span().fault(ProblemKind::Ambiguous, message));
        }
    }
    Ok(())
}

/// Refuses a line such as `Round: 1`, which would seat a player who was never listed.
pub(super) fn check_none_is_a_player(record: &Record, text: &str) -> Result<(), Fault> {
    if record.header.listed_players().is_some() || record.form == Form::Rolls {
        return Ok(());
    }
    let is_turn_line = |entry: &Entry| matches!(entry.item, Item::TurnLine(_));
    let lines = record.entries.chunk_by(|_, next| !is_turn_line(next));
    let mut seen = Vec::new();
    // A false player shows on their first line.
    let first_lines = lines.filter(|line| {
        let is_first = !seen.contains(&line[0].item);
        seen.extend(is_first.then_some(line[0].item));
        is_first
    });
    for (index, line) in first_lines.enumerate() {
        let (name, moves) = (&text[line[0].span.range()], &line[1..]);
        let is_one_number = matches!(
            moves,
            [Entry {
                item: Item::Throw(Throw::Die(_)),
                ..
            }]
        );
        let mut label = Cursor::new(name);
        let is_heading = label.eat_any(HEADINGS)
            && (label.number().is_some() || is_one_number || moves.is_empty())
            && label.is_done();
        let mut numbered = Cursor::new(name);
        if numbered.number().is_some() && numbered.eat_any(&[".", ")"]) {
            let message = "a turn starts with a name: take out the numbers, or list the players in a `players:` line";
            return Err(line[0].span.fault(ProblemKind::Ambiguous, message));
        }
        let is_twin =
            |other: &&String| !same_name(other, name) && same_but_for_accents(other, name);
        if let Some(twin) = record.names.iter().find(is_twin) {
            let (name, twin) = (quote(name), quote(twin));
            let message = format!(
                "{name} and {twin} may be one player: spell them alike, or list both in a `players:` line"
            );
            return Err(line[0].span.fault(ProblemKind::Ambiguous, message));
        }
        if is_heading || index == 0 && is_one_number && first_seat_is_skipped(record) {
            let message = format!(
                "{} looks like a heading: put # before it, or list the players in a `players:` line",
                quote(name)
            );
            return Err(line[0].span.fault(ProblemKind::Ambiguous, message));
        }
    }
    Ok(())
}

/// Whether play comes round among two or more others, and never back to the first line's name.
fn first_seat_is_skipped(record: &Record) -> bool {
    let mut lines = [0usize; pig_core::MAX_SEATS];
    for entry in &record.entries {
        if let Item::TurnLine(seat) = entry.item {
            lines[usize::from(seat)] += 1;
        }
    }
    lines[0] == 1 && lines[1] > 1 && lines[2] > 0
}
