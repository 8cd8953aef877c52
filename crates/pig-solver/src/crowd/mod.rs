//! Three or more players, where an exact solution is out of reach.
//!
//! There is one [`Estimate`] of everyone's chances between two turns. A turn is then solved exactly
//! against it, so the choice, the figures for rolling and holding, and the board all agree.

mod estimate;
mod finale;
mod pairs;
mod queue;
mod race;
mod turn;

use pig_core::{MAX_SEATS, Position};

pub(crate) use race::Race;
pub(crate) use turn::Turn;

/// Each seat's chance of winning.
pub(crate) type Shares = [f64; MAX_SEATS];

/// The mover's rivals who are still in the game, in the order in which they will move.
pub(crate) fn rivals(position: &Position) -> impl Iterator<Item = usize> + Clone {
    let others = (position.seat() + 1..position.scores().len()).chain(0..position.seat());
    others.filter(|&seat| position.is_playing(seat))
}
