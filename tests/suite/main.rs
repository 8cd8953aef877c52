//! Tests of the whole product, a module per topic.

mod analysis;
mod assignments;
mod contest;
mod corrections;
mod crowd;
mod docs;
mod entries;
mod exactness;
mod figures;
mod formulas;
mod holding;
mod honesty;
mod house_rules;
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
mod rules_files;
#[cfg(unix)]
mod saving;
mod simulation;
mod solver;
mod stats;
#[cfg(unix)]
mod terminal;
