//! Reading records, and finding saved games.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use pig_notation::{MAX_FILE_BYTES, Problem, ProblemKind, Source, printable};

/// The extension of the copy that is kept when a log is re-encoded.
pub const ORIGINAL: &str = "orig";
/// What systems leave in a folder, beside hidden files.
const CLUTTER: [&str; 3] = ["Thumbs.db", "desktop.ini", "__MACOSX"];

/// Whether the file is hidden, or was left by a system rather than by a person.
pub fn is_clutter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
        || CLUTTER
            .iter()
            .any(|clutter| name.eq_ignore_ascii_case(clutter))
}

/// Reads a record from a file, or from standard input for `-`.
pub fn read_file(path: &Path) -> Result<Source, Problem> {
    Source::from_bytes(&read_bytes(path)?)
}

/// The bytes of a file, or of standard input for `-`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    let bytes = match path.to_str() {
        Some("-") => read_capped(io::stdin()),
        _ => File::open(path).and_then(read_capped),
    };
    let unreadable = |error| Problem::new(ProblemKind::File, format!("can't be read: {error}"));
    bytes.map_err(unreadable)
}

/// Reads to the end, or to one byte past the size limit, so that an endless input ends.
pub fn read_capped(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A path as text that is safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Where games are saved: `PIG_DATA_DIR`, or else `pig` in the platform's data folder.
pub fn saves_folder() -> io::Result<PathBuf> {
    if let Some(folder) = std::env::var_os("PIG_DATA_DIR").filter(|folder| !folder.is_empty()) {
        return Ok(folder.into());
    }
    let platform = etcetera::base_strategy::choose_native_strategy().map_err(io::Error::other)?;
    Ok(platform.data_dir().join("pig"))
}

/// The files in the saves folder and when each was last played, the latest first.
pub fn saved_games() -> Vec<(PathBuf, SystemTime)> {
    let entries = saves_folder()
        .and_then(fs::read_dir)
        .into_iter()
        .flatten()
        .flatten();
    let mut games: Vec<_> = entries
        .filter_map(|entry| {
            let path = entry.path();
            let is_game = !is_clutter(&path) && path.extension().is_none_or(|end| end != ORIGINAL);
            let metadata = fs::metadata(&path)
                .ok()
                .filter(|file| file.is_file() && is_game)?;
            Some((path, metadata.modified().ok()?))
        })
        .collect();
    games.sort_by_cached_key(|(path, played)| {
        Reverse((*played, path.as_os_str().len(), path.clone()))
    });
    games
}
