//! `odds`, `compare` and `simulate`.

mod appraisal;
mod compare;
mod entrants;
mod entries;
mod export;
mod heat_map;
pub(crate) mod json;
mod odds;
mod simulate;
mod svg;

use pig_core::{GameKind, Setup};
use pig_notation::Players;
use pig_solver::SolveError;
use pig_term::{Failure, RuleFlags, progress_bar};

pub(crate) use compare::compare;
pub(crate) use odds::odds;
pub(crate) use simulate::simulate;

pub(crate) fn setup(flags: &RuleFlags, game: GameKind, seats: usize) -> Result<Setup, Failure> {
    let mut settings = flags.settings(Some(game))?;
    settings.players = Some(
        seats
            .to_string()
            .parse::<Players>()
            .map_err(Failure::usage)?,
    );
    Ok(settings.table().map_err(Failure::usage)?.setup())
}

/// Runs `work` on `threads` threads, or on all cores, with a progress bar on a terminal.
fn with_progress<T: Send>(
    length: u64,
    threads: Option<u16>,
    work: impl FnOnce(&(dyn Fn(u64) + Sync)) -> Result<T, SolveError> + Send,
) -> Result<T, Failure> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.map_or(0, usize::from))
        .build();
    let pool = pool.map_err(|error| Failure::stopped(format!("can't start threads: {error}")))?;
    let bar = progress_bar(length);
    bar.tick();
    let advance = |done| {
        // The time spent preparing says nothing of the pace from here on.
        if bar.position() == 0 {
            bar.reset_eta();
        }
        bar.inc(done);
    };
    let result = pool.install(|| work(&advance));
    bar.finish_and_clear();
    result.map_err(|error| match error {
        SolveError::TooManyTurns => Failure::stopped(error),
        _ => Failure::usage(error),
    })
}
