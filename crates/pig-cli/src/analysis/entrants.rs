//! A strategy with its name, and the ways that arguments give one.

use std::path::Path;

use pig_core::{RuleOfThumb, StrategyName};
use pig_notation::{Problem, WrittenStrategy, one_line};
use pig_solver::{Contestant, MAX_STRATEGIES};
use pig_term::{Failure, aside, read_bytes, shown};

pub(super) struct Entrant {
    pub(super) name: String,
    /// The strategy as text, which is also its name if it was given none.
    pub(super) description: String,
    pub(super) built_in: Option<StrategyName>,
    pub(super) contestant: Contestant,
    /// Why a formula may not be what was meant.
    pub(super) warning: Option<&'static str>,
    /// Whether it came from `--entries`, so that a contest can do without it.
    pub(super) is_entry: bool,
}

impl Entrant {
    /// Gives any warning about the strategy on the way.
    pub(super) fn new(
        name: Option<String>,
        strategy: WrittenStrategy,
        goal: u32,
    ) -> Result<Self, Failure> {
        let description = strategy.to_string();
        let name = name.unwrap_or_else(|| description.clone());
        let warning = match &strategy {
            WrittenStrategy::Formula(formula) => formula.warning(goal),
            _ => None,
        };
        if let Some(warning) = warning {
            aside("warning", format!("`{name}`: {warning}"));
        }
        let (built_in, contestant) = match strategy {
            WrittenStrategy::Named(name) => {
                (Some(name), Contestant::named(name).map_err(Failure::usage)?)
            }
            WrittenStrategy::Formula(formula) => (None, Contestant::new(formula)),
            WrittenStrategy::Policy(policy) => (None, Contestant::new(policy)),
            _ => return Err(Failure::usage(format!("{description} can't be played"))),
        };
        Ok(Self {
            name,
            description,
            built_in,
            contestant,
            warning,
            is_entry: false,
        })
    }

    /// Two that were given no name may be the same strategy.
    pub(super) fn clashes_with(&self, other: &Self) -> bool {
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
                entrants.push(Entrant::new(None, WrittenStrategy::Named(rule), goal)?);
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
        Ok(strategy) => Entrant::new(name, strategy, goal),
        Err(_) if has_text_extension(path) || path.exists() => {
            let strategy = read_strategy(path, goal)
                .map_err(|problem| Failure::unreadable(&problem, &shown(path)))?;
            Entrant::new(name.or_else(|| Some(stem(path))), strategy, goal)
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
pub(super) fn stem(path: &Path) -> String {
    let name = if has_text_extension(path) {
        path.file_stem()
    } else {
        path.file_name()
    };
    one_line(&name.unwrap_or_default().to_string_lossy())
}

pub(super) fn read_strategy(path: &Path, goal: u32) -> Result<WrittenStrategy, Problem> {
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
