//! Everyone's chances once somebody has banked the goal, and only last turns remain.
//!
//! Each pursuer in turn tries to pass the score that gives it the best chance, or the lead if that is
//! higher. It either gets a typical throw past that, or fails.

use std::collections::BTreeMap;

use pig_core::MAX_SEATS;

use super::Shares;
use super::queue::Queue;
use crate::duel::Duel;
use crate::last_turn::LastTurn;

pub(super) struct Finale<'a> {
    last_turn: &'a LastTurn,
    overshoot: u32,
    queue: Queue,
    /// The highest score but for the last player's, and how many have it.
    leader: u32,
    leaders: usize,
    /// How many at the head of the queue get a last turn, and the score that each tries to pass.
    pursuers: usize,
    aims: [u32; MAX_SEATS],
}

impl<'a> Finale<'a> {
    /// If nobody else has the goal, the last player is the one who banks it.
    pub(super) fn new(duel: &'a Duel, queue: Queue) -> Self {
        let (seats, others) = (queue.seats(), &queue.scores()[..queue.last()]);
        let banker = others.iter().position(|&score| score >= duel.goal);
        let banker = banker.unwrap_or(queue.last());
        let gets_turn = |&&seat: &&usize| {
            (duel.setup.finish()).is_some_and(|it| it.gives_last_turn(seats[banker], seat))
        };
        let pursuers = seats[..banker].iter().take_while(gets_turn).count();
        let leader = others.iter().copied().fold(0, u32::max);
        let mut finale = Self {
            last_turn: duel.last_turn(true),
            overshoot: duel.overshoot,
            queue,
            leader,
            leaders: others.iter().filter(|&&score| score == leader).count(),
            pursuers: pursuers.max(queue.has_begun.into()),
            aims: [0; MAX_SEATS],
        };
        // Any throw risks more than a lead that is overtaken less often than a throw fails.
        let safe_lead = finale
            .last_turn
            .safe_lead(duel.odds.failure() / finale.pursuers as f64);
        for place in (0..finale.pursuers).rev() {
            finale.aims[place] = finale.best_aim(place, duel.goal, safe_lead);
        }
        finale
    }

    /// The last player's chance with `score`.
    #[inline]
    pub(super) fn chance_of_last(&self, score: u32) -> f64 {
        let sharers = match score.cmp(&self.leader) {
            std::cmp::Ordering::Less => return 0.0,
            std::cmp::Ordering::Equal => self.leaders + 1,
            std::cmp::Ordering::Greater => 1,
        };
        self.survives(score, 0) / sharers as f64
    }

    /// The chances by place, if the last player has `score`.
    pub(super) fn shares(&self, score: u32) -> Shares {
        let (queue, lead) = (self.queue.with_last_score(score), self.leader.max(score));
        let level = (0..=queue.last()).filter(|&place| queue.scores()[place] == lead);
        let mut shares = Shares::default();
        let sharers = level.clone().count();
        level.for_each(|place| shares[place] = 1.0 / sharers as f64);
        // By leading score, the chance that each player leads with it.
        let mut leads = BTreeMap::from([(lead, shares)]);
        for place in 0..self.pursuers {
            let mut overtaken = Vec::new();
            for (&lead, shares) in &mut leads {
                let (passed, chance) = self.attempt(place, lead);
                overtaken.push((self.past(passed), chance * shares.iter().sum::<f64>()));
                *shares = shares.map(|share| share * (1.0 - chance));
            }
            for (lead, chance) in overtaken {
                leads.entry(lead).or_default()[place] += chance;
            }
        }
        std::array::from_fn(|place| leads.values().map(|shares| shares[place]).sum())
    }

    /// The score that a pursuer does best to try to pass, given the aims of those after it.
    fn best_aim(&self, place: usize, goal: u32, safe_lead: u32) -> u32 {
        let (scores, lowest) = (self.queue.scores(), goal.max(self.leader));
        let safe = scores[place + 1..self.pursuers]
            .iter()
            .map(|score| score + safe_lead);
        let chances = (lowest..=safe.fold(lowest, u32::max)).map(|passed| {
            let survives = self.survives(self.past(passed), place + 1);
            (
                self.last_turn.overtakes(passed, scores[place]) * survives,
                passed,
            )
        });
        let best = chances.max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(lowest, |(_, passed)| passed)
    }

    /// The score that a pursuer tries to pass when it faces `lead`, and the chance that it does.
    #[inline]
    fn attempt(&self, place: usize, lead: u32) -> (u32, f64) {
        let passed = lead.max(self.aims[place]);
        (
            passed,
            self.last_turn.overtakes(passed, self.queue.scores()[place]),
        )
    }

    /// The chance that `lead` outlasts the pursuers from a place on.
    #[inline]
    fn survives(&self, lead: u32, from: usize) -> f64 {
        let fails = |place| 1.0 - self.attempt(place, lead).1;
        (from..self.pursuers).map(fails).product()
    }

    /// Where a turn that passes `score` typically stops.
    fn past(&self, score: u32) -> u32 {
        score.saturating_add(1 + self.overshoot)
    }
}
