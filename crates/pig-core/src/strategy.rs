//! Deciding whether to roll or hold.

use std::fmt;

use crate::Position;

/// The choice after a scoring throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Decision {
    /// Throw again.
    Roll,
    /// Bank the turn total.
    Hold,
}

impl Decision {
    /// `Hold` if `condition` is true, else `Roll`.
    #[inline]
    pub fn hold_if(condition: bool) -> Self {
        if condition { Self::Hold } else { Self::Roll }
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Decision::Roll => "roll",
            Decision::Hold => "hold",
        })
    }
}

/// A way of playing. The [crate page](crate#writing-a-strategy) shows how to write one.
pub trait Strategy {
    /// The choice in a position whose turn total is above 0.
    fn decide(&self, position: &Position) -> Decision;

    /// Whether a choice may depend on [`Position::rolls`]. If none does, say so: exact results are then
    /// several times as fast.
    fn counts_rolls(&self) -> bool {
        true
    }

    /// Whether a choice may depend on which seat the mover has. If none does, say so: that can halve the work.
    fn minds_seat(&self) -> bool {
        true
    }
}

/// A strategy simple enough to play in one's head.
///
/// Each obeys two rules first. If a rival has banked the goal, it rolls until it leads.
/// Otherwise it holds once that reaches the goal.
///
/// ```
/// use pig_core::{Position, RuleOfThumb, Rules, Setup};
///
/// let position = Position::new(Setup::new(Rules::Classic, 2)?, 0, &[10, 50], 0)?;
/// assert_eq!(RuleOfThumb::Hold(20).holds_from(&position), 20);
/// assert_eq!(RuleOfThumb::KeepPace.holds_from(&position), 26);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleOfThumb {
    /// `hold-N`: holds at a turn total of N or more.
    Hold(u32),
    /// `keep-pace`: holds at 21, plus an eighth of what it trails by, and races for the goal once
    /// anyone is within 29 of it. From Neller and Presser, "Practical Play of the Dice Game Pig".
    KeepPace,
}

impl RuleOfThumb {
    /// The lowest turn total at which this strategy holds in the position's turn; at least 1.
    #[inline]
    pub fn holds_from(self, position: &Position) -> u32 {
        let own = position.score();
        let rival = position.leading_rival().unwrap_or(0);
        // A single turn has no goal to stop at.
        let goal = position.setup().goal().unwrap_or(u32::MAX);
        if rival >= goal {
            return rival.saturating_sub(own).saturating_add(1);
        }
        let wanted = match self {
            Self::Hold(total) => total,
            Self::KeepPace if own.max(rival) >= goal.saturating_sub(29) => u32::MAX,
            Self::KeepPace if rival >= own => 21 + (rival - own + 4) / 8,
            Self::KeepPace => 21u32.saturating_sub((own - rival).saturating_add(4) / 8),
        };
        wanted.min(goal.saturating_sub(own)).max(1)
    }
}

impl Strategy for RuleOfThumb {
    #[inline]
    fn decide(&self, position: &Position) -> Decision {
        Decision::hold_if(position.turn_total() >= self.holds_from(position))
    }

    fn counts_rolls(&self) -> bool {
        false
    }
}

/// A strategy as users name it. The `pig-solver` crate can play each of them.
///
/// ```
/// use pig_core::{RuleOfThumb, StrategyName};
///
/// assert_eq!("hold-20".parse(), Ok(StrategyName::Simple(RuleOfThumb::Hold(20))));
/// assert_eq!("cpu".parse(), Ok(StrategyName::Optimal));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StrategyName {
    /// `hold-N` or `keep-pace`.
    Simple(RuleOfThumb),
    /// `optimal`, or `cpu`: perfect play.
    Optimal,
    /// `best-reply`: the best play against one known opponent. It only exists in comparisons.
    BestReply,
}

impl fmt::Display for StrategyName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Simple(RuleOfThumb::Hold(total)) => f.pad(&format!("hold-{total}")),
            Self::Simple(RuleOfThumb::KeepPace) => f.pad("keep-pace"),
            Self::Optimal => f.pad("optimal"),
            Self::BestReply => f.pad("best-reply"),
        }
    }
}
