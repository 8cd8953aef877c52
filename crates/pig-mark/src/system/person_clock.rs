//! The time that a person would have taken, which a program's own clock is made to include.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::Path;

use tempfile::NamedTempFile;

use super::OWN_FOLDER;

/// The most seconds between two runs, and over one answer.
const BETWEEN_RUNS: u64 = 10_000_000;
const OVER_AN_ANSWER: u64 = 8;

/// A file with the seconds to add to the real time. `helpers/clock.c` reads it.
pub(super) struct PersonClock {
    file: NamedTempFile<File>,
    ahead: u64,
}

impl PersonClock {
    pub(super) fn new(folder: &Path) -> io::Result<Self> {
        let file = NamedTempFile::new_in(folder.join(OWN_FOLDER))?;
        let mut clock = Self { file, ahead: 0 };
        clock.start_run();
        Ok(clock)
    }

    /// The file's path from the program's folder, which a sandbox may have moved.
    pub(super) fn path(&self) -> std::path::PathBuf {
        Path::new(OWN_FOLDER).join(self.file.path().file_name().unwrap_or_default())
    }

    pub(super) fn start_run(&mut self) {
        self.set(any_below(BETWEEN_RUNS));
    }

    pub(super) fn answer(&mut self) {
        self.set(self.ahead + 2 + any_below(OVER_AN_ANSWER));
    }

    fn set(&mut self, ahead: u64) {
        self.ahead = ahead;
        // Without it a program has the real time, and its repeats are noticed.
        let _ = self
            .file
            .as_file()
            .write_all_at(format!("{ahead:12}").as_bytes(), 0);
    }
}

/// Even steps would show through a weak generator as a pattern in its throws.
fn any_below(limit: u64) -> u64 {
    RandomState::new().hash_one(()) % limit
}
