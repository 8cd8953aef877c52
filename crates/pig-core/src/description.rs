//! A rule set as data: what is thrown, how likely each throw is, and what it scores.

use std::borrow::Cow;

use crate::{Finish, Pig, Throw};

/// What a throw does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// It adds to the turn total.
    Points(u32),
    /// The turn total is lost.
    Bust,
    /// The turn total and the banked score are lost.
    Wipeout,
    /// The player leaves the game.
    Out,
}

/// All that there is to know of a rule set. [`Rules::description`](crate::Rules::description)
/// gives one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Description {
    /// The name in flags, logs and titles.
    pub name: Cow<'static, str>,
    /// The goal, unless a game sets another.
    pub goal: u32,
    /// The finish, unless a game sets another.
    pub finish: Finish,
    /// What is thrown.
    pub pieces: Pieces,
    /// How many times a pair that scores is counted.
    pub doubles: u32,
    /// Throws that do something else than the fields above say. A pair counts in either order.
    pub exceptions: Cow<'static, [(Throw, Outcome)]>,
}

/// What is thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pieces {
    /// Dice, which score their sum.
    Dice(DiceSet),
    /// Two pigs, which score their sum. Two siders score 1 if they are alike, and else bust.
    Pigs(PigSet),
}

/// One die, or two alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct DiceSet {
    /// How many dice there are.
    pub count: u8,
    /// The faces are 1 to this.
    pub sides: u8,
    /// A bit for each face that busts: `1 << face`.
    pub busts: u32,
}

/// Two pigs alike. Each list is in the order of [`Pig::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PigSet {
    /// How often a pig lands each way.
    pub weights: [u32; 6],
    /// What a pig scores each way.
    pub points: [u32; 6],
    /// So many throws in so many are oinkers. With this, a piggyback is a throw too.
    pub oinker: Option<[u32; 2]>,
}

impl Description {
    /// What `throw` does, or `None` if it is no throw under these rules.
    #[inline(always)]
    pub(crate) fn score(&self, throw: Throw) -> Option<Outcome> {
        let usual = self.usual_score(throw)?;
        let mut exceptions = self.exceptions.iter();
        let exception =
            exceptions.find(|&&(listed, _)| listed == throw || listed == throw.swapped());
        Some(exception.map_or(usual, |&(_, outcome)| outcome))
    }

    /// What `throw` would do with no exceptions.
    #[inline(always)]
    pub(crate) fn usual_score(&self, throw: Throw) -> Option<Outcome> {
        let pair = |first: u32, second: u32, is_double: bool| {
            let times = if is_double { self.doubles } else { 1 };
            first.saturating_add(second).saturating_mul(times)
        };
        match (&self.pieces, throw) {
            (Pieces::Dice(dice), Throw::Die(face)) => dice.score(&[face], face.into()),
            (Pieces::Dice(dice), Throw::Dice(a, b)) => {
                dice.score(&[a, b], pair(a.into(), b.into(), a == b))
            }
            (Pieces::Pigs(pigs), Throw::Pigs(a, b)) => Some(match a.is_sider() && b.is_sider() {
                true if a == b => Outcome::Points(1),
                true => Outcome::Bust,
                false => Outcome::Points(pair(
                    pigs.points[a as usize],
                    pigs.points[b as usize],
                    a == b,
                )),
            }),
            (Pieces::Pigs(pigs), Throw::Oinker) => pigs.oinker.map(|_| Outcome::Wipeout),
            (Pieces::Pigs(pigs), Throw::Piggyback) => pigs.oinker.map(|_| Outcome::Out),
            _ => None,
        }
    }

    /// Every throw that can be made or typed, with its chance, which may be 0.
    pub(crate) fn possible_throws(&self) -> Vec<(Throw, f64)> {
        match &self.pieces {
            Pieces::Dice(dice) => dice.throws(),
            Pieces::Pigs(pigs) => pigs.throws(),
        }
    }
}

impl DiceSet {
    #[inline(always)]
    fn score(&self, faces: &[u8], points: u32) -> Option<Outcome> {
        let fits = faces.len() == self.count.into()
            && faces.iter().all(|face| (1..=self.sides).contains(face));
        let busts = || faces.iter().any(|&face| self.busts_on(face));
        fits.then(|| {
            if busts() {
                Outcome::Bust
            } else {
                Outcome::Points(points)
            }
        })
    }

    /// Whether a throw with this face busts, unless it is an exception.
    #[inline]
    pub fn busts_on(&self, face: u8) -> bool {
        self.busts.unbounded_shr(face.into()) & 1 == 1
    }

    fn throws(&self) -> Vec<(Throw, f64)> {
        let faces = || 1..=self.sides;
        let chance = 1.0 / f64::from(self.sides).powi(self.count.into());
        match self.count {
            1 => faces().map(|face| (Throw::Die(face), chance)).collect(),
            _ => faces()
                .flat_map(|a| faces().map(move |b| (Throw::Dice(a, b), chance)))
                .collect(),
        }
    }
}

impl PigSet {
    /// The pig whose share of the weights, counted from 0, includes `number`.
    #[inline]
    pub fn pick(&self, number: u32) -> Option<Pig> {
        let mut cutoff = 0;
        let passed = self.weights.into_iter().filter(|weight| {
            cutoff += weight;
            cutoff <= number
        });
        Pig::ALL.get(passed.count()).copied()
    }

    fn throws(&self) -> Vec<(Throw, f64)> {
        let oinker = self
            .oinker
            .map(|[some, all]| f64::from(some) / f64::from(all));
        let apart = 1.0 - oinker.unwrap_or(0.0);
        let total = f64::from(self.weights.iter().sum::<u32>());
        let chance = |pig: Pig| f64::from(self.weights[pig as usize]) / total;
        let pairs =
            Pig::ALL.map(|a| Pig::ALL.map(|b| (Throw::Pigs(a, b), apart * chance(a) * chance(b))));
        let touching = oinker.map(|chance| [(Throw::Oinker, chance), (Throw::Piggyback, 0.0)]);
        pairs
            .into_iter()
            .flatten()
            .chain(touching.into_iter().flatten())
            .collect()
    }
}
