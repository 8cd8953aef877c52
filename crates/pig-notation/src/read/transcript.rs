//! Printed runs: splits a file into games, and reads the line that opens one.

use pig_core::Throw;

use super::Record;
use super::phrases::{BEFORE_THROW, Meaning, PHRASES};
use super::prose::{Prose, counts_something};
use crate::cursor::Cursor;
use crate::problem::Fault;
use crate::throws::names_pigs;
use crate::{Form, Settings};

/// Whether the line opens a game or tells of a throw, as only a transcript does.
pub(super) fn starts_game(line: Cursor) -> bool {
    let mut cursor = if line.peek() == "#" { line.end() } else { line };
    while !cursor.is_done() {
        match cursor.choose(PHRASES) {
            Some(Meaning::Aside | Meaning::RunEnds) => break,
            Some(Meaning::Throws) => {
                let trails_off = cursor.ahead().eat_any(&[". . .", "…"]);
                let is_count = counts_something(cursor);
                cursor.skip(BEFORE_THROW);
                let is_number = cursor.ahead().number().is_some();
                if trails_off || names_pigs(cursor) || is_number && !is_count {
                    return true;
                }
            }
            Some(_) => {}
            // `Player #1` goes on, but a comment in a log does not.
            None if cursor.take() == "#"
                && !(cursor.is_attached() && { cursor }.number().is_some()) =>
            {
                break;
            }
            None => {}
        }
    }
    opening(line).is_some()
}

/// The games in `text`, read one at a time so that memory does not grow with their number.
pub(super) fn records<'a>(
    text: &'a str,
    given: &'a Settings,
) -> impl Iterator<Item = Result<Record, Fault>> + 'a {
    let mut lines = Cursor::lines(text).peekable();
    std::iter::from_fn(move || {
        lines.peek()?;
        let mut prose = Prose::new(Record::new(Form::Transcript, given));
        while let Some(line) = lines.next_if(|&line| !starts_next_game(&prose, line)) {
            let read = match opening(line) {
                Some((game, rest)) => {
                    // Anything before the opening line was a preamble.
                    prose = Prose::new(Record::new(Form::Transcript, given));
                    read_opening(&mut prose.record, game, line, rest)
                }
                None => prose.line(line),
            };
            if let Err(fault) = read {
                return Some(Err(fault));
            }
        }
        Some(Ok(prose.finish()))
    })
}

fn starts_next_game(prose: &Prose, line: Cursor) -> bool {
    let record = &prose.record;
    if opening(line).is_some() {
        return prose.first_throw.is_some() || !record.header.is_empty();
    }
    let settings = &record.header.settings;
    let is_single_turn = match &settings.players {
        Some(players) => players.seats() == 1,
        None => {
            let has_goal = settings.goal.is_some() || settings.finish.is_some();
            let has_dice = matches!(prose.first_throw, Some(Throw::Die(_) | Throw::Dice(..)));
            record.names.is_empty() && !has_goal && !has_dice
        }
    };
    is_single_turn && prose.first_throw.is_some() && prose.run_has_ended && starts_game(line)
}

/// The game that a line such as `Pig, classic rules: ...` opens, and the cursor at its rules.
fn opening(mut line: Cursor<'_>) -> Option<(&'static str, Cursor<'_>)> {
    let game = line.choose(&[("pig ,", "dice"), ("pass the pigs ,", "pigs")])?;
    let (label, rest) = line.split(':');
    let last_word = label.rest().split_whitespace().next_back()?;
    (last_word.eq_ignore_ascii_case("rules") && rest?.rest().contains(':')).then_some((game, line))
}

fn read_opening(record: &mut Record, game: &str, line: Cursor, rest: Cursor) -> Result<(), Fault> {
    record.set("game", game, line.span())?;
    let (rules, after) = rest.split(' ');
    record.set("rules", rules.rest(), rules.span())?;
    let mut cursor = after.unwrap_or(rest);
    expect(&mut cursor, "rules :")?;
    if !cursor.eat("one turn") {
        let first = cursor.eat("first");
        expect(&mut cursor, "to")?;
        let start = cursor;
        record.set("goal", cursor.take(), cursor.span_since(start))?;
        if !first {
            expect(&mut cursor, "with equal turns")?;
        }
        record.set(
            "finish",
            if first { "first" } else { "round" },
            cursor.span_since(start),
        )?;
    }
    expect(&mut cursor, ". players :")?;
    record.set("players", cursor.rest(), cursor.span())
}

fn expect(cursor: &mut Cursor, phrase: &str) -> Result<(), Fault> {
    match cursor.eat(phrase) {
        true => Ok(()),
        false => Err(cursor.expected(&format!("`{}`", phrase.replace(" :", ":")))),
    }
}
