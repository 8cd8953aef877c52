//! Starts runs of one program, by its launcher where it has one.
//!
//! Starting a process costs far more than a turn does. A launcher starts once, and then runs the
//! program afresh as often as it is asked.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::copy::Copy;
use super::{Clock, Launch, Terminal};

pub(crate) struct Stage<'a> {
    launch: &'a Launch,
    uses_launcher: AtomicBool,
    /// Copies that are between runs, each with its launcher if that is ready for another.
    idle: Mutex<Vec<(Option<Terminal>, Copy)>>,
}

/// One run, in a copy of its own.
pub(crate) struct Booth {
    pub(crate) terminal: Terminal,
    copy: Copy,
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

    pub(crate) fn start_run(&self, number: u32) -> io::Result<Booth> {
        let idle = self.idle.lock().ok().and_then(|mut idle| idle.pop());
        // A copy that a run has spoilt beyond repair is dropped, and so is its launcher.
        let restored = idle.and_then(|(launcher, mut copy)| {
            copy.restore(self.launch).ok().map(|()| (launcher, copy))
        });
        let (launcher, copy) = match restored {
            Some(idle) => idle,
            None => (None, Copy::of(self.launch)?),
        };
        let terminal = match launcher.filter(|_| self.uses_launcher()) {
            Some(mut terminal) => {
                terminal.run_again(number);
                terminal
            }
            None => {
                let launch = Launch {
                    folder: copy.path().into(),
                    ..self.launch.clone()
                };
                Terminal::start(&launch, self.uses_launcher(), number)?
            }
        };
        Ok(Booth { terminal, copy })
    }

    pub(crate) fn end_run(&self, Booth { mut terminal, copy }: Booth, clock: &Clock) {
        let launcher = terminal.end_run(clock).then_some(terminal);
        if let Ok(mut idle) = self.idle.lock() {
            idle.push((launcher, copy));
        }
    }
}
