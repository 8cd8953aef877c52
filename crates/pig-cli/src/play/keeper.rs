//! The score keeper: people throw for real, and type what they see.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use console::{Style, Term};
use pig_core::Step;
use pig_play::{Command, Play, Refusal, Typed, legend};
use pig_term::{Failure, aside, score_sheet};

use super::advice;
use super::input::{Input, Unit};
use super::session::{Session, input_ran_out};
use crate::terminal::{self, LineEditor, Status, paragraph};

/// The latest rounds that stay in view above the prompt.
const SHEET_ROWS: usize = 5;
/// The least time in which a warning can have been read, unless `--delay` asks for a slower pace.
const GLANCE: Duration = Duration::from_millis(500);

/// Where the lines come from.
enum Typist {
    Terminal(Box<LineEditor>),
    Pipe(Input),
}

pub(super) fn keep_score(session: &mut Session) -> Result<(), Failure> {
    let mut typist = if terminal::takes_keys() {
        Typist::Terminal(Box::new(LineEditor::new()?))
    } else {
        Typist::Pipe(Input::new(Unit::Line))
    };
    session.prepare_prompt()?;
    show_legend(&session.play);
    let glance = GLANCE.max(Duration::from_millis(session.delay.unwrap_or(0)));
    let mut objection = None;
    loop {
        let step = session.next_step()?;
        if step == Step::Hold {
            session.apply(Command::Hold)?;
            continue;
        }
        // The prompt comes once more after the end, so that the last move can be taken back.
        let is_over = step == Step::Over;
        session.prepare_prompt()?;
        let line = match &mut typist {
            Typist::Terminal(editor) => {
                let (start, objection) = (Instant::now(), objection.take());
                let line = ask(&mut session.play, editor, objection.as_ref());
                // In the middle of a paste, nobody has seen it.
                if let Some(unread) = objection.filter(|_| start.elapsed() < glance) {
                    aside("warning", unread);
                }
                line
            }
            Typist::Pipe(input) => ask_pipe(&mut session.play, input, objection.take()),
        };
        let Some(line) = line? else {
            return if is_over {
                Ok(())
            } else {
                Err(input_ran_out())
            };
        };
        match pig_play::read_line(&line, session.play.log().table()) {
            Ok(Typed::Nothing) if is_over && io::stdin().is_terminal() => return Ok(()),
            Ok(Typed::Nothing) => {}
            Ok(Typed::Help) => show_legend(&session.play),
            Ok(Typed::Quit) => return Ok(()),
            Ok(Typed::Command(command)) => objection = session.apply(command)?,
            Err(refusal) => objection = Some(refusal),
        }
    }
}

fn wanted(play: &Play) -> String {
    match play.open_call() {
        Some(call) => format!("throw ({call})"),
        None if play.step() == Step::Ask => "throw or hold".into(),
        None => "throw".into(),
    }
}

fn ask_pipe(
    play: &mut Play,
    input: &mut Input,
    objection: Option<Refusal>,
) -> Result<Option<String>, Failure> {
    if let Some(objection) = objection {
        aside("warning", objection);
    }
    if let Some(hint) = play.hint() {
        aside("hint", hint);
    }
    if play.game().is_over() {
        aside("next", "the game is over: undo, or quit");
    } else {
        let name = play
            .log()
            .table()
            .players()
            .name(play.game().position().seat());
        aside("next", format!("{name}: {}", wanted(play)));
    }
    input.next()
}

/// All that this shows vanishes once the line is typed, so only the game stays on the screen.
fn ask(
    play: &mut Play,
    editor: &mut LineEditor,
    objection: Option<&Refusal>,
) -> Result<Option<String>, Failure> {
    let mut status = Status::default();
    let sheet = (play.log().table().setup().seats() > 1)
        .then(|| score_sheet(play.log().story(), SHEET_ROWS, terminal::columns()));
    if let Some(Some(sheet)) = &sheet {
        status.add(&format!("\n{sheet}\n"));
    }
    if let Some(objection) = objection {
        status.add(&paragraph(&objection.to_string(), Style::new().yellow()));
    }
    if let Some(hint) = play.hint() {
        status.add(&paragraph(&format!("hint: {hint}"), Style::new().cyan()));
    }
    if play.game().is_over() {
        status.add_parts(&["Enter ends the game".into()]);
        return editor.read("undo> ", &mut status);
    }
    let has_no_room = sheet == Some(None);
    status.add_parts(&advice::status(
        play.log(),
        has_no_room,
        "undo, quit, ? for more",
    ));
    editor.read(&format!("{}> ", wanted(play)), &mut status)
}

fn show_legend(play: &Play) {
    for text in legend(play.log().table()) {
        if terminal::takes_keys() {
            let _ = Term::stderr().write_str(&paragraph(&text, Style::new().dim()));
        } else {
            aside("note", text);
        }
    }
}
