//! What a correction does to a game.

use super::Game;
use crate::{Correction, Finish, IllegalCorrection, MAX_SEATS};

impl Game {
    /// Makes a change outside the rules.
    ///
    /// # Errors
    ///
    /// If it can't be made now. Nothing changes then.
    pub fn correct(&mut self, correction: Correction) -> Result<(), IllegalCorrection> {
        let position = &mut self.position;
        let (mover, score, seats) = (position.seat, position.score(), position.setup.seats());
        match correction {
            _ if self.over => return Err(IllegalCorrection::GameOver),
            Correction::Skip => self.pass_turn(score, false),
            _ if seats == 1 => return Err(IllegalCorrection::SingleTurn),
            Correction::Score(seat, _) | Correction::Leave(seat) if !position.is_playing(seat) => {
                return Err(IllegalCorrection::NotPlaying);
            }
            Correction::Score(seat, points) => self.change_score(seat, points),
            Correction::Leave(seat) if seat == mover => self.pass_turn(score, true),
            Correction::Leave(seat) => position.playing[seat] = false,
            Correction::Join => {
                position.setup = position
                    .setup
                    .with_seats(seats + 1)
                    .or(Err(IllegalCorrection::TableFull))?;
                position.playing[seats] = true;
                self.still_to_play
                    .iter_mut()
                    .for_each(|left| left[seats] = true);
            }
        }
        // If whoever had the goal has lost it or left, play goes on as before.
        self.still_to_play = self.still_to_play.filter(|_| self.position.is_last_turn());
        let has_no_turn = self
            .still_to_play
            .is_some_and(|left| !left[self.position.seat]);
        if !self.over && (has_no_turn || self.position.rivals().next().is_none()) {
            self.position.end_turn(self.position.score(), false);
            self.over = true;
        }
        Ok(())
    }

    fn change_score(&mut self, seat: usize, points: i32) {
        let (setup, before) = (self.position.setup, self.position.scores[seat]);
        let score = before.saturating_add_signed(points);
        let reaches_goal = setup.reaches_goal(score) && !setup.reaches_goal(before);
        if reaches_goal && seat != self.position.seat {
            let mut left = self
                .still_to_play
                .unwrap_or_else(|| self.last_turns_after(seat));
            left[seat] = false;
            self.still_to_play = Some(left);
        }
        self.position.scores[seat] = score;
        if reaches_goal && seat == self.position.seat {
            self.pass_turn(self.position.score_if_held(), false);
        }
    }

    /// Who would have a last turn if `banker`, who is not the mover, banked the goal now.
    fn last_turns_after(&self, banker: usize) -> [bool; MAX_SEATS] {
        let (position, mover) = (&self.position, self.position.seat);
        let finish = position.setup.finish().unwrap_or(Finish::First);
        let round_has_begun = self.can_hold() || position.rivals().any(|seat| seat < mover);
        let follows = |seat| seat == mover || position.last_turns().any(|later| later == seat);
        std::array::from_fn(|seat| match finish {
            _ if position.is_last_turn() => follows(seat),
            Finish::First => false,
            Finish::Round => round_has_begun && seat >= mover,
            Finish::All => seat != banker,
        })
    }
}
