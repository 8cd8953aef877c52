//! The files that `odds` and `compare` write.

use std::io::{self, Write};
use std::path::Path;

use pig_core::{Position, Setup};
use pig_solver::Optimal;
use pig_term::{Failure, aside, check_not_in_use, replace_file, shown};

/// Refuses to overwrite a file, or ever the `input`, before any work is done.
pub(super) fn check_targets(
    targets: [Option<&Path>; 2],
    input: Option<&Path>,
    force: bool,
) -> Result<(), Failure> {
    let [first, second] = targets.map(|path| std::path::absolute(path?).ok());
    if first.is_some() && first == second {
        return Err(Failure::usage("two flags name the same file to write"));
    }
    for path in targets.into_iter().flatten() {
        let folder = std::path::absolute(path)
            .ok()
            .and_then(|path| Some(path.parent()?.to_owned()));
        let is_input = |place: &Path| {
            input.is_some_and(|input| same_file::is_same_file(place, input).unwrap_or(false))
        };
        if is_input(path) || folder.is_some_and(|folder| is_input(&folder)) {
            return Err(Failure::usage(format!(
                "can't write {}: the strategies are read from there",
                shown(path)
            )));
        }
        if !force && path.symlink_metadata().is_ok() {
            let name = shown(path);
            return Err(Failure::usage(format!(
                "{name} already exists: add --force to overwrite it"
            )));
        }
        check_not_in_use(path).map_err(|error| Failure::unwritable(path, &error))?;
    }
    Ok(())
}

pub(super) fn write_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    replace_file(path, write).map_err(|error| Failure::unwritable(path, &error))?;
    aside("note", format!("wrote {}", shown(path)));
    Ok(())
}

pub(super) fn write_policy(out: &mut dyn Write, setup: Setup, optimal: &Optimal) -> io::Result<()> {
    writeln!(out, "seat,own,other,hold_from,hold_to")?;
    let goal = setup.goal().unwrap_or_default();
    let scores = || (0..goal).flat_map(|own| (0..goal).map(move |other| (own, other)));
    for seat in [1, 2] {
        for (own, other) in scores() {
            let start = Position::facing(setup, seat - 1, own, other).map_err(io::Error::other)?;
            for run in optimal.holding_runs(&start) {
                match run.end {
                    u32::MAX => writeln!(out, "{seat},{own},{other},{},", run.start)?,
                    end => writeln!(out, "{seat},{own},{other},{},{}", run.start, end - 1)?,
                }
            }
        }
    }
    Ok(())
}
