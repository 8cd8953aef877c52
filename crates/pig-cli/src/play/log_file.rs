//! A log on disk that reads at every moment, and that only one process plays on.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use pig_notation::Log;
use pig_term::{Failure, read_capped, shown};

pub(super) struct LogFile {
    file: File,
    path: PathBuf,
    length: usize,
    /// What a reopened file held, until the first write shows where the log differs from it.
    found: Option<Vec<u8>>,
    required: bool,
}

impl LogFile {
    pub(super) fn create(path: &Path, log: &mut Log, overwrite: bool) -> io::Result<Self> {
        if overwrite && path.symlink_metadata().is_ok() {
            let file = File::options()
                .write(true)
                .create(true)
                .truncate(false)
                .open(path)?;
            let mut created = Self::locked(file, path)?;
            if created.file.metadata()?.len() > 0 {
                created.file.set_len(0)?;
            }
            created.write(log.text().as_bytes(), 0)?;
            log.take_change();
            return Ok(created);
        }
        // The file gets its name only once it is locked and has its header.
        let folder = path
            .parent()
            .filter(|folder| *folder != Path::new(""))
            .unwrap_or(Path::new("."));
        let draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
        let mut created = Self::locked(draft.as_file().try_clone()?, path)?;
        created.write(log.text().as_bytes(), 0)?;
        draft.persist_noclobber(path)?;
        log.take_change();
        Ok(created)
    }

    /// The file, and what it holds.
    pub(super) fn reopen(path: &Path) -> io::Result<(Self, Vec<u8>)> {
        if !path.metadata()?.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let mut reopened = Self::locked(File::options().read(true).write(true).open(path)?, path)?;
        let bytes = read_capped(&reopened.file)?;
        (reopened.length, reopened.found) = (bytes.len(), Some(bytes.clone()));
        Ok((reopened, bytes))
    }

    fn locked(file: File, path: &Path) -> io::Result<Self> {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                Err(io::Error::other("another pig-cli is playing on it"))
            }
            // A file system without locks is no reason to refuse a game.
            _ => Ok(Self {
                file,
                path: path.into(),
                length: 0,
                found: None,
                required: true,
            }),
        }
    }

    /// The same, for a file that nobody asked for: if it fails, the game goes on without it.
    pub(super) fn optional(self) -> Self {
        Self {
            required: false,
            ..self
        }
    }

    pub(super) fn is_required(&self) -> bool {
        self.required
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Brings the file up to date. If that fails, it is left as it was.
    pub(super) fn update(&mut self, log: &mut Log) -> io::Result<()> {
        let (changed, text) = (log.take_change(), log.text().as_bytes());
        let from = match self.found.take() {
            Some(found) => found
                .iter()
                .zip(text)
                .take_while(|(old, new)| old == new)
                .count(),
            None => changed,
        };
        self.write(text, from)
    }

    /// Room is made with spaces, which readers pass over, and then filled in one write.
    /// So neither a full disk nor a kill between the steps leaves half a move.
    fn write(&mut self, text: &[u8], from: usize) -> io::Result<()> {
        if let Some(growth @ 1..) = text.len().checked_sub(self.length) {
            self.write_at(self.length, &vec![b' '; growth])
                .inspect_err(|_| {
                    let _ = self.file.set_len(self.length as u64);
                })?;
        }
        let mut tail = text[from..].to_vec();
        tail.resize(self.length.max(text.len()) - from, b' ');
        self.write_at(from, &tail)?;
        if text.len() < self.length {
            self.file.set_len(text.len() as u64)?;
        }
        self.length = text.len();
        Ok(())
    }

    fn write_at(&self, offset: usize, bytes: &[u8]) -> io::Result<()> {
        (&self.file).seek(SeekFrom::Start(offset as u64))?;
        (&self.file).write_all(bytes)
    }

    /// Guards against a power cut. Some files, such as `/dev/null`, can't be synced.
    pub(super) fn sync(&self) {
        let _ = self.file.sync_data();
    }
}

/// Whether another process is playing on the log.
pub(super) fn is_in_use(path: &Path) -> bool {
    File::open(path)
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

pub(super) fn refusal(path: &Path, error: &io::Error) -> Failure {
    let name = shown(path);
    Failure::usage(match error.kind() {
        _ if path.is_dir() => format!("can't use {name}: it is a folder"),
        ErrorKind::AlreadyExists => {
            let resume = format!("pig-cli resume {}", shell_words::quote(&name));
            format!("{name} already exists: add --force to overwrite it, or go on with `{resume}`")
        }
        _ => format!("can't use {name}: {}", cause(error)),
    })
}

/// An error's text without the name of the draft, which means nothing to a user.
pub(super) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" at path ")
        .next()
        .unwrap_or_default()
        .to_owned()
}
