//! The rule sets: what is thrown, how likely each throw is, and what it scores.

use std::fmt;
use std::str::FromStr;

use crate::{Finish, ParseError, Pig, Throw};

/// Weights in the order of [`Pig::ALL`].
type PigWeights = [u32; 6];

const CLASSROOM_PIGS: PigWeights = [33, 33, 10, 20, 3, 1];
// Counts from 6,000 real throws: J. C. Kern, Journal of Statistics Education 14(3), 2006.
const BOXED_PIGS: PigWeights = [4180, 3607, 1057, 2674, 363, 73];
const BOXED_OINKERS: u32 = 23;
const BOXED_THROWS: u32 = 6000;

/// Which of the two games is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameKind {
    /// Pig, with dice.
    Dice,
    /// Pass the Pigs.
    Pigs,
}

impl GameKind {
    /// The rules of this game's course assignment.
    pub fn default_rules(self) -> Rules {
        match self {
            GameKind::Dice => Rules::DiceClassroom,
            GameKind::Pigs => Rules::PigsClassroom,
        }
    }

    /// The number of players in this game's course assignment.
    pub fn default_seats(self) -> usize {
        match self {
            GameKind::Dice => 2,
            GameKind::Pigs => 1,
        }
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            GameKind::Dice => "dice",
            GameKind::Pigs => "pigs",
        })
    }
}

impl FromStr for GameKind {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.to_ascii_lowercase().as_str() {
            "dice" => Ok(GameKind::Dice),
            "pigs" => Ok(GameKind::Pigs),
            _ => Err(ParseError::Game(text.to_owned())),
        }
    }
}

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

/// A rule set.
///
/// ```
/// use pig_core::{GameKind, Outcome, Rules, Throw};
///
/// let rules = Rules::named(GameKind::Dice, "big")?;
/// assert_eq!(rules.score(Throw::Dice(1, 1)), Some(Outcome::Points(25)));
/// assert_eq!(rules.score(Throw::Die(4)), None);
/// # Ok::<(), pig_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// One die, to 50, finishing the round.
    DiceClassroom,
    /// One die, first to 100.
    Classic,
    /// Two dice; two 1s wipe out.
    TwoDice,
    /// Two dice; two 1s score 25 and other doubles count twice.
    Big,
    /// Two pigs with round-number odds.
    PigsClassroom,
    /// Two pigs with measured odds, oinkers and piggybacks.
    Boxed,
}

