//! A real table's throws, in the words that players call out.

use console::{Alignment, measure_text_width, pad_str, truncate_str};
use pig_core::{Event, Game, GameKind, Move, Outcome, Rules, Throw, TurnEnd};

use super::line::{Line, Tone, line};
use crate::throws::is_either_side;
use crate::{Amendment, Players, Table};

const NAME_COLUMNS: usize = 16;
/// Room for `razorback + snouter`.
const PIGS_COLUMNS: usize = 19;

pub(super) fn moved(table: &Table, event: &Event) -> Line {
    let (players, rules) = (table.players(), table.setup().rules());
    let widest = players
        .names()
        .map(measure_text_width)
        .fold(0, usize::max)
        .min(NAME_COLUMNS);
    let name = truncate_str(players.name(event.seat), widest, "…");
    let call = match event.played {
        Move::Throw(throw) => called(throw, rules),
        Move::Hold => "holds".into(),
    };
    let (turn, score) = (event.turn_total, event.score);
    let (tone, effect) = match event.end {
        None => (
            Tone::Plain,
            format!("{:>+4}  {turn} this turn", event.points),
        ),
        Some(TurnEnd::Hold) => (Tone::Good, format!("      banks {turn}, and has {score}")),
        Some(TurnEnd::Wipeout) => (Tone::Bad, "      loses all points".into()),
        Some(TurnEnd::Out) => (Tone::Bad, "      is out of the game".into()),
        Some(_) => (Tone::Bad, format!("      scores nothing, and has {score}")),
    };
    let room = if rules.game() == GameKind::Pigs {
        PIGS_COLUMNS
    } else {
        "20 + 20".len()
    };
    line(
        tone,
        format!(
            "{}  {call:room$}{effect}",
            pad_str(&name, widest, Alignment::Left, None)
        ),
    )
}

/// A throw as players call it out, such as `pig out` or `double trotter`.
///
/// A sider's side is left out unless it changes the score, since nobody needs to have looked at it.
pub fn called(throw: Throw, rules: Rules) -> String {
    match throw {
        Throw::Pigs(a, b)
            if a.is_sider()
                && b.is_sider()
                && a != b
                && rules.score(throw) == Some(Outcome::Bust) =>
        {
            "pig out".into()
        }
        Throw::Pigs(a, b)
            if a == b && a.is_sider() && is_either_side(rules, |side| Throw::Pigs(side, side)) =>
        {
            "sider".into()
        }
        Throw::Pigs(a, b) if a == b => format!("double {a}"),
        Throw::Pigs(pig, side) | Throw::Pigs(side, pig)
            if side.is_sider()
                && !pig.is_sider()
                && is_either_side(rules, |side| Throw::Pigs(pig, side)) =>
        {
            pig.to_string()
        }
        _ => throw.to_string().replace('+', " + "),
    }
}

/// `players` are those before the amendment, and `game` is as it left it.
pub(super) fn amended(amendment: &Amendment, players: &Players, game: &Game) -> String {
    match amendment {
        Amendment::Score(seat, points) => {
            let (name, score) = (players.name(*seat), game.position().scores()[*seat]);
            let effect = if game.position().setup().reaches_goal(score) {
                ": the goal is banked"
            } else {
                ""
            };
            format!("{name} {points:+}, and now has {score}{effect}.")
        }
        Amendment::Skip => "The turn ends.".into(),
        Amendment::Join(name) => format!("{name} joins the game."),
        Amendment::Leave(seat) => format!("{} leaves the game.", players.name(*seat)),
        Amendment::Rename(seat, name) => format!("{} is now {name}.", players.name(*seat)),
    }
}
