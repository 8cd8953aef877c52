//! Throws and answers.

use pig_core::Throw;

use super::{Prose, Subject, continues_number, ends_clause};
use crate::ProblemKind;
use crate::answers::decision;
use crate::cursor::Cursor;
use crate::problem::Fault;
use crate::read::Item;
use crate::read::phrases::{BEFORE_THROW, BETWEEN_HALVES, OPENERS, PHRASES};
use crate::throws::{JOINERS, names_pigs, pig};

impl Prose {
    /// Takes the answer to an open question, which has the rest of its line to itself.
    pub(super) fn answer(&mut self, cursor: &mut Cursor) -> bool {
        let mut ahead = *cursor;
        ahead.skip(&["*", "_"]);
        let start = ahead;
        let Some(decision) = decision(&mut ahead).filter(|_| self.question_is_open) else {
            return false;
        };
        let span = ahead.span_since(start);
        ahead.skip(&["*", "_", "."]);
        if ahead.is_done() {
            self.push(span, Item::Decide(decision));
            *cursor = ahead;
        }
        ahead.is_done()
    }

    pub(super) fn throw(&mut self, subject: Subject, cursor: &mut Cursor) -> Result<(), Fault> {
        let trails_off = { *cursor }.eat_any(&[". . .", "…"]);
        if counts_something(*cursor) {
            return Ok(());
        }
        cursor.skip(BEFORE_THROW);
        let start = *cursor;
        let mut ahead = start;
        let is_word = ahead.take().starts_with(char::is_alphabetic) && !names_pigs(start);
        if is_word && !trails_off && ahead.peek().starts_with(char::is_alphabetic) {
            return Ok(()); // "rolls the die", "gets a last turn"
        }
        let throw = self.halves(cursor)?;
        let mut ahead = *cursor;
        let lists_more =
            ahead.eat_any(&[",", ";"]) && ahead.number().is_some() && ends_clause(ahead);
        if lists_more || continues_number(*cursor) || is_stray_throw(*cursor) || { *cursor }
            .number()
            .is_some()
        {
            return Err(cursor.expected("the end of the throw"));
        }
        let before = self.record.entries.len();
        self.mover(subject)?;
        // "You rolled a 1", and then "You rolled a 1, so your turn is over".
        let last = self
            .record
            .entries
            .last()
            .filter(|_| self.record.entries.len() == before);
        if throw == Throw::Die(1) && last.is_some_and(|last| last.item == Item::Throw(throw)) {
            let message =
                "it is ambiguous whether this repeats the last throw or is the next player's";
            return match self.record.names.is_empty() {
                true => Err(cursor
                    .span_since(start)
                    .fault(ProblemKind::Ambiguous, message)),
                false => Ok(()),
            };
        }
        self.first_throw.get_or_insert(throw);
        self.push(cursor.span_since(start), Item::Throw(throw));
        Ok(())
    }

    /// A throw, whose two dice or pigs may be joined by "and".
    fn halves(&self, cursor: &mut Cursor) -> Result<Throw, Fault> {
        let mut ahead = *cursor;
        if let Some(first) = pig(&mut ahead)
            && (ahead.eat_any(BETWEEN_HALVES) || ahead.eat(","))
            && let Some(second) = pig(&mut ahead)
        {
            *cursor = ahead;
            return Ok(Throw::Pigs(first, second));
        }
        let spelling = self.record.header.spelling();
        let throw = spelling.throw(cursor)?;
        let mut ahead = *cursor;
        match throw {
            Throw::Die(first) if ahead.eat_any(BETWEEN_HALVES) && { ahead }.number().is_some() => {
                *cursor = ahead;
                Ok(Throw::Dice(first, spelling.die(cursor)?))
            }
            _ => Ok(throw),
        }
    }
}

/// Whether a pig is joined to something here, outside any throw.
pub(super) fn is_stray_throw(start: Cursor) -> bool {
    let (mut joiner_first, mut pig_first) = (start, start);
    joiner_first.eat_any(JOINERS) && names_pigs(joiner_first)
        || pig(&mut pig_first).is_some() && pig_first.eat_any(JOINERS)
}

/// Whether the number after a verb of throwing is no face: "rolled 3 times", "rolls a 6-sided die".
pub(in crate::read) fn counts_something(mut cursor: Cursor) -> bool {
    cursor.skip(&[".", "…", ":"]);
    let has_article = cursor.eat_any(&["a", "an"]);
    if cursor.number().is_none() {
        return false;
    }
    let is_noun_next = !ends_clause(cursor)
        && cursor.ahead().number().is_none()
        && !cursor.ahead().eat_any(OPENERS)
        && cursor.ahead().choose(PHRASES).is_none();
    cursor.eat_any(&["sided", "- sided"]) || !has_article && is_noun_next
}
