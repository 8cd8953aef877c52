//! Finds throws that only repeat earlier ones, as they do when a program seeds its generator from
//! the clock, or not at all. Counted again, they would make fair dice look loaded.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use pig_core::{Outcome, Rules, Throw};
use statrs::distribution::{Binomial, DiscreteCDF};

use super::limits::NO_ACCIDENT;
use crate::learn::Toss;

/// An opening of this many throws is seldom shared by chance.
const LONG_OPENING: usize = 4;
/// A shorter one is compared only with this many of the latest.
const RECENT: usize = 2;
/// More different throws than a die has. A die that is stuck must not explain itself.
const VARIETY: usize = 8;

/// The chance of each throw. A bust that is shown only in words is `None`.
pub(super) struct Chances(HashMap<Option<Throw>, f64>);

impl Chances {
    /// Loaded dice repeat more by chance, so a throw counts as at least as likely as it was common,
    /// once there is enough variety to tell.
    pub(super) fn new(rules: Rules, tosses: &[&Toss]) -> Self {
        let (mut chances, mut shares) = (HashMap::new(), HashMap::new());
        for (throw, chance) in rules.throws() {
            chances.insert(Some(throw), chance);
            if rules.score(throw) == Some(Outcome::Bust) {
                *chances.entry(None).or_default() += chance;
            }
        }
        for toss in tosses {
            *shares.entry(toss.throw).or_insert(0.0) += 1.0 / tosses.len() as f64;
        }
        if shares.len() > VARIETY {
            for (throw, share) in shares {
                chances
                    .entry(throw)
                    .and_modify(|chance: &mut f64| *chance = chance.max(share));
            }
        }
        Self(chances)
    }

    fn of(&self, toss: &Toss) -> f64 {
        self.0.get(&toss.throw).copied().unwrap_or(1.0)
    }

    /// Whether pairs of throws are alike more often than chance allows.
    pub(super) fn are_too_alike<'a>(
        &self,
        pairs: impl Iterator<Item = (&'a Toss, &'a Toss)>,
    ) -> bool {
        let likeliest = self.0.values().copied().fold(0.0, f64::max);
        let (count, alike) = pairs.fold((0, 0), |(count, alike), (a, b)| {
            (count + 1, alike + u64::from(a.throw == b.throw))
        });
        // Generous enough that a die with a face or two missing is left to the test of the odds.
        chance_of_at_least(alike, count, (2.0 * likeliest).min(1.0)) < NO_ACCIDENT
    }

    /// The throws that are no repeats, given each run's turns, and whether there were any repeats.
    pub(super) fn fair_sample<'a>(
        &self,
        mut runs: Vec<Vec<Vec<&'a Toss>>>,
        is_one_turn: bool,
    ) -> (Vec<&'a Toss>, bool) {
        let whole: Vec<Vec<&Toss>> = runs.iter().map(|turns| turns.concat()).collect();
        let runs_repeat = self.repeat(&whole);
        if runs_repeat && is_one_turn {
            return (fresh(&whole), true);
        }
        if runs_repeat {
            // Games from one seed soon differ, as a computer draws numbers of its own, but still
            // share their numbers. Only the first throw is sure to show which they are.
            let mut firsts = HashSet::new();
            runs.reverse();
            runs.retain(|turns| {
                firsts.insert(turns.iter().flatten().next().map(|toss| toss.throw))
            });
        }
        let turns = runs.concat();
        match self.repeat(&turns) {
            true => (fresh(&turns), true),
            false => (turns.concat(), runs_repeat),
        }
    }

    /// Whether these runs or turns start alike more often, or for longer, than chance allows.
    fn repeat(&self, sequences: &[Vec<&Toss>]) -> bool {
        let firsts: Vec<&Toss> = sequences
            .iter()
            .filter_map(|tosses| tosses.first().copied())
            .collect();
        let bound = NO_ACCIDENT / (sequences.len() as f64).powi(2);
        let mut seen = HashSet::new();
        let shares_long_opening = sequences.iter().any(|tosses| {
            let openings = openings(tosses).skip(1).zip(tosses);
            let shared = openings.filter(|(opening, _)| !seen.insert(*opening));
            shared.map(|(_, toss)| self.of(toss)).product::<f64>() < bound
        });
        let never_differ =
            firsts.len() >= 8 && firsts.iter().all(|first| first.throw == firsts[0].throw);
        // A player's turns come a round apart.
        let is_periodic = |gap: usize| {
            self.are_too_alike(
                firsts
                    .windows(gap + 1)
                    .map(|window| (window[0], window[gap])),
            )
        };
        shares_long_opening || never_differ || (1..=RECENT).any(is_periodic)
    }
}

/// The throws that follow an opening which no earlier sequence had. Whether a throw counts
/// doesn't depend on what it is, so the sample stays fair.
fn fresh<'a>(sequences: &[Vec<&'a Toss>]) -> Vec<&'a Toss> {
    let mut seen = HashSet::new();
    let mut short: [Vec<u64>; LONG_OPENING] = Default::default();
    let mut fresh = Vec::new();
    for tosses in sequences {
        for (index, (&toss, opening)) in tosses.iter().zip(openings(tosses)).enumerate() {
            let is_new = match short.get_mut(index) {
                Some(earlier) => {
                    let is_new = !earlier
                        .iter()
                        .rev()
                        .take(RECENT)
                        .any(|&other| other == opening);
                    earlier.push(opening);
                    is_new
                }
                None => seen.insert(opening),
            };
            fresh.extend(is_new.then_some(toss));
        }
    }
    fresh
}

/// A hash of each opening of `tosses`, from the empty one on.
fn openings(tosses: &[&Toss]) -> impl Iterator<Item = u64> {
    let longer = tosses.iter().scan(DefaultHasher::new(), |hasher, toss| {
        toss.throw.hash(hasher);
        Some(hasher.finish())
    });
    std::iter::once(0).chain(longer)
}

/// The chance of `hits` or more in `trials`.
pub(super) fn chance_of_at_least(hits: u64, trials: u64, chance: f64) -> f64 {
    let binomial =
        Binomial::new(chance.clamp(0.0, 1.0), trials).expect("the chance is from 0 to 1");
    hits.checked_sub(1).map_or(1.0, |fewer| binomial.sf(fewer))
}
