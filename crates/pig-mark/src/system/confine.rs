//! Confines a program, with Linux's Landlock for its files and seccomp for its sockets.
//!
//! A process can only confine itself. So the marker starts itself again, as in
//! `pig-mark --confine /usr /etc -- python3 pig.py`, and that process then becomes the program.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

const FLAG: &str = "--confine";

/// What to put before a command, so that it can read only `readable` and its own folder.
pub(super) fn words<'a>(readable: impl Iterator<Item = &'a Path>) -> io::Result<Vec<String>> {
    let text = |path: &Path| path.display().to_string();
    let mut words = vec![text(&std::env::current_exe()?), FLAG.into()];
    words.extend(readable.map(text));
    words.push("--".into());
    Ok(words)
}

/// If this process was started by those [`words`], it becomes the command, or else says why it can't.
pub(crate) fn become_confined_command() -> Option<ExitCode> {
    let mut arguments = std::env::args_os().skip(1);
    arguments.next().filter(|first| first == FLAG)?;
    let readable = Vec::from_iter(arguments.by_ref().take_while(|word| word != "--"));
    let program = arguments.next()?;
    let error = platform::run(&readable, &program, arguments.collect());
    _ = writeln!(io::stderr(), "error: {error}");
    Some(ExitCode::FAILURE)
}

#[cfg(target_os = "linux")]
pub(super) use platform::writing_only_in;

#[cfg(not(target_os = "linux"))]
pub(super) fn writing_only_in(_: &Path, work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    work()
}

#[cfg(not(target_os = "linux"))]
mod platform {
    use super::{Error, OsString};

    pub(super) fn run(_: &[OsString], _: &OsString, _: Vec<OsString>) -> Box<dyn Error> {
        "programs can be confined only on Linux".into()
    }
}

#[cfg(target_os = "linux")]
mod platform {
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreatedAttr, Scope, path_beneath_rules,
    };
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    use super::{Error, OsString, Path, io};

    /// Earlier versions of Landlock can't stop a program from emptying a file.
    const OLDEST: ABI = ABI::V3;
    const NEWEST: ABI = ABI::V9;
    /// `/dev/stdin` leads to the program's own terminal, and so to no other.
    const DEVICES: [&str; 6] = [
        "/dev/null",
        "/dev/zero",
        "/dev/random",
        "/dev/urandom",
        "/dev/tty",
        "/dev/stdin",
    ];

    pub(super) fn run(
        readable: &[OsString],
        program: &OsString,
        arguments: Vec<OsString>,
    ) -> Box<dyn Error> {
        if let Err(error) = limit_files(readable).and_then(|()| refuse_sockets()) {
            return error;
        }
        let error = Command::new(program).args(arguments).exec();
        format!("{}: {error}", program.display()).into()
    }

    fn limit_files(readable: &[OsString]) -> Result<(), Box<dyn Error>> {
        let all = AccessFs::from_all(NEWEST);
        let ruleset = Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(OLDEST))
            .map_err(|_| "confining a program needs Linux 6.2 or later, with Landlock turned on")?;
        ruleset
            .set_compatibility(CompatLevel::BestEffort)
            .handle_access(all)?
            .handle_access(AccessNet::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
            .add_rules(path_beneath_rules(DEVICES, all))?
            .add_rules(path_beneath_rules(
                ["."],
                all & !(AccessFs::MakeChar | AccessFs::MakeBlock),
            ))?
            .restrict_self()?;
        Ok(())
    }

    /// On most kernels Landlock alone would leave UDP open, and the local sockets through which a
    /// desktop or Docker starts programs for whoever asks. An io_uring could open a socket too.
    fn refuse_sockets() -> Result<(), Box<dyn Error>> {
        let calls = [libc::SYS_socket, libc::SYS_io_uring_setup];
        let filter = SeccompFilter::new(
            calls.map(|call| (call, Vec::new())).into(),
            SeccompAction::Allow,
            SeccompAction::Errno(libc::EACCES.cast_unsigned()),
            std::env::consts::ARCH.try_into()?,
        )?;
        Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
    }

    /// Does the marker's own `work` in a folder that a program has had, where a link that the
    /// program left could lead anywhere. Only the thread that does it is confined.
    pub(in super::super) fn writing_only_in(
        folder: &Path,
        work: impl FnOnce() -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let confine = || {
            let writing = AccessFs::from_write(OLDEST);
            let ruleset = Ruleset::default().handle_access(writing)?.create()?;
            let ruleset = ruleset.add_rules(path_beneath_rules([folder], writing))?;
            ruleset.restrict_self()
        };
        let confined = || confine().map_err(io::Error::other).and_then(|_| work());
        let done = std::thread::scope(|scope| scope.spawn(confined).join());
        done.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
