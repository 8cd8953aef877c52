//! A copy of a program's folder, for one run at a time.
//!
//! A program may keep a file, such as a high score. If runs shared it, one could read what another
//! had half written, and crash through no fault of its own.

use std::collections::HashMap;
use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::TempDir;
use walkdir::WalkDir;

use super::{Launch, OWN_FOLDER};

/// A file's size and time, which show whether a run has changed it.
type Stamp = (u64, Option<SystemTime>);

pub(super) struct Copy {
    folder: TempDir,
    /// Each file and folder as it was copied, by its path in the folder.
    stamps: HashMap<PathBuf, Stamp>,
}

impl Copy {
    pub(super) fn of(launch: &Launch) -> io::Result<Self> {
        let mut copy = Self {
            folder: tempfile::Builder::new().prefix("pig-mark-").tempdir()?,
            stamps: HashMap::new(),
        };
        for entry in WalkDir::new(&launch.folder).min_depth(1) {
            copy.fetch(launch, below(&launch.folder, entry?.path()))?;
        }
        Ok(copy)
    }

    pub(super) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Undoes what the last run did. A folder that the teacher's own command has made is left, since
    /// that is where a tool such as cargo keeps its build.
    pub(super) fn restore(&mut self, launch: &Launch) -> io::Result<()> {
        let mut entries = WalkDir::new(self.path()).min_depth(1).into_iter();
        while let Some(entry) = entries.next().transpose()? {
            let (path, is_folder) = (below(self.path(), entry.path()), entry.file_type().is_dir());
            let is_new = !self.stamps.contains_key(path);
            if is_folder && (is_new || path == OWN_FOLDER) {
                entries.skip_current_dir();
                if is_new && !launch.is_given {
                    fs::remove_dir_all(entry.path())?;
                }
            } else if !is_folder
                && self.stamps.get(path) != Some(&stamp(&entry.path().symlink_metadata()?))
            {
                fs::remove_file(entry.path())?;
            }
        }
        let is_gone =
            |path: &&PathBuf| !path.starts_with(OWN_FOLDER) && !self.path().join(path).exists();
        let mut gone = Vec::from_iter(self.stamps.keys().filter(is_gone).cloned());
        gone.sort();
        gone.iter().try_for_each(|path| self.fetch(launch, path))
    }

    fn fetch(&mut self, launch: &Launch, path: &Path) -> io::Result<()> {
        let (from, to) = (launch.folder.join(path), self.path().join(path));
        if from.is_dir() {
            fs::create_dir(&to)?;
        } else if path.starts_with(OWN_FOLDER) {
            // A program that was only just copied may be refused as "text file busy".
            fs::hard_link(from, &to)
                .or_else(|_| fs::copy(launch.folder.join(path), &to).map(drop))?;
        } else {
            fs::copy(from, &to)?;
        }
        self.stamps.insert(path.into(), stamp(&to.metadata()?));
        Ok(())
    }
}

fn stamp(metadata: &Metadata) -> Stamp {
    (metadata.len(), metadata.modified().ok())
}

fn below<'a>(folder: &Path, path: &'a Path) -> &'a Path {
    path.strip_prefix(folder).unwrap_or(path)
}
