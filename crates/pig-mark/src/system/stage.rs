//! Starts runs of one program, by its launcher where it has one.
//!
//! Starting a process costs far more than a turn does. A launcher starts once, and then runs the
//! program afresh as often as it is asked.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Clock, Launch, Terminal};

pub(crate) struct Stage<'a> {
    launch: &'a Launch,
    uses_launcher: AtomicBool,
    /// Launchers that are between runs.
    idle: Mutex<Vec<Terminal>>,
}

impl<'a> Stage<'a> {
    pub(crate) fn new(launch: &'a Launch) -> Self {
        Self {
            launch,
            uses_launcher: AtomicBool::new(launch.launcher.is_some()),
            idle: Mutex::default(),
        }
    }

    pub(crate) fn uses_launcher(&self) -> bool {
        self.uses_launcher.load(Relaxed)
    }

    /// From now on, each run has a process of its own.
    pub(crate) fn drop_launcher(&self) {
        self.uses_launcher.store(false, Relaxed);
    }

    pub(crate) fn start_run(&self, number: u32) -> io::Result<Terminal> {
        let idle = self.idle.lock().ok().and_then(|mut idle| idle.pop());
        match idle.filter(|_| self.uses_launcher()) {
            Some(mut terminal) => {
                terminal.run_again(number);
                Ok(terminal)
            }
            None => Terminal::start(self.launch, self.uses_launcher(), number),
        }
    }

    pub(crate) fn end_run(&self, mut terminal: Terminal, clock: &Clock) {
        if terminal.end_run(clock)
            && let Ok(mut idle) = self.idle.lock()
        {
            idle.push(terminal);
        }
    }
}
