//! What is at the top of a folder or a zip, and copying that out.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use pig_notation::printable;
use pig_term::{read_bytes, read_capped};
use zip::ZipArchive;
use zip::result::ZipError;

use super::files::{Allowance, Files, cannot_copy, is_clutter};

type Zip = Arc<Mutex<ZipArchive<BufReader<File>>>>;

/// A file or a folder.
pub(super) struct Item {
    pub(super) name: String,
    pub(super) is_folder: bool,
    pub(super) place: Place,
}

pub(super) enum Place {
    Disk(PathBuf),
    /// Its files, each with its whole path in the zip, and how many parts of that lead to the item.
    Zipped(Zip, Vec<(usize, String)>, usize),
}

pub(super) fn items_in_folder(folder: &Path) -> io::Result<Vec<Item>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<PathBuf> = paths.collect::<io::Result<_>>()?;
    paths.retain(|path| !is_clutter(path));
    paths.sort();
    let item = |path: PathBuf| Item {
        name: path.file_name().unwrap_or_default().display().to_string(),
        is_folder: path.is_dir(),
        place: Place::Disk(path),
    };
    Ok(paths.into_iter().map(item).collect())
}

/// A lone folder that `is_wrapper` is looked into, since that is how people zip a folder.
pub(super) fn items_in_zip(path: &Path, is_wrapper: fn(&str) -> bool) -> Result<Vec<Item>, String> {
    let (zip, entries) = open(path)?;
    let items = group(&zip, entries, 1);
    Ok(match &items[..] {
        [
            Item {
                name,
                is_folder: true,
                place: Place::Zipped(_, entries, _),
            },
        ] if is_wrapper(name) && !entries.iter().any(|(_, path)| leaves_folder(path)) => {
            group(&zip, entries.clone(), 2)
        }
        _ => items,
    })
}

pub(super) fn unzip(path: &Path, to: &Path, used: &mut Allowance) -> Result<(), String> {
    let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    open(path)
        .and_then(|(zip, entries)| extract(&zip, &entries, 0, to, used))
        .map_err(|why| why.replacen("Its zip", &format!("Its zip {name}"), 1))
}

impl Item {
    /// Copies it, so that it is at `to`.
    pub(super) fn copy(&self, to: &Path, used: &mut Allowance) -> Result<(), String> {
        let path = match &self.place {
            Place::Zipped(zip, entries, depth) => return extract(zip, entries, *depth, to, used),
            Place::Disk(path) => path,
        };
        let files = Files::at(path)?;
        for file in &files.paths {
            let from = files.folder.join(file);
            let to = if self.is_folder {
                to.join(file)
            } else {
                to.into()
            };
            used.add_file(from.metadata().map_or(0, |metadata| metadata.len()))?;
            fs::create_dir_all(to.parent().unwrap_or(&to)).map_err(cannot_copy)?;
            fs::copy(from, to).map_err(cannot_copy)?;
        }
        Ok(())
    }

    /// As [`checksums_at`] gives for the same files on disk. A zip lists them, so nothing is unpacked.
    pub(super) fn checksums(&self, name: &str) -> Vec<String> {
        let (zip, entries, depth) = match &self.place {
            Place::Zipped(zip, entries, depth) => (zip, entries, *depth),
            Place::Disk(path) => return checksums_at(path, name),
        };
        let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
        let line = |(index, path): &(usize, String)| {
            let entry = zip.by_index_raw(*index).ok().filter(|it| it.is_file())?;
            let path = PathBuf::from_iter(parts(path).skip(depth));
            Some(checksum(name, &path, self.is_folder, entry.crc32()))
        };
        entries.iter().filter_map(line).collect()
    }

    /// What a file holds, if that can be read.
    pub(super) fn bytes(&self) -> Option<Vec<u8>> {
        match &self.place {
            Place::Disk(path) => read_bytes(path).ok(),
            Place::Zipped(zip, entries, _) => {
                read_capped(zip.lock().ok()?.by_index(entries.first()?.0).ok()?).ok()
            }
        }
    }
}

/// A line for each file at or below `path`, with its place and its CRC. If `path` is a file, that is
/// called `name`.
pub(crate) fn checksums_at(path: &Path, name: &str) -> Vec<String> {
    let files = Files::at(path).unwrap_or_default();
    let line = |file: &PathBuf| {
        let bytes = fs::read(files.folder.join(file)).unwrap_or_default();
        checksum(name, file, path.is_dir(), crc32fast::hash(&bytes))
    };
    files.paths.iter().map(line).collect()
}

