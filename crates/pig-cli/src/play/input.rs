//! Words or lines from standard input, in a wait that Ctrl-C can end.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};

use pig_term::{Failure, interrupt};

/// Nothing longer can be an answer, a throw or a correction, and an endless line must not fill memory.
const MAX_BYTES: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Word,
    Line,
}

/// A thread does the reading, and only on request: keys that come later belong to a prompt or a menu.
pub(super) struct Input {
    requests: Sender<()>,
    pieces: Receiver<String>,
}

impl Input {
    pub(super) fn new(unit: Unit) -> Self {
        let ((requests, wanted), (sender, pieces)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            wanted
                .iter()
                .map_while(|()| read(unit))
                .try_for_each(|piece| sender.send(piece))
        });
        Self { requests, pieces }
    }

    /// The next word or line, or `None` at the end of the input.
    pub(super) fn next(&mut self) -> Result<Option<String>, Failure> {
        // If the thread has ended, the wait below says so.
        let _ = self.requests.send(());
        loop {
            interrupt::check()?;
            match self.pieces.recv_timeout(interrupt::POLL) {
                Ok(piece) => return Ok(Some(piece)),
                Err(RecvTimeoutError::Timeout) => {}
                // Ctrl-C also ends the program that feeds a pipe.
                Err(RecvTimeoutError::Disconnected) => return interrupt::check().map(|()| None),
            }
        }
    }
}

fn read(unit: Unit) -> Option<String> {
    let is_gap = |byte: &u8| *byte == b'\n' || unit == Unit::Word && byte.is_ascii_whitespace();
    let bytes = io::stdin().lock().bytes().map_while(Result::ok);
    let mut bytes = bytes
        .skip_while(|byte| unit == Unit::Word && is_gap(byte))
        .peekable();
    bytes.peek()?;
    let mut rest = bytes.take_while(|byte| !is_gap(byte)).fuse();
    let piece: Vec<u8> = rest.by_ref().take(MAX_BYTES).collect();
    // The mark keeps what was cut from passing for what was typed.
    let cut = if rest.count() > 0 { "…" } else { "" };
    Some(String::from_utf8_lossy(&piece).into_owned() + cut)
}
