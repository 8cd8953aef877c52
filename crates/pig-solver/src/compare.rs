//! Exact results between strategies.

use std::sync::Arc;

use pig_core::{Setup, StrategyName};
use rayon::prelude::*;

use crate::contestant::Kind;
use crate::duel::Duel;
use crate::fixed::{FixedTurns, Origin};
use crate::side::Side;
use crate::solve::solve;
use crate::{Contestant, MAX_STRATEGIES, Optimal, SolveError};

/// The exact result of every pairing: `[a][b]` is `a`'s chance from the first seat against `b`.
///
/// It runs on rayon's current thread pool, and calls `progress` with each count of results found.
///
/// # Errors
///
/// Unless the table has two seats, and the game and the number of strategies are within limits.
///
/// ```
/// use pig_core::{Rules, Setup};
///
/// let strategies = ["hold-20".parse()?, "optimal".parse()?];
/// let chances = pig_solver::compare(Setup::new(Rules::Classic, 2)?, &strategies, |_| {})?;
/// assert_eq!(format!("{:.4}", chances[1][0]), "0.5715");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn compare(
    setup: Setup,
    strategies: &[StrategyName],
    progress: impl Fn(u64) + Sync,
) -> Result<Vec<Vec<f64>>, SolveError> {
    compare_contestants(setup, &Contestant::all_named(strategies)?, progress)
}

/// The same as [`compare`], for any strategies. [`Contestant`] has an example.
///
/// # Errors
///
/// As for [`compare`].
pub fn compare_contestants(
    setup: Setup,
    contestants: &[Contestant],
    progress: impl Fn(u64) + Sync,
) -> Result<Vec<Vec<f64>>, SolveError> {
    // Not generic, so that it is compiled with this crate's optimisation and not its caller's.
    solve_pairings(setup, contestants, &progress)
}

fn solve_pairings(
    setup: Setup,
    contestants: &[Contestant],
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Vec<Vec<f64>>, SolveError> {
    let (duel, count) = (Arc::new(Duel::new(setup)?), contestants.len());
    if count > MAX_STRATEGIES {
        return Err(SolveError::TooManyStrategies);
    }
    let by_hold = FixedTurns::by_hold(&duel);
    let is_perfect =
        |contestant: &Contestant| matches!(contestant.0, Kind::Optimal | Kind::BestReply);
    let optimal = contestants
        .iter()
        .any(is_perfect)
        .then(|| Optimal::new(setup))
        .transpose()?;
    let turns_of = |contestant: &Contestant| match (&contestant.0, &optimal) {
        (&Kind::Thumb(rule), _) => FixedTurns::of_thumb(&duel, rule, &by_hold).map(Some),
        (Kind::Custom(custom), _) => FixedTurns::of(&duel, custom, Origin::Custom).map(Some),
        (Kind::Optimal, Some(optimal)) if !contestants.iter().all(is_perfect) => {
            FixedTurns::of(&duel, optimal, Origin::Optimal).map(Some)
        }
        (Kind::Optimal | Kind::BestReply, _) => Ok(None),
    };
    let fixed = contestants
        .par_iter()
        .map(turns_of)
        .collect::<Result<Vec<_>, _>>()?;
    let side = |index: usize| fixed[index].as_ref().map_or(Side::BestReply, Side::Fixed);

    // If the seats differ only in who starts, for both players, one solution serves both orders.
    let is_alike = |turns: &Option<FixedTurns>| {
        (turns.as_ref()).map_or(duel.is_symmetric, |it| it.is_alike_in_both_seats(&duel))
    };
    let alike: Vec<bool> = fixed.iter().map(is_alike).collect();
    let is_mirrored = |a: usize, b: usize| alike[a] && alike[b];
    let pairings: Vec<_> = (0..count)
        .flat_map(|a| (0..count).map(move |b| (a, b)))
        .filter(|&(a, b)| a <= b || !is_mirrored(a, b))
        .collect();
    let openings = pairings.par_iter().map(|&(a, b)| {
        let solved;
        let chances = match optimal.as_ref().and_then(Optimal::duel_chances) {
            // The best reply to optimal play is worth no more than optimal play itself.
            Some(chances) if is_perfect(&contestants[a]) && is_perfect(&contestants[b]) => chances,
            _ => {
                (solved, _) = solve(&duel, [side(a), side(b)])?;
                &solved
            }
        };
        progress(1 + u64::from(is_mirrored(a, b) && a != b));
        Ok([0, 1].map(|seat| chances.get(seat, 0, 0).win.clamp(0.0, 1.0)))
    });
    let openings: Vec<_> = openings.collect::<Result<_, SolveError>>()?;

    let mut chances = vec![vec![0.0; count]; count];
    for (&(a, b), [a_starts, b_starts]) in pairings.iter().zip(openings) {
        if is_mirrored(a, b) {
            chances[b][a] = b_starts;
        }
        chances[a][b] = a_starts;
    }
    Ok(chances)
}
