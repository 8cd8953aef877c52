//! Who has most points, and how the throws compare with their odds.

use std::cmp::Reverse;
use std::io::{self, Write};

use pig_core::{Outcome, Rules, Throw};
use pig_notation::called;

use super::game::{ClassGame, Pupil};
use crate::pad::pad;
use crate::words::spreadsheet_text;

/// How often one kind of throw has come up.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    /// A face, a call of pigs, or what two dice score.
    pub name: String,
    /// How many there have been.
    pub seen: usize,
    /// The chance of one.
    pub chance: f64,
}

impl Count {
    /// One for each kind of throw under `rules`, from how often each throw was `seen`.
    pub(crate) fn all(rules: Rules, seen: impl IntoIterator<Item = (Throw, usize)>) -> Vec<Self> {
        // Two dice have too many pairs to compare, so they go by what they do.
        let kind = |throw: Throw| match (throw, rules.score(throw)) {
            (Throw::Dice(..), Some(Outcome::Points(points))) => {
                (points, format!("{points} points"))
            }
            (Throw::Dice(..), Some(Outcome::Bust)) => (0, "bust".into()),
            (Throw::Dice(..), _) => (0, "wipeout".into()),
            _ => (0, called(throw, rules).min(called(throw.swapped(), rules))),
        };
        let mut keys = pad(rules);
        keys.sort_by_cached_key(|key| kind(key.throw).0);
        let chances = keys.into_iter().map(|key| (key.throw, 0, key.chance));
        let sightings = seen.into_iter().map(|(throw, times)| (throw, times, 0.0));
        let mut counts: Vec<Self> = Vec::new();
        for (throw, seen, chance) in chances.chain(sightings) {
            let (_, name) = kind(throw);
            match counts.iter_mut().find(|count| count.name == name) {
                Some(count) => {
                    (count.seen, count.chance) = (count.seen + seen, count.chance + chance)
                }
                None => counts.push(Self { name, seen, chance }),
            }
        }
        counts.retain(|count| count.chance > 0.0 || count.seen > 0);
        counts
    }
}

impl ClassGame {
    /// Everyone with their rank, from the highest score. Equal scores share one.
    pub fn ranking(&self) -> Vec<(usize, &Pupil)> {
        let ahead = |own: &Pupil| {
            self.pupils()
                .iter()
                .filter(|other| other.score() > own.score())
                .count()
        };
        let mut ranking =
            Vec::from_iter(self.pupils().iter().map(|pupil| (1 + ahead(pupil), pupil)));
        ranking.sort_by_key(|(_, pupil)| Reverse(pupil.score()));
        ranking
    }

    /// The tally of all the throws so far.
    pub fn counts(&self) -> Vec<Count> {
        Count::all(self.rules, self.all_throws().map(|throw| (throw, 1)))
    }

    /// `rank,name,total`, and a column for each round so far.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(out);
        let rounds = (1..=self.round() + 1).map(|round| format!("round {round}"));
        writer.write_record(
            ["rank", "name", "total"]
                .map(String::from)
                .into_iter()
                .chain(rounds),
        )?;
        for (rank, pupil) in self.ranking() {
            let start = [
                rank.to_string(),
                spreadsheet_text(&pupil.name),
                pupil.score().to_string(),
            ];
            writer.write_record(
                start
                    .into_iter()
                    .chain(pupil.gains.iter().map(i64::to_string)),
            )?;
        }
        writer.flush()
    }
}
