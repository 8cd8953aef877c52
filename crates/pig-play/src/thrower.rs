//! Where a game's throws come from.

use pig_core::{Dice, Rules, SeededDice, Throw};
use pig_notation::{Log, Throws};

#[derive(Clone, Debug)]
pub(crate) enum Thrower {
    People,
    Seeded(SeededDice),
    /// The throws, and how many have been used.
    Script(Vec<Throw>, usize),
}

impl Thrower {
    /// With the throws that the log has already drawn, so that the next is the one it would have had.
    pub(crate) fn of(log: &Log, script: Vec<Throw>) -> Self {
        let (thrown, rules) = (log.history().throw_count(), log.table().setup().rules());
        match log.throws() {
            Throws::Seeded(seed) => {
                let mut dice = SeededDice::new(seed);
                for _ in 0..thrown {
                    dice.throw(rules);
                }
                Self::Seeded(dice)
            }
            Throws::Scripted => Self::Script(script, thrown),
            _ => Self::People,
        }
    }

    /// Goes back to where the log stands after an undo.
    pub(crate) fn rewind(&mut self, log: &Log) {
        match self {
            Self::People => {}
            Self::Seeded(_) => *self = Self::of(log, Vec::new()),
            Self::Script(_, used) => *used = log.history().throw_count(),
        }
    }

    pub(crate) fn throw(&mut self, rules: Rules) -> Option<Throw> {
        match self {
            Self::People => None,
            Self::Seeded(dice) => dice.throw(rules),
            Self::Script(throws, used) => throws.get(*used).copied().inspect(|_| *used += 1),
        }
    }
}
