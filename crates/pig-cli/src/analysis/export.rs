//! The files that `odds` writes.

use std::io::{self, Write};
use std::path::Path;

use pig_core::Setup;
use pig_solver::Optimal;
use pig_term::{Failure, aside, check_not_in_use, replace_file, shown};

use super::map::Map;
use super::svg;
use crate::args::OddsArgs;

/// Refuses to overwrite either file before any work is done.
pub(super) fn check_targets(args: &OddsArgs) -> Result<(), Failure> {
    let [svg, csv] = [&args.svg, &args.csv].map(|path| std::path::absolute(path.as_ref()?).ok());
    if svg.is_some() && svg == csv {
        return Err(Failure::usage("--svg and --csv name the same file"));
    }
    for path in args.svg.iter().chain(&args.csv) {
        if !args.force && path.symlink_metadata().is_ok() {
            let name = shown(path);
            return Err(Failure::usage(format!(
                "{name} already exists: add --force to overwrite it"
            )));
        }
        check_not_in_use(path).map_err(|error| Failure::unwritable(path, &error))?;
    }
    Ok(())
}

pub(super) fn write_targets(
    args: &OddsArgs,
    setup: Setup,
    optimal: &Optimal,
) -> Result<(), Failure> {
    let map = Map::new(setup, optimal);
    if let Some(path) = &args.svg {
        write_file(path, |out| svg::write(out, &map))?;
    }
    if let Some(path) = &args.csv {
        write_file(path, |out| write_policy(out, &map))?;
    }
    Ok(())
}

fn write_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    replace_file(path, write).map_err(|error| Failure::unwritable(path, &error))?;
    aside("note", format!("wrote {}", shown(path)));
    Ok(())
}

fn write_policy(out: &mut dyn Write, map: &Map) -> io::Result<()> {
    writeln!(out, "seat,own,other,hold_from,hold_to")?;
    let scores = || (0..map.goal).flat_map(|own| (0..map.goal).map(move |other| (own, other)));
    for seat in [1, 2] {
        for (own, other) in scores() {
            for run in map.runs(seat - 1, own, other) {
                match run.end {
                    u32::MAX => writeln!(out, "{seat},{own},{other},{},", run.start)?,
                    end => writeln!(out, "{seat},{own},{other},{},{}", run.start, end - 1)?,
                }
            }
        }
    }
    Ok(())
}
