//! Plays somebody's Pig program many times, and says whether it keeps the rules.

mod assignment;
mod judge;
mod learn;
mod transcript;

fn main() {}
