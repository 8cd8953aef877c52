//! The limits, and why a question has no answer.

use pig_core::{MAX_TURNS, Rules, StrategyName};

/// The most strategies in one comparison.
pub const MAX_STRATEGIES: usize = 250;
pub(crate) const MAX_GOAL_WITH_CUSTOM: u32 = 200;
pub(crate) const MAX_GOAL_WITH_WIPEOUTS: u32 = 200;
/// The highest score up to which a turn's choices are searched.
pub(crate) const MAX_HOLD_BOUND: u32 = 10_000;
pub(crate) const MAX_REVIEWED_MOVES: usize = 1_000_000;

/// Why a game can't be solved, compared, simulated or reviewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The goal is past the limit for rules with wipeouts.
    #[error(
        "{0} rules have wipeouts, so exact analysis needs a goal of at most \
         {MAX_GOAL_WITH_WIPEOUTS}, not {1}"
    )]
    GoalTooHigh(Rules, u32),
    /// Exact results were asked of a table of this size.
    #[error("exact results need two players, not {0}")]
    NotTwoPlayers(usize),
    /// There is not one strategy for each seat of a table of two or more.
    #[error("a simulation needs two or more seats, and one strategy for each")]
    NoTable,
    /// A simulation of no games.
    #[error("a simulation needs at least one game")]
    NoGames,
    /// `best-reply` was given a seat.
    #[error("best-reply exists only in comparisons; use optimal")]
    BestReplyAtTable,
    /// More strategies than [`MAX_STRATEGIES`].
    #[error("at most {MAX_STRATEGIES} strategies can be compared")]
    TooManyStrategies,
    /// A simulated game reached [`MAX_TURNS`].
    #[error("a game reached the limit of {MAX_TURNS} turns without a winner")]
    TooManyTurns,
    /// A record is too long to review.
    #[error("a review covers at most {MAX_REVIEWED_MOVES} moves")]
    TooManyMoves,
    /// A strategy that this release of the solver has no model of.
    #[error("the solver does not know the strategy {0}")]
    UnknownStrategy(StrategyName),
    /// Turns are so long that solving would take too much time or memory.
    #[error(
        "these rules can't be solved in good time, since turns run so long: let more throws bust, or try finish first or a lower goal"
    )]
    TurnsTooLong,
    /// Wipeouts make the game so long that rounding would spoil the result.
    #[error(
        "wipeouts almost always come before the goal, so the chances can't be found exactly: make them rarer, or try a lower goal"
    )]
    TooManyWipeouts,
    /// A strategy holds with a chance too small to compute with.
    #[error(
        "under these rules a strategy holds too seldom for its chances to be found exactly: let it hold sooner"
    )]
    HoldsTooSeldom,
    /// The goal is past the limit for a caller's own strategy.
    #[error(
        "exact results with formulas or policy files need a goal of at most {MAX_GOAL_WITH_CUSTOM}, not {0}"
    )]
    GoalTooHighForCustom(u32),
    /// A strategy's turns have so many ways to go that following them would take too long.
    #[error(
        "a strategy rolls on for so long that its turns can't be followed in good time: let it hold sooner"
    )]
    RollsTooLong,
    /// A game with a correction has left the rules.
    #[error("the game was corrected at the table, so perfect play says nothing of it")]
    Corrected,
}
