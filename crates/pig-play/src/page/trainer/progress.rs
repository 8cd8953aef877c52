//! What the trainer remembers: the puzzles to practise, and each day's five.
//!
//! Each has a key of its own, so that opening a backup adds to them.

use serde::{Deserialize, Serialize};

use super::five::{Day, FIVE};
use super::study::Spot;
use crate::page::store::Store;

const CARD: &str = "pig.puzzle.";
const DAY: &str = "pig.five.";
/// The days until a puzzle comes back, after a miss and after it is first got right. The second time, it is learnt.
const WAITS: [Day; 2] = [1, 3];

#[derive(Serialize, Deserialize)]
struct Card {
    /// The most that a mistake in it has cost.
    cost: f64,
    /// How many times it has been got right since it was last missed.
    rights: usize,
    due: Day,
}

impl Store {
    /// Notes an answer to a puzzle, and gives the days until it comes back, if it will.
    ///
    /// `missed` is what the player lost in it, now or in a game. A puzzle that was never missed isn't kept.
    pub fn note_answer(
        &self,
        spot: Spot,
        is_right: bool,
        missed: Option<f64>,
        today: Day,
    ) -> Option<Day> {
        let key = format!("{CARD}{}", spot.start().code());
        let new = missed.map(|cost| Card {
            cost,
            rights: 0,
            due: today,
        });
        let mut card = self.recall(&key).or(new)?;
        card.cost = card.cost.max(missed.unwrap_or_default());
        // Saying the answer that has just been shown proves nothing.
        if !is_right || card.due <= today {
            card.rights = if is_right { card.rights + 1 } else { 0 };
            card.due = today + WAITS.get(card.rights).unwrap_or(&0);
        }
        self.remember(&key, &card);
        (card.rights < WAITS.len()).then(|| card.due - today)
    }

    /// The puzzles that aren't learnt yet, the costliest first, each with the days until it is due.
    pub fn practice(&self, today: Day) -> Vec<(Spot, Day)> {
        let read = |code: String| {
            let card: Card = self.recall(&format!("{CARD}{code}"))?;
            (card.rights < WAITS.len()).then_some(())?;
            Some((Spot::from_code(&code).ok()?, card))
        };
        let mut cards = Vec::from_iter(self.names(CARD).into_iter().filter_map(read));
        cards.sort_by(|(_, one), (_, other)| other.cost.total_cmp(&one.cost));
        cards
            .into_iter()
            .map(|(spot, card)| (spot, card.due.saturating_sub(today)))
            .collect()
    }

    /// Whether each of a day's puzzles was right, as far as they have been answered.
    pub fn five(&self, day: Day) -> Vec<bool> {
        let mut results: Vec<bool> = self.recall(&format!("{DAY}{day}")).unwrap_or_default();
        results.truncate(FIVE);
        results
    }

    /// Notes the result of the day's puzzle at `place`. Only its first answer counts.
    pub fn note_five(&self, day: Day, place: usize, is_right: bool) {
        let results = self.five(day);
        if results.len() == place {
            self.remember(&format!("{DAY}{day}"), &[results, vec![is_right]].concat());
        }
    }

    /// For how many days in a row all five have been answered. Today doesn't break it until it is over.
    pub fn streak(&self, today: Day) -> usize {
        let is_done = |day: &Day| self.five(*day).len() == FIVE;
        usize::from(is_done(&today)) + (0..today).rev().take_while(is_done).count()
    }

    /// A line to send, which shows the result and not the answers. `date` is the day in words.
    pub fn five_line(&self, day: Day, date: &str) -> String {
        let results = self.five(day);
        let squares = String::from_iter(
            results
                .iter()
                .map(|&is_right| if is_right { '🟩' } else { '⬛' }),
        );
        let rights = results.iter().filter(|&&is_right| is_right).count();
        let streak = match self.streak(day) {
            ..2 => String::new(),
            days => format!(", {days} days in a row"),
        };
        format!("Pig, {date}: {squares} {rights}/{FIVE}{streak}")
    }
}
