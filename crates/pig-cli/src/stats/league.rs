//! Everyone's games in one table.

use console::truncate_str;
use pig_play::{Records, Reviewed};
use pig_term::Column::{Left, Right};
use pig_term::{Column, fits, percent, table};

const NAME_COLUMNS: usize = 16;
/// A narrow screen goes without the later ones.
const COLUMNS: [Column; 6] = [
    Left("player"),
    Right("games"),
    Right("wins"),
    Right("draws"),
    Right("won"),
    Right("given up a decision"),
];

pub(super) fn draw(records: &Records) -> String {
    let league = records.league();
    let rows = league.iter().map(|record| {
        let unaided = Reviewed::sum(&record.unaided());
        let lost = (unaided.decisions > 0).then(|| percent(unaided.lost_per_decision(), 2));
        [
            truncate_str(&record.name, NAME_COLUMNS, "…").into_owned(),
            record.games.to_string(),
            record.wins.to_string(),
            record.draws.to_string(),
            percent(record.wins as f64 / record.games as f64, 0),
            lost.unwrap_or_default(),
        ]
    });
    let with = |count| {
        table(
            &COLUMNS[..count],
            rows.clone().map(|row| row[..count].to_vec()),
        )
    };
    let mut tables = (4..=COLUMNS.len()).rev().map(with);
    tables.find(|table| fits(table)).unwrap_or_else(|| with(3))
}
