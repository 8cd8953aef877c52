//! What a student handed in, and how it becomes a program that runs.

mod archive;
mod build;
mod content;
mod download;
mod files;
mod find;
mod java;
mod label;
mod language;
mod probe;
mod recipe;
mod state;
mod style;

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub(crate) use archive::checksums_at;
pub(crate) use build::Workspace;
pub(crate) use content::{Content, Opener};
pub(crate) use find::{class, command_alone, single, tell_apart};
pub(crate) use label::Site;
pub(crate) use language::Program;
pub(crate) use probe::check_machine;
pub(crate) use style::{StyleNote, style_notes};

/// It is opened only when it is needed, so a large class takes no more memory or disk than a small one.
pub(crate) struct Submission {
    /// The file's or folder's name, or the student's in a download. It is safe to print.
    pub(crate) name: String,
    pub(crate) student: Student,
    pub(crate) site: Option<Site>,
    /// Where their page must be in a zip for the site to hand it back, if the site can.
    pub(crate) feedback_path: Option<String>,
    /// A number that is higher for a later upload, or 0 if the site gives none.
    pub(crate) order: u64,
    parcel: Parcel,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Student {
    #[serde(rename = "student")]
    pub(crate) name: String,
    /// The course site's.
    pub(crate) id: Option<String>,
    pub(crate) late: bool,
}

impl Student {
    pub(crate) fn named(name: String) -> Self {
        Self {
            name,
            id: None,
            late: false,
        }
    }
}

enum Parcel {
    /// A file or a folder, which is read where it is.
    Path(PathBuf),
    /// Parts of a download, each with the name that it gets back. A folder's is empty.
    Uploads(Vec<(String, archive::Item)>),
    /// The current folder, for a command with no path.
    Here,
}

impl Submission {
    pub(crate) fn is_at_path(&self) -> bool {
        matches!(self.parcel, Parcel::Path(_))
    }

    /// A line for each file, which changes if the file does. The current folder has none, since
    /// the results may be in it.
    pub(crate) fn checksums(&self) -> Option<BTreeSet<String>> {
        match &self.parcel {
            Parcel::Path(path) => Some(checksums_at(path, "").into_iter().collect()),
            Parcel::Uploads(uploads) => {
                let lines = uploads.iter().flat_map(|(name, item)| item.checksums(name));
                Some(lines.collect())
            }
            Parcel::Here => None,
        }
    }

    /// One that is known only by its name.
    fn named(name: String, parcel: Parcel) -> Self {
        Self {
            student: Student::named(name.clone()),
            name,
            site: None,
            feedback_path: None,
            order: 0,
            parcel,
        }
    }
}
