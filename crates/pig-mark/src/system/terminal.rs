//! A program in a pseudo-terminal, where it prints its prompts at once, as it does for a person.

use std::io;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::activity::{self, Activity};
use super::person_clock::PersonClock;
use super::process::Process;
use super::{Clock, Exit, Launch, Pause};

/// This much output without a question is a loop.
const FLOOD_BYTES: usize = 256 << 10;
/// This long without output or a question is a hang.
const HANG: Duration = Duration::from_secs(10);
/// How long silence must last for an answer to be offered, where the system gives no surer sign,
/// and how long the program then has to read it. Pauses of a round length don't end in between.
const SILENCE: Duration = Duration::from_millis(850);
const READING: Duration = Duration::from_millis(50);
const PROMPT_ENDS: [char; 5] = ['?', ':', '>', ')', ']'];
/// A line that was typed may take this long to reach a program that prints no reply to it.
const SETTLING: Duration = Duration::from_millis(100);
const SHORTEST_WAIT: Duration = Duration::from_millis(1);
const LONGEST_WAIT: Duration = Duration::from_millis(10);
/// A program that has slept this long in one run is taken to pause on purpose.
const SLEEPY: Duration = Duration::from_millis(400);

/// A launcher prints this and then `?` when its program waits for a line, or else `0` or `1` when
/// the program has ended well or badly. After that, any line starts another run.
const SIGNAL: u8 = 0x1e;
/// Typed at a question, this makes a launcher end its run.
const STOP: &str = "pig-mark: stop";

/// Dropping it ends the program, and all that the program started.
pub(crate) struct Terminal {
    process: Process,
    /// What the terminal will show of the last line typed.
    echo: String,
    slept: Duration,
    person: PersonClock,
    is_launcher: bool,
    /// What the launcher has said of the present pause.
    signalled: Option<Pause>,
    /// The output before a pause that may not be a question.
    unanswered: Vec<u8>,
    /// Output to be given again, since it was no question, and how long the silence after it was.
    resumed: (Vec<u8>, Duration),
}

impl Terminal {
    pub(crate) fn start(launch: &Launch, by_launcher: bool, run: u32) -> io::Result<Self> {
        let launcher = launch.launcher.as_ref().filter(|_| by_launcher);
        let person = PersonClock::new(&launch.folder, run)?;
        Ok(Self {
            process: Process::start(launcher.unwrap_or(&launch.words), launch, &person.path())?,
            echo: String::new(),
            slept: Duration::ZERO,
            person,
            is_launcher: launcher.is_some(),
            signalled: None,
            unanswered: Vec::new(),
            resumed: Default::default(),
        })
    }

    /// Ends a launcher's run, and says whether it is ready for another.
    pub(crate) fn end_run(&mut self, clock: &Clock) -> bool {
        if self.signalled == Some(Pause::Asks) {
            self.type_line(STOP);
            self.listen(clock, &|_| false);
        }
        matches!(self.signalled, Some(Pause::Exited(_)))
    }

    pub(crate) fn run_again(&mut self, run: u32) {
        self.person.start_run(run);
        self.slept = Duration::ZERO;
        self.type_line("");
    }

    pub(crate) fn type_line(&mut self, line: &str) {
        self.person.answer();
        self.signalled = None;
        self.echo = format!("{line}\r\n");
        self.resumed = Default::default();
        self.process.write(&format!("{line}\n"));
    }

    /// Types a line after [`Pause::MayAsk`], and says whether the program read it. If not, the line
    /// is taken back, and the next `listen` goes on as if the last had not returned.
    pub(crate) fn offer_line(&mut self, line: &str) -> bool {
        let (earlier_echo, quiet) = (self.echo.clone(), self.resumed.1);
        self.type_line(line);
        std::thread::sleep(READING);
        if !self.process.take_back_input() {
            return true;
        }
        let mut since = Vec::new();
        self.process.read(&mut since, Duration::ZERO);
        let since = since.strip_prefix(self.echo.as_bytes()).unwrap_or(&since);
        self.resumed = ([&self.unanswered, since].concat(), quiet + SILENCE);
        self.echo = earlier_echo;
        false
    }

    /// What the program prints up to its next pause, without the echo of what was typed.
    /// `is_prompt` recognises output that ends in a question it has asked before.
    pub(crate) fn listen(
        &mut self,
        clock: &Clock,
        is_prompt: &dyn Fn(&str) -> bool,
    ) -> (String, Pause) {
        let mut bytes = std::mem::take(&mut self.resumed.0);
        let pause = self.wait(&mut bytes, clock, is_prompt);
        let output = self.without_echo(&bytes);
        self.unanswered = bytes;
        (output, pause)
    }