fn checksum(name: &str, below: &Path, is_in_folder: bool, crc: u32) -> String {
    let place = if is_in_folder { below } else { name.as_ref() };
    format!("{crc:08x} {}", place.display())
}

/// The zip, and the place and path of each file and folder in it that isn't clutter.
fn open(path: &Path) -> Result<(Zip, Vec<(usize, String)>), String> {
    let file = File::open(path).map_err(|error| format!("It can't be read: {error}."))?;
    let zip = ZipArchive::new(BufReader::new(file)).map_err(refusal)?;
    let mut entries = Vec::new();
    for (index, name) in zip.file_names().enumerate() {
        // Some tools on Windows write backslashes.
        let name = name.map_err(refusal)?.replace('\\', "/");
        let is_wanted = !parts(&name).any(|part| is_clutter(part.as_ref()));
        if is_wanted && parts(&name).count() > 0 || leaves_folder(&name) {
            entries.push((index, name));
        }
    }
    Ok((Arc::new(Mutex::new(zip)), entries))
}

fn group(zip: &Zip, entries: Vec<(usize, String)>, depth: usize) -> Vec<Item> {
    let mut groups: BTreeMap<(String, bool), Vec<_>> = BTreeMap::new();
    for (index, path) in entries {
        let Some(name) = parts(&path)
            .nth(depth - 1)
            .map(str::to_owned)
            .or((depth == 1).then(String::new))
        else {
            continue;
        };
        let is_folder = parts(&path).count() > depth || path.ends_with('/');
        groups
            .entry((name, is_folder))
            .or_default()
            .push((index, path));
    }
    let item = |((name, is_folder), entries)| Item {
        name,
        is_folder,
        place: Place::Zipped(zip.clone(), entries, depth),
    };
    groups.into_iter().map(item).collect()
}

/// Writes each entry below `to`, less the first `depth` parts of its path.
fn extract(
    zip: &Zip,
    entries: &[(usize, String)],
    depth: usize,
    to: &Path,
    used: &mut Allowance,
) -> Result<(), String> {
    let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
    for (index, path) in entries {
        if leaves_folder(path) {
            return Err(format!(
                "Its zip has a path that leaves its folder: {}.",
                printable(path)
            ));
        }
        let mut entry = zip.by_index(*index).map_err(refusal)?;
        if entry.is_symlink() || path.ends_with('/') {
            continue;
        }
        let target = parts(path)
            .skip(depth)
            .fold(to.to_owned(), |path, part| path.join(part));
        fs::create_dir_all(target.parent().unwrap_or(to)).map_err(cannot_copy)?;
        let mut file = File::create(&target).map_err(cannot_copy)?;
        #[cfg(unix)]
        if entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0) {
            let executable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
            file.set_permissions(executable).map_err(cannot_copy)?;
        }
        // The size that a zip gives may be a lie, so it is the bytes that are counted.
        let copied = io::copy(&mut (&mut entry).take(used.bytes_left() + 1), &mut file);
        used.add_file(copied.map_err(|error| match error.raw_os_error() {
            Some(_) => cannot_copy(error),
            None => refusal(error.into()),
        })?)?;
    }
    Ok(())
}

fn parts(path: &str) -> impl Iterator<Item = &str> {
    path.split('/').filter(|part| !matches!(*part, "" | "."))
}

fn leaves_folder(path: &str) -> bool {
    let has_drive = |part: &str| matches!(part.as_bytes(), [_, b':', ..]);
    path.starts_with('/') || parts(path).any(|part| part == ".." || has_drive(part))
}

fn refusal(error: ZipError) -> String {
    match error {
        ZipError::UnsupportedArchive(why) if why.contains("crypt") => {
            "Its zip is encrypted.".into()
        }
        ZipError::CompressionMethodNotSupported(_) => {
            "Its zip is compressed by another method than deflate.".into()
        }
        ZipError::InvalidArchive(_) => "Its zip is damaged, or was cut short.".into(),
        error => format!("Its zip is damaged: {}.", printable(&error.to_string())),
    }
}
