//! A rule against perfect play, told to the pupil who wrote it.

use pig_core::{Decision, Setup};
use pig_solver::{Habit, Leak, Optimal, SolveError, appraise};
use serde::{Deserialize, Serialize};

use super::entrant::Entrant;
use super::map::{Map, NEVER};

/// A kind of mistake that costs less than this would show as 0.0%.
const LEAST_COST: f64 = 5e-4;

/// How a rule does. Chances are fractions.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trial {
    /// Its chance against perfect play, from each seat.
    pub against_optimal: [f64; 2],
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
    /// What to try next, in a sentence or two.
    pub advice: String,
}

/// One kind of mistake.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mistake {
    /// Such as `holds too early when behind`.
    pub habit: String,
    /// What it gives up in a game.
    pub cost: f64,
    /// Where it costs most: the turn total, the mover's score and the rival's.
    pub example: Option<[u32; 3]>,
}

impl Trial {
    /// Plays `entrant` against `optimal`, which has solved `setup`.
    ///
    /// # Errors
    ///
    /// As for [`appraise`].
    pub fn of(setup: Setup, entrant: &Entrant, optimal: &Optimal) -> Result<Self, SolveError> {
        let appraisal = appraise(setup, &entrant.contestant)?;
        let worst = |habit: Habit| {
            let mut leaks = appraisal.leaks.iter();
            leaks.find(|leak| Habit::of(&leak.position, leak.played) == habit)
        };
        let habits = appraisal
            .habits
            .iter()
            .filter(|(_, cost)| *cost >= LEAST_COST);
        let mistakes = habits.clone().map(|&(habit, cost)| Mistake {
            habit: habit.to_string(),
            cost,
            example: worst(habit).map(place),
        });
        let maps = [
            Map::of(setup, &entrant.contestant)?,
            Map::perfect(setup, optimal),
        ];
        let advice = entrant
            .warning
            .map(|warning| format!("Check your rule: {warning}."));
        let advice = advice.or_else(|| opening_advice(maps.map(|map| map.holds_from(0, 0, 0))));
        let advice = advice.or_else(|| {
            let leak = habits.clone().find_map(|&(habit, _)| worst(habit))?;
            Some(later_advice(leak, setup.goal()?))
        });
        Ok(Self {
            against_optimal: appraisal.against_optimal,
            mistakes: mistakes.collect(),
            advice: advice.unwrap_or_else(|| "There is hardly anything left to gain.".into()),
        })
    }
}

fn place(Leak { position, .. }: &Leak) -> [u32; 3] {
    [
        position.turn_total(),
        position.score(),
        position.leading_rival().unwrap_or(0),
    ]
}

/// For a rule that is far off even at 0 against 0. It doesn't give the perfect number away.
fn opening_advice([own, perfect]: [u32; 2]) -> Option<String> {
    let share = f64::from(own) / f64::from(perfect);
    if share < 0.8 {
        Some(format!(
            "At the start it holds at about {own}, which is too careful. Try a higher number."
        ))
    } else if own == NEVER || share > 1.4 {
        Some("At the start it rolls on too long, and mostly busts. Try a lower number.".into())
    } else {
        None
    }
}

fn later_advice(leak: &Leak, goal: u32) -> String {
    let [_, own, other] = place(leak);
    let near = goal * 7 / 10;
    match leak.played {
        Decision::Hold if other >= near => format!(
            "It holds when the other player is about to win. Try going for the goal then: add `and other < {near}`."
        ),
        Decision::Hold if own >= near => format!(
            "It holds just short of the goal, which gives the other player a turn. Try adding `and own < {near}`."
        ),
        Decision::Hold if own < other => {
            "It is too careful when behind. Try a number that grows with `other - own`.".into()
        }
        Decision::Hold => {
            "It holds a little early when it isn't behind. Try a higher number there.".into()
        }
        Decision::Roll if own > other => {
            "It risks too much when ahead. Try a number that shrinks with `own - other`.".into()
        }
        Decision::Roll => format!(
            "It rolls on too long at scores such as {own} to {other}. Try a lower number there."
        ),
    }
}
