//! Ctrl-C and other requests to stop.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Once, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(unix)]
use rustix::termios;

use crate::Failure;

/// How often anything that waits should [`check`].
pub const POLL: Duration = Duration::from_millis(25);
/// Time enough to restore the terminal and end the transcript.
pub const A_MOMENT: Duration = Duration::from_secs(1);

static WATCHING: Once = Once::new();
static REQUESTED: AtomicBool = AtomicBool::new(false);
/// How long the program gets to tidy up.
static GRACE: OnceLock<Duration> = OnceLock::new();
#[cfg(unix)]
static USUAL_MODES: OnceLock<Option<termios::Termios>> = OnceLock::new();

/// From now on a request to stop ends the program with exit code 130.
pub fn watch() {
    WATCHING.call_once(|| {
        // This fails if a signal is ignored, as a hang-up is under `nohup`, and leaves it so.
        if ctrlc::try_set_handler(stop).is_err() {
            watch_all_but_hang_up();
        }
    });
}

#[cfg(unix)]
fn watch_all_but_hang_up() {
    use signal_hook::consts::{SIGINT, SIGTERM};
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) {
        thread::spawn(move || signals.forever().for_each(|_| stop()));
    }
}

#[cfg(not(unix))]
fn watch_all_but_hang_up() {}

/// Promises to [`check`] often, in return for up to `grace` to finish after a request to stop.
pub fn allow_time_to_tidy_up(grace: Duration) {
    GRACE.get_or_init(|| grace);
    #[cfg(unix)]
    USUAL_MODES.get_or_init(|| termios::tcgetattr(io::stdin()).ok());
    watch();
}

fn stop() {
    REQUESTED.store(true, Ordering::Relaxed);
    thread::sleep(GRACE.get().copied().unwrap_or_default());
    #[cfg(unix)]
    restore_modes();
    // A prompt or a progress bar may be on the last line.
    let terminal = console::Term::stderr();
    if crate::is_capable_terminal(&io::stderr()) {
        let _ = terminal.clear_line().and_then(|()| terminal.show_cursor());
    }
    std::process::exit(130);
}

/// A line editor that is waiting for a key doesn't notice the request, and has the terminal raw.
#[cfg(unix)]
fn restore_modes() {
    if let Some(Some(usual)) = USUAL_MODES.get()
        && termios::tcgetattr(io::stdin()).is_ok_and(|now| now.local_modes != usual.local_modes)
    {
        let _ = termios::tcsetattr(io::stdin(), termios::OptionalActions::Now, usual);
    }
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
