//! The answers to roll and to hold that a question seems to offer.
//!
//! These are only guesses, the likeliest first. What the program then does confirms a pair.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::transcript::{Sense, words};

/// Each list has the likelier first.
const ROLLS: [&str; 15] = [
    "r", "y", "yes", "roll", "1", "c", "t", "j", "ja", "o", "oui", "s", "si", "true", "continue",
];
const HOLDS: [&str; 21] = [
    "h", "n", "no", "hold", "b", "bank", "k", "keep", "s", "stop", "stay", "stand", "p", "pass",
    "2", "0", "nein", "non", "false", "e", "q",
];
/// For a question that offers nothing.
const USUAL: [(&str, &str); 8] = [
    ("y", "n"),
    ("yes", "no"),
    ("r", "h"),
    ("", "h"),
    ("roll", "hold"),
    ("1", "2"),
    ("true", "false"),
    ("n", "y"),
];

/// The ways of setting an answer apart: quotes or brackets, slashes, a lone letter, a number that
/// is to be typed, or one that starts an item of a menu.
static OFFER: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?xm)
        ['"`‘“«(\[<{] \ * (\w{1,10}) \ * ['"`’”»)\]>}]
      | \b(\w{1,10}) \ */\ * (\w{1,10})\b (?: \ */\ * (\w{1,10})\b )?
      | (?:^|[\ (\[/]) ([b-zB-HJ-Z]) \b
      | \b(?i:or|type|enter|press) \ + ([0-9])\b
      | \b([0-9]) \ +(?i:to|for|or|if|para|pour|für|per)\b
      | (?:^|[,;?(\[|/]|\ \ ) \ * ([0-9]) \ *[-=:.)>]+\ *\pL
      | \b([0-9]) \ *[-=)]+\ *\pL"#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// An item of a menu: its key, and the first word of what that does.
static ITEM: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?m)(?:^|\ \ |[(\[])\s*([[:alnum:]])\ *[-=:.)\]>]+\ *(\pL{2,})";
    Regex::new(pattern).expect("the pattern is valid")
});

static ENTER: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?ix) (?:press|hit|tap|push|just|pulsa|presiona|appuyez|drücke)\w*\W+(?:\w+\W+)?(?:enter|return|intro|entrée)
        | [<\[('"](?:enter|return)[>\])'"] | \b(?:enter|return)\s*(?:to\b|key|=|for\b) | any\s+key | nothing | empty | blank"#;
    Regex::new(pattern).expect("the pattern is valid")
});

static PRESS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)\b(?:press|type|hit|enter|input)\b").expect("the pattern is valid")
});
static CHOICE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)\?|\b(?:or|else|other\w*|any\w*|again|if|hold|stop|quit)\b")
        .expect("the pattern is valid")
});

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pair {
    pub(crate) roll: String,
    pub(crate) hold: String,
}

impl Pair {
    pub(crate) fn new(roll: &str, hold: &str) -> Self {
        Self {
            roll: roll.into(),
            hold: hold.into(),
        }
    }

    fn map(&self, change: fn(&str) -> String) -> Self {
        Self::new(&change(&self.roll), &change(&self.hold))
    }
}

pub(super) fn mentions_enter(text: &str) -> bool {
    ENTER.is_match(text)
}

pub(super) fn usual() -> impl Iterator<Item = Pair> {
    USUAL.into_iter().map(|(roll, hold)| Pair::new(roll, hold))
}

/// Whatever `text` sets apart as an answer.
fn set_apart(text: &str) -> Vec<&str> {
    let mut offers: Vec<&str> = Vec::new();
    for found in OFFER.captures_iter(text) {
        for offer in found.iter().skip(1).flatten().map(|offer| offer.as_str()) {
            if !offers.iter().any(|other| other.eq_ignore_ascii_case(offer)) {
                offers.push(offer);
            }
        }
    }
    offers
}

/// The one key that `text` says to press, if it leaves no choice.
pub(super) fn sole_key(text: &str) -> Option<&str> {
    let [key] = set_apart(text)[..] else {
        return None;
    };
    (PRESS.is_match(text) && !CHOICE.is_match(text) && !mentions_enter(&format!("({key})")))
        .then_some(key)
}

/// The pairs that `text` sets apart as answers, as they are written there. Words that aren't
/// known as answers count only if `is_question`, since other lines have brackets too.
pub(super) fn marked(text: &str, is_question: bool) -> Vec<Pair> {
    if let Some(pair) = listed(text) {
        return variations(vec![pair]);
    }
    let offers = set_apart(text);
    let (mut rolls, mut holds) = (among(&offers, &ROLLS), among(&offers, &HOLDS));
    // In another language, two answers may both look like ways to hold.
    if let ([first, second], []) = (&offers[..], &rolls[..])
        && is_question
        && holds.len() == 2
        && !mentions_enter(text)
    {
        return variations(vec![Pair::new(first, second)]);
    }
    let known_roll = rolls
        .first()
        .copied()
        .filter(|_| is_question && holds.is_empty());
    let is_word = |offer: &str| {
        is_question
            && offer.chars().all(char::is_alphabetic)
            && !mentions_enter(&format!("({offer})"))
    };
    let is_new = |offer: &&str| is_word(offer) && !rolls.contains(offer) && !holds.contains(offer);
    let unknown: Vec<&str> = offers.iter().copied().filter(is_new).collect();
    rolls.extend(mentions_enter(text).then_some(""));
    rolls.extend(&unknown);
    holds.extend(unknown.iter().rev());
    // "Type y to go on" leaves the other answer open.
    if let Some(roll) = known_roll {
        let usual = USUAL
            .iter()
            .find(|(usual, _)| usual.eq_ignore_ascii_case(roll));
        holds.push(usual.map_or("n", |(_, hold)| hold));
    }
    variations(pairs(&rolls, &holds))
}

