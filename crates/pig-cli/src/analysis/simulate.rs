//! `simulate`: many games at one table.

use console::truncate_str;
use pig_core::MAX_SEATS;
use pig_notation::Narrator;
use pig_play::contest::contestants;
use pig_solver::{simulate_contestants, simulate_rotating};
use pig_term::Column::{Left, Right};
use pig_term::{Failure, aside, percent, plural, print, table, width, wrap};

use super::{entrants, json};
use crate::args::SimulateArgs;

pub(crate) fn simulate(args: &SimulateArgs) -> Result<(), Failure> {
    let for_two = super::setup(&args.common.rules, args.common.game, 2)?;
    let goal = for_two.goal().unwrap_or_default();
    let strategies = entrants::from_arguments(&args.strategies, goal)?;
    if !(2..=MAX_SEATS).contains(&strategies.len()) {
        return Err(Failure::usage(format!(
            "a simulation takes 2 to {MAX_SEATS} strategies, one for each seat"
        )));
    }
    let setup = for_two
        .with_seats(strategies.len())
        .map_err(Failure::usage)?;
    let (games, seed) = (args.games, args.seed.map_or_else(crate::system_seed, Ok)?);
    let results = super::with_progress(games, args.threads, |progress| {
        let play = if args.rotate {
            simulate_rotating
        } else {
            simulate_contestants
        };
        play(setup, &contestants(&strategies), games, seed, progress)
    })?;
    pig_term::note_estimate(
        setup,
        strategies.iter().filter_map(|entrant| entrant.built_in),
    );
    let seats = strategies
        .iter()
        .map(|entrant| entrant.name.clone())
        .zip(results);
    if args.common.json {
        let seats = seats
            .map(|(strategy, seat)| json::Seat {
                strategy,
                win: seat.win,
                margin: seat.margin,
            })
            .collect();
        return json::print(&json::Simulation {
            games,
            seed,
            seats,
            rotated: args.rotate,
        });
    }
    let rows = (1..).zip(seats).map(|(number, (name, seat))| {
        vec![
            format!("{number}"),
            truncate_str(&name, width().saturating_sub(28).max(10), "…").into(),
            percent(seat.win, 2),
            format!("±{:.2}%", 100.0 * seat.margin),
        ]
    });
    let count = plural(games as usize, "game");
    print(wrap(&format!(
        "{}\n{count} from seed {seed}{}",
        Narrator::title(setup),
        if args.rotate {
            ", moving round the seats"
        } else {
            ""
        }
    )))?;
    let first = if args.rotate { "" } else { "seat" };
    print(table(
        &[
            Right(first),
            Left("strategy"),
            Right("wins"),
            Right("95% margin"),
        ],
        rows,
    ))?;
    if !args.rotate {
        aside(
            "note",
            "the seat matters too: add --rotate to compare the strategies alone",
        );
    }
    Ok(())
}
