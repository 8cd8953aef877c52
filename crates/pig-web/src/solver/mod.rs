//! Solving, which can take seconds, and so is done in a worker.

mod games;
mod jobs;
mod strategies;
mod worker;

pub(crate) use games::{Lapse, League, Person, Report};
pub(crate) use jobs::{Job, run};
pub(crate) use strategies::{Drawing, Place, Results, Tried};
pub(crate) use worker::{Answer, Ticket, ask, begin, connect, dismiss, use_answer, use_latest};
