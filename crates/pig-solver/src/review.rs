//! Splits the result of a played game into luck and mistakes.

use std::collections::VecDeque;
use std::fmt;

use pig_core::{Decision, Game, History, Move, Position, Setup};

use crate::crowd::Shares;
use crate::error::MAX_REVIEWED_MOVES;
use crate::{Optimal, SolveError};

/// A solution to a high goal takes tens of megabytes.
const KEPT_SOLUTIONS: usize = 8;

/// How costly a decision was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Label {
    /// It lost a chance of 0.005 or more.
    Inaccuracy,
    /// It lost 0.02 or more.
    Mistake,
    /// It lost 0.05 or more.
    Blunder,
}

impl Label {
    /// At three or more seats, an inaccuracy is too near the error of the estimate to be named.
    fn of(loss: f64, seats: usize) -> Option<Self> {
        match loss {
            _ if seats == 1 => None,
            0.05.. => Some(Self::Blunder),
            0.02.. => Some(Self::Mistake),
            0.005.. if seats == 2 => Some(Self::Inaccuracy),
            _ => None,
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

/// One choice between rolling and holding.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedDecision {
    /// The number of moves before it.
    pub moves_before: usize,
    /// The number of turns before this one.
    pub turns_before: u32,
    /// Where it was made.
    pub position: Position,
    /// What the player chose.
    pub played: Decision,
    /// What was best.
    pub best: Decision,
    /// What rolling was worth.
    pub roll: f64,
    /// What holding was worth.
    pub hold: f64,
    /// What the choice gave up: 0 if it was best.
    pub loss: f64,
    /// How costly it was. A single turn has no labels, and an estimate no inaccuracies.
    pub label: Option<Label>,
}

/// One player's account.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PlayerReview {
    /// What their decisions gave up.
    pub lost: f64,
    /// What their own throws gained, beyond what was to be expected of them.
    pub luck: f64,
    /// What the others' decisions gave them.
    pub given: f64,
}

/// A game's account, in chances of winning, or in expected points for a single turn.
///
/// At a table of two, the first seat's opening value, plus its luck and the other's losses, less
/// its losses and the other's luck, is its final value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Every decision, in order.
    pub decisions: Vec<ReviewedDecision>,
    /// The players, in seat order.
    pub players: Vec<PlayerReview>,
    /// The first seat's value at the opening, and then after each move.
    pub course: Vec<f64>,
    /// At three or more seats, the same for every seat.
    shares: Vec<Shares>,
}

impl Review {
    /// Whether it is exact, as it is for one or two players.
    pub fn is_exact(&self) -> bool {
        self.players.len() <= 2
    }

    /// Any seat's value at a point of the [`course`](Self::course).
    pub fn value_at(&self, point: usize, seat: usize) -> f64 {
        match self.shares.get(point) {
            Some(shares) => shares[seat],
            None if seat == 0 => self.course[point],
            None => 1.0 - self.course[point],
        }
    }
}

/// Reviews a game of one or two players, as far as it goes.
///
/// # Errors
///
/// As for [`Reviewer::review`].
///
/// ```
/// use pig_core::{History, Move, Rules, Setup, Throw};
/// use pig_solver::Label;
///
/// let mut history = History::new(Setup::new(Rules::Classic, 2)?);
/// history.play(Move::Throw(Throw::Die(2)))?;
/// history.play(Move::Hold)?;
/// assert_eq!(pig_solver::review(&history)?.decisions[0].label, Some(Label::Blunder));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(history: &History) -> Result<Review, SolveError> {
    Reviewer::default().review(history)
}

/// Reviews many games, and keeps the solutions of the last few setups so as to solve each once.
#[derive(Clone, Debug, Default)]
pub struct Reviewer {
    solved: VecDeque<(Setup, Result<Optimal, SolveError>)>,
}

impl Reviewer {
    /// The same as [`review`].
    ///
    /// # Errors
    ///
    /// For three or more players, a corrected or overlong game, or rules that can't be solved.
    pub fn review(&mut self, history: &History) -> Result<Review, SolveError> {
        match history.game().position().setup().seats() {
            seats @ 3.. if !history.is_corrected() => Err(SolveError::NotTwoPlayers(seats)),
            _ => self.review_any_table(history),
        }
    }

    /// The same, but three or more players get an estimate.
    ///
    /// # Errors
    ///
    /// For a corrected or overlong game, or rules that can't be solved.
    pub fn review_any_table(&mut self, history: &History) -> Result<Review, SolveError> {
        if history.is_corrected() {
            return Err(SolveError::Corrected);
        }
        let setup = history.game().position().setup();
        if history.moves().len() > MAX_REVIEWED_MOVES {
            return Err(SolveError::TooManyMoves);
        }
        let index = self.solved.iter().position(|&(known, _)| known == setup);
        let solved = index.and_then(|index| self.solved.remove(index));
        self.solved.truncate(KEPT_SOLUTIONS - 1);
        self.solved
            .push_front(solved.unwrap_or_else(|| (setup, Optimal::new(setup))));
        Ok(account(
            history,
            self.solved[0].1.as_ref().map_err(|&error| error)?,
        ))
    }
}

fn account(history: &History, optimal: &Optimal) -> Review {
    let setup = history.game().position().setup();
    let mut before = Game::new(setup);
    let (mut prospects, mut after_choice) = optimal.outlook(before.position());
    let mut review = Review {
        decisions: Vec::new(),
        players: vec![PlayerReview::default(); setup.seats()],
        course: Vec::new(),
        shares: Vec::new(),
    };
    let record = |review: &mut Review, shares: Shares| {
        review.course.push(shares[0]);
        review.shares.extend((setup.seats() > 2).then_some(shares));
    };
    record(&mut review, after_choice(prospects.best));
    for (moves_before, (event, after)) in history.events().enumerate() {
        let played = Decision::hold_if(event.played == Move::Hold);
        let (roll, best) = (prospects.roll, prospects.best);
        if let Some(hold) = prospects.hold {
            let loss = if played == best {
                0.0
            } else {
                (roll - hold).abs()
            };
            let (chosen, forgone) = (after_choice(played), after_choice(best));
            for (seat, player) in review.players.iter_mut().enumerate() {
                if seat == event.seat {
                    player.lost += loss;
                } else {
                    player.given += chosen[seat] - forgone[seat];
                }
            }
            review.decisions.push(ReviewedDecision {
                moves_before,
                turns_before: before.turns(),
                position: *before.position(),
                played,
                best,
                roll,
                hold,
                loss,
                label: Label::of(loss, setup.seats()),
            });
        }
        let shares = if after.is_over() {
            result(&after)
        } else {
            (prospects, after_choice) = optimal.outlook(after.position());
            after_choice(prospects.best)
        };
        if played == Decision::Roll {
            review.players[event.seat].luck += shares[event.seat] - roll;
        }
        record(&mut review, shares);
        before = after;
    }
    review
}

/// Each seat's share of the win, or the points of a single turn.
fn result(game: &Game) -> Shares {
    let mut shares = Shares::default();
    match game.winners().count() {
        0 => shares[0] = game.position().score().into(),
        count => game
            .winners()
            .for_each(|seat| shares[seat] = 1.0 / count as f64),
    }
    shares
}
