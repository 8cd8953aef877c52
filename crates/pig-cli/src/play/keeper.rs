//! The score keeper: people throw for real, and type what they see.

use std::io::{self, IsTerminal};

use console::{Term, measure_text_width};
use pig_core::{IllegalMove, Move, Pieces, Step};
use pig_notation::{Amendment, Call, Players, parse_call, same_name};
use pig_term::{Failure, aside, score_sheet};

use super::advice;
use super::input::{Input, Unit};
use super::session::{Session, input_ran_out};
use crate::terminal::{self, Status};

/// The latest rounds that stay in view above the prompt.
const SHEET_ROWS: usize = 5;

pub(super) fn keep_score(session: &mut Session) -> Result<(), Failure> {
    let rules = session.log.table().setup().rules();
    let mut input = Input::new(Unit::Line);
    session.prepare_prompt()?;
    show_legend(session);
    loop {
        let step = session.next_step()?;
        if step == Step::Hold {
            session.play(Move::Hold)?;
            continue;
        }
        // The prompt comes once more after the end, so that the last move can be taken back.
        let (is_over, can_hold) = (step == Step::Over, session.game().can_hold());
        let Some(line) = read_line(session, &mut input)? else {
            return if is_over {
                Ok(())
            } else {
                Err(input_ran_out())
            };
        };
        let call = parse_call(&line, rules);
        let amendment = Amendment::from_typed(&line, session.log.table().players(), call.is_ok());
        let objection = match (amendment, call) {
            _ if line.trim().is_empty() && is_over && io::stdin().is_terminal() => return Ok(()),
            _ if line.trim().is_empty() => None,
            _ if matches!(line.trim(), "?" | "help") => {
                show_legend(session);
                None
            }
            (Some(Ok(amendment)), _) => session.amend(&amendment)?,
            (Some(Err(problem)), _) => Some(problem.message),
            (None, Err(problem)) => {
                Some(match meant_player(&line, session.log.table().players()) {
                    Some(name) => format!("{}; {}", problem.message, corrections(name)),
                    None => problem.message,
                })
            }
            (None, Ok(Call::Undo)) => (!session.undo()?).then(|| "there is nothing to undo".into()),
            (None, Ok(Call::Play(_))) if is_over => Some(IllegalMove::GameOver.to_string()),
            (None, Ok(Call::Play(Move::Hold))) if !can_hold => Some(format!(
                "{}; skip ends it with nothing",
                IllegalMove::NothingToHold
            )),
            (None, Ok(Call::Play(Move::Hold))) if step == Step::Throw => {
                Some("the computer rolls again: throw for it".into())
            }
            (None, Ok(Call::Play(played))) => session.play(played).map(|()| None)?,
            (None, Ok(_)) => return Ok(()),
        };
        if let Some(objection) = objection {
            aside("warning", objection);
        }
    }
}

fn read_line(session: &mut Session, input: &mut Input) -> Result<Option<String>, Failure> {
    session.prepare_prompt()?;
    session.hint();
    let (game, players) = (session.game(), session.log.table().players());
    let seat = game.position().seat();
    let wanted = match game.can_hold() {
        _ if game.is_over() => "undo, or quit",
        true if !players.is_computer(seat) => "throw or hold",
        _ => "throw",
    };
    if !terminal::takes_keys() {
        let whose = if game.is_over() {
            "the game is over"
        } else {
            players.name(seat)
        };
        aside("next", format!("{whose}: {wanted}"));
        return input.next();
    }
    // A pasted line is on the screen already, and erasing a prompt for it would erase too much.
    if let Some(line) = input.typed_ahead() {
        return Ok(Some(line));
    }
    let sheet = (players.seats() > 1)
        .then(|| score_sheet(session.log.story(), SHEET_ROWS, terminal::columns()));
    let (status, prompt) = match game.is_over() {
        true => (vec!["Enter ends the game".into()], "undo> ".into()),
        false => (
            advice::status(&session.log, sheet == Some(None), "undo, quit, ? for more"),
            format!("{wanted}> "),
        ),
    };
    let sheet = sheet
        .flatten()
        .map_or(String::new(), |sheet| format!("\n{sheet}\n"));
    let _ = Term::stderr().write_str(&sheet);
    let mut status = Status::show(&status);
    status.extend(sheet.lines().count());
    let _ = Term::stderr().write_str(&prompt);
    let line = input.next()?;
    if let Some(line) = &line {
        status
            .extend((prompt.len() + measure_text_width(line)).div_ceil(terminal::columns().max(1)));
    }
    Ok(line)
}

fn show_legend(session: &Session) {
    let (rules, players) = (
        session.log.table().setup().rules(),
        session.log.table().players(),
    );
    let pigs =
        "pig out, sider, trotter, razorback, snouter, jowler, trotter snouter, double jowler";
    let throws = match rules.description().pieces {
        Pieces::Pigs(set) if set.oinker.is_none() => format!("each throw ({pigs})"),
        Pieces::Pigs(_) => format!("each throw ({pigs}, oinker, piggyback)"),
        Pieces::Dice(dice) if dice.count == 1 => format!("each die, such as {}", dice.sides.min(4)),
        Pieces::Dice(dice) => format!(
            "both dice, such as {} {}",
            dice.sides.min(4) - 1,
            dice.sides.min(4)
        ),
    };
    aside(
        "note",
        format!("type {throws}, or hold, undo or quit. Two letters will do."),
    );
    if players.seats() > 1 {
        aside("note", corrections(players.name(0)));
    }
}

fn corrections(name: &str) -> String {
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
