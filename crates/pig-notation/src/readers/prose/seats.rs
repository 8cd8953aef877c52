//! Who a clause is about.

use pig_core::MAX_SEATS;

use super::{Prose, Subject};
use crate::cursor::Cursor;
use crate::names::name_length;
use crate::problem::{Fault, Span};
use crate::readers::phrases::{AFTER_NAME, PRONOUNS};
use crate::record::{Caveat, Item};

/// Who has been said to move so far.
pub(in crate::readers) struct Cast {
    /// Whether every player is seated, so that a new name can't be one.
    is_complete: bool,
    /// Whether someone has moved again after another player.
    pub(in crate::readers) has_come_round: bool,
    last_mover: Option<u8>,
    /// A bit for each seat.
    movers: u8,
}

impl Cast {
    pub(super) fn new(is_complete: bool) -> Self {
        Self {
            is_complete,
            has_come_round: false,
            last_mover: None,
            movers: 0,
        }
    }

    pub(super) fn has_mover(&self) -> bool {
        self.last_mover.is_some()
    }
}

impl Prose {
    /// "Ann's turn" may bring in a player, but "End of turn" does not.
    pub(super) fn turn(&mut self, subject: Subject) -> Result<bool, Fault> {
        self.mover(subject, subject.is_possessive)
    }

    /// Notes that the subject is moving, and says whether it is a player or a pronoun.
    pub(super) fn mover(&mut self, subject: Subject, may_be_new: bool) -> Result<bool, Fault> {
        let seat = match self.known_seat(subject.text) {
            Some(seat) => seat,
            None if subject.is_nobody() => {
                // In "Ann: you rolled a 4", who moves is said in a way that is not checked.
                if self.line.has_label {
                    self.doubt_line();
                }
                return Ok(true);
            }
            None if !may_be_new || !self.could_be_new_name(subject.text) => return Ok(false),
            None => self.record.seat(subject.text, subject.span)?,
        };
        let is_new = self.cast.movers & 1 << seat == 0;
        if is_new && self.is_unlikely_name(subject.text) {
            self.record.push(subject.span, Item::Caveat(Caveat::Guess));
        }
        self.cast.has_come_round |= !is_new && self.cast.last_mover != Some(seat);
        self.cast.last_mover = Some(seat);
        self.cast.movers |= 1 << seat;
        self.push(subject.span, Item::Mover(seat));
        Ok(true)
    }

    /// Whether the subject is a pronoun, nothing, or the player who was last said to move.
    pub(super) fn is_mover(&mut self, subject: Subject) -> bool {
        let seat = self.known_seat(subject.text);
        subject.is_nobody() || seat.is_some() && seat == self.cast.last_mover
    }

    /// "Oops you" is no name, and nor is "Ann now" at a table with Ann.
    fn could_be_new_name(&self, words: &str) -> bool {
        let contains = |text: &str, name: &str| {
            let mut tokens = Cursor::new(text).tokens();
            tokens.any(|token| name_length(token.rest(), name).is_some())
        };
        let overlaps = |name: &String| contains(words, name) || contains(name, words);
        !self.cast.is_complete
            && !words.contains('"')
            && !PRONOUNS.iter().any(|pronoun| contains(words, pronoun))
            && !self.record.names.iter().any(overlaps)
    }

    /// Whether a first mover's name may be other words: several, or where another was named.
    fn is_unlikely_name(&self, name: &str) -> bool {
        let last = self.record.entries.last().map(|entry| entry.item);
        self.record.header.listed_players().is_none()
            && default_seat(Cursor::new(name)).is_none()
            && (name.contains(' ')
                || self.first_throw.is_none()
                || matches!(last, Some(Item::Mover(_))))
    }

    /// The seat of a name seen before, or of `Player N`, whose number gives the seat.
    pub(super) fn known_seat(&mut self, name: &str) -> Option<u8> {
        if name.is_empty() {
            return None;
        }
        self.record.known_seat(name).or_else(|| {
            let (number, _) =
                default_seat(Cursor::new(name)).filter(|(_, after)| after.is_done())?;
            let default_name = |number| format!("Player {number}");
            if !self.cast.is_complete {
                for number in 1..=number {
                    self.record
                        .seat(&default_name(number), Span::new(0, 0))
                        .ok()?;
                }
            }
            self.record.known_seat(&default_name(number))
        })
    }

    /// The cursor after the longest name that is the subject of one of this project's own phrases.
    pub(super) fn after_known_name<'a>(&self, start: Cursor<'a>) -> Option<Cursor<'a>> {
        self.record
            .after_names(start)
            .filter(|after| after.ahead().eat_any(AFTER_NAME))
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
