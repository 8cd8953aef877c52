//! What a kind of line can't be, by where it comes and how it changes.

use std::collections::BTreeSet;

use pig_core::Decision;

use super::shape::Introduction;
use super::text::{Entry, Text};
use crate::transcript::{Value, tells_of_win};

/// Only this many kinds of line are looked at, which bounds the work.
const MAX_SHAPES: usize = 200;
/// Fewer times than this could be chance.
const MIN_TIMES: usize = 8;

impl Text<'_> {
    pub(super) fn find_habits(&mut self) {
        for shape in 0..self.shapes.len().min(MAX_SHAPES) {
            self.shapes[shape].is_opening = self.opens_every_run(shape);
            self.shapes[shape].may_be_bust = !self.shapes[shape].is_question
                && !self.shapes[shape].is_opening
                && !self.shapes[shape].tells_face()
                && !tells_of_win(&Vec::from_iter(self.shapes[shape].words.split(' ')))
                && !self.follows_every_hold(shape);
            for place in 0..self.shapes[shape].numbers.len() {
                // This runs at every question of a game, and a rare line isn't worth reading the whole text for.
                self.shapes[shape].is_counter[place] =
                    self.shapes[shape].count >= MIN_TIMES && self.counts_up(shape, place);
            }
        }
    }

    /// Whether a shape first comes at the same place in each run, as a bust would not. Fixed dice
    /// could do that too, so it must come only once, or else before any play and tell of no throw.
    fn opens_every_run(&self, shape: usize) -> bool {
        let place = |entries: &Vec<Entry>| entries.iter().position(|entry| entry.shape == shape);
        let places: BTreeSet<_> = self.entries.iter().map(place).collect();
        let is_play = |entry: &Entry| {
            let shape = &self.shapes[entry.shape];
            let has_pig = entry.values.iter().any(|it| matches!(it, Value::Pig(_)));
            has_pig || shape.faces().any(|place| shape.numbers[place].len() > 2)
        };
        let (Some(&Some(place)), 1) = (places.first(), places.len()) else {
            return false;
        };
        let shape = &self.shapes[shape];
        self.runs.len() >= 4
            && (shape.count == self.runs.len()
                || !self.entries[0][..place].iter().any(is_play)
                    && !shape.introductions.contains(&Introduction::Thrown))
    }

    /// Whether a shape comes between nearly every hold and the next answer, as no bust's line would.
    fn follows_every_hold(&self, shape: usize) -> bool {
        let replies = self.entries.iter().flat_map(|entries| {
            let holds =
                (0..entries.len()).filter(|&at| entries[at].decision == Some(Decision::Hold));
            holds.map(|at| {
                entries[at + 1..]
                    .iter()
                    .take_while(|entry| entry.decision.is_none())
            })
        });
        let (count, with_shape) = replies.fold((0, 0), |(count, with), mut reply| {
            (
                count + 1,
                with + usize::from(reply.any(|entry| entry.shape == shape)),
            )
        });
        count >= 10 && 20 * with_shape >= 19 * count
    }

    /// Whether a number only ever stays, goes up by 1 or starts again, as that of a round does.
    fn counts_up(&self, shape: usize, place: usize) -> bool {
        let steps = self.entries.iter().flat_map(|entries| {
            let alike = entries.iter().filter(|entry| entry.shape == shape);
            let numbers = alike.filter_map(move |entry| match entry.values[place] {
                Value::Number(number) => Some(number),
                _ => None,
            });
            numbers.clone().zip(numbers.skip(1))
        });
        let mut rises = 0;
        for (before, after) in steps {
            match after.checked_sub(before) {
                Some(1) => rises += 1,
                Some(0) => {}
                None if after <= 1 => {}
                _ => return false,
            }
        }
        rises >= MIN_TIMES
    }
}

#[cfg(test)]
mod tests {
    use super::Text;
    use crate::testing::{dice, run};

    #[test]
    fn a_count_of_rounds_is_no_sum() {
        let round = |round| format!("Round {round}\nPot: {}\n", 2 * round);
        let runs = [run(&String::from_iter((1..=20).map(round)), dice())];
        let shapes = Text::new(&runs, dice()).shapes;
        assert!(shapes[0].is_counter[0] && !shapes[1].is_counter[0]);
    }

    #[test]
    fn a_bust_that_fixed_dice_always_start_with_is_no_welcome() {
        let turns = "Ann is next\nAnn rolled a 1, alas\nBob gets 4\n".repeat(3);
        let runs = vec![run(&turns, dice()); 4];
        let shapes = Text::new(&runs, dice()).shapes;
        assert!(shapes[0].is_opening && !shapes[1].is_opening);
    }
}
