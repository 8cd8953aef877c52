//! Copies a submission to a temporary folder, and builds it there.

use std::fs;
use std::io;
use std::path::Path;

use pig_term::read_file;
use tempfile::TempDir;

use super::Program;
use super::files::{Files, cannot_copy};
use super::language::is_source_or_header;
use super::recipe::Recipe;
use crate::judge::{Kind, Problem, excuse};
use crate::system::{Clock, Exit, Guard, Launch, OWN_FOLDER, Pause};
use crate::transcript::clean;

const MAX_ERROR_LINES: usize = 12;

/// A built program. Dropping it removes its files.
pub(crate) struct Workspace {
    pub(crate) launch: Launch,
    _folder: TempDir,
}

impl Workspace {
    pub(crate) fn build(
        files: &Files,
        program: &Program,
        guard: &Guard,
        clock: &Clock,
    ) -> Result<Self, Problem> {
        let no_copy = |error| Problem::doubt(cannot_copy(error));
        let folder = tempfile::Builder::new()
            .prefix("pig-mark-")
            .tempdir()
            .map_err(no_copy)?;
        copy(files, program, folder.path()).map_err(no_copy)?;
        let recipe = Recipe::prepare(program, folder.path()).map_err(no_copy)?;
        let given = match program {
            Program::Command(words) => &words[..],
            _ => &[],
        };
        let before = (guard.words(given))
            .map_err(|error| Problem::doubt(format!("It can't be confined: {error}.")))?;
        let guarded = |words: &[String]| [&before, words].concat();
        let launch = |words: &[String]| Launch {
            words: guarded(words),
            launcher: recipe.launcher.as_deref().map(guarded),
            folder: folder.path().into(),
            is_given: !given.is_empty(),
            is_confined: matches!(guard, Guard::Sandbox(_)),
            is_indirect: !given.is_empty() || matches!(guard, Guard::Wrapper(_)),
        };
        let version = || {
            let (Ok(output) | Err(output)) = run(&launch(&recipe.version), clock)?;
            Ok::<_, Problem>(output.lines().next().unwrap_or_default().trim().to_owned())
        };
        if matches!(program, Program::Java(files) if files[0].1.needs_java_25()) {
            check_java_25(&version()?)?;
        }
        let mut errors = Vec::new();
        for words in &recipe.builds {
            let Err(output) = run(&launch(words), clock)? else {
                errors.clear();
                break;
            };
            errors.push(output);
        }
        if !errors.is_empty() {
            return Err(build_problem(&errors, &version()?));
        }
        Ok(Self {
            launch: launch(&recipe.run),
            _folder: folder,
        })
    }
}

/// A name in the copy is always text, and C or C++ is always UTF-8, which is all that compilers read.
fn copy(files: &Files, program: &Program, to: &Path) -> io::Result<()> {
    let is_native = matches!(program, Program::C(_) | Program::Cpp(_));
    for path in &files.paths {
        let (from, target) = (files.folder.join(path), to.join(path.display().to_string()));
        fs::create_dir_all(target.parent().unwrap_or(to))?;
        let is_compiled = is_native && is_source_or_header(path);
        match is_compiled.then(|| read_file(&from)) {
            Some(Ok(source)) => fs::write(target, source.text())?,
            _ => _ = fs::copy(from, target)?,
        }
    }
    fs::create_dir_all(to.join(OWN_FOLDER))
}

/// What a tool printed, as an error if it failed.
fn run(launch: &Launch, clock: &Clock) -> Result<Result<String, String>, Problem> {
    let finished = launch.finish(None, clock);
    let (output, pause) = finished
        .map_err(|error| Problem::doubt(format!("The compiler can't be started: {error}.")))?;
    match pause {
        Pause::Exited(Exit::Success) => Ok(Ok(clean(&output))),
        _ if clock.is_up() => Err(Problem::doubt(
            "Time ran out while it was being built. Give it a longer --timeout.",
        )),
        Pause::Exited(Exit::Signal | Exit::OverLimit) => Err(Problem::doubt(
            "The compiler itself was ended, perhaps for want of memory.",
        )),
        _ => Ok(Err(clean(&output))),
    }
}

/// `version` is as in `javac 17.0.2`.
fn check_java_25(version: &str) -> Result<(), Problem> {
    let major = version
        .split([' ', '.', '-'])
        .find_map(|part| part.parse::<u32>().ok());
    if major.is_some_and(|major| major < 25) {
        return Err(Problem::doubt(format!(
            "Its `main` needs Java 25, and this is {version}. Older versions start only \
             `public static void main(String[] args)`, in a class."
        )));
    }
    Ok(())
}

/// `errors` has what each attempt printed. Only the last can show that no standard is new enough.
fn build_problem(errors: &[String], version: &str) -> Problem {
    let last = &errors[errors.len() - 1];
    let (problem, output) = match excuse(last) {
        Some(why) => (
            Problem::doubt(format!("{why} It doesn't compile with {version}.")),
            last,
        ),
        None => {
            let message = format!(
                "The program doesn't compile. Mend the first error, and try again. The compiler is {version}."
            );
            (Problem::new(Kind::Build, message), &errors[0])
        }
    };
    let lines = output.lines().filter(|line| !line.trim().is_empty());
    problem.quoting(
        lines
            .take(MAX_ERROR_LINES)
            .map(|line| match line.strip_prefix(OWN_FOLDER) {
                Some(path) => path.splitn(3, '/').last().unwrap_or(line),
                None => line,
            }),
    )
}
