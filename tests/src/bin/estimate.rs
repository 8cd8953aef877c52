//! `cargo xtask estimate`: the manual's two tables for `optimal` at three or more seats.
//! Each table of players also gets a line on standard error.
#![expect(
    clippy::print_stdout,
    clippy::print_stderr,
    reason = "a developer reads this output"
)]

use pig_core::{Finish, MAX_SEATS, Rules, Setup};
use pig_tests::estimate::errors;
use pig_tests::large_tables::{best_rule_of_thumb, tenths, widest_gap};
use rayon::prelude::*;

/// Last turns and wipeouts make value iteration far slower, so those games have lower goals.
const EXACT_GAMES: [(Rules, u32, Finish); 6] = [
    (Rules::Classic, 100, Finish::First),
    (Rules::DiceClassroom, 50, Finish::Round),
    (Rules::Classic, 20, Finish::All),
    (Rules::TwoDice, 30, Finish::First),
    (Rules::Big, 30, Finish::Round),
    (Rules::Boxed, 30, Finish::First),
];
/// At each table of players, for the chances and for the best rule of thumb.
const GAMES: usize = 4000;

fn main() {
    in_play();
    against_exact_play();
}

fn table(rules: Rules, finish: Finish, seats: usize) -> Setup {
    let setup = Setup::new(rules, seats).and_then(|setup| setup.with_finish(finish));
    setup.expect("it is a game")
}

fn against_exact_play() {
    println!(
        "| rules | goal | finish | mean error | worst error | wins given up | least cost labelled |"
    );
    println!("|---|---|---|---|---|---|---|");
    EXACT_GAMES.par_iter().with_max_len(1).for_each(|&(rules, goal, finish)| {
        let found = errors(table(rules, finish, 3).with_goal(goal).expect("it is a goal"), 2000);
        let [mean, worst, given_up, least] =
            [found.mean, found.worst, found.given_up, found.least_labelled].map(|part| 100.0 * part);
        println!("| `{rules}` | {goal} | {finish} | {mean:.2} | {worst:.1} | {given_up:.2} | {least:.1} |");
    });
}

fn in_play() {
    println!("| rules | widest gap | best rule of thumb, against a fair share |\n|---|---|---|");
    for &rules in Rules::ALL {
        let sizes = |&finish| (3..=MAX_SEATS).map(move |seats| table(rules, finish, seats));
        let tables = Vec::from_iter(Finish::EVERY.iter().flat_map(sizes));
        let measures = tables.into_par_iter().with_max_len(1).map(measure);
        let [gap, surplus] =
            measures.reduce(|| [f64::MIN; 2], |a, b| [a[0].max(b[0]), a[1].max(b[1])]);
        println!("| {} `{rules}` | {gap:.1} | {surplus:+.1} |", rules.game());
    }
    println!();
}

/// The widest gap, and how far the best rule of thumb is above a fair share, in percentage points.
fn measure(setup: Setup) -> [f64; 2] {
    let mut gap = 100.0 * widest_gap(tenths(setup, GAMES), 300);
    if gap > 4.0 {
        gap = 100.0 * widest_gap(tenths(setup, 6 * GAMES), 1000);
    }
    let (name, result) = best_rule_of_thumb(setup, GAMES as u64);
    let surplus = 100.0 * (result.win - 1.0 / setup.seats() as f64);
    eprintln!(
        "{} {}, {} seats: gap {gap:.1}; {name} {surplus:+.1} ±{:.1}",
        setup.rules(),
        setup.finish().map_or("", Finish::name),
        setup.seats(),
        100.0 * result.margin
    );
    [gap, surplus]
}
