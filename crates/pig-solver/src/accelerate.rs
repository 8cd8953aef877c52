//! Anderson acceleration: finds the chances that a pass maps to themselves.

const TOLERANCE: f64 = 1e-13;
/// Past steps to learn from before starting afresh.
const MEMORY: usize = 30;
/// After this many passes, plain iteration takes over. It is slow, but sure to converge.
const ACCELERATED_PASSES: usize = 300;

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

/// Calls `pass` with better and better guesses until it gives one back, and returns what else that
/// last call made.
pub(crate) fn find_fixed_point<T, E>(
    mut guess: Vec<f64>,
    mut pass: impl FnMut(&[f64]) -> Result<(Vec<f64>, T), E>,
) -> Result<T, E> {
    let mut passes = 0;
    let mut known: Vec<Direction> = Vec::new();
    let mut previous: Option<Direction> = None;
    loop {
        let (result, made) = pass(&guess)?;
        passes += 1;
        let mut error = result.clone();
        subtract(&mut error, 1.0, &guess);
        if !error.iter().any(|miss| miss.abs() > TOLERANCE) {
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
            .map(|chance| chance.clamp(0.0, 1.0))
            .collect();
        previous = Some(Direction { error, result });
    }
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
