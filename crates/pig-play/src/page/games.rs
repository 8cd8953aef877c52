//! Saved games. Each is the text of its log, with a note beside it of its help and its sitting.

use pig_notation::{Log, Table, Throws};
use serde::{Deserialize, Serialize};

use super::store::Store;
use super::trouble::{Unreadable, read_log};
use crate::{Aids, Tally, rematch};

pub(super) const GAME: &str = "pig.game.";
pub(super) const ABOUT: &str = "pig.about.";
/// Storage of version 1 has one help for all games, and only the latest sitting.
pub(super) const HELP_OF_VERSION_1: &str = "pig.help";
const SITTING_OF_VERSION_1: &str = "pig.sitting";
/// The comment by which a game is known again, when it comes back in a file.
const BEGUN: &str = "begun at ";
/// A game that nobody has moved in is kept for this long, in case its tab is still open.
const DAY_MS: u64 = 86_400_000;
/// How many of the latest games are looked at for those.
const LATEST: usize = 8;

/// When a game began, in milliseconds since 1970.
pub type Id = u64;

/// What is shown beside a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Help {
    /// Everyone's chance of winning.
    pub chances: bool,
    /// The better choice, before it is made.
    pub hints: bool,
    /// A word after a costly one.
    pub coach: bool,
}

impl Help {
    pub(super) fn aids(self) -> Aids {
        Aids {
            hints: self.hints,
            coach: self.coach,
        }
    }

    /// Whether there is any.
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

/// What a log doesn't say of its game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct About {
    pub(super) help: Help,
    /// The games that came before it at its sitting.
    pub(super) earlier: Vec<Id>,
    /// A hog call that waits: the length of the log when it was made, its caller, and its throw.
    pub(super) hog_call: Option<(usize, usize, String)>,
}

pub(super) fn key(kind: &str, id: Id) -> String {
    format!("{kind}{id}")
}

pub(super) fn has_begun(log: &Log) -> bool {
    log.story().beats().next().is_some()
}

/// When a game that was begun on the page began.
pub(super) fn begun_at(log: &Log) -> Option<Id> {
    let mut comments = log
        .text()
        .lines()
        .filter_map(|line| line.strip_prefix("# "));
    comments.find_map(|comment| comment.strip_prefix(BEGUN)?.parse().ok())
}

impl Store {
    /// Every game's, the oldest first.
    pub fn ids(&self) -> Vec<Id> {
        let mut ids = Vec::from_iter(self.names(GAME).iter().filter_map(|id| id.parse().ok()));
        ids.sort_unstable();
        ids
    }

    /// A game's log as it is stored.
    pub fn text(&self, id: Id) -> Option<String> {
        self.get(&key(GAME, id))
    }

    /// The game, if it is here.
    pub fn log(&self, id: Id) -> Option<Result<Log, Unreadable>> {
        self.text(id).map(|text| read_log(text.as_bytes()))
    }

    /// The games that somebody has moved in, and any that are damaged, the newest first.
    pub fn games(&self) -> impl Iterator<Item = (Id, Result<Log, Unreadable>)> {
        let all = self.ids().into_iter().rev();
        all.filter_map(|id| Some((id, self.log(id)?)))
            .filter(|(_, log)| log.as_ref().map_or(true, has_begun))
    }

    /// Begins a game at the time `now`.
    pub fn begin(&self, table: Table, throws: Throws, help: Help, now: u64) -> Id {
        let about = About {
            help,
            ..About::default()
        };
        self.add(Log::new(table, throws), &about, now)
    }

    /// Begins the game after `id`, whose log this is. `seed` is for where the page throws.
    pub fn begin_rematch(&self, id: Id, log: &Log, seed: u64, now: u64) -> Id {
        let mut about = self.about(id, log);
        about.earlier.push(id);
        let throws = match log.throws() {
            Throws::Manual => Throws::Manual,
            _ => Throws::Seeded(seed),
        };
        self.add(Log::new(rematch(log), throws), &about, now)
    }

    fn add(&self, mut log: Log, about: &About, now: u64) -> Id {
        let ids = self.ids();
        for &old in ids.iter().rev().take(LATEST) {
            if now.saturating_sub(old) > DAY_MS
                && self
                    .log(old)
                    .is_some_and(|it| it.is_ok_and(|it| !has_begun(&it)))
            {
                self.delete(old);
            }
        }
        let id = now.max(ids.last().map_or(0, |latest| latest.saturating_add(1)));
        log.comment(&format!("{BEGUN}{id}"));
        about.help.aids().record(&mut log);
        self.set(&key(GAME, id), log.text());
        self.remember(&key(ABOUT, id), about);
        id
    }

    /// Deletes a game, and gives each key and text that it had, with which it can be put back.
    pub fn delete(&self, id: Id) -> Vec<(String, String)> {
        let keys = [GAME, ABOUT].map(|kind| key(kind, id)).into_iter();
        let had = Vec::from_iter(keys.filter_map(|key| Some((key.clone(), self.get(&key)?))));
        had.iter().for_each(|(key, _)| self.remove(key));
        had
    }

    /// A game from a file, or from version 1, has the help that its log says it was played with.
    pub(super) fn about(&self, id: Id, log: &Log) -> About {
        self.recall(&key(ABOUT, id)).unwrap_or_else(|| {
            let Aids { hints, coach } = Aids::recorded(log.text());
            let help: Help = self.recall(HELP_OF_VERSION_1).unwrap_or_default();
            let mut earlier: Vec<Id> = self.recall(SITTING_OF_VERSION_1).unwrap_or_default();
            earlier.truncate(earlier.iter().position(|&it| it == id).unwrap_or(0));
            let help = Help {
                hints,
                coach,
                ..help
            };
            About {
                help,
                earlier,
                hog_call: None,
            }
        })
    }

    /// The games won at a sitting, up to the game `id`, whose log this is.
    pub fn tally(&self, id: Id, log: &Log) -> Tally {
        let earlier = self.about(id, log).earlier.into_iter();
        let logs = earlier
            .filter_map(|id| self.log(id)?.ok())
            .chain([log.clone()]);
        let mut tally = Tally::default();
        logs.filter(|log| log.history().game().is_over())
            .for_each(|log| tally.add(&log));
        tally
    }
}
