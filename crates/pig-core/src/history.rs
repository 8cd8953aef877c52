//! A game that remembers its moves.

use crate::{Event, Game, IllegalMove, Move, Setup};

/// Undo replays from a saved game, so its cost does not grow with the game's length.
const MOVES_PER_CHECKPOINT: usize = 64;

/// A [`Game`] with the moves that led to it, which can be taken back.
///
/// ```
/// use pig_core::{History, Move, Rules, Setup, Throw};
///
/// let mut history = History::new(Setup::new(Rules::Classic, 2)?);
/// history.play(Move::Throw(Throw::Die(6)))?;
/// history.play(Move::Throw(Throw::Die(1)))?;
/// assert_eq!(history.undo(), Some(Move::Throw(Throw::Die(1))));
/// assert_eq!(history.game().position().turn_total(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    game: Game,
    moves: Vec<Move>,
    checkpoints: Vec<Game>,
}

impl History {
    /// A game before its first throw.
    pub fn new(setup: Setup) -> Self {
        Self {
            game: Game::new(setup),
            moves: Vec::new(),
            checkpoints: Vec::new(),
        }
    }

    /// The game after the last move.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moves that stand, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many of the moves are throws.
    pub fn throw_count(&self) -> usize {
        self.moves
            .iter()
            .filter(|&&played| played != Move::Hold)
            .count()
    }

    /// Plays one move.
    ///
    /// # Errors
    ///
    /// If the rules don't allow it now. Nothing changes then.
    pub fn play(&mut self, played: Move) -> Result<Event, IllegalMove> {
        let event = self.game.play(played)?;
        self.moves.push(played);
        if self.moves.len().is_multiple_of(MOVES_PER_CHECKPOINT) {
            self.checkpoints.push(self.game.clone());
        }
        Ok(event)
    }

    /// Takes back the last move and returns it, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.moves.pop()?;
        let kept = self.moves.len() / MOVES_PER_CHECKPOINT;
        self.checkpoints.truncate(kept);
        self.game = (self.checkpoints.last().cloned()).unwrap_or_else(|| self.opening());
        for &played in &self.moves[kept * MOVES_PER_CHECKPOINT..] {
            self.game.play(played).expect("the move was legal before");
        }
        Some(undone)
    }

    /// The game from its start: what each move did, and the game just after it.
    pub fn events(&self) -> impl Iterator<Item = (Event, Game)> + Clone {
        let mut game = self.opening();
        self.moves.iter().map(move |&played| {
            let event = game.play(played).expect("the move was legal before");
            (event, game.clone())
        })
    }

    fn opening(&self) -> Game {
        Game::new(self.game.position().setup())
    }
}
