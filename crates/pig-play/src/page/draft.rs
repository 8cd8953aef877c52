//! A game that is being set up. Each mode's last one is offered again.

use pig_core::{MAX_GOAL, MAX_SEATS, Rules, Setup};
use pig_notation::{Log, Players, Problem, RulesFile, Settings, Table, write_rules};
use serde::{Deserialize, Serialize};

use super::games::{HELP_OF_VERSION_1, Help};
use super::names;
use super::store::{Store, json};
use super::trouble::Objection;
use crate::LEVELS;
use crate::sitting::stayers;

/// The kinds of game that can be set up.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    /// Against the computer.
    Computer,
    /// Among friends, with the page throwing.
    Friends,
    /// At a real table.
    Score,
    /// Only the rules, for a lesson.
    Lesson,
}

/// What the form holds, which may not yet make a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The rules, as the text of their file.
    rules: String,
    /// As it was typed.
    pub goal: String,
    /// Its name.
    pub finish: String,
    /// Who plays.
    pub seats: Vec<Seat>,
    /// A draft of version 1 has none of its own.
    help: Option<Help>,
}

/// A person or a computer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// A person's name as it was typed. It may be empty.
    pub name: String,
    /// A computer's place among the [`LEVELS`].
    pub level: Option<usize>,
}

impl Seat {
    /// The computer that is offered first.
    pub const COMPUTER: Self = Self {
        name: String::new(),
        level: Some(1),
    };
}

impl Draft {
    /// The last one of this kind, or else one that can be started as it stands.
    pub fn load(store: &Store, mode: Mode) -> Self {
        let stored = store.recall(&key(mode)).filter(Self::is_sound);
        let mut draft = stored.unwrap_or_else(|| Self::usual(mode));
        draft.help = draft.help.or_else(|| store.recall(HELP_OF_VERSION_1));
        draft
    }

    fn usual(mode: Mode) -> Self {
        let (rules, rival) = match mode {
            Mode::Computer => (Rules::DiceClassroom, Seat::COMPUTER),
            Mode::Friends => (Rules::DiceClassroom, Seat::default()),
            Mode::Score => (Rules::Boxed, Seat::default()),
            Mode::Lesson => (Rules::Classic, Seat::default()),
        };
        let mut draft = Self {
            rules: String::new(),
            goal: String::new(),
            finish: String::new(),
            seats: vec![Seat::default(), rival],
            help: None,
        };
        draft.choose(rules);
        draft
    }

    /// Keeps it for the next visit.
    pub fn save(&self, store: &Store, mode: Mode) {
        store.remember(&key(mode), self);
    }

    /// The key and the text of the score keeper's draft, with the people who are now at this table.
    pub(super) fn following(store: &Store, log: &Log) -> (String, String) {
        let (mut draft, players) = (Self::load(store, Mode::Score), log.table().players());
        let seat = |seat: usize| Seat {
            name: players.name(seat).into(),
            level: None,
        };
        draft.seats = stayers(log).into_iter().map(seat).collect();
        (key(Mode::Score), json(&draft))
    }

    fn is_sound(&self) -> bool {
        let mut levels = self.seats.iter().filter_map(|seat| seat.level);
        (2..=MAX_SEATS).contains(&self.seats.len())
            && levels.all(|level| level < LEVELS.len())
            && self.file().is_ok()
    }

    fn file(&self) -> Result<RulesFile, Problem> {
        RulesFile::from_bytes(self.rules.as_bytes(), "house")
    }

    /// The rules that are chosen.
    pub fn rules(&self) -> Option<Rules> {
        self.file().ok().map(|file| file.rules())
    }

    /// The help that the game is to have.
    pub fn help(&self) -> Help {
        self.help.unwrap_or_default()
    }

    /// Changes that.
    pub fn set_help(&mut self, help: Help) {
        self.help = Some(help);
    }

    /// Takes these rules, with their own goal and finish.
    pub fn choose(&mut self, rules: Rules) {
        if let Ok(setup) = Setup::new(rules, 2) {
            self.set_up(setup);
        }
    }

    /// Takes the rules, the goal and the finish of a game.
    pub fn set_up(&mut self, setup: Setup) {
        self.rules = write_rules(setup);
        self.goal = setup.goal().unwrap_or_default().to_string();
        self.finish = setup.finish().map_or("", |finish| finish.name()).into();
    }

    /// The goal that a tap on a game's card leaves: the form's own, if its rules are chosen already.
    pub fn goal_of(&self, setup: Setup) -> String {
        if self.rules() == Some(setup.rules()) {
            self.goal.trim().chars().take(4).collect()
        } else {
            setup.goal().unwrap_or_default().to_string()
        }
    }

    /// Takes a file of house rules, with its goal and finish.
    ///
    /// # Errors
    ///
    /// If it can't be read. Nothing changes then.
    pub fn open(&mut self, file_name: &str, bytes: &[u8]) -> Result<(), Problem> {
        let stem = file_name
            .rsplit_once('.')
            .map_or(file_name, |(stem, _)| stem);
        let file = RulesFile::from_bytes(bytes, &crate::rules_name(stem))?;
        self.choose(file.rules());
        (self.goal, self.finish) = (file.goal().to_string(), file.finish().name().into());
        Ok(())
    }

    /// What a seat is called if nobody types a name.
    pub fn usual_name(&self, seat: usize) -> String {
        let is_computer = self.seats[seat].level.is_some();
        let alike = self.seats[..=seat].iter();
        match (
            is_computer,
            alike.filter(|it| it.level.is_some() == is_computer).count(),
        ) {
            (true, 1) => "Computer".into(),
            (true, number) => format!("Computer {number}"),
            (false, number) => format!("Player {number}"),
        }
    }

    /// The game that it describes.
    ///
    /// # Errors
    ///
    /// If the goal or a name can't be used.
    pub fn table(&self) -> Result<Table, Objection> {
        let other = |problem: Problem| Objection::Other(problem.message);
        let mut settings = Settings::default();
        settings.rules_file = Some(self.file().map_err(other)?);
        let goal = self.goal.trim().parse().ok();
        settings.goal = Some(
            goal.filter(|goal| (1..=MAX_GOAL).contains(goal))
                .ok_or(Objection::Goal)?,
        );
        settings.finish = self.finish.parse().ok();
        settings.players = Some(self.players()?);
        settings.table().map_err(other)
    }

    fn players(&self) -> Result<Players, Objection> {
        let (mut names, mut entries) = (Vec::<String>::new(), Vec::new());
        for (index, seat) in self.seats.iter().enumerate() {
            let others = names.iter().map(String::as_str);
            let name = match (seat.level, seat.name.trim()) {
                (Some(_), _) => self.usual_name(index),
                (None, "") => names::checked(&self.usual_name(index), others)?,
                (None, typed) => names::checked(typed, others)?,
            };
            let level = seat.level.map(|level| format!("={}", LEVELS[level].1));
            entries.push(name.clone() + &level.unwrap_or_default());
            names.push(name);
        }
        let players = entries.join(",").parse::<Players>();
        players.map_err(|error| Objection::Other(error.to_string()))
    }
}

fn key(mode: Mode) -> String {
    format!("pig.draft.{mode}")
}
