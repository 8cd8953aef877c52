//! Exact results between strategies.

use pig_core::{Finish, Setup, StrategyName};
use rayon::prelude::*;

use crate::side::Side;
use crate::solve::{check_limits, solve};
use crate::{MAX_STRATEGIES, Optimal, SolveError, ThrowOdds};

/// The exact result of every pairing: `[a][b]` is `a`'s chance from the first seat against `b`.
///
/// It runs on rayon's current thread pool, and calls `progress` with each count of results found.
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
    let count = strategies.len();
    let (2, Some(goal)) = (setup.seats(), setup.goal()) else {
        return Err(SolveError::NotTwoPlayers(setup.seats()));
    };
    if count > MAX_STRATEGIES {
        return Err(SolveError::TooManyStrategies);
    }
    check_limits(setup)?;
    let odds = ThrowOdds::new(setup.rules());
    let bankings: Vec<_> = (0..=goal)
        .map(|from| odds.bankings(|total| total >= from))
        .collect();
    let all_simple = strategies
        .iter()
        .all(|name| matches!(name, StrategyName::Simple(_)));
    let optimal = (!all_simple).then(|| Optimal::new(setup)).transpose()?;
    let equilibrium = || {
        optimal
            .as_ref()
            .and_then(Optimal::duel)
            .expect("it was solved above")
    };
    let side = |name| match name {
        StrategyName::Simple(rule) => Side::Thumb(rule, &bankings),
        StrategyName::BestReply => Side::BestReply,
        _ => Side::Follows(equilibrium().1),
    };

    // Without a last turn the seats differ only in who starts, so one table serves both orders.
    let mirrored = setup.finish() == Some(Finish::First);
    let pairings =
        (0..count).flat_map(|a| (if mirrored { a } else { 0 }..count).map(move |b| (a, b)));
    let results: Vec<_> = (pairings.collect::<Vec<_>>().into_par_iter())
        .map(|(a, b)| {
            let solved;
            let table = match [side(strategies[a]), side(strategies[b])] {
                sides @ ([Side::Thumb(..), _] | [_, Side::Thumb(..)]) => {
                    (solved, _) = solve(setup, sides);
                    &solved
                }
                // The best reply to optimal play is worth no more than optimal play itself.
                _ => equilibrium().0,
            };
            progress(1 + u64::from(mirrored && a != b));
            (
                a,
                b,
                [0, 1].map(|seat| table.get(seat, 0, 0).win.clamp(0.0, 1.0)),
            )
        })
        .collect();

    let mut chances = vec![vec![0.0; count]; count];
    for (a, b, [a_starts, b_starts]) in results {
        if mirrored {
            chances[b][a] = b_starts;
        }
        chances[a][b] = a_starts;
    }
    Ok(chances)
}
