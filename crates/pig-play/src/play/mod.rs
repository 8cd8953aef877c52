//! A game at a table: its log, its dice and its computers.

mod undo;

use pig_core::{
    Decision, Game, IllegalMove, Move, Position, RuleOfThumb, Setup, Step, StrategyName, Throw,
};
use pig_notation::{Amendment, Log, Table, Throws};
use pig_solver::{Lineup, SolveError};

use crate::aids::{self, Aids};
use crate::command::{Change, Command, Happening, Refusal};
use crate::deeds::ends_with_movers_points;
use crate::hog_call::HogCall;
use crate::thrower::Thrower;

/// The computers that a player is offered, from the weakest.
pub const LEVELS: [(&str, StrategyName); 3] = [
    ("easy", StrategyName::Simple(RuleOfThumb::Hold(10))),
    ("normal", StrategyName::Simple(RuleOfThumb::Hold(20))),
    ("perfect", StrategyName::Optimal),
];

/// A game in progress, or over.
#[derive(Clone, Debug)]
pub struct Play {
    log: Log,
    lineup: Lineup,
    thrower: Thrower,
    /// Whether the lineup has `optimal` too.
    solves: bool,
    aids: Aids,
    /// For each of the latest corrections, whether one undo takes back what came before it too.
    is_joined: Vec<bool>,
    /// What each of the latest undos took back, until something else is done.
    undone: Vec<Vec<undo::Taken>>,
    hog_call: Option<HogCall>,
}

impl Play {
    /// Begins or resumes the game of a log.
    ///
    /// # Errors
    ///
    /// If a computer can't play these rules.
    pub fn new(log: Log) -> Result<Self, SolveError> {
        Self::with_script(log, Vec::new())
    }

    /// The same, with the throws for a log that is [`Throws::Scripted`].
    ///
    /// # Errors
    ///
    /// As for [`Play::new`].
    pub fn with_script(log: Log, script: Vec<Throw>) -> Result<Self, SolveError> {
        Self::begin(log, script, true)
    }

    /// A game that never waits for the solver. `optimal` is asked as a person is, and the frontend
    /// answers for it from an [`Adviser`](crate::Adviser).
    ///
    /// # Errors
    ///
    /// If a computer can't sit at a table.
    pub fn unsolved(log: Log) -> Result<Self, SolveError> {
        Self::begin(log, Vec::new(), false)
    }

    fn begin(mut log: Log, script: Vec<Throw>, solves: bool) -> Result<Self, SolveError> {
        log.take_change();
        Ok(Self {
            lineup: lineup(log.table(), solves)?,
            thrower: Thrower::of(&log, script),
            is_joined: undo::joints(&log),
            log,
            solves,
            aids: Aids::default(),
            undone: Vec::new(),
            hog_call: None,
        })
    }

    /// The game so far, whose text is what to save.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The log's text, and the offset from which it has changed since the last call, or the start.
    pub fn take_change(&mut self) -> (&str, usize) {
        let from = self.log.take_change();
        (self.log.text(), from)
    }

    /// How things stand.
    pub fn game(&self) -> &Game {
        self.log.history().game()
    }

    /// Whether people throw for real.
    pub fn keeps_score(&self) -> bool {
        self.log.throws() == Throws::Manual
    }

    /// Whether it is a computer's turn.
    pub fn computer_moves(&self) -> bool {
        let players = self.log.table().players();
        players.is_computer(self.game().position().seat())
    }

    /// What the game needs next.
    pub fn step(&self) -> Step {
        self.game()
            .next_step(|position| self.lineup.decide(position))
    }

    /// Gives this help from now on, and notes it in the log.
    ///
    /// # Errors
    ///
    /// If there is to be any, and the game can't be solved. Nothing changes then.
    pub fn set_aids(&mut self, aids: Aids) -> Result<(), SolveError> {
        if aids.any() {
            self.lineup.advise(&Position::opening(self.setup()))?;
        }
        self.note_aids(aids);
        self.aids = aids;
        Ok(())
    }

    /// Notes in the log that this help is given, unless the game is over.
    pub fn note_aids(&mut self, aids: Aids) {
        if !self.game().is_over() {
            aids.record(&mut self.log);
        }
    }

    /// Whether a computer or an aid relies on the estimate for three or more seats.
    pub fn is_estimated(&self) -> bool {
        let mut strategies = self.log.table().players().strategies();
        let is_solved = self.aids.any() || strategies.any(|it| it == Some(StrategyName::Optimal));
        is_solved && self.setup().seats() > 2
    }

    /// The advice for a person who must choose now, if hints are on.
    pub fn hint(&mut self) -> Option<String> {
        let position = *self.game().position();
        let is_wanted = self.aids.hints && self.step() == Step::Ask;
        let prospects = is_wanted.then(|| self.lineup.advise(&position))?.ok()?;
        Some(aids::hint(&prospects, self.setup().seats()))
    }

