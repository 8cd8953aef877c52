//! Game after game between the same players, and what is asked between them.

use std::path::PathBuf;

use console::style;
use pig_notation::{Log, Table, Throws};
use pig_play::{Tally, rematch};
use pig_solver::Reviewer;
use pig_term::{Failure, aside, print, print_review, wrap};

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
        log = start_in_sitting(rematch(&log), log.throws() == Throws::Manual, aids)?;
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
                    print_review(
                        log.table().players(),
                        log.history().game(),
                        &review,
                        pig_play::subject(log.table().players(), log.history().game()),
                    )
                })?,
                Err(error) => aside("warning", error),
            },
            _ => return Ok(false),
        }
    }
}
