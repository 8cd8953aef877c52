//! What a line that is typed at a real table means.

mod advice;
mod doubts;
mod legend;
mod words;

use pig_core::Move;
use pig_notation::{Amendment, Call, Players, Problem, ProblemKind, Table, parse_call, same_name};

use crate::command::{Command, Refusal};
pub use legend::legend;

/// A line that was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// Something for the game to do.
    Command(Command),
    /// An empty line.
    Nothing,
    /// A request for the legend.
    Help,
    /// Leave the game.
    Quit,
}

/// Reads a throw, a correction or another of the score keeper's words.
///
/// # Errors
///
/// If it is none of those, or could be two.
pub fn read_line(line: &str, table: &Table) -> Result<Typed, Refusal> {
    match line.trim() {
        "" => return Ok(Typed::Nothing),
        "?" | "help" => return Ok(Typed::Help),
        _ => {}
    }
    if let Some(points) = turn_by_hand(line, table.players()) {
        return Ok(Typed::Command(Command::Bank(points)));
    }
    let ask_again = |why: String| Refusal::Problem(Problem::new(ProblemKind::Syntax, why));
    let rules = table.setup().rules();
    let call = parse_call(line, rules);
    // `Sn +10` may be a snouter, with its points.
    let before_points = line
        .rsplit_once('+')
        .map(|(throw, _)| parse_call(throw, rules));
    let may_be_throw = call.is_ok() || matches!(before_points, Some(Ok(_)));
    if let Some(amendment) = Amendment::from_typed(line, table.players(), may_be_throw) {
        let amendment = amendment.map_err(Refusal::Problem)?;
        return match doubts::about_amendment(line, &amendment, table) {
            Some(doubt) => Err(ask_again(doubt)),
            None => Ok(Typed::Command(Command::Amend(amendment))),
        };
    }
    let call = call.map_err(|problem| ask_again(advice::with_advice(problem, line, table)))?;
    if let Some(doubt) = doubts::about_call(line, call, table) {
        return Err(ask_again(doubt));
    }
    Ok(match call {
        Call::Play(Move::Throw(throw)) => Typed::Command(Command::Threw(throw)),
        Call::Play(Move::Hold) => Typed::Command(Command::Hold),
        Call::Undo => Typed::Command(Command::Undo),
        _ => Typed::Quit,
    })
}

/// The points of `bank 15` or `hold 15`. The word is whole, since `Ba 15` may be about Bart.
fn turn_by_hand(line: &str, players: &Players) -> Option<u16> {
    let (word, points) = line.trim().split_once(char::is_whitespace)?;
    let is_hold = ["bank", "hold", "pass", "stop"]
        .iter()
        .any(|hold| same_name(hold, word));
    let is_name = (0..players.seats()).any(|seat| same_name(players.name(seat), word));
    let points = points.trim().parse().ok()?;
    (is_hold && !is_name && players.seats() > 1).then_some(points)
}
