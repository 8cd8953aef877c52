//! The state machine that play, replay and review all drive.

mod correct;

use std::fmt;

use crate::{Decision, MAX_SEATS, MAX_TURNS, Outcome, Position, Rules, Setup, Throw};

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

/// What a game needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A throw, because the turn is new or a computer rolls on.
    Throw,
    /// A computer's hold.
    Hold,
    /// A person's decision.
    Ask,
    /// Nothing: it is over.
    Over,
    /// Nothing: it has lasted [`MAX_TURNS`] turns, and should be given up.
    TooLong,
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
    /// Who has a last turn left, if a correction reached the goal out of turn. Otherwise the scores tell.
    still_to_play: Option<[bool; MAX_SEATS]>,
}

impl Game {
    /// A game before its first throw.
    #[inline]
    pub fn new(setup: Setup) -> Self {
        Self {
            position: Position::opening(setup),
            turns: 0,
            over: false,
            still_to_play: None,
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
        let playing = || (0..scores.len()).filter(|&seat| self.position.is_playing(seat));
        let best = playing().map(|seat| scores[seat]).max();
        playing().filter(move |&seat| decided && Some(scores[seat]) == best)
    }

    /// What the game needs next. `computer` gives the mover's choice, or `None` for a person.
    #[inline]
    pub fn next_step(&self, computer: impl FnOnce(&Position) -> Option<Decision>) -> Step {
        if self.over {
            return Step::Over;
        }
        if !self.can_hold() {
            return if self.turns < MAX_TURNS {
                Step::Throw
            } else {
                Step::TooLong
            };
        }
        match computer(&self.position) {
            Some(Decision::Roll) => Step::Throw,
            Some(Decision::Hold) => Step::Hold,
            None => Step::Ask,
        }
    }

    /// Plays one move.
    ///
    /// # Errors
    ///
    /// If the rules don't allow it now. Nothing changes then.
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
                        event.points = points;
                        event.turn_total = self.position.turn_total.saturating_add(points);
                        self.position.turn_total = event.turn_total;
                        self.position.rolls.0 = self.position.rolls().saturating_add(1);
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

    #[inline]
    fn pass_turn(&mut self, score: u32, is_out: bool) {
        self.position.end_turn(score, is_out);
        self.turns = self.turns.saturating_add(1);
        let position = &self.position;
        let next = if is_out && position.rivals().count() < 2 {
            None
        } else if let Some(left) = &mut self.still_to_play {
            left[position.seat()] = false;
            position.rivals().find(|&seat| left[seat])
        } else if position.setup().reaches_goal(score) || position.is_last_turn() {
            position.last_turns().next()
        } else {
            position.rivals().next()
        };
        match next {
            Some(seat) => self.position.seat = seat,
            None => self.over = true,
        }
    }
}

/// A move that the rules don't allow now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// A hold before the turn's first throw.
    #[error("nothing to hold: a turn starts with a throw")]
    NothingToHold,
    /// A throw that the rules don't have.
    #[error("`{0}` is not a throw in {game} with {1} rules", game = .1.game())]
    NoSuchThrow(Throw, Rules),
}
