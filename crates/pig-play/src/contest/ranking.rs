//! A comparison's results in order of merit, and as CSV.

use std::io::{self, Write};

use serde::Serialize;

use super::entrant::{BORROWED, Entrant};
use crate::spreadsheet_text;

/// Means that differ by less than this are equal but for rounding.
const TIE: f64 = 1e-10;

/// Every entrant, from the best.
pub struct Ranking<'a> {
    /// In order of rank.
    pub standings: Vec<Standing<'a>>,
    /// `[a][b]` is `a`'s chance from seat 1 against `b`, in the order in which they were given.
    chances: &'a [Vec<f64>],
}

/// One entrant's result.
pub struct Standing<'a> {
    /// From 1. Equal strategies share one.
    pub rank: usize,
    /// Whose it is.
    pub entrant: &'a Entrant,
    /// The mean chance against the others, over both seats.
    pub mean: f64,
    /// The same from each seat.
    pub by_seat: [f64; 2],
    index: usize,
}

#[derive(Serialize)]
struct Row {
    rank: usize,
    name: String,
    strategy: String,
    mean: f64,
    seat1: f64,
    seat2: f64,
    /// Only a class's contest has this column.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'static str>,
}

impl<'a> Ranking<'a> {
    /// `chances` are those of [`pig_solver::compare_contestants`].
    pub fn new(entrants: &'a [Entrant], chances: &'a [Vec<f64>]) -> Self {
        let standing = |(index, entrant)| {
            let by_seat = by_seat(chances, index);
            Standing {
                rank: 0,
                entrant,
                mean: (by_seat[0] + by_seat[1]) / 2.0,
                by_seat,
                index,
            }
        };
        let mut standings: Vec<_> = entrants.iter().enumerate().map(standing).collect();
        let means: Vec<f64> = standings.iter().map(|standing| standing.mean).collect();
        for standing in &mut standings {
            standing.rank = 1 + means
                .iter()
                .filter(|&&mean| mean > standing.mean + TIE)
                .count();
        }
        standings.sort_by_key(|standing| standing.rank);
        Self { standings, chances }
    }

    /// The chance of `own` from seat 1 against `other`.
    pub fn first_seat_chance(&self, own: &Standing, other: &Standing) -> f64 {
        self.chances[own.index][other.index]
    }

    /// The same over both seats.
    pub fn chance(&self, own: &Standing, other: &Standing) -> f64 {
        (self.first_seat_chance(own, other) + 1.0 - self.first_seat_chance(other, own)) / 2.0
    }

    /// A row for each entrant.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(out);
        let has_entries = self.standings.iter().any(|it| it.entrant.is_entry);
        for &Standing {
            rank,
            entrant,
            mean,
            by_seat: [seat1, seat2],
            ..
        } in &self.standings
        {
            let [name, strategy] =
                [&entrant.name, &entrant.description].map(|text| spreadsheet_text(text));
            let note = entrant
                .is_borrowed()
                .then_some(BORROWED)
                .or(entrant.warning);
            writer.serialize(Row {
                rank,
                name,
                strategy,
                mean,
                seat1,
                seat2,
                note: has_entries.then(|| note.unwrap_or_default()),
            })?;
        }
        writer.flush()
    }
}

/// A strategy's mean chance against the others, from each seat. Alone, it plays itself.
fn by_seat(chances: &[Vec<f64>], own: usize) -> [f64; 2] {
    let others = (0..chances.len()).filter(|&other| other != own || chances.len() == 1);
    let mean = |chance: &dyn Fn(usize) -> f64| {
        others.clone().map(chance).sum::<f64>() / others.clone().count() as f64
    };
    [
        mean(&|other| chances[own][other]),
        mean(&|other| 1.0 - chances[other][own]),
    ]
}
