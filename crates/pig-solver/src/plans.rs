//! Where each seat of a simulated table holds, worked out once for each pair of scores that comes up.

use std::sync::atomic::{AtomicI16, Ordering::Relaxed};

use pig_core::{Decision, Finish, Position, RuleOfThumb, Setup};

use crate::contestant::Kind;
use crate::supply::{BUST, Supply};
use crate::{Contestant, Lineup, SolveError};

/// The score, if held, below which a turn rolls. It is positive if the turn is then sure to hold.
/// If it is negative, the strategy is asked from there on, so 0 serves for a turn with no plan yet.
type Plan = i16;

/// The threads of a simulation share this. Any of them that works out a plan finds the same one.
pub(crate) struct Plans {
    pub(crate) setup: Setup,
    pub(crate) goal: u32,
    pub(crate) finish: Finish,
    /// The others keep their plans under a rival's score of 0, where they stay in the processor's cache.
    pub(crate) seats_that_mind_rival: Vec<usize>,
    /// Whether some seat's turns can't be kept here: a caller's own strategy, which is asked at every
    /// throw, or `optimal` at three or more seats, which minds every score.
    pub(crate) has_unplanned_seat: bool,
    /// Every other strategy's last turn rolls until it leads.
    optimal_seats: Vec<usize>,
    lineup: Lineup,
    /// By seat, the leading rival's score, and own score.
    known: Vec<AtomicI16>,
}

impl Plans {
    pub(crate) fn new(setup: Setup, seated: &[Contestant]) -> Result<Self, SolveError> {
        let (goal, finish) = (setup.goal().zip(setup.finish())).ok_or(SolveError::NoTable)?;
        let seats = |test: fn(&Kind) -> bool| {
            (0..seated.len())
                .filter(|&seat| test(&seated[seat].0))
                .collect()
        };
        Ok(Self {
            setup,
            goal,
            finish,
            seats_that_mind_rival: seats(|kind| {
                !matches!(kind, Kind::Thumb(RuleOfThumb::Hold(_)) | Kind::Custom(_))
            }),
            has_unplanned_seat: seated.iter().any(|it| match it.0 {
                Kind::Custom(_) => true,
                Kind::Optimal => seated.len() > 2,
                Kind::Thumb(_) | Kind::BestReply => false,
            }),
            optimal_seats: seats(|kind| matches!(kind, Kind::Optimal)),
            lineup: Lineup::of_contestants(setup, seated.iter().cloned().map(Some).collect())?,
            // The system hands out zeroed memory only as it is touched, and most scores never meet.
            known: bytemuck::zeroed_vec(setup.seats() * (goal * goal) as usize),
        })
    }

    /// `row` is the seat times the goal, plus the rival's score. Both scores are below the goal.
    #[inline(always)]
    fn slot(&self, row: u16, own: u16) -> &AtomicI16 {
        &self.known[usize::from(row) * self.goal as usize + usize::from(own)]
    }

    /// The plan so far, for the arguments of [`Plans::slot`].
    #[inline(always)]
    pub(crate) fn get(&self, row: u16, own: u16) -> Plan {
        self.slot(row, own).load(Relaxed)
    }

    /// Plays `seat`'s turn to its end, and gives its new score. `score` is what holding would bank
    /// now. A strategy that counts its throws is asked from the first, so it is here by then.
    #[inline(always)]
    pub(crate) fn finish_turn(
        &self,
        seat: usize,
        scores: &[u32],
        mut score: u32,
        supply: &mut Supply,
    ) -> u32 {
        let (own, (from, is_sure)) = (scores[seat], self.plan(seat, scores));
        let (mut rolls, mut start) = (u32::from(score > own), None);
        loop {
            if score >= from {
                let mut asked = || {
                    let start = start.get_or_insert_with(|| self.start(seat, scores));
                    self.lineup
                        .decide(&start.with_turn_total(score - own).with_rolls(rolls))
                };
                if is_sure || asked() == Some(Decision::Hold) {
                    return score;
                }
            }
            match supply.next() {
                points @ ..BUST => (score, rolls) = (score + points as u32, rolls + 1),
                BUST => return own,
                _ => return 0,
            }
        }
    }

    /// The two parts of a turn's [`Plan`], which is worked out if it is not yet known.
    #[inline(always)]
    fn plan(&self, seat: usize, scores: &[u32]) -> (u32, bool) {
        if scores.len() > 2 && self.optimal_seats.contains(&seat) {
            let (total, is_sure) = self.lineup.first_hold(&self.start(seat, scores));
            return (scores[seat] + total, is_sure);
        }
        let rivals = scores.iter().enumerate();
        let rival = rivals.fold(0, |best, (at, &score)| {
            best.max(if at == seat { 0 } else { score })
        });
        if rival >= self.goal {
            let is_sure = !self.optimal_seats.contains(&seat);
            return (rival + u32::from(is_sure), is_sure);
        }
        let row =
            seat as u32 * self.goal + rival * u32::from(self.seats_that_mind_rival.contains(&seat));
        let (row, own) = (row as u16, scores[seat] as u16);
        let mut plan = self.get(row, own);
        if plan == 0 {
            plan = self.work_out(seat, scores);
            self.slot(row, own).store(plan, Relaxed);
        }
        (plan.unsigned_abs().into(), plan > 0)
    }

    #[cold]
    fn work_out(&self, seat: usize, scores: &[u32]) -> Plan {
        let (total, is_sure) = self.lineup.first_hold(&self.start(seat, scores));
        let from = (scores[seat] + total).min(BUST as u32) as Plan;
        if is_sure && from < BUST { from } else { -from }
    }

    #[inline(always)]
    fn start(&self, seat: usize, scores: &[u32]) -> Position {
        Position::new(self.setup, seat, scores, 0).expect("the game is not over")
    }
}
