//! Who sits at the table.

use std::fmt;
use std::str::FromStr;

use pig_core::{MAX_SEATS, StrategyName};

use crate::names::{
    BEST_REPLY_HAS_NO_SEAT, PlayersError, fail, near_miss, parse_strategy, same_name,
    same_spelling, valid_name,
};
use crate::text::quote;

#[derive(Clone, Debug)]
struct Player {
    name: String,
    strategy: Option<StrategyName>,
}

/// One to eight players in seat order, with valid names that differ in more than case.
///
/// It parses from a count, or from a comma list of `NAME`, `NAME=STRATEGY` and bare strategies.
///
/// ```
/// use pig_notation::Players;
///
/// let players: Players = "Ann, cpu, cpu".parse()?;
/// assert_eq!(players.to_string(), "Ann, cpu, cpu 2=optimal");
/// assert!("Ann, hold20".parse::<Players>().is_err());
/// # Ok::<(), pig_notation::PlayersError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Players {
    list: Vec<Player>,
    /// Whether only their number was given, so that a record may still name them.
    counted: bool,
}

impl Players {
    /// The number of players.
    pub fn seats(&self) -> usize {
        self.list.len()
    }

    /// The name of the player in `seat`. Panics if there is no such seat.
    pub fn name(&self, seat: usize) -> &str {
        &self.list[seat].name
    }

    /// Each seat's strategy, or `None` for a person.
    pub fn strategies(&self) -> impl Iterator<Item = Option<StrategyName>> {
        self.list.iter().map(|player| player.strategy)
    }

    /// Whether a computer sits in `seat`.
    pub fn is_computer(&self, seat: usize) -> bool {
        self.list
            .get(seat)
            .is_some_and(|player| player.strategy.is_some())
    }

    /// The same with a computer called `cpu` in a new last seat.
    pub fn with_computer(mut self, strategy: StrategyName) -> Result<Self, PlayersError> {
        let name = self.unused_name("cpu");
        self.seat(name, Some(strategy))?;
        Ok(Self {
            counted: false,
            ..self
        })
    }

    /// Players with these valid and distinct names, and then `Player N` until `seats` are filled.
    /// As in a list, a name that is a strategy is a computer's.
    pub(crate) fn named(names: &[String], seats: usize) -> Self {
        let player = |name: String| Player {
            strategy: name.parse().ok(),
            name,
        };
        let mut players = Self {
            list: names.iter().cloned().map(player).collect(),
            counted: false,
        };
        for name in (names.len() + 1..).map(|number| format!("Player {number}")) {
            if players.seats() >= seats {
                break;
            }
            if players.seat_of(&name).is_none() {
                players.list.push(player(name));
            }
        }
        players
    }

    /// Parses a list in a record of moves, where `Computer` is just what someone was called.
    pub(crate) fn from_record(text: &str) -> Result<Self, PlayersError> {
        let text = text.trim();
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            return match text.parse() {
                Ok(count @ 1..=MAX_SEATS) => Ok(Self {
                    counted: true,
                    ..Self::named(&[], count)
                }),
                _ => fail(format!(
                    "a table has 1 to {MAX_SEATS} players, not {}",
                    quote(text)
                )),
            };
        }
        let mut players = Self::named(&[], 0);
        for entry in text.split(',') {
            let (name, strategy) = match entry.split_once('=') {
                Some((name, strategy)) => {
                    (valid_name(name)?, Some(parse_strategy(strategy.trim())?))
                }
                None => {
                    let name = valid_name(entry)?;
                    match name.parse() {
                        Ok(strategy) => (players.unused_name(&name), Some(strategy)),
                        Err(_) => (name, None),
                    }
                }
            };
            players.seat(name, strategy)?;
        }
        Ok(players)
    }

    /// Refuses a person whose name looks like a try at a strategy.
    pub(crate) fn check_near_misses(&self) -> Result<(), PlayersError> {
        for Player { name, .. } in self.list.iter().filter(|player| player.strategy.is_none()) {
            if let Some(meant) = near_miss(name) {
                let name = quote(name);
                return fail(format!(
                    "{name} looks like a strategy: did you mean {meant}?"
                ));
            }
        }
        Ok(())
    }

    /// Names the player in `seat`, or seats a person there if it is the next free one.
    pub(crate) fn name_seat(&mut self, seat: usize, name: &str) -> Result<String, String> {
        let name = valid_name(name).map_err(|error| error.to_string())?;
        if self.seat_of(&name).is_some_and(|holder| holder != seat) {
            return Err(format!("there is already a player called {}", quote(&name)));
        } else if name.parse::<StrategyName>().is_ok() {
            return Err(format!(
                "{} can't be a name: it is a strategy",
                quote(&name)
            ));
        }
        match self.list.get_mut(seat) {
            Some(player) => player.name.clone_from(&name),
            None => self
                .seat(name.clone(), None)
                .map_err(|error| error.to_string())?,
        }
        Ok(name)
    }

    /// The players in these seats, in that order.
    pub(crate) fn reseated(&self, seats: &[usize]) -> Self {
        Self {
            list: seats.iter().map(|&seat| self.list[seat].clone()).collect(),
            counted: false,
        }
    }

    pub(crate) fn is_counted(&self) -> bool {
        self.counted
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.list.iter().map(|player| player.name.as_str())
    }

    pub(crate) fn seat_of(&self, name: &str) -> Option<usize> {
        self.names().position(|known| same_name(known, name))
    }

    fn unused_name(&self, base: &str) -> String {
        let numbered = (2..).map(|number| format!("{base} {number}"));
        let mut names = std::iter::once(base.to_owned()).chain(numbered);
        names
            .find(|name| self.seat_of(name).is_none())
            .unwrap_or_default()
    }

    fn seat(&mut self, name: String, strategy: Option<StrategyName>) -> Result<(), PlayersError> {
        if self.seats() == MAX_SEATS {
            return fail(format!("a table has at most {MAX_SEATS} players"));
        }
        // A saved log may have two names that differ only in how an accent is stored.
        if self.names().any(|known| same_spelling(known, &name)) {
            return name_is_taken(&name);
        }
        if strategy == Some(StrategyName::BestReply) {
            return fail(BEST_REPLY_HAS_NO_SEAT.into());
        }
        self.list.push(Player {
            name: valid_name(&name)?,
            strategy,
        });
        Ok(())
    }
}

impl PartialEq for Players {
    fn eq(&self, other: &Self) -> bool {
        self.strategies().eq(other.strategies())
            && self
                .names()
                .zip(other.names())
                .all(|(a, b)| same_name(a, b))
    }
}

impl Eq for Players {}

impl FromStr for Players {
    type Err = PlayersError;

    fn from_str(text: &str) -> Result<Self, PlayersError> {
        let players = Self::from_record(text)?;
        players.check_near_misses()?;
        for (seat, name) in players.names().enumerate() {
            if players.seat_of(name) != Some(seat) {
                return name_is_taken(name);
            }
        }
        Ok(players)
    }
}

fn name_is_taken<T>(name: &str) -> Result<T, PlayersError> {
    fail(format!("two players are called {}", quote(name)))
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = self
            .list
            .iter()
            .map(|Player { name, strategy }| match strategy {
                Some(strategy) if name.parse() != Ok(*strategy) => format!("{name}={strategy}"),
                _ => name.clone(),
            });
        f.write_str(&entries.collect::<Vec<_>>().join(", "))
    }
}