    fn wait(
        &mut self,
        bytes: &mut Vec<u8>,
        clock: &Clock,
        is_prompt: &dyn Fn(&str) -> bool,
    ) -> Pause {
        let start = Instant::now();
        // A launcher says when it waits, so there is no hurry to look.
        let first_wait = if self.is_launcher {
            LONGEST_WAIT
        } else {
            SHORTEST_WAIT
        };
        let (mut heard, mut wait) = (start, first_wait);
        loop {
            if bytes.len() > FLOOD_BYTES {
                return Pause::Flooded;
            }
            if clock.says_stop() {
                return cut_short(clock.share(start.elapsed()), clock.share(heard.elapsed()));
            }
            if let Some(pause) = self.take_signal(bytes) {
                return pause;
            }
            if self.process.read(bytes, wait) {
                self.resumed.1 = Duration::ZERO;
                (heard, wait) = (Instant::now(), first_wait);
                continue;
            }
            if let Some(exit) = self.process.exit() {
                while bytes.len() <= FLOOD_BYTES && self.process.read(bytes, Duration::ZERO) {}
                return Pause::Exited(exit);
            }
            if heard.elapsed() + self.resumed.1 > HANG {
                return Pause::Silent;
            }
            let (activity, _) = activity::of_family(self.process.id);
            if let Some(pause) = self.question(activity, bytes, heard.elapsed(), is_prompt) {
                // Output may have come just before the program began to wait.
                if !self.process.read(bytes, Duration::ZERO) {
                    return pause;
                }
                heard = Instant::now();
            }
            if !(activity.runs || activity.reads || activity.may_read) {
                self.slept += wait;
                clock
                    .sleeps
                    .fetch_or(self.slept > SLEEPY, Ordering::Relaxed);
            }
            wait = LONGEST_WAIT.min(wait + SHORTEST_WAIT);
        }
    }

    fn take_signal(&mut self, bytes: &mut Vec<u8>) -> Option<Pause> {
        self.signalled = match bytes[..] {
            [.., SIGNAL, b'?'] if self.is_launcher => Some(Pause::Asks),
            [.., SIGNAL, b'0'] if self.is_launcher => Some(Pause::Exited(Exit::Success)),
            [.., SIGNAL, b'1'] if self.is_launcher => Some(Pause::Exited(Exit::Failure)),
            _ => return None,
        };
        bytes.truncate(bytes.len() - 2);
        self.signalled
    }

    fn question(
        &self,
        activity: Activity,
        bytes: &[u8],
        quiet: Duration,
        is_prompt: &dyn Fn(&str) -> bool,
    ) -> Option<Pause> {
        // A launcher's own signal is about to come, unless the program reads in some other way.
        if !activity.reads && !activity.may_read || self.is_launcher && quiet < SETTLING {
            return None;
        }
        let output = self.without_echo(bytes);
        // A program may keep a thread reading while another is still at work.
        let is_at_rest = !activity.runs && !activity.may_read;
        let (patience, pause) = match (activity.reads, activity.runs) {
            (true, _) if is_at_rest && output.trim().is_empty() => (SETTLING, Pause::Asks),
            (true, _) if is_at_rest || is_prompt(&output) => (Duration::ZERO, Pause::Asks),
            (false, true) => return None,
            (false, false) if is_prompt(&output) => (2 * LONGEST_WAIT, Pause::Asks),
            // A pause that ended just as an answer was offered would take it, so what doesn't look
            // like a question gets longer.
            _ if !output.trim_end().ends_with(PROMPT_ENDS) => (4 * SILENCE, Pause::MayAsk),
            _ => (SILENCE, Pause::MayAsk),
        };
        (quiet >= patience).then_some(pause)
    }

    fn without_echo(&self, bytes: &[u8]) -> String {
        let bytes = bytes.strip_prefix(self.echo.as_bytes()).unwrap_or(bytes);
        String::from_utf8_lossy(bytes).into_owned()
    }
}

/// Why a program was still busy when its time was up, from the shares of that time since it was last
/// answered and last heard. With a short time limit, a hang is whatever has used up most of it.
fn cut_short(unanswered: f64, quiet: f64) -> Pause {
    match (unanswered, quiet) {
        (..0.7, _) => Pause::Stopped,
        (_, ..0.5) => Pause::Flooded,
        _ => Pause::Silent,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_time_limit_still_names_a_hang() {
        assert_eq!(cut_short(0.9, 0.9), Pause::Silent);
        assert_eq!(cut_short(0.9, 0.1), Pause::Flooded);
        assert_eq!(cut_short(0.3, 0.3), Pause::Stopped);
    }
}
