//! `cargo xtask mutants [SOLUTION...]`: prints the table in docs/marking-method.md, and on standard
//! error a line for each mutant. With `PIG_KEEP` set to a folder, their recordings are kept there.
#![expect(
    clippy::print_stdout,
    clippy::print_stderr,
    reason = "the table is the output"
)]

use std::collections::BTreeMap;
use std::process::ExitCode;

use pig_tests::mutants::{Mutant, Solution};
use rayon::prelude::*;

const COLUMNS: [&str; 7] = [
    "caught",
    "caught elsewhere",
    "doubted",
    "doubted elsewhere",
    "`ok`",
    "harmless",
    "harmless but accused",
];

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    println!(
        "| solution | {} |\n|{}",
        COLUMNS.join(" | "),
        "---|".repeat(COLUMNS.len() + 1)
    );
    let (mut all, mut harmless) = ([0; COLUMNS.len()], BTreeMap::<String, usize>::new());
    let mut new_survivors = Vec::new();
    for solution in Solution::all() {
        if !wanted.is_empty() && !wanted.contains(&solution.name) {
            continue;
        }
        let report = solution.mark(&solution.source, "");
        assert_eq!(report["verdict"], "ok", "{}: {report:#}", solution.name);
        let original = solution.replay(&solution.source);
        let mutants = solution
            .changes()
            .into_par_iter()
            .filter_map(|change| solution.mutant(change, &original));
        let results: Vec<_> = mutants
            .map(|mutant| (column(&solution, &mutant), mutant))
            .collect();
        let mut counts = [0; COLUMNS.len()];
        for (
            column,
            Mutant {
                change,
                harmless: kind,
                ..
            },
        ) in results
        {
            counts[column] += 1;
            all[column] += 1;
            if let Some(kind) = kind {
                *harmless.entry(kind).or_default() += 1;
            } else if COLUMNS[column] == "`ok`" && !solution.is_known_survivor(&change) {
                new_survivors.push(format!("{}:{} {}", solution.name, change.line, change.what));
            }
        }
        row(&solution.name, counts);
    }
    row("all", all);
    println!("\nHarmless, by kind: {harmless:?}");
    for survivor in &new_survivors {
        println!("This fault passes, and is not in survivors.txt: {survivor}");
    }
    let [caught, elsewhere, .., harmless, accused] = all;
    let faults = all.iter().sum::<usize>() - harmless - accused;
    let catches_enough = 4 * (caught + elsewhere) >= 3 * faults || !wanted.is_empty();
    if !catches_enough {
        println!(
            "Only {} of {faults} faults are caught, which is under 3 in 4.",
            caught + elsewhere
        );
    }
    ExitCode::from(u8::from(
        !new_survivors.is_empty() || accused > 0 || !catches_enough,
    ))
}

/// Marks a mutant, and gives its place among the [`COLUMNS`].
fn column(solution: &Solution, mutant: &Mutant) -> usize {
    let name = format!(
        "{}:{} {}",
        solution.name, mutant.change.line, mutant.change.what
    );
    let keep = std::env::var("PIG_KEEP").map(|folder| {
        let folder = format!("{folder}/{}", name.replace('/', "|"));
        format!("--keep {}", shell_words::quote(&folder))
    });
    let report = solution.mark(&mutant.change.source, &keep.unwrap_or_default());
    let verdict = report["verdict"].as_str().unwrap_or_default();
    let is_accused = matches!(verdict, "wrong" | "broken");
    let is_elsewhere = usize::from(!mutant.is_found_by(&report));
    let column = match verdict {
        _ if mutant.harmless.is_some() => 5 + usize::from(is_accused),
        "ok" => 4,
        "unchecked" => 2 + is_elsewhere,
        _ => is_elsewhere,
    };
    let message = report["problems"][0]["message"]
        .as_str()
        .unwrap_or_default();
    eprintln!("{}\t{name}\t{message}", COLUMNS[column]);
    column
}

fn row(name: &str, counts: [usize; COLUMNS.len()]) {
    println!(
        "| {name} | {} |",
        counts.map(|count| count.to_string()).join(" | ")
    );
}
