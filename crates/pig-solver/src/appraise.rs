//! How a strategy does against perfect play, and where it loses.
//!
//! What it gives up in a game is the sum, over all positions, of how often it is there times what
//! its choice there costs.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use pig_core::{Decision, Position, Setup, Strategy};

use crate::contestant::Kind;
use crate::duel::Duel;
use crate::fixed::{FixedTurns, Origin};
use crate::side::Side;
use crate::solve::solve;
use crate::turn_walk::TurnWalk;
use crate::visits::visits;
use crate::{Contestant, Habit, Optimal, SolveError};

/// A position that comes up less often than this, in a game, is not looked at.
const RARE: f64 = 1e-13;
const COSTLIEST: usize = 100;

/// A strategy against `optimal`. Costs are chances of winning in a game, with either seat as likely.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Appraisal {
    /// Its chance from each seat.
    pub against_optimal: [f64; 2],
    /// The hundred positions in which it loses the most, the worst first.
    pub leaks: Vec<Leak>,
    /// What each kind of mistake costs it, the worst first.
    pub habits: Vec<(Habit, f64)>,
    /// Whether the seats differ, for the game or for the strategy, in more than who starts.
    pub seats_differ: bool,
}

/// A position in which a strategy chooses wrongly.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Leak {
    /// Where. Unless [`Appraisal::seats_differ`], the first seat stands for both.
    pub position: Position,
    /// The wrong choice.
    pub played: Decision,
    /// How many times it is made in a game, on average.
    pub times: f64,
    /// What it costs each time.
    pub loss: f64,
}

/// Plays `contestant` against `optimal` from each seat, exactly.
///
/// # Errors
///
/// For `best-reply`, and as for [`compare`](crate::compare).
pub fn appraise(setup: Setup, contestant: &Contestant) -> Result<Appraisal, SolveError> {
    let duel = Arc::new(Duel::new(setup)?);
    let optimal = Optimal::new(setup)?;
    let (strategy, origin): (&dyn Strategy, _) = match &contestant.0 {
        Kind::Thumb(rule) => (rule, Origin::Thumb),
        Kind::Optimal => (&optimal, Origin::Optimal),
        Kind::Custom(custom) => (custom, Origin::Custom),
        Kind::BestReply => return Err(SolveError::BestReplyAtTable),
    };
    let own = FixedTurns::of(&duel, strategy, origin)?;
    let perfect = FixedTurns::of(&duel, &optimal, Origin::Optimal)?;
    let mut against_optimal = [0.0; 2];
    let mut starts = Vec::new();
    for (seat, sides) in [[&own, &perfect], [&perfect, &own]].into_iter().enumerate() {
        let opening = solve(&duel, sides.map(Side::Fixed))?.0.get(0, 0, 0);
        against_optimal[seat] = [opening.win, opening.loss][seat].clamp(0.0, 1.0);
        starts.push(visits(&duel, sides, seat)?);
    }
    let seats_differ = !own.is_alike_in_both_seats(&duel);
    let starts = starts.into_iter().flatten();
    let mut leaks = find_leaks(&duel, strategy, &optimal, starts, seats_differ)?;
    let cost = |leak: &Leak| leak.times * leak.loss;
    let order = |leak: &Leak| {
        (
            leak.position.scores().to_vec(),
            leak.position.seat(),
            leak.position.turn_total(),
        )
    };
    leaks.sort_by(|a, b| {
        cost(b)
            .total_cmp(&cost(a))
            .then_with(|| order(a).cmp(&order(b)))
    });
    let mut habits = BTreeMap::new();
    for leak in &leaks {
        *habits
            .entry(Habit::of(&leak.position, leak.played))
            .or_insert(0.0) += cost(leak);
    }
    let mut habits: Vec<(Habit, f64)> = habits.into_iter().collect();
    habits.sort_by(|a, b| b.1.total_cmp(&a.1));
    leaks.truncate(COSTLIEST);
    Ok(Appraisal {
        against_optimal,
        leaks,
        habits,
        seats_differ,
    })
}

fn find_leaks(
    duel: &Duel,
    strategy: &dyn Strategy,
    optimal: &Optimal,
    starts: impl Iterator<Item = (Position, f64)>,
    seats_differ: bool,
) -> Result<Vec<Leak>, SolveError> {
    let mut walk = TurnWalk::new(duel, strategy);
    let mut times_made: HashMap<(usize, u32, u32, u32, Decision), f64> = HashMap::new();
    for (start, turns) in starts.filter(|&(_, turns)| turns > RARE) {
        let (own, other) = (start.score(), start.leading_rival().unwrap_or(0));
        let shown_seat = if seats_differ { start.seat() } else { 0 };
        walk.walk(start, |position, chance, played| {
            if turns * chance > RARE && played != optimal.decide(position) {
                let key = (shown_seat, own, other, position.turn_total(), played);
                *times_made.entry(key).or_default() += turns * chance / 2.0;
            }
        })?;
    }
    let leaks = times_made
        .into_iter()
        .map(|((seat, own, other, total, played), times)| {
            let position = duel.start(seat, own, other).with_turn_total(total);
            let prospects = optimal.prospects(&position);
            let loss = prospects
                .hold
                .map_or(0.0, |hold| (hold - prospects.roll).abs());
            Leak {
                position,
                played,
                times,
                loss,
            }
        });
    Ok(leaks.collect())
}
