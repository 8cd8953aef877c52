//! Plays somebody's Pig program many times, and says whether it keeps the rules.

mod assignment;
mod drive;
mod judge;
mod learn;
mod submission;
mod system;
mod transcript;

fn main() {}
