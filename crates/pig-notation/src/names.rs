//! What players and strategies may be called.

use pig_core::StrategyName;
use unicode_normalization::UnicodeNormalization;

use crate::cursor::is_in_word;
use crate::text::quote;

use crate::text::{is_invisible, printable};

/// The keys of a log's header. No player may have one as a name, so a new key would outlaw a name.
pub(crate) const HEADER_KEYS: [&str; 8] = [
    "pig-log", "game", "rules", "goal", "finish", "players", "seed", "throws",
];
const MAX_NAME_CHARS: usize = 32;
pub(crate) const BEST_REPLY_HAS_NO_SEAT: &str =
    "best-reply exists only in `pig-cli compare`; use optimal";

/// A list of players, a name or a strategy that can't be used. It prints as a message for a user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PlayersError(String);

/// Reads a strategy's name, and suggests one if it is nearly right.
pub fn parse_strategy(text: &str) -> Result<StrategyName, PlayersError> {
    text.parse()
        .or_else(|error: pig_core::ParseError| match near_miss(text) {
            Some(meant) => fail(format!(
                "{} is not a strategy: did you mean {meant}?",
                quote(text)
            )),
            None => fail(error.to_string()),
        })
}

/// `text` with its spaces normalised, if it can be a name.
pub(crate) fn valid_name(text: &str) -> Result<String, PlayersError> {
    let visible = text.chars().filter(|&c| !is_invisible(c));
    let spaced = visible
        .map(|c| if c == '\t' { ' ' } else { c })
        .collect::<String>();
    let name = spaced
        .split_whitespace()
        .take(MAX_NAME_CHARS)
        .collect::<Vec<_>>()
        .join(" ");
    let is_number = name.contains(|c: char| c.is_ascii_digit()) && name.parse::<f64>().is_ok();
    let objection = if printable(&spaced).contains(char::REPLACEMENT_CHARACTER) {
        "holds a control character"
    } else if name.is_empty() {
        return fail("a player's name is missing".into());
    } else if name.parse() == Ok(StrategyName::BestReply) {
        return fail(BEST_REPLY_HAS_NO_SEAT.into());
    } else if name.chars().count() > MAX_NAME_CHARS {
        "is longer than 32 characters"
    } else if name.contains([',', ':', '=', '#']) {
        "holds one of , : = #"
    } else if is_number {
        "is a number"
    } else if HEADER_KEYS.iter().any(|key| name.eq_ignore_ascii_case(key)) {
        "is a header key in logs"
    } else {
        return Ok(name);
    };
    fail(format!(
        "{} can't be a name: it {objection}",
        quote(text.trim_matches(' '))
    ))
}

/// `text` in a form that ignores case and the width of spaces.
fn folded(text: &str) -> impl Iterator<Item = char> {
    let words = text.split(' ').filter(|word| !word.is_empty());
    let spaced = words
        .flat_map(|word| [" ", word])
        .skip(1)
        .flat_map(str::chars);
    spaced.flat_map(fold)
}

/// Whether two names differ only in case and in the width of spaces.
pub(crate) fn same_spelling(first: &str, second: &str) -> bool {
    first == second || folded(first).eq(folded(second))
}

/// Whether two names are one player's: they differ only in case, in the width of spaces, or in
/// whether an accent is stored with its letter.
pub fn same_name(first: &str, second: &str) -> bool {
    let has_accents = || !first.is_ascii() && !second.is_ascii();
    same_spelling(first, second) || has_accents() && folded(first).nfd().eq(folded(second).nfd())
}

/// Whether two names are the same once their accents are dropped, as `Zoe` and `Zoë` are.
pub(crate) fn same_but_for_accents(first: &str, second: &str) -> bool {
    // Only the accents of Latin, Greek and Cyrillic, since other scripts' marks make other letters.
    let is_letter = |c: &char| !('\u{300}'..='\u{36f}').contains(c);
    let [first, second] = [first, second].map(|name| folded(name).nfd().filter(is_letter));
    first.eq(second)
}

pub(crate) fn near_miss(text: &str) -> Option<String> {
    let text = text.to_lowercase();
    let letters: String = text.chars().filter(|c| c.is_alphabetic()).collect();
    let mut numbers = text.split(|c: char| !c.is_ascii_digit());
    let digits = numbers.find(|digits| !digits.is_empty()).unwrap_or("");
    let is_near = |word| strsim::damerau_levenshtein(&letters, word) <= 1;
    let meant = match letters.as_str() {
        "cpu" | "computer" => "cpu",
        "easy" => "hold-10",
        "normal" => "hold-20",
        "perfect" | "optimum" | "bestreply" => "optimal",
        _ if is_near("optimal") => "optimal",
        _ if is_near("keeppace") => "keep-pace",
        "hold" | "hodl" | "holdat" | "holdn" => {
            let total = digits.parse::<u32>().ok().filter(|&total| total > 0);
            return Some(format!("hold-{}", total.unwrap_or(20)));
        }
        _ if text.starts_with("hold-") => "hold-20",
        _ => return None,
    };
    Some(meant.to_owned())
}

pub(crate) fn fail<T>(message: String) -> Result<T, PlayersError> {
    Err(PlayersError(message))
}

/// The length of `name` at the start of `text`, in any case and with any width of spaces.
pub(crate) fn name_length(text: &str, name: &str) -> Option<usize> {
    // Most tries fail on the first letter, and a transcript makes several for each word.
    let (first, wanted_first) = (text.as_bytes().first()?, name.as_bytes().first()?);
    if first.is_ascii() && wanted_first.is_ascii() && !first.eq_ignore_ascii_case(wanted_first) {
        return None;
    }
    let mut wanted = folded(name).nfd().peekable();
    let mut after_space = false;
    for (offset, c) in text.char_indices() {
        if wanted.peek().is_none() {
            let splits_word = is_in_word(c) && name.ends_with(is_in_word);
            return (!splits_word).then_some(offset);
        }
        if !(after_space && c == ' ' || fold(c).nfd().all(|c| wanted.next() == Some(c))) {
            return None;
        }
        after_space = c == ' ';
    }
    wanted.peek().is_none().then_some(text.len())
}

/// Going through upper case joins pairs such as σ and ς.
fn fold(c: char) -> impl Iterator<Item = char> {
    c.to_uppercase().flat_map(char::to_lowercase)
}
