//! Finds the moves and claims in the lines of a printed run.

use pig_core::{Decision, MAX_SEATS, Throw};

use super::notes::is_moves;
use super::phrases::{
    AFTER_NAME, BEFORE_FIGURE, BEFORE_THROW, BETWEEN_HALVES, CLAUSE_ENDS, Meaning, OPENERS,
    PHRASES, POSSESSIVES, PRONOUNS,
};
use super::{Figure, Item, Record};
use crate::answers::decision;
use crate::cursor::Cursor;
use crate::names::name_length;
use crate::problem::{Fault, Span, quote};
use crate::throws::{JOINERS, names_pigs, pig};
use crate::{Answer, ProblemKind};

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

    /// Makes sure that a line in which no phrase meant anything can be passed over.
    fn chatter(&mut self, line: Cursor) -> Result<(), Fault> {
        let (label, labelled) = line.split(':');
        if labelled.map_or_else(|| is_moves(label, 1), |moves| is_moves(moves, 2)) {
            let message = "these throws are not in a transcript's words, such as `Ann rolls a 4.`";
            return Err(line.span().fault(ProblemKind::Syntax, message));
        }
        if self.first_throw.is_none() {
            return Ok(());
        }
        let text = line.rest().trim_end().to_lowercase();
        let mentions = |words: &[&str]| words.iter().any(|word| text.contains(word));
        let answer = text
            .rsplit_once(['?', ':', ')', '>'])
            .map_or("", |(_, answer)| answer.trim());
        if let Some(Answer::Decide(decision)) = Answer::from_word(answer) {
            let is_yes_or_no = answer.starts_with(['y', 'n']);
            if self.run_has_ended || mentions(&["play again", "another game"]) {
                return Ok(());
            }
            if is_yes_or_no && !mentions(&["roll again", "continue", "keep rolling"]) {
                let message = "expected `Roll again (y/n)?`: it is not clear what this answers";
                return Err(line.span().fault(ProblemKind::Ambiguous, message));
            }
            self.push(line.span(), Item::Decide(decision));
        } else if mentions(&["you win", "winner", " loses the game"])
            || text.contains(|c: char| c.is_ascii_digit()) && mentions(&["score", "total", "point"])
        {
            self.passed_over
                .get_or_insert_with(|| (0, quote(line.rest().trim_end())))
                .0 += 1;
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
            Meaning::Wins
                if cursor.rest().starts_with(|c: char| c.is_ascii_digit())
                    && cursor.rest().contains("point") => {}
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

    fn figure(
        &mut self,
        figure: Figure,
        subject: Subject,
        cursor: &mut Cursor,
    ) -> Result<(), Fault> {
        let figure = match (figure, self.known_seat(subject.text)) {
            (Figure::Overall | Figure::Either, Some(seat)) => Figure::Standing(seat),
            (Figure::Either, None) if !subject.is_nobody() => return Ok(()), // "Target score"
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
            // A label with no figure is chatter, unless its figure is negative or on another line.
            None if figure == Figure::Either && cursor.peek() != "-" => Ok(()),
            None if !is_announced && !cursor.is_done() && cursor.peek() != "-" => Ok(()),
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
        let seat = match self.known_seat(subject.text) {
            Some(seat) => seat,
            None if subject.is_nobody() => return Ok(()),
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

/// Whether a pig is joined to something here, outside any throw.
fn is_stray_throw(start: Cursor) -> bool {
    let (mut joiner_first, mut pig_first) = (start, start);
    joiner_first.eat_any(JOINERS) && names_pigs(joiner_first)
        || pig(&mut pig_first).is_some() && pig_first.eat_any(JOINERS)
}
