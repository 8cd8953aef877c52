//! Throwing many times, and playing many turns, to set what happens beside the exact odds.

use std::collections::{BTreeMap, HashMap};

use pig_core::{Dice, Outcome, Rules, SeededDice, Throw};
use pig_solver::ThrowOdds;

use crate::class::Count;

/// All that one pupil has thrown under one rule set.
#[derive(Clone, Debug)]
pub struct Experiment {
    /// What is thrown.
    pub rules: Rules,
    /// The latest single throw.
    pub last_throw: Option<Throw>,
    /// The throws of the latest turn, and what it scored.
    pub last_turn: Option<(Vec<Throw>, u32)>,
    dice: SeededDice,
    seen: HashMap<Throw, usize>,
    /// By the total at which they held.
    turns: BTreeMap<u32, Turns>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Turns {
    played: usize,
    points: u64,
    lost: usize,
}

/// What holding at one total comes to. Each pair is the mean score, and the share of turns that were lost.
#[derive(Clone, Debug, PartialEq)]
pub struct TurnFigures {
    /// That total.
    pub hold_at: u32,
    /// How many turns have been played so.
    pub played: usize,
    /// Over those turns, if there are any.
    pub tried: Option<[f64; 2]>,
    /// In the long run.
    pub exact: [f64; 2],
}

impl Experiment {
    /// One in which nothing has been thrown.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self {
            rules,
            last_throw: None,
            last_turn: None,
            dice: SeededDice::new(seed),
            seen: HashMap::new(),
            turns: BTreeMap::new(),
        }
    }

    /// Makes so many single throws.
    pub fn throw(&mut self, times: usize) {
        for throw in std::iter::from_fn(|| self.dice.throw(self.rules)).take(times) {
            *self.seen.entry(throw).or_default() += 1;
            self.last_throw = Some(throw);
        }
    }

    /// How often each kind has come up among those.
    pub fn counts(&self) -> Vec<Count> {
        Count::all(self.rules, self.seen.clone())
    }

    /// Plays so many turns, each of which rolls until it has `hold_at` points or is lost.
    pub fn play(&mut self, hold_at: u32, times: usize) {
        let turns = self.turns.entry(hold_at).or_default();
        for _ in 0..times {
            let (mut throws, mut total) = (Vec::new(), 0);
            while let Some(throw) = self.dice.throw(self.rules) {
                throws.push(throw);
                total = match self.rules.score(throw) {
                    Some(Outcome::Points(points)) => total + points,
                    _ => 0,
                };
                if total == 0 || total >= hold_at {
                    break;
                }
            }
            turns.played += 1;
            turns.points += u64::from(total);
            turns.lost += usize::from(total == 0);
            self.last_turn = Some((throws, total));
        }
    }

    /// The figures for `hold_at`, and for every other total that has been tried, from the lowest.
    pub fn figures(&self, hold_at: u32) -> Vec<TurnFigures> {
        let (odds, mut all) = (ThrowOdds::new(self.rules), self.turns.clone());
        all.entry(hold_at).or_default();
        let figures = |(hold_at, turns): (u32, Turns)| {
            let sums = [turns.points as f64, turns.lost as f64];
            TurnFigures {
                hold_at,
                played: turns.played,
                tried: (turns.played > 0).then(|| sums.map(|sum| sum / turns.played as f64)),
                exact: [
                    odds.expected_points(hold_at),
                    odds.turn_outcomes(hold_at)[0].1,
                ],
            }
        };
        all.into_iter().map(figures).collect()
    }
}
