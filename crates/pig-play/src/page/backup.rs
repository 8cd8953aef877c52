//! Files that come in: one game, or a backup of everything. Opening either never doubles a game.

use std::collections::BTreeMap;

use pig_notation::{Amendment, Beat, Log, Throws, decode};
use serde::{Deserialize, Serialize};

use super::games::{ABOUT, GAME, Id, begun_at, has_begun, key};
use super::store::Store;
use super::trouble::{Unreadable, read_log};
use crate::{Aids, plural};

const PREFIX: &str = "pig.";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Backup {
    #[serde(rename = "pig-backup")]
    version: u32,
    /// Each text in storage, by its key.
    #[serde(default)]
    saved: BTreeMap<String, String>,
}

/// What opening a file did.
#[derive(Debug, PartialEq)]
pub enum Restored {
    /// It was one game, which is now stored under this id.
    Game(Id),
    /// It was a backup.
    Backup {
        /// How many games are new here, or have come further.
        games: usize,
        /// How many were here already.
        known: usize,
        /// How many other things were left as they are here, though the backup has them otherwise.
        kept: usize,
    },
}

impl Restored {
    /// What a backup brought, in a sentence or two.
    pub fn describe(&self) -> String {
        let &Self::Backup { games, known, kept } = self else {
            return String::new();
        };
        let mut text = format!("The backup brought {}", plural(games, "game"));
        if known > 0 {
            text += &format!(", and {known} more that you had already");
        }
        if kept > 0 {
            text += ". Where it has other settings, or another lesson, yours were kept";
        }
        text + "."
    }
}

impl Store {
    /// Everything that the page has stored, as the text of one file.
    pub fn backup(&self) -> String {
        let keys = self
            .names(PREFIX)
            .into_iter()
            .map(|name| format!("{PREFIX}{name}"));
        let saved = keys
            .filter_map(|key| Some((key.clone(), self.get(&key)?)))
            .collect();
        let backup = Backup {
            version: VERSION,
            saved,
        };
        serde_json::to_string_pretty(&backup).expect("it is plain data")
    }

    /// Takes in a game's log or a backup, at the time `now`.
    ///
    /// # Errors
    ///
    /// If it is neither. Nothing changes then.
    pub fn open(&self, bytes: &[u8], now: u64) -> Result<Restored, Unreadable> {
        let text = decode(bytes).map_err(|_| Unreadable::of_bytes(bytes))?;
        let logs = self
            .ids()
            .into_iter()
            .filter_map(|id| Some((id, self.log(id)?.ok()?)));
        if !text.trim_start().starts_with('{') || !text.contains("pig-backup") {
            let log = read_log(bytes)?;
            let id = begun_at(&log).filter(|&id| id < now).unwrap_or(now);
            return Ok(Restored::Game(
                self.merge(&mut logs.collect(), log, id, None).0,
            ));
        }
        let backup: Backup = serde_json::from_str(&text).map_err(|_| Unreadable::DamagedBackup)?;
        if backup.version != VERSION {
            return Err(Unreadable::Newer);
        }
        Ok(self.restore(&mut logs.collect(), &backup.saved))
    }

    fn restore(&self, here: &mut Vec<(Id, Log)>, saved: &BTreeMap<String, String>) -> Restored {
        let (mut games, mut known, mut kept) = (0, 0, 0);
        let is_wanted = |name: &str| name.starts_with(PREFIX) && !name.starts_with(ABOUT);
        for (name, text) in saved.iter().filter(|(name, _)| is_wanted(name)) {
            let old_id = name.strip_prefix(GAME).and_then(|id| id.parse().ok());
            match (
                old_id.zip(old_id.and_then(|_| read_log(text.as_bytes()).ok())),
                self.get(name),
            ) {
                (Some((_, log)), _) if !has_begun(&log) => {}
                (Some((old_id, log)), _) => {
                    let (id, is_news) = self.merge(here, log, old_id, Some(old_id));
                    *(if is_news { &mut games } else { &mut known }) += 1;
                    let about = saved.get(&key(ABOUT, old_id));
                    if let Some(about) = about.filter(|_| self.get(&key(ABOUT, id)).is_none()) {
                        self.set(&key(ABOUT, id), about);
                    }
                }
                (None, None) => self.set(name, text),
                (None, Some(own)) => kept += usize::from(own != *text),
            }
        }
        Restored::Backup { games, known, kept }
    }

    /// Stores a game under the first free id from `wanted`, or else in place of an earlier state of
    /// itself. A backup knows its `own_id`. It gives the id, and whether anything was new.
    fn merge(
        &self,
        here: &mut Vec<(Id, Log)>,
        mut log: Log,
        wanted: Id,
        own_id: Option<Id>,
    ) -> (Id, bool) {
        let is_it = |(id, other): &&mut (Id, Log)| is_same_game(&log, other, own_id == Some(*id));
        let Some((id, other)) = here.iter_mut().find(is_it) else {
            let id = (wanted..Id::MAX)
                .find(|&id| self.text(id).is_none())
                .unwrap_or(0);
            self.set(&key(GAME, id), log.text());
            here.push((id, log));
            return (id, true);
        };
        let progress = |log: &Log| (log.history().game().is_over(), log.story().beats().count());
        let is_further = progress(&log) > progress(other);
        if is_further {
            Aids::recorded(other.text()).record(&mut log);
            self.set(&key(GAME, *id), log.text());
            *other = log;
        }
        (*id, is_further)
    }
}

/// A game that began on the page says when. Any other is known by its table, its seed and its moves,
/// or by having the same id in a backup.
fn is_same_game(one: &Log, other: &Log, has_same_id: bool) -> bool {
    if one.throws() != other.throws()
        || one.story().opening_table() != other.story().opening_table()
    {
        return false;
    }
    if let Some((one, other)) = begun_at(one).zip(begun_at(other)) {
        return one == other;
    }
    fn what<'a>(
        (beat, _): (Beat<'a>, pig_core::Game),
    ) -> Option<Result<pig_core::Move, &'a Amendment>> {
        match beat {
            Beat::Moved(event) => Some(Ok(event.played)),
            Beat::Amended(amendment, _) => Some(Err(amendment)),
            _ => None,
        }
    }
    let mut pairs = one
        .story()
        .beats()
        .map(what)
        .zip(other.story().beats().map(what));
    // With real throws and no move yet, nothing shows that two games are one.
    let has_evidence = one.throws() != Throws::Manual || has_begun(one) == has_begun(other);
    has_same_id || has_evidence && pairs.all(|(one, other)| one == other)
}
