//! The computers at a table.

use pig_core::{Decision, Position, Setup, Strategy, StrategyName};

use crate::{Optimal, Prospects, SolveError};

/// Who plays each seat. The game is solved at most once, and only if that is needed.
///
/// ```
/// use pig_core::{Decision, Position, Rules, Setup};
/// use pig_solver::Lineup;
///
/// let setup = Setup::new(Rules::Classic, 2)?;
/// let lineup = Lineup::new(setup, [None, Some("hold-20".parse()?)])?;
/// assert_eq!(lineup.decide(&Position::new(setup, 0, &[0, 0], 20)?), None);
/// assert_eq!(lineup.decide(&Position::new(setup, 1, &[0, 0], 20)?), Some(Decision::Hold));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Lineup {
    setup: Setup,
    seats: Vec<Option<StrategyName>>,
    optimal: Option<Optimal>,
}

impl Lineup {
    /// A strategy for each seat in order, or `None` for a person.
    pub fn new(
        setup: Setup,
        seats: impl IntoIterator<Item = Option<StrategyName>>,
    ) -> Result<Self, SolveError> {
        let seats: Vec<_> = seats.into_iter().collect();
        if seats.contains(&Some(StrategyName::BestReply)) {
            return Err(SolveError::BestReplyAtTable);
        }
        let plays_optimally = seats.contains(&Some(StrategyName::Optimal));
        let optimal = plays_optimally.then(|| Optimal::new(setup)).transpose()?;
        Ok(Self {
            setup,
            seats,
            optimal,
        })
    }

    /// The mover's choice, or `None` if the mover is a person.
    #[inline]
    pub fn decide(&self, position: &Position) -> Option<Decision> {
        match (*self.seats.get(position.seat())?)? {
            StrategyName::Simple(rule) => Some(rule.decide(position)),
            _ => Some(self.optimal.as_ref()?.decide(position)),
        }
    }

    /// What each choice is worth to the mover. This solves the game if no seat needed that.
    pub fn advise(&mut self, position: &Position) -> Result<Prospects, SolveError> {
        let optimal = match &mut self.optimal {
            Some(optimal) => optimal,
            unsolved => unsolved.insert(Optimal::new(self.setup)?),
        };
        Ok(optimal.prospects(position))
    }
}
