//! How far `optimal` at a table of three is from exact play.

use std::cell::RefCell;
use std::collections::HashMap;

use pig_core::{Decision, Dice, Game, Move, Position, SeededDice, Setup, Strategy};
use pig_solver::Optimal;

use crate::trio::{Seat, Trio};

/// The cost from which an estimated review labels a decision.
const LABELLED: f64 = 0.02;

/// The estimate's errors, as fractions.
#[derive(Debug, Default)]
pub struct Errors {
    /// In a seat's chance of winning, on average over the positions of seeded games.
    pub mean: f64,
    /// The same at worst.
    pub worst: f64,
    /// The share of wins that it gives up among exact players, on average over the seats.
    pub given_up: f64,
    /// The least that the other choice truly costs, where a review would label it.
    pub least_labelled: f64,
}

/// Measures it over `games` games of `optimal` in every seat.
pub fn errors(setup: Setup, games: usize) -> Errors {
    let optimal = Optimal::new(setup).expect("the game can be solved");
    let mut exact = Trio::solve(setup, [None; 3]);
    let mut errors = Errors {
        least_labelled: 1.0,
        ..Errors::default()
    };
    let (mut dice, mut count) = (SeededDice::new(1), 0.0);
    for _ in 0..games {
        let mut game = Game::new(setup);
        while !game.is_over() {
            let (at, prospects) = (game.position(), optimal.prospects(game.position()));
            let ([rolled, held], mover) = (exact.choices(at), at.seat());
            let is_hold_best = game.can_hold() && held[mover] >= rolled[mover];
            let truth = if is_hold_best { held } else { rolled };
            for (estimate, truth) in optimal.chances(at).into_iter().zip(truth) {
                errors.mean += (estimate - truth).abs();
                errors.worst = errors.worst.max((estimate - truth).abs());
                count += 1.0;
            }
            if let Some(hold) = prospects
                .hold
                .filter(|hold| (prospects.roll - hold).abs() >= LABELLED)
            {
                let cost = (rolled[mover] - held[mover]) * (prospects.roll - hold).signum();
                errors.least_labelled = errors.least_labelled.min(cost);
            }
            let played = match prospects.best {
                Decision::Hold => Move::Hold,
                Decision::Roll => {
                    Move::Throw(dice.throw(setup.rules()).expect("dice never run out"))
                }
            };
            game.play(played).expect("the move is legal");
        }
    }
    errors.mean /= count;
    // Value iteration asks about one turn many times over.
    let known = RefCell::new(HashMap::new());
    let decide = |at: &Position| {
        let key = (at.seat(), [0, 1, 2].map(|seat| at.scores()[seat]));
        let mut known = known.borrow_mut();
        known
            .entry(key)
            .or_insert_with(|| optimal.holding_runs(at))
            .clone()
    };
    for seat in 0..3 {
        let mut seats: [Seat; 3] = [None; 3];
        seats[seat] = Some(&decide);
        errors.given_up +=
            (exact.opening()[seat] - Trio::solve(setup, seats).opening()[seat]) / 3.0;
    }
    errors
}

/// The two-player policy against the leading rival alone: a plainer estimate, to compare with.
#[derive(Debug)]
pub struct AgainstLeader(Setup, Optimal);

impl AgainstLeader {
    /// For a game that the first to the goal wins.
    pub fn new(setup: Setup) -> Self {
        let duel = setup.with_seats(2).expect("two is a number of seats");
        Self(duel, Optimal::new(duel).expect("the game can be solved"))
    }
}

impl Strategy for AgainstLeader {
    fn decide(&self, at: &Position) -> Decision {
        let duel = Position::facing(self.0, 0, at.score(), at.leading_rival().unwrap_or(0));
        let duel = duel.expect("nobody has the goal");
        self.1.decide(&duel.with_turn_total(at.turn_total()))
    }

    fn counts_rolls(&self) -> bool {
        false
    }
}
