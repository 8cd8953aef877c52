//! What a record amounts to.

use std::path::Path;

use pig_notation::{Form, Given, Problem, ProblemKind, Replay, Source};

/// The extensions of files that may quote a run, but are none.
const SOURCE_CODE: [&str; 10] = [
    "java", "py", "c", "cpp", "cs", "js", "rs", "rb", "go", "html",
];

/// From best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    #[default]
    Ok,
    /// It states no score, or was not all understood. That must not pass for a correct run.
    Unchecked,
    Wrong,
    Unreadable,
}

impl Verdict {
    pub(crate) const ALL: [Self; 4] = [Self::Ok, Self::Unchecked, Self::Wrong, Self::Unreadable];

    pub(crate) fn of(game: &Result<Replay, Problem>) -> Self {
        match game {
            Err(_) => Self::Unreadable,
            Ok(replay) if !replay.problems.is_empty() => Self::Wrong,
            Ok(replay) if replay.doubt.is_some() => Self::Unchecked,
            // A real log states no scores by design.
            Ok(replay) if replay.form == Form::Log && replay.history.throw_count() > 0 => Self::Ok,
            Ok(replay) if replay.figures == 0 => Self::Unchecked,
            Ok(_) => Self::Ok,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Unchecked => "unchecked",
            Self::Wrong => "wrong",
            Self::Unreadable => "unreadable",
        }
    }

    /// The exit code of `--check`. A script must not take "not understood" for "correct".
    pub(crate) fn exit_code(self) -> u8 {
        match self {
            Self::Ok => 0,
            Self::Unchecked | Self::Wrong => 1,
            Self::Unreadable => 2,
        }
    }
}

pub(crate) fn problems(game: &Result<Replay, Problem>) -> &[Problem] {
    match game {
        Ok(replay) => &replay.problems,
        Err(problem) => std::slice::from_ref(problem),
    }
}

pub(crate) fn notes(replay: &Replay) -> impl Iterator<Item = &String> {
    replay.passed_over.iter().chain(&replay.notes)
}

/// Each game in the file at `path`, or else why the file could not be read.
pub(crate) fn games<'a>(
    path: &'a Path,
    source: &'a Result<Source, Problem>,
    given: &'a Given,
) -> impl Iterator<Item = Result<Replay, Problem>> + 'a {
    let read = source
        .iter()
        .flat_map(|source| pig_notation::read(source, given));
    let doubted = read.map(|game| {
        let mut replay = game?;
        if replay.doubt.is_none() && is_document(path) {
            let why =
                "by its name, this is source code or a README, not a run; pig-mark runs programs";
            replay.doubt = Some(Problem::new(ProblemKind::File, why));
            replay.passed_over = Some(why.into());
        }
        Ok(replay)
    });
    doubted.chain(source.as_ref().err().cloned().map(Err))
}

fn is_document(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    path.file_stem()
        .is_some_and(|stem| stem.eq_ignore_ascii_case("readme"))
        || SOURCE_CODE
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
}
