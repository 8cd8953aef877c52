//! Taking back the last thing that a person did, and doing it again.

use pig_core::Move;
use pig_notation::{Amendment, Log};

use super::Play;
use crate::command::{Change, Happening, Refusal};
use crate::deeds::{Act, deeds};

/// One line's worth of what an undo took back.
#[derive(Clone, Debug)]
pub(super) enum Taken {
    Move(Move),
    /// With whether it is joined to what came before it.
    Amendment(Amendment, bool),
}

impl Play {
    /// Whether an undo at a real table was the last thing to happen.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn undo(&mut self) -> Result<Vec<Change>, Refusal> {
        if self.hog_call.take().is_some() {
            return Ok(vec![
                self.change(Happening::Noted("the hog call is taken back".into())),
            ]);
        }
        if !self.keeps_score() && !self.log.ends_with_amendment() {
            return Ok(vec![self.undo_decision()?]);
        }
        let mut taken = Vec::new();
        let changes = self.take_back(&mut taken)?;
        self.undone.extend(self.keeps_score().then_some(taken));
        Ok(changes)
    }

    pub(super) fn redo(&mut self) -> Result<Vec<Change>, Refusal> {
        let taken = self.undone.pop().ok_or(Refusal::NothingToRedo)?;
        let again = |taken| match taken {
            Taken::Move(played) => {
                let event = self.log.play(played)?;
                Ok(self.change(Happening::Moved(event)))
            }
            Taken::Amendment(amendment, is_joined) => self.amend(amendment, is_joined),
        };
        taken.into_iter().rev().map(again).collect()
    }

    /// Undoes one deed, and adds its parts to `taken`, the latest first.
    fn take_back(&mut self, taken: &mut Vec<Taken>) -> Result<Vec<Change>, Refusal> {
        let setup = self.setup();
        if let Some(amendment) = self.log.undo_amendment() {
            self.reseat_since(setup)?;
            let mut changes = vec![self.change(Happening::Unamended(self.log.table().clone()))];
            let is_joined = self.is_joined.pop() == Some(true);
            taken.push(Taken::Amendment(amendment, is_joined));
            if is_joined {
                changes.extend(self.take_back(taken)?);
            }
            return Ok(changes);
        }
        let mut undone = vec![self.log.undo().ok_or(Refusal::NothingToUndo)?];
        // A computer would only hold again at once, so what made it hold goes back too.
        let goes_further = undone == [Move::Hold] && self.computer_moves();
        let follows_amendment = goes_further && self.log.ends_with_amendment();
        if goes_further && !follows_amendment {
            undone.extend(self.log.undo());
        }
        taken.extend(undone.iter().copied().map(Taken::Move));
        let mut changes = vec![self.change(Happening::Undone(undone))];
        if follows_amendment {
            changes.extend(self.take_back(taken)?);
        }
        Ok(changes)
    }

    /// Where the program throws, anything after a person's last decision would only happen again.
    fn undo_decision(&mut self) -> Result<Change, Refusal> {
        let (mut log, mut undone) = (self.log.clone(), Vec::new());
        loop {
            let last = (!log.ends_with_amendment()).then(|| log.undo());
            undone.push(last.flatten().ok_or(Refusal::NothingToUndo)?);
            let game = log.history().game();
            if game.can_hold() && !log.table().players().is_computer(game.position().seat()) {
                break;
            }
        }
        self.log = log;
        self.thrower.rewind(&self.log);
        Ok(self.change(Happening::Undone(undone)))
    }
}

/// For each correction in a log, whether it is joined to what comes before it, so that one undo takes
/// back a whole turn by hand or a whole hog call. A log can't tell those from parts that were typed apart.
pub(super) fn joints(log: &Log) -> Vec<bool> {
    let joints = deeds(log.story()).flat_map(|deed| match deed.act {
        Act::Moved(_) => &[][..],
        Act::ByHand { has_skip: true, .. } => &[false, true],
        Act::ByHand { .. } | Act::Amended(_) => &[false],
        Act::HogCall(..) => &[true, true],
    });
    joints.copied().collect()
}
