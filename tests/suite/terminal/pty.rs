//! A real pseudo-terminal, and the screen that a program draws on it.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use pig_tests::programs::Sandbox;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a hung program waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Pty {
    /// Runs a shell command on a screen of 24 rows.
    pub(super) fn start(sandbox: &Sandbox, line: &str, cols: u16) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize {
                rows: 24,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", line]);
        command.cwd(sandbox.path(""));
        command.env_clear();
        for (name, value) in sandbox.environment() {
            command.env(name, value);
        }
        // A short path keeps screens the same on every machine.
        command.env("PIG_DATA_DIR", "saves");
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keys = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            child,
            keys,
            output,
            parser: vt100::Parser::new(24.try_into().unwrap(), cols.try_into().unwrap(), 0),
        }
    }

    pub(super) fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        let size = PtySize {
            rows,
            cols,
            ..PtySize::default()
        };
        self.master.resize(size).unwrap();
        self
    }

    pub(super) fn screen(&self) -> String {
        let screen = self.parser.screen();
        let rows = screen
            .rows(0, screen.size().1.get())
            .map(|row| row.trim_end().to_owned());
        Vec::from_iter(rows).join("\n").trim_end().to_owned()
    }

    pub(super) fn has_colour(&self) -> bool {
        let cells = (0..24).filter_map(|row| self.parser.screen().cell(row, 0));
        cells
            .into_iter()
            .any(|cell| cell.fgcolor() != vt100::Color::Default)
    }

    fn is_raw(&self) -> bool {
        !format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
    }

    #[track_caller]
    fn wait_until(&mut self, is_ready: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !is_ready(self) {
            assert!(start.elapsed() < PATIENCE, "stuck at:\n{}", self.screen());
            if let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(5)) {
                self.parser.process(&bytes);
            }
        }
    }

    /// Waits until the screen ends with `text`.
    #[track_caller]
    pub(super) fn sees(&mut self, text: &str) -> &mut Self {
        self.wait_until(|pty| pty.screen().ends_with(text));
        self
    }

    /// Waits until the screen ends with one of `texts`, and says which.
    #[track_caller]
    pub(super) fn sees_one_of<'a>(&mut self, texts: &[&'a str]) -> &'a str {
        let seen = |pty: &Self| {
            texts
                .iter()
                .copied()
                .find(|text| pty.screen().ends_with(text))
        };
        self.wait_until(|pty| seen(pty).is_some());
        seen(self).unwrap()
    }

    /// Presses keys, and waits until they have changed the screen.
    #[track_caller]
    pub(super) fn press_and_wait(&mut self, keys: &str) -> &mut Self {
        let before = self.screen();
        self.press(keys).wait_until(|pty| pty.screen() != before);
        self
    }

    /// Waits until `text` is anywhere on the screen, for when what follows it is not certain.
    #[track_caller]
    pub(super) fn glimpses(&mut self, text: &str) -> &mut Self {
        self.wait_until(|pty| pty.screen().contains(text));
        self
    }

    /// A prompt shows before it takes keys, so this waits for raw mode.
    #[track_caller]
    pub(super) fn press(&mut self, keys: &str) -> &mut Self {
        self.wait_until(Self::is_raw);
        self.types(keys)
    }

    pub(super) fn types(&mut self, text: &str) -> &mut Self {
        self.keys.write_all(text.as_bytes()).unwrap();
        self
    }

    /// Waits for the exit code, asserts that the terminal is as it was, and returns the screen.
    #[track_caller]
    pub(super) fn exits(&mut self, code: u32) -> String {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
                Err(timeout) => panic!("{timeout} at:\n{}", self.screen()),
            }
        }
        assert_eq!(
            self.child.wait().unwrap().exit_code(),
            code,
            "{}",
            self.screen()
        );
        assert!(!self.is_raw() && !self.parser.screen().hide_cursor());
        self.screen()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
