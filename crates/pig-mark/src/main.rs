//! Plays somebody's Pig program many times, and says whether it keeps the rules.

mod assignment;
mod learn;
mod transcript;

fn main() {}
