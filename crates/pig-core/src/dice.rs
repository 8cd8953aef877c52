//! Where throws come from.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::{DiceSet, Pieces, Pig, PigSet, Rules, Throw};

/// A source of throws.
pub trait Dice {
    /// The next throw under `rules`, or `None` once there are no more.
    fn throw(&mut self, rules: Rules) -> Option<Throw>;
}

/// Random dice that never run out. A seed gives the same throws in every release.
///
/// ```
/// use pig_core::{Dice, Rules, SeededDice, Throw};
///
/// let mut dice = SeededDice::new(42);
/// assert_eq!(dice.throw(Rules::Classic), Some(Throw::Die(2)));
/// assert_eq!(dice.throw(Rules::Classic), Some(Throw::Die(6)));
/// ```
#[derive(Clone, Debug)]
pub struct SeededDice(Xoshiro256PlusPlus);

impl SeededDice {
    /// Dice that start from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline(always)]
    fn face(&mut self, dice: &DiceSet) -> u8 {
        self.draw(dice.sides.into()) as u8 + 1
    }

    #[inline(always)]
    fn pig(&mut self, pigs: &PigSet) -> Pig {
        let number = self.draw(pigs.weights.iter().sum());
        pigs.pick(number).expect("a draw is below the total")
    }

    /// A uniform number below `n`. Not rand's `random_range`, which may change between releases.
    #[inline(always)]
    fn draw(&mut self, n: u32) -> u32 {
        let n = u64::from(n);
        loop {
            let x = self.0.next_u64();
            // The top 2^64 mod n outputs are drawn again. The first test saves a division.
            if x <= u64::MAX - n || x <= u64::MAX - n.wrapping_neg() % n {
                return (x % n) as u32;
            }
        }
    }
}

impl Dice for SeededDice {
    #[inline(always)]
    fn throw(&mut self, rules: Rules) -> Option<Throw> {
        // The order and size of the draws fix what a seed means, so they must never change.
        Some(match &rules.description().pieces {
            Pieces::Dice(dice) if dice.count == 1 => Throw::Die(self.face(dice)),
            Pieces::Dice(dice) => Throw::Dice(self.face(dice), self.face(dice)),
            Pieces::Pigs(pigs) => match pigs.oinker {
                Some([some, all]) if self.draw(all) < some => Throw::Oinker,
                _ => Throw::Pigs(self.pig(pigs), self.pig(pigs)),
            },
        })
    }
}

/// Dice that give a list of throws and then run out. The game checks that each is legal.
///
/// ```
/// use pig_core::{Dice, Rules, ScriptedDice, Throw};
///
/// let mut dice = ScriptedDice::new([Throw::Die(4)]);
/// assert_eq!(dice.throw(Rules::Classic), Some(Throw::Die(4)));
/// assert_eq!(dice.throw(Rules::Classic), None);
/// ```
#[derive(Clone, Debug)]
pub struct ScriptedDice(std::vec::IntoIter<Throw>);

impl ScriptedDice {
    /// Dice that give `throws` in order.
    pub fn new(throws: impl IntoIterator<Item = Throw>) -> Self {
        Self(throws.into_iter().collect::<Vec<_>>().into_iter())
    }
}

impl Dice for ScriptedDice {
    fn throw(&mut self, _: Rules) -> Option<Throw> {
        self.0.next()
    }
}
