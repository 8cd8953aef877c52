//! The ways that arguments give a strategy and its name.

use std::path::Path;

use pig_core::{RuleOfThumb, StrategyName};
use pig_notation::{Problem, WrittenStrategy, one_line};
use pig_play::contest::Entrant;
use pig_solver::MAX_STRATEGIES;
use pig_term::{Failure, aside, read_bytes, shown};

/// Gives any warning about the strategy on the way.
pub(super) fn entrant(
    name: Option<String>,
    strategy: WrittenStrategy,
    goal: u32,
) -> Result<Entrant, Failure> {
    let entrant = Entrant::new(name, strategy, goal).map_err(Failure::usage)?;
    if let Some(warning) = entrant.warning {
        aside("warning", format!("`{}`: {warning}", entrant.name));
    }
    Ok(entrant)
}

/// Each of `words` is a built-in name, a range, a file or a formula, with or without `NAME=`.
pub(super) fn from_arguments(words: &[String], goal: u32) -> Result<Vec<Entrant>, Failure> {
    let mut entrants: Vec<Entrant> = Vec::new();
    for word in words {
        if word.to_ascii_lowercase().starts_with("hold-") && word.contains("..") {
            for total in range(word)? {
                let rule = StrategyName::Simple(RuleOfThumb::Hold(total));
                entrants.push(entrant(None, WrittenStrategy::Named(rule), goal)?);
            }
            continue;
        }
        let named = from_argument(word, goal)?;
        if entrants.iter().any(|known| known.clashes_with(&named)) {
            return Err(Failure::usage(format!(
                "two strategies are called `{}`: put another NAME= before one",
                named.name
            )));
        }
        entrants.push(named);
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
        Ok(strategy) => entrant(name, strategy, goal),
        Err(_) if has_text_extension(path) || path.exists() => {
            let strategy = read_strategy(path, goal)
                .map_err(|problem| Failure::unreadable(&problem, &shown(path)))?;
            entrant(name.or_else(|| Some(stem(path))), strategy, goal)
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
