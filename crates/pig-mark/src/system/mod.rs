//! Runs strangers' programs. Nothing else in the crate starts a process.

#[cfg(unix)]
mod activity;
mod confine;
mod copy;
mod guard;
#[cfg(unix)]
mod person_clock;
#[cfg(unix)]
mod process;
mod stage;
#[cfg_attr(not(unix), path = "unsupported.rs")]
mod terminal;

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub(crate) use confine::become_confined_command;
pub(crate) use guard::{Guard, Sandbox, named_paths, resolved};
pub(crate) use stage::Stage;
pub(crate) use terminal::Terminal;

/// What the marker adds to a program's folder goes in here.
pub(crate) const OWN_FOLDER: &str = ".pig-mark";

/// A command line, and where and how to run it.
#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub(crate) words: Vec<String>,
    /// A command that runs the same program over and over, if there is one.
    pub(crate) launcher: Option<Vec<String>>,
    pub(crate) folder: PathBuf,
    /// Whether the command is the teacher's own, and so may need any toolchain.
    pub(crate) is_given: bool,
    pub(crate) is_confined: bool,
    /// Whether a wrapper or a script may stand between the marker and the program.
    pub(crate) is_indirect: bool,
}

impl Launch {
    /// Runs it to its end, with `input` typed if there is any, and gives all that it printed.
    pub(crate) fn finish(&self, input: Option<&str>, clock: &Clock) -> io::Result<(String, Pause)> {
        let mut terminal = Terminal::start(self, false, 0)?;
        input.inspect(|line| terminal.type_line(line));
        let mut output = String::new();
        loop {
            let (text, pause) = terminal.listen(clock, &|_| false);
            output += &text;
            // A compiler is quiet while it works.
            if matches!(pause, Pause::Exited(_) | Pause::Flooded) || clock.is_up() {
                return Ok((output, pause));
            }
        }
    }
}

/// Why a program has no more to say for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pause {
    /// It waits for a line.
    Asks,
    /// It has been quiet for a while, and the system doesn't say why.
    MayAsk,
    Exited(Exit),
    Silent,
    Flooded,
    /// Its time is up, or it is no longer wanted.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Success,
    Failure,
    Signal,
    /// The marker's limit on the size of a file ended it.
    OverLimit,
}

/// The time that one submission has, shared by all its runs.
#[derive(Debug)]
pub(crate) struct Clock {
    start: Instant,
    limit: Duration,
    /// Set when the runs under way are no longer wanted.
    pub(crate) cancelled: AtomicBool,
    /// Set once the program is seen to pause on purpose.
    pub(crate) sleeps: AtomicBool,
}

impl Clock {
    pub(crate) fn start(limit: Duration) -> Self {
        Self {
            start: Instant::now(),
            limit,
            cancelled: AtomicBool::new(false),
            sleeps: AtomicBool::new(false),
        }
    }

    /// How much of the time has gone, from 0 to 1 and beyond.
    pub(crate) fn spent(&self) -> f64 {
        self.share(self.start.elapsed())
    }

    fn share(&self, time: Duration) -> f64 {
        time.as_secs_f64() / self.limit.as_secs_f64()
    }

    pub(crate) fn is_up(&self) -> bool {
        self.spent() >= 1.0 || pig_term::interrupt::check().is_err()
    }

    fn says_stop(&self) -> bool {
        self.is_up() || self.cancelled.load(Ordering::Relaxed)
    }
}
