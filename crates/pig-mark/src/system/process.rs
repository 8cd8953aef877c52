//! A process and its pseudo-terminal: what it is given, and how it is ended.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use filedescriptor::{POLLIN, poll, pollfd};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, SlavePty, native_pty_system};
use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::guard::rust_folders;
use super::{Exit, Launch, OWN_FOLDER, activity};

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
/// What the teacher's own command gets as well.
const FOR_TOOLCHAINS: [&str; 2] = ["RUSTUP_TOOLCHAIN", "DOTNET_ROOT"];
const FIXED: [(&str, &str); 6] = [
    ("TERM", "dumb"),
    ("LANG", "C.UTF-8"),
    ("SHELL", "/bin/sh"),
    ("PYTHONPATH", OWN_FOLDER),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    // Otherwise .NET maps its code through a file far over the limit.
    ("DOTNET_EnableWriteXorExecute", "0"),
];
/// A shell or a sandbox reports a signal by adding this to its number.
const SIGNAL_CODES: i32 = 128;
const CRASHES: [i32; 6] = [
    libc::SIGILL,
    libc::SIGTRAP,
    libc::SIGABRT,
    libc::SIGBUS,
    libc::SIGFPE,
    libc::SIGSEGV,
];

/// Dropping it ends the program, and all that the program started.
pub(super) struct Process {
    pub(super) id: u32,
    is_indirect: bool,
    // These are dropped in order, so the terminal is closed before the child is waited for. On
    // macOS, a killed process doesn't finish while its output is unread.
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
    master: Box<dyn MasterPty + Send>,
    child: Awaited,
    _parent: Sender<()>,
}

struct Awaited(Box<dyn Child + Send + Sync>);

impl Drop for Awaited {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

/// Starts `command` from a thread that lasts until the sender is dropped. A sandbox that dies with
/// its parent is killed when that thread ends, and a launcher outlives the run that started it.
fn spawn(
    terminal: Box<dyn SlavePty + Send>,
    command: CommandBuilder,
) -> io::Result<(Awaited, Sender<()>)> {
    let ((started, child), (parent, dropped)) = (channel(), channel());
    std::thread::Builder::new().spawn(move || {
        let child = terminal.spawn_command(command);
        drop(terminal);
        _ = started.send(child.map(Awaited).map_err(io::Error::other));
        _ = dropped.recv();
    })?;
    Ok((child.recv().map_err(io::Error::other)??, parent))
}

impl Process {
    /// `clock` is the file that has the person's time.
    pub(super) fn start(words: &[String], launch: &Launch, clock: &Path) -> io::Result<Self> {
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", LIMITS, "sh"]);
        command.args(words);
        command.cwd(&launch.folder);
        command.env_clear();
        for name in ["HOME", "TMPDIR"] {
            command.env(name, &launch.folder);
        }
        let more = FOR_TOOLCHAINS.iter().filter(|_| launch.is_given);
        // Its tools may keep their files in the real home, if they can reach it.
        let home = (launch.is_given && !launch.is_confined).then_some(&"HOME");
        for name in INHERITED.iter().chain(more).chain(home) {
            std::env::var_os(name).inspect(|value| command.env(name, value));
        }
        for (name, folder) in rust_folders().filter(|_| launch.is_given) {
            command.env(name, folder);
        }
        for (name, value) in FIXED {
            command.env(name, value);
        }
        command.env("PIG_MARK_CLOCK", clock);
        let size = PtySize {
            cols: 200,
            ..PtySize::default()
        };
        let pair = native_pty_system()
            .openpty(size)
            .map_err(io::Error::other)?;
        let reader = pair.master.try_clone_reader().map_err(io::Error::other)?;
        let writer = pair.master.take_writer().map_err(io::Error::other)?;
        let (child, parent) = spawn(pair.slave, command)?;
        Ok(Self {
            id: child.0.process_id().expect("a Unix process has an id"),
            is_indirect: launch.is_indirect,
            reader,
            writer,
            master: pair.master,
            child,
            _parent: parent,
        })
    }

    pub(super) fn write(&mut self, text: &str) {
        // If the program has gone, `exit` says so.
        let _ = self.writer.write_all(text.as_bytes());
    }

    /// Reads what was typed in the program's place, and says whether it was still there.
    pub(super) fn take_back_input(&self) -> bool {
        let mut options = File::options();
        options
            .read(true)
            .custom_flags(libc::O_NOCTTY | libc::O_NONBLOCK);
        let keyboard = self
            .master
            .tty_name()
            .and_then(|path| options.open(path).ok());
        keyboard.is_some_and(|mut keyboard| keyboard.read(&mut [0; 4096]).unwrap_or(0) > 0)
    }

    /// Adds any output that comes within `wait`, and says whether there was some.
    pub(super) fn read(&mut self, bytes: &mut Vec<u8>, wait: Duration) -> bool {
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

    pub(super) fn exit(&mut self) -> Option<Exit> {
        let status = self.child.0.try_wait().ok()??;
        let relayed = (self.is_indirect).then(|| status.exit_code().cast_signed() - SIGNAL_CODES);
        Some(match (status.signal(), relayed) {
            // A signal is known here only by its description.
            (Some(signal), _) if signal.contains("size limit") => Exit::OverLimit,
            (None, Some(libc::SIGXFSZ)) => Exit::OverLimit,
            (Some(_), _) => Exit::Signal,
            (None, Some(signal)) if CRASHES.contains(&signal) => Exit::Signal,
            (None, _) if status.success() => Exit::Success,
            (None, _) => Exit::Failure,
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let id = |pid: u32| Pid::from_raw(pid.cast_signed());
        let is_running = self.exit().is_none();
        // A child may have left the process group, but is still found under a living parent.
        let family = is_running.then(|| activity::of_family(self.id).1);
        if let Some(leader) = id(self.id) {
            let _ = kill_process_group(leader, Signal::KILL);
        }
        for member in family.into_iter().flatten().filter_map(id) {
            let _ = kill_process(member, Signal::KILL);
        }
    }
}

#[cfg(test)]
mod tests {
    use portable_pty::{ChildKiller, ExitStatus};

    use super::*;

    /// A child that reports, when it is waited for, whether its terminal has been closed.
    #[derive(Debug)]
    struct Witness(File, Sender<bool>);

    impl ChildKiller for Witness {
        fn kill(&mut self) -> io::Result<()> {
            unreachable!()
        }

        fn clone_killer(&self) -> Box<dyn ChildKiller + Send + Sync> {
            unreachable!()
        }
    }

    impl Child for Witness {
        fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
            Ok(None)
        }

        fn wait(&mut self) -> io::Result<ExitStatus> {
            self.1.send(self.0.write_all(b"?").is_err()).unwrap();
            Ok(ExitStatus::with_exit_code(0))
        }

        fn process_id(&self) -> Option<u32> {
            None
        }
    }

    #[test]
    fn the_terminal_is_closed_before_the_child_is_waited_for() {
        let launch = Launch {
            words: vec!["sleep".into(), "100".into()],
            launcher: None,
            folder: ".".into(),
            is_given: false,
            is_confined: false,
            is_indirect: false,
        };
        let mut process = Process::start(&launch.words, &launch, Path::new("")).unwrap();
        let mut options = File::options();
        options.write(true).custom_flags(libc::O_NOCTTY);
        let screen = options.open(process.master.tty_name().unwrap()).unwrap();
        let (sender, was_closed) = channel();
        let _real = std::mem::replace(
            &mut process.child,
            Awaited(Box::new(Witness(screen, sender))),
        );
        drop(process);
        assert_eq!(was_closed.try_recv(), Ok(true));
    }
}
