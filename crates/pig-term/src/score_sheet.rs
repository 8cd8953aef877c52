//! The score sheet, fitted to a terminal.

use console::{measure_text_width, style, truncate_str};
use pig_notation::Story;
use pig_play::Sheet;

use crate::layout::Column::Right;
use crate::layout::table;

/// The first column, with its gap.
const MARGIN: usize = 8;
/// What a score such as `+100` takes.
const LEAST_CELL: usize = 4;

/// The last `most_rows` rows of the sheet and the totals, or `None` if `columns` is too narrow for it.
pub fn score_sheet(story: Story, most_rows: usize, columns: usize) -> Option<String> {
    let Sheet {
        names,
        rows,
        totals,
    } = Sheet::of(story);
    let seats = names.len();
    let room = (columns.saturating_sub(MARGIN) / seats)
        .checked_sub(2)
        .filter(|&room| room >= LEAST_CELL)?;
    let names = short_names(&Vec::from_iter(names.iter().map(AsRef::as_ref)), room);
    let headings: Vec<_> = ["round"]
        .into_iter()
        .chain(names.iter().map(AsRef::as_ref))
        .map(Right)
        .collect();
    let shown = rows[rows.len().saturating_sub(most_rows)..].iter();
    let shown = shown.map(|row| {
        [row.label()]
            .into_iter()
            .chain(row.cells[..seats].iter().cloned())
            .collect()
    });
    let totals = ["total".into()]
        .into_iter()
        .chain(totals)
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
