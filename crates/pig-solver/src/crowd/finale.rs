//! The end of a game of three or more: a score at the goal or past it, and the last turns after it.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use pig_core::{MAX_SEATS, Position};

use crate::ThrowOdds;
use crate::duel::Duel;
use crate::last_turn::LastTurn;

/// A chance below this vanishes when it is taken from 1.
const UNFELT: f64 = 1e-17;

pub(super) struct Finale<'a> {
    odds: &'a ThrowOdds,
    last_turn: &'a LastTurn,
    position: &'a Position,
    /// The score of the rival who has banked most, if that is the goal or more.
    leader: Option<u32>,
    /// The scores of those whose last turn would follow the mover's, in order.
    pursuers: [u32; MAX_SEATS],
    pursuer_count: usize,
}

impl<'a> Finale<'a> {
    #[inline(always)]
    pub(super) fn new(duel: &'a Duel, position: &'a Position) -> Self {
        let (mut pursuers, mut pursuer_count) = ([0; MAX_SEATS], 0);
        for seat in position.last_turns() {
            pursuers[pursuer_count] = position.scores()[seat];
            pursuer_count += 1;
        }
        Self {
            odds: &duel.odds,
            last_turn: duel.last_turn(true),
            position,
            leader: position.leading_rival().filter(|_| position.is_last_turn()),
            pursuers,
            pursuer_count,
        }
    }

    /// Whether to hold for `score`, when failing would leave the mover a chance of `failed`.
    ///
    /// Each further point adds less safety than the last, in proportion, so one throw is as far
    /// as it need look.
    pub(super) fn holds(&self, score: u32, failed: impl FnOnce() -> f64) -> bool {
        if Some(score) < self.leader {
            return false;
        }
        let (held, risk) = (self.chance_with(score), self.odds.failure());
        let mut gain = 0.0;
        for &(points, chance) in self.odds.scoring() {
            gain += chance * (self.chance_with(score.saturating_add(points)) - held);
        }
        // `failed` takes long to find, and can only speak for rolling.
        risk * held >= gain && (gain == 0.0 || risk * (held - failed()) >= gain)
    }

    /// A score that nobody will overtake.
    pub(super) fn unbeatable(&self) -> u32 {
        let rival = self.position.leading_rival().unwrap_or(0);
        let safe = rival.saturating_add(1 + self.last_turn.safe_lead(UNFELT));
        safe.max(self.position.setup().goal().unwrap_or(0))
    }

    /// Whether a turn that stands at `score` has any chance that a float can hold.
    pub(super) fn is_within_reach(&self, score: u32) -> bool {
        self.leader
            .is_none_or(|leader| self.last_turn.overtakes(leader, score) > 0.0)
    }

    /// Each seat's chance, summed over the scores that the mover may end with and their chances.
    ///
    /// Each pursuer in turn tries for the score that gives it the best chance, or for the lead if
    /// that is higher, and either gets a typical throw past it or fails.
    pub(super) fn shares(&self, ends: &[(u32, f64)]) -> [f64; MAX_SEATS] {
        // By leading score, the chance that each seat leads with it.
        let mut leads: BTreeMap<u32, [f64; MAX_SEATS]> = BTreeMap::new();
        for &(score, chance) in ends {
            let lead = self.leader.unwrap_or(0).max(score);
            let rivals = (0..self.position.scores().len()).filter(|&seat| {
                seat != self.position.seat()
                    && self.position.is_playing(seat)
                    && self.position.scores()[seat] == lead
            });
            let level = rivals.chain((score == lead).then_some(self.position.seat()));
            let share = chance / level.clone().count() as f64;
            level.for_each(|seat| leads.entry(lead).or_default()[seat] += share);
        }
        let (lowest, overshoot) = (leads.keys().next().copied(), self.odds.mean_overshoot());
        for (place, seat) in self
            .position
            .last_turns()
            .enumerate()
            .filter(|_| lowest.is_some())
        {
            let (own, aim) = (
                self.pursuers[place],
                self.best_aim(place, lowest.unwrap_or(0)),
            );
            let mut overtaken = Vec::new();
            for (&lead, shares) in &mut leads {
                let passed = lead.max(aim);
                let chance = self.last_turn.overtakes(passed, own);
                let taken = chance * shares.iter().sum::<f64>();
                overtaken.push((passed.saturating_add(1 + overshoot), taken));
                shares.iter_mut().for_each(|share| *share *= 1.0 - chance);
            }
            for (lead, chance) in overtaken {
                leads.entry(lead).or_default()[seat] += chance;
            }
        }
        std::array::from_fn(|seat| leads.values().map(|shares| shares[seat]).sum())
    }

    /// The score, from `lowest` up, that a pursuer does best to try to pass.
    fn best_aim(&self, place: usize, lowest: u32) -> u32 {
        let (own, later) = (
            self.pursuers[place],
            &self.pursuers[place + 1..self.pursuer_count],
        );
        // Any throw risks more than a lead that is overtaken less often than a throw fails.
        let safe_lead = self
            .last_turn
            .safe_lead(self.odds.failure() / MAX_SEATS as f64);
        let highest = later
            .iter()
            .map(|score| score.saturating_add(safe_lead))
            .fold(lowest, u32::max);
        let overshoot = self.odds.mean_overshoot();
        let chances = (lowest..=highest).map(|passed| {
            let banked = passed.saturating_add(1 + overshoot);
            (
                self.last_turn.overtakes(passed, own) * self.survives(banked, later),
                passed,
            )
        });
        chances
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(lowest, |(_, passed)| passed)
    }

    /// The mover's chance once it has banked `score`.
    #[inline(always)]
    fn chance_with(&self, score: u32) -> f64 {
        let share = match Some(score).cmp(&self.leader) {
            Ordering::Less => return 0.0,
            Ordering::Equal => 0.5,
            Ordering::Greater => 1.0,
        };
        share * self.survives(score, &self.pursuers[..self.pursuer_count])
    }

    #[inline(always)]
    fn survives(&self, score: u32, pursuers: &[u32]) -> f64 {
        let mut chance = 1.0;
        for &pursuer in pursuers {
            chance *= 1.0 - self.last_turn.overtakes(score, pursuer);
        }
        chance
    }
}
