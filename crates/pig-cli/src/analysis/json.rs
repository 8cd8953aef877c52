//! What `--json` prints. Each field's name is a released key.

use pig_core::Position;
use pig_solver::Optimal;
use pig_term::Failure;
use serde::Serialize;

pub(crate) fn print(object: &impl Serialize) -> Result<(), Failure> {
    pig_term::print(serde_json::to_string(object).map_err(Failure::stopped)?)
}

#[derive(Serialize)]
pub(super) struct Choice {
    win: f64,
    roll: f64,
    hold: Option<f64>,
    best: String,
    hold_at: u32,
    chances: Vec<f64>,
    exact: bool,
}

impl Choice {
    pub(super) fn at(position: &Position, optimal: &Optimal) -> Self {
        let prospects = optimal.prospects(position);
        Self {
            win: prospects.value(),
            roll: prospects.roll,
            hold: prospects.hold,
            best: prospects.best.to_string(),
            hold_at: optimal.hold_at(position),
            chances: optimal.chances(position),
            exact: position.setup().seats() <= 2,
        }
    }
}

#[derive(Serialize)]
pub(super) struct Overview {
    #[serde(flatten)]
    pub(super) opening: Choice,
    pub(super) bust: f64,
    pub(super) wipeout: f64,
    pub(super) throws: Vec<Outcome>,
    pub(super) single_turn: SingleTurn,
    pub(super) map: Map,
}

#[derive(Serialize)]
pub(super) struct Outcome {
    points: u32,
    chance: f64,
}

pub(super) fn outcomes(outcomes: &[(u32, f64)]) -> Vec<Outcome> {
    let outcome = |&(points, chance)| Outcome { points, chance };
    outcomes.iter().map(outcome).collect()
}

#[derive(Serialize)]
pub(super) struct SingleTurn {
    pub(super) hold_from: u32,
    pub(super) expected: f64,
}

#[derive(Serialize)]
pub(super) struct Map {
    pub(super) own: Vec<u32>,
    pub(super) other: Vec<u32>,
    /// For each seat, a row of first holds for each own score.
    pub(super) hold_from: [Vec<Vec<Option<u32>>>; 2],
}

#[derive(Serialize)]
pub(super) struct Turn {
    pub(super) expected: f64,
    pub(super) outcomes: Vec<Outcome>,
}

#[derive(Serialize)]
pub(super) struct Comparison<'a> {
    pub(super) strategies: Vec<&'a str>,
    pub(super) seat1_win: &'a [Vec<f64>],
}

#[derive(Serialize)]
pub(super) struct Simulation {
    pub(super) games: u64,
    pub(super) seed: u64,
    pub(super) seats: Vec<Seat>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) rotated: bool,
}

#[derive(Serialize)]
pub(super) struct Seat {
    pub(super) strategy: String,
    pub(super) win: f64,
    pub(super) margin: f64,
}

#[derive(Serialize)]
pub(super) struct Appraisal<'a> {
    pub(super) strategy: &'a str,
    pub(super) against_optimal: [f64; 2],
    pub(super) habits: Vec<Habit>,
    pub(super) leaks: Vec<Leak>,
    pub(super) map: Map,
}

#[derive(Serialize)]
pub(super) struct Habit {
    pub(super) habit: String,
    pub(super) cost: f64,
}

#[derive(Serialize)]
pub(super) struct Leak {
    seat: usize,
    own: u32,
    other: u32,
    turn_total: u32,
    played: String,
    times: f64,
    loss: f64,
}

impl From<&pig_solver::Leak> for Leak {
    fn from(
        &pig_solver::Leak {
            position,
            played,
            times,
            loss,
            ..
        }: &pig_solver::Leak,
    ) -> Self {
        Self {
            seat: position.seat() + 1,
            own: position.score(),
            other: position.leading_rival().unwrap_or(0),
            turn_total: position.turn_total(),
            played: played.to_string(),
            times,
            loss,
        }
    }
}
