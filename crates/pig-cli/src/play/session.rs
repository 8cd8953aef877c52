//! A game from its first line to its last. Each move is saved before it is shown.

use std::io::{self, IsTerminal};
use std::time::Duration;

use pig_core::{Game, MAX_TURNS, Move, Setup, Step};
use pig_notation::{Amendment, Beat, Log, Throws};
use pig_solver::Lineup;
use pig_term::{Audience, Failure, Show, aside, interrupt, shown};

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
    pub(super) came_by_menu: bool,
}

impl Session {
    /// Shows the game so far.
    pub(super) fn open(
        log: Log,
        file: Option<LogFile>,
        lineup: Lineup,
        aids: Aids,
        came_by_menu: bool,
    ) -> Result<Self, Failure> {
        interrupt::allow_time_to_tidy_up();
        let audience = Audience {
            is_live: io::stdin().is_terminal(),
            keeps_score: log.throws() == Throws::Manual,
            came_by_menu,
        };
        let mut show = Show::open(log.story().opening_table(), audience)?;
        for (beat, game) in log.story().beats() {
            show.tell(beat, &game)?;
        }
        Ok(Self {
            log,
            lineup,
            file,
            show,
            aids,
            came_by_menu,
        })
    }

    /// Ends the transcript, and gives back the game and its file.
    pub(super) fn close(mut self) -> Result<(Log, Option<LogFile>), Failure> {
        let closed = self.show.close(self.log.story());
        self.file.iter().for_each(LogFile::sync);
        closed.map(|()| (self.log, self.file))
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
        self.show
            .tell(Beat::Moved(event), self.log.history().game())
    }

    /// Makes an amendment, or says why it can't be made.
    pub(super) fn amend(&mut self, amendment: &Amendment) -> Result<Option<String>, Failure> {
        let setup = self.log.table().setup();
        if let Err(problem) = self.log.amend(amendment) {
            return Ok(Some(problem.message));
        }
        self.save()?;
        self.reseat_since(setup)?;
        self.show
            .tell(
                Beat::Amended(amendment, self.log.table()),
                self.log.history().game(),
            )
            .map(|()| None)
    }

    /// The computers play one size of table, so they start afresh if that has changed.
    fn reseat_since(&mut self, before: Setup) -> Result<(), Failure> {
        let table = self.log.table();
        if table.setup() != before {
            self.lineup = Lineup::new(table.setup(), table.players().strategies())
                .map_err(Failure::stopped)?;
        }
        Ok(())
    }

    /// Takes back the last move or amendment, and says whether there was one.
    pub(super) fn undo(&mut self) -> Result<bool, Failure> {
        let setup = self.log.table().setup();
        if self.log.undo_amendment().is_some() {
            self.save()?;
            self.reseat_since(setup)?;
            return self
                .show
                .unamended(self.log.table(), self.log.history().game())
                .map(|()| true);
        }
        let mut undone: Vec<_> = self.log.undo().into_iter().collect();
        // A computer would only hold again at once, so its throw goes back too.
        if undone == [Move::Hold] && self.computer_moves() {
            if self.log.ends_with_amendment() {
                // It was the amendment that made the computer hold.
                self.show.undone(&undone, self.log.history().game())?;
                return self.undo();
            }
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
