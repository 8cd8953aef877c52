//! `compare`: strategies ranked by their exact results.

use pig_notation::Narrator;
use pig_term::{Failure, columns, percent, print, width, wrap};
use serde_json::json;

use crate::args::CompareArgs;

pub(crate) fn compare(args: &CompareArgs) -> Result<(), Failure> {
    let setup = super::setup(&args.common, 2)?;
    let strategies = super::strategies(&args.strategies)?;
    let pairings = strategies.len().pow(2) as u64;
    let chances = super::with_progress(pairings, None, |progress| {
        pig_solver::compare(setup, &strategies, progress)
    })?;
    let names = Vec::from_iter(strategies.iter().map(ToString::to_string));
    if args.common.json {
        return print(json!({"strategies": names, "seat1_win": chances}));
    }

    let mut ranked = Vec::from_iter((0..names.len()).map(|own| (own, by_seat(&chances, own))));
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
    print(columns(
        "><>>>",
        &["", "strategy", "mean", "seat 1", "seat 2"],
        &Vec::from_iter(rows),
    ))?;

    let heading = Vec::from_iter(
        [""].into_iter()
            .chain(ranked.iter().map(|&(own, _)| names[own].as_str())),
    );
    let rows = ranked.iter().map(|&(own, _)| {
        let cells = ranked
            .iter()
            .map(|&(other, _)| percent(chances[own][other], 2));
        [names[own].clone()].into_iter().chain(cells).collect()
    });
    let grid = columns(
        &format!("<{}", ">".repeat(names.len())),
        &heading,
        &Vec::from_iter(rows),
    );
    if grid
        .lines()
        .any(|line| console::measure_text_width(line) > width())
    {
        return print("\n--json gives each pairing.");
    }
    print(format!(
        "\n{}\n{grid}",
        wrap("Each row's chance from seat 1, against each column")
    ))
}

/// A strategy's mean chance against the others, from each seat.
fn by_seat(chances: &[Vec<f64>], own: usize) -> [f64; 2] {
    let others =
        Vec::from_iter((0..chances.len()).filter(|&other| other != own || chances.len() == 1));
    let mean = |chance: &dyn Fn(usize) -> f64| {
        others.iter().map(|&other| chance(other)).sum::<f64>() / others.len() as f64
    };
    [
        mean(&|other| chances[own][other]),
        mean(&|other| 1.0 - chances[other][own]),
    ]
}
