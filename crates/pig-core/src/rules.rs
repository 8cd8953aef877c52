//! The two games, and their rule sets by name.

use std::hash::{Hash, Hasher};
use std::{fmt, ptr};

use crate::{Description, Outcome, Pieces, Throw, built_in};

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
    /// Any other rules. [`Rules::house`] makes them.
    House(HouseRules),
}

/// A description that is known to be playable.
#[derive(Clone, Copy, Debug, Eq)]
pub struct HouseRules(pub(crate) &'static Description);

// Each description is kept only once, so its address identifies it.
impl PartialEq for HouseRules {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.0, other.0)
    }
}

impl Hash for HouseRules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self.0, state);
    }
}

impl Rules {
    /// Every built-in rule set.
    pub const ALL: &'static [Rules] = &[
        Rules::DiceClassroom,
        Rules::Classic,
        Rules::TwoDice,
        Rules::Big,
        Rules::PigsClassroom,
        Rules::Boxed,
    ];

    /// All that there is to know of these rules.
    #[inline(always)]
    pub fn description(self) -> &'static Description {
        match self {
            Rules::DiceClassroom => built_in::DICE_CLASSROOM,
            Rules::Classic => built_in::CLASSIC,
            Rules::TwoDice => built_in::TWO_DICE,
            Rules::Big => built_in::BIG,
            Rules::PigsClassroom => built_in::PIGS_CLASSROOM,
            Rules::Boxed => built_in::BOXED,
            Rules::House(house) => house.0,
        }
    }

    /// The name in flags and logs.
    pub fn name(self) -> &'static str {
        &self.description().name
    }

    /// Whether these are one of [`Rules::ALL`], which a name is enough to identify.
    pub fn is_built_in(self) -> bool {
        !matches!(self, Rules::House(_))
    }

    /// The game that these rules belong to.
    pub fn game(self) -> GameKind {
        match self.description().pieces {
            Pieces::Dice(_) => GameKind::Dice,
            Pieces::Pigs(_) => GameKind::Pigs,
        }
    }

    /// What `throw` does, or `None` if it is no throw under these rules.
    #[inline(always)]
    pub fn score(self, throw: Throw) -> Option<Outcome> {
        self.description().score(throw)
    }

    /// Every throw that dice can make, with its chance. The chances add up to 1.
    ///
    /// A piggyback has chance 0 and is not listed.
    pub fn throws(self) -> Vec<(Throw, f64)> {
        let mut throws = self.description().possible_throws();
        throws.retain(|&(_, chance)| chance > 0.0);
        throws
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
