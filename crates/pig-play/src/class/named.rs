//! The games for a whole class that teachers know by name.

use pig_core::{Pieces, Rules};

/// Each one's name, and its rules in a sentence.
pub const NAMED: [(&str, &str); 2] = [
    (
        "SKUNK",
        "Two dice, and a round for each letter. A 1 loses the round's points, and two 1s lose everything.",
    ),
    (
        "Greedy Pig",
        "One die, and a 2 loses the round's points. There are no safe throws at the start.",
    ),
];

/// The rules of the game at this place in [`NAMED`].
pub fn named_rules(place: usize) -> Option<Rules> {
    let mut greedy = Rules::Classic.description().clone();
    greedy.name = NAMED[1].0.into();
    if let Pieces::Dice(dice) = &mut greedy.pieces {
        dice.busts = 1 << 2;
    }
    [Rules::TwoDice, Rules::house(greedy).ok()?]
        .get(place)
        .copied()
}
