//! The strategies that arguments, a sheet or a folder give, each with its name.

use std::path::Path;

use pig_core::{RuleOfThumb, StrategyName};
use pig_notation::{Problem, ProblemKind, WrittenStrategy, one_line, read_entries};
use pig_solver::{Contestant, MAX_STRATEGIES};
use pig_term::{Failure, aside, is_clutter, read_bytes, shown, warn};

pub(super) struct Entrant {
    pub(super) name: String,
    /// The strategy as text, which is also its name if it was given none.
    pub(super) description: String,
    pub(super) built_in: Option<StrategyName>,
    pub(super) contestant: Contestant,
    /// Whether it came from `--entries`, so that a contest can do without it.
    pub(super) is_entry: bool,
}

impl Entrant {
    fn new(name: Option<String>, strategy: WrittenStrategy) -> Result<Self, Failure> {
        let description = strategy.to_string();
        let (built_in, contestant) = match strategy {
            WrittenStrategy::Named(name) => {
                (Some(name), Contestant::named(name).map_err(Failure::usage)?)
            }
            WrittenStrategy::Formula(formula) => (None, Contestant::new(formula)),
            WrittenStrategy::Policy(policy) => (None, Contestant::new(policy)),
            _ => return Err(Failure::usage(format!("{description} can't be played"))),
        };
        Ok(Self {
            name: name.unwrap_or_else(|| description.clone()),
            description,
            built_in,
            contestant,
            is_entry: false,
        })
    }

    /// Two that were given no name may be the same strategy.
    fn clashes_with(&self, other: &Self) -> bool {
        let is_named = |entrant: &Self| entrant.name != entrant.description;
        self.name.to_lowercase() == other.name.to_lowercase() && (is_named(self) || is_named(other))
    }
}

pub(super) fn contestants(entrants: &[Entrant]) -> Vec<Contestant> {
    entrants
        .iter()
        .map(|entrant| entrant.contestant.clone())
        .collect()
}

/// Each of `words` is a built-in name, a range, a file or a formula, with or without `NAME=`.
pub(super) fn from_arguments(words: &[String], goal: u32) -> Result<Vec<Entrant>, Failure> {
    let mut entrants: Vec<Entrant> = Vec::new();
    for word in words {
        if word.to_ascii_lowercase().starts_with("hold-") && word.contains("..") {
            for total in range(word)? {
                let rule = StrategyName::Simple(RuleOfThumb::Hold(total));
                entrants.push(Entrant::new(None, WrittenStrategy::Named(rule))?);
            }
            continue;
        }
        let entrant = from_argument(word, goal)?;
        if entrants.iter().any(|known| known.clashes_with(&entrant)) {
            return Err(Failure::usage(format!(
                "two strategies are called `{}`: put another NAME= before one",
                entrant.name
            )));
        }
        entrants.push(entrant);
    }
    Ok(entrants)
}

fn range(word: &str) -> Result<impl Iterator<Item = u32>, Failure> {
    let lower = word.to_ascii_lowercase();
    let total = |end: &str| end.trim_start_matches("hold-").parse::<u32>().ok();
    match lower
        .split_once("..")
        .map(|(first, last)| (total(first), total(last)))
    {
        Some((Some(first @ 1..), Some(last))) if first <= last => {
            Ok((first..=last).take(MAX_STRATEGIES + 1))
        }
        _ => Err(Failure::usage(format!(
            "`{word}` is not a rising range such as hold-10..30"
        ))),
    }
}

