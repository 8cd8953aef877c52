//! What a line that can't be read may have meant.

use pig_notation::{Problem, Table, parse_call};

use super::legend::corrections;
use super::words::{Mention, mentions, points_by_hand, words};

/// The problem's message, and then how to type each thing that `line` may have meant.
pub(super) fn with_advice(problem: Problem, line: &str, table: &Table) -> String {
    let advice = [two_alike, about_a_player, turn_by_hand].map(|advise| advise(line, table));
    let parts = [problem.message]
        .into_iter()
        .chain(advice.into_iter().flatten());
    Vec::from_iter(parts).join("; ")
}

/// For `2 razorbacks`.
fn two_alike(line: &str, table: &Table) -> Option<String> {
    let is_two = |word: &&str| ["2", "two", "x2", "2x"].contains(&&*word.to_lowercase());
    let (twos, others): (Vec<_>, Vec<_>) = words(line).into_iter().partition(is_two);
    let double = format!("double {}", others.join(" ").trim_end_matches('s'));
    let is_throw = twos.len() == 1 && parse_call(&double, table.setup().rules()).is_ok();
    is_throw.then(|| format!("for two alike, type `{double}`"))
}

/// For `Bob trotter`, `Mum 10` or `+10`.
fn about_a_player(line: &str, table: &Table) -> Option<String> {
    let players = table.players();
    let Some(Mention { player, rest, .. }) = mentions(line, players).next() else {
        let is_points = line.starts_with(['+', '-']) && players.seats() > 1;
        return is_points.then(|| corrections(players.name(0)));
    };
    let is_move = parse_call(&rest, table.setup().rules()).is_ok()
        || points_by_hand(&rest, players).is_some();
    let as_move = is_move.then(|| format!("if it is {player}'s turn, type just `{rest}`"));
    let as_points = match rest.parse::<u16>() {
        Ok(points) => Some(format!(
            "to give {player} points, type `{player} +{points}`"
        )),
        Err(_) => (!is_move).then(|| corrections(player)),
    };
    let advice = Vec::from_iter(
        as_move
            .into_iter()
            .chain(as_points.filter(|_| players.seats() > 1)),
    );
    (!advice.is_empty()).then(|| advice.join("; "))
}

/// For `15`, `10 5` or `double 5`.
fn turn_by_hand(line: &str, table: &Table) -> Option<String> {
    let words = words(line);
    let numbers = Vec::from_iter(words.iter().filter_map(|word| word.parse::<u16>().ok()));
    let is_points = !numbers.is_empty() && !line.contains('+') && table.players().seats() > 1;
    let sum: u32 = numbers.iter().copied().map(u32::from).sum();
    is_points.then(|| {
        if numbers.len() == words.len() {
            format!("for a turn added up by hand, type bank {sum}")
        } else {
            "for a turn added up by hand, type bank and its points".into()
        }
    })
}
