//! A strategy with its name.

use pig_core::StrategyName;
use pig_notation::WrittenStrategy;
use pig_solver::{Contestant, SolveError};

/// Who takes part in a contest or a simulation.
#[derive(Clone, Debug)]
pub struct Entrant {
    /// What the results call it.
    pub name: String,
    /// The strategy as text, which is also its name if it was given none.
    pub description: String,
    /// Its strategy's name, unless that is a formula or a policy file.
    pub built_in: Option<StrategyName>,
    /// The strategy, for the solver.
    pub contestant: Contestant,
    /// Why a formula may not be what was meant.
    pub warning: Option<&'static str>,
    /// Whether it is one of a class's entries, so that a contest can do without it.
    pub is_entry: bool,
}

/// Why a strategy can't take part.
#[derive(Debug, thiserror::Error)]
pub enum Unplayable {
    /// The solver refuses it.
    #[error("{0}")]
    Refused(#[from] SolveError),
    /// It is of a kind that the solver has no model of.
    #[error("{0} can't be played")]
    UnknownKind(String),
}

impl Entrant {
    /// An entrant for a game to `goal`.
    pub fn new(
        name: Option<String>,
        strategy: WrittenStrategy,
        goal: u32,
    ) -> Result<Self, Unplayable> {
        let description = strategy.to_string();
        let warning = match &strategy {
            WrittenStrategy::Formula(formula) => formula.warning(goal),
            _ => None,
        };
        let (built_in, contestant) = match strategy {
            WrittenStrategy::Named(name) => (Some(name), Contestant::named(name)?),
            WrittenStrategy::Formula(formula) => (None, Contestant::new(formula)),
            WrittenStrategy::Policy(policy) => (None, Contestant::new(policy)),
            _ => return Err(Unplayable::UnknownKind(description)),
        };
        Ok(Self {
            name: name.unwrap_or_else(|| description.clone()),
            description,
            built_in,
            contestant,
            warning,
            is_entry: false,
        })
    }

    /// Whether the two share a name. Two that were given no name may be the same strategy.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let is_named = |entrant: &Self| entrant.name != entrant.description;
        self.name.to_lowercase() == other.name.to_lowercase() && (is_named(self) || is_named(other))
    }
}

/// Their strategies, in order.
pub fn contestants(entrants: &[Entrant]) -> Vec<Contestant> {
    entrants
        .iter()
        .map(|entrant| entrant.contestant.clone())
        .collect()
}
