//! `odds`, `compare` and `simulate`.

mod compare;
mod export;
mod heat_map;
mod json;
mod map;
mod odds;
mod simulate;
mod svg;

use pig_core::{GameKind, Setup, StrategyName};
use pig_notation::{Players, parse_strategy};
use pig_solver::{MAX_STRATEGIES, SolveError};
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

/// The strategies that `words` name, with each range such as `hold-10..30` spelled out.
fn strategies(words: &[String]) -> Result<Vec<StrategyName>, Failure> {
    use StrategyName::Simple;
    use pig_core::RuleOfThumb::Hold;
    let mut names = Vec::new();
    for word in words {
        let Some((first, last)) = word.split_once("..") else {
            names.push(parse_strategy(word).map_err(Failure::usage)?);
            continue;
        };
        let last = format!(
            "hold-{}",
            last.to_ascii_lowercase().trim_start_matches("hold-")
        );
        match (first.parse(), last.parse()) {
            (Ok(Simple(Hold(first))), Ok(Simple(Hold(last)))) if first <= last => {
                names.extend(
                    (first..=last)
                        .take(MAX_STRATEGIES + 1)
                        .map(|total| Simple(Hold(total))),
                );
            }
            _ => {
                return Err(Failure::usage(format!(
                    "`{word}` is not a rising range such as hold-10..30"
                )));
            }
        }
    }
    Ok(names)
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
    let result = pool.install(|| work(&|done| bar.inc(done)));
    bar.finish_and_clear();
    result.map_err(|error| match error {
        SolveError::TooManyTurns => Failure::stopped(error),
        _ => Failure::usage(error),
    })
}
