//! A game in which the program throws, and people only say whether to roll again.

use std::io::{self, IsTerminal};
use std::time::Duration;

use pig_core::{Decision, Step};
use pig_notation::{Answer, QUESTION, printable};
use pig_play::Command;
use pig_term::{Failure, aside, interrupt};

use super::advice;
use super::input::{Input, Unit};
use super::session::{Session, input_ran_out};
use crate::terminal::{self, Status};

const TERMINAL_DELAY_MS: u64 = 700;

pub(super) fn play(session: &mut Session) -> Result<(), Failure> {
    let is_watched = io::stdout().is_terminal() || terminal::takes_keys();
    let usual_delay = if is_watched { TERMINAL_DELAY_MS } else { 0 };
    let delay = Duration::from_millis(session.delay.unwrap_or(usual_delay));
    let players = session.play.log().table().players();
    let pause = match players.strategies().any(|seat| seat.is_none()) && terminal::takes_keys() {
        true => terminal::pause_ignoring_keys,
        false => interrupt::pause,
    };
    let mut input = Input::new(Unit::Word);
    let mut has_asked = false;
    loop {
        let decision = match session.next_step()? {
            Step::Throw => Decision::Roll,
            Step::Hold => Decision::Hold,
            Step::Ask => match ask(session, &mut input)? {
                Answer::Decide(decision) => {
                    has_asked = true;
                    decision
                }
                Answer::Quit => return Ok(()),
            },
            Step::Over | Step::TooLong => return Ok(()),
        };
        // A key too many at the end of one person's turn must not play the next one's.
        let is_handover = has_asked && !session.play.game().can_hold() && terminal::takes_keys();
        let is_paced = session.play.computer_moves() || is_handover;
        if decision == Decision::Roll && is_paced && !delay.is_zero() {
            session.show.flush()?;
            pause(delay)?;
            has_asked &= !session.play.computer_moves();
        }
        let command = match decision {
            Decision::Roll => Command::Roll,
            Decision::Hold => Command::Hold,
        };
        if let Some(refusal) = session.apply(command)? {
            return Err(Failure::stopped(refusal));
        }
    }
}

fn ask(session: &mut Session, input: &mut Input) -> Result<Answer, Failure> {
    session.prepare_prompt()?;
    if let Some(hint) = session.play.hint() {
        aside("hint", hint);
    }
    if terminal::takes_keys() {
        // Alone, the transcript's own last line says all there is to say.
        let has_news =
            session.play.log().table().setup().seats() > 1 || !io::stdout().is_terminal();
        let _status =
            has_news.then(|| Status::show(&advice::status(session.play.log(), true, "q quits")));
        return terminal::roll_again();
    }
    session.show.ask()?;
    loop {
        let word = input.next()?.ok_or_else(input_ran_out)?;
        if let Some(answer) = Answer::from_word(&word) {
            return Ok(answer);
        }
        let (word, question) = (printable(&word), QUESTION.trim_end());
        aside("note", format!("`{word}` is not y, n or q. {question}"));
    }
}
