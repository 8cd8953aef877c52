//! The throws that a score keeper can tap.

use pig_core::{Outcome, Pieces, Pig, Rules, Throw};
use pig_notation::called;

/// One kind of throw.
#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    /// The throw that is logged for it.
    pub throw: Throw,
    /// What players call it.
    pub name: String,
    /// What it does.
    pub outcome: Outcome,
    /// The chance of a throw of this kind.
    pub chance: f64,
}

/// Each kind of throw under `rules`: dice in order, and pigs from the commonest.
pub fn pad(rules: Rules) -> Vec<Key> {
    let mut throws = rules.throws();
    // Real pigs may land in a way that the rules give no chance.
    let pairs = Pig::ALL
        .iter()
        .flat_map(|&a| Pig::ALL.map(|b| Throw::Pigs(a, b)));
    throws.extend(
        pairs
            .chain([Throw::Oinker, Throw::Piggyback])
            .map(|throw| (throw, 0.0)),
    );
    let mut keys: Vec<Key> = Vec::new();
    for (throw, chance) in throws {
        let throw = match throw {
            Throw::Pigs(a, b) if (a as usize) < b as usize => throw.swapped(),
            Throw::Dice(a, b) if a > b => throw.swapped(),
            _ => throw,
        };
        let Some(outcome) = rules.score(throw) else {
            continue;
        };
        let name = called(throw, rules);
        match keys.iter_mut().find(|key| key.name == name) {
            Some(key) => key.chance += chance,
            None => keys.push(Key {
                throw,
                name,
                outcome,
                chance,
            }),
        }
    }
    if matches!(rules.description().pieces, Pieces::Pigs(_)) {
        keys.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    }
    keys
}
