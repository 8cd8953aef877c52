//! Rule sets of a user's own: their limits, and how they become [`Rules`].

use std::collections::HashSet;
use std::sync::{LazyLock, Mutex, PoisonError};

use crate::rules::HouseRules;
use crate::{Description, MAX_GOAL, Outcome, Pieces, Rules, Throw};

const MAX_SIDES: u8 = 20;
const MAX_POINTS: u32 = 100;
const MAX_TOTAL_WEIGHT: u64 = 1_000_000_000;
const MAX_NAME_CHARS: usize = 60;
/// At least one throw in this many must end the turn.
const MAX_THROWS_PER_FAILURE: u128 = 100;

/// Why a [`Description`] can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The name is empty, too long, or holds a control character.
    #[error("a name has 1 to {MAX_NAME_CHARS} characters, and no control characters")]
    Name,
    /// The goal is outside the limits.
    #[error("the goal must be from 1 to {MAX_GOAL}")]
    Goal,
    /// There are not one or two dice.
    #[error("a game has 1 or 2 dice")]
    DiceCount,
    /// The dice have too few or too many sides.
    #[error("a die has 2 to {MAX_SIDES} sides")]
    Sides,
    /// A busting face is not on the die.
    #[error("the die has no face {0}")]
    NoSuchFace(u8),
    /// The pigs' weights are all 0, or too large.
    #[error("the pigs' weights must add up to between 1 and {MAX_TOTAL_WEIGHT}")]
    Weights,
    /// The oinker's two numbers are no chance.
    #[error("an oinker comes so many times in so many, as in [23, 6000]")]
    Oinker,
    /// An exception is for a throw that can't be made.
    #[error("`{0}` can't be thrown under these rules")]
    NoSuchThrow(Throw),
    /// A throw has two exceptions.
    #[error("`{0}` is listed twice: a pair counts in either order")]
    ListedTwice(Throw),
    /// A throw scores too little or too much.
    #[error("`{0}` would score {1}, but a throw scores 1 to {MAX_POINTS}")]
    Points(Throw, u32),
    /// A throw other than a piggyback puts a player out.
    #[error("`{0}` can't put a player out: only a piggyback does")]
    Out(Throw),
    /// Every throw ends the turn.
    #[error("no throw scores, so nobody could win")]
    NothingScores,
    /// Too few throws end the turn.
    #[error("at least 1 throw in {MAX_THROWS_PER_FAILURE} must bust or wipe out")]
    TooSafe,
}

impl Description {
    /// Whether [`Rules::house`] would accept it. Unlike that, this keeps nothing.
    ///
    /// # Errors
    ///
    /// If it breaks a limit, or can't be played.
    pub fn check(&self) -> Result<(), RulesError> {
        check_parts(self).and_then(|()| check_throws(self))
    }
}

impl Rules {
    /// The rules that `description` describes. Equal descriptions give equal rules, and that of a
    /// built-in set gives that set. Each new one is kept until the program ends, so to try
    /// many, use [`Description::check`].
    ///
    /// # Errors
    ///
    /// If it breaks a limit, or can't be played.
    ///
    /// ```
    /// use pig_core::{Outcome, Pieces, Rules, Throw};
    ///
    /// let mut description = Rules::Classic.description().clone();
    /// description.name = "Unlucky 6".into();
    /// if let Pieces::Dice(dice) = &mut description.pieces {
    ///     dice.busts = 1 << 6;
    /// }
    /// let rules = Rules::house(description)?;
    /// assert_eq!(rules.score(Throw::Die(6)), Some(Outcome::Bust));
    /// assert_eq!(rules.score(Throw::Die(1)), Some(Outcome::Points(1)));
    /// # Ok::<(), pig_core::RulesError>(())
    /// ```
    pub fn house(mut description: Description) -> Result<Rules, RulesError> {
        static KNOWN: LazyLock<Mutex<HashSet<&Description>>> = LazyLock::new(Mutex::default);
        description.check()?;
        description.exceptions = needed_exceptions(&description).into();
        if let Some(&built_in) = Rules::ALL
            .iter()
            .find(|rules| *rules.description() == description)
        {
            return Ok(built_in);
        }
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = known.get(&description).copied();
        let kept = kept.unwrap_or_else(|| Box::leak(Box::new(description)));
        known.insert(kept);
        Ok(Rules::House(HouseRules(kept)))
    }
}

