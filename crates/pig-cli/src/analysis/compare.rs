//! `compare`: strategies ranked by their exact results.

use std::path::Path;

use console::{measure_text_width, truncate_str};
use pig_core::Setup;
use pig_notation::Narrator;
use pig_play::contest::{self, Entrant, Ranking};
use pig_term::Column::{Left, Right};
use pig_term::{Failure, aside, fits, percent, print, table, width, wrap};

use super::entrants;
use super::entries::add_entries;
use super::export::{check_targets, write_file};
use super::json;
use crate::args::CompareArgs;

/// What the rank and the three chances take of a line, with the gaps.
const FIGURE_COLUMNS: usize = 31;
const NAME_COLUMNS: usize = 24;

pub(crate) fn compare(args: &CompareArgs) -> Result<(), Failure> {
    let setup = super::setup(&args.common.rules, args.common.game, 2)?;
    let goal = setup.goal().unwrap_or_default();
    let csv_is_output = args.csv.as_deref() == Some(Path::new("-"));
    if csv_is_output && args.common.json {
        return Err(Failure::usage(
            "--csv needs a file, since --json takes the output",
        ));
    }
    let csv = args.csv.as_deref().filter(|_| !csv_is_output);
    check_targets(
        [csv, args.html.as_deref()],
        args.entries.as_deref(),
        args.force,
    )?;
    let mut entrants = entrants::from_arguments(&args.strategies, goal)?;
    let given = entrants.len();
    let mut left_out = match &args.entries {
        Some(path) => add_entries(&mut entrants, path, goal, args.keep_last)?,
        None => Vec::new(),
    };
    if args.entries.is_some() && entrants.len() == given && (given == 0 || left_out.is_empty()) {
        return Err(Failure::usage("there is no entry that can be played"));
    }
    let chances = play(setup, &mut entrants, &mut left_out)?;

    let ranking = Ranking::new(&entrants, &chances);
    if let Some(path) = csv {
        write_file(path, |out| ranking.write_csv(out))?;
    }
    if let Some(path) = &args.html {
        let page = contest::page(setup, &ranking, &left_out);
        write_file(path, |out| out.write_all(page.as_bytes()))?;
    }
    if args.common.json {
        let strategies = entrants
            .iter()
            .map(|entrant| entrant.name.as_str())
            .collect();
        json::print(&json::Comparison {
            strategies,
            seat1_win: &chances,
        })?;
    } else if csv_is_output {
        let mut text = Vec::new();
        ranking.write_csv(&mut text).map_err(Failure::output)?;
        print(String::from_utf8_lossy(&text).trim_end())?;
    } else {
        print_leaderboard(setup, &ranking)?;
        print_pairings(&ranking)?;
    }
    match left_out.len() {
        0 => Ok(()),
        count => Err(Failure::stopped(format!(
            "the contest ran without {count} of the entries: see above"
        ))),
    }
}

/// Every pairing. An entry that can't be solved even against itself is reported and taken out.
fn play(
    setup: Setup,
    entrants: &mut Vec<Entrant>,
    left_out: &mut Vec<String>,
) -> Result<Vec<Vec<f64>>, Failure> {
    super::with_progress(entrants.len().pow(2) as u64, None, |progress| {
        contest::play(setup, entrants, progress, |entrant, error| {
            let reason = format!("`{}`: {error}", entrant.name);
            aside("error", &reason);
            left_out.push(reason);
        })
    })
}

fn print_leaderboard(setup: Setup, ranking: &Ranking) -> Result<(), Failure> {
    let entrants = || ranking.standings.iter().map(|standing| standing.entrant);
    let against = if ranking.standings.len() == 1 {
        "itself"
    } else {
        "the others"
    };
    print(wrap(&format!(
        "{}\nExact chance of winning against {against}",
        Narrator::title(setup)
    )))?;
    let room = width().saturating_sub(FIGURE_COLUMNS).max(10);
    let has_names = entrants().any(|entrant| entrant.name != entrant.description);
    let widest = entrants()
        .map(|entrant| measure_text_width(&entrant.name))
        .fold(4, usize::max);
    let name_room = widest.min(if has_names {
        NAME_COLUMNS.min(room)
    } else {
        room
    });
    let formula_room = room
        .checked_sub(name_room + 2)
        .filter(|&left| has_names && left >= 10);
    let rows = ranking.standings.iter().map(|standing| {
        let mut row = vec![
            standing.rank.to_string(),
            truncate_str(&standing.entrant.name, name_room, "…").into(),
        ];
        row.extend(
            [standing.mean, standing.by_seat[0], standing.by_seat[1]]
                .map(|chance| percent(chance, 2)),
        );
        row.extend(
            formula_room.map(|room| truncate_str(&standing.entrant.description, room, "…").into()),
        );
        row
    });
    let mut columns = vec![
        Right(""),
        Left(if has_names { "name" } else { "strategy" }),
        Right("mean"),
        Right("seat 1"),
        Right("seat 2"),
    ];
    columns.extend(formula_room.map(|_| Left("strategy")));
    print(table(&columns, rows))
}

fn print_pairings(ranking: &Ranking) -> Result<(), Failure> {
    let rivals = ranking
        .standings
        .iter()
        .map(|rival| Right(&rival.entrant.name));
    let columns: Vec<_> = [Left("")].into_iter().chain(rivals).collect();
    let rows = ranking.standings.iter().map(|own| {
        let cells = ranking
            .standings
            .iter()
            .map(|other| percent(ranking.first_seat_chance(own, other), 2));
        [own.entrant.name.clone()]
            .into_iter()
            .chain(cells)
            .collect()
    });
    let grid = (columns.len() < 12).then(|| table(&columns, rows));
    match grid.filter(|grid| fits(grid)) {
        Some(grid) => print(format!(
            "\n{}\n{grid}",
            wrap("Each row's chance from seat 1, against each column")
        )),
        None => print("\n--json or --html gives each pairing."),
    }
}
