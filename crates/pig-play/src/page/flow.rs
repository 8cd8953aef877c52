//! A game on the page: its pace, its saving and the computers' moves, as one pure [`Flow::update`].
//!
//! A move is saved before it is shown. Before each write, the flow checks that the stored log is the
//! one that it last saw, and that is what keeps two tabs apart.

use pig_core::{Decision, Event, Move, RuleOfThumb, Step, Strategy, StrategyName, Throw};
use pig_notation::{Amendment, Log};

use super::draft::Draft;
use super::games::{ABOUT, About, GAME, Help, Id, key};
use super::messages::{Cue, Effect, Message};
use super::store::{Store, json};
use super::trouble::{Objection, Trouble, Unreadable, read_log};
use super::{names, words};
use crate::deeds::ends_with_movers_points;
use crate::{Command, Happening, HogCall, Outlook, Play, Scene};

/// As long as the animation in the page's `table.css`.
const TUMBLE_MS: u32 = 420;
/// After a turn, and after one that ended badly or ended the game.
const REST_MS: [u32; 2] = [750, 1250];
/// At a real table the next throw may already be waiting.
const KEEPERS_REST_MS: u32 = 350;
const THINK_MS: u32 = 550;
const HURRIED_MS: u32 = 110;
/// How the perfect computer plays a game that can't be solved.
pub(super) const STAND_IN: RuleOfThumb = RuleOfThumb::Hold(20);

/// How far the screen has got in showing the last move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// It shows the game as it is.
    Ready,
    /// This throw is made and saved, but the scene is still the one before it.
    Tumbling(Throw),
    /// This seat's turn has just ended.
    Resting(usize),
}

/// One tab's state of one game.
#[derive(Debug)]
pub struct Flow {
    /// Which game it is.
    pub id: Id,
    /// The game as it really stands.
    pub play: Play,
    /// The game as it is shown.
    pub scene: Scene,
    /// How far the one lags behind the other.
    pub phase: Phase,
    /// For the scene that is shown, or the one just before it if the next is still awaited.
    pub outlook: Option<Outlook>,
    /// What the last command came to, if that isn't plain to see: what an undo took back, or a refusal.
    pub outcome: Option<Result<String, Objection>>,
    /// Why the solver has no answer.
    pub trouble: Option<Trouble>,
    /// Half of a real throw of two dice.
    pub first_die: Option<u8>,
    /// The seat whose hog call is being chosen.
    pub caller: Option<usize>,
    /// Whether the computers are moving quickly.
    pub is_hurried: bool,
    /// Another tab is playing, so the computers here keep still.
    pub is_following: bool,
    /// Another tab has deleted the game, and nothing here may bring it back.
    pub is_deleted: bool,
    /// Whether throws land at once, for someone who prefers less motion.
    pub is_still: bool,
    pub(super) about: About,
    /// The outlook for the game as it really stands.
    pub(super) latest: Option<Outlook>,
    pub(super) coaching: Option<String>,
    is_in_view: bool,
    /// The text that this tab last read from storage or wrote to it.
    stored: String,
    /// How many tickets have been given out. Only the latest timer and question are heeded.
    tickets: u32,
    timer: Option<u32>,
    question: Option<u32>,
    effects: Vec<Effect>,
}

impl Flow {
    /// The stored game `id`, if there is one. It does nothing until it is told that it is in view.
    pub fn open(store: &Store, id: Id) -> Option<Result<Self, Unreadable>> {
        let stored = store.text(id)?;
        let log = read_log(stored.as_bytes());
        Some(log.and_then(|log| {
            let (about, scene) = (store.about(id, &log), Scene::of(&log));
            let mut play = Play::unsolved(log).map_err(|_| Unreadable::NoGame)?;
            if let Some((length, caller, named)) = &about.hog_call
                && let (true, Ok(named)) = (*length == stored.len(), named.parse())
            {
                _ = play.apply(Command::Call(HogCall {
                    caller: *caller,
                    named,
                }));
            }
            Ok(Self {
                id,
                about,
                scene,
                play,
                phase: Phase::Ready,
                outlook: None,
                outcome: None,
                trouble: None,
                first_die: None,
                caller: None,
                is_hurried: false,
                is_following: false,
                is_deleted: false,
                is_still: false,
                latest: None,
                coaching: None,
                is_in_view: false,
                stored,
                tickets: 0,
                timer: None,
                question: None,
                effects: Vec::new(),
            })
        }))
    }

