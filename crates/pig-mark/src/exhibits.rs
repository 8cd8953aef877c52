//! The games and the source that a student's page shows.

use pig_notation::{decode, printable};
use pig_term::read_bytes;
use serde::{Deserialize, Serialize};

use crate::judge::Problem;
use crate::submission::Content;
use crate::transcript::Run;

/// Many times the longest game that a student writes.
const MAX_SOURCE_BYTES: usize = 200 << 10;

/// A game's lines, each with whether it is the one that matters.
pub(crate) type Lines = Vec<(bool, String)>;

/// They are kept with the result, so that the page can be written again when a comment is added.
#[derive(Clone, Default, Deserialize, Serialize)]
pub(crate) struct Exhibits {
    /// The whole game of each problem, which is empty if it has none.
    pub(crate) games: Vec<Lines>,
    /// A game that shows no fault, for a page that has no other.
    pub(crate) sample: Lines,
    /// The name and the text of each file. One that is too long has no text.
    pub(crate) sources: Vec<(String, Option<String>)>,
}

impl Exhibits {
    pub(crate) fn add_games(&mut self, problems: &[Problem], runs: &[Run]) {
        let lines = |run: Option<&Run>, marked: Option<usize>| -> Lines {
            let lines = run.iter().flat_map(|run| &run.lines).enumerate();
            lines
                .map(|(place, line)| (Some(place) == marked, line.shown()))
                .collect()
        };
        let game = |problem: &Problem| {
            let is_quoted = |run: &&Run| problem.run.as_ref() == Some(&run.name);
            lines(runs.iter().find(is_quoted), Some(problem.line))
        };
        self.games = problems.iter().map(game).collect();
        if self.games.iter().all(Vec::is_empty) {
            self.sample = lines(runs.iter().rfind(|run| !run.end.is_cut()), None);
        }
    }

    /// Binary files are passed over.
    pub(crate) fn add_sources(&mut self, content: &Content) {
        let mut room = MAX_SOURCE_BYTES;
        for (name, path) in content.readable() {
            let Some(left) = (path.metadata().ok())
                .and_then(|file| room.checked_sub(usize::try_from(file.len()).ok()?))
            else {
                self.sources.push((name, None));
                continue;
            };
            if let Ok(text) = decode(&read_bytes(&path).unwrap_or_default()) {
                let line = |line: &str| printable(&line.replace('\t', "    "));
                let lines = Vec::from_iter(text.lines().map(line));
                self.sources.push((name, Some(lines.join("\n"))));
                room = left;
            }
        }
    }
}
