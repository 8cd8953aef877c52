//! Corrections with the names that go with them: as people type them, and as logs spell them.

use pig_core::{Correction, MAX_SEATS};

use crate::names::same_name;
use crate::text::{one_line, quote};
use crate::{Players, Problem, ProblemKind};

const MAX_POINTS: i32 = 9999;
/// How a transcript begins the line of an amendment, and its line for taking one back.
pub(crate) const CORRECTION: &str = "Correction: ";
pub(crate) const CORRECTION_UNDONE: &str = "Undo: took back the correction.";

/// A change that the score keeper makes to a game or to its players.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Amendment {
    /// Adds points to a seat's banked score.
    Score(usize, i32),
    /// Ends the turn with nothing.
    Skip,
    /// Seats a person of this name last.
    Join(String),
    /// Puts a seat out of the game.
    Leave(usize),
    /// Gives a seat another name.
    Rename(usize, String),
}

impl Amendment {
    /// Reads `Ann +10`, `Ann -10`, `skip`, `join Gran`, `leave Dad` or `rename Tomm to Tom`, in which a
    /// clear start of a player's name will do. It gives `None` for a line that is no try at these.
    ///
    /// A line that may also be a throw, such as `Do +4`, is taken only with a player's whole name. With
    /// the start of a name it could be either, and is refused.
    pub fn from_typed(
        line: &str,
        players: &Players,
        is_throw: bool,
    ) -> Option<Result<Self, Problem>> {
        let line = one_line(line).replace(['−', '–'], "-");
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let score = split_points(&line);
        let read = match (word.to_lowercase().as_str(), score) {
            (_, Some((name, points))) if players.seat_of(name).is_some() => {
                score_of(players, name, points)
            }
            _ if is_throw => Err(other_meaning(players, &line)?),
            ("skip", _) if rest.is_empty() => Ok(Self::Skip),
            ("skip", _) => {
                Err("`skip` ends the turn of whoever is moving, and takes no name".into())
            }
            ("join", Some((name, points))) if line.ends_with(&format!(" {points}")) => {
                Err(format!(
                    "{} comes first, and the points on a line of their own",
                    quote(name)
                ))
            }
            ("join", _) if rest.to_lowercase().contains(" and ") => {
                Err("players join one at a time, and a team's name takes &".into())
            }
            ("join", _) if ends_with_points(rest) => Err(format!(
                "{} could be a name and points: join first, and add the points on a line of their own",
                quote(rest)
            )),
            ("join", _) => Ok(Self::Join(rest.into())),
            ("leave", _) => find(players, rest).map(Self::Leave),
            ("rename", _) => rename(players, rest),
            (_, Some((name, points))) if name.contains(char::is_alphabetic) => {
                score_of(players, name, points)
            }
            _ => return None,
        };
        Some(read.map_err(|why: String| Problem::new(ProblemKind::Syntax, why)))
    }

    /// As a log or a transcript has it, at a table that had these players just before.
    pub(crate) fn spelled(&self, players: &Players) -> String {
        match self {
            Self::Score(seat, points) => format!("score {}, {points:+}", players.name(*seat)),
            Self::Skip => "skip".into(),
            Self::Join(name) => format!("join {name}"),
            Self::Leave(seat) => format!("leave {}", players.name(*seat)),
            Self::Rename(seat, name) => format!("rename {}, {name}", players.name(*seat)),
        }
    }

    /// Reads what [`Amendment::spelled`] wrote. `seat_of` finds a name.
    pub(crate) fn from_spelled(
        text: &str,
        seat_of: impl Fn(&str) -> Option<usize>,
    ) -> Result<Self, String> {
        let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
        let seat = |name: &str| {
            seat_of(name.trim()).ok_or_else(|| format!("{} is not one of the players", quote(name)))
        };
        match (word.to_lowercase().as_str(), rest.split_once(',')) {
            ("score", Some((name, points))) => Ok(Self::Score(seat(name)?, parse_points(points)?)),
            ("skip", None) if rest.is_empty() => Ok(Self::Skip),
            ("join", None) => Ok(Self::Join(one_line(rest))),
            ("leave", None) => Ok(Self::Leave(seat(rest)?)),
            ("rename", Some((old, new))) => Ok(Self::Rename(seat(old)?, one_line(new))),
            _ => Err(
                "expected `score Ann, +10`, `skip`, `join Gran`, `leave Dad` or `rename Tomm, Tom`"
                    .into(),
            ),
        }
    }

