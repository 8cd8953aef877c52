//! The pace of a game: a throw tumbles and lands, a turn ends with a rest, and computers move.

use gloo::timers::callback::Timeout;
use pig_core::{Move, Step, Throw};
use pig_play::{Command, Happening, Outlook, Play, Scene};
use yew::Callback;

use crate::route::{Panel, Route};
use crate::saves::{self, Help, Id};
use crate::solver::{self, Answer, Job};
use crate::{browser, store, words};

/// As long as the animation in `table.css`.
const TUMBLE_MS: u32 = 420;
/// After a turn, and after one that ended badly or ended the game.
const REST_MS: [u32; 2] = [750, 1250];
/// A tap in a rest is one too many, and the next player gets this long after the last of them.
const QUIET_MS: u32 = 600;
/// At a real table, a rest only swallows the second half of a double tap.
const DOUBLE_TAP_MS: u32 = 350;
const THINK_MS: u32 = 550;
const HURRIED_MS: u32 = 110;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Phase {
    Ready,
    /// This throw is made and saved, but the scene is still the one before it.
    Tumbling(Throw),
    /// This seat's turn has just ended.
    Resting(usize),
}

#[derive(Clone)]
pub(crate) enum Message {
    /// A person's throw or hold.
    Move(Command),
    /// A correction or an undo, which needs no waiting.
    Mend(Command),
    FirstDie(Option<u8>),
    Hurry,
    Help(Help),
    Rematch,
    Review,
    /// The timer has run out.
    Tick,
    /// The solver's answer for the game after so many changes.
    Outlook(u32, Answer<Outlook>),
    StorageChanged,
    /// Go on here with a game that another tab has moved in.
    TakeOver,
}

pub(crate) struct Flow {
    pub(crate) id: Id,
    pub(crate) play: Play,
    pub(crate) scene: Scene,
    pub(crate) phase: Phase,
    pub(crate) help: Help,
    /// For the scene that is shown, or just before it if the next is still awaited.
    pub(crate) outlook: Option<Outlook>,
    pub(crate) coaching: Option<String>,
    /// Why the last command did nothing.
    pub(crate) objection: Option<String>,
    /// Why the solver has no answer.
    pub(crate) unsolved: Option<String>,
    pub(crate) first_die: Option<u8>,
    pub(crate) is_hurried: bool,
    /// Another tab is playing, so the computers here keep still.
    pub(crate) is_following: bool,
    pub(crate) send: Callback<Message>,
    panel: Panel,
    rematches: usize,
    /// The text that this tab last read from storage or wrote to it.
    stored: String,
    changes: u32,
    /// The outlook for the game as it really stands.
    latest: Option<Outlook>,
    timer: Option<Timeout>,
    rest_ends: u64,
}

impl Flow {
    pub(crate) fn open(id: Id, panel: Panel, send: Callback<Message>) -> Result<Self, String> {
        let mut flow = Self::load(id, panel, send)?;
        flow.consult();
        flow.pace();
        Ok(flow)
    }

    fn load(id: Id, panel: Panel, send: Callback<Message>) -> Result<Self, String> {
        let stored = saves::text(id).ok_or("This game is not saved in this browser.")?;
        let log = saves::read(&stored)
            .map_err(|problem| words::problem("This game is damaged", &problem))?;
        Ok(Self {
            id,
            scene: Scene::of(&log),
            play: Play::unsolved(log).map_err(|error| error.to_string())?,
            phase: Phase::Ready,
            help: Help::load(),
            outlook: None,
            coaching: None,
            objection: None,
            unsolved: None,
            first_die: None,
            is_hurried: false,
            is_following: false,
            send,
            panel,
            rematches: saves::rematches(id),
            stored,
            changes: 0,
            latest: None,
            timer: None,
            rest_ends: 0,
        })
    }

    pub(crate) fn route(&self, panel: Panel) -> Route {
        Route::Game(self.id, panel)
    }

    /// Computers wait while the board is out of sight.
    pub(crate) fn show(&mut self, panel: Panel) {
        (self.panel, self.objection) = (panel, None);
        self.pace();
    }

    /// The seat that the screen is about.
    pub(crate) fn seat(&self) -> usize {
        match self.phase {
            Phase::Resting(seat) => seat,
            Phase::Ready | Phase::Tumbling(_) => self.scene.game.position().seat(),
        }
    }

    pub(crate) fn shows_result(&self) -> bool {
        self.phase == Phase::Ready && self.scene.game.is_over()
    }

