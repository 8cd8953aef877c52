//! What a line that is typed at a real table means.

mod advice;
mod doubts;
mod hog_calls;
mod legend;
mod words;

use pig_core::Move;
use pig_notation::{Amendment, Call, Problem, ProblemKind, Table, parse_call};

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
        word if word.len() > 1
            && "redo".starts_with(&word.to_lowercase())
            && words::hinted(table.players(), word).is_none() =>
        {
            return Ok(Typed::Command(Command::Redo));
        }
        _ => {}
    }
    if let Some(points) = words::points_by_hand(line, table.players()) {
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
    if let Some(hog_call) = hog_calls::read(line, table) {
        return Ok(Typed::Command(Command::Call(hog_call.map_err(ask_again)?)));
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
