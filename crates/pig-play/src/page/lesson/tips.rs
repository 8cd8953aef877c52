//! What a pupil could try next: a whole rule that has been worked out to do better than theirs.

use pig_core::{Position, Setup, StrategyName};
use pig_notation::WrittenStrategy;
use pig_solver::{Contestant, Optimal, ThrowOdds, compare_contestants};
use serde::{Deserialize, Serialize};

use super::sliders::Sliders;
use crate::contest::{Entrant, Map};

/// The first change that gains this much is the tip, so that a pupil is led one step at a time.
const CLEAR_GAIN: f64 = 0.0025;
/// A smaller gain might not show in two decimals.
const LEAST_GAIN: f64 = 0.0001;
const RUN: &str = "Roll for the goal once either player is near it.";

/// A better rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tip {
    /// What it changes, in a sentence.
    pub change: String,
    /// The whole rule.
    pub rule: String,
    /// How often it beats perfect play.
    pub chance: f64,
}

impl Tip {
    /// One for `rule`, unless none of the changes that are tried does better. `optimal` has solved `setup`.
    pub fn of(setup: Setup, rule: &str, optimal: &Optimal) -> Option<Self> {
        let own = chance(setup, rule)?;
        let perfect = optimal.hold_at(&Position::opening(setup));
        let changes = match Sliders::of(rule, setup) {
            Some(sliders) => nudges(setup, sliders, perfect),
            None => rewrites(setup, rule, perfect)?,
        };
        let mut best: Option<Self> = None;
        for (change, rule) in changes {
            let to_beat = best.as_ref().map_or(own + LEAST_GAIN, |best| best.chance);
            if let Some(chance) = chance(setup, &rule).filter(|&chance| chance > to_beat) {
                best = Some(Self {
                    change: change.into(),
                    rule,
                    chance,
                });
                if chance > own + CLEAR_GAIN {
                    break;
                }
            }
        }
        best
    }
}

fn contestant(setup: Setup, rule: &str) -> Option<Contestant> {
    let entrant = Entrant::new(None, rule.parse().ok()?, setup.goal()?);
    Some(entrant.ok()?.contestant)
}

/// Against perfect play, over both seats.
fn chance(setup: Setup, rule: &str) -> Option<f64> {
    let pair = [
        contestant(setup, rule)?,
        Contestant::named(StrategyName::Optimal).ok()?,
    ];
    let chances = compare_contestants(setup, &pair, |_| {}).ok()?;
    Some((chances[0][1] + 1.0 - chances[1][0]) / 2.0)
}

/// The score from which the goal is a good turn and a half away.
fn near_goal(setup: Setup) -> u32 {
    let turn = ThrowOdds::new(setup.rules()).best_hold();
    (setup.goal().unwrap_or_default()).saturating_sub(turn * 3 / 2)
}

/// Each moves one slider. The first goes only half way to `perfect`, so as not to give that away.
fn nudges(setup: Setup, from: Sliders, perfect: u32) -> Vec<(&'static str, String)> {
    let step = (setup.goal().unwrap_or_default() / 20).max(1);
    let holding = |hold| {
        let change = if hold > from.hold {
            "Hold later."
        } else {
            "Hold sooner."
        };
        (change, Sliders { hold, ..from })
    };
    let running = |change, score| {
        (
            change,
            Sliders {
                run_from: Some(score),
                ..from
            },
        )
    };
    let daring = |change, bolder| (change, Sliders { bolder, ..from });
    let mut all = vec![holding(from.hold.midpoint(perfect))];
    all.extend(match from.run_from {
        None => vec![running(RUN, near_goal(setup))],
        Some(score) => vec![
            running("Run for the goal sooner.", score.saturating_sub(step)),
            running("Run for the goal later.", score + step),
        ],
    });
    all.extend([
        daring(
            "Risk more when behind, and less when ahead.",
            from.bolder + 2,
        ),
        daring("Let the gap count for less.", from.bolder.saturating_sub(1)),
        holding(from.hold + 1),
        holding(from.hold - 1),
        holding(perfect),
    ]);
    all.retain(|&(_, sliders)| sliders != from && sliders.fits(setup));
    let written = all.into_iter().map(|(change, to)| (change, to.formula()));
    written.collect()
}

/// For a rule in a pupil's own words: that rule with an ending, and then rules that start as it does.
fn rewrites(setup: Setup, rule: &str, perfect: u32) -> Option<Vec<(&'static str, String)>> {
    let (near, totals) = (near_goal(setup), Sliders::totals(setup.rules()));
    let opening = Map::of(setup, &contestant(setup, rule)?)
        .ok()?
        .holds_from(0, 0, 0);
    let hold = opening.clamp(*totals.start(), *totals.end());
    let whole = |hold| {
        let sliders = Sliders {
            hold,
            bolder: 2,
            run_from: Some(near),
        };
        (
            "Follow the gap between the scores, and run for the goal at the end.",
            sliders.formula(),
        )
    };
    let mut all = Vec::new();
    if let Ok(WrittenStrategy::Formula(formula)) = rule.parse() {
        all.push((
            RUN,
            format!("({formula}) and own < {near} and other < {near}"),
        ));
    }
    let plain = Sliders::holding(hold.midpoint(perfect)).formula();
    all.insert(0, ("Hold at one total, by the points at risk.", plain));
    all.extend([whole(hold), whole(perfect)]);
    Some(all)
}
