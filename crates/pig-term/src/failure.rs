//! Why a program stops early, and with which exit code.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use pig_notation::{Problem, printable};

use crate::files::shown;
use crate::output::{report, to_stderr};

/// An exit code, and what to tell the user.
#[derive(Clone, Debug)]
pub struct Failure {
    code: u8,
    message: Option<String>,
}

impl Failure {
    /// Exit code 1: play or work could not go on.
    pub fn stopped(message: impl Display) -> Self {
        let label = console::style("error:").for_stderr().red().bold();
        let message = Some(format!("{label} {}", printable(&message.to_string())));
        Self { code: 1, message }
    }

    /// Exit code 2: bad arguments or an unusable file.
    pub fn usage(message: impl Display) -> Self {
        Self {
            code: 2,
            ..Self::stopped(message)
        }
    }

    /// Exit code 2: a problem in the text called `origin`.
    pub fn unreadable(problem: &Problem, origin: &str) -> Self {
        let message = Some(report(problem, origin, console::colors_enabled_stderr()));
        Self { code: 2, message }
    }

    /// Exit code 2: a file that can't be written.
    pub fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::usage(format!("can't write {}: {error}", shown(path)))
    }

    /// An exit code with nothing more to say.
    pub fn quiet(code: u8) -> Self {
        Self {
            code,
            message: None,
        }
    }

    /// Exit code 130: Ctrl-C.
    pub fn interrupted() -> Self {
        Self::quiet(130)
    }

    /// What it has to tell the user, which may be coloured.
    pub fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }

    /// Writes the message, if there is one, to standard error.
    pub fn tell(&self) {
        self.message.iter().for_each(to_stderr);
    }

    /// A failed write to standard output. A reader that has left is no error.
    pub fn output(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::quiet(0),
            _ => Self::stopped(format!("can't write the output: {error}")),
        }
    }
}

/// Tells the user of any failure, and gives the program's exit code.
pub fn exit_code(result: Result<(), Failure>) -> ExitCode {
    let Err(failure) = result else {
        return ExitCode::SUCCESS;
    };
    failure.tell();
    ExitCode::from(failure.code)
}

/// Writes `text` and a line break to standard output.
pub fn print(text: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{text}").map_err(Failure::output)
}
