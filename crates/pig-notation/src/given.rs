//! What a caller knows of a record.

use pig_core::{Decision, Position};

use crate::{Settings, Table};

/// Decides for the computers at a table, and returns `None` for a person.
pub type Computers = Box<dyn Fn(&Position) -> Option<Decision>>;

/// What is known of a record from outside it. A record that contradicts it is an error.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Given {
    /// Settings that the record may leave out.
    pub settings: Settings,
    /// People's decisions, for a seed or a list of throws.
    pub answers: Option<Vec<Decision>>,
    /// Makes the computers for a record without decisions. With none, they count as people.
    #[expect(
        clippy::type_complexity,
        reason = "an alias would be one more public name"
    )]
    pub computers: Option<fn(&Table) -> Result<Computers, String>>,
}
