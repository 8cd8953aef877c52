//! Tests of the whole product, a module per topic.

mod analysis;
mod assignments;
mod docs;
mod figures;
mod honesty;
mod keeper;
mod layout;
#[cfg(unix)]
mod marker;
mod marking;
mod playing;
mod properties;
mod reading;
mod released;
mod review;
#[cfg(unix)]
mod saving;
mod solver;
#[cfg(unix)]
mod terminal;
