//! Game after game between the same players, and what is asked between them.

use std::path::PathBuf;

use console::style;
use pig_notation::{Log, Table, Throws};
use pig_play::{Aids, Tally, rematch, subject};
use pig_solver::Reviewer;
use pig_term::{Failure, aside, print, print_review, wrap};

use crate::play::{resume_in_sitting, start_in_sitting};
use crate::terminal::{any_key, select};

/// The first game of a sitting.
pub(super) enum Start {
    /// The program throws.
    Thrown(Table, Aids),
    /// People throw for real.
    Real(Table),
    Saved(PathBuf),
}

pub(super) fn run(start: Start) -> Result<(), Failure> {
    let mut log = match start {
        Start::Thrown(table, aids) => start_in_sitting(table, false, aids),
        Start::Real(table) => start_in_sitting(table, true, Aids::default()),
        Start::Saved(path) => resume_in_sitting(&path),
    }?;
    let (mut tally, mut reviewer) = (Tally::default(), Reviewer::default());
    while log.history().game().is_over() {
        tally.add(&log);
        print(format!("\n{}", style(wrap(&tally.describe())).bold()))?;
        if !wants_rematch(&log, &mut reviewer)? {
            break;
        }
        print("")?;
        let (keeps_score, aids) = (log.throws() == Throws::Manual, Aids::recorded(log.text()));
        log = start_in_sitting(rematch(&log), keeps_score, aids)?;
    }
    Ok(())
}

fn wants_rematch(log: &Log, reviewer: &mut Reviewer) -> Result<bool, Failure> {
    let mut choices = vec!["Rematch", "Review", "Back to the menu"];
    choices.retain(|&choice| choice != "Review" || !log.history().is_corrected());
    loop {
        match select("What next?", &choices, 0)?.map(|chosen| choices[chosen]) {
            Some("Rematch") => return Ok(true),
            Some("Review") => review(log, reviewer)?,
            _ => return Ok(false),
        }
    }
}

fn review(log: &Log, reviewer: &mut Reviewer) -> Result<(), Failure> {
    let (players, game) = (log.table().players(), log.history().game());
    let reviewed = reviewer.review_any_table(log.history());
    let Ok(review) = reviewed.inspect_err(|error| aside("warning", error)) else {
        return Ok(());
    };
    let mut seat = subject(players, game);
    let people = Vec::from_iter((0..players.seats()).filter(|&seat| !players.is_computer(seat)));
    if people.len() > 1 {
        let names = Vec::from_iter(people.iter().map(|&seat| players.name(seat)));
        let usual = people.iter().position(|&person| person == seat);
        match select("Whose review?", &names, usual.unwrap_or(0))? {
            Some(chosen) => seat = people[chosen],
            None => return Ok(()),
        }
    }
    print("")?;
    print_review(players, game, &review, seat)?;
    any_key()
}
