//! The way in: a source goes through a reader to a record, and then to the checker.

use crate::check::check;
use crate::readers::records;
use crate::{Given, Problem, Replay, Source};

/// Reads and checks each game in `source`. There is at least one item, and an error is the last.
///
/// An error means that the text can't be read. A game that can be read but breaks the rules is a
/// [`Replay`] with `problems`.
pub fn read<'a>(
    source: &'a Source,
    given: &'a Given,
) -> impl Iterator<Item = Result<Replay, Problem>> + 'a {
    let mut failed = false;
    records(source.text(), &given.settings).map_while(move |record| {
        let replay = (!failed).then(|| check(source, record?, given))?;
        failed = replay.is_err();
        Some(replay.map_err(|fault| source.locate(fault)))
    })
}