    /// Carries out a command.
    ///
    /// # Errors
    ///
    /// If it can't be done now. Nothing changes then.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Change>, Refusal> {
        let changes = match (command, self.hog_call) {
            (Command::Undo, _) => return self.undo(),
            (Command::Threw(throw), Some(call)) => self.settle(call, throw),
            (_, Some(_)) => Err(Refusal::CallIsOpen),
            (Command::Redo, None) => return self.redo(),
            (command, None) => self.advance(command),
        }?;
        self.undone.clear();
        Ok(changes)
    }

    /// The hog call that waits for its throw.
    pub fn hog_call(&self) -> Option<HogCall> {
        self.hog_call
    }

    /// Such as `Bob calls trotter`, while a hog call waits for its throw.
    pub fn open_call(&self) -> Option<String> {
        Some(
            self.hog_call?
                .describe(self.log.table().players(), self.setup().rules()),
        )
    }

    fn call(&mut self, call: HogCall) -> Result<Vec<Change>, Refusal> {
        if !self.keeps_score() {
            return Err(Refusal::ProgramThrows);
        }
        if !HogCall::callers(self.game()).any(|seat| seat == call.caller) {
            return Err(Refusal::MayNotCall);
        }
        self.hog_call = Some(call);
        Ok(Vec::new())
    }

    fn settle(&mut self, call: HogCall, thrown: Throw) -> Result<Vec<Change>, Refusal> {
        let event = self.log.play(Move::Throw(thrown))?;
        self.hog_call = None;
        let mut changes = vec![self.change(Happening::Moved(event))];
        let (seats, verdict) = if call.is_right(thrown, self.setup().rules()) {
            ([event.seat, call.caller], "right")
        } else {
            ([call.caller, event.seat], "wrong")
        };
        let mut note = format!("the hog call was {verdict}");
        if event.points == 0 {
            note += ", but the throw has no points to win or lose";
        } else {
            for correction in HogCall::corrections(seats, event.points) {
                changes.push(self.amend(correction, true)?);
            }
        }
        changes.push(self.change(Happening::Noted(note)));
        Ok(changes)
    }

    fn advance(&mut self, command: Command) -> Result<Vec<Change>, Refusal> {
        let played = match command {
            Command::Amend(amendment) => return Ok(vec![self.amend(amendment, false)?]),
            Command::Undo | Command::Redo => unreachable!("`apply` has taken these"),
            _ if self.game().is_over() => return Err(IllegalMove::GameOver.into()),
            Command::Bank(points) => return self.bank(points),
            Command::Hold if !self.game().can_hold() => return Err(Refusal::NothingToHold),
            Command::Hold if self.step() == Step::Throw => return Err(Refusal::ComputerRolls),
            Command::Hold => Move::Hold,
            _ if self.step() == Step::Hold => return Err(Refusal::ComputerHolds),
            Command::Call(call) => return self.call(call),
            Command::Threw(throw) if self.keeps_score() => Move::Throw(throw),
            Command::Threw(_) => return Err(Refusal::ProgramThrows),
            Command::Roll if self.keeps_score() => return Err(Refusal::ThrowsAreReal),
            Command::Roll => {
                let throw = self.thrower.throw(self.setup().rules());
                Move::Throw(throw.ok_or(Refusal::ScriptRanOut)?)
            }
        };
        let coaching = self.coaching(Decision::hold_if(played == Move::Hold));
        let event = self.log.play(played)?;
        let happenings = [Happening::Moved(event)].into_iter();
        let happenings = happenings.chain(coaching.map(Happening::Coached));
        Ok(happenings.map(|what| self.change(what)).collect())
    }

    fn coaching(&mut self, played: Decision) -> Option<String> {
        let position = *self.game().position();
        let is_wanted = self.aids.coach && self.step() == Step::Ask;
        let prospects = is_wanted.then(|| self.lineup.advise(&position))?.ok()?;
        let players = self.log.table().players();
        let (remark, figures) = aids::coaching(players, &position, played, &prospects)?;
        Some(format!("{remark} ({figures})"))
    }

    fn bank(&mut self, points: u16) -> Result<Vec<Change>, Refusal> {
        let before = *self.game().position();
        if !self.keeps_score() {
            return Err(Refusal::ProgramThrows);
        }
        if self.game().can_hold() && before.turn_total() == u32::from(points) {
            return self.advance(Command::Hold);
        }
        if self.game().can_hold() {
            return Err(Refusal::TurnHasThrows(before.turn_total()));
        }
        let mut changes = Vec::new();
        if points > 0 || ends_with_movers_points(self.log.story()) {
            changes.push(self.amend(Amendment::Score(before.seat(), points.into()), false)?);
        }
        // Points that reach the goal end the turn by themselves.
        if !self.game().is_over() && self.game().position().seat() == before.seat() {
            changes.push(self.amend(Amendment::Skip, !changes.is_empty())?);
        }
        Ok(changes)
    }

    fn setup(&self) -> Setup {
        self.log.table().setup()
    }

    fn change(&self, what: Happening) -> Change {
        let game = self.game().clone();
        Change { what, game }
    }

    fn amend(&mut self, amendment: Amendment, is_joined: bool) -> Result<Change, Refusal> {
        let setup = self.setup();
        self.log.amend(&amendment).map_err(Refusal::Problem)?;
        self.reseat_since(setup)
            .inspect_err(|_| _ = self.log.undo_amendment())?;
        self.is_joined.push(is_joined);
        Ok(self.change(Happening::Amended(amendment, self.log.table().clone())))
    }

    /// The computers play one size of table, so they start afresh if that has changed.
    fn reseat_since(&mut self, before: Setup) -> Result<(), SolveError> {
        if self.setup() != before {
            self.lineup = lineup(self.log.table(), self.solves)?;
        }
        Ok(())
    }
}

fn lineup(table: &Table, solves: bool) -> Result<Lineup, SolveError> {
    let is_seated = |&name: &StrategyName| solves || name != StrategyName::Optimal;
    let strategies = table.players().strategies();
    Lineup::new(table.setup(), strategies.map(|seat| seat.filter(is_seated)))
}
