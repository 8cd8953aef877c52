//! Several batches of games, played side by side and without [`Game`](pig_core::Game) for speed.
//!
//! Whether a throw ends the turn can't be predicted, so a plain loop spends most of its time
//! recovering from wrong guesses. This one selects instead of branching, and does the same to every
//! lane with vector instructions. A lane steps aside only to end a game or
//! to ask a strategy. A property test ties it all to `Game`.

use pig_core::{MAX_SEATS, MAX_TURNS};
use wide::i16x16 as ByLane;

use crate::SolveError;
use crate::plans::Plans;
use crate::supply::{BUST, Supply, WIPEOUT};

pub(crate) const LANES: usize = 16;

/// By seat, the games won alone, shared by two, and so on. Whole numbers add up in any order.
pub(crate) type Tally = [[u64; MAX_SEATS]; MAX_SEATS];

pub(crate) struct Batch {
    pub(crate) supply: Supply,
    pub(crate) games_left: u64,
}

/// How each lane's game stands. Every score is below the goal.
#[derive(Default)]
struct Lanes<const SEATS: usize> {
    /// The mover's first, and then round the table.
    scores: [ByLane; MAX_SEATS],
    score_if_held: ByLane,
    seat: ByLane,
    turns: ByLane,
}

/// Plays up to [`LANES`] batches.
pub(crate) fn play(plans: &Plans, batches: Vec<Batch>) -> Result<Tally, SolveError> {
    // A known number of seats lets the compiler unroll every loop over them.
    let by_seats: [_; MAX_SEATS - 1] = [
        play_at::<2>,
        play_at::<3>,
        play_at::<4>,
        play_at::<5>,
        play_at::<6>,
        play_at::<7>,
        play_at::<8>,
    ];
    by_seats[plans.setup.seats() - 2](plans, batches)
}

fn play_at<const SEATS: usize>(
    plans: &Plans,
    mut batches: Vec<Batch>,
) -> Result<Tally, SolveError> {
    let (mut lanes, mut tally) = (Lanes::<SEATS>::default(), Tally::default());
    while !batches.is_empty() {
        // Playing side by side gains nothing if lanes are few, or would step aside in every round.
        let stays_aside = batches.len() < LANES / 4 || plans.has_unplanned_seat;
        let mut waiting = if stays_aside {
            1
        } else {
            lanes.play_on(plans, &mut batches)
        };
        while let Some(lane) = waiting.checked_ilog2() {
            waiting -= 1 << lane;
            let lane = lane as usize;
            lanes.step_aside(lane, stays_aside, plans, &mut batches[lane], &mut tally)?;
            if batches[lane].games_left == 0 {
                batches.swap_remove(lane);
                lanes.replace(lane, batches.len());
            }
        }
    }
    Ok(tally)
}

impl<const SEATS: usize> Lanes<SEATS> {
    /// Throws in every lane until some must step aside, and gives a bit for each of those.
    #[inline(never)]
    fn play_on(&mut self, plans: &Plans, batches: &mut [Batch]) -> u32 {
        let all = ByLane::splat;
        let (goal, in_use) = (all(plans.goal as i16), (1 << batches.len()) - 1);
        let [mut points, mut plan] = [[0; LANES]; 2];
        loop {
            let own = self.scores[0];
            let rivals = self.scores[1..SEATS].iter();
            let rival = rivals.fold(all(0), |best, &next| best.max(next));
            let minds_rival = self.moves(&plans.seats_that_mind_rival);
            let row = (self.seat * goal + (rival & minds_rival)).to_array();
            for (lane, batch) in (0..LANES).zip(&mut *batches) {
                plan[lane] = plans.get(row[lane] as u16, own.as_array()[lane] as u16);
                points[lane] = batch.supply.next();
            }
            let score = self.score_if_held + ByLane::from_array(points);
            let stands = score.simd_lt(all(BUST));
            let plan = ByLane::from_array(plan);
            let (is_reached, is_sure) = (score.simd_ge(plan.abs()), plan.simd_gt(all(0)));
            let asks = stands & (is_reached & !is_sure | score.simd_ge(goal));
            let waits = asks | self.turns.simd_ge(all(MAX_TURNS as i16));
            let passes = is_reached & !waits;
            let banked = stands.bitselect(score, own & score.simd_lt(all(WIPEOUT)));

            self.score_if_held = passes.bitselect(self.scores[1], score);
            for place in 1..SEATS {
                self.scores[place - 1] =
                    passes.bitselect(self.scores[place], self.scores[place - 1]);
            }
            self.scores[SEATS - 1] = passes.bitselect(banked, self.scores[SEATS - 1]);
            self.turns += passes & all(1);
            self.seat += passes & all(1);
            self.seat &= self.seat.simd_lt(all(SEATS as i16));
            if waits.to_bitmask() & in_use != 0 {
                return waits.to_bitmask() & in_use;
            }
        }
    }

