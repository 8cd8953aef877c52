//! Everyone's chances, from how many turns each player needs to reach the goal.
//!
//! Each runs alone, and has the best chance that any way of playing gives of finishing within so many
//! turns. The first to bank the goal wins, unless a last turn overtakes it.

use pig_core::Finish;

use super::queue::Queue;
use crate::duel::Duel;

/// The race is cut off once a lone player is this unlikely to be still running. For three players
/// to run so long is then rarer than 1 game in 5,000.
const STILL_RUNNING: f64 = 0.05;
/// Rules that need more turns than this have no race, which keeps its table small.
const MOST_TURNS: usize = 500;

/// One player's chances in one turn to come.
#[derive(Clone, Copy, Debug, Default)]
struct Step {
    /// That the player has not banked the goal before this turn.
    runs: f64,
    /// That the player banks it in this turn.
    banks: f64,
    /// That the player is still running, and would pass a typical winning score if this were a last turn.
    overtakes: f64,
}

/// What one player's [`Step`] is worth: the chances of then winning the game.
#[derive(Clone, Copy, Default)]
pub(super) struct Stakes {
    by_banking: f64,
    by_overtaking: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Race {
    finish: Finish,
    /// By score, and then by turn. Each list starts and ends with a step in which nothing happens.
    steps: Vec<Vec<Step>>,
}

impl Race {
    pub(crate) fn new(duel: &Duel) -> Option<Self> {
        let (runner, goal) = (Runner::new(duel), duel.goal);
        // Whoever must face everyone's last turn banks about a turn's points more than the goal.
        let margin = if duel.answers_everyone() {
            duel.odds.best_hold()
        } else {
            0
        };
        let winning_score = goal + duel.overshoot + margin;
        let falls_short = |own| 1.0 - duel.last_turn(true).overtakes(winning_score, own);
        // By score, the chances of still running after the turns so far, and of then failing in a last turn.
        let mut runs = vec![1.0; goal as usize];
        let mut fails = Vec::from_iter((0..goal).map(falls_short));
        let mut steps = vec![vec![Step::default()]; goal as usize];
        while runs[0] > 0.0 {
            if steps[0].len() == MOST_TURNS {
                return None;
            }
            let mut runs_on = runner.with_another_turn(&runs);
            if runs_on[0] < STILL_RUNNING {
                runs_on.fill(0.0);
            }
            for (score, steps) in steps.iter_mut().enumerate() {
                steps.push(Step {
                    runs: runs[score],
                    banks: (runs[score] - runs_on[score]).max(0.0),
                    overtakes: (runs[score] - fails[score]).max(0.0),
                });
            }
            (runs, fails) = (runs_on, runner.with_another_turn(&fails));
        }
        steps
            .iter_mut()
            .for_each(|steps| steps.push(Step::default()));
        let finish = duel.setup.finish()?;
        Some(Self { finish, steps })
    }

    /// What each turn to come is worth to the player at `place`, whatever that player's own score.
    /// Of several who overtake, the last is taken to win.
    pub(super) fn stakes(&self, queue: &Queue, place: usize) -> Vec<Stakes> {
        let (seats, scores) = (queue.seats(), queue.scores());
        let alone = Stakes {
            by_banking: 1.0,
            by_overtaking: 0.0,
        };
        let mut stakes = vec![alone; self.steps[0].len() - 2];
        // The rivals come in the order in which they move after this player.
        for rival in (place + 1..seats.len()).chain(0..place) {
            let answers = f64::from(self.finish.gives_last_turn(seats[place], seats[rival]));
            let is_answered = f64::from(self.finish.gives_last_turn(seats[rival], seats[place]));
            // At each of this player's turns, the rival's latest turn and its next.
            let steps = &self.steps[scores[rival] as usize][usize::from(rival < place)..];
            for (stakes, [latest, next]) in stakes.iter_mut().zip(steps.array_windows()) {
                // Either an earlier rival banked the goal and this one was still running, or this one
                // banked it. So far, `by_banking` is the chance that the earlier ones then fall short.
                stakes.by_overtaking = stakes.by_overtaking * latest.runs
                    + is_answered * stakes.by_banking * latest.banks;
                stakes.by_banking *= next.runs - answers * next.overtakes;
            }
        }
        stakes
    }

    /// The chance of a player with these `stakes` and this score, which is below the goal.
    #[inline]
    pub(super) fn chance(&self, stakes: &[Stakes], score: u32) -> f64 {
        let turns = self.steps[score as usize][1..].iter().zip(stakes);
        turns
            .map(|(step, stakes)| {
                step.banks * stakes.by_banking + step.overtakes * stakes.by_overtaking
            })
            .sum()
    }
}

/// The ways in which a lone player may take a turn: hold at one of a few totals, or go for the goal.
struct Runner<'a> {
    duel: &'a Duel,
    /// For each total to hold at, the points that the turn may score, from 0, and their chances.
    holds: Vec<Vec<(u32, f64)>>,
    /// By the points still needed, the chance that one turn makes them.
    reaches: Vec<f64>,
}

impl<'a> Runner<'a> {
    fn new(duel: &'a Duel) -> Self {
        let odds = &duel.odds;
        let totals = [2, 3, 4, 5, 6, 8, 11, 16].map(|quarters| odds.best_hold() * quarters / 4);
        let totals = totals.into_iter().filter(|&total| total < duel.goal);
        let mut reaches = vec![1.0];
        for needed in 1..=duel.goal {
            let after = |&(points, chance): &(u32, f64)| {
                chance * reaches[needed.saturating_sub(points) as usize]
            };
            reaches.push(odds.scoring().iter().map(after).sum());
        }
        Self {
            duel,
            holds: totals.map(|total| odds.turn_outcomes(total)).collect(),
            reaches,
        }
    }

    /// From the least chance of missing a deadline at each score, the same with one more turn in hand.
    fn with_another_turn(&self, misses: &[f64]) -> Vec<f64> {
        let misses_from = |score: u32| misses.get(score as usize).copied().unwrap_or(0.0);
        let least_from = |own: u32| {
            let wipeouts = self.duel.wipeout_share(own);
            let failed = (1.0 - wipeouts) * misses_from(own) + wipeouts * misses_from(0);
            let after = |&(points, chance): &(u32, f64)| {
                chance
                    * if points == 0 {
                        failed
                    } else {
                        misses_from(own + points)
                    }
            };
            let for_the_goal = (1.0 - self.reaches[(self.duel.goal - own) as usize]) * failed;
            let by_holding = self
                .holds
                .iter()
                .map(|outcomes| outcomes.iter().map(after).sum());
            by_holding.fold(for_the_goal, f64::min)
        };
        (0..self.duel.goal).map(least_from).collect()
    }
}
