//! Lines that can be read, but could have meant something else. Each is asked again.

use pig_core::{Move, Outcome, Rules};
use pig_notation::{Amendment, Call, Table, one_line, parse_call};

use super::words::{Mention, mentions, named, words};

/// The two things that `line` could mean, if `call` is not the only one.
pub(super) fn about_call(line: &str, call: Call, table: &Table) -> Option<String> {
    // These change no score, and must work whatever anybody is called.
    let is_safe = ["undo", "quit"].contains(&line.trim());
    let other = other_reading(line, call, table).filter(|_| !is_safe)?;
    let meant = match call {
        Call::Play(Move::Throw(_)) => "one throw",
        Call::Play(Move::Hold) => "a hold",
        _ => "a command",
    };
    let is_clear = |text: &String| {
        parse_call(text, table.setup().rules()) == Ok(call)
            && other_reading(text, call, table).is_none()
    };
    let clear = spellings(call).into_iter().find(is_clear);
    let how = clear.map_or_else(String::new, |clear| format!(" (type `{clear}`)"));
    Some(format!(
        "`{}` could be {meant}{how}, or {other}",
        one_line(line)
    ))
}

/// In `Ann - 10`, the dash may be a minus, or only part a name from a score.
pub(super) fn about_amendment(line: &str, amendment: &Amendment, table: &Table) -> Option<String> {
    let &Amendment::Score(seat, points @ ..0) = amendment else {
        return None;
    };
    let (line, name) = (one_line(line), table.players().name(seat));
    let is_minus = line
        .replace(['−', '–'], "-")
        .ends_with(&format!(" {points}"));
    (!is_minus).then(|| {
        let more = -points;
        format!("`{line}` could take points away (type `{name} {points}`), or give them (type `{name} +{more}`)")
    })
}

fn other_reading(line: &str, call: Call, table: &Table) -> Option<String> {
    let (players, rules) = (table.players(), table.setup().rules());
    if let Some(player) = named(players, line.trim()) {
        return Some(format!("the player {player}"));
    }
    let about_player = mentions(line, players).find_map(|mention| {
        let Mention { player, rest, .. } = &mention;
        if rest.parse::<u16>().is_ok() {
            Some(format!("points for {player} (type `{player} +{rest}`)"))
        } else if rest.len() > 1 && "leave".starts_with(&rest.to_lowercase()) {
            Some(format!("{player} leaving (type `leave {player}`)"))
        } else {
            // The `dot` of `Jo dot` is no throw alone, but may be short for two of them.
            let [alone, twice] = [rest, &format!("double {rest}")].map(|it| parse_call(it, rules));
            let without_name = alone.or(twice).ok()?;
            let differs =
                without_name != call && outcome(without_name, rules) != outcome(call, rules);
            // A whole name may also say that the turn is somebody else's.
            (differs || named(players, mention.word).is_some())
                .then(|| format!("about {player} (leave out `{}`)", mention.word))
        }
    });
    about_player
        .or_else(|| points_for_a_seat(line, table))
        .or_else(|| two_throws(line, call, rules))
}

/// `2 +5` is spaced as a correction is, and may be for `Player 2`.
fn points_for_a_seat(line: &str, table: &Table) -> Option<String> {
    let [number, points] = words(line)[..] else {
        return None;
    };
    let mut names = (0..table.players().seats()).map(|seat| table.players().name(seat));
    let player =
        names.find(|name| points.starts_with('+') && name.ends_with(&format!(" {number}")))?;
    Some(format!("points for {player} (type `{player} {points}`)"))
}

/// `trotter, trotter` scores 20 as one throw, and 10 as two.
fn two_throws(line: &str, call: Call, rules: Rules) -> Option<String> {
    let points = |call| match outcome(call, rules) {
        Some(Outcome::Points(points)) => Some(points),
        _ => None,
    };
    let (first, second) = line.split_once([',', ';'])?;
    let [first, second] = [first, second].map(|part| parse_call(part, rules).ok().and_then(points));
    (Some(first? + second?) != points(call))
        .then(|| "two throws (type each on a line of its own)".into())
}

fn outcome(call: Call, rules: Rules) -> Option<Outcome> {
    match call {
        Call::Play(Move::Throw(throw)) => rules.score(throw),
        _ => None,
    }
}

/// Ways to type a call, the most usual first.
fn spellings(call: Call) -> Vec<String> {
    let full = match call {
        Call::Play(Move::Throw(throw)) => throw.to_string(),
        Call::Play(Move::Hold) => "hold".into(),
        Call::Undo => "undo".into(),
        _ => "quit".into(),
    };
    let usual = [
        full.trim_end_matches("+nodot"),
        "sider",
        "pig out",
        "makin bacon",
        "bank",
    ];
    let shorter = (2..=full.len()).rev().map(|end| &full[..end]);
    usual.into_iter().chain(shorter).map(String::from).collect()
}
