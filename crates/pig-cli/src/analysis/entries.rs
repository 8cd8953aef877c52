//! `--entries`: a class's strategies, from a sheet or a folder.

use std::path::{Path, PathBuf};

use pig_notation::{Problem, ProblemKind, WrittenStrategy, read_entries, read_latest_entries};
use pig_play::contest::{BORROWED, Entrant};
use pig_term::{Failure, aside, is_clutter, read_bytes, shown, warn};

use super::entrants::{entrant, read_strategy, stem};

/// Adds the good entries, and reports the bad ones. It returns a line on each of those, for the page.
pub(super) fn add_entries(
    entrants: &mut Vec<Entrant>,
    path: &Path,
    goal: u32,
    keeps_last: bool,
) -> Result<Vec<String>, Failure> {
    let found = if path.is_dir() {
        from_folder(path, goal)?
    } else {
        from_sheet(path, keeps_last)?
    };
    let mut left_out = Vec::new();
    for (origin, read) in found {
        let problem = match read {
            Ok((name, strategy)) => {
                let entrant = Entrant {
                    is_entry: true,
                    ..entrant(Some(name), strategy, goal)?
                };
                if !entrants.iter().any(|known| known.clashes_with(&entrant)) {
                    if entrant.is_borrowed() {
                        aside("warning", format!("`{}`: {BORROWED}", entrant.name));
                    }
                    entrants.push(entrant);
                    continue;
                }
                let message = format!("`{}` already has an entry", entrant.name);
                Problem::new(ProblemKind::File, message)
            }
            Err(problem) => problem,
        };
        warn(&problem, &shown(&origin));
        // The page is passed around, so it has a file's own name and no path.
        let file = shown(Path::new(origin.file_name().unwrap_or_default()));
        left_out.push(match &problem.place {
            Some(place) if origin == path => format!("Line {}: {problem}", place.line),
            _ => format!("{file}: {problem}"),
        });
    }
    Ok(left_out)
}

/// The file that an entry is in, and its name and strategy or what is wrong with it.
type Found = (PathBuf, Result<(String, WrittenStrategy), Problem>);

fn from_folder(folder: &Path, goal: u32) -> Result<Vec<Found>, Failure> {
    let files = std::fs::read_dir(folder)
        .map_err(|error| Failure::usage(format!("{}: {error}", shown(folder))))?;
    let files = files.flatten().map(|file| file.path());
    let mut files: Vec<_> = files.filter(|file| !is_clutter(file)).collect();
    files.sort();
    let read = |file: PathBuf| {
        let read = if file.is_file() {
            read_strategy(&file, goal).map(|strategy| (stem(&file), strategy))
        } else {
            let message = "this is not a policy file or a text file";
            Err(Problem::new(ProblemKind::File, message))
        };
        (file, read)
    };
    Ok(files.into_iter().map(read).collect())
}

fn from_sheet(path: &Path, keeps_last: bool) -> Result<Vec<Found>, Failure> {
    let read = if keeps_last {
        read_latest_entries
    } else {
        read_entries
    };
    let sheet = read_bytes(path).and_then(|bytes| read(&bytes));
    let sheet = sheet.map_err(|problem| Failure::unreadable(&problem, &shown(path)))?;
    sheet.notes.iter().for_each(|note| aside("note", note));
    let problems = sheet.problems.into_iter().map(Err);
    let all = problems.chain(sheet.entries.into_iter().map(Ok));
    Ok(all.map(|read| (path.to_owned(), read)).collect())
}
