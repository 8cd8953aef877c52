//! `stats`: each person's record, whether they are improving, and a league table.

mod json;
mod league;
mod person;

use pig_play::{Finished, Records};
use pig_term::{Failure, aside, plural, print, read_file, saved_games, shown, wrap};

use crate::args::StatsArgs;
use crate::terminal::select;

const NOBODY: &str =
    "Nobody has finished a saved game yet. Games in a terminal are saved as you play.";

pub(crate) fn run(args: &StatsArgs) -> Result<(), Failure> {
    let records = records(args.name.as_deref().map(str::trim));
    match &args.name {
        Some(name) if records.people.is_empty() => Err(Failure::usage(format!(
            "nobody called `{name}` has finished a saved game"
        ))),
        _ if args.json => json::print(&records.people),
        _ => print(in_full(&records)),
    }
}

/// For the menu: the league, and then the record of whoever is chosen.
pub(crate) fn browse() -> Result<(), Failure> {
    let records = records(None);
    if records.people.len() < 2 {
        return print(in_full(&records) + "\n");
    }
    print(league::draw(&records) + "\n")?;
    let league = records.league();
    let names = league.iter().map(|record| record.name.as_str());
    let choices: Vec<_> = ["Back to the menu"].into_iter().chain(names).collect();
    match select("More about someone?", &choices, 0)? {
        Some(chosen @ 1..) => print(person::describe(league[chosen - 1]) + "\n"),
        _ => Ok(()),
    }
}

/// The league comes last, so that it is in view.
fn in_full(records: &Records) -> String {
    if records.people.is_empty() {
        return wrap(NOBODY);
    }
    let mut sections: Vec<_> = records.people.iter().map(person::describe).collect();
    sections.extend((records.people.len() > 1).then(|| league::draw(records)));
    sections.join("\n\n")
}

fn records(only: Option<&str>) -> Records {
    let mut games = Vec::new();
    for (path, _) in saved_games().iter().rev() {
        match read_file(path).and_then(|source| Finished::read(&source)) {
            Ok(game) => games.extend(game),
            Err(problem) => {
                let file = shown(path.file_name().unwrap_or_default().as_ref());
                aside("note", format!("passed over {file}: {problem}"));
            }
        }
    }
    let records = pig_play::records(&games, only);
    if records.unsolved > 0 {
        let count = plural(records.unsolved, "game");
        aside(
            "note",
            format!("no review for {count}, whose rules can't be solved"),
        );
    }
    records
}
