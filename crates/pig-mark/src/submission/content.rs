//! Opens a submission, and says what it holds.

use std::fs;
use std::path::{Path, PathBuf};

use pig_term::shown;
use tempfile::TempDir;

use super::archive::{Item, unzip};
use super::files::{Allowance, Files, cannot_copy, has_extension};
use super::language::{self, Language, Program, is_source_or_header, listed};
use super::{Parcel, Submission};
use crate::transcript::Recording;

pub(super) const PRINTOUTS: [&str; 4] = ["txt", "text", "log", "out"];
pub(super) const OTHER_ARCHIVES: [&str; 5] = ["gz", "tgz", "tar", "7z", "rar"];
/// Zips may be inside each other to this depth.
const ZIP_DEPTH: usize = 3;

#[derive(Debug)]
pub(crate) enum Content {
    /// Files to copy, and the program in them.
    Program(Files, Program),
    /// Source in which no one program can be found, and why.
    Unclear(Files, String),
    /// Text files, each with a run in it.
    Printouts(Vec<PathBuf>),
    /// What `--keep` saved.
    Recording(PathBuf),
    Empty,
}

impl Content {
    /// The files that a person would read to mark it, each with its name.
    pub(crate) fn readable(&self) -> Vec<(String, PathBuf)> {
        match self {
            Self::Program(files, _) | Self::Unclear(files, _) => {
                // The teacher's own command may run any language.
                let is_any = matches!(self, Self::Program(_, Program::Command(_)));
                let paths = files.paths.iter();
                paths
                    .filter(|path| is_any || is_source_or_header(path))
                    .map(|path| (shown(path), files.folder.join(path)))
                    .collect()
            }
            Self::Printouts(paths) => {
                let name = |path: &Path| shown(path.file_name().map_or(path, Path::new));
                paths.iter().map(|it| (name(it), it.clone())).collect()
            }
            Self::Recording(_) | Self::Empty => Vec::new(),
        }
    }
}

/// Dropping it removes whatever had to be unpacked.
pub(crate) struct Opened {
    pub(crate) content: Content,
    _unpacked: Option<TempDir>,
}

/// What the flags say about finding a program.
#[derive(Debug)]
pub(crate) struct Opener {
    pub(crate) command: Option<Vec<String>>,
    pub(crate) main: Option<String>,
}

impl Opener {
    /// The error says why it can't be marked.
    pub(crate) fn open(&self, submission: &Submission) -> Result<Opened, String> {
        let in_place = |content| Opened {
            content,
            _unpacked: None,
        };
        let (path, files) = match &submission.parcel {
            Parcel::Uploads(uploads) => return self.unpack(|to, used| gather(uploads, to, used)),
            // A folder that is too large to copy gives way to an empty one.
            Parcel::Here => (Path::new("."), Files::at(".".as_ref()).unwrap_or_default()),
            Parcel::Path(path) => (path.as_path(), Files::at(path)?),
        };
        let recordings = files
            .paths
            .iter()
            .filter(|file| file.ends_with(Recording::FILE_NAME));
        let recordings = Vec::from_iter(recordings.map(|file| files.folder.join(file)));
        if self.command.is_some() || has_source(&files) {
            self.content(files, !path.is_dir()).map(in_place)
        } else if let [recording] = &recordings[..] {
            // A student could make one up, so it counts only here, and never in a download.
            Ok(in_place(Content::Recording(recording.clone())))
        } else if !recordings.is_empty() {
            Err(
                "It holds the recordings of a class. To mark them again, give it to --class."
                    .into(),
            )
        } else if zips(&files).next().is_some() {
            self.unpack(|to, used| {
                let mut places = zips(&files).zip(1..);
                places.try_for_each(|(zip, number)| unzip(&zip, &beside(&zip, to, number), used))
            })
        } else {
            self.content(files, !path.is_dir()).map(in_place)
        }
    }

    /// The teacher's command, with a full path for each file in the current folder that it names.
    pub(crate) fn for_everybody(&self) -> Vec<String> {
        let words = self.command.as_deref().unwrap_or_default();
        reachable(words, &Files::default())
    }

