//! The commands that build and run each language.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::Program;
use crate::system::OWN_FOLDER;

/// These halve the time that a JVM takes to start, and bound its memory.
const JVM_FLAGS: [&str; 4] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xmx256m",
];
/// The standards to try, in order. Compilers' defaults differ, so each is named.
const C_STANDARDS: [&str; 2] = ["-std=gnu17", "-std=gnu2x -include stdbool.h"];
const CPP_STANDARDS: [&str; 2] = ["-std=gnu++17", "-std=gnu++2a"];
/// Older compilers only warn of these, so students' own may have let them pass.
const LENIENT_C: &str = "-fcommon -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-return-type \
    -Wno-declaration-missing-parameter-type";
/// The programs in `helpers/`, which are put beside a submission.
const JAVA_LAUNCHER: &str = include_str!("../../helpers/Launcher.java");
const PYTHON_LAUNCHER: &str = include_str!("../../helpers/launcher.py");
const PYTHON_CLOCK: &str = include_str!("../../helpers/sitecustomize.py");
const C_CLOCK: &str = include_str!("../../helpers/clock.c");

/// Their paths are relative, so a sandbox may move the folder.
#[derive(Default)]
pub(super) struct Recipe {
    /// Each is tried until one works.
    pub(super) builds: Vec<Vec<String>>,
    /// It prints the compiler's version.
    pub(super) version: Vec<String>,
    pub(super) run: Vec<String>,
    pub(super) launcher: Option<Vec<String>>,
}

impl Recipe {
    /// Adds what the commands need to the program's `folder`.
    pub(super) fn prepare(program: &Program, folder: &Path) -> io::Result<Self> {
        let add = |name: &str, text: &str| -> io::Result<String> {
            let path = format!("{OWN_FOLDER}/{name}");
            fs::create_dir_all(folder.join(&path).parent().unwrap_or(folder))?;
            fs::write(folder.join(&path), text).map(|()| path)
        };
        let native = |compiler: &str, flags: &str, standards: [&str; 2], sources: &[PathBuf]| {
            let (binary, clock) = (format!("{OWN_FOLDER}/program"), add("clock.c", C_CLOCK)?);
            let build = |standard| {
                let mut build = words(&format!("{compiler} {standard} -w -o {binary} {flags}"));
                build.extend(sources.iter().map(|path| argument(path)));
                [build, vec![clock.clone(), "-lm".into()]].concat()
            };
            io::Result::Ok(Self {
                builds: standards.map(build).into(),
                version: words(&format!("{compiler} --version")),
                run: vec![binary],
                launcher: None,
            })
        };
        Ok(match program {
            Program::Java(files) => {
                let classes = format!("{OWN_FOLDER}/classes/");
                fs::create_dir(folder.join(&classes))?;
                let mut build = words(&format!(
                    "javac -encoding UTF-8 -nowarn -proc:none -d {classes}"
                ));
                build.extend(JVM_FLAGS.map(|flag| format!("-J{flag}")));
                for (index, (_, file)) in files.iter().enumerate() {
                    build.push(add(
                        &format!("{index}/{}.java", file.name),
                        &file.for_launcher(),
                    )?);
                }
                build.push(add("pigmark/Launcher.java", JAVA_LAUNCHER)?);
                // Java takes no notice of HOME or TMPDIR, and only the copy can be written to.
                let java = format!(
                    "java {} -Dfile.encoding=UTF-8 -Duser.home=. -Djava.io.tmpdir=. -cp {classes}",
                    JVM_FLAGS.join(" ")
                );
                let with_main = |line: &str| [words(line), vec![files[0].1.main_class()]].concat();
                Self {
                    builds: vec![build],
                    version: words("javac -version"),
                    run: with_main(&java),
                    launcher: Some(with_main(&format!("{java} pigmark.Launcher {classes}"))),
                }
            }
            Program::Python(main) => {
                add("sitecustomize.py", PYTHON_CLOCK)?;
                let launcher = add("pig_mark_launcher.py", PYTHON_LAUNCHER)?;
                let with_main = |line: &str| [words(line), vec![argument(main)]].concat();
                Self {
                    builds: vec![with_main("python3 -m py_compile")],
                    version: words("python3 --version"),
                    run: with_main("python3"),
                    launcher: Some(with_main(&format!("python3 {launcher}"))),
                }
            }
            // A compiler doesn't know every spelling of an extension, so the language is named too.
            Program::C(sources) => {
                native("cc", &format!("{LENIENT_C} -x c"), C_STANDARDS, sources)?
            }
            Program::Cpp(sources) => native("c++", "-x c++", CPP_STANDARDS, sources)?,
            Program::Command(words) => Self {
                run: words.clone(),
                ..Self::default()
            },
        })
    }
}

fn words(line: &str) -> Vec<String> {
    line.split(' ').map(str::to_owned).collect()
}

/// A name that starts with `-` must not pass for a flag.
fn argument(path: &Path) -> String {
    format!("./{}", path.display())
}
