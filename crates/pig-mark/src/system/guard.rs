//! What stands between a student's program and the teacher's files, and what it may still read.

use std::collections::BTreeSet;
use std::env::{self, var_os};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::confine;

const SYSTEM: [&str; 14] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/libx32",
    "/etc",
    "/opt",
    "/nix/store",
    "/gnu/store",
    "/snap",
    "/proc",
    "/sys",
];
const TOOLS: [&str; 5] = ["javac", "java", "python3", "cc", "c++"];
/// Variables that name the folder of a toolchain.
const TOOL_FOLDERS: [&str; 4] = ["JAVA_HOME", "PYENV_ROOT", "VIRTUAL_ENV", "DOTNET_ROOT"];
/// Parts of the home folder that sit beside tools, and hold a person's own data or keys.
const PERSONAL: [&str; 4] = [
    "",
    ".local",
    ".cargo/credentials",
    ".cargo/credentials.toml",
];

#[derive(Debug)]
pub(crate) enum Guard {
    Sandbox(Sandbox),
    /// The teacher's own sandbox, as the words to put before each command.
    Wrapper(Vec<String>),
    Nothing,
}

impl Guard {
    /// What to put before each build and run. `given` is the teacher's own command, or is empty.
    pub(crate) fn words(&self, given: &[String]) -> io::Result<Vec<String>> {
        match self {
            Self::Sandbox(sandbox) => {
                let named = Vec::from_iter(named_paths(given).flat_map(|it| sandbox.around(it)));
                confine::words(sandbox.readable.iter().chain(&named).map(PathBuf::as_path))
            }
            Self::Wrapper(words) => Ok(words.clone()),
            Self::Nothing => Ok(Vec::new()),
        }
    }
}

/// Every path here is real, with its links followed.
#[derive(Debug)]
pub(crate) struct Sandbox {
    readable: BTreeSet<PathBuf>,
    private: Vec<PathBuf>,
}

impl Sandbox {
    /// `teachers` are the submissions and the results, and `given` is the teacher's own command.
    pub(crate) fn new(teachers: &[&Path], given: &[String]) -> Self {
        let home = env::home_dir().unwrap_or_default();
        let private = (teachers.iter().map(PathBuf::from))
            .chain([".".into(), env::temp_dir()])
            .chain(PERSONAL.map(|part| home.join(part)));
        let mut sandbox = Self {
            readable: BTreeSet::new(),
            private: private.map(|path| resolved(&path)).collect(),
        };
        let real = |path: PathBuf| path.canonicalize().ok();
        let tools = tool_folders(given).into_iter().filter_map(real);
        let tools = tools.filter(|path| !sandbox.private.contains(path));
        let system = SYSTEM.into_iter().map(PathBuf::from).filter_map(real);
        let folders = system.chain(tools).flat_map(|path| sandbox.around(path));
        sandbox.readable = folders.collect();
        sandbox
    }

    /// All of `path` but what is private. If the class is in /opt/class, then /opt gives way to
    /// each of the other things in it.
    fn around(&self, path: PathBuf) -> Vec<PathBuf> {
        let is_inside = |private: &PathBuf| private.starts_with(&path) && *private != path;
        if !self.private.iter().any(is_inside) {
            return vec![path];
        }
        let entries = fs::read_dir(&path).into_iter().flatten().flatten();
        entries
            .map(|entry| entry.path())
            .filter(|part| !part.is_symlink() && !self.private.contains(part))
            .flat_map(|part| self.around(part))
            .collect()
    }
}

/// The folders on `PATH`, and those in which the compilers and the teacher's command are installed.
fn tool_folders(given: &[String]) -> Vec<PathBuf> {
    let path = var_os("PATH").unwrap_or_default();
    let mut folders = Vec::from_iter(env::split_paths(&path).filter(|it| it.is_absolute()));
    folders.extend(TOOL_FOLDERS.into_iter().filter_map(var_os).map(Into::into));
    if !given.is_empty() {
        folders.extend(rust_folders().map(|(_, folder)| folder));
    }
    let command = given.first().filter(|word| !word.contains('/'));
    let tools = TOOLS.into_iter().chain(command.map(String::as_str));
    for found in tools.filter_map(|tool| which::which(tool).ok()) {
        // A virtual environment's python3 needs both its own folder and the one that it links to.
        for file in [resolved(&found), found] {
            let is_bin = |folder: &&Path| folder.ends_with("bin") || folder.ends_with("shims");
            if let Some(root) = file.parent().filter(is_bin).and_then(Path::parent)
                && root.parent().is_some()
            {
                // The last two are for a root that is itself private, as ~/.local is.
                folders.extend([root.into(), root.join("lib"), root.join("pyvenv.cfg")]);
            }
            folders.push(file);
        }
    }
    folders
}

/// Where cargo and rustup keep their files. A confined command has another home, so it must be told.
pub(super) fn rust_folders() -> impl Iterator<Item = (&'static str, PathBuf)> {
    let folder = |(name, usual)| {
        let given = var_os(name).map(PathBuf::from);
        Some((name, given.or_else(|| Some(env::home_dir()?.join(usual)))?))
    };
    [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")]
        .into_iter()
        .filter_map(folder)
}

/// The files and folders that a command names by their full paths, as in `java -cp /lab/io.jar:. Pig`.
pub(crate) fn named_paths(words: &[String]) -> impl Iterator<Item = PathBuf> {
    let pieces = words.iter().flat_map(|word| word.split([':', '=', ' ']));
    let pieces = BTreeSet::from_iter(pieces.chain(words.iter().map(String::as_str)));
    let full = pieces.into_iter().filter(|piece| piece.starts_with('/'));
    full.filter_map(|piece| Path::new(piece).canonicalize().ok())
        .filter(|path| path.parent().is_some())
}

/// The full path, with the links followed in as much of it as exists.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    let full = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let real = full.ancestors().find_map(|part| {
        let rest = full.strip_prefix(part).ok()?;
        Some(part.canonicalize().ok()?.iter().chain(rest).collect())
    });
    real.unwrap_or(full)
}