    /// Has `fill` put files in a temporary folder, and opens any zips there until source turns up.
    fn unpack(
        &self,
        fill: impl FnOnce(&Path, &mut Allowance) -> Result<(), String>,
    ) -> Result<Opened, String> {
        let folder = tempfile::Builder::new().prefix("pig-mark-").tempdir();
        let (folder, mut used) = (folder.map_err(cannot_copy)?, Allowance::default());
        fill(folder.path(), &mut used)?;
        let mut files = Files::at(folder.path())?;
        for _ in 1..ZIP_DEPTH {
            if has_source(&files) {
                break;
            }
            open_zips(&files, &mut used)?;
            files = Files::at(folder.path())?;
        }
        Ok(Opened {
            content: self.content(innermost(files), false)?,
            _unpacked: Some(folder),
        })
    }

    /// A `lone` file was named by the user, so it is a printout whatever its extension.
    fn content(&self, files: Files, is_lone: bool) -> Result<Content, String> {
        if let Some(words) = &self.command {
            let program = Program::Command(reachable(words, &files));
            return Ok(Content::Program(files, program));
        }
        let paths = || files.paths.iter().map(|file| files.folder.join(file));
        let is_empty = |path: PathBuf| path.metadata().is_ok_and(|metadata| metadata.len() == 0);
        if (is_lone || has_source(&files)) && paths().all(is_empty) {
            return Ok(Content::Empty);
        }
        if is_lone && paths().all(|path| has_extension(&path, &OTHER_ARCHIVES)) {
            return Err("It is an archive, but no zip: unpack it first.".into());
        }
        match language::find_program(&files, self.main.as_deref()) {
            Ok(Some(program)) => return Ok(Content::Program(files, program)),
            Err(why) => return Ok(Content::Unclear(files, why)),
            Ok(None) => {}
        }
        let is_printout = |path: &PathBuf| is_lone || has_extension(path, &PRINTOUTS);
        match paths().filter(is_printout).collect::<Vec<_>>() {
            _ if files.paths.is_empty() => Err("It holds no files.".into()),
            printouts if printouts.is_empty() => Err(format!(
                "It holds only {}, and no Java, Python, C or C++ source or text file.",
                listed(&files.paths)
            )),
            printouts => Ok(Content::Printouts(printouts)),
        }
    }
}

/// Gives each upload its own name back, and opens those that are zips.
fn gather(uploads: &[(String, Item)], to: &Path, used: &mut Allowance) -> Result<(), String> {
    for (name, item) in uploads {
        item.copy(&to.join(name), used)?;
    }
    let mut files = Files::at(to)?;
    files.paths.retain(|path| path.components().count() == 1);
    // A zip and what it holds count once.
    *used = Allowance::default();
    open_zips(&files, used)
}

/// Replaces each zip by a folder.
fn open_zips(files: &Files, used: &mut Allowance) -> Result<(), String> {
    for (zip, number) in zips(files).zip(1..) {
        unzip(
            &zip,
            &beside(&zip, zip.parent().unwrap_or(&zip), number),
            used,
        )?;
        fs::remove_file(zip).map_err(cannot_copy)?;
    }
    Ok(())
}

/// A new place in `folder` for what `zip` holds.
fn beside(zip: &Path, folder: &Path, number: usize) -> PathBuf {
    let stem = shown(zip.file_stem().unwrap_or_default().as_ref());
    Some(folder.join(&stem))
        .filter(|path| !path.exists())
        .unwrap_or_else(|| folder.join(format!("{stem}-{number}")))
}

/// The same files, from the deepest folder that holds them all, where a command would look for them.
fn innermost(mut files: Files) -> Files {
    while let Some(top) = files
        .paths
        .first()
        .and_then(|path| path.parent()?.iter().next())
        && files.paths.iter().all(|path| path.starts_with(top))
    {
        let below = files
            .paths
            .iter()
            .filter_map(|path| path.strip_prefix(top).ok());
        files = Files {
            paths: below.map(Path::to_path_buf).collect(),
            folder: files.folder.join(top),
        };
    }
    files
}

fn zips(files: &Files) -> impl Iterator<Item = PathBuf> {
    let zips = files
        .paths
        .iter()
        .filter(|path| has_extension(path, &["zip"]));
    zips.map(|path| files.folder.join(path))
}

fn has_source(files: &Files) -> bool {
    files.paths.iter().any(|file| Language::of(file).is_some())
}

/// `words`, with a full path for each that names a file here which isn't among those copied.
fn reachable(words: &[String], files: &Files) -> Vec<String> {
    let full_path = |word: &String| {
        let path = Path::new(word.strip_prefix("./").unwrap_or(word));
        let is_copied = (files.paths.iter()).any(|file| path == "." || file.starts_with(path));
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
