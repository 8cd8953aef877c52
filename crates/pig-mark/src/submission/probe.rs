//! Tries the machine before any student is marked, so that its faults are never theirs.

use std::collections::BTreeMap;
use std::fs;
use std::time::Duration;

use pig_term::{Failure, interrupt};

use super::files::{Files, cannot_copy};
use super::language::find_program;
use super::{Content, Opener, Program, Submission, Workspace};
use crate::judge::Problem;
use crate::system::{Clock, Guard};
use crate::transcript::clean;

const TIME: Duration = Duration::from_secs(120);
/// Each program reads a number, and prints twice that.
const QUESTION: &str = "617";
const ANSWER: &str = "1234";
const JAVA: &str = "class Probe { public static void main(String[] none) {
    System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }";
const PYTHON: &str = "print(2 * int(input()))";
const C: &str =
    "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }";
const CPP: &str =
    "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n << '\\n'; }";
/// The teacher's own command can't be tried, but a sandbox must work, and have it.
const SHELL: &str = r#"for tool; do command -v "$tool" || { echo "$tool: not found"; exit; }; done; read n; echo $((2 * n))"#;

const OTHER_GUARDS: &str =
    ". Give --wrap a sandbox of your own, or use --no-sandbox for code that you trust";

/// Builds and runs a trivial program of each language that is present, just as a student's would be.
pub(crate) fn check_machine<'a>(
    submissions: impl Iterator<Item = &'a Submission>,
    opener: &Opener,
    guard: &Guard,
) -> Result<(), Failure> {
    let mut languages: BTreeMap<Vec<String>, (&str, &str)> = BTreeMap::new();
    for submission in submissions {
        interrupt::check()?;
        let Ok(opened) = opener.open(submission) else {
            continue;
        };
        let Content::Program(_, program) = &opened.content else {
            continue;
        };
        let tools: Vec<String> = program.tools().into_iter().map(str::to_owned).collect();
        let needed = match guard {
            // It has tools of its own.
            Guard::Wrapper(words) => &words[..1],
            Guard::Sandbox(_) | Guard::Nothing => &tools,
        };
        if !languages.contains_key(&tools)
            && let Some(tool) = needed.iter().find(|tool| which::which(tool).is_err())
        {
            let name = &submission.name;
            return Err(Failure::usage(format!(
                "`{tool}` is needed for {name}, but isn't on PATH: install it"
            )));
        }
        languages.insert(
            tools,
            match program {
                Program::Java(_) => ("Java", JAVA),
                Program::Python(_) => ("Python", PYTHON),
                Program::C(_) => ("C", C),
                Program::Cpp(_) => ("C++", CPP),
                Program::Command(_) => ("shell", SHELL),
            },
        );
    }
    for (tools, (language, source)) in languages {
        let tried = try_out(language, source, tools, guard);
        interrupt::check()?;
        if let Err(Problem {
            message, excerpt, ..
        }) = tried
        {
            let lines: Vec<&str> = excerpt.lines().take(4).map(str::trim).collect();
            let cause = if lines.is_empty() {
                message
            } else {
                lines.join(" / ")
            };
            let (how, advice) = match guard {
                Guard::Sandbox(_) if cfg!(unix) => (" in a sandbox", OTHER_GUARDS),
                Guard::Wrapper(_) => (" through --wrap", ""),
                Guard::Sandbox(_) | Guard::Nothing => ("", ""),
            };
            let cause = cause.trim_start_matches("error: ");
            return Err(Failure::usage(format!(
                "this machine can't run a trivial {language} program{how}, so nobody was marked: {cause}{advice}"
            )));
        }
    }
    Ok(())
}

fn try_out(language: &str, source: &str, tools: Vec<String>, guard: &Guard) -> Result<(), Problem> {
    let no_copy = |error| Problem::doubt(cannot_copy(error));
    let folder = tempfile::tempdir().map_err(no_copy)?;
    let extension = if language == "Python" { "py" } else { language };
    let name = format!("probe.{}", extension.to_lowercase());
    fs::write(folder.path().join(&name), source).map_err(no_copy)?;
    let files = Files::at(folder.path()).map_err(Problem::doubt)?;
    let program = find_program(&files, None).map_err(Problem::doubt)?;
    let program =
        program.unwrap_or_else(|| Program::Command([vec!["/bin/sh".into(), name], tools].concat()));
    let clock = Clock::start(TIME);
    let workspace = Workspace::build(&files, &program, guard, &clock)?;
    let finished = workspace.launch.finish(Some(QUESTION), &clock);
    let (output, _) =
        finished.map_err(|error| Problem::doubt(format!("It can't be started: {error}.")))?;
    if output.contains(ANSWER) {
        return Ok(());
    }
    let output = clean(&output);
    let lines = output
        .lines()
        .filter(|line| !["", QUESTION].contains(&line.trim()));
    Err(Problem::doubt("It printed nothing.").quoting(lines))
}
