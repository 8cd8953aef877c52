//! A copy of a program's folder, for one run at a time.
//!
//! A program may keep a file, such as a high score. If runs shared it, one could read what another
//! had half written, and crash through no fault of its own.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs::{self, FileType, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::TempDir;
use walkdir::WalkDir;

use super::confine::writing_only_in;
use super::{Launch, OWN_FOLDER};

/// Where tools such as cargo and dotnet put what they build, beside hidden folders such as `.cache`.
const BUILD_FOLDERS: [&str; 4] = ["target", "build", "bin", "obj"];

/// A file's kind, size and time, which show whether a run has changed it.
type Stamp = (FileType, u64, Option<SystemTime>);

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

    /// Undoes what the last run did. A build that the teacher's own command has made is left, since
    /// building again for each of hundreds of runs would take too long.
    pub(super) fn restore(&mut self, launch: &Launch) -> io::Result<()> {
        let (mut spoilt, mut missing) = (Vec::new(), HashSet::<_>::from_iter(self.stamps.keys()));
        let mut entries = WalkDir::new(self.path()).min_depth(1).into_iter();
        while let Some(entry) = entries.next().transpose()? {
            let (path, now) = (
                below(self.path(), entry.path()),
                stamp(&entry.path().symlink_metadata()?),
            );
            let is_folder = now.0.is_dir();
            let is_intact = (self.stamps.get(path))
                .is_some_and(|was| *was == now || is_folder && was.0.is_dir());
            if is_folder && (!is_intact || path == OWN_FOLDER) {
                entries.skip_current_dir();
            }
            if is_intact {
                missing.remove(&path.to_path_buf());
            } else if !(is_folder && launch.is_given && is_build(path)) {
                spoilt.push((entry.into_path(), is_folder));
            }
        }
        // The marker's own files weren't looked at.
        missing.retain(|path| !path.starts_with(OWN_FOLDER));
        if spoilt.is_empty() && missing.is_empty() {
            return Ok(());
        }
        let missing = BTreeSet::from_iter(missing.into_iter().cloned());
        let folder = self.path().to_owned();
        writing_only_in(&folder, || {
            for (path, is_folder) in spoilt {
                if is_folder {
                    fs::remove_dir_all(path)?;
                } else {
                    fs::remove_file(path)?;
                }
            }
            missing.iter().try_for_each(|path| self.fetch(launch, path))
        })
    }

    fn fetch(&mut self, launch: &Launch, path: &Path) -> io::Result<()> {
        let (from, to) = (launch.folder.join(path), self.path().join(path));
        if from.is_dir() {
            fs::create_dir(&to)?;
        } else if path.starts_with(OWN_FOLDER) {
            // A program that was only just copied may be refused as "text file busy".
            fs::hard_link(&from, &to).or_else(|_| fs::copy(&from, &to).map(drop))?;
        } else {
            fs::copy(from, &to)?;
        }
        self.stamps.insert(path.into(), stamp(&to.metadata()?));
        Ok(())
    }
}

fn stamp(metadata: &Metadata) -> Stamp {
    let modified = metadata.modified().ok();
    (metadata.file_type(), metadata.len(), modified)
}

fn is_build(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || BUILD_FOLDERS.contains(&&*name)
}

fn below<'a>(folder: &Path, path: &'a Path) -> &'a Path {
    path.strip_prefix(folder).unwrap_or(path)
}
