//! The score sheet of a real table: a column for each player, and a row for each round.

use pig_core::{Game, MAX_SEATS, TurnEnd};
use pig_notation::{Amendment, Story};

use crate::deeds::{Act, deeds};

/// What a score keeper would write down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The players' names as they are now.
    pub names: Vec<String>,
    /// The rounds and corrections, from the first.
    pub rows: Vec<Row>,
    /// Each player's score, or `out`.
    pub totals: Vec<String>,
}

/// One round, or one correction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// The round's number, or `None` for a correction.
    pub round: Option<u32>,
    /// By seat. A seat that took no part has an empty one.
    pub cells: [String; MAX_SEATS],
}

impl Row {
    /// What stands in the first column.
    pub fn label(&self) -> String {
        self.round
            .map_or_else(|| "adjust".into(), |round| round.to_string())
    }
}

impl Sheet {
    /// The sheet of a game so far.
    pub fn of(story: Story) -> Self {
        let mut players = story.opening_table().players();
        let mut game = Game::new(story.opening_table().setup());
        let mut rows: Vec<Row> = Vec::new();
        let (mut round, mut last_seat) = (0, MAX_SEATS);
        for deed in deeds(story) {
            let change = |seat| deed.change(seat);
            let adjustment = |changes: &[(usize, i64)]| {
                let mut row = Row::default();
                changes
                    .iter()
                    .for_each(|&(seat, points)| row.cells[seat] = format!("{points:+}"));
                row
            };
            let mover = deed.mover();
            (players, game) = (deed.table.players(), deed.after.clone());
            let turn = match deed.act {
                Act::Moved(event) if event.end == Some(TurnEnd::Out) => "out".into(),
                Act::Moved(event) if event.end.is_some() => change(mover).to_string(),
                Act::ByHand { .. } | Act::Amended(Amendment::Skip) => change(mover).to_string(),
                Act::Amended(&Amendment::Score(seat, _)) => {
                    rows.push(adjustment(&[(seat, change(seat))]));
                    continue;
                }
                Act::HogCall([loser, gainer], stake) => {
                    rows.push(adjustment(&[(loser, change(loser)), (gainer, stake)]));
                    // A thrower whom the call takes to the goal banks the turn as well.
                    match change(gainer) - stake {
                        0 => continue,
                        banked => banked.to_string(),
                    }
                }
                Act::Moved(_) | Act::Amended(_) => continue,
            };
            if mover <= std::mem::replace(&mut last_seat, mover) {
                round += 1;
                rows.push(Row {
                    round: Some(round),
                    ..Row::default()
                });
            }
            if let Some(row) = rows.iter_mut().rfind(|row| row.round.is_some()) {
                row.cells[mover] = turn;
            }
        }
        let (seats, position) = (0..players.seats(), game.position());
        let total = |seat| {
            if position.is_playing(seat) {
                position.scores()[seat].to_string()
            } else {
                "out".into()
            }
        };
        Self {
            names: seats
                .clone()
                .map(|seat| players.name(seat).into())
                .collect(),
            rows,
            totals: seats.map(total).collect(),
        }
    }
}
