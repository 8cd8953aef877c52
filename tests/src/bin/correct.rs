//! `cargo xtask correct [COUNT]`: marks that many generated programs, 500 by default, and prints the
//! table in docs/marking-method.md. Each that isn't `ok` gets a line on standard error.
//! With `PIG_KEEP` set to a folder, their sources and recordings are kept there.
#![expect(
    clippy::print_stdout,
    clippy::print_stderr,
    reason = "the table is the output"
)]

use std::collections::BTreeMap;
use std::process::ExitCode;

use pig_tests::correct::Program;
use rayon::prelude::*;

const VERDICTS: [&str; 4] = ["ok", "unchecked", "wrong", "broken"];

fn main() -> ExitCode {
    let count = std::env::args()
        .nth(1)
        .map_or(500, |count| count.parse().expect("it is a number"));
    let results: Vec<_> = (0..count).into_par_iter().map(mark).collect();
    let mut rows = BTreeMap::<String, [u64; VERDICTS.len()]>::new();
    for (task, column) in results {
        rows.entry(format!("`{task}`")).or_default()[column] += 1;
        rows.entry("all".into()).or_default()[column] += 1;
    }
    println!(
        "| set | `{}` |\n|---|---|---|---|---|",
        VERDICTS.join("` | `")
    );
    for (task, counts) in &rows {
        println!(
            "| {task} | {} |",
            counts.map(|count| count.to_string()).join(" | ")
        );
    }
    let [ok, unchecked, ..] = rows["all"];
    ExitCode::from(u8::from(ok + unchecked < count || 10 * ok < 9 * count))
}

/// A program's task, and the place of its verdict among the [`VERDICTS`].
fn mark(seed: u64) -> (&'static str, usize) {
    let program = Program::new(seed);
    let keep = std::env::var("PIG_KEEP").map(|folder| {
        let folder = format!("{folder}/{seed}");
        std::fs::create_dir_all(&folder).expect("the folder can be made");
        std::fs::write(format!("{folder}/source.py"), &program.source).expect("it can be written");
        format!("--keep {}", shell_words::quote(&folder))
    });
    let report = program.mark(&keep.unwrap_or_default());
    let column = VERDICTS
        .iter()
        .position(|&verdict| report["verdict"] == verdict);
    if column != Some(0) {
        eprintln!(
            "{}\t{seed}\t{}",
            report["verdict"], report["problems"][0]["message"]
        );
    }
    (program.task, column.expect("it is a verdict"))
}
