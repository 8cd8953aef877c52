//! Solving, which can take seconds, and so is done in a worker.

mod jobs;
mod worker;

pub(crate) use jobs::{Job, Lapse, League, Person, Report, run};
pub(crate) use worker::{Answer, ask, connect, use_answer};
