//! Finds the one program among a submission's files.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use pig_term::{read_file, shown};
use regex::Regex;

use super::Files;
use super::java::JavaFile;

/// Part of the message for a folder with more than one program.
pub(super) const SEVERAL: &str = "several programs";

static C_MAIN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^\s*(?:(?:int|void|auto)\s+)?main\s*\(").expect("the pattern is valid")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    Java,
    Python,
    C,
    Cpp,
}

impl Language {
    pub(super) fn of(path: &Path) -> Option<Self> {
        Some(
            match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
                "java" => Self::Java,
                "py" => Self::Python,
                "c" => Self::C,
                "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
                _ => return None,
            },
        )
    }
}

#[derive(Debug)]
pub(crate) enum Program {
    Java { files: Vec<JavaFile>, main: String },
    Python(PathBuf),
    C(Vec<PathBuf>),
    Cpp(Vec<PathBuf>),
    Command(Vec<String>),
}

impl Program {
    /// The commands that it takes to build and run. A command's own files aren't among them.
    pub(crate) fn tools(&self) -> Vec<&str> {
        match self {
            Self::Java { .. } => vec!["javac", "java"],
            Self::Python(_) => vec!["python3"],
            Self::C(_) => vec!["cc"],
            Self::Cpp(_) => vec!["c++"],
            Self::Command(words) if words[0].contains('/') => Vec::new(),
            Self::Command(words) => vec![&words[0]],
        }
    }
}

struct SourceFile<'a> {
    path: &'a PathBuf,
    language: Language,
    text: String,
}

/// The program in `files`, or `None` if none of them is source.
pub(super) fn find_program(files: &Files) -> Result<Option<Program>, String> {
    let mut sources = Vec::new();
    for (path, language) in files
        .paths
        .iter()
        .filter_map(|path| Some((path, Language::of(path)?)))
    {
        let source = read_file(&files.folder.join(path));
        let source = source.map_err(|problem| format!("{}: {}.", shown(path), problem.message))?;
        let text = source.text().to_owned();
        sources.push(SourceFile {
            path,
            language,
            text,
        });
    }
    sources.retain(|file| !file.is_scaffolding());
    let starts: Vec<&SourceFile> = sources.iter().filter(|file| file.has_main()).collect();
    // A helper class often has a `main` of its own, to try it out.
    let is_helper = |file: &SourceFile| {
        sources
            .iter()
            .any(|user| user.uses(file) && !file.uses(user))
    };
    let mut roots: Vec<&SourceFile> = starts
        .iter()
        .copied()
        .filter(|file| !is_helper(file))
        .collect();
    // Where they all use each other, the game is the one that uses all the rest.
    let uses_all = |file: &&SourceFile| {
        roots
            .iter()
            .all(|other| other.path == file.path || file.uses(other))
    };
    if let [game] = roots.iter().copied().filter(uses_all).collect::<Vec<_>>()[..] {
        roots = vec![game];
    }
    let main = match (&roots[..], starts.first().copied().or(sources.first())) {
        (_, None) => return Ok(None),
        ([], Some(first)) => first,
        ([only], _) => only,
        (several, _) => {
            let names: Vec<String> = several
                .iter()
                .take(3)
                .map(|file| shown(file.path))
                .collect();
            let more = if several.len() > 3 { " and more" } else { "" };
            return Err(format!("It holds {SEVERAL}: {}{more}.", names.join(", ")));
        }
    };
    let of = |languages: &'static [Language]| {
        sources
            .iter()
            .filter(|file| languages.contains(&file.language))
    };
    let c_files = || {
        of(&[Language::C, Language::Cpp])
            .filter(|file| !sources.iter().any(|user| user.includes(file)))
    };
    Ok(Some(match main.language {
        Language::Java => Program::Java {
            files: of(&[Language::Java]).map(SourceFile::java).collect(),
            main: main.java().main_class(),
        },
        Language::Python => Program::Python(main.path.clone()),
        Language::C if of(&[Language::Cpp]).count() == 0 => {
            Program::C(c_files().map(|file| file.path.clone()).collect())
        }
        Language::C | Language::Cpp => {
            Program::Cpp(c_files().map(|file| file.path.clone()).collect())
        }
    }))
}

impl SourceFile<'_> {
    fn stem(&self) -> String {
        self.path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    fn java(&self) -> JavaFile {
        JavaFile::new(&self.stem(), &self.text)
    }

    /// Unit tests and project files are no part of the game.
    fn is_scaffolding(&self) -> bool {
        let imports = |module: &str| self.text.contains(&format!("import {module}"));
        let stem = self.stem();
        [
            "module-info",
            "package-info",
            "__init__",
            "setup",
            "conftest",
        ]
        .contains(&stem.as_str())
            || imports("org.junit")
            || self.language == Language::Python
                && (stem.starts_with("test_") || stem.ends_with("_test"))
    }

    fn has_main(&self) -> bool {
        match self.language {
            Language::Java => self.java().has_main(),
            Language::Python => !self.text.trim().is_empty(),
            Language::C | Language::Cpp => C_MAIN.is_match(&self.text),
        }
    }

    fn uses(&self, other: &Self) -> bool {
        let is_name = |word: &str| word == other.stem();
        let mut imports = self
            .text
            .lines()
            .map(str::trim)
            .filter(|line| line.starts_with("import ") || line.starts_with("from "));
        self.path != other.path
            && match (self.language, other.language) {
                (Language::Java, Language::Java) => self.java().uses(&other.java()),
                (Language::Python, Language::Python) => {
                    imports.any(|line| line.split([' ', ',', '.']).any(is_name))
                }
                _ => false,
            }
    }

    fn includes(&self, other: &Self) -> bool {
        let name = other.path.file_name().unwrap_or_default().to_string_lossy();
        self.text.contains(&format!("#include \"{name}\""))
    }
}
