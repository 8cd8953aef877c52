//! The files of one submission, within the limits.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

const MAX_FILES: usize = 2000;
const MAX_BYTES: u64 = 64 << 20;
/// Folders that tools leave beside a student's work.
const CLUTTER: [&str; 3] = ["__pycache__", "venv", "node_modules"];

/// Files by their paths below one folder.
#[derive(Debug, Default)]
pub(crate) struct Files {
    pub(super) folder: PathBuf,
    pub(super) paths: Vec<PathBuf>,
}

impl Files {
    /// The ordinary files at or below `path`. Links inside a folder aren't followed, since they
    /// could lead to somebody else's work.
    pub(super) fn at(path: &Path) -> Result<Self, String> {
        let folder = if path.is_dir() {
            path
        } else {
            path.parent().unwrap_or(path)
        };
        let entries = WalkDir::new(path).sort_by_file_name().into_iter();
        let (mut paths, mut used) = (Vec::new(), Allowance::default());
        for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry.path())) {
            let entry = entry.map_err(|error| match error.io_error() {
                Some(cause) => format!("It can't be read: {cause}."),
                None => format!("It can't be read: {error}."),
            })?;
            if entry.file_type().is_file() || entry.depth() == 0 && path.is_file() {
                used.add_file(entry.path().metadata().map_or(0, |metadata| metadata.len()))?;
                paths.extend(entry.path().strip_prefix(folder).map(Path::to_path_buf));
            }
        }
        Ok(Self {
            folder: folder.into(),
            paths,
        })
    }
}

/// How much of the limits a submission has used.
#[derive(Default)]
pub(super) struct Allowance {
    files: usize,
    bytes: u64,
}

impl Allowance {
    pub(super) fn bytes_left(&self) -> u64 {
        MAX_BYTES.saturating_sub(self.bytes)
    }

    pub(super) fn add_file(&mut self, bytes: u64) -> Result<(), String> {
        (self.files, self.bytes) = (self.files + 1, self.bytes.saturating_add(bytes));
        if self.files > MAX_FILES || self.bytes > MAX_BYTES {
            return Err(format!(
                "It is over the limit of {MAX_FILES} files or 64 MiB."
            ));
        }
        Ok(())
    }
}

pub(super) fn is_clutter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    pig_term::is_clutter(path) || CLUTTER.iter().any(|clutter| name == *clutter)
}

pub(super) fn has_extension(path: &Path, known: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    known
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

pub(super) fn cannot_copy(error: std::io::Error) -> String {
    format!("It can't be copied to a temporary folder: {error}.")
}