    /// A mask of the lanes in which one of `seats` moves.
    #[inline(always)]
    fn moves(&self, seats: &[usize]) -> ByLane {
        let masks = seats
            .iter()
            .map(|&seat| self.seat.simd_eq(ByLane::splat(seat as i16)));
        masks.fold(ByLane::splat(0), |any, mask| any | mask)
    }

    /// Ends a lane's turn by itself. If that banks the goal, or if it `stays_aside`, it also ends the
    /// game and starts another.
    #[inline(always)]
    fn step_aside(
        &mut self,
        lane: usize,
        stays_aside: bool,
        plans: &Plans,
        batch: &mut Batch,
        tally: &mut Tally,
    ) -> Result<(), SolveError> {
        let after = |seat: usize, steps: usize| {
            if seat + steps < SEATS {
                seat + steps
            } else {
                seat + steps - SEATS
            }
        };
        let read = |by_lane: &ByLane| by_lane.as_array()[lane] as u32;
        let write = |by_lane: &mut ByLane, value: u32| by_lane.as_mut_array()[lane] = value as i16;
        let (mover, mut turns) = (read(&self.seat) as usize, read(&self.turns));
        let mut scores = [0; SEATS];
        for place in 0..SEATS {
            scores[after(mover, place)] = read(&self.scores[place]);
        }
        let (mut seat, mut score) = (mover, read(&self.score_if_held));
        let mut banker = None;
        loop {
            if turns >= MAX_TURNS {
                return Err(SolveError::TooManyTurns);
            }
            scores[seat] = plans.finish_turn(seat, &scores, score, &mut batch.supply);
            banker = banker.or((scores[seat] >= plans.goal).then_some(seat));
            (seat, turns) = (after(seat, 1), turns + 1);
            score = scores[seat];
            let is_over = |banker| seat == banker || !plans.finish.gives_last_turn(banker, seat);
            if banker.is_some_and(is_over) {
                count_win(&scores, tally);
                batch.games_left -= 1;
                (scores, seat, turns) = ([0; SEATS], 0, 0);
                break;
            } else if banker.is_none() && !stays_aside {
                break;
            }
        }
        for place in 0..SEATS {
            write(&mut self.scores[place], scores[after(seat, place)]);
        }
        write(&mut self.score_if_held, scores[seat]);
        write(&mut self.seat, seat as u32);
        write(&mut self.turns, turns);
        Ok(())
    }

    /// Gives a lane whose batch is done to the game in the `last` lane.
    fn replace(&mut self, lane: usize, last: usize) {
        let others = [&mut self.score_if_held, &mut self.seat, &mut self.turns];
        for by_lane in self.scores.iter_mut().chain(others) {
            by_lane.as_mut_array().swap(lane, last);
        }
    }
}

#[inline(always)]
fn count_win(scores: &[u32], tally: &mut Tally) {
    let best = scores.iter().copied().fold(0, u32::max);
    let sharers = scores.iter().filter(|&&score| score == best).count();
    for (wins, &score) in tally.iter_mut().zip(scores) {
        wins[sharers - 1] += u64::from(score == best);
    }
}
