//! Stated scores and winners. Each method says whether it understood its subject.

use super::seats::default_seat;
use super::{Prose, Subject, continues_number, ends_clause};
use crate::cursor::Cursor;
use crate::problem::{Fault, Span};
use crate::readers::phrases::BEFORE_FIGURE;
use crate::record::{Figure, Item};

impl Prose {
    /// Adds a statement about the turn. Other words before it, as in "No pig out", may undo it.
    pub(super) fn claim(&mut self, subject: Subject, span: Span, item: Item) -> bool {
        let is_about_mover = self.is_mover(subject);
        match is_about_mover {
            true => self.push(span, item),
            false => self.guess(span, item),
        }
        is_about_mover
    }

    pub(super) fn figure(
        &mut self,
        figure: Figure,
        subject: Subject,
        cursor: &mut Cursor,
    ) -> Result<bool, Fault> {
        let is_vague = matches!(figure, Figure::Either | Figure::Total);
        let owner = self
            .known_seat(subject.text)
            .filter(|_| is_vague || figure == Figure::Overall);
        if is_vague && owner.is_none() && !subject.is_nobody() {
            return Ok(false); // "Target score"
        }
        let is_announced = cursor.eat_any(BEFORE_FIGURE);
        cursor.skip(BEFORE_FIGURE);
        let start = *cursor;
        match cursor.number() {
            Some(value) if !continues_number(*cursor) => {
                let span = cursor.span_since(start);
                cursor.eat_any(&["points", "point"]);
                Ok(match owner {
                    Some(seat) => self.banked(seat, span, value),
                    None => self.claim(subject, span, Item::Figure(figure, value)),
                })
            }
            // The figure may be on another line, or be `null`, but "Good luck this turn!" has none.
            None if cursor.peek() != "-" => {
                let is_due = is_announced || !is_vague && subject.is_nobody();
                if is_due && !is_vague && (is_announced || cursor.is_done()) {
                    return Err(start.expected("a score, in whole points"));
                }
                if is_due && self.play_has_begun {
                    self.doubt_line();
                }
                Ok(false)
            }
            _ => Err(start.expected("a score, in whole points")),
        }
    }

    pub(super) fn standing(&mut self, subject: Subject, cursor: &mut Cursor) -> bool {
        let mut ahead = *cursor;
        let Some((seat, score)) = self.known_seat(subject.text).zip(ahead.number()) else {
            return false;
        };
        let span = ahead.span_since(*cursor);
        ahead.eat_any(&["points", "point"]);
        if !ends_clause(ahead) && default_seat(ahead).is_none() {
            return false;
        }
        *cursor = ahead;
        self.banked(seat, span, score)
    }

    /// Adds a seat's banked score. A list that has one seat twice must be wrong about a name.
    fn banked(&mut self, seat: u8, span: Span, score: u32) -> bool {
        if self.line.listed_seats & 1 << seat != 0 {
            self.doubt_line();
        }
        self.line.listed_seats |= 1 << seat;
        self.push(span, Item::Figure(Figure::Standing(seat), score));
        true
    }

    /// "Ann is out" may only mean that her turn is, so it is a guess.
    pub(super) fn is_out(&mut self, subject: Subject, cursor: &mut Cursor) -> bool {
        cursor.eat("out");
        let seat = self
            .known_seat(subject.text)
            .filter(|_| ends_clause(*cursor));
        seat.inspect(|&seat| self.guess(subject.span, Item::Out(seat)))
            .is_some()
    }

    /// A row of the standings: a bar, a score, a name, and perhaps `: out`.
    pub(super) fn bar(&mut self, cursor: &mut Cursor) -> bool {
        cursor.skip(&["█", "░"]);
        let mut ahead = *cursor;
        let score = ahead.number();
        let (name, status) = ahead.split(':');
        if let Some((score, seat)) = score.zip(self.known_seat(name.rest().trim_end())) {
            self.banked(seat, ahead.span_since(*cursor), score);
            *cursor = status.unwrap_or(cursor.end());
            if cursor.eat("out") {
                self.guess(name.span(), Item::Out(seat));
            }
        }
        false
    }

    pub(super) fn wins(&mut self, subject: Subject, cursor: &mut Cursor) -> bool {
        // "Bob won't score", "Ann wins 9 points this round"
        if cursor.ahead().eat_any(&["' t", "’ t"]) || cursor.ahead().number().is_some() {
            return false;
        }
        let seat = self.known_seat(subject.text);
        let winners = Item::Winners(seat.map_or(0, |seat| 1 << seat));
        cursor.eat("the game");
        let has_score = cursor.eat_any(&["with a score of", "with"]);
        match seat.is_some() && (has_score || ends_clause(*cursor)) {
            true => self.push(subject.span, winners),
            false => self.guess(subject.span, winners),
        }
        if has_score {
            self.standing(subject, cursor);
        }
        seat.is_some()
    }

    /// The rest of the line is the winner's name, or in a draw, a list of names.
    pub(super) fn winners(&mut self, subject: Subject, cursor: &mut Cursor, is_draw: bool) -> bool {
        let seats: Option<Vec<u8>> = if is_draw {
            let names = cursor.rest().split(',');
            names.map(|name| self.known_seat(name.trim())).collect()
        } else {
            cursor.skip(&[":", "."]);
            let name = cursor.rest().trim_end_matches([' ', '.', '!']);
            self.known_seat(name).map(|seat| vec![seat])
        };
        let span = cursor.span();
        *cursor = cursor.end();
        let Some(seats) = seats else {
            self.guess(span, Item::Winners(0));
            return false;
        };
        let winners = seats.iter().fold(0, |set, seat| set | 1 << seat);
        self.claim(subject, span, Item::Winners(winners))
    }
}
