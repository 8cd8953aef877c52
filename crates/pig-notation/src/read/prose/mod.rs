//! Finds the moves and claims in the lines of a printed run.

mod chatter;
mod claims;
mod moves;
mod seats;

use pig_core::{Decision, Throw};

use super::phrases::{CLAUSE_ENDS, Meaning, OPENERS, PHRASES, POSSESSIVES, PRONOUNS};
use super::{Figure, Item, Record};
use crate::ProblemKind;
use crate::cursor::Cursor;
use crate::problem::{Fault, Span};
use claims::is_points;
pub(super) use moves::counts_something;
use moves::is_stray_throw;

pub(super) struct Prose {
    pub(super) record: Record,
    pub(super) first_throw: Option<Throw>,
    /// Whether a single turn has said its last word, so that another throw starts another game.
    pub(super) run_has_ended: bool,
    line_is_aside: bool,
    /// How many lines that may state a score or a result were not understood, and the first.
    passed_over: Option<(usize, String)>,
    question_is_open: bool,
}

/// The words of a clause before its phrase.
#[derive(Clone, Copy)]
struct Subject<'a> {
    text: &'a str,
    span: Span,
}

impl Subject<'_> {
    fn is_nobody(self) -> bool {
        self.text.is_empty()
            || PRONOUNS
                .iter()
                .any(|word| self.text.eq_ignore_ascii_case(word))
    }
}

impl Prose {
    pub(super) fn new(record: Record) -> Self {
        Self {
            record,
            first_throw: None,
            run_has_ended: false,
            passed_over: None,
            line_is_aside: false,
            question_is_open: false,
        }
    }

    pub(super) fn finish(mut self) -> Record {
        if let Some((count, first)) = self.passed_over {
            let more = if count > 1 {
                format!(", and {} more like it", count - 1)
            } else {
                String::new()
            };
            self.record.passed_over = Some(format!("passed over {first}{more}"));
        }
        self.record
    }

    pub(super) fn line(&mut self, line: Cursor) -> Result<(), Fault> {
        let known = self.record.entries.len();
        self.line_is_aside = line.peek() == "#" && self.after_known_name(line).is_none();
        let mut cursor = line;
        while !cursor.is_done() && !self.line_is_aside {
            self.clause(&mut cursor)?;
        }
        if self.record.entries.len() == known && !self.line_is_aside {
            self.chatter(line)?;
        }
        Ok(())
    }

    /// Reads on through the next phrase or mark of punctuation.
    fn clause(&mut self, cursor: &mut Cursor) -> Result<(), Fault> {
        if self.answer(cursor) {
            return Ok(());
        }
        let mut start = *cursor;
        match self.after_known_name(start) {
            Some(after) => *cursor = after,
            None if cursor.eat_any(OPENERS) => return Ok(()),
            None => {}
        }
        let mut subject_end = *cursor;
        loop {
            cursor.eat_any(POSSESSIVES);
            let phrase = *cursor;
            if let Some(meaning) = cursor.choose(PHRASES) {
                let (text, span) = (subject_end.text_since(start), subject_end.span_since(start));
                return self.phrase(meaning, Subject { text, span }, phrase, cursor);
            }
            if is_stray_throw(*cursor) {
                return Err(
                    start.expected("a throw in a transcript's words, such as `Rolling ...`")
                );
            }
            if cursor.is_done() || cursor.eat_any(CLAUSE_ENDS) {
                return Ok(());
            }
            let is_decoration = !cursor.take().starts_with(char::is_alphanumeric);
            if is_decoration && subject_end.text_since(start).is_empty() {
                start = *cursor;
            }
            if !is_decoration {
                subject_end = *cursor;
            }
        }
    }

    fn phrase(
        &mut self,
        meaning: Meaning,
        subject: Subject,
        start: Cursor,
        cursor: &mut Cursor,
    ) -> Result<(), Fault> {
        let span = cursor.span_since(start);
        match meaning {
            Meaning::Aside | Meaning::RunEnds => {
                self.line_is_aside = true;
                self.run_has_ended |= meaning == Meaning::RunEnds;
            }
            Meaning::Chatter => {}
            Meaning::Question => {
                cursor.skip(&["?", ":", ">"]);
                self.question_is_open = true;
            }
            Meaning::Throws => self.throw(subject, cursor)?,
            Meaning::Figure(figure) => self.figure(figure, subject, cursor)?,
            Meaning::Has => self.standing(subject, cursor),
            Meaning::Turn if ends_clause(*cursor) => self.mover(subject)?,
            Meaning::States(item)
                if ends_clause(*cursor) || { *cursor }.eat_any(&["and", "with", "at"]) =>
            {
                if matches!(item, Item::Decide(_)) {
                    self.mover(subject)?;
                }
                // "Ann rolls again" may only echo the answer before it.
                if item != Item::Decide(Decision::Roll) || self.last_statement() != Some(item) {
                    self.push(span, item);
                }
            }
            Meaning::Turn | Meaning::States(_) => {}
            Meaning::Wins if is_points(*cursor) => {}
            Meaning::Wins => self.winner(subject, cursor),
            Meaning::WinnerIs => {
                cursor.skip(&[":", "."]);
                let (text, span) = (
                    cursor.rest().trim_end_matches([' ', '.', '!']),
                    cursor.span(),
                );
                *cursor = cursor.end();
                self.winner(Subject { text, span }, cursor);
            }
            Meaning::DrawBetween => {
                let names = cursor.rest().split(',');
                let bits: Option<Vec<_>> = names.map(|name| self.known_seat(name.trim())).collect();
                let winners = bits
                    .unwrap_or_default()
                    .iter()
                    .fold(0, |set, seat| set | 1 << seat);
                self.push(cursor.span(), Item::Winners(winners));
                *cursor = cursor.end();
            }
            Meaning::Undo => {
                self.push(span, Item::Undo);
                *cursor = cursor.end();
            }
            Meaning::Bar => self.bar(cursor),
            Meaning::StrayFace => {
                let mut ahead = *cursor;
                if matches!(ahead.number(), Some(1..=6)) && ends_clause(ahead) {
                    let message = "this looks like a throw: expected `rolls` or `gets` before it";
                    return Err(ahead.span_since(start).fault(ProblemKind::Syntax, message));
                }
            }
        }
        Ok(())
    }

    fn last_statement(&self) -> Option<Item> {
        let mut items = self
            .record
            .entries
            .iter()
            .rev()
            .take(2)
            .map(|entry| entry.item);
        items.find(|item| !matches!(item, Item::Mover(_)))
    }

    fn push(&mut self, span: Span, item: Item) {
        match item {
            Item::TurnOver | Item::Figure(Figure::TurnScore, _) => self.run_has_ended = true,
            Item::Throw(_) | Item::Decide(_) | Item::Undo => {
                (self.run_has_ended, self.question_is_open) = (false, false);
            }
            _ => {}
        }
        self.record.push(span, item);
    }
}

fn ends_clause(cursor: Cursor) -> bool {
    !cursor.peek().starts_with(char::is_alphanumeric)
}

/// Whether digits go on after a point or a dash, as in `21.5`.
fn continues_number(mut cursor: Cursor) -> bool {
    cursor.is_attached()
        && cursor.eat_any(&[".", "-", "/"])
        && cursor.is_attached()
        && cursor.number().is_some()
}
