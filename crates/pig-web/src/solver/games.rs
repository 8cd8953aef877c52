//! The worker's jobs on saved games: a review, and the record.

use std::cell::RefCell;
use std::error::Error;

use pig_core::Decision;
use pig_notation::{Log, Source};
use pig_play::page::Trouble;
use pig_play::page::trainer::Spot;
use pig_play::{
    Account, Adviser, Aim, Choice, Finished, Record, Reviewed, costs, percent, records,
};
use pig_solver::Reviewer;
use serde::{Deserialize, Serialize};

thread_local! {
    static REVIEWER: RefCell<Reviewer> = RefCell::default();
}

/// One player's review.
#[derive(Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) name: String,
    pub(crate) is_exact: bool,
    /// Their chance at the start and after each move.
    pub(crate) course: Vec<f64>,
    pub(crate) lapses: Vec<Lapse>,
    /// What their other decisions cost, if that shows.
    pub(crate) rest: Option<String>,
    pub(crate) account: [[String; 3]; 4],
    pub(crate) verdict: String,
}

/// A decision that was costly enough for a label.
#[derive(Serialize, Deserialize)]
pub(crate) struct Lapse {
    /// Its place in the course.
    pub(crate) point: usize,
    pub(crate) label: String,
    /// Their own, and the best rival's.
    pub(crate) scores: [u32; 2],
    pub(crate) risked: u32,
    pub(crate) held: bool,
    pub(crate) choice: Choice,
    pub(crate) loss: f64,
    pub(crate) aim: Aim,
    /// There is one only at a table of two.
    pub(crate) spot: Option<Spot>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct League {
    pub(crate) people: Vec<Person>,
    pub(crate) damaged: usize,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Person {
    pub(crate) name: String,
    pub(crate) games: usize,
    pub(crate) wins: usize,
    pub(crate) draws: usize,
    /// What a decision gave up, in each reviewed game with no hints.
    pub(crate) losses: Vec<f64>,
    /// The same over all of them.
    pub(crate) loss: f64,
    pub(crate) habit: Option<String>,
    pub(crate) trend: Option<String>,
}

pub(super) fn report(
    log: &Log,
    seat: usize,
    adviser: &mut Adviser,
) -> Result<Report, Box<dyn Error>> {
    let players = log.table().players();
    if players.seats() == 1 {
        return Err(Trouble::SingleTurn.into());
    }
    let review = REVIEWER.with_borrow_mut(|reviewer| reviewer.review_any_table(log.history()))?;
    let optimal = adviser.solved(log.table().setup())?;
    let account = Account::new(players, log.history().game(), &review, seat);
    let costed = review.decisions.iter().zip(costs(&review));
    let own = costed.filter(|(it, _)| it.position.seat() == seat);
    let rest: i64 = (own.clone().filter(|(it, _)| it.label.is_none()))
        .map(|(_, cost)| cost)
        .sum();
    let lapses = own.filter_map(|(decision, cost)| {
        let position = decision.position;
        Some(Lapse {
            point: decision.moves_before,
            label: decision.label?.to_string(),
            scores: [position.score(), position.leading_rival()?],
            risked: position.turn_total(),
            held: decision.played == Decision::Hold,
            choice: Choice::costing(decision.roll, decision.hold, cost),
            loss: decision.loss,
            aim: Aim::best(optimal, &position),
            spot: Spot::of(&position),
        })
    });
    Ok(Report {
        name: players.name(seat).into(),
        is_exact: review.is_exact(),
        course: (0..review.course.len())
            .map(|point| review.value_at(point, seat))
            .collect(),
        lapses: lapses.collect(),
        rest: (rest > 0).then(|| percent(rest as f64 / 1000.0, 1)),
        account: account.rows(|seat| players.name(seat).into()),
        verdict: account.verdict(),
    })
}

/// The games that are over, and how many are damaged.
pub(super) fn finished(logs: &[String]) -> (Vec<Finished>, usize) {
    let (mut games, mut damaged) = (Vec::new(), 0);
    for log in logs {
        match Source::from_bytes(log.as_bytes()).and_then(|source| Finished::read(&source)) {
            Ok(game) => games.extend(game),
            Err(_) => damaged += 1,
        }
    }
    (games, damaged)
}

pub(super) fn league(logs: &[String]) -> League {
    let (games, damaged) = finished(logs);
    let people = records(&games, None)
        .league()
        .into_iter()
        .map(person)
        .collect();
    League { people, damaged }
}

fn person(record: &Record) -> Person {
    let games = record.unaided();
    let sum = Reviewed::sum(&games);
    Person {
        name: record.name.clone(),
        games: record.games,
        wins: record.wins,
        draws: record.draws,
        losses: games.iter().map(Reviewed::lost_per_decision).collect(),
        loss: sum.lost_per_decision(),
        habit: sum.costliest_habit().map(|(habit, _)| habit.to_string()),
        trend: record.trend(),
    }
}
