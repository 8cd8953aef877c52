//! Reasons why a program's throws can't be found. Every other check would then blame the wrong thing.

use std::collections::BTreeSet;

use pig_core::{Pig, Throw};

use super::case::Case;
use super::excuse::excuse;
use super::finding::{Finding, Kind, Problem};
use super::limits::{BARE_WORDS, ENOUGH_SIDERS};
use super::phrase::Token;
use crate::learn::{Entry, Shape, Shows};
use crate::transcript::{End, Line, Run, Sense, Value, tells_of_win};

pub(super) fn missing(case: &Case) -> Option<Finding> {
    let Some(last) = case.text.runs.last() else {
        let message = "Time ran out before the program had run. Give it a longer --timeout.";
        return Some(Problem::doubt(message).into());
    };
    let why = other_game(case)
        .or_else(|| no_throws(case))
        .or_else(|| one_kind_of_sider(case));
    let about_all = why.map(|why| Problem::doubt(why).showing_end(last).into());
    about_all.or_else(|| half_a_throw(case))
}

/// Every run is one bare line, such as "It's a tie", that gives the result of a game that nobody played.
pub(super) fn result_alone(case: &Case) -> Option<Finding> {
    let runs = &case.text.runs;
    let is_result = |run: &&Run| {
        let [line] = &run.lines[..] else {
            return false;
        };
        let words = Vec::from_iter(line.shape.split(' '));
        let is_result = tells_of_win(&words) || Sense::Draw.is_among(&words);
        is_result && words.len() <= BARE_WORDS && line.typed.is_empty() && run.end == End::Finished
    };
    let message = "The program gives a result without playing. Check the condition of the loop that plays the game.";
    let last = runs.last().filter(|_| runs.iter().all(is_result))?;
    Some(Problem::new(Kind::End, message).showing_end(last).into())
}

fn other_game(case: &Case) -> Option<String> {
    let (plays_other, game) = if case.assignment.has_pigs() {
        let is_die = |shape: &Shape| {
            let mut places = shape.numbers.iter();
            places.any(|numbers| numbers.iter().copied().filter(|&face| face != 1).eq(2..=6))
        };
        let tokens = || case.phrases.iter().flat_map(|phrase| phrase.tokens());
        let speaks_of_dice =
            tokens().any(|it| Sense::Die.is(it.text()) || Sense::Threw.is(it.text()));
        let has_pig = tokens().any(|token| *token == Token::Pig);
        (
            speaks_of_dice && !has_pig && case.text.shapes.iter().any(is_die),
            "dice",
        )
    } else {
        let values = case
            .text
            .examples()
            .flat_map(|entry| Line::new(&entry.line.text, true).values);
        let pigs = values.filter_map(|value| match value {
            Value::Pig(pig) => Some(pig as usize),
            _ => None,
        });
        (BTreeSet::from_iter(pigs).len() >= 4, "pigs")
    };
    plays_other.then(|| {
        format!(
            "The program seems to play the other game. If that was the task, use `pig-mark {game}`."
        )
    })
}

fn no_throws(case: &Case) -> Option<String> {
    let runs = &case.text.runs;
    let last = runs
        .last()
        .filter(|_| case.fit.sheet.games.is_empty())?
        .text();
    // A program may catch such an error, print it and stop.
    if let Some(why) = excuse(&last) {
        return Some(why.into());
    }
    let is_asked = case
        .text
        .all_entries()
        .any(|entry| !entry.line.typed.is_empty());
    if !is_asked
        && runs
            .iter()
            .all(|run| run.end == End::Finished && run.text() == last)
    {
        return Some(
            "The program exits without playing: it shows no throw, and asks nothing. If it needs \
             arguments, give the whole command, as in --run 'python3 pig.py 2'."
                .into(),
        );
    }
    let what = if case.assignment.has_pigs() {
        "two pigs by name, such as Trotter and Snouter"
    } else {
        "the die as a number"
    };
    let advice = match (case.is_printout(), is_asked) {
        (true, _) => " If this is a program in another language, use --run.",
        (false, true) => " If play never began, use --answer, --roll or --hold.",
        (false, false) => "",
    };
    Some(format!("No line shows {what}.{advice}"))
}

fn one_kind_of_sider(case: &Case) -> Option<String> {
    let pigs = case
        .fit
        .sheet
        .tosses()
        .filter_map(|toss| match toss.throw? {
            Throw::Pigs(first, second) => Some([first, second]),
            _ => None,
        });
    let siders: Vec<Pig> = pigs.flatten().filter(|pig| pig.is_sider()).collect();
    let is_one_kind =
        siders.len() >= ENOUGH_SIDERS && siders.iter().all(|&sider| sider == siders[0]);
    (is_one_kind && !case.fit.is_proven(case.text)).then(|| {
        "The two kinds of sider can't be told apart. Either only one comes up, or both are printed \
         alike: print them as Sider(dot) and Sider(no dot)."
            .into()
    })
}

/// A line that starts as those with two pigs do, but has only one.
fn half_a_throw(case: &Case) -> Option<Finding> {
    let first_word = |entry: &Entry| entry.line.shape.split(' ').next().map(str::to_owned);
    let is_throw = |entry: &&Entry| case.fit.reading.cues[entry.shape].shows == Some(Shows::Pigs);
    let starts = BTreeSet::from_iter(case.text.examples().filter(is_throw).map(first_word));
    let is_half = |entry: &Entry| {
        let pigs = entry.values.iter().filter(|it| matches!(it, Value::Pig(_)));
        pigs.count() == 1 && starts.contains(&first_word(entry))
    };
    let mut runs = case.text.entries.iter().enumerate();
    let place = runs.find_map(|(run, entries)| Some((run, entries.iter().position(is_half)?)));
    let place = place.filter(|_| !case.fit.is_whole(case.text))?;
    let names = Pig::ALL.map(Pig::printed_name).join(", ");
    let message =
        format!("Only one pig is recognised in the marked line. Their names are {names}.");
    Some(case.doubt(message, place))
}
