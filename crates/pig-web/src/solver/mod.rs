//! Solving, which can take seconds, and so is done in a worker.

mod games;
mod jobs;
mod strategies;
mod worker;

use pig_core::StrategyName;
use pig_notation::Log;

pub(crate) use games::{Lapse, League, Person, Report};
pub(crate) use jobs::{Job, run};
pub(crate) use strategies::{Drawing, Place, Results, Tried};
pub(crate) use worker::{Answer, Ticket, ask, begin, connect, use_answer};

/// Whether a computer in this game plays perfectly, and so can't move until the game is solved.
pub(crate) fn has_a_seat(log: &Log) -> bool {
    let mut strategies = log.table().players().strategies();
    strategies.any(|seat| seat == Some(StrategyName::Optimal))
}
