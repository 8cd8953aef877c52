//! Writing files so that a failure loses nothing, and no game in play is overwritten.

use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

/// Opens a file that nobody else may write until it is closed. Anyone may still read it.
pub fn open_locked(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    let file = lock(path, options.write(true))?;
    // The last holder may have replaced the file between its opening and its locking here.
    if file.metadata()?.is_file()
        && Handle::from_file(file.try_clone()?)? != Handle::from_path(path)?
    {
        return Err(in_use());
    }
    Ok(file)
}

#[cfg(not(windows))]
fn lock(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    let file = options.open(path)?;
    match file.metadata()?.is_file().then(|| file.try_lock()) {
        Some(Err(std::fs::TryLockError::WouldBlock)) => Err(in_use()),
        // A file system without locks is no reason to refuse a game.
        _ => Ok(file),
    }
}

/// On Windows a lock would keep readers out too, so writers are denied by the sharing mode.
#[cfg(windows)]
fn lock(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    const FILE_SHARE_DELETE: u32 = 4;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let opened = options
        .share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE)
        .open(path);
    opened.map_err(|error| match error.raw_os_error() {
        Some(ERROR_SHARING_VIOLATION) => in_use(),
        _ => error,
    })
}

fn in_use() -> io::Error {
    io::Error::new(ErrorKind::ResourceBusy, "another pig-cli is playing on it")
}

/// Fails if another process is playing on the file.
pub fn check_not_in_use(path: &Path) -> io::Result<()> {
    // Opening a named pipe would wait for a reader.
    match path
        .is_file()
        .then(|| lock(path, File::options().write(true)))
    {
        Some(Err(error)) if error.kind() == ErrorKind::ResourceBusy => Err(error),
        _ => Ok(()),
    }
}

/// Makes or replaces a file, unless a game is being played on it. If that fails, it is as it was.
pub fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    match open_locked(path, &mut File::options()) {
        Ok(old) if old.metadata()?.is_file() => replace_locked_file(path, write),
        // A device or a pipe has nothing to lose, and must not be replaced by a file.
        Ok(mut device) => write_buffered(&mut device, write),
        Err(error) if error.kind() == ErrorKind::NotFound => replace_locked_file(path, write),
        Err(error) => Err(error),
    }
}

/// Replaces a file that this process has locked, in one step. The new file is not locked.
pub fn replace_locked_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // A link must stay a link, so it is the file behind it that is replaced.
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    let mut draft = AtomicWriteFile::open(target)?;
    write_buffered(&mut draft, write)?;
    draft.commit()
}

fn write_buffered(
    file: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    write(&mut out)?;
    out.flush()
}

/// Makes a locked file that holds `bytes`, unless there is one by that name.
///
/// It takes no link or rename, which some file systems lack, and so leaves no draft behind.
pub fn create_file(path: &Path, bytes: &[u8]) -> io::Result<File> {
    let mut file = open_locked(path, File::options().create_new(true))?;
    match file.write_all(bytes) {
        Ok(()) => Ok(file),
        Err(error) => {
            let _ = std::fs::remove_file(path);
            Err(error)
        }
    }
}