    /// Whether the program moves by itself on the screen's turn.
    pub(crate) fn is_automatic(&self) -> bool {
        self.scene.players.is_computer(self.seat())
            && !self.play.keeps_score()
            && !self.shows_result()
    }

    /// Whether a person may throw now.
    pub(crate) fn takes_moves(&self) -> bool {
        let awaits_computer =
            self.play.computer_moves() && (!self.play.keeps_score() || self.step() != Step::Throw);
        self.phase == Phase::Ready && !self.play.game().is_over() && !awaits_computer
    }

    /// Whether there are points for a person to bank, and no throw is half entered.
    pub(crate) fn can_hold(&self) -> bool {
        self.scene.game.can_hold()
            && !self.scene.players.is_computer(self.seat())
            && self.first_die.is_none()
    }

    /// The style of a seat. People keep theirs as rematches move them round the table.
    pub(crate) fn colour(&self, seat: usize) -> String {
        let seats = self.play.log().story().opening_table().setup().seats();
        format!(
            "seat-{}",
            if seat < seats {
                (seat + self.rematches) % seats
            } else {
                seat
            }
        )
    }

    /// What rolling and holding are worth to the person who must choose, if they want to know.
    pub(crate) fn hint(&self) -> Option<&Outlook> {
        let is_wanted = self.help.hints && self.takes_moves() && !self.play.computer_moves();
        self.latest
            .as_ref()
            .filter(|outlook| is_wanted && outlook.worth.is_some())
    }

    pub(crate) fn update(&mut self, message: Message) {
        match message {
            Message::Move(command) => self.tap(command),
            Message::Mend(Command::Undo) if self.first_die.is_some() => self.first_die = None,
            Message::Mend(command) => _ = self.apply(command),
            Message::FirstDie(face) if self.takes_moves() => self.first_die = face,
            Message::FirstDie(_) => {}
            Message::Hurry => {
                self.is_hurried = self.is_automatic();
                if self.is_hurried && self.timer.is_some() {
                    self.wait(HURRIED_MS);
                }
            }
            Message::Help(help) => {
                help.save();
                // A hint that is seen and then turned off still counts.
                self.play.note_aids(self.help.aids());
                (self.help, self.coaching) = (help, None);
                self.consult();
            }
            Message::Rematch | Message::Review if !self.shows_result() => self.prolong_rest(),
            Message::Rematch => {
                Route::Game(saves::add_rematch(self.id, self.play.log()), Panel::Board).replace()
            }
            Message::Review if self.play.log().history().is_corrected() => {}
            Message::Review => Route::Review(self.id).go(),
            Message::Tick => self.tick(),
            Message::Outlook(changes, answer) => self.hear(changes, answer),
            Message::StorageChanged => _ = self.follow(),
            Message::TakeOver => self.is_following = false,
        }
        self.pace();
    }

    fn tap(&mut self, command: Command) {
        match self.phase {
            // Nobody can have seen the throw yet, so this only makes it land.
            Phase::Tumbling(_) if !self.is_automatic() => self.tick(),
            Phase::Ready if command == Command::Hold && !self.can_hold() => {}
            Phase::Ready if self.takes_moves() => {
                self.coaching = None;
                if self.apply(command) && self.panel != Panel::Board {
                    self.route(Panel::Board).go_back();
                }
            }
            _ => self.prolong_rest(),
        }
    }

    fn prolong_rest(&mut self) {
        let is_due = self.rest_ends < browser::now() + u64::from(QUIET_MS);
        let computer_is_next = self.play.computer_moves() && !self.play.game().is_over();
        if matches!(self.phase, Phase::Resting(_))
            && is_due
            && !computer_is_next
            && !self.play.keeps_score()
        {
            self.wait(QUIET_MS);
        }
    }

    /// Carries out a command, saves it, and only then begins to show it.
    fn apply(&mut self, command: Command) -> bool {
        if self.follow() {
            return false;
        }
        let (mover, is_move) = (
            self.play.game().position().seat(),
            !matches!(command, Command::Undo | Command::Amend(_)),
        );
        let applied = self.play.apply(command);
        self.objection = applied.as_ref().err().map(ToString::to_string);
        let Ok(changes) = applied else {
            return false;
        };
        self.save();
        (self.is_following, self.first_die, self.latest, self.timer) = (false, None, None, None);
        self.changes += 1;
        self.consult();
        let thrown = changes.iter().find_map(|change| match change.what {
            Happening::Moved(event) if !self.play.keeps_score() => Some(event.played),
            _ => None,
        });
        match thrown {
            Some(Move::Throw(throw)) if !self.is_hurried && !browser::prefers_stillness() => {
                self.phase = Phase::Tumbling(throw);
                self.wait(TUMBLE_MS);
            }
            _ if is_move => self.land(mover),
            _ => {
                (self.scene, self.phase, self.coaching) =
                    (Scene::of(self.play.log()), Phase::Ready, None)
            }
        }
        true
    }

