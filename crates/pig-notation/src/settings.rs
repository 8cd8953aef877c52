//! A game's settings: partly known, and then settled.

use std::fmt;

use pig_core::{Finish, GameKind, Rules, Setup, SetupError};

use crate::{Players, Problem, ProblemKind};

/// Where a game's throws come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Throws {
    /// Dice with this seed.
    Seeded(u64),
    /// A list given beforehand.
    Scripted,
    /// Real dice or pigs.
    Manual,
}

/// As a line of a log's header.
impl fmt::Display for Throws {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seeded(seed) => write!(f, "seed: {seed}"),
            Self::Scripted => f.write_str("throws: scripted"),
            Self::Manual => f.write_str("throws: manual"),
        }
    }
}

/// Settings from flags or a header, any of which may be missing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The game.
    pub game: Option<GameKind>,
    /// The name of a rule set. What `classroom` means depends on the game.
    pub rules: Option<String>,
    /// The goal.
    pub goal: Option<u32>,
    /// The finish.
    pub finish: Option<Finish>,
    /// The players.
    pub players: Option<Players>,
    /// Where the throws come from.
    pub throws: Option<Throws>,
}

impl Settings {
    /// Fills what is missing with the defaults of the game, and checks that the rest fits.
    pub fn table(&self) -> Result<Table, Problem> {
        self.settle()
            .map_err(|(_, message)| Problem::new(ProblemKind::Settings, message))
    }

    /// The same, with the key of the setting at fault.
    pub(crate) fn settle(&self) -> Result<Table, (&'static str, String)> {
        let game = self.known_game().ok_or_else(|| {
            (
                "game",
                "nothing says which game this is: add --game dice or --game pigs".into(),
            )
        })?;
        let rules = match &self.rules {
            Some(name) => Rules::named(game, name).map_err(|error| ("rules", error.to_string()))?,
            None => game.default_rules(),
        };
        let players =
            (self.players.clone()).unwrap_or_else(|| Players::named(&[], game.default_seats()));
        let blame = |key| {
            move |error| match error {
                SetupError::SingleTurn => (key, format!("{error}; use --players 2 for a game")),
                _ => (key, error.to_string()),
            }
        };
        let mut setup = Setup::new(rules, players.seats()).map_err(blame("players"))?;
        if let Some(goal) = self.goal {
            setup = setup.with_goal(goal).map_err(blame("goal"))?;
        }
        if let Some(finish) = self.finish {
            setup = setup.with_finish(finish).map_err(blame("finish"))?;
        }
        Ok(Table { setup, players })
    }

    /// The game, if it is given or only one game has the named rules.
    pub(crate) fn known_game(&self) -> Option<GameKind> {
        self.game.or_else(|| {
            let name = self.rules.as_deref()?;
            let mut sets = Rules::ALL
                .iter()
                .filter(|rules| name.eq_ignore_ascii_case(rules.name()));
            sets.next()
                .filter(|_| sets.next().is_none())
                .map(|rules| rules.game())
        })
    }
}

/// What is played, and by whom. [`Settings::table`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    setup: Setup,
    players: Players,
}

impl Table {
    /// The rules, goal and finish.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// A player for each seat.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// Each setting as a log's header has it.
    pub(crate) fn header(&self) -> impl Iterator<Item = (&'static str, String)> {
        let rules = self.setup.rules();
        let values = [
            ("game", Some(rules.game().to_string())),
            ("rules", Some(rules.to_string())),
            ("goal", self.setup.goal().map(|goal| goal.to_string())),
            (
                "finish",
                self.setup.finish().map(|finish| finish.to_string()),
            ),
            ("players", Some(self.players.to_string())),
        ];
        values
            .into_iter()
            .filter_map(|(key, value)| Some((key, value?)))
    }
}
