//! Tells the players' numbers from the figures.

use std::collections::{BTreeSet, HashMap};

use pig_core::MAX_SEATS;

use super::shape::Introduction;
use super::text::Text;
use crate::assignment::Assignment;

/// The highest number that is taken for a player's, as in "Player 3", unless more seats are given or seen.
const MAX_LABEL: u32 = 4;

impl Text<'_> {
    /// The shapes and places whose numbers go round and round a large table. A die's never do.
    fn turn_takers(&self) -> BTreeSet<(usize, usize)> {
        let (mut went_round, mut broke_order) = (BTreeSet::new(), BTreeSet::new());
        for entries in &self.entries {
            let mut last = HashMap::new();
            for entry in entries {
                for (place, number) in self.figures(entry) {
                    let (key, numbers) = (
                        (entry.shape, place),
                        &self.shapes[entry.shape].numbers[place],
                    );
                    let is_table = (MAX_LABEL as usize + 1..=MAX_SEATS).contains(&numbers.len());
                    match last.insert(key, number).filter(|_| is_table) {
                        Some(before)
                            if Some(&before) == numbers.last()
                                && Some(&number) == numbers.first() =>
                        {
                            went_round.insert(key)
                        }
                        Some(before) if !matches!(number.checked_sub(before), Some(0 | 1)) => {
                            broke_order.insert(key)
                        }
                        _ => false,
                    };
                }
            }
        }
        let is_small = |&&(shape, place): &&(usize, usize)| {
            self.shapes[shape].numbers[place].last() <= Some(&(MAX_SEATS as u32))
        };
        went_round
            .difference(&broke_order)
            .filter(is_small)
            .copied()
            .collect()
    }

    /// A label is a number that stays small: 1 or 2 after "Player", say. Once a word is known to
    /// come before labels, a small number after it is one in a rare line too.
    pub(super) fn find_labels(&mut self, assignment: Assignment) {
        // The faces of a small die count up from 1 just as players do.
        let usual = MAX_LABEL.min(u32::from(assignment.sides()) - 1).max(2);
        let max_label = assignment.seats.map_or(0, |seats| seats as u32).max(usual);
        let is_small = |numbers: &BTreeSet<u32>| numbers.last().is_some_and(|&n| n <= max_label);
        let turn_takers = self.turn_takers();
        let highest = turn_takers
            .iter()
            .filter_map(|&(shape, place)| self.shapes[shape].numbers[place].last());
        let most_seats = highest.copied().fold(max_label, u32::max);
        let mut label_words = BTreeSet::new();
        for (index, shape) in self.shapes.iter_mut().enumerate() {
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
                let may_be_seats = is_small(numbers) || turn_takers.contains(&(index, place));
                if may_be_seats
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
                let is_seat = shape.numbers[place]
                    .last()
                    .is_some_and(|&n| n <= most_seats);
                if is_seat
                    && !shape.is_figure(place)
                    && word.is_some_and(|w| label_words.contains(w))
                {
                    shape.is_label[place] = true;
                }
            }
        }
    }
}
