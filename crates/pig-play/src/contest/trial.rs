//! A rule against perfect play, told to the pupil who wrote it.

use pig_core::Setup;
use pig_solver::{Habit, Leak, SolveError, appraise};
use serde::{Deserialize, Serialize};

use super::entrant::Entrant;

/// A kind of mistake that costs less than this would show as 0.0%.
const LEAST_COST: f64 = 5e-4;

/// How a rule does. Chances are fractions.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trial {
    /// Its chance against perfect play, from each seat.
    pub against_optimal: [f64; 2],
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
    /// Why the rule may not be what was meant.
    pub warning: Option<String>,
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
    /// Its chance against perfect play, over both seats.
    pub fn chance(&self) -> f64 {
        self.against_optimal[0].midpoint(self.against_optimal[1])
    }

    /// Plays `entrant` against perfect play.
    ///
    /// # Errors
    ///
    /// As for [`appraise`].
    pub fn of(setup: Setup, entrant: &Entrant) -> Result<Self, SolveError> {
        let appraisal = appraise(setup, &entrant.contestant)?;
        let worst = |habit: Habit| {
            let mut leaks = appraisal.leaks.iter();
            leaks.find(|leak| Habit::of(&leak.position, leak.played) == habit)
        };
        let habits = appraisal
            .habits
            .iter()
            .filter(|(_, cost)| *cost >= LEAST_COST);
        let mistakes = habits.map(|&(habit, cost)| Mistake {
            habit: habit.to_string(),
            cost,
            example: worst(habit).map(place),
        });
        Ok(Self {
            against_optimal: appraisal.against_optimal,
            mistakes: mistakes.collect(),
            warning: entrant.warning.map(Into::into),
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
