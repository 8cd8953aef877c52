//! Signs that a pig's name was misread or misprinted. Every later check would then blame the wrong thing.

use std::collections::HashSet;

use pig_core::{Pig, Throw};

use super::case::{Case, Place};
use super::finding::{Finding, Kind, Problem};
use crate::learn::{Shows, Toss};
use crate::transcript::Value;

/// With fewer siders than this, all may be of one kind by chance.
const ENOUGH_SIDERS: usize = 20;
const ENOUGH_PAIRS: usize = 20;

pub(super) fn misread(case: &Case) -> Option<Finding> {
    half_a_throw(case)
        .or_else(|| one_kind_of_sider(case).filter(|_| !case.fit.is_proven(case.text)))
        .map(Finding::Doubt)
}

/// Every throw shows one pig twice. The sums needn't add up, since the other may only be misprinted.
pub(super) fn always_alike(case: &Case) -> Option<Finding> {
    let sheet = &case.fit.sheet;
    let is_mixed = |toss: &Toss| matches!(toss.throw, Some(Throw::Pigs(a, b)) if a != b);
    let asked = sheet.games.iter().flat_map(|game| {
        let tosses = game.turns.iter().flat_map(|turn| &turn.tosses);
        tosses
            .filter(|toss| toss.asked && matches!(toss.throw, Some(Throw::Pigs(..))))
            .map(|toss| (game.run, toss.at))
    });
    let places: Vec<Place> = asked.collect();
    // A line that names each pig twice would make two such throws for each answer.
    let is_one_each = places.len() >= ENOUGH_PAIRS && 2 * places.len() > sheet.tosses().count();
    let message = "The two pigs are always alike. Draw a random number for each pig, and print each one's own name.";
    (is_one_each && case.fit.reading.names_both_pigs() && !sheet.tosses().any(is_mixed))
        .then(|| case.charge(Kind::Odds, message, &places).into())
}

/// A line that is like those with two pigs, but has another word in the place of one.
fn half_a_throw(case: &Case) -> Option<Problem> {
    let shapes = case.text.shapes.iter().zip(&case.fit.reading.cues);
    let throws = shapes.filter(|(shape, cue)| cue.shows == Some(Shows::Pigs) && shape.count > 2);
    let throws: Vec<&str> = throws.map(|(shape, _)| shape.words.as_str()).collect();
    let is_like = |throw: &&str, words: &str| {
        (throw.match_indices('#')).any(|(at, _)| {
            let between = words
                .strip_prefix(&throw[..at])
                .and_then(|rest| rest.strip_suffix(&throw[at + 1..]));
            between.is_some_and(|word| {
                !word.is_empty() && !word.contains('#') && word.split(' ').count() <= 2
            })
        })
    };
    let (mut seen, is_whole) = (HashSet::new(), case.fit.is_whole(case.text));
    case.text
        .entries
        .iter()
        .enumerate()
        .find_map(|(run, entries)| {
            let at = entries.iter().position(|entry| {
                let pigs = entry
                    .values
                    .iter()
                    .filter(|value| matches!(value, Value::Pig(_)));
                let has_twins = matches!(
                    case.fit.reading.cues[entry.shape].shows,
                    Some(Shows::Twins | Shows::Call)
                );
                pigs.count() == 1
                    && !(has_twins && is_whole)
                    && seen.insert(entry.shape)
                    && throws.iter().any(|throw| is_like(throw, &entry.line.shape))
            })?;
            let names = Pig::ALL.map(Pig::printed_name).join(", ");
            let message =
                format!("Only one pig is recognised in the marked line. Their names are {names}.");
            Some(case.show(Problem::doubt(message), (run, at), at))
        })
}

fn one_kind_of_sider(case: &Case) -> Option<Problem> {
    let pigs = case
        .fit
        .sheet
        .tosses()
        .filter_map(|toss| match toss.throw? {
            Throw::Pigs(first, second) => Some([first, second]),
            _ => None,
        });
    let siders: Vec<Pig> = pigs.flatten().filter(|pig| pig.is_sider()).collect();
    let message = "The two kinds of sider can't be told apart. Either only one comes up, or both are printed alike: \
                   print them as Sider(dot) and Sider(no dot).";
    let is_one_kind = case.fit.reading.names_both_pigs()
        && siders.len() >= ENOUGH_SIDERS
        && siders.iter().all(|&sider| sider == siders[0]);
    is_one_kind.then(|| Problem::doubt(message).showing_end(case.text.runs[0]))
}
