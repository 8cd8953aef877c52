//! What a line that is typed at a real table means.

use pig_core::Move;
use pig_notation::{Amendment, Call, Players, Table, parse_call, same_name};

use crate::command::{Command, Refusal};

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
    let call = parse_call(line, table.setup().rules());
    if let Some(amendment) = Amendment::from_typed(line, table.players(), call.is_ok()) {
        let amendment = amendment.map_err(Refusal::Problem)?;
        return Ok(Typed::Command(Command::Amend(amendment)));
    }
    Ok(Typed::Command(match call {
        Ok(Call::Play(Move::Throw(throw))) => Command::Threw(throw),
        Ok(Call::Play(Move::Hold)) => Command::Hold,
        Ok(Call::Undo) => Command::Undo,
        Ok(_) => return Ok(Typed::Quit),
        Err(mut problem) => {
            if let Some(name) = meant_player(line, table.players()) {
                problem.message = format!("{}; {}", problem.message, corrections(name));
            }
            return Err(Refusal::Problem(problem));
        }
    }))
}

/// The corrections that can be typed, with `name` in the examples.
pub fn corrections(name: &str) -> String {
    format!(
        "to put things right: {name} +10, {name} -10, skip, join NAME, leave NAME, rename NAME to NAME"
    )
}

/// Whom a line such as `Mum 10` or `+10` may be about, if it seems to be a try at a correction.
fn meant_player<'a>(line: &str, players: &'a Players) -> Option<&'a str> {
    let names = || (0..players.seats()).map(|seat| players.name(seat));
    let mut words = line.split([' ', ':', '=']);
    let named = words.find_map(|word| names().find(|name| same_name(name, word)));
    let meant = named.or(line.starts_with(['+', '-']).then(|| players.name(0)));
    meant.filter(|_| players.seats() > 1)
}
