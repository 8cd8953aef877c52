//! Users' text, made safe to print.

/// `text` with each character that could steer a terminal replaced by `�`.
pub fn printable(text: &str) -> String {
    text.chars().map(defuse).collect()
}

/// `text` with single spaces for its line breaks and runs of space, and safe to print.
pub fn one_line(text: &str) -> String {
    let visible: String = console::strip_ansi_codes(text)
        .chars()
        .filter(|&c| !is_invisible(c))
        .collect();
    printable(&visible.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// A user's text in a message: short, and safe to print.
pub(crate) fn quote(text: &str) -> String {
    let (head, cut) = match text.char_indices().nth(40) {
        Some((end, _)) => (&text[..end], "..."),
        None => (text, ""),
    };
    format!("`{}{cut}`", printable(head))
}

/// Marks that editors and web pages leave behind, and that nobody can see.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

pub(crate) fn defuse(c: char) -> char {
    let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if c.is_control() || reorders_text {
        char::REPLACEMENT_CHARACTER
    } else {
        c
    }
}

/// The one of `words` that `typed` is most likely a slip for.
pub(crate) fn nearest<'a>(typed: &str, words: &[&'a str]) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(40).collect();
    let distances = words
        .iter()
        .map(|&word| (strsim::damerau_levenshtein(&typed, word), word));
    let close = distances.filter(|&(distance, word)| distance <= word.len().div_ceil(4));
    close
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, word)| word)
}
