//! Seeded throws for the simulator, made many at a time.

use pig_core::{Dice, Rules, SeededDice, Throw};

/// How many throws are made at once. Those that a batch leaves over affect nothing.
pub(crate) const BLOCK: usize = 256;

/// The throws of a seed, one at a time.
pub(crate) struct Supply {
    rules: Rules,
    dice: SeededDice,
    block: [Throw; BLOCK],
    used: usize,
}

impl Supply {
    pub(crate) fn new(rules: Rules, seed: u64) -> Self {
        Self {
            rules,
            dice: SeededDice::new(seed),
            block: [Throw::Oinker; BLOCK],
            used: BLOCK,
        }
    }

    #[inline]
    pub(crate) fn next(&mut self) -> Throw {
        if self.used >= BLOCK {
            fill(&mut self.block, &mut self.dice, self.rules, |throw| throw);
            self.used = 0;
        }
        self.used += 1;
        self.block[self.used - 1]
    }
}

/// Fills `block` with what `convert` makes of the next throws.
#[inline(never)]
pub(crate) fn fill<T>(
    block: &mut [T; BLOCK],
    dice: &mut SeededDice,
    rules: Rules,
    convert: impl Fn(Throw) -> T,
) {
    // A loop for each kind of built-in dice lets the compiler do without division.
    match rules {
        Rules::DiceClassroom | Rules::Classic => fill_under(block, dice, Rules::Classic, convert),
        Rules::TwoDice | Rules::Big => fill_under(block, dice, Rules::Big, convert),
        Rules::PigsClassroom => fill_under(block, dice, Rules::PigsClassroom, convert),
        Rules::Boxed => fill_under(block, dice, Rules::Boxed, convert),
        _ => fill_under(block, dice, rules, convert),
    }
}

#[inline(always)]
fn fill_under<T>(
    block: &mut [T],
    dice: &mut SeededDice,
    rules: Rules,
    convert: impl Fn(Throw) -> T,
) {
    for slot in block {
        *slot = convert(dice.throw(rules).expect("seeded dice never run out"));
    }
}
