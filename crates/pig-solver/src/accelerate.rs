//! Anderson acceleration: finds the numbers that a pass maps to themselves.

use crate::SolveError;

/// How far a number may still move: by this much, or by this share of itself if it is above 1.
const TOLERANCE: f64 = 1e-13;
/// Past steps to learn from before starting afresh.
const MEMORY: usize = 30;
/// After this many passes, plain iteration takes over. It is slow, but sure to converge.
const ACCELERATED_PASSES: usize = 300;
/// Plain iteration takes about 30 passes for each wipeout in a game, so this allows for hundreds.
const MAX_PASSES: usize = 10_000;

/// How a change of guess moved the error and the result. The `error`s are kept orthonormal.
struct Direction {
    error: Vec<f64>,
    result: Vec<f64>,
}

impl Direction {
    /// Removes the part of `self.error` that lies along each of `others`.
    fn reduce(&mut self, others: &[Direction]) {
        for other in others {
            let overlap = dot(&self.error, &other.error);
            subtract(&mut self.error, overlap, &other.error);
            subtract(&mut self.result, overlap, &other.result);
        }
    }
}

/// Calls `pass` with better and better guesses, each from 0 to `most`, until it gives one back.
/// Returns what else that last call made, or refuses the game if no guess comes back.
pub(crate) fn find_fixed_point<T>(
    mut guess: Vec<f64>,
    most: f64,
    mut pass: impl FnMut(&[f64]) -> Result<(Vec<f64>, T), SolveError>,
) -> Result<T, SolveError> {
    let mut known: Vec<Direction> = Vec::new();
    let mut previous: Option<Direction> = None;
    for passes in 1..=MAX_PASSES {
        let (result, made) = pass(&guess)?;
        let mut error = result.clone();
        subtract(&mut error, 1.0, &guess);
        let is_settled = |(miss, value): (&f64, &f64)| miss.abs() <= TOLERANCE * value.max(1.0);
        if error.iter().zip(&result).all(is_settled) {
            return Ok(made);
        }
        if known.len() == MEMORY || passes >= ACCELERATED_PASSES {
            known.clear();
        } else if let Some(mut step) = previous.take() {
            subtract(&mut step.error, 1.0, &error);
            subtract(&mut step.result, 1.0, &result);
            learn(&mut known, step);
        }
        let mut next = Direction {
            error: error.clone(),
            result: result.clone(),
        };
        next.reduce(&known);
        guess = next
            .result
            .iter()
            .map(|value| value.clamp(0.0, most))
            .collect();
        previous = Some(Direction { error, result });
    }
    Err(SolveError::TooManyWipeouts)
}

fn learn(known: &mut Vec<Direction>, mut step: Direction) {
    let whole = dot(&step.error, &step.error).sqrt();
    step.reduce(known);
    let new = dot(&step.error, &step.error).sqrt();
    // A step that adds almost nothing new would only amplify rounding.
    if new <= 1e-7 * whole {
        known.clear();
        return;
    }
    for value in step.error.iter_mut().chain(&mut step.result) {
        *value /= new;
    }
    known.push(step);
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

fn subtract(from: &mut [f64], times: f64, values: &[f64]) {
    for (target, value) in from.iter_mut().zip(values) {
        *target -= times * value;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_never_settles_is_refused() {
        for next in [|x: f64| x + 1.0, |_| f64::NAN] {
            let found = find_fixed_point(vec![0.0], 1.0, |guess| Ok((vec![next(guess[0])], ())));
            assert_eq!(found, Err(SolveError::TooManyWipeouts));
        }
    }
}
