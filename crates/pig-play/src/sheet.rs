//! The score sheet of a real table: a column for each player, and a row for each round.

use pig_core::{Game, MAX_SEATS, TurnEnd};
use pig_notation::{Amendment, Beat, Story};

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
        let mut beats = story.beats().peekable();
        while let Some((beat, after)) = beats.next() {
            let before = std::mem::replace(&mut game, after);
            let (mover, scores) = (before.position().seat(), before.position().scores());
            let is_skip =
                |(beat, _): &(Beat, Game)| matches!(beat, Beat::Amended(Amendment::Skip, _));
            // Points for the mover that end the turn, or come just before a skip, are that turn's.
            let mut is_turn = false;
            if matches!(beat, Beat::Amended(&Amendment::Score(seat, 1..), _) if seat == mover) {
                is_turn = game.is_over() || game.position().seat() != mover;
                if let Some((_, skipped)) = beats.next_if(|next| !is_turn && is_skip(next)) {
                    (game, is_turn) = (skipped, true);
                }
            }
            let change =
                |seat: usize| i64::from(game.position().scores()[seat]) - i64::from(scores[seat]);
            if let Beat::Amended(_, table) = beat {
                players = table.players();
            }
            let turn = match beat {
                Beat::Moved(event) if event.end == Some(TurnEnd::Out) => "out".into(),
                Beat::Moved(event) if event.end.is_some() => change(mover).to_string(),
                Beat::Amended(..) if is_turn => change(mover).to_string(),
                Beat::Amended(Amendment::Skip, _) => "0".into(),
                Beat::Amended(&Amendment::Score(seat, _), _) => {
                    let mut row = Row::default();
                    row.cells[seat] = format!("{:+}", change(seat));
                    rows.push(row);
                    continue;
                }
                _ => continue,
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
