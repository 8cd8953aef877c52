//! The player's own name, asked once and kept with the saved games.

use pig_core::StrategyName;
use pig_play::with_computer;
use pig_term::aside;

use super::steps::{Asked, Then, ask_text, keep, kept};

/// Hidden, so that it is not taken for a game.
const FILE: &str = ".name";

pub(super) fn remembered() -> Option<String> {
    kept(FILE).filter(|name| check(name).is_ok())
}

pub(super) fn ask<T>(then: Then<String, T>) -> Asked<T> {
    let usual = remembered().unwrap_or_default();
    ask_text("Your name", &usual, check, &mut |name| {
        if let Err(error) = keep(FILE, &name) {
            aside("warning", format!("can't remember your name: {error}"));
        }
        then(name)
    })
}

fn check(name: &str) -> Result<(), String> {
    // Beside another name, a number can't pass for a count of players.
    let players = with_computer(name, StrategyName::Optimal).map_err(|error| error.to_string())?;
    if players.seats() != 2 || players.is_computer(0) {
        return Err("type one person's name, with no , or =".into());
    }
    Ok(())
}
