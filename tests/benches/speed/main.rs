//! `cargo xtask bench`: prints the table in docs/benchmark.md.
#![expect(clippy::print_stdout, reason = "the table is the output")]

#[cfg(unix)]
mod marker;
#[cfg(unix)]
mod programs;
mod solver;

use std::time::Duration;

fn main() {
    println!("| job | measured | beside |\n|---|---|---|");
    // `cargo bench --bench speed -- solver` runs just that part.
    let parts: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    // The solver comes last, since a child's peak memory starts from this process's own.
    #[cfg(unix)]
    if is_wanted("programs") {
        programs::measure();
    }
    #[cfg(unix)]
    if is_wanted("marker") {
        marker::measure();
    }
    if is_wanted("solver") {
        solver::measure();
    }
}

fn row(job: &str, measured: &str, beside: &str) {
    println!("| {job} | {measured} | {beside} |");
}

/// Other work on the machine only ever adds time, so the fastest run is the steadiest figure.
fn fastest(runs: usize, measure: impl FnMut() -> Duration) -> Duration {
    std::iter::repeat_with(measure)
        .take(runs)
        .min()
        .unwrap_or_default()
}

fn shown(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ 1.0.. => format!("{seconds:.2} s"),
        seconds @ 0.01.. => format!("{:.0} ms", 1e3 * seconds),
        seconds => format!("{:.1} ms", 1e3 * seconds),
    }
}
