//! A game with its players, through moves, amendments and undos.

use pig_core::{Event, Game, History, Move};

use crate::{Amendment, Table};

/// An amendment that stands.
#[derive(Clone, Debug)]
pub(crate) struct Amended {
    moves_before: usize,
    amendment: Amendment,
    table_before: Table,
}

#[derive(Clone, Debug)]
pub(crate) struct Ledger {
    /// As it is now.
    pub(crate) table: Table,
    pub(crate) history: History,
    pub(crate) amendments: Vec<Amended>,
}

impl Ledger {
    pub(crate) fn new(table: Table) -> Self {
        Self {
            history: History::new(table.setup()),
            table,
            amendments: Vec::new(),
        }
    }

    /// Makes an amendment, and returns it with any name tidied. If it is refused, nothing changes.
    pub(crate) fn amend(&mut self, amendment: &Amendment) -> Result<Amendment, String> {
        let mut players = self.table.players().clone();
        let is_out = |seat| !self.history.game().position().is_playing(seat);
        let amendment = match amendment {
            Amendment::Join(name) if players.seat_of(name).is_some_and(is_out) => {
                return Err("that player is out: undo that, or join under another name".into());
            }
            Amendment::Join(name) => Amendment::Join(players.name_seat(players.seats(), name)?),
            &Amendment::Rename(seat, _) if seat >= players.seats() => {
                return Err("there is no such seat".into());
            }
            Amendment::Rename(seat, name) => {
                Amendment::Rename(*seat, players.name_seat(*seat, name)?)
            }
            other => other.clone(),
        };
        if let Some(correction) = amendment.correction() {
            self.history
                .correct(correction)
                .map_err(|error| error.to_string())?;
        }
        let table = Table::new(self.history.game().position().setup(), players);
        let (moves_before, table_before) = (
            self.history.moves().len(),
            std::mem::replace(&mut self.table, table),
        );
        self.amendments.push(Amended {
            moves_before,
            amendment: amendment.clone(),
            table_before,
        });
        Ok(amendment)
    }

    pub(crate) fn ends_with_amendment(&self) -> bool {
        self.amendments
            .last()
            .is_some_and(|last| last.moves_before == self.history.moves().len())
    }

    /// Takes back the last amendment and returns it, if no move came after it.
    pub(crate) fn undo_amendment(&mut self) -> Option<Amendment> {
        let is_last = self.ends_with_amendment();
        let undone = self.amendments.pop_if(|_| is_last)?;
        if undone.amendment.correction().is_some() {
            self.history.undo_correction();
        }
        self.table = undone.table_before;
        Some(undone.amendment)
    }

    pub(crate) fn story(&self) -> Story<'_> {
        Story {
            table: &self.table,
            moves: self.history.moves(),
            amendments: &self.amendments,
        }
    }
}

/// Everything that stands of a game, to be told from its start.
#[derive(Clone, Copy, Debug)]
pub struct Story<'a> {
    pub(crate) table: &'a Table,
    pub(crate) moves: &'a [Move],
    pub(crate) amendments: &'a [Amended],
}

/// One thing that happened in a [`Story`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Beat<'a> {
    /// A move.
    Moved(Event),
    /// An amendment, and the table after it.
    Amended(&'a Amendment, &'a Table),
}

impl<'a> Story<'a> {
    /// The table before anyone joined or was renamed.
    pub fn opening_table(self) -> &'a Table {
        self.table_before(0)
    }

    /// Each move and amendment in order, with the game just after it.
    pub fn beats(self) -> impl Iterator<Item = (Beat<'a>, Game)> {
        let mut game = Game::new(self.opening_table().setup());
        let (mut moved, mut amended) = (0, 0);
        std::iter::from_fn(move || {
            let beat = match self
                .amendments
                .get(amended)
                .filter(|next| next.moves_before == moved)
            {
                Some(Amended { amendment, .. }) => {
                    amended += 1;
                    if let Some(correction) = amendment.correction() {
                        game.correct(correction)
                            .expect("the correction was legal before");
                    }
                    Beat::Amended(amendment, self.table_before(amended))
                }
                None => {
                    let played = *self.moves.get(moved)?;
                    moved += 1;
                    Beat::Moved(game.play(played).expect("the move was legal before"))
                }
            };
            Some((beat, game.clone()))
        })
    }

    fn table_before(self, amendment: usize) -> &'a Table {
        self.amendments
            .get(amendment)
            .map_or(self.table, |next| &next.table_before)
    }
}