fn require(condition: bool, error: RulesError) -> Result<(), RulesError> {
    if condition { Ok(()) } else { Err(error) }
}

fn check_parts(rules: &Description) -> Result<(), RulesError> {
    let name_fits = (1..=MAX_NAME_CHARS).contains(&rules.name.chars().count());
    require(
        name_fits && !rules.name.contains(char::is_control),
        RulesError::Name,
    )?;
    require((1..=MAX_GOAL).contains(&rules.goal), RulesError::Goal)?;
    match rules.pieces {
        Pieces::Dice(dice) => {
            require((1..=2).contains(&dice.count), RulesError::DiceCount)?;
            require((2..=MAX_SIDES).contains(&dice.sides), RulesError::Sides)?;
            let stray =
                (0..32).find(|&face| dice.busts_on(face) && !(1..=dice.sides).contains(&face));
            stray.map_or(Ok(()), |face| Err(RulesError::NoSuchFace(face)))
        }
        Pieces::Pigs(pigs) => {
            let total: u64 = pigs.weights.into_iter().map(u64::from).sum();
            require((1..=MAX_TOTAL_WEIGHT).contains(&total), RulesError::Weights)?;
            require(
                pigs.oinker.is_none_or(|[some, all]| some <= all && all > 0),
                RulesError::Oinker,
            )
        }
    }
}

fn check_throws(rules: &Description) -> Result<(), RulesError> {
    let mut listed = HashSet::new();
    for &(throw, outcome) in rules.exceptions.iter() {
        require(rules.score(throw).is_some(), RulesError::NoSuchThrow(throw))?;
        require(
            outcome != Outcome::Out || throw == Throw::Piggyback,
            RulesError::Out(throw),
        )?;
        require(!listed.contains(&throw), RulesError::ListedTwice(throw))?;
        listed.extend([throw, throw.swapped()]);
    }
    // Whole numbers, so that a chance of exactly 1 in 100 is not lost to rounding.
    let (mut scoring, mut failing) = (0, 0);
    for (throw, _) in rules.possible_throws() {
        match rules.score(throw) {
            Some(Outcome::Points(points)) => {
                require(
                    (1..=MAX_POINTS).contains(&points),
                    RulesError::Points(throw, points),
                )?;
                scoring += ways_to_throw(rules.pieces, throw);
            }
            _ => failing += ways_to_throw(rules.pieces, throw),
        }
    }
    require(scoring > 0, RulesError::NothingScores)?;
    require(
        failing * MAX_THROWS_PER_FAILURE >= scoring + failing,
        RulesError::TooSafe,
    )
}

/// A whole number in proportion to the chance of `throw`.
fn ways_to_throw(pieces: Pieces, throw: Throw) -> u128 {
    let Pieces::Pigs(pigs) = pieces else {
        return 1;
    };
    let [touching, all] = pigs.oinker.unwrap_or([0, 1]).map(u128::from);
    let weights = pigs.weights.map(u128::from);
    match throw {
        Throw::Pigs(a, b) => (all - touching) * weights[a as usize] * weights[b as usize],
        Throw::Oinker => touching * weights.iter().sum::<u128>().pow(2),
        Throw::Piggyback | Throw::Die(_) | Throw::Dice(..) => 0,
    }
}

/// The exceptions that change something, in one fixed order, so that equal rules are spelled alike.
fn needed_exceptions(rules: &Description) -> Vec<(Throw, Outcome)> {
    let mut needed: Vec<(Throw, Outcome)> = Vec::new();
    for (throw, _) in rules.possible_throws() {
        let is_listed = needed.iter().any(|&(listed, _)| listed == throw.swapped());
        let outcome = rules
            .score(throw)
            .filter(|&outcome| !is_listed && Some(outcome) != rules.usual_score(throw));
        needed.extend(outcome.map(|outcome| (throw, outcome)));
    }
    needed
}
