//! Saved games. Each is the text of its log.

use pig_notation::{Log, Problem, Source, Table, Throws};
use pig_play::{Aids, Tally, rematch};
use serde::{Deserialize, Serialize};

use crate::{browser, store};

const PREFIX: &str = "pig.game.";
/// The games that followed each other as rematches.
const SITTING: &str = "pig.sitting";
const HELP: &str = "pig.help";

/// When a game began or was opened from a file, in milliseconds since 1970.
pub(crate) type Id = u64;

/// What is shown beside every game.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Help {
    pub(crate) chances: bool,
    pub(crate) hints: bool,
    pub(crate) coach: bool,
}

impl Help {
    pub(crate) fn load() -> Self {
        store::recall(HELP).unwrap_or_default()
    }

    pub(crate) fn save(self) {
        store::remember(HELP, &self);
    }

    pub(crate) fn aids(self) -> Aids {
        Aids {
            hints: self.hints,
            coach: self.coach,
        }
    }

    pub(crate) fn any(self) -> bool {
        self != Self::default()
    }
}

pub(crate) fn key(id: Id) -> String {
    format!("{PREFIX}{id}")
}

/// The oldest first.
pub(crate) fn ids() -> Vec<Id> {
    let keys = store::keys();
    let mut ids: Vec<Id> = keys
        .iter()
        .filter_map(|key| key.strip_prefix(PREFIX)?.parse().ok())
        .collect();
    ids.sort_unstable();
    ids.dedup();
    ids
}

pub(crate) fn text(id: Id) -> Option<String> {
    store::get(&key(id))
}

pub(crate) fn read(file: impl AsRef<[u8]>) -> Result<Log, Problem> {
    Log::reopen(&Source::from_bytes(file.as_ref())?)
}

/// The game, unless it is missing or damaged.
pub(crate) fn log(id: Id) -> Option<Log> {
    read(text(id)?).ok()
}

/// A game with these players that nobody has moved in yet.
pub(crate) fn fresh(table: Table, keeps_score: bool) -> Log {
    let throws = if keeps_score {
        Throws::Manual
    } else {
        Throws::Seeded(browser::random_seed())
    };
    Log::new(table, throws)
}

pub(crate) fn add(log: &Log) -> Id {
    let latest = ids().last().copied();
    let id = browser::now().max(latest.map_or(0, |latest| latest.saturating_add(1)));
    store::set(&key(id), log.text());
    id
}

/// Saves a game from a file, unless it is here already and would count twice in the record.
pub(crate) fn import(bytes: &[u8]) -> Result<Id, Problem> {
    let log = read(bytes)?;
    let known = ids()
        .into_iter()
        .find(|&id| text(id).as_deref() == Some(log.text()));
    Ok(known.unwrap_or_else(|| add(&log)))
}

pub(crate) fn export(id: Id) {
    let name = format!("pig-{}.txt", browser::date(id));
    browser::download(&name, "text/plain", &text(id).unwrap_or_default());
}

fn sitting(id: Id) -> Vec<Id> {
    let games: Option<Vec<Id>> = store::recall(SITTING);
    games
        .filter(|games| games.contains(&id))
        .unwrap_or_else(|| vec![id])
}

/// How many games came before this one at its sitting.
pub(crate) fn rematches(id: Id) -> usize {
    sitting(id).iter().take_while(|&&game| game != id).count()
}

/// Begins the game after `id`, whose log this is.
pub(crate) fn add_rematch(id: Id, log: &Log) -> Id {
    let mut games = sitting(id);
    let next = add(&fresh(rematch(log), log.throws() == Throws::Manual));
    games.push(next);
    store::remember(SITTING, &games);
    next
}

/// The games won at the sitting that `id` is part of.
pub(crate) fn tally(id: Id) -> Tally {
    let mut tally = Tally::default();
    let logs = sitting(id).into_iter().filter_map(log);
    logs.filter(|log| log.history().game().is_over())
        .for_each(|log| tally.add(&log));
    tally
}