pub(super) fn from_argument(word: &str, goal: u32) -> Result<Entrant, Failure> {
    let (name, text) = match split_name(word) {
        Some((name, text)) if !Path::new(word).is_file() => (Some(one_line(name)), text.trim()),
        _ => (None, word),
    };
    let name = name.filter(|name| !name.is_empty());
    let path = Path::new(text);
    match text.parse() {
        Ok(strategy) => Entrant::new(name, strategy),
        Err(_) if has_text_extension(path) || path.exists() => {
            let strategy = read_strategy(path, goal)
                .map_err(|problem| Failure::unreadable(&problem, &shown(path)))?;
            Entrant::new(name.or_else(|| Some(stem(path))), strategy)
        }
        Err(problem @ Problem { place: None, .. }) => Err(Failure::usage(problem)),
        Err(mut problem) => {
            let last_word = name.as_deref().and_then(|name| name.rsplit(' ').next());
            if last_word.is_some_and(|word| {
                ["turn", "rolls", "own", "other", "goal", "seat"].contains(&word)
            }) {
                problem.message += ". A single = ends a name, so compare with >=, <= or ==";
            }
            Err(Failure::unreadable(
                &problem,
                name.as_deref().unwrap_or("formula"),
            ))
        }
    }
}

/// The name ends at the first `=` that is no part of `>=`, `<=`, `==` or `!=`.
fn split_name(word: &str) -> Option<(&str, &str)> {
    let mut halves = word
        .match_indices('=')
        .map(|(at, _)| (&word[..at], &word[at + 1..]));
    halves
        .find(|(before, after)| !before.ends_with(['>', '<', '=', '!']) && !after.starts_with('='))
}

fn has_text_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["csv", "tsv", "txt"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

/// A file's name without its extension, if it has one: `J. Smith` has none.
fn stem(path: &Path) -> String {
    let name = if has_text_extension(path) {
        path.file_stem()
    } else {
        path.file_name()
    };
    one_line(&name.unwrap_or_default().to_string_lossy())
}

fn read_strategy(path: &Path, goal: u32) -> Result<WrittenStrategy, Problem> {
    let strategy = WrittenStrategy::from_bytes(&read_bytes(path)?, goal)?;
    if let WrittenStrategy::Policy(policy) = &strategy
        && policy.highest_score() > goal
    {
        let (name, highest) = (shown(path), policy.highest_score());
        aside(
            "note",
            format!(
                "{name} has scores up to {highest}, but the goal is {goal}: is it for other rules?"
            ),
        );
    }
    Ok(strategy)
}

/// Adds the good entries of a sheet or a folder, reports the bad ones, and says how many those were.
pub(super) fn add_entries(
    entrants: &mut Vec<Entrant>,
    path: &Path,
    goal: u32,
) -> Result<usize, Failure> {
    let mut left_out = 0;
    let mut refuse = |problem: &Problem, origin: &Path| {
        warn(problem, &shown(origin));
        left_out += 1;
    };
    let mut found = Vec::new();
    if path.is_dir() {
        let files = std::fs::read_dir(path)
            .map_err(|error| Failure::usage(format!("{}: {error}", shown(path))))?;
        let mut files: Vec<_> = files
            .flatten()
            .map(|file| file.path())
            .filter(|file| !is_clutter(file))
            .collect();
        files.sort();
        for file in files {
            let not_a_file = || {
                Err(Problem::new(
                    ProblemKind::File,
                    "this is not a policy file or a text file",
                ))
            };
            match if file.is_file() {
                read_strategy(&file, goal)
            } else {
                not_a_file()
            } {
                Ok(strategy) => found.push((stem(&file), strategy, file)),
                Err(problem) => refuse(&problem, &file),
            }
        }
    } else {
        let sheet = read_bytes(path).and_then(|bytes| read_entries(&bytes));
        let sheet = sheet.map_err(|problem| Failure::unreadable(&problem, &shown(path)))?;
        sheet.notes.iter().for_each(|note| aside("note", note));
        sheet
            .problems
            .iter()
            .for_each(|problem| refuse(problem, path));
        found.extend(
            sheet
                .entries
                .into_iter()
                .map(|(name, strategy)| (name, strategy, path.to_owned())),
        );
    }
    for (name, strategy, origin) in found {
        let entrant = Entrant {
            is_entry: true,
            ..Entrant::new(Some(name), strategy)?
        };
        match entrants.iter().any(|known| known.clashes_with(&entrant)) {
            true => refuse(
                &Problem::new(
                    ProblemKind::File,
                    format!("`{}` already has an entry", entrant.name),
                ),
                &origin,
            ),
            false => entrants.push(entrant),
        }
    }
    Ok(left_out)
}
