//! What a student handed in, and how it becomes a program that runs.

mod build;
mod find;
mod java;
mod language;

use std::path::PathBuf;

pub(crate) use build::Workspace;
pub(crate) use find::{class, command_alone, single};
pub(crate) use language::Program;

#[derive(Debug)]
pub(crate) struct Submission {
    /// The file's or folder's name, safe to print.
    pub(crate) name: String,
    pub(crate) content: Content,
}

#[derive(Debug)]
pub(crate) enum Content {
    /// Files to copy, and the program in them.
    Program(Files, Program),
    /// Text files, each with a run in it.
    Printouts(Vec<PathBuf>),
    /// What `--keep` saved.
    Recording(PathBuf),
    /// Why it can't be marked.
    Unusable(String),
}

/// Files by their paths below one folder.
#[derive(Debug, Default)]
pub(crate) struct Files {
    folder: PathBuf,
    paths: Vec<PathBuf>,
}
