//! The score keeper: people throw for real, and type what they see.

use std::io::{self, IsTerminal};

use console::{Term, measure_text_width};
use pig_core::{Pieces, Step};
use pig_play::{Command, Typed, corrections};
use pig_term::{Failure, aside, score_sheet};

use super::advice;
use super::input::{Input, Unit};
use super::session::{Session, input_ran_out};
use crate::terminal::{self, Status};

/// The latest rounds that stay in view above the prompt.
const SHEET_ROWS: usize = 5;

pub(super) fn keep_score(session: &mut Session) -> Result<(), Failure> {
    let mut input = Input::new(Unit::Line);
    session.prepare_prompt()?;
    show_legend(session);
    loop {
        let step = session.next_step()?;
        if step == Step::Hold {
            session.apply(Command::Hold)?;
            continue;
        }
        // The prompt comes once more after the end, so that the last move can be taken back.
        let is_over = step == Step::Over;
        let Some(line) = read_line(session, &mut input)? else {
            return if is_over {
                Ok(())
            } else {
                Err(input_ran_out())
            };
        };
        let objection = match pig_play::read_line(&line, session.play.log().table()) {
            Ok(Typed::Nothing) if is_over && io::stdin().is_terminal() => return Ok(()),
            Ok(Typed::Nothing) => None,
            Ok(Typed::Help) => {
                show_legend(session);
                None
            }
            Ok(Typed::Quit) => return Ok(()),
            Ok(Typed::Command(command)) => session.apply(command)?,
            Err(refusal) => Some(refusal),
        };
        if let Some(objection) = objection {
            aside("warning", objection);
        }
    }
}

fn read_line(session: &mut Session, input: &mut Input) -> Result<Option<String>, Failure> {
    session.prepare_prompt()?;
    session.hint();
    let (game, players) = (session.play.game(), session.play.log().table().players());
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
        .then(|| score_sheet(session.play.log().story(), SHEET_ROWS, terminal::columns()));
    let (status, prompt) = match game.is_over() {
        true => (vec!["Enter ends the game".into()], "undo> ".into()),
        false => (
            advice::status(
                session.play.log(),
                sheet == Some(None),
                "undo, quit, ? for more",
            ),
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
        session.play.log().table().setup().rules(),
        session.play.log().table().players(),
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
