//! Copies a submission to a temporary folder, and builds it there.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Files, Program};
use crate::judge::{Kind, Problem};
use crate::system::{Clock, Exit, Launch, OWN_FOLDER, Pause, Terminal};
use crate::transcript::clean;

/// These halve the time that a JVM takes to start, and bound its memory.
const JVM_FLAGS: [&str; 4] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xmx256m",
];
/// The programs in `helpers/`, which are put beside a submission.
const JAVA_LAUNCHER: &str = include_str!("../../helpers/Launcher.java");
const PYTHON_LAUNCHER: &str = include_str!("../../helpers/launcher.py");
const PYTHON_CLOCK: &str = include_str!("../../helpers/sitecustomize.py");
const C_CLOCK: &str = include_str!("../../helpers/clock.c");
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
        let commands = commands(program, folder.path()).map_err(no_copy)?;
        let wrapped = |words: Vec<String>| [wrap, &words].concat();
        let launch = Launch {
            words: wrapped(commands.run),
            launcher: commands.launcher.map(wrapped),
            folder: folder.path().into(),
            environment: vec![("PYTHONPATH", OWN_FOLDER), ("PYTHONDONTWRITEBYTECODE", "1")],
        };
        if let Some(words) = commands.build.map(wrapped) {
            compile(
                &Launch {
                    words,
                    ..launch.clone()
                },
                clock,
            )?;
        }
        Ok(Self {
            launch,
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

/// Their paths are relative, so a sandbox may move the folder.
struct Commands {
    build: Option<Vec<String>>,
    run: Vec<String>,
    launcher: Option<Vec<String>>,
}

fn commands(program: &Program, folder: &Path) -> io::Result<Commands> {
    let words = |line: &str| -> Vec<String> { line.split(' ').map(str::to_owned).collect() };
    // A name that starts with `-` must not pass for a flag.
    let argument = |path: &PathBuf| format!("./{}", path.to_string_lossy());
    let add = |name: &str, text: &str| -> io::Result<String> {
        let path = format!("{OWN_FOLDER}/{name}");
        fs::create_dir_all(folder.join(&path).parent().unwrap_or(folder))?;
        fs::write(folder.join(&path), text).map(|()| path)
    };
    let native = |compiler: &str, sources: &[PathBuf], clock: &str| -> io::Result<Commands> {
        let binary = format!("{OWN_FOLDER}/program");
        let mut build = words(&format!("{compiler} -w -o {binary}"));
        build.extend(sources.iter().map(argument));
        build.extend([add(clock, C_CLOCK)?, "-lm".into()]);
        Ok(Commands {
            build: Some(build),
            run: vec![binary],
            launcher: None,
        })
    };
    Ok(match program {
        Program::Java { files, main } => {
            let classes = format!("{OWN_FOLDER}/classes/");
            fs::create_dir(folder.join(&classes))?;
            let mut build = words(&format!(
                "javac -encoding UTF-8 -nowarn -proc:none -d {classes}"
            ));
            build.extend(JVM_FLAGS.map(|flag| format!("-J{flag}")));
            for (index, file) in files.iter().enumerate() {
                build.push(add(
                    &format!("{index}/{}.java", file.name),
                    &file.for_launcher(),
                )?);
            }
            build.push(add("pigmark/Launcher.java", JAVA_LAUNCHER)?);
            let java = format!(
                "java {} -Dfile.encoding=UTF-8 -cp {classes}",
                JVM_FLAGS.join(" ")
            );
            let with_main = |line: &str| [words(line), vec![main.clone()]].concat();
            Commands {
                build: Some(build),
                run: with_main(&java),
                launcher: Some(with_main(&format!("{java} pigmark.Launcher {classes}"))),
            }
        }
        Program::Python(main) => {
            add("sitecustomize.py", PYTHON_CLOCK)?;
            let launcher = add("pig_mark_launcher.py", PYTHON_LAUNCHER)?;
            let with_main = |line: &str| [words(line), vec![argument(main)]].concat();
            Commands {
                build: Some(with_main("python3 -m py_compile")),
                run: with_main("python3"),
                launcher: Some(with_main(&format!("python3 {launcher}"))),
            }
        }
        Program::C(sources) => native("cc", sources, "clock.c")?,
        Program::Cpp(sources) => native("c++", sources, "clock.cpp")?,
        Program::Command(words) => Commands {
            build: None,
            run: words.clone(),
            launcher: None,
        },
    })
}

fn compile(launch: &Launch, clock: &Clock) -> Result<(), Problem> {
    let mut terminal = Terminal::start(launch, false)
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
