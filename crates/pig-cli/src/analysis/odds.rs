//! `odds`: a whole game, one position, or one turn.

use std::path::Path;

use console::style;
use pig_core::{MAX_SEATS, Position, Setup};
use pig_notation::Narrator;
use pig_play::contest::Map;
use pig_solver::{Optimal, ThrowOdds};
use pig_term::Column::{Left, Right};
use pig_term::{Failure, percent, print, table, width, wrap};

use super::heat_map::HeatMap;
use super::{appraisal, export, json, svg};
use crate::args::OddsArgs;

pub(crate) fn odds(args: &OddsArgs) -> Result<(), Failure> {
    let setup = super::setup(&args.common.rules, args.common.game, 2)?;
    match (args.hold, &args.scores) {
        (Some(hold_at), _) => turn(setup, hold_at, args.common.json),
        (None, Some(scores)) => position(setup, scores, args),
        (None, None) => {
            let input = args.strategy.as_deref().map(Path::new);
            export::check_targets(
                [args.svg.as_deref(), args.csv.as_deref()],
                input,
                args.force,
            )?;
            match &args.strategy {
                Some(word) => appraisal::appraise(setup, word, args),
                None => overview(setup, args),
            }
        }
    }
}

fn overview(setup: Setup, args: &OddsArgs) -> Result<(), Failure> {
    let optimal = Optimal::new(setup).map_err(Failure::usage)?;
    let map = Map::perfect(setup, &optimal);
    if let Some(path) = &args.svg {
        export::write_file(path, |out| svg::write(out, &map, "a perfect player"))?;
    }
    if let Some(path) = &args.csv {
        export::write_file(path, |out| export::write_policy(out, setup, &optimal))?;
    }
    let odds = ThrowOdds::new(setup.rules());
    let (hold_at, expected) = (odds.best_hold(), odds.expected_points(odds.best_hold()));
    let opening = optimal.prospects(&Position::opening(setup));
    if args.common.json {
        return json::print(&json::Overview {
            opening: json::Choice::at(&Position::opening(setup), &optimal),
            bust: odds.bust(),
            wipeout: odds.wipeout(),
            throws: json::outcomes(odds.scoring()),
            single_turn: json::SingleTurn {
                hold_from: hold_at,
                expected,
            },
            map: HeatMap::new(map, 80).json(),
        });
    }
    print(style(wrap(&Narrator::title(setup))).bold())?;
    print(throw_table(&odds))?;
    print(wrap(&format!(
        "In a single turn, hold at {hold_at}, for {expected:.2} points on average."
    )))?;
    print(wrap(&format!(
        "With perfect play by both, seat 1 wins {}.\n",
        percent(opening.roll, 2)
    )))?;
    print(HeatMap::new(map, width()).draw())
}

/// The scores of a throw side by side, in as many strips as the screen needs.
fn throw_table(odds: &ThrowOdds) -> String {
    let failures = [("wipeout", odds.wipeout()), ("bust", odds.bust())].into_iter();
    let failures = failures
        .filter(|&(_, chance)| chance > 0.0)
        .map(|(name, chance)| (name.to_owned(), chance));
    let scores = odds
        .scoring()
        .iter()
        .map(|&(points, chance)| (points.to_string(), chance));
    let cells: Vec<_> = failures.chain(scores).collect();
    let strips = cells.len().div_ceil((width() - 9) / 7);
    let strips = cells.chunks(cells.len().div_ceil(strips)).map(|strip| {
        let (mut columns, mut chances) = (vec![Left("throw")], vec!["chance".into()]);
        columns.extend(strip.iter().map(|(name, _)| Right(name)));
        chances.extend(strip.iter().map(|&(_, chance)| percent(chance, 1)));
        table(&columns, [chances])
    });
    strips.collect::<Vec<_>>().join("\n")
}

fn position(setup: Setup, scores: &str, args: &OddsArgs) -> Result<(), Failure> {
    let parsed: Result<Vec<u32>, _> = scores
        .split(',')
        .map(|score| score.trim().parse())
        .collect();
    let parsed = parsed
        .ok()
        .filter(|scores| (2..=MAX_SEATS).contains(&scores.len()));
    let parsed = parsed.ok_or_else(|| {
        Failure::usage(format!(
            "--scores takes 2 to {MAX_SEATS} scores such as 45,40, not `{scores}`"
        ))
    })?;
    let setup = setup.with_seats(parsed.len()).map_err(Failure::usage)?;
    let position = Position::new(setup, usize::from(args.seat) - 1, &parsed, args.turn_total)
        .map_err(|error| {
            Failure::usage(format!(
                "--scores {scores} with seat {} to move is impossible: {error}",
                args.seat
            ))
        })?;
    let optimal = Optimal::new(setup).map_err(Failure::usage)?;
    if args.common.json {
        return json::print(&json::Choice::at(&position, &optimal));
    }
    let (prospects, seat, total) = (optimal.prospects(&position), args.seat, args.turn_total);
    let mut others: Vec<_> = parsed.iter().map(u32::to_string).collect();
    let own = others.remove(position.seat());
    print(wrap(&format!(
        "{}\nSeat {seat} has {own} against {}, with {total} at risk.",
        Narrator::title(setup),
        others.join(", ")
    )))?;
    let decimals = if setup.seats() == 2 { 2 } else { 1 };
    print(format!(
        "Rolling wins {}.",
        percent(prospects.roll, decimals)
    ))?;
    print(match prospects.hold {
        Some(hold) => format!(
            "Holding wins {}.\nBest: {}.",
            percent(hold, decimals),
            prospects.best
        ),
        None => "A turn starts with a roll.".into(),
    })?;
    if let hold_at = optimal.hold_at(&position)
        && hold_at > total
    {
        print(format!("The next total to hold at is {hold_at}."))?;
    }
    if setup.seats() == 2 {
        return Ok(());
    }
    let seats = (1..)
        .zip(parsed)
        .zip(pig_play::shares(&optimal.chances(&position), 1));
    let rows =
        seats.map(|((seat, score), chance)| vec![format!("{seat}"), score.to_string(), chance]);
    print(format!(
        "\n{}",
        table(&[Right("seat"), Right("score"), Right("wins")], rows)
    ))?;
    print(wrap("With three or more players, these are estimates."))
}

fn turn(setup: Setup, hold_at: u32, as_json: bool) -> Result<(), Failure> {
    let odds = ThrowOdds::new(setup.rules());
    let (outcomes, expected) = (odds.turn_outcomes(hold_at), odds.expected_points(hold_at));
    if as_json {
        let outcomes = json::outcomes(&outcomes);
        return json::print(&json::Turn { expected, outcomes });
    }
    let likeliest = outcomes
        .iter()
        .map(|&(_, chance)| chance)
        .fold(0.0, f64::max);
    let rows = outcomes.iter().map(|&(points, chance)| {
        let halves = (chance / likeliest * 2.0 * (width() - 19) as f64).round() as usize;
        let bar = "█".repeat(halves / 2) + &"▌".repeat(halves % 2);
        vec![
            points.to_string(),
            percent(chance, 2),
            style(bar).cyan().to_string(),
        ]
    });
    print(wrap(&format!(
        "A turn that holds at {hold_at} scores {expected:.2} points on average."
    )))?;
    print(table(&[Right("points"), Right("chance"), Left("")], rows))
}
