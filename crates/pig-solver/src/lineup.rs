//! The computers at a table.

use pig_core::{Decision, Position, Setup, Strategy, StrategyName};

use crate::contestant::Kind;
use crate::{Contestant, Optimal, Prospects, SolveError};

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
    seats: Vec<Option<Contestant>>,
    optimal: Option<Optimal>,
}

impl Lineup {
    /// A built-in strategy for each seat in order, or `None` for a person.
    ///
    /// # Errors
    ///
    /// If a seat is `best-reply`, or is `optimal` in a game that can't be solved.
    pub fn new(
        setup: Setup,
        seats: impl IntoIterator<Item = Option<StrategyName>>,
    ) -> Result<Self, SolveError> {
        let seats = seats
            .into_iter()
            .map(|seat| seat.map(Contestant::named).transpose());
        Self::of_contestants(setup, seats.collect::<Result<_, _>>()?)
    }

    /// The same for any strategies.
    ///
    /// # Errors
    ///
    /// As for [`Lineup::new`].
    pub fn of_contestants(
        setup: Setup,
        seats: Vec<Option<Contestant>>,
    ) -> Result<Self, SolveError> {
        let mut optimal = None;
        for Contestant(kind) in seats.iter().flatten() {
            match kind {
                Kind::BestReply => return Err(SolveError::BestReplyAtTable),
                Kind::Optimal if optimal.is_none() => optimal = Some(Optimal::new(setup)?),
                Kind::Optimal | Kind::Thumb(_) | Kind::Custom(_) => {}
            }
        }
        Ok(Self {
            setup,
            seats,
            optimal,
        })
    }

    /// The mover's choice, or `None` if the mover is a person.
    #[inline]
    pub fn decide(&self, position: &Position) -> Option<Decision> {
        match &self.seats.get(position.seat())?.as_ref()?.0 {
            Kind::Thumb(rule) => Some(rule.decide(position)),
            Kind::Custom(custom) => Some(custom.decide(position)),
            Kind::Optimal | Kind::BestReply => Some(self.optimal.as_ref()?.decide(position)),
        }
    }

    /// A turn total below which the mover rolls in the turn from `start`, and whether it is sure to hold
    /// on reaching that. But for a last turn, and for `optimal` at three or more seats, this depends
    /// on no score except the mover's and the leading rival's.
    pub(crate) fn first_hold(&self, start: &Position) -> (u32, bool) {
        let known = match (&self.seats[start.seat()], &self.optimal) {
            (Some(Contestant(Kind::Thumb(rule))), _) => Some((rule.holds_from(start), true)),
            (Some(Contestant(Kind::Optimal)), Some(optimal)) => optimal.first_hold(start),
            _ => None,
        };
        known.unwrap_or((1, false))
    }

    /// What each choice is worth to the mover. This solves the game if no seat needed that.
    ///
    /// # Errors
    ///
    /// If the game can't be solved.
    pub fn advise(&mut self, position: &Position) -> Result<Prospects, SolveError> {
        let optimal = match &mut self.optimal {
            Some(optimal) => optimal,
            unsolved => unsolved.insert(Optimal::new(self.setup)?),
        };
        Ok(optimal.prospects(position))
    }
}
