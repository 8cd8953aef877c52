//! Players' names on the page.

use pig_notation::{Players, one_line, same_name};

use super::trouble::Objection;

const MAX_CHARS: usize = 32;

/// The name as it will be used, unless it can't be one, or one of the `others` has it.
pub(super) fn checked<'a>(
    typed: &str,
    mut others: impl Iterator<Item = &'a str>,
) -> Result<String, Objection> {
    let name = one_line(typed);
    let is_person = |players: Players| players.seats() == 1 && !players.is_computer(0);
    Err(match name {
        _ if name.is_empty() => Objection::NoName,
        _ if name.chars().count() > MAX_CHARS => Objection::LongName,
        _ if name.contains([',', ':', '=', '#']) => Objection::SignInName(name),
        _ if others.any(|other| same_name(other, &name)) => Objection::TakenName(name),
        _ if !name.parse().is_ok_and(is_person) => Objection::ReservedName(name),
        _ => return Ok(name),
    })
}

/// The names in at most `room` letters each. A long one loses its middle, since namesakes differ at
/// their ends. If two still look alike, each gets its seat's number.
pub fn short_names(players: &Players, room: usize) -> Vec<String> {
    let cut = |seat: usize, head: usize| {
        let letters = Vec::from_iter(players.name(seat).chars());
        if letters.len() <= room {
            return String::from_iter(letters);
        }
        let tail = &letters[letters.len() - (room - 1 - head)..];
        String::from_iter(letters[..head].iter().chain(&['…']).chain(tail))
    };
    let seats = || 0..players.seats();
    let short = |seat: usize| {
        let is_distinct =
            |head: &usize| seats().all(|it| it == seat || cut(it, *head) != cut(seat, *head));
        let head = [room - 1, room / 2, 1].into_iter().find(is_distinct);
        head.map_or_else(
            || format!("{} {}", seat + 1, cut(seat, room - 1)),
            |head| cut(seat, head),
        )
    };
    seats().map(short).collect()
}
