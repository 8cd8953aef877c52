//! Any strategy, in the form that comparisons, simulations and tables take.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use pig_core::{Decision, Position, RuleOfThumb, Strategy, StrategyName};

use crate::SolveError;

/// A built-in strategy or one of your own, ready to take a seat.
///
/// ```
/// use pig_core::{Decision, Position, Rules, Setup, Strategy};
/// use pig_solver::{Contestant, compare_contestants};
///
/// /// Holds at 25 when behind, and else at 20.
/// struct CatchUp;
///
/// impl Strategy for CatchUp {
///     fn decide(&self, position: &Position) -> Decision {
///         let is_behind = Some(position.score()) < position.leading_rival();
///         Decision::hold_if(position.turn_total() >= if is_behind { 25 } else { 20 })
///     }
/// }
///
/// let contestants = [Contestant::new(CatchUp), Contestant::named("hold-20".parse()?)?];
/// let chances = compare_contestants(Setup::new(Rules::Classic, 2)?, &contestants, |_| {})?;
/// assert_eq!(format!("{:.4}", chances[0][1]), "0.5485");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Contestant(pub(crate) Kind);

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Thumb(RuleOfThumb),
    Optimal,
    BestReply,
    Custom(Custom),
}

impl Contestant {
    /// Plays as `strategy` says, but for two cases in which it is not asked: a hold that wins at
    /// once is always taken, and a last turn rolls until it leads.
    pub fn new(strategy: impl Strategy + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self(Kind::Custom(Custom(Arc::new(strategy))))
    }

    /// A built-in strategy.
    ///
    /// # Errors
    ///
    /// If it comes from a later `pig-core` than this crate knows.
    pub fn named(name: StrategyName) -> Result<Self, SolveError> {
        Ok(Self(match name {
            StrategyName::Simple(rule) => Kind::Thumb(rule),
            StrategyName::Optimal => Kind::Optimal,
            StrategyName::BestReply => Kind::BestReply,
            unknown => return Err(SolveError::UnknownStrategy(unknown)),
        }))
    }

    /// Whether its choices may depend on the number of throws in the turn.
    pub fn counts_rolls(&self) -> bool {
        matches!(&self.0, Kind::Custom(custom) if custom.counts_rolls())
    }

    pub(crate) fn all_named(names: &[StrategyName]) -> Result<Vec<Self>, SolveError> {
        names.iter().copied().map(Self::named).collect()
    }
}

#[derive(Clone)]
pub(crate) struct Custom(Arc<dyn Strategy + Send + Sync + RefUnwindSafe>);

impl Strategy for Custom {
    fn decide(&self, position: &Position) -> Decision {
        let score = position.score_if_held();
        if position.is_last_turn() {
            Decision::hold_if(Some(score) > position.leading_rival())
        } else if position.setup().reaches_goal(score) && position.last_turns().next().is_none() {
            Decision::Hold
        } else {
            self.0.decide(position)
        }
    }

    fn counts_rolls(&self) -> bool {
        self.0.counts_rolls()
    }

    fn minds_seat(&self) -> bool {
        self.0.minds_seat()
    }
}

impl fmt::Debug for Custom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a caller's strategy")
    }
}
