//! Words or lines from standard input, in a wait that Ctrl-C can end.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};

use pig_term::{Failure, interrupt};

/// Nothing longer can be an answer or a throw, and an endless line must not fill memory.
const MAX_BYTES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Word,
    Line,
}

pub(super) struct Input {
    unit: Unit,
    /// Started at the first read, since a game played by keys must be left its keys.
    pieces: Option<Receiver<String>>,
}

impl Input {
    pub(super) fn new(unit: Unit) -> Self {
        Self { unit, pieces: None }
    }

    /// The next word or line, or `None` at the end of the input.
    pub(super) fn next(&mut self) -> Result<Option<String>, Failure> {
        loop {
            interrupt::check()?;
            match self.pieces().recv_timeout(interrupt::POLL) {
                Ok(piece) => return Ok(Some(piece)),
                Err(RecvTimeoutError::Timeout) => {}
                // Ctrl-C also ends the program that feeds a pipe.
                Err(RecvTimeoutError::Disconnected) => return interrupt::check().map(|()| None),
            }
        }
    }

    pub(super) fn typed_ahead(&mut self) -> Option<String> {
        self.pieces()
            .recv_timeout(std::time::Duration::from_millis(2))
            .ok()
    }

    fn pieces(&mut self) -> &Receiver<String> {
        let unit = self.unit;
        self.pieces.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::sync_channel(64);
            std::thread::spawn(move || split(unit, &sender));
            receiver
        })
    }
}

fn split(unit: Unit, sender: &SyncSender<String>) {
    let mut piece = Vec::new();
    let bytes = io::stdin().lock().bytes().map_while(Result::ok);
    for byte in bytes.map(Some).chain([None]) {
        match byte {
            Some(byte) if byte != b'\n' && (unit == Unit::Line || !byte.is_ascii_whitespace()) => {
                if piece.len() <= MAX_BYTES {
                    piece.push(byte);
                }
            }
            _ if piece.is_empty() && (unit == Unit::Word || byte.is_none()) => {}
            _ => {
                // The mark keeps what was cut from passing for what was typed.
                let cut = if piece.len() > MAX_BYTES { "…" } else { "" };
                if sender
                    .send(String::from_utf8_lossy(&piece).into_owned() + cut)
                    .is_err()
                {
                    return;
                }
                piece.clear();
            }
        }
    }
}
