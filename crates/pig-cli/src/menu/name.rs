//! The player's own name, asked once and kept with the saved games.

use std::fs;

use pig_notation::Players;
use pig_term::{aside, read_file, replace_file, saves_folder};

use super::steps::{Asked, Then, ask_text};

pub(super) const COMPUTER: &str = "Computer";
/// Hidden, so that it is not taken for a game.
const FILE: &str = ".name";

pub(super) fn remembered() -> Option<String> {
    let source = read_file(&saves_folder().ok()?.join(FILE)).ok()?;
    let name = source.text().trim();
    check(name).ok().map(|()| name.to_owned())
}

pub(super) fn ask<T>(then: Then<String, T>) -> Asked<T> {
    ask_text(
        "Your name",
        &remembered().unwrap_or_default(),
        check,
        &mut |name| {
            let kept = saves_folder().and_then(|folder| {
                fs::create_dir_all(&folder)?;
                replace_file(&folder.join(FILE), |out| writeln!(out, "{name}"))
            });
            if let Err(error) = kept {
                aside("warning", format!("can't remember your name: {error}"));
            }
            then(name)
        },
    )
}

fn check(name: &str) -> Result<(), String> {
    // Beside another name, a number can't pass for a count of players.
    let players: Players = format!("{name},{COMPUTER}=cpu")
        .parse()
        .map_err(|error: pig_notation::PlayersError| error.to_string())?;
    match players.seats() == 2 && !players.is_computer(0) {
        true => Ok(()),
        false => Err("type one person's name, with no , or =".into()),
    }
}
