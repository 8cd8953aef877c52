//! One line, split into its fixed wording and the values that may vary.

use std::sync::LazyLock;

use pig_core::{Decision, Pig, Throw};
use regex::{Captures, Regex};

use super::NAMES;
use super::vocabulary::{self, Sense};

/// No real line of play is longer, and a flood without line breaks must not cost much.
const MAX_CHARS: usize = 400;

/// The digits in a file's path are no figures, nor are those in `sh: 1: cls: not found`.
const PATH: &str = r"/[a-z]+/\S+/\S+|^sh:\s(?:line\s)?[0-9]+:";

/// A number, a word, or else the name of a pig in any of its usual spellings.
static PIG_TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let side = r"(?:side[rs]?[\W_]*(?:side\s+)?)?";
    let pattern = format!(
        r"(?x) (?:an?\s+)? (?:
            (?<nodot> {side} (?:(?:with|w/)\s*)? (?:(?:no|not|non|un|without|w/o)[\W_]*(?:a\s+|the\s+)?(?:dot|spot)(?:ted|s)?(?:\s+up)?
                | dot[\W_]*(?:down|less) | blank | plain) | left[\W_]*side[rs]? | side[rs]?[\W_]*left )
          | (?<dot> {side} (?:(?:with|w/?)[\s_]*(?:a\s+|the\s+)?)? (?:dot|spot)(?:ted|s)?(?:[\W_]*up)? (?:\s+side[rs]?)?
                | right[\W_]*side[rs]? | side[rs]?[\W_]*right )
          | (?<side> side[rs]? )
          | (?<trotter> trotter )
          | (?<razorback> razor[\W_]?back )
          | (?<snouter> snout(?:er)? )
          | (?<jowler> leaning(?:[\W_]*j\w+)? | j[oa]wl(?:ers?)? | leaner )
          | (?<oinker> oinker )
          | (?<piggyback> piggy[\W_]?back )
        )\b | {PATH} | [0-9]+ | [\pL\pM]+"
    );
    Regex::new(&pattern).expect("the pattern is valid")
});

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(r"{PATH}|[0-9]+|[\pL\pM]+")).expect("the pattern is valid")
});

/// Something in a line that may differ from one time to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    Number(u32),
    Pig(Pig),
    /// An oinker or a piggyback.
    Mishap(Throw),
    /// One of the [`NAMES`], by its place among them.
    Name(usize),
}

/// What stands between two words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gap {
    Space,
    /// A colon, a bracket, a dash or a run of spaces.
    Pause,
    /// The end of a sentence or of a part of one.
    Stop,
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) text: String,
    /// The line's words in lower case, with `#` for each value and no punctuation.
    pub(crate) shape: String,
    pub(crate) values: Vec<Value>,
    /// A bit for each of the first values that has a minus sign.
    negatives: u32,
    /// What was typed after the line.
    pub(crate) typed: Vec<String>,
    /// What the last of that meant, if it was an answer to roll or to hold.
    pub(crate) decision: Option<Decision>,
}

impl Line {
    /// Reads `text`, in which pigs are values only if the game has them.
    pub(crate) fn new(text: &str, has_pigs: bool) -> Self {
        let text: String = text.trim().chars().take(MAX_CHARS).collect();
        let lower = text.to_lowercase();
        let (mut shape, mut values, mut negatives) = (Vec::<&str>::new(), Vec::new(), 0);
        for token in pattern(has_pigs).captures_iter(&lower) {
            let (word, before) = (
                token.get_match().as_str(),
                &lower[..token.get_match().start()],
            );
            let name = || {
                NAMES
                    .iter()
                    .position(|name| name.eq_ignore_ascii_case(word))
            };
            let misspelt = || misspelt_pig(word).filter(|_| has_pigs);
            let value = (number(word).or_else(|| pig(&token)).or_else(misspelt))
                .or_else(|| name().map(Value::Name))
                .or_else(|| {
                    spelled_seat(shape.last()?, word, text.get(token.get_match().range())?)
                });
            shape.push(match value {
                Some(_) => "#",
                None if word.starts_with('/') => "/",
                None => word,
            });
            if matches!(value, Some(Value::Number(1..))) && ends_with_minus(before) {
                negatives |= 1u32.unbounded_shl(values.len() as u32);
            }
            values.extend(value);
        }
        Self {
            shape: shape.join(" "),
            text,
            values,
            negatives,
            typed: Vec::new(),
            decision: None,
        }
    }

