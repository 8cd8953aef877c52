//! The score sheet of a real table: a column for each player, and a row for each round.

use console::{measure_text_width, style, truncate_str};
use pig_core::{Game, MAX_SEATS, TurnEnd};
use pig_notation::{Amendment, Beat, Story};

use crate::layout::Column::Right;
use crate::layout::table;

/// The first column, with its gap.
const MARGIN: usize = 7;
/// What a score such as `+100` takes.
const LEAST_CELL: usize = 4;

/// The last `most_rows` rows of the sheet and the totals, or `None` if `columns` is too narrow for it.
pub fn score_sheet(story: Story, most_rows: usize, columns: usize) -> Option<String> {
    let (mut players, mut game) = (
        story.opening_table().players(),
        Game::new(story.opening_table().setup()),
    );
    // A round's number, or nothing for a correction, and a cell for each seat.
    let mut rows: Vec<(Option<u32>, [String; MAX_SEATS])> = Vec::new();
    let (mut round, mut last_seat) = (0, MAX_SEATS);
    for (beat, after) in story.beats() {
        let before = std::mem::replace(&mut game, after);
        let (mover, scores) = (before.position().seat(), before.position().scores());
        let change =
            |seat: usize| i64::from(game.position().scores()[seat]) - i64::from(scores[seat]);
        if let Beat::Amended(_, table) = beat {
            players = table.players();
        }
        let turn = match beat {
            Beat::Moved(event) if event.end == Some(TurnEnd::Out) => "out".into(),
            Beat::Moved(event) if event.end.is_some() => change(mover).to_string(),
            Beat::Amended(Amendment::Skip, _) => "0".into(),
            Beat::Amended(&Amendment::Score(seat, _), _) => {
                let mut cells: [String; MAX_SEATS] = Default::default();
                cells[seat] = format!("{:+}", change(seat));
                rows.push((None, cells));
                continue;
            }
            _ => continue,
        };
        if mover <= std::mem::replace(&mut last_seat, mover) {
            round += 1;
            rows.push((Some(round), Default::default()));
        }
        if let Some((_, cells)) = rows.iter_mut().rfind(|(number, _)| number.is_some()) {
            cells[mover] = turn;
        }
    }

    let (seats, position) = (players.seats(), game.position());
    let room = (columns.saturating_sub(MARGIN) / seats)
        .checked_sub(2)
        .filter(|&room| room >= LEAST_CELL)?;
    let names: Vec<_> = (0..seats).map(|seat| players.name(seat)).collect();
    let names = short_names(&names, room);
    let headings: Vec<_> = ["round"]
        .into_iter()
        .chain(names.iter().map(AsRef::as_ref))
        .map(Right)
        .collect();
    let shown = rows[rows.len().saturating_sub(most_rows)..].iter();
    let shown = shown.map(|(round, cells)| {
        [round.map_or(String::new(), |round| round.to_string())]
            .into_iter()
            .chain(cells[..seats].iter().cloned())
            .collect()
    });
    let total = |seat| {
        if position.is_playing(seat) {
            position.scores()[seat].to_string()
        } else {
            "out".into()
        }
    };
    let totals = ["total".into()]
        .into_iter()
        .chain((0..seats).map(total))
        .map(|cell| style(cell).bold().to_string());
    Some(table(&headings, shown.chain([totals.collect()])))
}

/// Each name cut to `room` columns: at its end, or in the middle if another would then look the same.
fn short_names(names: &[&str], room: usize) -> Vec<String> {
    let cut = |name, room| truncate_str(name, room, "…");
    let shorten = |&name| {
        let alike = names
            .iter()
            .filter(|other| cut(other, room) == cut(name, room));
        if alike.count() == 1 {
            return cut(name, room).into_owned();
        }
        let mut ends = name.char_indices().map(|(start, _)| &name[start..]);
        let end = ends.find(|end| measure_text_width(end) <= room / 2);
        format!("{}{}", cut(name, room - room / 2), end.unwrap_or_default())
    };
    names.iter().map(shorten).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_that_start_alike_keep_their_ends() {
        let names = ["Alexandra", "Alexander", "Grandmother", "Grandfather", "Jo"];
        assert_eq!(
            super::short_names(&names, 7),
            ["Ale…dra", "Ale…der", "Grandm…", "Grandf…", "Jo"]
        );
    }
}