    /// Takes in a message, and says what to do about it. The store is only read.
    pub fn update(&mut self, store: &Store, message: Message) -> Vec<Effect> {
        match message {
            Message::Move(command) => self.tap(store, command),
            Message::Mend(Command::Undo) if self.first_die.is_some() => self.first_die = None,
            Message::Mend(command) => self.mend(store, command),
            Message::FirstDie(face) if self.takes_moves() => self.first_die = face,
            Message::FirstDie(_) => {}
            Message::Caller(seat) => self.caller = Some(seat),
            Message::Hurry => {
                self.is_hurried = self.is_automatic();
                if self.is_hurried && self.timer.is_some() {
                    self.wait(HURRIED_MS);
                }
            }
            Message::Help(help) => self.change_help(store, help),
            Message::InView(is_in_view) => {
                (self.is_in_view, self.outcome, self.caller) = (is_in_view, None, None);
                if self.question.is_none() {
                    self.consult();
                }
            }
            Message::Woken(ticket) if self.timer == Some(ticket) => self.tick(store),
            Message::Answered(ticket, answer) if self.question == Some(ticket) => self.hear(answer),
            Message::Woken(_) | Message::Answered(..) => {}
            Message::StorageChanged => _ = self.follow(store),
            Message::Resume => {
                self.is_following = false;
                self.consult();
            }
        }
        if self.phase == Phase::Ready && self.timer.is_none() && self.computers_move().is_some() {
            self.wait(if self.is_hurried {
                HURRIED_MS
            } else {
                THINK_MS
            });
        }
        std::mem::take(&mut self.effects)
    }

    fn tap(&mut self, store: &Store, command: Command) {
        match self.phase {
            // Nobody can have seen the throw yet, so this only makes it land.
            Phase::Tumbling(_) if !self.is_automatic() => self.tick(store),
            Phase::Ready if command == Command::Hold && !self.can_hold() => {}
            Phase::Ready if self.takes_moves() => {
                self.coaching = None;
                if self.apply(store, command) && !self.is_in_view {
                    self.effects.push(Effect::ShowBoard);
                }
            }
            _ => {}
        }
    }

    fn mend(&mut self, store: &Store, command: Command) {
        let before = self.play.log().clone();
        let command = match checked(&before, command) {
            Ok(command) => command,
            Err(objection) => return self.outcome = Some(Err(objection)),
        };
        if !self.apply(store, command.clone()) {
            return;
        }
        match command {
            Command::Undo => {
                self.outcome = words::undone(&before, self.play.log())
                    .map(Ok)
                    .or(self.outcome.take())
            }
            Command::Call(_) if !self.is_in_view => self.effects.push(Effect::ShowBoard),
            _ => {}
        }
        let next_game = Draft::following(store, self.play.log());
        if next_game != Draft::following(store, &before) {
            self.effects.push(Effect::Save(next_game.0, next_game.1));
        }
    }

    fn change_help(&mut self, store: &Store, help: Help) {
        self.follow(store);
        if self.is_deleted {
            return;
        }
        (self.about.help, self.coaching) = (help, None);
        self.effects
            .push(Effect::Save(key(ABOUT, self.id), json(&self.about)));
        // A hint that is seen and then turned off still counts, so it is noted at once.
        self.save();
        self.consult();
    }

