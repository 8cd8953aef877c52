//! A rule against perfect play, told to the pupil who wrote it.

use pig_core::{Decision, RuleOfThumb, Setup, StrategyName};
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
        let advice =
            advice.or_else(|| opening_advice(maps.each_ref().map(|map| map.holds_from(0, 0, 0))));
        // Going for the goal is one change that mends many positions, so it comes before any other.
        let advice = advice.or_else(|| ending_advice(entrant, &maps));
        let advice = advice.or_else(|| {
            habits
                .clone()
                .find_map(|&(habit, _)| worst(habit))
                .map(pace_advice)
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

/// For a rule that holds when a score is near the goal. It is written out anew, ready to copy.
fn ending_advice(entrant: &Entrant, [rule, perfect]: &[Map; 2]) -> Option<String> {
    let (goal, near) = (rule.goal, rule.goal * 7 / 10);
    let stops_short = |percents: [u32; 2]| {
        let [own, other] = percents.map(|percent| goal * percent / 100);
        rule.holds_from(0, own, other) < goal - own
            && perfect.holds_from(0, own, other) >= goal - own
    };
    let (fault, score) = if stops_short([50, 85]) {
        ("when the other player is about to win", "other")
    } else if stops_short([72, 65]) {
        (
            "just short of the goal, which gives the other player a turn",
            "own",
        )
    } else {
        return None;
    };
    let text = &entrant.description;
    let lower = text.to_lowercase();
    let is_loose = lower.contains("||")
        || lower
            .split(|c: char| !c.is_alphabetic())
            .any(|word| ["or", "if"].contains(&word));
    let rule = match entrant.built_in {
        Some(StrategyName::Simple(RuleOfThumb::Hold(total))) => format!("turn >= {total}"),
        Some(_) => return None,
        None if is_loose => format!("({text})"),
        None => text.clone(),
    };
    Some(format!(
        "It holds {fault}. Go for the goal then, with `{rule} and {score} < {near}`."
    ))
}

fn pace_advice(leak: &Leak) -> String {
    const SLOPE: &str =
        "Let the number follow the gap gently, by adding something like `(other - own) / 10`.";
    let [_, own, other] = place(leak);
    match leak.played {
        Decision::Hold if own < other => format!("It is too careful when behind. {SLOPE}"),
        Decision::Roll if own > other => format!("It risks too much when ahead. {SLOPE}"),
        Decision::Hold => format!(
            "It holds too early at scores such as {own} to {other}. Try a higher number there."
        ),
        Decision::Roll => format!(
            "It rolls on too long at scores such as {own} to {other}. Try a lower number there."
        ),
    }
}
