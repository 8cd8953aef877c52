//! What is known of a program while it is being played.

use crate::assignment::Assignment;
use crate::learn::{Close, Lesson, RoleKind, Text, learn};
use crate::transcript::Run;

/// A script that isn't confirmed after this many decisions has failed.
pub(super) const TRIAL_DECISIONS: usize = 150;

/// What has been learned of a program so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Knowledge {
    pub(super) lesson: Option<Lesson>,
    /// Whether the answers have been seen to roll and to hold.
    pub(super) is_confirmed: bool,
    /// Whether the answer to roll at least brings throws.
    pub(super) seems_to_roll: bool,
    pub(super) has_seen_throws: bool,
    /// Whether the answers are those that the question plainly offers.
    pub(super) has_offered_answers: bool,
}

impl Knowledge {
    pub(super) fn from_runs<'a>(
        runs: impl IntoIterator<Item = &'a Run>,
        assignment: Assignment,
    ) -> Self {
        let text = Text::new(runs, assignment);
        let learned = learn(&text, assignment);
        let fit = learned.best();
        let holds = fit
            .sheet
            .turns()
            .filter(|turn| matches!(turn.close, Close::Held(_)) && turn.tosses.len() > 1);
        let rolls = fit.sheet.rolls_that_scored();
        let seems_to_roll =
            rolls >= 5 && !fit.reading.yes_holds && 10 * fit.sheet.oddities.len() <= rolls;
        // A turn total that starts again after each hold shows that the hold was one.
        let adds_up = fit.shows_score(&text)
            || fit.reading.slip.is_none() && fit.proof(&text, RoleKind::Turn) >= 20;
        // If it doesn't, but the answers are those that it offers, the fault is in its sums.
        let is_plausible = adds_up || text.has_offered_answers() && rolls >= 30;
        Self {
            has_offered_answers: text.has_offered_answers(),
            has_seen_throws: fit.sheet.tosses().count() > text.runs.len() / 2,
            is_confirmed: seems_to_roll && is_plausible && holds.count() >= 3,
            seems_to_roll,
            lesson: Some(Lesson::new(&text, &fit.reading)),
        }
    }
}
