//! Game after game between the same players, with a running tally.

use pig_core::{Finish, StrategyName};
use pig_notation::{Amendment, Beat, Log, Players, PlayersError, Table, same_name};

use crate::words::plural;

/// What a computer is called by people who chose it by its level.
const COMPUTER: &str = "Computer";

/// The games that each player has won at one sitting.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// In the order in which the players first sat down.
    wins: Vec<(String, usize)>,
    draws: usize,
}

/// A comma list of people, and after them a computer.
///
/// # Errors
///
/// If a name can't be used, or the table is full.
pub fn with_computer(people: &str, strategy: StrategyName) -> Result<Players, PlayersError> {
    format!("{people},{COMPUTER}={strategy}").parse()
}

/// A table of two, with its first player in the stronger seat: the second, if only that has a last turn.
pub fn in_stronger_seat(table: Table) -> Table {
    if table.setup().finish().is_some_and(Finish::is_symmetric) {
        return table;
    }
    table.reseated(&[1, 0]).unwrap_or(table)
}

/// The table for the next game. The first seat goes last.
pub fn rematch(log: &Log) -> Table {
    let mut seats = stayers(log);
    let first_stays = usize::from(seats[0] == 0);
    seats.rotate_left(first_stays);
    (log.table().reseated(&seats)).unwrap_or_else(|| log.table().clone())
}

/// The seats that play on after this game. Whoever chose to leave stays away, unless too few would be left.
pub(crate) fn stayers(log: &Log) -> Vec<usize> {
    let leaver = |(beat, _)| match beat {
        Beat::Amended(&Amendment::Leave(seat), _) => Some(seat),
        _ => None,
    };
    let leavers = Vec::from_iter(log.story().beats().filter_map(leaver));
    let mut seats = Vec::from_iter(0..log.table().players().seats());
    if seats.len() - leavers.len() >= 2 {
        seats.retain(|seat| !leavers.contains(seat));
    }
    seats
}

impl Tally {
    /// Counts a finished game.
    pub fn add(&mut self, log: &Log) {
        let (began, ended) = (log.story().opening_table().players(), log.table().players());
        let winners: Vec<usize> = log.history().game().winners().collect();
        self.draws += usize::from(winners.len() > 1);
        // All are looked up before any is renamed, since two may have swapped names.
        let rows: Vec<_> = (0..ended.seats())
            .map(|seat| {
                let name = if seat < began.seats() {
                    began.name(seat)
                } else {
                    ended.name(seat)
                };
                self.wins
                    .iter()
                    .position(|(known, _)| same_name(known, name))
            })
            .collect();
        for (seat, &row) in rows.iter().enumerate() {
            let (name, won) = (ended.name(seat).to_owned(), usize::from(winners == [seat]));
            match row.filter(|_| !rows[..seat].contains(&row)) {
                Some(row) => self.wins[row] = (name, self.wins[row].1 + won),
                None => self.wins.push((name, won)),
            }
        }
    }

    /// Such as `Games won: Ann 2, Bob 1, 1 draw`.
    pub fn describe(&self) -> String {
        // `Player 1 2` would be hard to read.
        let has_numbers = self
            .wins
            .iter()
            .any(|(name, _)| name.ends_with(char::is_numeric));
        let gap = if has_numbers { " has " } else { " " };
        let mut parts: Vec<_> = self
            .wins
            .iter()
            .map(|(name, wins)| format!("{name}{gap}{wins}"))
            .collect();
        parts.extend((self.draws > 0).then(|| plural(self.draws, "draw")));
        format!("Games won: {}", parts.join(", "))
    }
}