    pub(crate) fn is_negative(&self, place: usize) -> bool {
        self.negatives.unbounded_shr(place as u32) & 1 == 1
    }

    /// What this question plainly says that `typed` does, where `other` is its other answer.
    pub(crate) fn promise(&self, typed: &str, other: &str) -> Option<Decision> {
        // `YES` was never offered by "(yes/no)", and a program needn't take it.
        let is_as_written =
            |answer: &str| !answer.contains(char::is_uppercase) || self.text.contains(answer);
        if !(is_as_written(typed) && is_as_written(other)) {
            return None;
        }
        let last_part = |stops: &[char]| {
            let mut parts = self.text.rsplit(stops).map(words);
            let mut words = parts.find(|words| words.len() > 1)?;
            words.retain(|word| !NAMES.iter().any(|name| name.eq_ignore_ascii_case(word)));
            vocabulary::promise(&words, typed, other)
        };
        last_part(&['.', '!']).or_else(|| last_part(&['.', '!', ',']))
    }

    /// Whether the answer was an offered yes, to a question that plainly asks whether to roll.
    pub(crate) fn has_plain_yes(&self) -> bool {
        let rolls = |typed, no| self.promise(typed, no) == Some(Decision::Roll);
        (self.typed.last()).is_some_and(|typed| rolls(typed, "n") || rolls(typed, "no"))
    }

    /// Each word of the shape, with what stands before it.
    pub(crate) fn gaps(&self, has_pigs: bool) -> Vec<(Gap, &str)> {
        let (lower, mut end) = (self.text.to_lowercase(), 0);
        let gaps = pattern(has_pigs).find_iter(&lower).map(|token| {
            let gap = &lower[std::mem::replace(&mut end, token.end())..token.start()];
            if gap.contains(['.', ',', ';', '!', '?', '|']) && !gap.contains("..") {
                Gap::Stop
            } else if gap.chars().count() > 1 && gap != " #" || gap == ":" {
                Gap::Pause
            } else {
                Gap::Space
            }
        });
        gaps.zip(self.shape.split(' ')).collect()
    }

    /// The same, but with its numbers as mere wording if it contains any of `ignored`.
    pub(crate) fn unless_ignored(mut self, ignored: &[String]) -> Self {
        if ignored.iter().any(|part| self.text.contains(part)) {
            let is_kept = |value: &Value| !matches!(value, Value::Number(_));
            let mut kept = self.values.iter().map(is_kept);
            let mask = |c: char| {
                if c == '#' && kept.next() == Some(false) {
                    '?'
                } else {
                    c
                }
            };
            self.shape = self.shape.chars().map(mask).collect();
            self.values.retain(is_kept);
            self.negatives = 0;
        }
        self
    }

    /// The line with what was typed after it.
    pub(crate) fn shown(&self) -> String {
        format!("{} {}", self.text, self.typed.join("\n"))
            .trim()
            .to_owned()
    }
}

/// The words and numbers in `text`, in lower case.
pub(crate) fn words(text: &str) -> Vec<String> {
    let tokens = TOKEN.find_iter(text);
    tokens.map(|word| word.as_str().to_lowercase()).collect()
}

fn pattern(has_pigs: bool) -> &'static Regex {
    if has_pigs { &PIG_TOKEN } else { &TOKEN }
}

/// A dash is a sign only at the start of a word: not in `12-30`, `--5` or `score:-5`.
fn ends_with_minus(text: &str) -> bool {
    let before = text.strip_suffix(['-', '−']);
    before.is_some_and(|before| before.is_empty() || before.ends_with([' ', '(', '=']))
}

