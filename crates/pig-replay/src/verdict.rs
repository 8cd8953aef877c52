//! What a record amounts to.

use pig_notation::{Form, Problem, Replay};

/// From best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    #[default]
    Ok,
    /// It breaks no rule, but states no score either. That must not pass for a correct run.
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

    pub(crate) fn exit_code(self) -> u8 {
        match self {
            Self::Ok | Self::Unchecked => 0,
            Self::Wrong => 1,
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

/// Each game in a file, or else why the file could not be read.
pub(crate) fn games<'a>(
    source: &'a Result<pig_notation::Source, Problem>,
    given: &'a pig_notation::Given,
) -> impl Iterator<Item = Result<Replay, Problem>> + 'a {
    let read = source
        .iter()
        .flat_map(|source| pig_notation::read(source, given));
    read.chain(source.as_ref().err().cloned().map(Err))
}