    /// Carries out a command, saves it, and only then begins to show it.
    fn apply(&mut self, store: &Store, command: Command) -> bool {
        if self.follow(store) {
            return false;
        }
        let mover = self.play.game().position().seat();
        let is_move = matches!(
            command,
            Command::Roll | Command::Threw(_) | Command::Hold | Command::Bank(_)
        );
        let applied = self.play.apply(command);
        self.outcome = applied.clone().err().map(|refusal| Err(refusal.into()));
        let Ok(changes) = applied else {
            return false;
        };
        self.save();
        (self.is_following, self.first_die, self.latest, self.timer) = (false, None, None, None);
        self.consult();
        let mut thrown = None;
        for change in changes {
            match change.what {
                Happening::Moved(Event {
                    played: Move::Throw(throw),
                    ..
                }) if is_move => thrown = Some(throw),
                Happening::Noted(note) => self.outcome = Some(Ok(words::capitalised(&note))),
                _ => {}
            }
        }
        self.effects
            .extend(thrown.map(|_| Effect::Sound(Cue::Throw)));
        match thrown {
            Some(throw) if !self.play.keeps_score() && !self.is_hurried && !self.is_still => {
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
        self.play.note_aids(self.about.help.aids());
        self.play.log().text().clone_into(&mut self.stored);
        let waiting =
            (self.play.hog_call()).map(|it| (self.stored.len(), it.caller, it.named.to_string()));
        if waiting != self.about.hog_call {
            self.about.hog_call = waiting;
            (self.effects).push(Effect::Save(key(ABOUT, self.id), json(&self.about)));
        }
        self.effects
            .push(Effect::Save(key(GAME, self.id), self.stored.clone()));
    }

    /// Takes up the game as another tab has left it, and says whether there was such a change.
    fn follow(&mut self, store: &Store) -> bool {
        self.is_deleted = false;
        if store.text(self.id).as_ref() == Some(&self.stored) {
            return false;
        }
        if let Some(Ok(flow)) = Self::open(store, self.id) {
            *self = Self {
                is_following: true,
                is_still: self.is_still,
                is_in_view: self.is_in_view,
                tickets: self.tickets,
                ..flow
            };
            self.consult();
        } else {
            self.is_deleted = true;
        }
        true
    }

    fn land(&mut self, mover: usize) {
        (self.scene, self.phase) = (Scene::of(self.play.log()), Phase::Ready);
        self.outlook = self.latest.clone().or(self.outlook.take());
        if self.play.game().can_hold() {
            return;
        }
        self.phase = Phase::Resting(mover);
        let is_loss = (self.scene.turn.last()).is_some_and(|event| event.played != Move::Hold);
        self.effects
            .push(Effect::Sound(match self.play.game().winners().next() {
                Some(_) => Cue::Win,
                None if is_loss => Cue::Bust,
                None => Cue::Bank,
            }));
        self.wait(match self.play.game().is_over() {
            _ if self.play.keeps_score() => KEEPERS_REST_MS,
            false if self.is_hurried => 4 * HURRIED_MS,
            is_over => REST_MS[usize::from(is_over || is_loss)],
        });
    }

    fn tick(&mut self, store: &Store) {
        self.timer = None;
        match self.phase {
            Phase::Tumbling(_) => self.land(self.seat()),
            Phase::Resting(_) => {
                self.phase = Phase::Ready;
                self.is_hurried &= self.is_automatic();
            }
            Phase::Ready => {
                if let Some(command) = self.computers_move() {
                    self.apply(store, command);
                }
            }
        }
    }

    fn ticket(&mut self) -> u32 {
        self.tickets += 1;
        self.tickets
    }

    fn wait(&mut self, milliseconds: u32) {
        let ticket = self.ticket();
        self.timer = Some(ticket);
        self.effects.push(Effect::Wake(ticket, milliseconds));
    }

    fn computers_move(&self) -> Option<Command> {
        let is_free = self.is_in_view && !self.is_following && !self.is_deleted;
        match self.step() {
            _ if !is_free || !self.play.computer_moves() => None,
            Step::Hold => Some(Command::Hold),
            Step::Throw if !self.play.keeps_score() => Some(Command::Roll),
            _ => None,
        }
    }

    /// As [`Play::step`], with the solver's answer for the perfect computer once that has come.
    pub(super) fn step(&self) -> Step {
        let holds = match (&self.latest, &self.trouble) {
            (Some(outlook), _) => Some(outlook.is_hold_best),
            (None, Some(Trouble::Stopped) | None) => None,
            (None, Some(_)) => Some(STAND_IN.decide(self.play.game().position()) == Decision::Hold),
        };
        match (
            self.play.step(),
            holds.filter(|_| self.play.computer_moves()),
        ) {
            (Step::Ask, Some(true)) => Step::Hold,
            (Step::Ask, Some(false)) => Step::Throw,
            (step, _) => step,
        }
    }

    /// Whether a computer here plays perfectly, and so can't choose until the game is solved.
    pub(super) fn has_perfect_seat(&self) -> bool {
        let mut strategies = self.play.log().table().players().strategies();
        strategies.any(|seat| seat == Some(StrategyName::Optimal))
    }

    fn consult(&mut self) {
        if self.about.help.any() || self.has_perfect_seat() {
            let ticket = self.ticket();
            self.question = Some(ticket);
            self.effects
                .push(Effect::Ask(ticket, self.play.log().text().into()));
        } else {
            (self.question, self.trouble) = (None, None);
        }
    }

    fn hear(&mut self, answer: Result<Outlook, Trouble>) {
        self.trouble = answer.as_ref().err().cloned();
        self.latest = answer.ok();
        self.coaching = self.latest.as_ref().and_then(|it| it.coaching.clone());
        if !matches!(self.phase, Phase::Tumbling(_)) {
            self.outlook.clone_from(&self.latest);
        }
    }
}

/// The command with any name checked, so that a refusal is in the page's own words.
fn checked(log: &Log, command: Command) -> Result<Command, Objection> {
    let players = log.table().players();
    let but = |own: usize| {
        (0..players.seats())
            .filter(move |&it| it != own)
            .map(|it| players.name(it))
    };
    Ok(Command::Amend(match command {
        Command::Amend(Amendment::Join(name)) => {
            Amendment::Join(names::checked(&name, but(usize::MAX))?)
        }
        Command::Amend(Amendment::Rename(seat, name)) => {
            Amendment::Rename(seat, names::checked(&name, but(seat))?)
        }
        // A bare skip would make the points that were just added look like this turn's.
        Command::Amend(Amendment::Skip) if ends_with_movers_points(log.story()) => {
            return Ok(Command::Bank(0));
        }
        other => return Ok(other),
    }))
}
