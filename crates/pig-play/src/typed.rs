//! What a line that is typed at a real table means.

use pig_core::{GameKind, Move, Outcome, Pieces, Rules};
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
    if let Some(points) = turn_by_hand(line, table.players()) {
        return Ok(Typed::Command(Command::Bank(points)));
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
            let by_hand = turn_by_hand(&format!("bank {line}"), table.players());
            let advice = match by_hand.filter(|_| !line.contains('+')) {
                Some(points) => Some(format!("for a turn added up by hand, type bank {points}")),
                None => meant_player(line, table.players()).map(corrections),
            };
            if let Some(advice) = advice {
                problem.message = format!("{}; {advice}", problem.message);
            }
            return Err(Refusal::Problem(problem));
        }
    }))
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

/// What can be typed at this table, in a paragraph or two.
pub fn legend(table: &Table) -> Vec<String> {
    let rules = table.setup().rules();
    let throws = match rules.description().pieces {
        Pieces::Pigs(_) => format!("each throw: {}", pig_calls(rules)),
        Pieces::Dice(dice) if dice.count == 1 => format!("each die, such as {}", dice.sides.min(4)),
        Pieces::Dice(dice) => {
            let face = dice.sides.min(4);
            format!("both dice, such as {} {face}", face - 1)
        }
    };
    let mut legend = vec![format!(
        "type {throws}; or hold, undo or quit. Two letters will do."
    )];
    if rules.game() == GameKind::Pigs {
        legend[0] += " In full, so will feet, back and nose.";
    }
    legend.extend((table.players().seats() > 1).then(|| corrections(table.players().name(0))));
    legend
}

/// Some throws by name, with what these rules give for them.
fn pig_calls(rules: Rules) -> String {
    const CALLS: &str = "pig out,sider,trotter,razorback,snouter,jowler,trotter snouter,\
                         double jowler,oinker,piggyback";
    let explain = |call: &str| {
        let Call::Play(Move::Throw(throw)) = parse_call(call, rules).ok()? else {
            return None;
        };
        let effect = match rules.score(throw)? {
            Outcome::Points(points) => points.to_string(),
            Outcome::Bust => "turn lost".into(),
            Outcome::Wipeout => "all lost".into(),
            _ => "out of the game".into(),
        };
        Some(format!("{call} ({effect})"))
    };
    Vec::from_iter(CALLS.split(',').filter_map(explain)).join(", ")
}

/// The corrections that can be typed, with `name` in the examples.
fn corrections(name: &str) -> String {
    format!(
        "bank 15 is a turn added up by hand. To put things right: {name} +10, {name} -10, skip, \
         join NAME, leave NAME, rename NAME to NAME"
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
