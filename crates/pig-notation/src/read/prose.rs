//! Finds the moves and claims in the lines of a printed run.

use pig_core::{MAX_SEATS, Throw};

use super::notes::is_moves;
use super::phrases::{
    AFTER_NAME, BEFORE_FIGURE, BEFORE_THROW, CLAUSE_ENDS, Meaning, OPENERS, PHRASES, POSSESSIVES,
    PRONOUNS,
};
use super::transcript::ends_turn;
use super::{Figure, Item, Record};
use crate::ProblemKind;
use crate::answers::decision;
use crate::cursor::Cursor;
use crate::names::name_length;
use crate::problem::{Fault, Span};
use crate::throws::{JOINERS, names_pigs, pig};

pub(super) struct Prose {
    pub(super) record: Record,
    pub(super) first_throw: Option<Throw>,
    pub(super) turn_has_ended: bool,
    question_is_open: bool,
}

/// The words of a clause before its phrase.
#[derive(Clone, Copy)]
struct Subject<'a> {
    text: &'a str,
    span: Span,
}

impl Prose {
    pub(super) fn new(record: Record) -> Self {
        Self {
            record,
            first_throw: None,
            turn_has_ended: false,
            question_is_open: false,
        }
    }

    pub(super) fn line(&mut self, line: Cursor) -> Result<(), Fault> {
        let (label, labelled) = line.split(':');
        if labelled.map_or_else(|| is_moves(label, 1), |moves| is_moves(moves, 2)) {
            let message = "these throws are not in a transcript's words, such as `Ann rolls a 4.`";
            return Err(line.span().fault(ProblemKind::Syntax, message));
        }
        let mut cursor = if line.peek() == "#" { line.end() } else { line };
        while !cursor.is_done() {
            self.clause(&mut cursor)?;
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
            Meaning::Aside => *cursor = cursor.end(),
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
                self.push(span, item);
            }
            Meaning::Turn | Meaning::States(_) => {}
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

    /// Takes the answer to an open question, which has the rest of its line to itself.
    fn answer(&mut self, cursor: &mut Cursor) -> bool {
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

    fn throw(&mut self, subject: Subject, cursor: &mut Cursor) -> Result<(), Fault> {
        let trails_off = { *cursor }.eat_any(&[". . .", "…"]);
        cursor.skip(BEFORE_THROW);
        let start = *cursor;
        let mut ahead = start;
        let is_word = ahead.take().starts_with(char::is_alphabetic) && !names_pigs(start);
        if is_word && !trails_off && ahead.peek().starts_with(char::is_alphabetic) {
            return Ok(()); // "rolls the die", "gets a last turn"
        }
        let spelling = self.record.header.spelling();
        let mut throw = spelling.throw(cursor)?;
        let mut ahead = *cursor;
        if let (Throw::Die(first), true) = (throw, ahead.eat_any(&["and a", "and"]))
            && { ahead }.number().is_some()
        {
            throw = Throw::Dice(first, spelling.die(&mut ahead)?);
            *cursor = ahead;
        }
        if continues_number(*cursor) || is_stray_throw(*cursor) || { *cursor }.number().is_some() {
            return Err(cursor.expected("the end of the throw"));
        }
        self.mover(subject)?;
        self.first_throw.get_or_insert(throw);
        self.push(cursor.span_since(start), Item::Throw(throw));
        Ok(())
    }

    fn figure(
        &mut self,
        figure: Figure,
        subject: Subject,
        cursor: &mut Cursor,
    ) -> Result<(), Fault> {
        let figure = match (figure, self.known_seat(subject.text)) {
            (Figure::Overall | Figure::Either, Some(seat)) => Figure::Standing(seat),
            (Figure::Either, None) if !subject.text.is_empty() => return Ok(()), // "Target score"
            _ => figure,
        };
        let is_announced = cursor.eat_any(BEFORE_FIGURE);
        cursor.skip(BEFORE_FIGURE);
        let start = *cursor;
        match cursor.number() {
            Some(value) if !continues_number(*cursor) => {
                self.push(cursor.span_since(start), Item::Figure(figure, value));
                Ok(())
            }
            None if !is_announced || figure == Figure::Either => Ok(()),
            _ => Err(start.expected("a score, in whole points")),
        }
    }

    fn standing(&mut self, subject: Subject, cursor: &mut Cursor) {
        let Some(seat) = self.known_seat(subject.text) else {
            return;
        };
        let (start, mut ahead) = (*cursor, *cursor);
        let Some(score) = ahead.number() else {
            return;
        };
        let span = ahead.span_since(start);
        ahead.eat_any(&["points", "point"]);
        if ends_clause(ahead) || self.default_seat(ahead).is_some() {
            self.push(span, Item::Figure(Figure::Standing(seat), score));
            *cursor = ahead;
        }
    }

    fn bar(&mut self, cursor: &mut Cursor) {
        cursor.skip(&["█", "░"]);
        let start = *cursor;
        let score = cursor.number();
        let seat = self.known_seat(cursor.split(':').0.rest().trim_end());
        if let Some((seat, score)) = seat.zip(score) {
            self.push(
                cursor.span_since(start),
                Item::Figure(Figure::Standing(seat), score),
            );
            *cursor = cursor.end();
        }
    }

    fn winner(&mut self, subject: Subject, cursor: &mut Cursor) {
        let seat = self.known_seat(subject.text);
        // Before play, "The first to 50 wins" is only a rule.
        if seat.is_none() && (self.first_throw.is_none() || self.record.names.is_empty()) {
            return;
        }
        self.push(
            subject.span,
            Item::Winners(seat.map_or(0, |seat| 1 << seat)),
        );
        cursor.eat("the game");
        if cursor.eat_any(&["with a score of", "with"]) {
            self.standing(subject, cursor);
        }
    }

    fn mover(&mut self, subject: Subject) -> Result<(), Fault> {
        let is_pronoun = PRONOUNS
            .iter()
            .any(|word| subject.text.eq_ignore_ascii_case(word));
        let seat = match self.known_seat(subject.text) {
            Some(seat) => seat,
            None if subject.text.is_empty() || is_pronoun => return Ok(()),
            None => self.record.seat(subject.text, subject.span)?,
        };
        self.push(subject.span, Item::Mover(seat));
        Ok(())
    }

    /// The seat of a name seen before, or of `Player N`, whose number gives the seat.
    fn known_seat(&mut self, name: &str) -> Option<u8> {
        self.record.known_seat(name).or_else(|| {
            let (number, after) = self.default_seat(Cursor::new(name))?;
            let mut seats = (1..=number).filter(|_| after.is_done());
            let mut seat = |number| {
                self.record
                    .seat(&format!("Player {number}"), Span::new(0, 0))
            };
            seats
                .try_fold(None, |_, number| seat(number).map(Some))
                .ok()?
        })
    }

    fn default_seat<'a>(&self, mut cursor: Cursor<'a>) -> Option<(u32, Cursor<'a>)> {
        let is_next = cursor.eat_any(&["player #", "player"]);
        let number = cursor
            .number()
            .filter(|&number| is_next && number as usize <= MAX_SEATS)?;
        Some((number, cursor))
    }

    fn after_known_name<'a>(&self, start: Cursor<'a>) -> Option<Cursor<'a>> {
        let lengths = self
            .record
            .names
            .iter()
            .filter_map(|name| name_length(start.rest(), name));
        let after = lengths.map(|length| {
            let mut after = start;
            after.advance(length);
            after
        });
        after
            .filter(|&after| { after }.eat_any(AFTER_NAME))
            .min_by_key(|after| after.rest().len())
    }

    fn push(&mut self, span: Span, item: Item) {
        if let Some(ended) = ends_turn(item) {
            self.turn_has_ended = ended;
            self.question_is_open = false;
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

/// Whether a pig is joined to something here, outside any throw.
fn is_stray_throw(start: Cursor) -> bool {
    let (mut joiner_first, mut pig_first) = (start, start);
    joiner_first.eat_any(JOINERS) && names_pigs(joiner_first)
        || pig(&mut pig_first).is_some() && pig_first.eat_any(JOINERS)
}