/// The keys of a menu that has one item for rolling and one for holding, whatever else it has.
fn listed(text: &str) -> Option<Pair> {
    let key = |sense: Sense| {
        let items = ITEM.captures_iter(text).map(|item| item.extract().1);
        let keys = items.filter(|[_, word]| sense.is(&word.to_lowercase()));
        let keys = BTreeSet::from_iter(keys.map(|[key, _]| key));
        keys.first().copied().filter(|_| keys.len() == 1)
    };
    let (roll, hold) = (key(Sense::Roll)?, key(Sense::Hold)?);
    (roll != hold).then(|| Pair::new(roll, hold))
}

/// The pairs that `text` has as plain words, as in "Roll or hold?": whole, and as initials.
pub(super) fn spoken(text: &str) -> Vec<Pair> {
    let words = words(text);
    let words: Vec<&str> = words
        .iter()
        .map(String::as_str)
        .filter(|word| word.len() > 1)
        .collect();
    let rolls = if mentions_enter(text) {
        vec![""]
    } else {
        among(&words, &ROLLS)
    };
    let pairs = pairs(&rolls, &among(&words, &HOLDS)).into_iter().take(1);
    pairs
        .flat_map(|pair| {
            [
                pair.clone(),
                pair.map(|word| word.chars().take(1).collect()),
            ]
        })
        .collect()
}

/// "Type q to stop" leaves the answer to roll open.
pub(super) fn lone_hold(text: &str) -> Option<Pair> {
    let offers = set_apart(text);
    let (rolls, holds) = (among(&offers, &ROLLS), among(&offers, &HOLDS));
    match (&rolls[..], &holds[..]) {
        ([], [hold]) if USUAL.iter().all(|(_, usual)| usual != hold) => Some(Pair::new("y", hold)),
        _ => None,
    }
}

fn among<'a>(offers: &[&'a str], known: &[&str]) -> Vec<&'a str> {
    let offered = |word: &&str| {
        offers
            .iter()
            .copied()
            .find(|offer| offer.eq_ignore_ascii_case(word))
    };
    known.iter().filter_map(offered).collect()
}

fn pairs(rolls: &[&str], holds: &[&str]) -> Vec<Pair> {
    let all = rolls
        .iter()
        .flat_map(|roll| holds.iter().map(move |hold| Pair::new(roll, hold)));
    let is_number = |answer: &str| answer.parse::<u8>().is_ok();
    let is_alike =
        |pair: &Pair| pair.roll.is_empty() || is_number(&pair.roll) == is_number(&pair.hold);
    all.filter(|pair| pair.roll != pair.hold && is_alike(pair))
        .take(3)
        .collect()
}

/// Adds the likeliest pair the other way round, since "Hold (y/n)?" is common, and in the other case.
fn variations(mut pairs: Vec<Pair>) -> Vec<Pair> {
    if let Some(first) = pairs.first().cloned() {
        pairs.insert(1, Pair::new(&first.hold, &first.roll));
        pairs.insert(2, first.map(str::to_lowercase));
        pairs.push(first.map(str::to_uppercase));
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_likeliest_pair_comes_first() {
        for (question, roll, hold) in [
            ("Roll again (y/n)?", "y", "n"),
            ("Ann's move: (H)old or (R)oll", "R", "H"),
            ("Type 'roll' or 'bank', or 'quit'", "roll", "bank"),
            ("1) Throw\n2) Stop\n3) Quit\n>", "1", "2"),
            ("a. Roll\nb. Hold\nc. Give up", "a", "b"),
            ("[1] Scores [2] Hold [3] Roll", "3", "2"),
            ("You have 12 of 50. Enter 1 to go on, 0 to stop", "1", "0"),
            ("Press Enter to roll, or s to stop", "", "s"),
            ("Roll or forfeit? ('true' to roll)", "true", "false"),
            ("¿Otra vez? [s/n]", "s", "n"),
            ("Jatketaanko (k/e)?", "k", "e"),
            ("Ещё раз? (да/нет)", "да", "нет"),
        ] {
            assert_eq!(
                marked(question, true).first(),
                Some(&Pair::new(roll, hold)),
                "{question}"
            );
        }
        assert_eq!(
            marked("Player 1's turn. Press Enter to roll a die.", true),
            []
        );
        assert_eq!(
            spoken("Roll or hold?"),
            [Pair::new("roll", "hold"), Pair::new("r", "h")]
        );
    }
}
