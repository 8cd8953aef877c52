//! A program in a pseudo-terminal, where it prints its prompts at once, as it does for a person.

use std::io::{self, Read, Write};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, poll, pollfd};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::activity::{self, Activity};
use super::person_clock::PersonClock;
use super::{Clock, Exit, Launch, Pause};

/// No core dumps, files of at most 64 MiB, and 2 GiB of memory, where the system has such limits.
const LIMITS: &str = "ulimit -c 0; ulimit -f 131072; ulimit -d 2097152 2>/dev/null; exec \"$@\"";
/// What a program gets of the marker's environment: enough to find its tools.
const INHERITED: [&str; 5] = [
    "PATH",
    "JAVA_HOME",
    "PYENV_ROOT",
    "PYENV_VERSION",
    "VIRTUAL_ENV",
];

/// This much output without a question is a loop.
const FLOOD_BYTES: usize = 256 << 10;
/// This long without output or a question is a hang.
const HANG: Duration = Duration::from_secs(10);
/// How long silence must last to pass for a question, where the system gives no surer sign.
const SILENCE: Duration = Duration::from_secs(1);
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
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
    pid: u32,
    /// What the terminal will show of the last line typed.
    echo: String,
    slept: Duration,
    person: PersonClock,
    is_launcher: bool,
    /// What the launcher has said of the present pause.
    signalled: Option<Pause>,
}

