//! The six rule sets that have names of their own.

use std::borrow::Cow;

use crate::Finish::{self, First, Round};
use crate::Outcome::{self, Points, Wipeout};
use crate::{Description, DiceSet, Pieces, Pig, PigSet, Throw};

pub(crate) const DICE_CLASSROOM: &Description = &rules("classroom", (50, Round), dice(1), 1, &[]);
pub(crate) const CLASSIC: &Description = &rules("classic", (100, First), dice(1), 1, &[]);
pub(crate) const TWO_DICE: &Description =
    &rules("two-dice", (100, First), dice(2), 1, &[(TWO_1S, Wipeout)]);
pub(crate) const BIG: &Description =
    &rules("big", (100, Round), dice(2), 2, &[(TWO_1S, Points(25))]);
pub(crate) const PIGS_CLASSROOM: &Description =
    &rules("classroom", (100, First), Pieces::Pigs(ROUND_PIGS), 2, &[]);
pub(crate) const BOXED: &Description =
    &rules("boxed", (100, First), Pieces::Pigs(REAL_PIGS), 2, &[]);

const TWO_1S: Throw = Throw::Dice(1, 1);
const ROUND_PIGS: PigSet = PigSet {
    weights: [33, 33, 10, 20, 3, 1],
    points: [0, 0, 5, 5, 10, 15],
    oinker: None,
};
/// Counts from 6,000 real throws: J. C. Kern, Journal of Statistics Education 14(3), 2006.
const REAL_PIGS: PigSet = PigSet {
    weights: [4180, 3607, 1057, 2674, 363, 73],
    oinker: Some([23, 6000]),
    ..ROUND_PIGS
};

impl Pig {
    /// The pig that a number from 0 to 99 stands for under classroom rules.
    pub fn from_number(number: u32) -> Option<Pig> {
        ROUND_PIGS.pick(number)
    }
}

/// Ordinary dice, on which a 1 busts.
const fn dice(count: u8) -> Pieces {
    let (sides, busts) = (6, 1 << 1);
    Pieces::Dice(DiceSet {
        count,
        sides,
        busts,
    })
}

const fn rules(
    name: &'static str,
    (goal, finish): (u32, Finish),
    pieces: Pieces,
    doubles: u32,
    exceptions: &'static [(Throw, Outcome)],
) -> Description {
    Description {
        name: Cow::Borrowed(name),
        goal,
        finish,
        pieces,
        doubles,
        exceptions: Cow::Borrowed(exceptions),
    }
}
