//! Games that are saved without being asked for.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::SystemTime;

use pig_notation::Log;
use pig_term::{
    Failure, aside, check_not_in_use, is_clutter, read_file, saved_games, saves_folder, shown,
};

use super::advice;
use super::log_file::LogFile;
use crate::terminal;

/// A new file in the data folder, or a warning and none.
pub(super) fn create(log: &Log) -> Option<LogFile> {
    let folder = saves_folder();
    let place = folder
        .as_ref()
        .map_or_else(|_| "the data folder".into(), |folder| shown(folder));
    let created = folder.and_then(|folder| create_in(&folder, log));
    let warn = |error: &io::Error| {
        aside(
            "warning",
            format!("can't save in {place}: {error}; playing on without saving"),
        );
    };
    created.inspect_err(warn).ok()
}

fn create_in(folder: &std::path::Path, log: &Log) -> io::Result<LogFile> {
    std::fs::create_dir_all(folder)?;
    let files = std::fs::read_dir(folder)?.flatten();
    let mut number = files.filter(|file| !is_clutter(&file.path())).count();
    loop {
        number += 1;
        match LogFile::create(&folder.join(format!("game-{number}.txt")), log, false) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return created.map(LogFile::optional),
        }
    }
}

/// Up to `most` unfinished saved games of two or more, the latest first, and a line about each.
pub(crate) fn unfinished_games(most: usize) -> (Vec<PathBuf>, Vec<String>) {
    let unfinished = saved_games().into_iter().filter_map(|(path, played)| {
        let log = read_file(&path)
            .and_then(|source| Log::reopen(&source))
            .ok()?;
        let is_open = log.table().setup().seats() > 1 && !log.history().game().is_over();
        (is_open && check_not_in_use(&path).is_ok()).then(|| (path, describe(&log, played)))
    });
    unfinished.take(most).unzip()
}

/// The latest unfinished game, unless a terminal can offer a choice.
pub(super) fn choose_saved_game() -> Result<PathBuf, Failure> {
    let (mut paths, labels) = unfinished_games(if terminal::takes_keys() {
        usize::MAX
    } else {
        1
    });
    let chosen = match paths.len() {
        0 => {
            return Err(Failure::usage(
                "there is no unfinished saved game to resume",
            ));
        }
        1 => 0,
        _ => terminal::select("Which game?", &labels, 0)?.ok_or(Failure::quiet(0))?,
    };
    Ok(paths.swap_remove(chosen))
}

fn describe(log: &Log, played: SystemTime) -> String {
    let standings = advice::standings(log);
    let age = pig_play::ago(played.elapsed().unwrap_or_default().as_secs());
    let rules = log.table().setup().rules();
    format!(
        "{age}: {} ({}, {rules})",
        standings.collect::<Vec<_>>().join(", "),
        rules.game()
    )
}