/// The number in "Player Two" or "Player B". `written` is the word in its own case.
fn spelled_seat(before: &str, word: &str, written: &str) -> Option<Value> {
    let by_word = ["one", "two", "three", "four"]
        .iter()
        .position(|&it| it == word);
    let index = by_word.or(["A", "B", "C", "D"].iter().position(|&it| it == written))?;
    Sense::Player
        .is(before)
        .then_some(Value::Number(index as u32 + 1))
}

fn number(word: &str) -> Option<Value> {
    let is_number = word.starts_with(|c: char| c.is_ascii_digit());
    // The cap leaves room to add any two.
    is_number.then(|| Value::Number(word.parse().unwrap_or(u32::MAX).min(1 << 30)))
}

fn pig(token: &Captures) -> Option<Value> {
    let groups = [
        ("nodot", Value::Pig(Pig::NoDot)),
        ("side", Value::Pig(Pig::NoDot)),
        ("dot", Value::Pig(Pig::Dot)),
        ("trotter", Value::Pig(Pig::Trotter)),
        ("razorback", Value::Pig(Pig::Razorback)),
        ("snouter", Value::Pig(Pig::Snouter)),
        ("jowler", Value::Pig(Pig::Jowler)),
        ("oinker", Value::Mishap(Throw::Oinker)),
        ("piggyback", Value::Mishap(Throw::Piggyback)),
    ];
    let mut found = groups
        .into_iter()
        .filter(|(group, _)| token.name(group).is_some());
    found.next().map(|(_, value)| value)
}

fn misspelt_pig(word: &str) -> Option<Value> {
    let is_near = |name: &str| {
        word.len() >= 6
            && word.starts_with(&name[..1])
            && strsim::damerau_levenshtein(word, name) <= 2
    };
    let mut pigs = Pig::ALL.into_iter().filter(|pig| !pig.is_sider());
    pigs.find(|pig| is_near(pig.name())).map(Value::Pig)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pigs_are_found_in_their_usual_spellings() {
        for (text, first, second) in [
            ("Sider(no dot) & Sider(dot)", Pig::NoDot, Pig::Dot),
            ("Sider with no dot && Trotter", Pig::NoDot, Pig::Trotter),
            ("sider w/ dot, sider w/o dot", Pig::Dot, Pig::NoDot),
            ("Snooter & Razzorbacks", Pig::Snouter, Pig::Razorback),
            ("Leaning Jowlar, Leaning", Pig::Jowler, Pig::Jowler),
            ("a Dot and a No Dot", Pig::Dot, Pig::NoDot),
            ("SIDER_NO_DOT, LEANING_JOWLER", Pig::NoDot, Pig::Jowler),
            (
                "Sider (side with dot up) / Razor Back",
                Pig::Dot,
                Pig::Razorback,
            ),
            (
                "Sider (side without dot up) / snouter",
                Pig::NoDot,
                Pig::Snouter,
            ),
        ] {
            let values = Line::new(text, true).values;
            assert_eq!(values, [first, second].map(Value::Pig), "{text}");
        }
        assert_eq!(
            Line::new("Consider an anecdote, high roller", true).values,
            []
        );
    }

    #[test]
    fn a_shape_masks_numbers_and_typed_names() {
        let line = Line::new(" ANN's score: 14 (Annex 99999999999)", false);
        assert_eq!(line.shape, "# s score # annex #");
        let expected = [Value::Name(0), Value::Number(14), Value::Number(1 << 30)];
        assert_eq!(line.values, expected);
        let seats = Line::new("Player B gives the player a 5, and Player One", false);
        assert_eq!(seats.shape, "player # gives the player a # and player #");
    }

    #[test]
    fn capitals_are_offered_only_where_they_are_written() {
        let promise = |text, typed, other| Line::new(text, false).promise(typed, other);
        assert_eq!(promise("Roll again (Y/N)?", "Y", "N"), Some(Decision::Roll));
        assert_eq!(promise("Roll again (yes/no)?", "YES", "NO"), None);
    }

    #[test]
    fn only_a_dash_that_starts_a_number_is_a_minus_sign() {
        let line = Line::new("-1 12-30 --5 score:-7 (-8) - 9 -0", false);
        let negatives: Vec<_> = (0..8).filter(|&place| line.is_negative(place)).collect();
        assert_eq!(negatives, [0, 5]);
    }
}