impl Terminal {
    pub(crate) fn start(launch: &Launch, by_launcher: bool) -> io::Result<Self> {
        let launcher = launch.launcher.as_ref().filter(|_| by_launcher);
        let person = PersonClock::new(&launch.folder)?;
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", LIMITS, "sh"]);
        command.args(launcher.unwrap_or(&launch.words));
        command.cwd(&launch.folder);
        command.env_clear();
        for name in INHERITED {
            std::env::var_os(name).inspect(|value| command.env(name, value));
        }
        for name in ["HOME", "TMPDIR"] {
            command.env(name, &launch.folder);
        }
        let fixed = [("TERM", "dumb"), ("LANG", "C.UTF-8"), ("SHELL", "/bin/sh")];
        for (name, value) in fixed.iter().chain(&launch.environment) {
            command.env(name, value);
        }
        command.env("PIG_MARK_CLOCK", person.path());
        let size = PtySize {
            cols: 200,
            ..PtySize::default()
        };
        let pair = native_pty_system()
            .openpty(size)
            .map_err(io::Error::other)?;
        let reader = pair.master.try_clone_reader().map_err(io::Error::other)?;
        let writer = pair.master.take_writer().map_err(io::Error::other)?;
        let child = pair
            .slave
            .spawn_command(command)
            .map_err(io::Error::other)?;
        Ok(Self {
            pid: child.process_id().expect("a Unix process has an id"),
            master: pair.master,
            child,
            reader,
            writer,
            echo: String::new(),
            slept: Duration::ZERO,
            person,
            is_launcher: launcher.is_some(),
            signalled: None,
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

    pub(crate) fn run_again(&mut self) {
        self.person.start_run();
        self.slept = Duration::ZERO;
        self.type_line("");
    }

    pub(crate) fn type_line(&mut self, line: &str) {
        self.person.answer();
        self.signalled = None;
        self.echo = format!("{line}\r\n");
        // If the program has gone, the next `listen` says so.
        let _ = self.writer.write_all(format!("{line}\n").as_bytes());
    }

    /// What the program prints up to its next pause, without the echo of what was typed.
    /// `is_prompt` recognises output that ends in a question it has asked before.
    pub(crate) fn listen(
        &mut self,
        clock: &Clock,
        is_prompt: &dyn Fn(&str) -> bool,
    ) -> (String, Pause) {
        let mut bytes = Vec::new();
        let pause = self.wait(&mut bytes, clock, is_prompt);
        (self.without_echo(&bytes), pause)
    }

    fn wait(
        &mut self,
        bytes: &mut Vec<u8>,
        clock: &Clock,
        is_prompt: &dyn Fn(&str) -> bool,
    ) -> Pause {
        let start = Instant::now();
        let (mut heard, mut wait) = (start, SHORTEST_WAIT);
        loop {
            if bytes.len() > FLOOD_BYTES {
                return Pause::Flooded;
            }
            if clock.says_stop() {
                // With a short time limit, a hang is whatever has used up most of it.
                return match (clock.share(start.elapsed()), clock.share(heard.elapsed())) {
                    (..0.7, _) => Pause::Stopped,
                    (_, ..0.5) => Pause::Flooded,
                    _ => Pause::Silent,
                };
            }
            if let Some(pause) = self.take_signal(bytes) {
                return pause;
            }
            if self.read(bytes, wait) {
                (heard, wait) = (Instant::now(), SHORTEST_WAIT);
                continue;
            }
            if let Some(exit) = self.exit() {
                while bytes.len() <= FLOOD_BYTES && self.read(bytes, Duration::ZERO) {}
                return Pause::Exited(exit);
            }
            let (activity, _) = activity::of_family(self.pid);
            // Output may have come just before the program began to wait.
            if self.asks(activity, bytes, heard.elapsed(), is_prompt) {
                match self.read(bytes, Duration::ZERO) {
                    true => heard = Instant::now(),
                    false => return Pause::Asks,
                }
            }
            if heard.elapsed() > HANG {
                return Pause::Silent;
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

    fn asks(
        &self,
        activity: Activity,
        bytes: &[u8],
        quiet: Duration,
        is_prompt: &dyn Fn(&str) -> bool,
    ) -> bool {
        // A launcher's own signal is about to come, unless the program reads in some other way.
        if !activity.reads && !activity.may_read || self.is_launcher && quiet < SETTLING {
            return false;
        }
        let output = self.without_echo(bytes);
        // A program may keep a thread reading while another is still at work.
        let is_at_rest = !activity.runs && !activity.may_read;
        let patience = match (activity.reads, activity.runs) {
            (true, _) if is_at_rest && output.trim().is_empty() => SETTLING,
            (true, _) if is_at_rest || is_prompt(&output) => Duration::ZERO,
            (false, true) => return false,
            (false, false) if is_prompt(&output) => 2 * LONGEST_WAIT,
            _ if output.is_empty() => 3 * SILENCE,
            _ => SILENCE,
        };
        quiet >= patience
    }

    /// Adds any output that comes within `wait`, and says whether there was some.
    fn read(&mut self, bytes: &mut Vec<u8>, wait: Duration) -> bool {
        let mut ready = [pollfd {
            fd: self
                .master
                .as_raw_fd()
                .expect("a Unix terminal has a descriptor"),
            events: POLLIN,
            revents: 0,
        }];
        if poll(&mut ready, Some(wait)).unwrap_or(0) == 0 {
            return false;
        }
        let mut buffer = [0; 4096];
        let count = self.reader.read(&mut buffer).unwrap_or(0);
        bytes.extend(&buffer[..count]);
        if count == 0 {
            // The terminal is closed, so polling it no longer waits.
            std::thread::sleep(wait);
        }
        count > 0
    }

    fn exit(&mut self) -> Option<Exit> {
        let status = self.child.try_wait().ok()??;
        Some(match (status.success(), status.signal()) {
            (true, _) => Exit::Success,
            (false, None) => Exit::Failure,
            (false, Some(_)) => Exit::Signal,
        })
    }

    fn without_echo(&self, bytes: &[u8]) -> String {
        let bytes = bytes.strip_prefix(self.echo.as_bytes()).unwrap_or(bytes);
        String::from_utf8_lossy(bytes).into_owned()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let id = |pid: u32| Pid::from_raw(pid.cast_signed());
        let is_running = self.exit().is_none();
        // A child may have left the process group, but is still found under a living parent.
        let family = is_running.then(|| activity::of_family(self.pid).1);
        if let Some(leader) = id(self.pid) {
            let _ = kill_process_group(leader, Signal::KILL);
        }
        for member in family.into_iter().flatten().filter_map(id) {
            let _ = kill_process(member, Signal::KILL);
        }
        let _ = self.child.wait();
    }
}
