//! Lines of text, with the usual keys for editing.
//!
//! dialoguer's own line editor takes every character for one column wide, so this is rustyline's.

use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use console::measure_text_width;
use pig_term::Failure;
use rustyline::error::ReadlineError;
use rustyline::{
    Behavior, Cmd, ConditionalEventHandler, Config, DefaultEditor, Event, EventContext,
    EventHandler, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use super::prompt::{columns, prompt};
use super::status::Status;

/// How long to wait before Esc is taken for itself, and not for the start of an arrow key.
const ESCAPE_MS: u16 = 50;

/// Takes line after line. It keeps whatever was typed or pasted ahead, and Up recalls earlier lines.
pub(crate) struct LineEditor(DefaultEditor);

impl LineEditor {
    pub(crate) fn new() -> Result<Self, Failure> {
        let config = Config::builder()
            // Standard output may be a file that the transcript is going to.
            .behavior(Behavior::PreferTerm)
            .keyseq_timeout(Some(ESCAPE_MS))
            .auto_add_history(true)
            .bracketed_paste(false)
            .build();
        prompt(|| {
            Ok(Self(
                DefaultEditor::with_config(config).map_err(io::Error::other)?,
            ))
        })
    }

    /// The next line, or `None` after Ctrl-D. It vanishes with the status `above` it.
    pub(crate) fn read(
        &mut self,
        question: &str,
        above: &mut Status,
    ) -> Result<Option<String>, Failure> {
        let read = self.0.readline(question);
        let line = read.as_deref().unwrap_or_default();
        above.extend(measure_text_width(&format!("{question}{line}")) / columns().max(1) + 1);
        prompt(|| match read {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => Err(io::Error::from(ErrorKind::Interrupted).into()),
            Err(error) => Err(io::Error::other(error).into()),
        })
    }
}

/// Ends the line, and notes that it was Esc that did.
struct Escape(Arc<AtomicBool>);

impl ConditionalEventHandler for Escape {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        self.0.store(true, Ordering::Relaxed);
        Some(Cmd::AcceptLine)
    }
}

/// A line of text, asked again until `check` accepts it, or `None` after Esc.
pub(crate) fn text(
    question: &str,
    default: &str,
    check: impl Fn(&str) -> Result<(), String>,
) -> Result<Option<String>, Failure> {
    let question = match default {
        "" => format!("? {question} › "),
        _ => format!("? {question} ({default}) › "),
    };
    let (mut editor, escaped) = (LineEditor::new()?, Arc::new(AtomicBool::new(false)));
    let handler = EventHandler::Conditional(Box::new(Escape(Arc::clone(&escaped))));
    (editor.0).bind_sequence(KeyEvent(KeyCode::Esc, Modifiers::NONE), handler);
    let mut objection = None;
    loop {
        let mut above = Status::show(objection.as_slice());
        let line = editor
            .read(&question, &mut above)?
            .ok_or_else(Failure::interrupted)?;
        if escaped.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let answer = if line.trim().is_empty() {
            default
        } else {
            &line
        };
        match check(answer) {
            Ok(()) => return Ok(Some(answer.trim().to_owned())),
            Err(why) => objection = Some(why),
        }
    }
}
