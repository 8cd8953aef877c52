//! Logs and hand-typed notes: titles, a header, and then turn lines or bare throws.

use pig_core::Throw;

use super::titles::{self, MAX_TITLES};
use crate::answers::decision;
use crate::cursor::Cursor;
use crate::names::HEADER_KEYS;
use crate::problem::Fault;
use crate::record::Header;
use crate::record::{Entry, Item, Record};
use crate::text::quote;
use crate::throws::{SEPARATORS, Spelling, names_pigs};
use crate::{Form, ProblemKind, Settings, Throws};

pub(super) fn is_version_line(line: Cursor) -> bool {
    line.ahead().eat("pig - log :")
}

pub(super) fn record(text: &str, given: &Settings) -> Result<Record, Fault> {
    let mut record = Record::new(Form::Notes, given);
    let uncommented = Cursor::lines(text).map(|line| line.split('#').0);
    let mut lines = uncommented.filter(|line| !line.is_done()).peekable();
    let all_titles = std::iter::from_fn(|| lines.next_if(|&line| is_title(line)));
    let titles: Vec<_> = all_titles.take(MAX_TITLES).collect();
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
    titles::check_none_is_a_turn(&titles, &record)?;
    titles::check_none_is_a_player(&record, text)?;
    check_no_dot(&record.entries, text)?;
    check_last_face(&record, text)?;
    Ok(record)
}

/// Where `no` is also used for a hold, `no dot` after a throw could be a hold and a `dot`.
fn check_no_dot(entries: &[Entry], text: &str) -> Result<(), Fault> {
    let starts_with_no = |entry: &Entry| Cursor::new(&text[entry.span.range()]).eat("no");
    let is_throw = |entry: &Entry| matches!(entry.item, Item::Throw(_));
    let holds_with_no = |entry| {
        matches!(
            entry,
            &Entry {
                item: Item::Decide(_),
                ..
            }
        ) && starts_with_no(entry)
    };
    if !entries.iter().any(holds_with_no) {
        return Ok(());
    }
    match entries
        .array_windows()
        .find(|[before, entry]| is_throw(before) && is_throw(entry) && starts_with_no(entry))
    {
        Some([_, entry]) => {
            let message =
                "it is ambiguous whether this `no` is a hold: write `nodot`, or `hold dot`";
            Err(entry.span.fault(ProblemKind::Ambiguous, message))
        }
        None => Ok(()),
    }
}

/// Where a die can show 10, a log that ends with `1` and no line break may have lost a digit.
fn check_last_face(record: &Record, text: &str) -> Result<(), Fault> {
    if let Some(&Entry {
        span,
        item: Item::Throw(Throw::Die(face) | Throw::Dice(_, face)),
    }) = record.entries.last()
        && let Spelling::Dice(sides) = record.header.spelling()
        && record.form == Form::Log
        && span.range().end == text.len()
        && face <= sides / 10
    {
        let message = "is the log cut off? If this throw is whole, add a line break after it";
        return Err(span.fault(ProblemKind::Ambiguous, message));
    }
    Ok(())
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

/// Whether the line is neither a setting nor a try at moves.
pub(super) fn is_title(line: Cursor) -> bool {
    header_line(line).is_none() && misspelt_key(line).is_none() && titles::has_no_moves(line)
}

fn turn_line(record: &mut Record, line: Cursor) -> Result<(), Fault> {
    let mut amendment = line;
    if record.form == Form::Log && amendment.eat("=") {
        return record.amend(content(amendment), line.span());
    }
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
