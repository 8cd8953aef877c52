//! A game that is being set up. Each mode's last one is offered again.

use pig_core::{MAX_GOAL, MAX_SEATS, Rules, Setup};
use pig_notation::{Players, Problem, RulesFile, Settings, Table, write_rules};
use pig_play::LEVELS;
use serde::{Deserialize, Serialize};

use crate::route::Mode;
use crate::store;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    /// The rules, as the text of their file.
    rules: String,
    /// As it was typed.
    pub(crate) goal: String,
    /// Its name.
    pub(crate) finish: String,
    pub(crate) seats: Vec<Seat>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    /// A person's name as it was typed. It may be empty.
    pub(crate) name: String,
    /// A computer's place among the [`LEVELS`].
    pub(crate) level: Option<usize>,
}

impl Seat {
    pub(crate) const COMPUTER: Self = Self {
        name: String::new(),
        level: Some(1),
    };
}

impl Draft {
    pub(crate) fn load(mode: Mode) -> Self {
        store::recall(&key(mode))
            .filter(Self::is_sound)
            .unwrap_or_else(|| {
                let rival = if mode == Mode::Computer {
                    Seat::COMPUTER
                } else {
                    Seat::default()
                };
                let mut draft = Self {
                    rules: String::new(),
                    goal: String::new(),
                    finish: String::new(),
                    seats: vec![Seat::default(), rival],
                };
                draft.choose(match mode {
                    Mode::Computer | Mode::Friends => Rules::DiceClassroom,
                    Mode::Score => Rules::Boxed,
                    Mode::Lesson => Rules::Classic,
                });
                draft
            })
    }

    pub(crate) fn save(&self, mode: Mode) {
        store::remember(&key(mode), self);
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

    pub(crate) fn rules(&self) -> Option<Rules> {
        self.file().ok().map(|file| file.rules())
    }

    /// Takes these rules, with their own goal and finish unless others have been chosen.
    pub(crate) fn choose(&mut self, rules: Rules) {
        let (old, new) = (
            self.rules().unwrap_or(rules).description(),
            rules.description(),
        );
        if self.goal.is_empty() || self.goal == old.goal.to_string() {
            self.goal = new.goal.to_string();
        }
        if self.finish.is_empty() || self.finish == old.finish.name() {
            self.finish = new.finish.name().into();
        }
        if let Ok(setup) = Setup::new(rules, 2) {
            self.rules = write_rules(setup);
        }
    }

    /// Takes a file of house rules, with its goal and finish.
    pub(crate) fn open(&mut self, file_name: &str, bytes: &[u8]) -> Result<(), Problem> {
        let stem = file_name
            .rsplit_once('.')
            .map_or(file_name, |(stem, _)| stem);
        let file = RulesFile::from_bytes(bytes, &pig_play::rules_name(stem))?;
        self.choose(file.rules());
        (self.goal, self.finish) = (file.goal().to_string(), file.finish().name().into());
        Ok(())
    }

    /// What a seat is called if nobody types a name.
    pub(crate) fn usual_name(&self, seat: usize) -> String {
        let is_computer = |seat: &Seat| seat.level.is_some();
        let alike = self.seats[..=seat]
            .iter()
            .filter(|other| is_computer(other) == is_computer(&self.seats[seat]));
        match (is_computer(&self.seats[seat]), alike.count()) {
            (true, 1) => "Computer".into(),
            (true, number) => format!("Computer {number}"),
            (false, number) => format!("Player {number}"),
        }
    }

    pub(crate) fn table(&self) -> Result<Table, String> {
        let mut settings = Settings::default();
        settings.rules_file = Some(self.file().map_err(|problem| problem.message)?);
        let goal = self
            .goal
            .trim()
            .parse()
            .ok()
            .filter(|goal| (1..=MAX_GOAL).contains(goal));
        settings.goal =
            Some(goal.ok_or_else(|| format!("a goal is a number from 1 to {MAX_GOAL}"))?);
        settings.finish = self.finish.parse().ok();
        settings.players = Some(self.players()?);
        settings.table().map_err(|problem| problem.message)
    }

    fn players(&self) -> Result<Players, String> {
        let entry = |(index, seat): (usize, &Seat)| match (seat.level, seat.name.trim()) {
            (Some(level), _) => Ok(format!("{}={}", self.usual_name(index), LEVELS[level].1)),
            (None, "") => Ok(self.usual_name(index)),
            (None, name) => check_name(name).map(|()| name.into()),
        };
        let entries: Result<Vec<_>, _> = self.seats.iter().enumerate().map(entry).collect();
        entries?
            .join(",")
            .parse::<Players>()
            .map_err(|error| error.to_string())
    }
}

/// Refuses what a list of players would take for more than one person's name.
fn check_name(name: &str) -> Result<(), String> {
    if name.contains([',', '=']) {
        return Err(format!(
            "“{name}” can't be a name: leave out commas and equals signs"
        ));
    }
    // With a strategy after it, a name is held only to the rules of spelling.
    format!("{name}=cpu")
        .parse::<Players>()
        .map_err(|error| error.to_string())?;
    if !name
        .parse::<Players>()
        .is_ok_and(|alone| !alone.is_computer(0))
    {
        return Err(format!(
            "“{name}” can't be a person's name: it sounds like a computer's"
        ));
    }
    Ok(())
}

fn key(mode: Mode) -> String {
    format!("pig.draft.{mode}")
}
