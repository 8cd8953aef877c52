//! Tells the players' numbers from the figures.

use std::collections::BTreeSet;

use pig_core::MAX_SEATS;

use super::shape::Introduction;
use super::text::Text;
use crate::assignment::Assignment;

/// The highest number that is taken for a player's, as in "Player 3", unless more seats are given.
const MAX_LABEL: u32 = 4;

impl Text<'_> {
    /// A label is a number that stays small: 1 or 2 after "Player", say. Once a word is known to
    /// come before labels, a small number after it is one in a rare line too.
    pub(super) fn find_labels(&mut self, assignment: Assignment) {
        // The faces of a small die count up from 1 just as players do.
        let usual = MAX_LABEL.min(u32::from(assignment.sides()) - 1).max(2);
        let max_label = assignment.seats.map_or(0, |seats| seats as u32).max(usual);
        let is_small = |numbers: &BTreeSet<u32>| numbers.last().is_some_and(|&n| n <= max_label);
        let mut label_words = BTreeSet::new();
        for shape in &mut self.shapes {
            for (place, numbers) in shape.numbers.iter().enumerate() {
                // "Player 12" is a score.
                let introduction = shape.introductions[place];
                shape.is_label[place] = introduction == Introduction::Player
                    && numbers
                        .last()
                        .is_some_and(|&most| most as usize <= MAX_SEATS);
                let counts_up = numbers
                    .first()
                    .zip(numbers.last())
                    .is_some_and(|(low, high)| {
                        *low <= 1 && high > low && (high - low) as usize + 1 == numbers.len()
                    });
                if is_small(numbers)
                    && counts_up
                    && !shape.is_figure(place)
                    && shape.count >= 2 * numbers.len()
                {
                    shape.is_label[place] = true;
                    label_words.extend(shape.word_before(place).map(str::to_owned));
                }
            }
        }
        for shape in &mut self.shapes {
            for place in 0..shape.numbers.len() {
                let word = shape.word_before(place);
                if is_small(&shape.numbers[place])
                    && !shape.is_figure(place)
                    && word.is_some_and(|w| label_words.contains(w))
                {
                    shape.is_label[place] = true;
                }
            }
        }
    }
}
