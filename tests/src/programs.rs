//! Runs the real binaries in a folder of their own.

use std::fmt;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

const NO_SANDBOX: &str = "PIG_MARK_NO_SANDBOX";

/// The root of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("tests/ is in the checkout")
}

/// The folder that holds the programs. They are built first, since what is there may be stale.
pub fn bin_folder() -> &'static Path {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        // Naming the suite gives the dependencies the features that `cargo test` gave them, so they
        // aren't built again.
        let targets = if cfg!(debug_assertions) {
            "--profile test --workspace --test suite"
        } else {
            "--release"
        };
        let output = Command::new(env!("CARGO"))
            .args(["build", "--locked", "--message-format=json"])
            .args(["pig-cli", "pig-mark", "pig-replay"].map(|name| format!("--bin={name}")))
            .args(targets.split(' '))
            .current_dir(root())
            .output()
            .expect("cargo runs");
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        let mut programs = messages
            .flatten()
            .filter(|m| m["target"]["name"] == "pig-cli")
            .filter_map(|m| m["executable"].as_str().map(PathBuf::from));
        programs
            .next()
            .and_then(|path| Some(path.parent()?.into()))
            .expect("cargo built a program")
    });
    &FOLDER
}

/// A working folder, with a data folder `saves` inside it.
pub struct Sandbox(TempDir);

impl Default for Sandbox {
    fn default() -> Self {
        Self(tempfile::tempdir().expect("there is a temporary folder"))
    }
}

impl Sandbox {
    /// Where `name` is.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and any folders above it.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().expect("it is in the sandbox"))
            .expect("the folder can be made");
        std::fs::write(path, contents).expect("the file can be written");
    }

    /// Reads a file.
    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).expect("the file can be read")
    }

    /// The whole environment of a program here, so that nothing depends on the developer's.
    pub fn environment(&self) -> [(&'static str, std::ffi::OsString); 5] {
        let system = std::env::var_os("PATH").unwrap_or_default();
        let folders = [bin_folder().into()]
            .into_iter()
            .chain(std::env::split_paths(&system));
        [
            (
                "PATH",
                std::env::join_paths(folders).expect("the folders are valid"),
            ),
            ("PIG_DATA_DIR", self.path("saves").into()),
            ("TERM", "xterm-256color".into()),
            // Runs side by side would make the marker's games depend on which finishes first.
            ("PIG_MARK_JOBS", "1".into()),
            // `cargo xtask ci` sets this on a machine that can't confine a program.
            (
                NO_SANDBOX,
                std::env::var_os(NO_SANDBOX).unwrap_or("0".into()),
            ),
        ]
    }

    /// A command line, quoted as in a shell, with all three streams piped.
    pub fn command(&self, line: &str) -> Command {
        let words = shell_words::split(line).expect("the quotes match");
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.0.path());
        command.env_clear().envs(self.environment());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Runs a command line to its end.
    pub fn run(&self, line: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command(line).spawn().expect("the program starts");
        let (mut stdin, input) = (child.stdin.take().expect("it is piped"), input.as_ref());
        let output = std::thread::scope(|scope| {
            // A program may rightly stop before it has read everything.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().expect("the program ends")
        });
        let text = |bytes| String::from_utf8(bytes).expect("output is UTF-8");
        Run {
            code: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

/// Runs one command line in a new sandbox.
pub fn run(line: &str, input: impl AsRef<[u8]>) -> Run {
    Sandbox::default().run(line, input)
}

/// Output with `/` in its paths, whatever the system's own separator is.
pub fn with_slashes(output: impl fmt::Display) -> String {
    output.to_string().replace(std::path::MAIN_SEPARATOR, "/")
}

/// What a program did. It prints as a snapshot should show it.
#[derive(Debug)]
pub struct Run {
    /// The exit code, unless a signal ended it.
    pub code: Option<i32>,
    /// Standard output.
    pub out: String,
    /// Standard error.
    pub err: String,
}

impl Run {
    /// Asserts the exit code.
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self}");
        self
    }

    /// Asserts that standard error holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.err.contains(text), "no {text:?} in:\n{self}");
        self
    }

    /// Standard output as one JSON value.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error} in:\n{self}"))
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = self
            .code
            .map_or("by a signal".into(), |code| code.to_string());
        write!(f, "{}--- stderr\n{}--- exit {code}", self.out, self.err)
    }
}

/// A zip of these files.
pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .expect("it is in memory");
        zip.write_all(bytes).expect("it is in memory");
    }
    zip.finish().expect("it is in memory").into_inner()
}
