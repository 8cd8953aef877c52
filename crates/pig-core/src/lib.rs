//! The rules of Pig and Pass the Pigs, with no input or output.
//!
//! A [`Setup`] says what is played. A [`Game`] takes one [`Move`] at a time and returns an
//! [`Event`]. Throws come from [`Dice`], and decisions from a person or a [`Strategy`].
//! Seats are counted from 0.
//!
//! # Writing a frontend
//!
//! ```
//! use pig_core::{Dice, Game, Move, Rules, SeededDice, Setup};
//!
//! let setup = Setup::new(Rules::Classic, 2)?.with_goal(20)?;
//! let mut game = Game::new(setup);
//! let mut dice = SeededDice::new(42);
//!
//! while !game.is_over() {
//!     // A real frontend would ask the player here.
//!     let holds = game.can_hold() && game.position().turn_total() >= 10;
//!     let event = if holds {
//!         game.play(Move::Hold)?
//!     } else {
//!         let throw = dice.throw(setup.rules()).ok_or("the dice ran out")?;
//!         game.play(Move::Throw(throw))?
//!     };
//!     println!("seat {}: {} ({} banked)", event.seat, event.played, event.score);
//! }
//!
//! assert_eq!(game.position().scores(), [0, 23]);
//! assert!(game.winners().eq([1]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Writing a strategy
//!
//! ```
//! use pig_core::{Decision, Position, Rules, Setup, Strategy};
//!
//! /// Rolls until holding would take the lead.
//! struct Leapfrog;
//!
//! impl Strategy for Leapfrog {
//!     fn decide(&self, position: &Position) -> Decision {
//!         let rival = position.leading_rival().unwrap_or(0);
//!         Decision::hold_if(position.score_if_held() > rival)
//!     }
//! }
//!
//! let setup = Setup::new(Rules::Classic, 2)?;
//! let behind = Position::new(setup, 0, &[10, 30], 20)?;
//! let ahead = Position::new(setup, 0, &[10, 30], 21)?;
//! assert_eq!(Leapfrog.decide(&behind), Decision::Roll);
//! assert_eq!(Leapfrog.decide(&ahead), Decision::Hold);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod built_in;
mod correction;
mod description;
mod dice;
mod finish;
mod game;
mod history;
mod house;
mod parse;
mod position;
mod rules;
mod setup;
mod strategy;
mod throw;

pub use correction::{Correction, IllegalCorrection};
pub use description::{Description, DiceSet, Outcome, Pieces, PigSet};
pub use dice::{Dice, ScriptedDice, SeededDice};
pub use finish::Finish;
pub use game::{Event, Game, IllegalMove, Move, Step, TurnEnd};
pub use history::History;
pub use house::RulesError;
pub use parse::ParseError;
pub use position::{Position, PositionError};
pub use rules::{GameKind, HouseRules, Rules};
pub use setup::{MAX_GOAL, MAX_SEATS, MAX_TURNS, Setup, SetupError};
pub use strategy::{Decision, RuleOfThumb, Strategy, StrategyName};
pub use throw::{Pig, Throw};
