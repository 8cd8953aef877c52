//! Copies a submission to a temporary folder, and builds it there.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Files, Program};
use crate::judge::{Kind, Problem};
use crate::system::{Clock, Exit, Launch, Pause, Terminal};
use crate::transcript::clean;

/// What the marker adds to the copy goes in here.
const OWN_FOLDER: &str = ".pig-mark";
/// These halve the time that a JVM takes to start, and bound its memory.
const JVM_FLAGS: [&str; 4] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xmx256m",
];
/// Python loads this at start-up. Pauses for effect would use up the time limit.
const SHORT_PAUSES: &str =
    "import time\n_sleep = time.sleep\ntime.sleep = lambda seconds: _sleep(seconds / 1000)\n";
const MAX_ERROR_LINES: usize = 12;

/// A built program. Dropping it removes its files.
pub(crate) struct Workspace {
    pub(crate) launch: Launch,
    _folder: TempDir,
}

impl Workspace {
    /// `wrap` is put before the commands that build and run.
    pub(crate) fn build(
        files: &Files,
        program: &Program,
        wrap: &[String],
        clock: &Clock,
    ) -> Result<Self, Problem> {
        let no_copy = |error: io::Error| {
            Problem::doubt(format!(
                "It can't be copied to a temporary folder: {error}."
            ))
        };
        let folder = tempfile::Builder::new()
            .prefix("pig-mark-")
            .tempdir()
            .map_err(no_copy)?;
        copy(files, folder.path()).map_err(no_copy)?;
        let (build, run) = commands(program, folder.path()).map_err(no_copy)?;
        let launch = |words: Vec<String>| Launch {
            words: wrap.iter().cloned().chain(words).collect(),
            folder: folder.path().into(),
            environment: vec![("PYTHONPATH", OWN_FOLDER), ("PYTHONDONTWRITEBYTECODE", "1")],
        };
        if !build.is_empty() {
            compile(&launch(build), clock)?;
        }
        Ok(Self {
            launch: launch(run),
            _folder: folder,
        })
    }
}

fn copy(files: &Files, to: &Path) -> io::Result<()> {
    for path in &files.paths {
        fs::create_dir_all(to.join(path).parent().unwrap_or(to))?;
        fs::copy(files.folder.join(path), to.join(path))?;
    }
    fs::create_dir_all(to.join(OWN_FOLDER))
}

/// The commands to build and to run. Their paths are relative, so a sandbox may move the folder.
fn commands(program: &Program, folder: &Path) -> io::Result<(Vec<String>, Vec<String>)> {
    let words = |line: &str| -> Vec<String> { line.split(' ').map(str::to_owned).collect() };
    // A name that starts with `-` must not pass for a flag.
    let argument = |path: &PathBuf| format!("./{}", path.to_string_lossy());
    let native = |compiler: &str, sources: &[PathBuf]| {
        let binary = format!("{OWN_FOLDER}/program");
        let mut build = words(&format!("{compiler} -w -o {binary}"));
        build.extend(sources.iter().map(argument).chain(["-lm".into()]));
        (build, vec![binary])
    };
    Ok(match program {
        Program::Java { files, main } => {
            let mut build = words(&format!(
                "javac -encoding UTF-8 -nowarn -proc:none -d {OWN_FOLDER}"
            ));
            build.extend(JVM_FLAGS.map(|flag| format!("-J{flag}")));
            for (index, file) in files.iter().enumerate() {
                fs::create_dir(folder.join(format!("{OWN_FOLDER}/{index}")))?;
                let path = format!("{OWN_FOLDER}/{index}/{}.java", file.name);
                fs::write(folder.join(&path), &file.text)?;
                build.push(path);
            }
            let mut run = words(&format!(
                "java {} -Dfile.encoding=UTF-8 -cp {OWN_FOLDER}",
                JVM_FLAGS.join(" ")
            ));
            run.push(main.clone());
            (build, run)
        }
        Program::Python(main) => {
            fs::write(
                folder.join(OWN_FOLDER).join("sitecustomize.py"),
                SHORT_PAUSES,
            )?;
            let with_main = |line| [words(line), vec![argument(main)]].concat();
            (with_main("python3 -m py_compile"), with_main("python3"))
        }
        Program::C(sources) => native("cc", sources),
        Program::Cpp(sources) => native("c++", sources),
        Program::Command(words) => (Vec::new(), words.clone()),
    })
}

fn compile(launch: &Launch, clock: &Clock) -> Result<(), Problem> {
    let mut terminal = Terminal::start(launch)
        .map_err(|error| Problem::doubt(format!("The compiler can't be started: {error}.")))?;
    let mut output = String::new();
    loop {
        let (text, pause) = terminal.listen(clock, &|_| false);
        output += &text;
        match pause {
            Pause::Exited(Exit::Success) => return Ok(()),
            _ if clock.is_up() => {
                return Err(Problem::doubt(
                    "Time ran out while it was being built. Give it a longer --timeout.",
                ));
            }
            Pause::Exited(_) | Pause::Flooded => break,
            // A compiler is quiet while it works.
            Pause::Asks | Pause::Silent | Pause::Stopped => {}
        }
    }
    let output = clean(&output);
    let lines = output
        .lines()
        .filter(|line| !line.trim().is_empty())
        .take(MAX_ERROR_LINES);
    let lines = lines.map(|line| match line.strip_prefix(OWN_FOLDER) {
        Some(path) => path.splitn(3, '/').last().unwrap_or(line),
        None => line,
    });
    Err(Problem::new(
        Kind::Build,
        "The program doesn't compile. Mend the first error, and try again.",
    )
    .quoting(lines))
}