    /// What it does to the game.
    pub(crate) fn correction(&self) -> Option<Correction> {
        match *self {
            Self::Score(seat, points) => Some(Correction::Score(seat, points)),
            Self::Skip => Some(Correction::Skip),
            Self::Join(_) => Some(Correction::Join),
            Self::Leave(seat) => Some(Correction::Leave(seat)),
            Self::Rename(..) => None,
        }
    }
}

/// Why a `line` that reads as a throw may have been meant as points for a player, if it may.
fn other_meaning(players: &Players, line: &str) -> Option<String> {
    let (name, points) =
        split_points(line).filter(|(name, _)| name.contains(char::is_alphabetic))?;
    let seats = seats_starting(players, name).into_iter();
    let meant: Vec<_> = seats
        .map(|seat| format!("`{} {}`", players.name(seat), points.replace(' ', "")))
        .collect();
    (players.seats() > 1 && !meant.is_empty()).then(|| {
        let (line, meant) = (quote(line), meant.join(" or "));
        format!("{line} could be a throw or a correction: type {meant}, or the throw's usual name")
    })
}

/// `Gran 20` does, but the number in `Player 3` is a seat's.
fn ends_with_points(name: &str) -> bool {
    let number = name
        .rsplit_once(' ')
        .and_then(|(_, last)| last.parse::<usize>().ok());
    number > Some(MAX_SEATS)
}

/// `Ann` and `+10` from `Ann +10`.
fn split_points(line: &str) -> Option<(&str, &str)> {
    let (name, points) = line.split_at(line.rfind(['+', '-'])?);
    let digits = points[1..].trim();
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| (name.trim_end_matches([' ', ':']), points))
}

fn parse_points(text: &str) -> Result<i32, String> {
    let points = text.replace(' ', "").parse().ok();
    let points = points.filter(|points| (-MAX_POINTS..=MAX_POINTS).contains(points));
    points.ok_or_else(|| {
        format!(
            "a score changes by a whole number up to {MAX_POINTS}, not {}",
            quote(text.trim())
        )
    })
}

fn score_of(players: &Players, name: &str, points: &str) -> Result<Amendment, String> {
    Ok(Amendment::Score(
        find(players, name)?,
        parse_points(points)?,
    ))
}

fn rename(players: &Players, text: &str) -> Result<Amendment, String> {
    // Either name may have a "to" of its own.
    let lower = text.to_ascii_lowercase();
    let splits: Vec<_> = lower
        .match_indices(" to ")
        .map(|(at, to)| (&text[..at], &text[at + to.len()..]))
        .collect();
    let whole = splits
        .iter()
        .find(|(old, _)| players.seat_of(old).is_some());
    let (old, new) = whole
        .or(splits.first())
        .ok_or("say who becomes whom, as in `rename Tomm to Tom`")?;
    Ok(Amendment::Rename(find(players, old)?, (*new).into()))
}

/// The seat of the player with this name, or of the only one whose name starts so.
fn find(players: &Players, typed: &str) -> Result<usize, String> {
    if let Some(seat) = players.seat_of(typed) {
        return Ok(seat);
    }
    let found = seats_starting(players, typed);
    let list = |seats: &mut dyn Iterator<Item = usize>, joint| {
        seats
            .map(|seat| players.name(seat))
            .collect::<Vec<_>>()
            .join(joint)
    };
    match found[..] {
        [seat] => Ok(seat),
        [] if typed.is_empty() => Err(format!(
            "name one of the players: {}",
            list(&mut (0..players.seats()), ", ")
        )),
        [] => Err(format!(
            "{} is not one of the players: {}",
            quote(typed),
            list(&mut (0..players.seats()), ", ")
        )),
        _ => Err(format!(
            "{} could be {}",
            quote(typed),
            list(&mut found.into_iter(), " or ")
        )),
    }
}

/// The seats whose names start with `typed`, or are just that.
fn seats_starting(players: &Players, typed: &str) -> Vec<usize> {
    let starts_so = |name: &str| {
        let mut ends = name.char_indices().map(|(at, c)| at + c.len_utf8());
        ends.any(|end| same_name(&name[..end], typed))
    };
    let seats = 0..players.seats();
    seats
        .filter(|&seat| starts_so(players.name(seat)))
        .collect()
}
