//! A game from its first line to its last. Each move is saved before it is shown.

use std::io::{self, IsTerminal};
use std::time::Duration;

use pig_core::{Game, MAX_TURNS, Move, Step};
use pig_notation::Log;
use pig_solver::Lineup;
use pig_term::{Failure, Show, aside, interrupt, shown};

use super::advice;
use super::log_file::LogFile;
use crate::args::Aids;

/// Time for `tee` to print the last lines before a prompt is drawn below them.
const PIPE_CATCH_UP: Duration = Duration::from_millis(40);

pub(super) struct Session {
    pub(super) log: Log,
    lineup: Lineup,
    file: Option<LogFile>,
    pub(super) show: Show,
    pub(super) aids: Aids,
}

impl Session {
    /// Shows the game so far, and lets `play` go on with it.
    pub(super) fn run(
        log: Log,
        file: Option<LogFile>,
        lineup: Lineup,
        aids: Aids,
        play: impl FnOnce(&mut Self) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        interrupt::allow_time_to_tidy_up();
        let mut show = Show::open(log.table(), io::stdin().is_terminal())?;
        for (event, game) in log.history().events() {
            show.moved(&event, &game)?;
        }
        let mut session = Self {
            log,
            lineup,
            file,
            show,
            aids,
        };
        let played = play(&mut session);
        let closed = session.show.close();
        if let Some(file) = &session.file {
            file.sync();
        }
        if closed.is_ok() {
            advice::farewell(&session.log, session.file.as_ref().map(LogFile::path));
        }
        played.and(closed)
    }

    pub(super) fn game(&self) -> &Game {
        self.log.history().game()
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

    pub(super) fn hint(&mut self) {
        let game = self.log.history().game();
        if self.aids.hints
            && game.can_hold()
            && !self.computer_moves()
            && let Ok(prospects) = self.lineup.advise(game.position())
        {
            aside(
                "hint",
                advice::hint(&prospects, game.position().setup().seats()),
            );
        }
    }

    /// What the game needs next. It fails if the game must be given up.
    pub(super) fn next_step(&self) -> Result<Step, Failure> {
        interrupt::check()?;
        match self
            .game()
            .next_step(|position| self.lineup.decide(position))
        {
            Step::TooLong => Err(Failure::stopped(format!(
                "the game reached the limit of {MAX_TURNS} turns"
            ))),
            step => Ok(step),
        }
    }

    pub(super) fn computer_moves(&self) -> bool {
        self.log
            .table()
            .players()
            .is_computer(self.game().position().seat())
    }

    pub(super) fn play(&mut self, played: Move) -> Result<(), Failure> {
        let event = self.log.play(played).map_err(Failure::stopped)?;
        self.save()?;
        self.show.moved(&event, self.log.history().game())
    }

    /// Takes back the last move, and says whether there was one.
    pub(super) fn undo(&mut self) -> Result<bool, Failure> {
        let mut undone: Vec<_> = self.log.undo().into_iter().collect();
        // A computer would only hold again at once, so its throw goes back too.
        if undone == [Move::Hold] && self.computer_moves() {
            undone.extend(self.log.undo());
        }
        if !undone.is_empty() {
            self.save()?;
            self.show.undone(&undone, self.log.history().game())?;
        }
        Ok(!undone.is_empty())
    }

    fn save(&mut self) -> Result<(), Failure> {
        let Some(file) = &mut self.file else {
            return Ok(());
        };
        let Err(error) = file.update(&mut self.log) else {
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
