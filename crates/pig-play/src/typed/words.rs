//! The words of a typed line, and which of them may stand for a player.

use pig_notation::{Players, same_name};

/// `trotter+dot` is one word, since a plus between two words is how a throw is written.
pub(super) fn words(line: &str) -> Vec<&str> {
    let words = line.split(|c: char| c.is_whitespace() || ",;:=".contains(c));
    words
        .filter(|word| !["", "+", "&", "and"].contains(word))
        .collect()
}

/// The first player who has `word` as a whole name, or as one word of it: `Piggy` for Miss Piggy.
pub(super) fn named<'a>(players: &'a Players, word: &str) -> Option<&'a str> {
    let is_called =
        |name: &&str| same_name(name, word) || name.split(' ').any(|it| same_name(it, word));
    names(players, word).find(is_called)
}

/// The same, or else the first with a word that starts so: `Jo` for John.
pub(super) fn hinted<'a>(players: &'a Players, word: &str) -> Option<&'a str> {
    let starts_so = |part: &str| {
        let mut ends = part.char_indices().skip(2).map(|(at, _)| at);
        ends.any(|end| same_name(&part[..end], word))
    };
    named(players, word)
        .or_else(|| names(players, word).find(|name| name.split(' ').any(starts_so)))
}

/// The names that `word` could be part of. A number is no try at a name, even that of `Player 2`.
fn names<'a>(players: &'a Players, word: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let seats = if word.contains(char::is_alphabetic) {
        players.seats()
    } else {
        0
    };
    (0..seats).map(|seat| players.name(seat))
}

/// One word that stands for a player, and the rest of the line.
pub(super) struct Mention<'a> {
    pub(super) word: &'a str,
    pub(super) player: &'a str,
    pub(super) rest: String,
}

/// Each word of `line` that may stand for a player.
pub(super) fn mentions<'a>(
    line: &'a str,
    players: &'a Players,
) -> impl Iterator<Item = Mention<'a>> {
    let words = words(line);
    (0..words.len()).filter_map(move |at| {
        Some(Mention {
            word: words[at],
            player: hinted(players, words[at])?,
            rest: [&words[..at], &words[at + 1..]].concat().join(" "),
        })
    })
}

/// The points of `bank 15` or `hold 15`. The word is whole, since `Ba 15` may be about Bart.
pub(super) fn points_by_hand(line: &str, players: &Players) -> Option<u16> {
    let (word, points) = line.trim().split_once(char::is_whitespace)?;
    let is_hold = ["bank", "hold", "pass", "stop"]
        .iter()
        .any(|hold| same_name(hold, word));
    let is_name = (0..players.seats()).any(|seat| same_name(players.name(seat), word));
    let points = points.trim().parse().ok()?;
    (is_hold && !is_name && players.seats() > 1).then_some(points)
}
