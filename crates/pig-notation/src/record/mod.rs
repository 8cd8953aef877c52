//! What every reader makes: moves and claims, with their places.

mod header;
mod infer;

use pig_core::{Decision, MAX_SEATS, Move, Throw, TurnEnd};

use crate::cursor::Cursor;
use crate::names::{name_length, same_name, same_spelling, valid_name};
use crate::problem::{Fault, Span};
use crate::text::quote;
use crate::{Amendment, ProblemKind, Settings};
pub(crate) use header::Header;
pub(crate) use infer::Inferred;

/// Each keeps a copy of the names, so a file of nothing else would take too much memory.
const MAX_AMENDMENTS: usize = 100_000;

/// The form that a record had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// A log with a `pig-log:` line.
    Log,
    /// A line for each turn, as in a log, but with no `pig-log:` line.
    Notes,
    /// A seed and no throws.
    Seed,
    /// Throws with no names.
    Rolls,
    /// A printed run.
    Transcript,
}

/// What a stated number claims to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    /// What the last throw scored.
    Throw,
    /// The running total of the turn.
    TurnTotal,
    /// What the turn came to.
    TurnScore,
    /// The banked score of whoever moved last.
    Overall,
    /// Just "score": the turn's or the banked one.
    Either,
    /// "Total score": in mid-turn it may be the turn's, but afterwards it should be the banked one.
    Total,
    /// A seat's banked score.
    Standing(u8),
    /// The leader's score in a last turn.
    ToBeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Throw(Throw),
    Decide(Decision),
    /// A seat's line in a log, which implies that the line before ended in a hold.
    TurnLine(u8),
    /// The moves that follow are said to be this seat's.
    Mover(u8),
    Figure(Figure, u32),
    /// The last throw is said to have ended the turn in this way.
    Lost(TurnEnd),
    /// This seat is said to have left the game.
    Out(u8),
    TurnOver,
    /// The stated winners, a bit for each seat. 0 is someone who is not at the table.
    Winners(u8),
    /// A draw between players who are not named.
    Draw,
    /// This move is taken back.
    Undo(Move),
    /// An index into the record's amendments.
    Amend(u32),
    /// The last amendment is taken back.
    Unamend,
    Caveat(Caveat),
}

/// Where the reader of a transcript was not sure. A verdict must be no surer than it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caveat {
    /// A line that may state a throw, a figure or a result, and was not understood.
    Unread,
    /// A line of source code or of a README.
    NotARun,
    /// Words that seem harmless, but could be a move in an unknown wording.
    Chatter,
    /// The question, whose answer may be missing.
    Question,
    /// The next entry is a guess at what its words mean.
    Guess,
}

/// Kept to 16 bytes, since a file can hold eight million.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(crate) span: Span,
    pub(crate) item: Item,
}

#[derive(Debug)]
pub(crate) struct Record {
    pub(crate) form: Form,
    pub(crate) header: Header,
    /// The players in seat order: as listed, or else as they appear.
    pub(crate) names: Vec<String>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) amendments: Vec<Amendment>,
    /// The names before each amendment that stands.
    former_names: Vec<Vec<String>>,
    /// A note on the titles.
    pub(crate) passed_over: Option<String>,
}

impl Record {
    pub(crate) fn new(form: Form, given: &Settings) -> Self {
        let mut record = Self {
            form,
            header: Header::new(given),
            names: Vec::new(),
            entries: Vec::new(),
            amendments: Vec::new(),
            former_names: Vec::new(),
            passed_over: None,
        };
        record.seat_listed_players();
        record
    }

