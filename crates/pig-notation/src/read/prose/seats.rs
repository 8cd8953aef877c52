//! Who a clause is about.

use pig_core::MAX_SEATS;

use super::{Prose, Subject};
use crate::cursor::Cursor;
use crate::names::name_length;
use crate::problem::{Fault, Span};
use crate::read::Item;
use crate::read::phrases::AFTER_NAME;

impl Prose {
    pub(super) fn mover(&mut self, subject: Subject) -> Result<(), Fault> {
        let seat = match self.known_seat(subject.text) {
            Some(seat) => seat,
            None if subject.is_nobody() => return Ok(()),
            None => self.record.seat(subject.text, subject.span)?,
        };
        self.push(subject.span, Item::Mover(seat));
        Ok(())
    }

    /// The seat of a name seen before, or of `Player N`, whose number gives the seat.
    pub(super) fn known_seat(&mut self, name: &str) -> Option<u8> {
        self.record.known_seat(name).or_else(|| {
            let (number, after) = default_seat(Cursor::new(name))?;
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

    pub(super) fn after_known_name<'a>(&self, start: Cursor<'a>) -> Option<Cursor<'a>> {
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
}

/// The number in `Player N`, if that is next, and the cursor after it.
pub(super) fn default_seat(mut cursor: Cursor<'_>) -> Option<(u32, Cursor<'_>)> {
    let is_next = cursor.eat_any(&["player #", "player"]);
    let number = cursor
        .number()
        .filter(|&number| is_next && number as usize <= MAX_SEATS)?;
    Some((number, cursor))
}
