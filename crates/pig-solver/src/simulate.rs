//! Many games, in batches that threads share.

use pig_core::{Setup, StrategyName};
use rayon::prelude::*;

use crate::lanes::{self, Batch, LANES, Tally};
use crate::plans::Plans;
use crate::supply::Supply;
use crate::{Contestant, SolveError};

// Each batch has dice of its own, so threads don't affect the result.
// These numbers fix what a seed means, and must never change.
const BATCH_GAMES: u64 = 4096;
const BATCH_SEED_STEP: u64 = 0xD1B5_4A32_D192_ED03;
const ROTATION_SEED_STEP: u64 = 0xA076_1D64_78BD_642F;
/// The standard deviations on each side of a 95% interval.
const Z_95: f64 = 1.96;

/// How one seat did in a simulation.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SeatResult {
    /// Its share of the games. Drawn winners share a win.
    pub win: f64,
    /// The half-width of the 95% interval around `win`.
    pub margin: f64,
}

/// Plays `games` games with a strategy for each seat.
///
/// It runs on rayon's current thread pool, and calls `progress` with each count of games played.
/// A seed gives the same result on any number of threads.
///
/// # Errors
///
/// If the strategies don't fit the table, there are no games, or a game reaches the limit on turns.
///
/// ```
/// use pig_core::{Rules, Setup};
///
/// let strategies = ["hold-20".parse()?, "hold-5".parse()?];
/// let seats = pig_solver::simulate(Setup::new(Rules::Classic, 2)?, &strategies, 1000, 7, |_| {})?;
/// assert!(seats[0].win - seats[0].margin > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn simulate(
    setup: Setup,
    strategies: &[StrategyName],
    games: u64,
    seed: u64,
    progress: impl Fn(u64) + Sync,
) -> Result<Vec<SeatResult>, SolveError> {
    simulate_contestants(
        setup,
        &Contestant::all_named(strategies)?,
        games,
        seed,
        &progress,
    )
}

/// The same as [`simulate`], for any strategies.
///
/// # Errors
///
/// As for [`simulate`].
pub fn simulate_contestants(
    setup: Setup,
    strategies: &[Contestant],
    games: u64,
    seed: u64,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Vec<SeatResult>, SolveError> {
    check(setup, strategies, games)?;
    let tally = play_games(setup, strategies, games, seed, progress)?;
    Ok(tally[..setup.seats()]
        .iter()
        .map(|wins| summarise(wins, games))
        .collect())
}

/// The same, but everyone moves round the seats, and plays an equal share of the games from each.
/// The results are by strategy.
///
/// # Errors
///
/// As for [`simulate`].
pub fn simulate_rotating(
    setup: Setup,
    strategies: &[Contestant],
    games: u64,
    seed: u64,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Vec<SeatResult>, SolveError> {
    check(setup, strategies, games)?;
    let (mut seated, seats) = (strategies.to_vec(), setup.seats());
    let mut by_strategy = Tally::default();
    for turn in 0..seats as u64 {
        let share = games / seats as u64 + u64::from(turn < games % seats as u64);
        let seed = seed.wrapping_add(turn.wrapping_mul(ROTATION_SEED_STEP));
        let mut tally = play_games(setup, &seated, share, seed, progress)?;
        tally[..seats].rotate_right(turn as usize);
        by_strategy = add(by_strategy, tally);
        seated.rotate_left(1);
    }
    Ok(by_strategy[..seats]
        .iter()
        .map(|wins| summarise(wins, games))
        .collect())
}

fn check(setup: Setup, strategies: &[Contestant], games: u64) -> Result<(), SolveError> {
    match games {
        _ if strategies.len() != setup.seats() || strategies.len() < 2 => Err(SolveError::NoTable),
        0 => Err(SolveError::NoGames),
        _ => Ok(()),
    }
}

fn play_games(
    setup: Setup,
    strategies: &[Contestant],
    games: u64,
    seed: u64,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Tally, SolveError> {
    let plans = Plans::new(setup, strategies)?;
    let batch = |index: u64| Batch {
        supply: Supply::new(
            setup.rules(),
            seed.wrapping_add(index.wrapping_mul(BATCH_SEED_STEP)),
        ),
        games_left: BATCH_GAMES.min(games - index * BATCH_GAMES),
    };
    let count = games.div_ceil(BATCH_GAMES);
    // With few games, a thread takes fewer batches at a time, so that each has some.
    let threads = rayon::current_num_threads() as u64;
    let lanes = count.div_ceil(threads).clamp(1, LANES as u64);
    (0..count.div_ceil(lanes))
        .into_par_iter()
        .map(|group| {
            let indexes = group * lanes..count.min((group + 1) * lanes);
            let batches: Vec<_> = indexes.map(batch).collect();
            let played = batches.iter().map(|batch| batch.games_left).sum();
            let tally = lanes::play(&plans, batches)?;
            progress(played);
            Ok(tally)
        })
        .try_reduce(Tally::default, |sum, tally| Ok(add(sum, tally)))
}

fn add(mut sum: Tally, tally: Tally) -> Tally {
    for (total, count) in sum.as_flattened_mut().iter_mut().zip(tally.as_flattened()) {
        *total += count;
    }
    sum
}

fn summarise(wins: &[u64], games: u64) -> SeatResult {
    let mean_share = |power| {
        let shares = (1..)
            .zip(wins)
            .map(|(sharers, &n)| n as f64 / f64::from(sharers).powi(power));
        shares.sum::<f64>() / games as f64
    };
    let win = mean_share(1);
    let variance = (mean_share(2) - win * win).max(0.0);
    let usual = Z_95 * (variance / games as f64).sqrt();
    // If every game went the same way, the sample has no spread, but the chance is still unsure.
    // The width of Wilson's interval at a share of 0 or 1 says by how much.
    let margin = match usual == 0.0 {
        true => Z_95.powi(2) / (games as f64 + Z_95.powi(2)),
        false => usual,
    };
    SeatResult { win, margin }
}
