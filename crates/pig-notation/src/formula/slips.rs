//! Formulas that can be played, but that are seldom what was meant.

use super::value::{Test, Variable};

/// Each score is tried at this many steps from 0 to the goal.
const SCORE_STEPS: u32 = 8;
/// Turns are followed this far whatever the goal, so that `turn >= 20` is seen to hold.
const LONGEST_TURN: u32 = 200;
/// About what a throw scores, to keep `rolls` in step with `turn`.
const USUAL_THROW: u32 = 4;

pub(super) fn likely_slip(test: &Test, used: &[Variable], goal: u32) -> Option<&'static str> {
    let counts_rolls = used.contains(&Variable::Rolls);
    if !counts_rolls && !used.contains(&Variable::Turn) {
        return Some(
            "it uses neither turn nor rolls, so it holds after one throw or not before the goal: \
             the points of this turn are `turn`, as in turn >= 20",
        );
    }
    let (mut starts_holding, mut stops_holding, mut longest_run) = (false, false, 0);
    let scores = || (0..SCORE_STEPS).map(|step| goal.saturating_mul(step) / SCORE_STEPS);
    for (own, other) in scores().flat_map(|own| scores().map(move |other| (own, other))) {
        for seat in [1, 2] {
            let holds =
                |turn: u32| test.holds(&[turn, turn.div_ceil(USUAL_THROW), own, other, goal, seat]);
            // How many totals in a row it has held at.
            let mut run = u32::from(holds(1));
            for turn in 2..=LONGEST_TURN {
                let held = holds(turn);
                // Every formula holds at the goal anyway.
                starts_holding |= held && run == 0 && own.saturating_add(turn) < goal;
                stops_holding |= !held && run > 0;
                run = if held { run + 1 } else { 0 };
                longest_run = longest_run.max(run);
            }
        }
    }
    // A throw can jump over `turn == 20`, but never over `rolls == 4`.
    let is_jumped_over = !counts_rolls && longest_run < USUAL_THROW;
    (stops_holding && (!starts_holding || is_jumped_over)).then_some(
        "it holds on low totals only, and rolls on above them: a formula says when to hold, as in turn >= 20",
    )
}