impl Rules {
    /// Every rule set.
    pub const ALL: &'static [Rules] = &[
        Rules::DiceClassroom,
        Rules::Classic,
        Rules::TwoDice,
        Rules::Big,
        Rules::PigsClassroom,
        Rules::Boxed,
    ];

    /// The rule set of `game` with this name. Both games have a `classroom`.
    pub fn named(game: GameKind, name: &str) -> Result<Rules, ParseError> {
        (Rules::ALL.iter().copied())
            .find(|rules| rules.game() == game && name.eq_ignore_ascii_case(rules.name()))
            .ok_or_else(|| ParseError::Rules(game, name.to_owned()))
    }

    /// The name in flags and logs.
    pub fn name(self) -> &'static str {
        match self {
            Rules::DiceClassroom | Rules::PigsClassroom => "classroom",
            Rules::Classic => "classic",
            Rules::TwoDice => "two-dice",
            Rules::Big => "big",
            Rules::Boxed => "boxed",
        }
    }

    /// The game that these rules belong to.
    pub fn game(self) -> GameKind {
        match self {
            Rules::DiceClassroom | Rules::Classic | Rules::TwoDice | Rules::Big => GameKind::Dice,
            Rules::PigsClassroom | Rules::Boxed => GameKind::Pigs,
        }
    }

    pub(crate) fn default_goal(self) -> u32 {
        match self {
            Rules::DiceClassroom => 50,
            _ => 100,
        }
    }

    pub(crate) fn default_finish(self) -> Finish {
        match self {
            Rules::DiceClassroom | Rules::Big => Finish::Round,
            _ => Finish::First,
        }
    }

    /// What `throw` does, or `None` if it is no throw under these rules.
    #[inline(always)]
    pub fn score(self, throw: Throw) -> Option<Outcome> {
        use Rules::{Big, Boxed, Classic, DiceClassroom, PigsClassroom, TwoDice};
        Some(match (self, throw) {
            (DiceClassroom | Classic, Throw::Die(1)) => Outcome::Bust,
            (DiceClassroom | Classic, Throw::Die(face @ 2..=6)) => Outcome::Points(face.into()),
            (TwoDice, Throw::Dice(1, 1)) => Outcome::Wipeout,
            (Big, Throw::Dice(1, 1)) => Outcome::Points(25),
            (TwoDice | Big, Throw::Dice(1, 2..=6) | Throw::Dice(2..=6, 1)) => Outcome::Bust,
            (TwoDice | Big, Throw::Dice(first @ 2..=6, second @ 2..=6)) => {
                let times = if self == Big && first == second { 2 } else { 1 };
                Outcome::Points(u32::from(first + second) * times)
            }
            (PigsClassroom | Boxed, Throw::Pigs(first, second)) => score_pigs(first, second),
            (Boxed, Throw::Oinker) => Outcome::Wipeout,
            (Boxed, Throw::Piggyback) => Outcome::Out,
            _ => return None,
        })
    }

    /// Every throw that dice can make, with its chance. The chances add up to 1.
    ///
    /// A piggyback has chance 0 and is not listed.
    pub fn throws(self) -> Vec<(Throw, f64)> {
        match self {
            Rules::DiceClassroom | Rules::Classic => {
                (1..=6).map(|face| (Throw::Die(face), 1.0 / 6.0)).collect()
            }
            Rules::TwoDice | Rules::Big => (1..=6)
                .flat_map(|a| (1..=6).map(move |b| (Throw::Dice(a, b), 1.0 / 36.0)))
                .collect(),
            Rules::PigsClassroom => pig_pairs(CLASSROOM_PIGS, 1.0),
            Rules::Boxed => {
                let oinker = f64::from(BOXED_OINKERS) / f64::from(BOXED_THROWS);
                let mut throws = pig_pairs(BOXED_PIGS, 1.0 - oinker);
                throws.push((Throw::Oinker, oinker));
                throws
            }
        }
    }

    /// Makes a throw from `draw(n)`, a uniform number below `n`.
    ///
    /// The order and size of the draws fix what a seed means, so they must never change.
    #[inline(always)]
    pub(crate) fn throw_with(self, mut draw: impl FnMut(u32) -> u32) -> Throw {
        match self {
            Rules::DiceClassroom | Rules::Classic => Throw::Die(draw(6) as u8 + 1),
            Rules::TwoDice | Rules::Big => Throw::Dice(draw(6) as u8 + 1, draw(6) as u8 + 1),
            Rules::PigsClassroom => throw_pigs(CLASSROOM_PIGS, draw),
            Rules::Boxed if draw(BOXED_THROWS) < BOXED_OINKERS => Throw::Oinker,
            Rules::Boxed => throw_pigs(BOXED_PIGS, draw),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Pig {
    /// The pig that a number from 0 to 99 stands for under classroom rules.
    pub fn from_number(number: u32) -> Option<Pig> {
        pick(CLASSROOM_PIGS, number)
    }
}

#[inline]
fn score_pigs(first: Pig, second: Pig) -> Outcome {
    let sum = first.points() + second.points();
    match (first.is_sider() && second.is_sider(), first == second) {
        (true, false) => Outcome::Bust,
        (true, true) => Outcome::Points(1),
        (false, true) => Outcome::Points(2 * sum),
        (false, false) => Outcome::Points(sum),
    }
}

#[inline]
fn throw_pigs(weights: PigWeights, mut draw: impl FnMut(u32) -> u32) -> Throw {
    let total = weights.iter().sum();
    let mut pig = || pick(weights, draw(total)).expect("a draw is below the total");
    Throw::Pigs(pig(), pig())
}

#[inline]
fn pick(weights: PigWeights, number: u32) -> Option<Pig> {
    let mut cutoff = 0;
    let passed = weights.into_iter().filter(|weight| {
        cutoff += weight;
        cutoff <= number
    });
    Pig::ALL.get(passed.count()).copied()
}

fn pig_pairs(weights: PigWeights, share: f64) -> Vec<(Throw, f64)> {
    let total = f64::from(weights.iter().sum::<u32>());
    let pigs = || {
        Pig::ALL
            .into_iter()
            .zip(weights.map(|w| f64::from(w) / total))
    };
    pigs()
        .flat_map(|(a, p)| pigs().map(move |(b, q)| (Throw::Pigs(a, b), share * p * q)))
        .collect()
}
