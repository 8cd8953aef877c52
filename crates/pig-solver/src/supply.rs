//! Seeded throws for the simulator, as points, made many at a time.

use pig_core::{Dice, Outcome, Rules, SeededDice, Throw};

/// How many throws are made at once. Those that a batch leaves over affect nothing.
const BLOCK: usize = 512;
/// A throw that ends the turn counts as more points than any goal, and any throw beyond it.
pub(crate) const BUST: i16 = 1 << 12;
pub(crate) const WIPEOUT: i16 = 2 * BUST;

/// The throws of a seed, one at a time.
pub(crate) struct Supply {
    rules: Rules,
    dice: SeededDice,
    /// By [`code`].
    points: [i16; 1024],
    block: [i16; BLOCK],
    used: usize,
}

impl Supply {
    pub(crate) fn new(rules: Rules, seed: u64) -> Self {
        let mut points = [BUST; 1024];
        for (throw, _) in rules.throws() {
            points[code(throw)] = match rules.score(throw) {
                Some(Outcome::Points(points)) => points as i16,
                Some(Outcome::Bust) => BUST,
                Some(Outcome::Wipeout) => WIPEOUT,
                other => unreachable!("the simulator has no model of {other:?}"),
            };
        }
        Self {
            rules,
            dice: SeededDice::new(seed),
            points,
            block: [0; BLOCK],
            used: BLOCK,
        }
    }

    #[inline(always)]
    pub(crate) fn next(&mut self) -> i16 {
        let used = if self.used < BLOCK {
            self.used
        } else {
            self.fill();
            0
        };
        self.used = used + 1;
        self.block[used]
    }

    #[inline(never)]
    fn fill(&mut self) {
        // A loop for each kind of built-in dice lets the compiler do without division.
        match self.rules {
            Rules::DiceClassroom | Rules::Classic => self.fill_under(Rules::Classic),
            Rules::TwoDice | Rules::Big => self.fill_under(Rules::Big),
            Rules::PigsClassroom => self.fill_under(Rules::PigsClassroom),
            Rules::Boxed => self.fill_under(Rules::Boxed),
            rules => self.fill_under(rules),
        }
    }

    #[inline(always)]
    fn fill_under(&mut self, rules: Rules) {
        // A copy can stay in registers.
        let mut dice = self.dice.clone();
        for slot in &mut self.block {
            let throw = dice.throw(rules).expect("seeded dice never run out");
            *slot = self.points[code(throw)];
        }
        self.dice = dice;
    }
}

/// A number for each throw.
#[inline(always)]
fn code(throw: Throw) -> usize {
    let (first, second) = match throw {
        Throw::Die(face) => (0, face),
        Throw::Dice(first, second) => (first, second),
        Throw::Pigs(first, second) => (first as u8, second as u8),
        _ => (31, 31),
    };
    usize::from(first % 32) * 32 + usize::from(second % 32)
}
