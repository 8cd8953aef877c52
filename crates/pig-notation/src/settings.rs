//! A game's settings: partly known, and then settled.

use std::fmt;

use pig_core::{Finish, GameKind, Rules, Setup, SetupError};

use crate::rules_file::inline_rules;
use crate::{Players, Problem, ProblemKind, RulesFile};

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
    /// Rules from a file, in place of a name. Its goal and finish apply unless others are set here.
    pub rules_file: Option<RulesFile>,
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
    ///
    /// # Errors
    ///
    /// If the game is unknown, or the settings contradict each other or break a limit.
    pub fn table(&self) -> Result<Table, Problem> {
        self.settle()
            .map_err(|(_, message)| Problem::new(ProblemKind::Settings, message))
    }

    /// The same, with the key of the setting at fault.
    pub(crate) fn settle(&self) -> Result<Table, (&'static str, String)> {
        let rules = self.settle_rules()?;
        let game = rules.game();
        let players =
            (self.players.clone()).unwrap_or_else(|| Players::named(&[], game.default_seats()));
        let blame = |key| {
            move |error| match error {
                SetupError::SingleTurn => (key, format!("{error}; use --players 2 for a game")),
                _ => (key, error.to_string()),
            }
        };
        let mut setup = Setup::new(rules, players.seats()).map_err(blame("players"))?;
        let file = self.rules_file.filter(|_| players.seats() > 1);
        if let Some(goal) = self.goal.or(file.map(|file| file.goal())) {
            setup = setup.with_goal(goal).map_err(blame("goal"))?;
        }
        if let Some(finish) = self.finish.or(file.map(|file| file.finish())) {
            setup = setup.with_finish(finish).map_err(blame("finish"))?;
        }
        Ok(Table { setup, players })
    }

    pub(crate) fn settle_rules(&self) -> Result<Rules, (&'static str, String)> {
        let unknown = "nothing says which game this is: add --game dice or --game pigs";
        let game = self.known_game().ok_or_else(|| ("game", unknown.into()))?;
        match (self.rules_file, &self.rules) {
            (Some(file), _) if file.game() == game => Ok(file.rules()),
            (Some(file), _) => Err((
                "rules",
                format!(
                    "the rules {} are for {}, not {game}",
                    file.rules(),
                    file.game()
                ),
            )),
            (None, Some(name)) => {
                Rules::named(game, name).map_err(|error| ("rules", error.to_string()))
            }
            (None, None) => Ok(game.default_rules()),
        }
    }

    pub(crate) fn has_rules(&self) -> bool {
        self.rules.is_some() || self.rules_file.is_some()
    }

    /// The game, if it is given or only one game has the named rules.
    pub(crate) fn known_game(&self) -> Option<GameKind> {
        self.game
            .or(self.rules_file.map(|file| file.game()))
            .or_else(|| {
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
    pub(crate) fn new(setup: Setup, players: Players) -> Self {
        Self { setup, players }
    }

    /// The same game for the players in these `seats`, in that order. It gives `None` unless they
    /// are seats of this table, each named once.
    pub fn reseated(&self, seats: &[usize]) -> Option<Self> {
        let is_new = |(index, seat): (usize, &usize)| {
            *seat < self.players.seats() && !seats[..index].contains(seat)
        };
        let setup = self.setup.with_seats(seats.len()).ok()?;
        seats
            .iter()
            .enumerate()
            .all(is_new)
            .then(|| Self::new(setup, self.players.reseated(seats)))
    }

    /// The rules, goal and finish.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// A player for each seat.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// The oldest version of the log that can express this table, so that older releases can read it.
    pub(crate) fn log_version(&self) -> u32 {
        let has_old_finish = matches!(
            self.setup.finish(),
            None | Some(Finish::First | Finish::Round)
        );
        if self.setup.rules().is_built_in() && has_old_finish {
            1
        } else {
            2
        }
    }

    /// Each setting as a log's header has it.
    pub(crate) fn header(&self) -> impl Iterator<Item = (&'static str, String)> {
        let rules = self.setup.rules();
        let values = [
            ("game", Some(rules.game().to_string())),
            (
                "rules",
                Some(match rules.is_built_in() {
                    true => rules.to_string(),
                    false => inline_rules(rules),
                }),
            ),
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
