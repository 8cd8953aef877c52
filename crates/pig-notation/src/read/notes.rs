//! Logs and hand-typed notes: titles, a header, and then turn lines or bare throws.

use super::header::Header;
use super::{Item, Record};
use crate::answers::decision;
use crate::cursor::Cursor;
use crate::problem::{Fault, quote};
use crate::settings::HEADER_KEYS;
use crate::throws::{JOINERS, SEPARATORS, Spelling, names_pigs};
use crate::{Form, ProblemKind, Settings, Throws};

/// A file with more lines of prose than this at its top is some other document.
const MAX_TITLES: usize = 1000;

pub(super) fn is_version_line(line: Cursor) -> bool {
    { line }.eat("pig - log :")
}

pub(super) fn record(text: &str, given: &Settings) -> Result<Record, Fault> {
    let mut record = Record::new(Form::Notes, given);
    let uncommented = Cursor::lines(text).map(|line| line.split('#').0);
    let mut lines = uncommented.filter(|line| !line.is_done()).peekable();
    let all_titles = std::iter::from_fn(|| lines.next_if(|&line| is_title(line)));
    let titles = Vec::from_iter(all_titles.take(MAX_TITLES));
    if let Some(&title) = titles.first() {
        let more = match titles.len() - 1 {
            0 => String::new(),
            count => format!(", and {count} more"),
        };
        record.passed_over = Some(format!(
            "passed over the title {}{more}",
            quote(content(title))
        ));
    }
    while let Some((key, value)) = lines.peek().copied().and_then(header_line) {
        record.set(key, content(value), value.span())?;
        lines.next();
    }
    if record.header.span("pig-log").is_some() {
        record.form = Form::Log;
    }
    if let Some((line, key)) = lines
        .peek()
        .and_then(|&line| Some((line, misspelt_key(line)?)))
    {
        let (label, turn) = line.split(':');
        if record.known_seat(content(label)).is_none()
            && !turn.is_some_and(|turn| is_moves(turn, 1))
        {
            let message = format!("this is not a header line: did you mean `{key}:`?");
            return Err(line.span().fault(ProblemKind::Syntax, message));
        }
    }
    let has_seed = matches!(record.header.settings.throws, Some(Throws::Seeded(_)));
    match lines.peek().copied() {
        Some(first) if record.form == Form::Log || first.rest().contains(':') => {
            lines.try_for_each(|line| turn_line(&mut record, line))?;
        }
        Some(first) => {
            record.form = Form::Rolls;
            // One cursor for the rest, since two numbers on two lines can be one throw.
            moves(&mut record, first.through(text))?;
        }
        None if record.form == Form::Log => {}
        None if has_seed && !record.header.is_empty() => {
            record.form = Form::Seed;
        }
        None => {
            let message = "there is no game in it: expected a log, a seed, throws or a transcript";
            return Err(Fault::new(ProblemKind::File, None, message));
        }
    }
    // A player's line with no throw that can be read is a bad turn, and no title.
    for (label, turn) in titles.iter().map(|title| title.split(':')) {
        if let (Some(turn), Some(_)) = (turn, record.known_seat(content(label))) {
            return Err(turn.expected("a throw, since this is a player's line"));
        }
    }
    Ok(record)
}

fn content(cursor: Cursor<'_>) -> &str {
    cursor.rest().trim_end()
}

fn header_line(line: Cursor<'_>) -> Option<(&'static str, Cursor<'_>)> {
    let (label, value) = line.split(':');
    let key = HEADER_KEYS
        .into_iter()
        .find(|key| content(label).eq_ignore_ascii_case(key));
    key.zip(value)
}

/// The header key that a line such as `rule: classic` or `goal = 20` just misses.
fn misspelt_key(line: Cursor) -> Option<&'static str> {
    let mut value = line;
    let label = Some(value.take())
        .filter(|label| label.len() < 10)?
        .to_lowercase();
    let has_colon = value.eat(":");
    value.eat("=");
    HEADER_KEYS.into_iter().find(|&key| {
        // Any text can be a player's name, so "Players of the year" is a title.
        (has_colon || key != "players")
            && strsim::damerau_levenshtein(&label, key) <= usize::from(has_colon)
            && Header::new(&Settings::default())
                .set(key, content(value), value.span())
                .is_ok()
    })
}

/// Whether nothing on the line could be a setting or a move.
fn is_title(line: Cursor) -> bool {
    if header_line(line).is_some() || misspelt_key(line).is_some() {
        return false;
    }
    let mut cursor = line
        .split(':')
        .1
        .filter(|after| !after.is_done())
        .unwrap_or(line);
    let (mut has_words, mut after_number) = (false, false);
    while !cursor.is_done() {
        let start = cursor;
        if cursor.eat_any(SEPARATORS) || cursor.eat_any(JOINERS) || decision(&mut cursor).is_some()
        {
            continue;
        }
        // Up to 99 a number may stand for a pig, and two in a row for a throw.
        let number = { start }.number().filter(|&number| number < 100);
        let token = cursor.take();
        let is_face = matches!(token.as_bytes(), [b'1'..=b'6']);
        if is_face || names_pigs(start) || number.is_some() && after_number {
            return false;
        }
        after_number = number.is_some();
        has_words |= !token.starts_with(|c: char| c.is_ascii_digit());
    }
    has_words || !line.rest().contains(char::is_alphanumeric)
}

fn turn_line(record: &mut Record, line: Cursor) -> Result<(), Fault> {
    let (label, Some(rest)) = line.split(':') else {
        return Err(line.expected("a name, a colon and a turn, as in `Ann: 4 5 hold`"));
    };
    if let Some((key, _)) = header_line(line) {
        let message = format!("`{key}:` belongs above the turns; a log holds one game");
        return Err(label.span().fault(ProblemKind::Syntax, message));
    }
    let name = content(label);
    let seat = record.seat(name, label.span())?;
    record.push(label.span(), Item::TurnLine(seat));
    moves(record, rest)
}

fn moves(record: &mut Record, mut cursor: Cursor) -> Result<(), Fault> {
    let spelling = record.header.spelling();
    loop {
        cursor.skip(SEPARATORS);
        let start = cursor;
        if cursor.is_done() {
            return Ok(());
        } else if cursor.peek() == "#" {
            cursor = cursor.split('\n').1.unwrap_or_else(|| cursor.end());
        } else if record.form == Form::Log && cursor.eat_any(&["n", "no"]) && !names_pigs(start) {
            return Err(start.expected("`hold` or a whole throw (is the log cut off?)"));
        } else {
            cursor = start;
            let item = next_move(&mut cursor, spelling)?;
            record.push(cursor.span_since(start), item);
        }
    }
}

fn next_move(cursor: &mut Cursor, spelling: Spelling) -> Result<Item, Fault> {
    match decision(cursor) {
        Some(decision) => Ok(Item::Decide(decision)),
        None => spelling.throw(cursor).map(Item::Throw),
    }
}

/// Whether the text is nothing but moves, at least `least` of them, and a throw among them.
pub(super) fn is_moves(mut cursor: Cursor, least: usize) -> bool {
    let (mut count, mut has_throw) = (0, false);
    while !cursor.is_done() {
        let Ok(item) = next_move(&mut cursor, Spelling::Unknown) else {
            return false;
        };
        count += 1;
        has_throw |= matches!(item, Item::Throw(_));
        cursor.skip(SEPARATORS);
    }
    has_throw && count >= least
}
