//! Reads any form of text into a record of moves and claims.

mod notes;
mod phrases;
mod prose;
mod titles;
mod transcript;

use crate::Settings;
use crate::cursor::Cursor;
use crate::problem::Fault;
use crate::record::Record;

pub(crate) fn records<'a>(
    text: &'a str,
    given: &'a Settings,
) -> Box<dyn Iterator<Item = Result<Record, Fault>> + 'a> {
    if is_transcript(text) {
        Box::new(transcript::records(text, given))
    } else {
        Box::new(std::iter::once(notes::record(text, given)))
    }
}

fn is_transcript(text: &str) -> bool {
    let mut lines = Cursor::lines(text);
    if lines.clone().any(notes::is_version_line) {
        return false;
    }
    let Some(first) = lines.find(|&line| transcript::starts_game(line)) else {
        return false;
    };
    // One line such as "The night Ann rolled a 6" may be the title of some notes.
    let heads_notes = notes::is_title(first)
        && !lines.clone().any(transcript::starts_game)
        && lines.any(|line| notes::is_moves(line.split(':').1.unwrap_or(line), 2));
    !heads_notes
}
