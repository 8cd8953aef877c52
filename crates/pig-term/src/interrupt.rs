//! Ctrl-C and other requests to stop.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crate::Failure;

/// How often anything that waits should [`check`].
pub const POLL: Duration = Duration::from_millis(25);
/// How long a patient program gets to tidy up.
const GRACE: Duration = Duration::from_secs(1);

static REQUESTED: AtomicBool = AtomicBool::new(false);
static PATIENT: AtomicBool = AtomicBool::new(false);

/// From now on a request to stop ends the program with exit code 130.
pub fn watch() {
    // This fails under `nohup`, so that a long analysis outlives its terminal.
    let _ = ctrlc::try_set_handler(stop);
}

/// Promises to [`check`] often, in return for time to restore the terminal and end the transcript.
pub fn be_patient() {
    PATIENT.store(true, Ordering::Relaxed);
    // This fails if the handler is already there.
    let _ = ctrlc::set_handler(stop);
}

fn stop() {
    REQUESTED.store(true, Ordering::Relaxed);
    if PATIENT.load(Ordering::Relaxed) {
        thread::sleep(GRACE);
    }
    // A prompt or a progress bar may be on the last line.
    let terminal = console::Term::stderr();
    if crate::is_capable_terminal(&std::io::stderr()) {
        let _ = terminal.clear_line().and_then(|()| terminal.show_cursor());
    }
    std::process::exit(130);
}

/// Fails once a stop has been requested.
pub fn check() -> Result<(), Failure> {
    if REQUESTED.load(Ordering::Relaxed) {
        Err(Failure::interrupted())
    } else {
        Ok(())
    }
}

/// Waits, unless a stop is requested.
pub fn pause(length: Duration) -> Result<(), Failure> {
    let start = Instant::now();
    while let Some(left) = length
        .checked_sub(start.elapsed())
        .filter(|left| !left.is_zero())
    {
        check()?;
        thread::sleep(left.min(POLL));
    }
    check()
}
