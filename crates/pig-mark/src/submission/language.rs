//! Finds the one program among a submission's files.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use pig_term::{read_file, shown};
use regex::Regex;

use super::files::{Files, has_extension};
use super::java::JavaFile;

/// Part of the message for a folder with more than one program.
pub(super) const SEVERAL: &str = "several programs";
pub(super) const HEADERS: [&str; 4] = ["h", "hpp", "hh", "hxx"];
/// Bounds the time and the memory that parsing takes.
const MAX_JAVA_BYTES: usize = 2 << 20;

static C_MAIN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^\s*(?:(?:int|void|auto)\s+)?(?:_t)?main\s*\(").expect("the pattern is valid")
});
static READS_KEYBOARD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"System\s*\.\s*(in|console)\b|\b(readln|input|scanf|getchar|gets)\s*\(|\b(stdin|cin)\b",
    )
    .expect("the pattern is valid")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Language {
    Java,
    Python,
    C,
    Cpp,
}

impl Language {
    pub(super) fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_ascii_lowercase().as_str() {
            "java" => Self::Java,
            "py" => Self::Python,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            _ => return None,
        })
    }

    fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

pub(super) fn is_source_or_header(path: &Path) -> bool {
    Language::of(path).is_some() || has_extension(path, &HEADERS)
}

#[derive(Debug)]
pub(crate) enum Program {
    /// The file to start comes first.
    Java(Vec<(PathBuf, JavaFile)>),
    Python(PathBuf),
    C(Vec<PathBuf>),
    Cpp(Vec<PathBuf>),
    Command(Vec<String>),
}

impl Program {
    /// The commands that it takes to build and run. A command's own files aren't among them.
    pub(super) fn tools(&self) -> Vec<&str> {
        match self {
            Self::Java(_) => vec!["javac", "java"],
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
    java: Option<JavaFile>,
}

/// The program in `files`, or `None` if none of them is source. `main` may say where it starts.
pub(super) fn find_program(files: &Files, main: Option<&str>) -> Result<Option<Program>, String> {
    let sources = read_sources(files)?;
    let Some(start) = start(&sources, main)? else {
        return Ok(None);
    };
    let is_cpp = |file: &&SourceFile| file.language == Language::Cpp;
    Ok(Some(match start.language {
        Language::Java => {
            let parsed = |file: &SourceFile| Some((file.path.clone(), file.java.clone()?));
            Program::Java(
                parts(start, &sources)
                    .into_iter()
                    .filter_map(parsed)
                    .collect(),
            )
        }
        Language::Python => Program::Python(start.path.clone()),
        Language::C | Language::Cpp => {
            let parts = parts(start, &sources);
            let compiled = parts
                .iter()
                .filter(|file| !parts.iter().any(|user| user.includes(file)));
            let paths = compiled.map(|file| file.path.clone()).collect();
            if parts.iter().any(is_cpp) {
                Program::Cpp(paths)
            } else {
                Program::C(paths)
            }
        }
    }))
}

/// Of identical copies, only the one with the most files beside it.
fn read_sources(files: &Files) -> Result<Vec<SourceFile<'_>>, String> {
    let mut paths: Vec<&PathBuf> = files.paths.iter().collect();
    let neighbours = |path: &Path| {
        files
            .paths
            .iter()
            .filter(|it| it.parent() == path.parent())
            .count()
    };
    paths.sort_by_cached_key(|path| Reverse(neighbours(path)));
    let (mut sources, mut seen, mut java_bytes) = (Vec::new(), HashSet::new(), 0);
    for (path, mut language) in paths
        .into_iter()
        .filter_map(|path| Some((path, Language::of(path)?)))
    {
        let source = read_file(&files.folder.join(path));
        let source = source.map_err(|problem| format!("{}: {}.", shown(path), problem.message))?;
        let text = source.text().to_owned();
        if !seen.insert((language, text.clone())) {
            continue;
        }
        // To GCC, `.C` is C++, while to Windows it is C.
        if language == Language::C && text.contains("<iostream>") {
            language = Language::Cpp;
        }
        java_bytes += if language == Language::Java {
            text.len()
        } else {
            0
        };
        if java_bytes > MAX_JAVA_BYTES {
            return Err("It is over the limit of 2 MiB of Java.".into());
        }
        let java = (language == Language::Java).then(|| JavaFile::new(&stem(path), &text));
        sources.push(SourceFile {
            path,
            language,
            text,
            java,
        });
    }
    sources.retain(|file| !file.is_scaffolding());
    Ok(sources)
}

/// The file that starts the game.
fn start<'a>(
    sources: &'a [SourceFile],
    main: Option<&str>,
) -> Result<Option<&'a SourceFile<'a>>, String> {
    let mut starts: Vec<&SourceFile> = sources.iter().filter(|file| file.has_main()).collect();
    // Each test narrows the choice, unless it would leave none.
    let mut prefer = |test: &dyn Fn(&SourceFile, &[&SourceFile]) -> bool| {
        let passed: Vec<_> = starts
            .iter()
            .copied()
            .filter(|file| test(file, &starts))
            .collect();
        if !passed.is_empty() {
            starts = passed;
        }
    };
    prefer(&|file, _| main.is_some_and(|name| file.is_called(name)));
    let is_simulation = |file: &SourceFile| stem(file.path).to_lowercase().contains("simulat");
    prefer(&|file, _| !is_simulation(file));
    // A helper often has a `main` of its own, to try it out.
    prefer(&|file, _| {
        !sources
            .iter()
            .any(|user| user.uses(file) && !file.uses(user) && !is_simulation(user))
    });
    // Where they all use each other, the game is the one that uses all the rest.
    prefer(&|file, rest| {
        rest.iter()
            .all(|other| other.path == file.path || file.uses(other))
    });
    prefer(&|file, _| {
        parts(file, sources)
            .iter()
            .any(|part| READS_KEYBOARD.is_match(&part.text))
    });
    match starts[..] {
        [] => Ok(sources.first()),
        [only] => Ok(Some(only)),
        _ => {
            let paths: Vec<PathBuf> = starts.iter().map(|file| file.path.clone()).collect();
            Err(format!(
                "It holds {SEVERAL}: {}. Name the game with --main.",
                listed(&paths)
            ))
        }
    }
}

