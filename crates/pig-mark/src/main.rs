//! Plays somebody's Pig program many times, and says whether it keeps the rules.

mod assignment;
mod transcript;

fn main() {}
