//! A game from its first line to its last. Each move is saved before it is shown.

use std::io::{self, IsTerminal};
use std::time::Duration;

use pig_core::{Decision, Dice, Game, MAX_TURNS, Move};
use pig_notation::{Answer, Log, QUESTION, printable};
use pig_solver::Lineup;
use pig_term::{Failure, Show, aside, interrupt, shown};

use super::input::{Input, Unit};
use super::log_file::LogFile;
use super::{advice, keeper};
use crate::args::Comfort;
use crate::terminal::{self, Status};

const TERMINAL_DELAY_MS: u64 = 700;
/// Time for `tee` to print the last lines before a prompt is drawn below them.
const PIPE_CATCH_UP: Duration = Duration::from_millis(40);

pub(super) struct Session {
    pub(super) log: Log,
    pub(super) lineup: Lineup,
    file: Option<LogFile>,
    show: Show,
    comfort: Comfort,
}

impl Session {
    /// Shows the game so far and plays on. With no dice, people type their throws.
    pub(super) fn run(
        log: Log,
        file: Option<LogFile>,
        lineup: Lineup,
        dice: Option<Box<dyn Dice>>,
        comfort: Comfort,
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
            comfort,
        };
        let played = match dice {
            Some(mut dice) => session.play_with(dice.as_mut()),
            None => keeper::keep_score(&mut session),
        };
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

    fn play_with(&mut self, dice: &mut dyn Dice) -> Result<(), Failure> {
        let usual_delay = if io::stdout().is_terminal() || terminal::takes_keys() {
            TERMINAL_DELAY_MS
        } else {
            0
        };
        let delay = Duration::from_millis(self.comfort.delay.unwrap_or(usual_delay));
        let has_people = self
            .log
            .table()
            .players()
            .strategies()
            .any(|seat| seat.is_none());
        let pause = if has_people && terminal::takes_keys() {
            terminal::pause_ignoring_keys
        } else {
            interrupt::pause
        };
        let mut input = Input::new(Unit::Word);
        while !self.game().is_over() {
            self.check_turn_limit()?;
            let computer = self.lineup.decide(self.game().position());
            let decision = match computer {
                _ if !self.game().can_hold() => Decision::Roll,
                Some(decision) => decision,
                None => match self.ask(&mut input)? {
                    Answer::Decide(decision) => decision,
                    Answer::Quit => return Ok(()),
                },
            };
            if decision == Decision::Hold {
                self.play(Move::Hold)?;
                continue;
            }
            if computer.is_some() && !delay.is_zero() {
                self.show.flush()?;
                pause(delay)?;
            }
            let throw = dice.throw(self.log.table().setup().rules());
            self.play(Move::Throw(
                throw.ok_or_else(|| Failure::stopped("the scripted throws ran out"))?,
            ))?;
        }
        Ok(())
    }

    fn ask(&mut self, input: &mut Input) -> Result<Answer, Failure> {
        self.prepare_prompt()?;
        self.hint();
        if terminal::takes_keys() {
            // Alone, the transcript's own last line says all there is to say.
            let has_news = self.log.table().setup().seats() > 1 || !io::stdout().is_terminal();
            let _status = has_news.then(|| Status::show(&advice::status(&self.log, "q quits")));
            return terminal::roll_again();
        }
        self.show.ask()?;
        loop {
            let word = input.next()?.ok_or_else(input_ran_out)?;
            match Answer::from_word(&word) {
                Some(answer) => return Ok(answer),
                None => aside(
                    "note",
                    format!(
                        "`{}` is not y, n or q. {}",
                        printable(&word),
                        QUESTION.trim_end()
                    ),
                ),
            }
        }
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
        let is_person = !self
            .log
            .table()
            .players()
            .is_computer(game.position().seat());
        if self.comfort.hints
            && game.can_hold()
            && is_person
            && let Ok(prospects) = self.lineup.advise(game.position())
        {
            aside(
                "hint",
                advice::hint(&prospects, game.position().setup().seats()),
            );
        }
    }

    pub(super) fn check_turn_limit(&self) -> Result<(), Failure> {
        if self.game().turns() >= MAX_TURNS && !self.game().is_over() {
            return Err(Failure::stopped(format!(
                "the game reached the limit of {MAX_TURNS} turns"
            )));
        }
        interrupt::check()
    }

    pub(super) fn play(&mut self, played: Move) -> Result<(), Failure> {
        let event = self.log.play(played).map_err(Failure::stopped)?;
        self.save()?;
        self.show.moved(&event, self.log.history().game())
    }

    /// Takes back the last move, and says whether there was one.
    pub(super) fn undo(&mut self) -> Result<bool, Failure> {
        let mut undone = Vec::from_iter(self.log.undo());
        // A computer would only hold again at once, so its throw goes back too.
        if undone == [Move::Hold]
            && self
                .log
                .table()
                .players()
                .is_computer(self.game().position().seat())
        {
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
