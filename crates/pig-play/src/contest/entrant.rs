//! A strategy with its name.

use pig_core::{RuleOfThumb, Setup, StrategyName};
use pig_notation::WrittenStrategy;
use pig_solver::{Contestant, SolveError, compare_contestants};

/// What is said of an entry that [`Entrant::is_borrowed`].
pub const BORROWED: &str = "this is a built-in strategy, and not a rule of their own";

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

    /// Whether it is a class's entry that only names a built-in strategy. Anyone may think of `hold-N`.
    pub fn is_borrowed(&self) -> bool {
        let is_own = matches!(
            self.built_in,
            None | Some(StrategyName::Simple(RuleOfThumb::Hold(_)))
        );
        self.is_entry && !is_own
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

/// Every pairing's result, as [`compare_contestants`] gives them. A class's entry that can't be
/// solved even against itself is passed to `refuse`, and taken out.
///
/// # Errors
///
/// If the contest can't be solved even so.
pub fn play(
    setup: Setup,
    entrants: &mut Vec<Entrant>,
    progress: &(dyn Fn(u64) + Sync),
    mut refuse: impl FnMut(&Entrant, SolveError),
) -> Result<Vec<Vec<f64>>, SolveError> {
    use SolveError::{HoldsTooSeldom, RollsTooLong, TooManyWipeouts, TurnsTooLong};
    let error = match compare_contestants(setup, &contestants(entrants), progress) {
        Err(error @ (HoldsTooSeldom | RollsTooLong | TooManyWipeouts | TurnsTooLong)) => error,
        result => return result,
    };
    let alone = |entrant: &Entrant| {
        let itself = std::slice::from_ref(&entrant.contestant);
        entrant
            .is_entry
            .then(|| compare_contestants(setup, itself, |_| {}).err())?
    };
    let errors: Vec<_> = entrants.iter().map(alone).collect();
    if errors.iter().all(Option::is_some) || errors.iter().all(Option::is_none) {
        return Err(error);
    }
    let mut errors = errors.into_iter();
    entrants.retain(|entrant| {
        errors
            .next()
            .flatten()
            .inspect(|&error| refuse(entrant, error))
            .is_none()
    });
    compare_contestants(setup, &contestants(entrants), progress)
}