/// `start` and the files that it is built with. Of two that would clash, the nearer is taken.
fn parts<'a>(start: &'a SourceFile, sources: &'a [SourceFile]) -> Vec<&'a SourceFile<'a>> {
    let mut rest: Vec<&SourceFile> = sources
        .iter()
        .filter(|file| file.path != start.path)
        .collect();
    let nearness = |file: &SourceFile| {
        file.path
            .iter()
            .zip(start.path)
            .take_while(|(a, b)| a == b)
            .count()
    };
    rest.sort_by_cached_key(|file| Reverse(nearness(file)));
    let mut parts = vec![start];
    let mut next = 0;
    while let Some(&user) = parts.get(next) {
        for file in rest.extract_if(.., |file| user.needs(file)) {
            if !parts.iter().any(|part| part.name() == file.name()) {
                parts.push(file);
            }
        }
        next += 1;
    }
    parts
}

/// The first few names.
pub(super) fn listed(paths: &[PathBuf]) -> String {
    let names: Vec<String> = paths.iter().take(3).map(|path| shown(path)).collect();
    names.join(", ") + if paths.len() > 3 { " and more" } else { "" }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}

impl SourceFile<'_> {
    /// What no two files of one program share.
    fn name(&self) -> String {
        let file = || {
            self.path
                .file_name()
                .unwrap_or_default()
                .display()
                .to_string()
        };
        self.java.as_ref().map_or_else(file, JavaFile::full_name)
    }

    fn is_called(&self, name: &str) -> bool {
        let mut classes = self.java.iter().flat_map(|java| &java.declared);
        self.path.ends_with(name)
            || stem(self.path).eq_ignore_ascii_case(&stem(name.as_ref())) && !name.contains('/')
            || classes.any(|class| class == name)
    }

    /// Unit tests and project files are no part of the game.
    fn is_scaffolding(&self) -> bool {
        let stem = stem(self.path);
        [
            "module-info",
            "package-info",
            "__init__",
            "setup",
            "conftest",
        ]
        .contains(&stem.as_str())
            || self.java.as_ref().is_some_and(JavaFile::is_test)
            || self.language == Language::Python
                && (stem.starts_with("test_") || stem.ends_with("_test"))
    }

    fn has_main(&self) -> bool {
        match self.language {
            Language::Java => self.java.as_ref().is_some_and(JavaFile::has_main),
            Language::Python => !self.text.trim().is_empty(),
            Language::C | Language::Cpp => C_MAIN.is_match(&self.text),
        }
    }

    /// Whether it names something that `other` has.
    fn uses(&self, other: &Self) -> bool {
        let lines = self.text.lines().map(str::trim);
        let mut imports =
            lines.filter(|line| line.starts_with("import ") || line.starts_with("from "));
        self.path != other.path
            && match (&self.java, &other.java, self.language, other.language) {
                (Some(user), Some(used), ..) => user.uses(used),
                (.., Language::Python, Language::Python) => {
                    let name = stem(other.path);
                    imports.any(|line| line.split([' ', ',', '.']).any(|word| word == name))
                }
                _ => self.includes(other),
            }
    }

    /// Whether a program with this file has `other` too. Where that can't be told, it has.
    fn needs(&self, other: &Self) -> bool {
        let is_unclear = |java: &JavaFile| java.root().has_error() && !java.has_main();
        self.uses(other)
            || self.language.is_native() && other.language.is_native() && !other.has_main()
            || self.java.is_some() && other.java.as_ref().is_some_and(is_unclear)
    }

    fn includes(&self, other: &Self) -> bool {
        other.language.is_native()
            && self
                .text
                .contains(&format!("#include \"{}\"", other.name()))
    }
}
