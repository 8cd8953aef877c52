//! Five puzzles from the date alone, so that everyone gets the same.

use pig_core::{Decision, Dice, Game, Move, RuleOfThumb, Rules, SeededDice, Setup, Strategy};
use pig_solver::{Optimal, SolveError};

use super::study::{Spot, Study};
use crate::Adviser;

/// A date where the player lives, as days since 1970.
pub type Day = u32;

/// How many puzzles a day has.
pub const FIVE: usize = 5;
const USUAL: u32 = 20;
/// Holding at 20 is clearly wrong if it gives up this much of a win. It never does, unless it is best to go for the goal.
const CLEARLY: f64 = 0.01;

/// The day's puzzles, in classic Pig. Each is from a game of the perfect computer against one that banks at 20.
///
/// # Errors
///
/// Never, since that game can be solved.
pub fn five(adviser: &mut Adviser, day: Day) -> Result<Vec<Spot>, SolveError> {
    let setup = Setup::new(Rules::Classic, 2).expect("two can play");
    let optimal = adviser.solved(setup)?;
    let is_wrong = |study: &Study| !study.is_right(USUAL);
    let is_clear = |study: &Study| study.cost(USUAL) >= CLEARLY;
    let is_goal = |study: &Study| study.to_goal == Some(study.best.total);
    // In one of them 20 is right, so that nobody can win by always saying something else.
    let mut kinds: [&dyn Fn(&Study) -> bool; FIVE] = [
        &|study| is_wrong(study) && !is_goal(study),
        &|study| is_clear(study) && study.last() >= 35,
        &|study| study.is_right(USUAL) && study.last() > 30 && !study.is_right(study.last()),
        &|study| is_wrong(study) && !is_goal(study),
        &|study| is_clear(study),
    ];
    kinds.rotate_left(day as usize % FIVE);
    let (mut dice, mut spots) = (SeededDice::new(day.into()), Vec::new());
    for is_wanted in kinds {
        let found = loop {
            let mut turns = turns(optimal, setup, &mut dice);
            turns.retain(|spot| !spots.contains(spot) && is_wanted(&Study::of(optimal, *spot)));
            if let Some(spot) = turns.get(turns.len() / 2) {
                break *spot;
            }
        };
        spots.push(found);
    }
    Ok(spots)
}

/// The start of each turn of one game.
fn turns(optimal: &Optimal, setup: Setup, dice: &mut SeededDice) -> Vec<Spot> {
    let (mut game, mut turns) = (Game::new(setup), Vec::new());
    while !game.is_over() {
        let position = *game.position();
        let decision = match position.seat() {
            _ if !game.can_hold() => {
                turns.extend(Spot::of(&position));
                Decision::Roll
            }
            0 => RuleOfThumb::Hold(USUAL).decide(&position),
            _ => optimal.prospects(&position).best,
        };
        let played = match decision {
            Decision::Hold => Move::Hold,
            Decision::Roll => Move::Throw(
                dice.throw(setup.rules())
                    .expect("seeded dice never run out"),
            ),
        };
        game.play(played).expect("the move is legal");
    }
    turns
}
