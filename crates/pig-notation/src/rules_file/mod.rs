//! Rules files: house rules as TOML, both ways.

mod fields;
mod read;
mod write;

use pig_core::{Finish, GameKind, Rules};
use toml::de::{DeTable, DeValue};

use crate::problem::Fault;
use crate::source::decode;
use crate::{Problem, Source};
use fields::{Fields, syntax_fault};
pub(crate) use write::inline_rules;
pub use write::write_rules;

/// What a rules file says. [`Settings`](crate::Settings) takes one in place of a name.
///
/// ```
/// use pig_core::{Outcome, Throw};
/// use pig_notation::RulesFile;
///
/// let file = RulesFile::from_bytes(b"game = 'dice'\nbust = [6]", "Unlucky 6")?;
/// assert_eq!(file.rules().score(Throw::Die(6)), Some(Outcome::Bust));
/// # Ok::<(), pig_notation::Problem>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct RulesFile {
    rules: Rules,
    /// These two stand apart from the rules, as they do in a log's header and in flags.
    goal: u32,
    finish: Finish,
}

impl RulesFile {
    /// Reads a file, whose rules are called `default_name` unless it names them.
    ///
    /// # Errors
    ///
    /// For a typo, a broken limit or an impossible game, with the place at fault.
    pub fn from_bytes(bytes: &[u8], default_name: &str) -> Result<Self, Problem> {
        let text = decode(bytes)?;
        let read = || {
            let table = DeTable::parse(&text).map_err(|error| syntax_fault(&error, &text))?;
            read::rules(Fields::new(table.get_ref(), table.span()), default_name)
        };
        read().map_err(|fault| Source::locate_in_raw(&text, fault))
    }

    /// Reads what [`inline_rules`] wrote.
    pub(crate) fn from_inline(text: &str) -> Result<Self, Fault> {
        let value = DeValue::parse(text).map_err(|error| syntax_fault(&error, text))?;
        read::rules(Fields::of(&value)?, "house")
    }

    pub(crate) fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The throws and their scores.  They have a built-in set's goal and finish, not the file's.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The score to reach.
    pub fn goal(&self) -> u32 {
        self.goal
    }

    /// How a game ends.
    pub fn finish(&self) -> Finish {
        self.finish
    }

    /// The game that the file is for.
    pub fn game(&self) -> GameKind {
        self.rules.game()
    }
}
