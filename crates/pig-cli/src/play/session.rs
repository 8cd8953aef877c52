//! A game from its first line to its last. Each move is saved before it is shown.

use std::io::{self, IsTerminal};
use std::time::Duration;

use pig_core::{MAX_TURNS, Step};
use pig_notation::Log;
use pig_play::{Command, ESTIMATES, Play, Refusal};
use pig_term::{Audience, Failure, Show, aside, interrupt, shown};

use super::log_file::LogFile;

/// Time for `tee` to print the last lines before a prompt is drawn below them.
const PIPE_CATCH_UP: Duration = Duration::from_millis(40);

pub(super) struct Session {
    pub(super) play: Play,
    file: Option<LogFile>,
    pub(super) show: Show,
    /// The pause that was asked for, in milliseconds.
    pub(super) delay: Option<u64>,
    pub(super) came_by_menu: bool,
    has_noted_estimate: bool,
}

impl Session {
    /// Shows the game so far.
    pub(super) fn open(
        play: Play,
        file: Option<LogFile>,
        delay: Option<u64>,
        came_by_menu: bool,
    ) -> Result<Self, Failure> {
        interrupt::allow_time_to_tidy_up(interrupt::A_MOMENT);
        if play.is_estimated() {
            aside("note", ESTIMATES);
        }
        let audience = Audience {
            is_live: io::stdin().is_terminal(),
            keeps_score: play.keeps_score(),
            came_by_menu,
        };
        let story = play.log().story();
        let mut show = Show::open(story.opening_table(), audience)?;
        for (beat, game) in story.beats() {
            show.tell(beat, &game)?;
        }
        Ok(Self {
            has_noted_estimate: play.is_estimated(),
            play,
            file,
            show,
            delay,
            came_by_menu,
        })
    }

    /// Ends the transcript, and gives back the game and its file.
    pub(super) fn close(mut self) -> Result<(Log, Option<LogFile>), Failure> {
        let closed = self.show.close(self.play.log().story());
        self.file.iter().for_each(LogFile::sync);
        closed.map(|()| (self.play.log().clone(), self.file))
    }

    /// Gets everything so far onto the screen, and onto the disk if a person may now walk away.
    pub(super) fn prepare_prompt(&mut self) -> Result<(), Failure> {
        self.show.flush()?;
        if io::stdin().is_terminal() {
            self.file.iter().for_each(LogFile::sync);
            if !io::stdout().is_terminal() {
                interrupt::pause(PIPE_CATCH_UP)?;
            }
        }
        interrupt::check()
    }

    /// What the game needs next. It fails if the game must be given up.
    pub(super) fn next_step(&self) -> Result<Step, Failure> {
        interrupt::check()?;
        match self.play.step() {
            Step::TooLong => Err(Failure::stopped(format!(
                "the game reached the limit of {MAX_TURNS} turns"
            ))),
            step => Ok(step),
        }
    }

    /// Carries out a command, or says why it can't be done.
    pub(super) fn apply(&mut self, command: Command) -> Result<Option<Refusal>, Failure> {
        let changes = match self.play.apply(command) {
            Ok(changes) => changes,
            Err(refusal) => return Ok(Some(refusal)),
        };
        self.save()?;
        self.show.changes(&changes)?;
        // A third player may have joined.
        if self.play.is_estimated() && !std::mem::replace(&mut self.has_noted_estimate, true) {
            self.show.flush()?;
            aside("note", ESTIMATES);
        }
        Ok(None)
    }

    fn save(&mut self) -> Result<(), Failure> {
        let Some(file) = &mut self.file else {
            return Ok(());
        };
        let (text, changed) = self.play.take_change();
        let Err(error) = file.update(text.as_bytes(), changed) else {
            return Ok(());
        };
        let message = format!(
            "can't write {}: {error}. It holds every move before this one",
            shown(file.path())
        );
        if self.file.take().is_some_and(|file| file.is_required()) {
            return Err(Failure::stopped(message));
        }
        self.show.flush()?;
        aside("warning", format!("{message}; playing on without saving"));
        Ok(())
    }
}

pub(super) fn input_ran_out() -> Failure {
    Failure::stopped("the input ended before the game did")
}
