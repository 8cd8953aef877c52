//! `simulate`: many games at one table.

use pig_core::MAX_SEATS;
use pig_notation::Narrator;
use pig_term::Column::{Left, Right};
use pig_term::{Failure, percent, plural, print, table, wrap};

use super::json;
use crate::args::SimulateArgs;

pub(crate) fn simulate(args: &SimulateArgs) -> Result<(), Failure> {
    let strategies = super::strategies(&args.strategies)?;
    if !(2..=MAX_SEATS).contains(&strategies.len()) {
        return Err(Failure::usage(format!(
            "a simulation takes 2 to {MAX_SEATS} strategies, one for each seat"
        )));
    }
    let setup = super::setup(&args.common.rules, args.common.game, strategies.len())?;
    let (games, seed) = (args.games, args.seed.map_or_else(crate::system_seed, Ok)?);
    let results = super::with_progress(games, args.threads, |progress| {
        pig_solver::simulate(setup, &strategies, games, seed, progress)
    })?;
    pig_term::note_estimate(setup, strategies.iter().copied());
    let seats = strategies.iter().map(ToString::to_string).zip(results);
    if args.common.json {
        let seats = seats
            .map(|(strategy, seat)| json::Seat {
                strategy,
                win: seat.win,
                margin: seat.margin,
            })
            .collect();
        return json::print(&json::Simulation { games, seed, seats });
    }
    let rows = (1..).zip(seats).map(|(number, (name, seat))| {
        vec![
            format!("{number}"),
            name,
            percent(seat.win, 2),
            format!("±{:.2}%", 100.0 * seat.margin),
        ]
    });
    let count = plural(games as usize, "game");
    print(wrap(&format!(
        "{}\n{count} from seed {seed}",
        Narrator::title(setup)
    )))?;
    print(table(
        &[
            Right("seat"),
            Left("strategy"),
            Right("wins"),
            Right("95% margin"),
        ],
        rows,
    ))
}
