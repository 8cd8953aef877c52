//! `cargo xtask estimate`: the manual's table of errors at three or more seats.
#![expect(clippy::print_stdout, reason = "a developer reads this output")]

use pig_core::{Finish, Rules, Setup};
use pig_solver::{Contestant, simulate_rotating};
use pig_tests::estimate::{AgainstLeader, errors};
use rayon::prelude::*;

/// Last turns and wipeouts make value iteration far slower, so those games have lower goals.
const GAMES: [(Rules, u32, Finish); 6] = [
    (Rules::Classic, 100, Finish::First),
    (Rules::DiceClassroom, 50, Finish::Round),
    (Rules::Classic, 20, Finish::All),
    (Rules::TwoDice, 30, Finish::First),
    (Rules::Big, 30, Finish::Round),
    (Rules::Boxed, 30, Finish::First),
];

fn main() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    println!(
        "| rules | goal | finish | mean error | worst error | wins given up | least cost labelled |"
    );
    println!("|---|---|---|---|---|---|---|");
    GAMES.par_iter().with_max_len(1).try_for_each(|&(rules, goal, finish)| {
        let found = errors(Setup::new(rules, 3)?.with_goal(goal)?.with_finish(finish)?, 2000);
        let [mean, worst, given_up, least] =
            [found.mean, found.worst, found.given_up, found.least_labelled].map(|part| 100.0 * part);
        println!("| `{rules}` | {goal} | {finish} | {mean:.2} | {worst:.1} | {given_up:.2} | {least:.1} |");
        Ok::<_, pig_core::SetupError>(())
    })?;

    let setup = Setup::new(Rules::Classic, 6)?;
    let mut seated = vec![Contestant::new(AgainstLeader::new(setup)); 6];
    seated[0] = Contestant::named("optimal".parse()?)?;
    let result = simulate_rotating(setup, &seated, 6_000_000, 1, &|_| {})?[0];
    let [win, margin] = [result.win, result.margin].map(|part| 100.0 * part);
    println!("Among five that mind only the leader: {win:.2}% ±{margin:.2}");
    Ok(())
}
