//! Measures `pig-mark` on the one-step faults of plain solutions.
//!
//! A solution's opening comments give its flags (`mark`), the `answers` to roll and hold, any
//! `opening` answers, a word of its line for a `tie`, and the variables that are `alike`.

mod changes;

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::programs::{Sandbox, root};
use crate::seeded;
pub use changes::Change;

const REPLAY: &str = include_str!("replay.py");

fn folder() -> PathBuf {
    root().join("tests/fixtures/solutions")
}

/// A correct program.
pub struct Solution {
    /// Its file's name, without the extension.
    pub name: String,
    /// Its text.
    pub source: String,
}

/// A change that shows in the output, on the same dice and answers.
pub struct Mutant {
    /// The change.
    pub change: Change,
    /// Why it breaks no rule that the marker holds a program to, if it doesn't.
    pub harmless: Option<String>,
    /// The kinds of line at which its runs first part from the solution's, and those just before.
    partings: BTreeSet<String>,
    /// Whether some run parts by another kind of line, and not just by another number.
    changes_flow: bool,
    changes_odds: bool,
}

impl Solution {
    /// Every solution, by name.
    pub fn all() -> Vec<Self> {
        let files = fs::read_dir(folder())
            .expect("the folder is there")
            .flatten();
        let mut paths: Vec<_> = files.map(|file| file.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|end| end == "py"));
        paths.sort();
        let read = |path: PathBuf| Self {
            name: path
                .file_stem()
                .expect("it has a name")
                .display()
                .to_string(),
            source: fs::read_to_string(path).expect("the file can be read"),
        };
        paths.into_iter().map(read).collect()
    }

    /// The text of an opening comment, or nothing.
    pub fn note(&self, key: &str) -> &str {
        let start = format!("# {key}: ");
        let mut lines = self.source.lines();
        lines
            .find_map(|line| line.strip_prefix(&start))
            .unwrap_or_default()
    }

    /// Every one-step change, whether or not it shows.
    pub fn changes(&self) -> Vec<Change> {
        let sets = self.note("alike").split(", ");
        let alike: Vec<_> = sets.map(|set| set.split(' ').collect()).collect();
        changes::changes(&self.source, &alike)
    }

    /// The runs of `source`, which are none if it isn't Python.
    pub fn replay(&self, source: &str) -> Vec<String> {
        let runs = if self.note("mark") == "pigs" {
            8000
        } else {
            600
        };
        let (answers, opening) = (self.note("answers"), self.note("opening"));
        let sandbox = Sandbox::default();
        sandbox.write("replay.py", REPLAY);
        let line = format!("sh -c 'python3 replay.py {runs} {answers} {opening}'");
        let output = sandbox.run(&line, source).out;
        output.split_terminator('\x0c').map(str::to_owned).collect()
    }

    /// The mutant that a change makes, unless its runs are just the `original` ones.
    pub fn mutant(&self, change: Change, original: &[String]) -> Option<Mutant> {
        let runs = self.replay(&change.source);
        let differing: Vec<_> = original.iter().zip(&runs).filter(|(a, b)| a != b).collect();
        let tie = self.note("tie");
        let harmless = if differing.is_empty() {
            return None;
        } else if !tie.is_empty() && differing.iter().all(|(right, _)| right.contains(tie)) {
            Some("tie".into())
        } else if differing.iter().all(|(right, run)| only_omits(right, run)) {
            Some("omission".into())
        } else {
            self.listed_in("harmless.txt", &change)
        };
        let changed = self.source.lines().nth(change.line - 1).unwrap_or_default();
        Some(Mutant {
            partings: differing
                .iter()
                .flat_map(|(right, run)| parting(right, run))
                .collect(),
            changes_flow: differing.iter().any(|(right, run)| {
                let mut pairs = right.lines().chain([""]).zip(run.lines().chain([""]));
                pairs
                    .find(|(a, b)| a != b)
                    .is_some_and(|(a, b)| kind_of(a) != kind_of(b))
            }),
            changes_odds: changed.ends_with("# odds") || changed.contains("return \""),
            change,
            harmless,
        })
    }

    /// Whether only a word that the marker doesn't know gives the change away.
    pub fn is_known_survivor(&self, change: &Change) -> bool {
        self.listed_in("survivors.txt", change).is_some()
    }

    /// What stands before the change in one of the lists beside the solutions, if it is there.
    fn listed_in(&self, list: &str, change: &Change) -> Option<String> {
        let list = fs::read_to_string(folder().join(list)).expect("the list is there");
        let entry = format!(" {}:{} {}", self.name, change.line, change.what);
        list.lines()
            .find_map(|line| Some(line.strip_suffix(&entry)?.into()))
    }

    /// `pig-mark`'s JSON report on `source`.
    pub fn mark(&self, source: &str, flags: &str) -> Value {
        let sandbox = Sandbox::default();
        sandbox.write("pig.py", seeded::python(source));
        let line = format!("pig-mark {} pig.py --json {flags}", self.note("mark"));
        sandbox.run(&line, "").json()
    }
}

impl Mutant {
    /// Whether a report's first problem is where the change shows. It marks the kind of line at which
    /// a run first goes wrong, or is about the flow or the odds where those were changed, or is a
    /// crash or a hang.
    pub fn is_found_by(&self, report: &Value) -> bool {
        let problem = &report["problems"][0];
        let mut excerpt = problem["excerpt"].as_str().unwrap_or_default().lines();
        match problem["kind"].as_str() {
            Some("crash" | "hang") => true,
            Some("odds") => self.changes_odds,
            Some("turn" | "end") if self.changes_flow => true,
            _ => {
                excerpt.any(|line| line.starts_with("> ") && self.partings.contains(&kind_of(line)))
            }
        }
    }
}

/// Whether `run` has the same questions as the `right` one, and no line that it lacks.
fn only_omits(right: &str, run: &str) -> bool {
    let mut unused: Vec<&str> = right.lines().collect();
    let is_known = |line| {
        let place = unused.iter().position(|&known| known == line);
        place.map(|place| unused.remove(place)).is_some()
    };
    // Whatever is missing must be missing throughout, or else the run may have stopped early.
    run.lines().all(is_known)
        && !run.is_empty()
        && unused
            .windows(2)
            .all(|pair| kind_of(pair[0]) == kind_of(pair[1]))
        && !unused.iter().any(|line| is_question(line))
}

fn is_question(line: &str) -> bool {
    line.contains(['?', '(']) && !line.contains("Sider") || line.starts_with("Enter")
}

fn parting(right: &str, run: &str) -> Vec<String> {
    let common = right
        .lines()
        .zip(run.lines())
        .take_while(|(a, b)| a == b)
        .count();
    run.lines()
        .skip(common.saturating_sub(1))
        .take(2)
        .map(kind_of)
        .collect()
}

/// A line's first two words, less its numbers, names and pigs.
fn kind_of(line: &str) -> String {
    let words = line.split(|c: char| !c.is_alphabetic());
    let varies = "Ann Bob You Computer No Dot Trotter Razorback Snouter Leaning Jowler";
    let fixed = words.filter(|word| !word.is_empty() && !varies.split(' ').any(|it| it == *word));
    let mut kind: Vec<_> = fixed.take(2).collect();
    kind.truncate(if line.contains("Rolling") { 1 } else { 2 });
    kind.join(" ")
}
