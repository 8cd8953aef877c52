//! The state machine that play, replay, review and simulation all drive.

use std::fmt;

use crate::{Finish, IllegalMove, Outcome, Position, Setup, Throw};

/// What a player does. Choosing to roll again is no move: the next throw shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Throws.
    Throw(Throw),
    /// Banks the turn total and ends the turn.
    Hold,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Throw(throw) => throw.fmt(f),
            Move::Hold => f.write_str("hold"),
        }
    }
}

/// How a turn ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TurnEnd {
    /// The turn total was banked.
    Hold,
    /// The turn total was lost.
    Bust,
    /// The banked score was lost too.
    Wipeout,
    /// The player left the game.
    Out,
}

impl fmt::Display for TurnEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            TurnEnd::Hold => "hold",
            TurnEnd::Bust => "bust",
            TurnEnd::Wipeout => "wipeout",
            TurnEnd::Out => "out",
        })
    }
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// Who moved.
    pub seat: usize,
    /// The move.
    pub played: Move,
    /// What the throw scored: 0 for a hold, and for a throw that ends the turn.
    pub points: u32,
    /// The turn's points after the move: at risk, just banked, or 0 if they were lost.
    pub turn_total: u32,
    /// The mover's banked score after the move.
    pub score: u32,
    /// How the turn ended, if it did.
    pub end: Option<TurnEnd>,
}

/// A game in progress, or over.
///
/// ```
/// use pig_core::{Game, IllegalMove, Move, Rules, Setup, Throw};
///
/// let mut game = Game::new(Setup::new(Rules::Classic, 1)?);
/// assert_eq!(game.play(Move::Hold), Err(IllegalMove::NothingToHold));
/// game.play(Move::Throw(Throw::Die(5)))?;
/// assert_eq!(game.play(Move::Hold)?.score, 5);
/// assert!(game.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    turns: u32,
    over: bool,
}

impl Game {
    /// A game before its first throw.
    #[inline]
    pub fn new(setup: Setup) -> Self {
        Self {
            position: Position::opening(setup),
            turns: 0,
            over: false,
        }
    }

    /// How things stand. Once the game is over, its seat is the one that moved last.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The number of finished turns.
    #[inline]
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Whether the mover has a choice. If not, and the game is not over, they must throw.
    #[inline]
    pub fn can_hold(&self) -> bool {
        self.position.turn_total() > 0
    }

    /// The winning seats: several in a draw, and none before the end or at a table of one.
    pub fn winners(&self) -> impl Iterator<Item = usize> {
        let scores = self.position.scores();
        let decided = self.over && scores.len() > 1;
        let best = self.position.playing_seats().map(|seat| scores[seat]).max();
        (self.position.playing_seats()).filter(move |&seat| decided && Some(scores[seat]) == best)
    }

    /// Plays one move. An illegal move changes nothing.
    // Inlined with the dice and the scoring, a simulated throw stays in registers.
    #[inline(always)]
    pub fn play(&mut self, played: Move) -> Result<Event, IllegalMove> {
        if self.over {
            return Err(IllegalMove::GameOver);
        }
        let mut event = Event {
            seat: self.position.seat(),
            played,
            points: 0,
            turn_total: 0,
            score: self.position.score(),
            end: None,
        };
        let end = match played {
            Move::Hold if !self.can_hold() => return Err(IllegalMove::NothingToHold),
            Move::Hold => {
                event.turn_total = self.position.turn_total();
                event.score = self.position.score_if_held();
                TurnEnd::Hold
            }
            Move::Throw(throw) => {
                let rules = self.position.setup().rules();
                match rules.score(throw) {
                    None => return Err(IllegalMove::NoSuchThrow(throw, rules)),
                    Some(Outcome::Points(points)) => {
                        self.position.add_points(points);
                        event.points = points;
                        event.turn_total = self.position.turn_total();
                        return Ok(event);
                    }
                    Some(Outcome::Bust) => TurnEnd::Bust,
                    Some(Outcome::Wipeout) => {
                        event.score = 0;
                        TurnEnd::Wipeout
                    }
                    Some(Outcome::Out) => TurnEnd::Out,
                }
            }
        };
        event.end = Some(end);
        self.pass_turn(event.score, end == TurnEnd::Out);
        Ok(event)
    }

    #[inline(always)]
    fn pass_turn(&mut self, score: u32, out: bool) {
        self.position.end_turn(score, out);
        self.turns = self.turns.saturating_add(1);
        let position = &self.position;
        let setup = position.setup();
        let goal_is_banked = setup.reaches_goal(score) || position.is_last_turn();
        if setup.seats() == 2 && !out && !goal_is_banked {
            return self.position.swap_turn(); // Most turns, and worth a tenth of a simulation.
        }
        let later = position.later_seats().next();
        let round_goes_on = || setup.finish() == Some(Finish::Round) && later.is_some();
        let one_is_left = position.playing_seats().nth(1).is_none();
        match later.or(position.playing_seats().next()) {
            Some(seat) if !one_is_left && (!goal_is_banked || round_goes_on()) => {
                self.position.start_turn(seat);
            }
            _ => self.over = true,
        }
    }
}
