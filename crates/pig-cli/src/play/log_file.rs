//! A log on disk that reads at every moment, and that only one process plays on.

use std::fs::File;
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use pig_notation::{Log, Source};
use pig_term::{
    Failure, ORIGINAL, aside, create_file, open_locked, read_capped, replace_file,
    replace_locked_file, shown,
};

pub(super) struct LogFile {
    file: File,
    path: PathBuf,
    length: usize,
    /// What a reopened file holds, if it was edited and the first move must respell it.
    edited: Option<Vec<u8>>,
    required: bool,
}

impl LogFile {
    pub(super) fn create(path: &Path, log: &Log, overwrite: bool) -> io::Result<Self> {
        let header = log.text().as_bytes();
        let file = match create_file(path, header) {
            Err(error) if overwrite && error.kind() == ErrorKind::AlreadyExists => {
                replace_file(path, |out| out.write_all(header))?;
                open_locked(path, &mut File::options())?
            }
            created => created?,
        };
        Ok(Self::holding(file, path, log))
    }

    /// The file and its game. Nothing is written until there is a move.
    pub(super) fn reopen(path: &Path) -> Result<(Self, Log), Failure> {
        let open = || {
            if !path.metadata()?.is_file() {
                return Err(io::Error::other("it is not an ordinary file"));
            }
            let file = open_locked(path, File::options().read(true))?;
            Ok((read_capped(&file)?, file))
        };
        let (bytes, file) = open().map_err(|error| refusal(path, &error))?;
        let log = Source::from_bytes(&bytes)
            .and_then(|source| Log::reopen(&source))
            .map_err(|problem| Failure::unreadable(&problem, &shown(path)))?;
        let mut reopened = Self::holding(file, path, &log);
        reopened.edited = (bytes != log.text().as_bytes()).then_some(bytes);
        Ok((reopened, log))
    }

    fn holding(file: File, path: &Path, log: &Log) -> Self {
        Self {
            file,
            path: path.into(),
            length: log.text().len(),
            edited: None,
            required: true,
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

    /// Brings the file up to `text`, which is new from `changed` on. If that fails, it is left as it was.
    pub(super) fn update(&mut self, text: &[u8], changed: usize) -> io::Result<()> {
        let Some(edited) = self.edited.take() else {
            return self.write(text, changed);
        };
        if str::from_utf8(&edited).is_err() {
            let original = keep_original(&self.path, &edited)?;
            let (log, original) = (shown(&self.path), shown(&original));
            aside(
                "note",
                format!(
                    "{log} was not UTF-8, so check its names; the original is kept as {original}"
                ),
            );
        }
        replace_locked_file(&self.path, |out| out.write_all(text))?;
        self.file = open_locked(&self.path, &mut File::options())?;
        self.length = text.len();
        Ok(())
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

/// Copies `bytes` beside the log, as `log.txt.orig`, or if that is taken, `log.txt.2.orig`.
fn keep_original(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut copy = path.with_added_extension(ORIGINAL);
    for number in 2u32.. {
        match create_file(&copy, bytes) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                copy = path.with_added_extension(format!("{number}.{ORIGINAL}"));
            }
            created => {
                created?.sync_all()?;
                break;
            }
        }
    }
    Ok(copy)
}

pub(super) fn refusal(path: &Path, error: &io::Error) -> Failure {
    let name = shown(path);
    Failure::usage(match error.kind() {
        _ if path.is_dir() => format!("can't use {name}: it is a folder"),
        ErrorKind::AlreadyExists => {
            let resume = format!("pig-cli resume {}", shell_words::quote(&name));
            format!("{name} already exists: add --force to overwrite it, or go on with `{resume}`")
        }
        _ => format!("can't use {name}: {error}"),
    })
}
