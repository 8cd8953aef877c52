//! A game that remembers its moves.

use crate::{Correction, Event, Game, IllegalCorrection, IllegalMove, Move, Setup};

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
    /// Each with the number of moves before it.
    corrections: Vec<(usize, Correction)>,
    /// The game at its start, and then straight after every so many moves.
    checkpoints: Vec<Game>,
}

impl History {
    /// A game before its first throw.
    pub fn new(setup: Setup) -> Self {
        Self {
            game: Game::new(setup),
            moves: Vec::new(),
            corrections: Vec::new(),
            checkpoints: vec![Game::new(setup)],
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

    /// Takes back the last move and returns it, if there is one. Any correction after it goes too.
    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.moves.pop()?;
        self.corrections.truncate(
            self.corrections
                .partition_point(|&(before, _)| before <= self.moves.len()),
        );
        self.replay();
        Some(undone)
    }

    /// Makes a change outside the rules.
    ///
    /// # Errors
    ///
    /// If it can't be made now. Nothing changes then.
    pub fn correct(&mut self, correction: Correction) -> Result<(), IllegalCorrection> {
        self.game.correct(correction)?;
        self.corrections.push((self.moves.len(), correction));
        Ok(())
    }

    /// Takes back the last correction and returns it, if no move came after it.
    pub fn undo_correction(&mut self) -> Option<Correction> {
        let (_, undone) = self
            .corrections
            .pop_if(|(before, _)| *before == self.moves.len())?;
        self.replay();
        Some(undone)
    }

    /// Whether any correction stands.
    pub fn is_corrected(&self) -> bool {
        !self.corrections.is_empty()
    }

    /// The game from its start: what each move did, and the game just after it. Corrections are
    /// made on the way.
    pub fn events(&self) -> impl Iterator<Item = (Event, Game)> + Clone {
        let mut game = self.checkpoints[0].clone();
        (0..self.moves.len()).map(move |index| (self.redo(&mut game, index), game.clone()))
    }

    /// Works out the game afresh from the last checkpoint that still stands.
    fn replay(&mut self) {
        let kept = self.moves.len() / MOVES_PER_CHECKPOINT;
        self.checkpoints.truncate(kept + 1);
        let mut game = self.checkpoints[kept].clone();
        for index in kept * MOVES_PER_CHECKPOINT..self.moves.len() {
            self.redo(&mut game, index);
        }
        self.redo_corrections(&mut game, self.moves.len());
        self.game = game;
    }

    fn redo(&self, game: &mut Game, index: usize) -> Event {
        self.redo_corrections(game, index);
        game.play(self.moves[index])
            .expect("the move was legal before")
    }

    fn redo_corrections(&self, game: &mut Game, moves_before: usize) {
        let first = self
            .corrections
            .partition_point(|&(before, _)| before < moves_before);
        for &(_, correction) in self.corrections[first..]
            .iter()
            .take_while(|&&(before, _)| before == moves_before)
        {
            game.correct(correction)
                .expect("the correction was legal before");
        }
    }
}