    fn save(&mut self) {
        self.play.note_aids(self.help.aids());
        self.play.log().text().clone_into(&mut self.stored);
        store::set(&saves::key(self.id), &self.stored);
    }

    /// Takes up the game as another tab has left it, and says whether there was such a change.
    fn follow(&mut self) -> bool {
        if saves::text(self.id).is_none_or(|text| text == self.stored) {
            return false;
        }
        match Self::load(self.id, self.panel, self.send.clone()) {
            Ok(flow) => {
                *self = Self {
                    is_following: true,
                    changes: self.changes + 1,
                    ..flow
                }
            }
            Err(why) => self.objection = Some(why),
        }
        self.consult();
        true
    }

    fn land(&mut self, mover: usize) {
        (self.scene, self.phase) = (Scene::of(self.play.log()), Phase::Ready);
        self.outlook = self.latest.clone().or(self.outlook.take());
        if self.play.game().can_hold() {
            return;
        }
        self.phase = Phase::Resting(mover);
        let is_loss = self
            .scene
            .turn
            .last()
            .is_some_and(|event| event.played != Move::Hold);
        self.wait(match self.play.game().is_over() {
            _ if self.play.keeps_score() => DOUBLE_TAP_MS,
            false if self.is_hurried => 4 * HURRIED_MS,
            is_over => REST_MS[usize::from(is_over || is_loss)],
        });
    }

    fn tick(&mut self) {
        self.timer = None;
        match self.phase {
            Phase::Tumbling(_) => self.land(self.seat()),
            Phase::Resting(_) => {
                self.phase = Phase::Ready;
                self.is_hurried &= self.is_automatic();
            }
            Phase::Ready => {
                if let Some(command) = self.computers_move() {
                    self.apply(command);
                }
            }
        }
    }

    /// Sets the timer for a computer's next move, if one is due.
    fn pace(&mut self) {
        if self.phase == Phase::Ready && self.timer.is_none() && self.computers_move().is_some() {
            self.wait(if self.is_hurried {
                HURRIED_MS
            } else {
                THINK_MS
            });
        }
    }

    fn wait(&mut self, milliseconds: u32) {
        let send = self.send.clone();
        self.rest_ends = browser::now() + u64::from(milliseconds);
        self.timer = Some(Timeout::new(milliseconds, move || send.emit(Message::Tick)));
    }

    fn computers_move(&self) -> Option<Command> {
        if !self.play.computer_moves() || self.is_following || self.panel != Panel::Board {
            return None;
        }
        match self.step() {
            Step::Hold => Some(Command::Hold),
            Step::Throw if !self.play.keeps_score() => Some(Command::Roll),
            _ => None,
        }
    }

    /// As [`Play::step`], with the solver's answer for `optimal` once that has come.
    fn step(&self) -> Step {
        match (
            self.play.step(),
            self.latest.as_ref().filter(|_| self.play.computer_moves()),
        ) {
            (Step::Ask, Some(outlook)) if outlook.is_hold_best => Step::Hold,
            (Step::Ask, Some(_)) => Step::Throw,
            (step, _) => step,
        }
    }

    fn consult(&mut self) {
        if self.help.any() || solver::has_a_seat(self.play.log()) {
            let (job, changes) = (Job::Outlook(self.play.log().text().into()), self.changes);
            solver::ask(
                &job,
                self.send
                    .reform(move |answer| Message::Outlook(changes, answer)),
            );
        } else {
            self.unsolved = None;
        }
    }

    fn hear(&mut self, changes: u32, answer: Answer<Outlook>) {
        self.unsolved = answer.as_ref().err().cloned();
        let Some(outlook) = answer.ok().filter(|_| changes == self.changes) else {
            return;
        };
        if self.help.coach && outlook.coaching.is_some() {
            self.coaching.clone_from(&outlook.coaching);
        }
        if !matches!(self.phase, Phase::Tumbling(_)) {
            self.outlook = Some(outlook.clone());
        }
        self.latest = Some(outlook);
    }
}
