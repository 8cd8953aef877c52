//! `compare`: strategies ranked by their exact results.

use pig_notation::Narrator;
use pig_term::Column::{Left, Right};
use pig_term::{Failure, fits, percent, print, table, wrap};

use super::json;
use crate::args::CompareArgs;

pub(crate) fn compare(args: &CompareArgs) -> Result<(), Failure> {
    let setup = super::setup(&args.common.rules, args.common.game, 2)?;
    let strategies = super::strategies(&args.strategies)?;
    let pairings = strategies.len().pow(2) as u64;
    let chances = super::with_progress(pairings, None, |progress| {
        pig_solver::compare(setup, &strategies, progress)
    })?;
    let names: Vec<_> = strategies.iter().map(ToString::to_string).collect();
    if args.common.json {
        return json::print(&json::Comparison {
            strategies: &names,
            seat1_win: &chances,
        });
    }

    let mut ranked: Vec<_> = (0..names.len())
        .map(|own| (own, by_seat(&chances, own)))
        .collect();
    ranked.sort_by(|(_, a), (_, b)| (b[0] + b[1]).total_cmp(&(a[0] + a[1])));
    let rows = (1..).zip(&ranked).map(|(rank, &(own, [first, second]))| {
        let chances = [(first + second) / 2.0, first, second].map(|chance| percent(chance, 2));
        [format!("{rank}"), names[own].clone()]
            .into_iter()
            .chain(chances)
            .collect()
    });
    let against = if names.len() == 1 {
        "itself"
    } else {
        "the others"
    };
    print(wrap(&format!(
        "{}\nExact chance of winning against {against}",
        Narrator::title(setup)
    )))?;
    let columns = [
        Right(""),
        Left("strategy"),
        Right("mean"),
        Right("seat 1"),
        Right("seat 2"),
    ];
    print(table(&columns, rows))?;

    let rivals = ranked.iter().map(|&(own, _)| Right(&names[own]));
    let columns: Vec<_> = [Left("")].into_iter().chain(rivals).collect();
    let rows = ranked.iter().map(|&(own, _)| {
        let cells = ranked
            .iter()
            .map(|&(other, _)| percent(chances[own][other], 2));
        [names[own].clone()].into_iter().chain(cells).collect()
    });
    let grid = table(&columns, rows);
    if !fits(&grid) {
        return print("\n--json gives each pairing.");
    }
    print(format!(
        "\n{}\n{grid}",
        wrap("Each row's chance from seat 1, against each column")
    ))
}

/// A strategy's mean chance against the others, from each seat.
fn by_seat(chances: &[Vec<f64>], own: usize) -> [f64; 2] {
    let others: Vec<_> = (0..chances.len())
        .filter(|&other| other != own || chances.len() == 1)
        .collect();
    let mean = |chance: &dyn Fn(usize) -> f64| {
        others.iter().map(|&other| chance(other)).sum::<f64>() / others.len() as f64
    };
    [
        mean(&|other| chances[own][other]),
        mean(&|other| 1.0 - chances[other][own]),
    ]
}
