//! Perfect play and exact odds for Pig and Pass the Pigs, with no input or output.
//!
//! - [`Optimal`] solves a game, plays it, and gives the [`Prospects`] of any position.
//! - [`ThrowOdds`] describes one throw and one turn.
//! - [`compare`] gives exact results between strategies, and [`simulate`] plays them.
//! - A [`Contestant`] lets a strategy of your own take part in either, and [`appraise`] finds where
//!   it loses.
//! - [`review`] splits a played game into luck and mistakes.
//!
//! Chances are fractions, and a draw counts as half a win. For three or more players, they and
//! optimal play are estimates.
//!
//! ```
//! use pig_core::{Decision, Position, Rules, Setup};
//! use pig_solver::Optimal;
//!
//! let setup = Setup::new(Rules::DiceClassroom, 2)?;
//! let optimal = Optimal::new(setup)?;
//!
//! // Seat 1 has reached the goal of 50, but seat 2 would get a last turn.
//! let prospects = optimal.prospects(&Position::new(setup, 0, &[45, 40], 5)?);
//! assert_eq!(prospects.best, Decision::Roll);
//! assert_eq!(format!("{:.3}", prospects.roll), "0.474");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accelerate;
mod appraise;
mod chances;
mod chase;
mod compare;
mod contestant;
mod crowd;
mod duel;
mod error;
mod fixed;
mod habit;
mod lanes;
mod last_turn;
mod limits;
mod lineup;
mod odds;
mod optimal;
mod plans;
mod policy;
mod review;
mod side;
mod simulate;
mod solve;
mod supply;
mod sweep;
mod turn_walk;
mod visits;

pub use appraise::{Appraisal, Leak, appraise};
pub use compare::{compare, compare_contestants};
pub use contestant::Contestant;
pub use error::{MAX_STRATEGIES, SolveError};
pub use habit::Habit;
pub use lineup::Lineup;
pub use odds::ThrowOdds;
pub use optimal::{Optimal, Prospects};
pub use review::{Label, PlayerReview, Review, ReviewedDecision, Reviewer, review};
pub use simulate::{SeatResult, simulate, simulate_contestants, simulate_rotating};
