//! All that a verdict is made from.

use serde::{Deserialize, Serialize};

use super::Line;

#[derive(Clone, Debug, Default)]
pub(crate) struct Recording {
    pub(crate) runs: Vec<Run>,
    pub(crate) circumstances: Circumstances,
}

impl Recording {
    /// Its name in a submission's kept folder.
    pub(crate) const FILE_NAME: &str = "recording.json";
}

/// What the lines themselves don't show.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Circumstances {
    pub(crate) extent: Extent,
    /// A number was typed at a question that wasn't understood, and may have set another goal.
    pub(crate) has_guessed_goal: bool,
}

/// How much was played, and why no more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Extent {
    /// The user chose: these are printouts, or `--games` was given.
    #[default]
    Given,
    /// Time ran out before even a light test was done.
    CutShort,
    /// The program can't be run fast enough for a full test.
    Light,
    Full,
}

/// One run of a program, from its start.
#[derive(Clone, Debug, Default)]
pub(crate) struct Run {
    /// The file that it came from, or that `--keep` gives it.
    pub(crate) name: String,
    pub(crate) lines: Vec<Line>,
    pub(crate) end: End,
}

/// Why a run has no more lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum End {
    /// The marker had seen enough, or ran out of time.
    #[default]
    Cut,
    /// The program stopped, or offered another game.
    Finished,
    /// The program stopped with an error.
    Crashed,
    /// The program printed nothing and asked nothing for too long.
    Silent,
    /// The program printed without end.
    Flooded,
    /// The marker's limit on the size of a file ended it.
    OverLimit,
    /// It ended badly under the launcher, but that never came again in a process of its own.
    Unconfirmed,
    /// No answer was found to its last question.
    Stumped,
    /// The run is a saved printout, which doesn't say.
    Printed,
}

impl End {
    pub(crate) fn is_failure(self) -> bool {
        matches!(
            self,
            Self::Crashed | Self::Silent | Self::Flooded | Self::OverLimit
        )
    }

    /// Whether the program might have had more to say.
    pub(crate) fn is_cut(self) -> bool {
        matches!(
            self,
            Self::Cut | Self::Unconfirmed | Self::Stumped | Self::OverLimit
        )
    }
}

impl Run {
    /// The name of the run at `index` among a program's.
    pub(crate) fn file_name(index: usize) -> String {
        format!("run-{:03}.txt", index + 1)
    }

    /// The run as it looked on the screen, less its empty lines.
    pub(crate) fn text(&self) -> String {
        self.lines.iter().map(|line| line.shown() + "\n").collect()
    }
}