    /// The cursor after each player's name that is next.
    pub(crate) fn after_names<'a>(&self, start: Cursor<'a>) -> impl Iterator<Item = Cursor<'a>> {
        self.names.iter().filter_map(move |name| {
            let mut after = start;
            after.advance(name_length(start.rest(), name)?);
            Some(after)
        })
    }

    /// Whether each name surely has its own seat. An unlisted one may not, if play began with no
    /// name, or if a `Player 1` who sits elsewhere is another word for someone.
    pub(crate) fn seats_are_certain(&self) -> bool {
        let number = |seat: usize| {
            self.names[seat]
                .strip_prefix("Player ")?
                .parse::<usize>()
                .ok()
        };
        let is_in_place = |seat| number(seat).is_none_or(|number| number == seat + 1);
        let mut items = self.entries.iter().map(|entry| entry.item);
        let first = items.find(|item| matches!(item, Item::Mover(_) | Item::Throw(_)));
        let begins_unnamed = matches!(first, Some(Item::Throw(_)));
        self.header.listed_players().is_some()
            || (0..self.names.len())
                .all(|seat| is_in_place(seat) && (!begins_unnamed || number(seat).is_some()))
    }

    pub(crate) fn set(&mut self, key: &'static str, value: &str, span: Span) -> Result<(), Fault> {
        self.header.set(key, value, span)?;
        self.seat_listed_players();
        Ok(())
    }

    fn seat_listed_players(&mut self) {
        if let Some(players) = self.header.listed_players() {
            self.names = players.names().map(str::to_owned).collect();
        }
    }

    pub(crate) fn push(&mut self, span: Span, item: Item) {
        self.entries.push(Entry { span, item });
    }

    /// Adds an amendment as a log spells it. The lines after it use the names that it leaves.
    pub(crate) fn amend(&mut self, text: &str, span: Span) -> Result<(), Fault> {
        let refuse = |why: &str| span.fault(ProblemKind::Syntax, why);
        if self.header.listed_players().is_none() {
            return Err(refuse("a record with corrections must list its players"));
        } else if self.amendments.len() == MAX_AMENDMENTS {
            return Err(refuse("a record has at most 100,000 corrections"));
        }
        let amendment =
            Amendment::from_spelled(text, |name| self.known_seat(name).map(usize::from))
                .map_err(|why| refuse(&why))?;
        self.former_names.push(self.names.clone());
        let valid = |name| valid_name(name).map_err(|error| refuse(&error.to_string()));
        match &amendment {
            Amendment::Join(name) if self.names.len() < MAX_SEATS => self.names.push(valid(name)?),
            Amendment::Rename(seat, name) => self.names[*seat] = valid(name)?,
            _ => {}
        }
        self.push(span, Item::Amend(self.amendments.len() as u32));
        self.amendments.push(amendment);
        Ok(())
    }

    pub(crate) fn unamend(&mut self, span: Span) {
        if let Some(names) = self.former_names.pop() {
            self.names = names;
        }
        self.push(span, Item::Unamend);
    }

    pub(crate) fn throws(&self) -> impl Iterator<Item = (Span, Throw)> {
        self.entries.iter().filter_map(|entry| match entry.item {
            Item::Throw(throw) => Some((entry.span, throw)),
            _ => None,
        })
    }

    /// The seat of the closest match, since two names in a saved log may be nearly the same.
    pub(crate) fn known_seat(&self, name: &str) -> Option<u8> {
        let matches = [<str as PartialEq>::eq, same_spelling, same_name];
        let seat = matches
            .into_iter()
            .find_map(|is_same| self.names.iter().position(|known| is_same(known, name)));
        seat.map(|seat| seat as u8)
    }

    /// The seat of `name`, who takes the next free one if the players were not listed.
    pub(crate) fn seat(&mut self, name: &str, span: Span) -> Result<u8, Fault> {
        if let Some(seat) = self.known_seat(name) {
            return Ok(seat);
        }
        let name = valid_name(name).map_err(|error| span.fault(ProblemKind::Syntax, error))?;
        let players = self.header.settings.players.as_ref();
        if self.names.len() >= players.map_or(MAX_SEATS, |players| players.seats()) {
            let (name, names) = (quote(&name), self.names.join(", "));
            let message = match players {
                Some(_) => format!("{name} is not one of the players: {names}"),
                None => format!("{name} is one too many: a table has at most {MAX_SEATS} players"),
            };
            return Err(span.fault(ProblemKind::Settings, message));
        }
        self.names.push(name);
        Ok(self.names.len() as u8 - 1)
    }
}
