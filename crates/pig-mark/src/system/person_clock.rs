//! The time that a person would have taken, which a program's own clock is made to include.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::NamedTempFile;

use super::OWN_FOLDER;

/// The most seconds between two runs, and over one answer.
const BETWEEN_RUNS: u64 = 10_000_000;
const OVER_AN_ANSWER: u64 = 8;

/// A file with the seconds to add to the real time. `helpers/clock.c` reads it.
///
/// The seconds follow from the run's number alone, so the tests' programs seed their dice from them.
pub(super) struct PersonClock {
    file: NamedTempFile<File>,
    ahead: u64,
    /// Even steps would show through a weak generator as a pattern in its throws.
    steps: Xoshiro256PlusPlus,
}

impl PersonClock {
    pub(super) fn new(folder: &Path, run: u32) -> io::Result<Self> {
        let mut clock = Self {
            file: NamedTempFile::new_in(folder.join(OWN_FOLDER))?,
            ahead: 0,
            steps: Xoshiro256PlusPlus::seed_from_u64(0),
        };
        clock.start_run(run);
        Ok(clock)
    }

    /// The file's path from the program's folder, which a sandbox may have moved.
    pub(super) fn path(&self) -> std::path::PathBuf {
        Path::new(OWN_FOLDER).join(self.file.path().file_name().unwrap_or_default())
    }

    pub(super) fn start_run(&mut self, run: u32) {
        self.steps = Xoshiro256PlusPlus::seed_from_u64(run.into());
        let gap = self.steps.random_range(0..BETWEEN_RUNS);
        self.set(gap);
    }

    pub(super) fn answer(&mut self) {
        let step = 2 + self.steps.random_range(0..OVER_AN_ANSWER);
        self.set(self.ahead + step);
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
