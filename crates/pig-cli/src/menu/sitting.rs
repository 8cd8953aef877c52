//! Game after game between the same players, with a running tally.

use std::path::PathBuf;

use console::style;
use pig_notation::{Amendment, Beat, Log, Table, Throws, same_name};
use pig_solver::Reviewer;
use pig_term::{Failure, aside, plural, print, print_review, wrap};

use crate::args::Aids;
use crate::play::{resume_in_sitting, start_in_sitting};
use crate::terminal::select;

/// The first game of a sitting.
pub(super) enum Start {
    /// The program throws.
    Thrown(Table),
    /// People throw for real.
    Real(Table),
    Saved(PathBuf),
}

#[derive(Default)]
struct Tally {
    /// In the order in which the players first sat down.
    wins: Vec<(String, usize)>,
    draws: usize,
}

pub(super) fn run(start: Start, aids: Aids) -> Result<(), Failure> {
    let mut log = match start {
        Start::Thrown(table) => start_in_sitting(table, false, aids),
        Start::Real(table) => start_in_sitting(table, true, aids),
        Start::Saved(path) => resume_in_sitting(&path, aids),
    }?;
    let (mut tally, mut reviewer) = (Tally::default(), Reviewer::default());
    while log.history().game().is_over() {
        tally.add(&log);
        print(format!("\n{}", style(wrap(&tally.describe())).bold()))?;
        if !wants_rematch(&log, &mut reviewer)? {
            break;
        }
        print("")?;
        log = start_in_sitting(rotated(&log), log.throws() == Throws::Manual, aids)?;
    }
    Ok(())
}

fn wants_rematch(log: &Log, reviewer: &mut Reviewer) -> Result<bool, Failure> {
    let has_review = log.table().setup().seats() == 2 && !log.history().is_corrected();
    let choices: &[&str] = if has_review {
        &["Rematch", "Review", "Quit"]
    } else {
        &["Rematch", "Quit"]
    };
    loop {
        match select("What next?", choices, 0)?.map(|chosen| choices[chosen]) {
            Some("Rematch") => return Ok(true),
            Some("Review") => match reviewer.review(log.history()) {
                Ok(review) => print("").and_then(|()| {
                    print_review(log.table().players(), log.history().game(), &review)
                })?,
                Err(error) => aside("warning", error),
            },
            _ => return Ok(false),
        }
    }
}

/// The first seat goes last. Whoever chose to leave stays away, unless too few would be left.
fn rotated(log: &Log) -> Table {
    let leavers: Vec<usize> = log
        .story()
        .beats()
        .filter_map(|(beat, _)| match beat {
            Beat::Amended(&Amendment::Leave(seat), _) => Some(seat),
            _ => None,
        })
        .collect();
    let mut seats: Vec<usize> = (0..log.table().players().seats()).collect();
    if seats.len() - leavers.len() >= 2 {
        seats.retain(|seat| !leavers.contains(seat));
    }
    seats.rotate_left(1);
    log.table()
        .reseated(&seats)
        .unwrap_or_else(|| log.table().clone())
}

impl Tally {
    fn add(&mut self, log: &Log) {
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

    fn describe(&self) -> String {
        let mut parts: Vec<_> = self
            .wins
            .iter()
            .map(|(name, wins)| format!("{name} {wins}"))
            .collect();
        parts.extend((self.draws > 0).then(|| plural(self.draws, "draw")));
        format!("Games won: {}", parts.join(", "))
    }
}
