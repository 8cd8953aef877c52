//! `odds --strategy`: a strategy's map, its chance against perfect play, and where it loses.

use console::{style, truncate_str};
use pig_core::{Decision, Setup};
use pig_notation::Narrator;
use pig_play::contest::Map;
use pig_solver::Appraisal;
use pig_term::Column::{Left, Right};
use pig_term::{Failure, percent, print, table, width, wrap};

use super::heat_map::HeatMap;
use super::{entrants, export, json, svg};
use crate::args::OddsArgs;

const SHOWN_LEAKS: usize = 6;
/// A habit that costs less than this would show as 0.00%.
const LEAST_COST: f64 = 5e-5;

pub(super) fn appraise(setup: Setup, word: &str, args: &OddsArgs) -> Result<(), Failure> {
    let entrant = entrants::from_argument(word, setup.goal().unwrap_or_default())?;
    let appraisal = pig_solver::appraise(setup, &entrant.contestant).map_err(Failure::usage)?;
    let map = Map::of(setup, &entrant.contestant).map_err(Failure::usage)?;
    if let Some(path) = &args.svg {
        export::write_file(path, |out| {
            svg::write(out, &map, &format!("“{}”", entrant.name))
        })?;
    }
    if args.common.json {
        let habit = |&(habit, cost): &(pig_solver::Habit, f64)| json::Habit {
            habit: habit.to_string(),
            cost,
        };
        return json::print(&json::Appraisal {
            strategy: &entrant.name,
            against_optimal: appraisal.against_optimal,
            habits: appraisal.habits.iter().map(habit).collect(),
            leaks: appraisal.leaks.iter().map(Into::into).collect(),
            map: HeatMap::new(map, 80).json(),
        });
    }
    print(style(wrap(&Narrator::title(setup))).bold())?;
    print(truncate_str(
        &format!("Strategy: {}", entrant.name),
        width(),
        "…",
    ))?;
    print(HeatMap::new(map, width()).draw())?;
    let [first, second] = appraisal.against_optimal;
    let (mean, [first, second]) = (
        percent((first + second) / 2.0, 2),
        [first, second].map(|chance| percent(chance, 2)),
    );
    let result = format!(
        "Against perfect play it wins {mean}: {first} from seat 1 and {second} from seat 2."
    );
    print(format!("\n{}", style(wrap(&result)).bold()))?;
    print_losses(&appraisal)
}

fn print_losses(appraisal: &Appraisal) -> Result<(), Failure> {
    let habits = appraisal
        .habits
        .iter()
        .filter(|&&(_, cost)| cost >= LEAST_COST);
    let rows: Vec<_> = habits
        .map(|(habit, cost)| vec![habit.to_string(), percent(*cost, 2)])
        .collect();
    if rows.is_empty() {
        return print("It makes no mistake that matters.");
    }
    print(table(
        &[Left("how it falls short of 50%"), Right("cost")],
        rows,
    ))?;
    let rows = appraisal.leaks.iter().take(SHOWN_LEAKS).map(|leak| {
        let (position, best) = (
            leak.position,
            Decision::hold_if(leak.played == Decision::Roll),
        );
        let seat = if appraisal.seats_differ {
            (position.seat() + 1).to_string()
        } else {
            "any".into()
        };
        let figures = [
            position.score(),
            position.leading_rival().unwrap_or(0),
            position.turn_total(),
        ]
        .map(|number| number.to_string());
        let costs = [
            format!("{}s, should {best}", leak.played),
            percent(leak.loss, 1),
            format!("{:.1}", 100.0 * leak.times),
        ];
        [seat].into_iter().chain(figures).chain(costs).collect()
    });
    let columns = [
        Right("seat"),
        Right("own"),
        Right("other"),
        Right("turn"),
        Left("it"),
        Right("cost each time"),
        Right("in 100 games"),
    ];
    print(format!("\nWhere it loses most\n{}", table(&columns, rows)))
}
