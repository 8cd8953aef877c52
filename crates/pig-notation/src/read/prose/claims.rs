//! Stated scores and winners.

use super::seats::default_seat;
use super::{Prose, Subject, continues_number, ends_clause};
use crate::cursor::Cursor;
use crate::problem::Fault;
use crate::read::phrases::BEFORE_FIGURE;
use crate::read::{Figure, Item};

impl Prose {
    pub(super) fn figure(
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

    pub(super) fn standing(&mut self, subject: Subject, cursor: &mut Cursor) {
        let Some(seat) = self.known_seat(subject.text) else {
            return;
        };
        let (start, mut ahead) = (*cursor, *cursor);
        let Some(score) = ahead.number() else {
            return;
        };
        let span = ahead.span_since(start);
        ahead.eat_any(&["points", "point"]);
        if ends_clause(ahead) || default_seat(ahead).is_some() {
            self.push(span, Item::Figure(Figure::Standing(seat), score));
            *cursor = ahead;
        }
    }

    pub(super) fn bar(&mut self, cursor: &mut Cursor) {
        cursor.skip(&["█", "░"]);
        let start = *cursor;
        if let Some(score) = cursor.number() {
            if let Some(seat) = self.known_seat(cursor.split(':').0.rest().trim_end()) {
                self.push(
                    cursor.span_since(start),
                    Item::Figure(Figure::Standing(seat), score),
                );
            }
            *cursor = cursor.end();
        }
    }

    pub(super) fn winner(&mut self, subject: Subject, cursor: &mut Cursor) {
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
}

/// Whether a count of points is next, as in "wins 9 points this round".
pub(super) fn is_points(mut cursor: Cursor) -> bool {
    cursor.number().is_some() && cursor.eat_any(&["points", "point"])
}
