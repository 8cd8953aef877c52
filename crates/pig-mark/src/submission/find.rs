//! Turns the paths on the command line into submissions.

use std::path::{Path, PathBuf};

use pig_term::{Failure, aside, shown};
use walkdir::WalkDir;

use super::language::{self, Language, Program};
use super::{Content, Files, Submission};
use crate::kept::FILE_NAME;

const MAX_FILES: usize = 2000;
const MAX_BYTES: u64 = 64 << 20;
const PRINTOUTS: [&str; 4] = ["txt", "text", "log", "out"];
const ARCHIVES: [&str; 6] = ["zip", "gz", "tgz", "tar", "7z", "rar"];
/// Folders that tools leave beside a student's work.
const CLUTTER: [&str; 3] = ["__pycache__", "venv", "node_modules"];

/// Each file or folder in `folder`, in order of name. With a `command`, any file will do.
pub(crate) fn class(folder: &Path, command: Option<&[String]>) -> Result<Vec<Submission>, Failure> {
    let refuse = |why: String| Failure::usage(format!("--class {}: {why}", shown(folder)));
    let entries = std::fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut paths: Vec<PathBuf> = entries
        .map_err(|error| refuse(error.to_string()))?
        .iter()
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    let mut submissions = Vec::new();
    for path in paths.iter().filter(|path| !is_clutter(path)) {
        if path.is_dir()
            || command.is_some()
            || Language::of(path).is_some()
            || has_extension(path, &PRINTOUTS)
        {
            submissions.push(Submission {
                name: name(path),
                content: content(path, command).unwrap_or_else(Content::Unusable),
            });
        } else {
            aside(
                "note",
                format!(
                    "skipped {}: it is not Java, Python, C, C++ or a text file",
                    name(path)
                ),
            );
        }
    }
    match submissions.is_empty() {
        true => Err(refuse("it holds no submissions".into())),
        false => Ok(submissions),
    }
}

/// The one submission at `path`.
pub(crate) fn single(path: &Path, command: Option<&[String]>) -> Result<Submission, Failure> {
    let content = content(path, command).map_err(|why| {
        let advice = if why.contains(language::SEVERAL) {
            " If each is a student's, use --class."
        } else {
            ""
        };
        Failure::usage(format!("{}: {why}{advice}", shown(path)))
    })?;
    Ok(Submission {
        name: name(path),
        content,
    })
}

/// A command with no path. It runs in a copy of the current folder, or if that is too large to
/// copy, in an empty one.
pub(crate) fn command_alone(words: &[String]) -> Submission {
    let files = files(Path::new(".")).unwrap_or_default();
    let name = pig_notation::printable(&shell_words::join(words));
    let program = Program::Command(reachable(words, &files));
    Submission {
        name,
        content: Content::Program(files, program),
    }
}

fn content(path: &Path, command: Option<&[String]>) -> Result<Content, String> {
    let files = files(path)?;
    // A student's own program always comes before a recording beside it.
    let has_source = files.paths.iter().any(|file| Language::of(file).is_some());
    if command.is_none() && !has_source && files.paths.contains(&FILE_NAME.into()) {
        return Ok(Content::Recording(files.folder.join(FILE_NAME)));
    }
    if let Some(words) = command {
        let program = Program::Command(reachable(words, &files));
        return Ok(Content::Program(files, program));
    }
    let is_empty = |file: &PathBuf| {
        files
            .folder
            .join(file)
            .metadata()
            .is_ok_and(|metadata| metadata.len() == 0)
    };
    if !path.is_dir() && files.paths.iter().all(is_empty) {
        return Ok(Content::Unusable("The file is empty.".into()));
    }
    if has_extension(path, &ARCHIVES) && !path.is_dir() {
        return Err("It is an archive: unpack it first.".into());
    }
    if let Some(program) = language::find_program(&files)? {
        return Ok(Content::Program(files, program));
    }
    let paths = files
        .paths
        .iter()
        .filter(|file| has_extension(file, &PRINTOUTS) || !path.is_dir());
    let printouts: Vec<PathBuf> = paths.map(|file| files.folder.join(file)).collect();
    match printouts.is_empty() {
        true => Err("It holds no Java, Python, C or C++ source, and no text file.".into()),
        false => Ok(Content::Printouts(printouts)),
    }
}

/// `words`, with a full path for each that names a file here which isn't among those copied.
fn reachable(words: &[String], files: &Files) -> Vec<String> {
    let full_path = |word: &String| {
        let path = Path::new(word.strip_prefix("./").unwrap_or(word));
        let is_copied = files.paths.iter().any(|file| file.starts_with(path));
        let is_file = path.is_file() || path.is_dir() && word.contains(['/', '.']);
        let full = std::path::absolute(path)
            .ok()
            .filter(|_| is_file && !is_copied)?;
        full.into_os_string().into_string().ok()
    };
    words
        .iter()
        .map(|word| full_path(word).unwrap_or_else(|| word.clone()))
        .collect()
}

/// The ordinary files at or below `path`. Links inside a folder aren't followed, since they could
/// lead to somebody else's work.
fn files(path: &Path) -> Result<Files, String> {
    let folder = if path.is_dir() {
        path
    } else {
        path.parent().unwrap_or(path)
    };
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    let (mut paths, mut bytes) = (Vec::new(), 0);
    for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry.path())) {
        let entry = entry.map_err(|error| match error.io_error() {
            Some(cause) => format!("It can't be read: {cause}."),
            None => format!("It can't be read: {error}."),
        })?;
        if entry.file_type().is_file() || entry.depth() == 0 && path.is_file() {
            bytes += entry.path().metadata().map_or(0, |metadata| metadata.len());
            paths.extend(entry.path().strip_prefix(folder).map(Path::to_path_buf));
        }
        if paths.len() > MAX_FILES || bytes > MAX_BYTES {
            return Err(format!(
                "It is over the limit of {MAX_FILES} files or 64 MiB."
            ));
        }
    }
    Ok(Files {
        folder: folder.into(),
        paths,
    })
}

fn is_clutter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    pig_term::is_clutter(path) || CLUTTER.iter().any(|clutter| name == *clutter)
}

fn has_extension(path: &Path, known: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    known
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

fn name(path: &Path) -> String {
    let full = path.canonicalize().unwrap_or_else(|_| path.into());
    shown(
        path.file_name()
            .or(full.file_name())
            .map_or(path, Path::new),
    )
}
