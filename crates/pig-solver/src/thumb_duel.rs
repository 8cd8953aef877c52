//! Two rules of thumb at one table, played without [`Game`](pig_core::Game) for speed.
//!
//! Whether a throw ends the turn can't be predicted, so a plain loop spends most of its time
//! recovering from wrong guesses. This one selects instead of branching, and steps several batches
//! side by side so that the processor always has independent work. A property test ties it to `Game`.

use std::hint::select_unpredictable as select;

use pig_core::{
    Finish, MAX_TURNS, Outcome, Position, RuleOfThumb, Rules, SeededDice, Setup, Throw,
};

use crate::SolveError;
use crate::supply::{BLOCK, fill};

/// The batches that are stepped side by side.
pub(crate) const LANES: usize = 8;
/// A throw that ends the turn counts as more points than any turn wants.
const BUST: u32 = 1 << 20;
const WIPEOUT: u32 = 2 * BUST;

pub(crate) struct ThumbDuel {
    rules: Rules,
    goal: u32,
    finish: Finish,
    /// By [`code`].
    points: [u32; 1024],
    /// The score that a turn holds from, by own score, opposing score and seat.
    holds_from: Vec<u16>,
}

/// How a game stands. The mover's seat is the last bit of `turns`.
#[derive(Clone, Copy, Default)]
struct Standing {
    turns: u32,
    own: u32,
    other: u32,
    score_if_held: u32,
}

/// A batch that is being played.
struct Lane {
    dice: SeededDice,
    standing: Standing,
    games_left: u64,
    wins: [u64; 2],
    is_too_long: bool,
}

impl ThumbDuel {
    /// `None` unless there are just two seats.
    pub(crate) fn new(setup: Setup, thumbs: &[RuleOfThumb]) -> Option<Self> {
        let (thumbs, goal, rules) = (
            <[_; 2]>::try_from(thumbs).ok()?,
            setup.goal()?,
            setup.rules(),
        );
        let mut points = [BUST; 1024];
        for (throw, _) in rules.throws() {
            points[code(throw)] = match rules.score(throw)? {
                Outcome::Points(points) => points,
                Outcome::Bust => BUST,
                Outcome::Wipeout => WIPEOUT,
                _ => return None,
            };
        }
        let holds_from = (0..goal * goal * 2).map(|index| {
            let (own, other, seat) = (index / 2 / goal, index / 2 % goal, index as usize % 2);
            let start = Position::facing(setup, seat, own, other).ok()?;
            (own + thumbs[seat].holds_from(&start)).try_into().ok()
        });
        Some(Self {
            rules,
            goal,
            finish: setup.finish()?,
            points,
            holds_from: holds_from.collect::<Option<_>>()?,
        })
    }

    /// Each seat's wins in up to [`LANES`] batches, each a seed and a number of games.
    pub(crate) fn play(&self, batches: &[(u64, u64)]) -> Result<[u64; 2], SolveError> {
        let mut lanes: [Lane; LANES] = std::array::from_fn(|index| {
            let (seed, games_left) = batches.get(index).copied().unwrap_or_default();
            let (dice, standing) = (SeededDice::new(seed), Standing::default());
            Lane {
                dice,
                standing,
                games_left,
                wins: [0; 2],
                is_too_long: false,
            }
        });
        let mut blocks = [[0; BLOCK]; LANES];
        // A lane that is done plays on with the others, but its games are not counted.
        while lanes.iter().any(|lane| lane.games_left > 0) {
            for (lane, block) in lanes.iter_mut().zip(&mut blocks) {
                fill(block, &mut lane.dice, self.rules, |throw| {
                    self.points[code(throw)]
                });
            }
            for index in 0..BLOCK {
                for (lane, block) in lanes.iter_mut().zip(&blocks) {
                    self.step(lane, block[index]);
                }
            }
            if lanes.iter().any(|lane| {
                lane.is_too_long || lane.games_left > 0 && lane.standing.turns > MAX_TURNS
            }) {
                return Err(SolveError::TooManyTurns);
            }
        }
        Ok([0, 1].map(|seat| lanes.iter().map(|lane| lane.wins[seat]).sum()))
    }

    #[inline(always)]
    fn step(&self, lane: &mut Lane, points: u32) {
        let Standing {
            turns,
            own,
            other,
            score_if_held,
        } = lane.standing;
        let score = score_if_held + points;
        if other >= self.goal {
            return self.step_past_goal(lane, score);
        }
        let holds_from = self.holds_from[((own * self.goal + other) * 2 + turns % 2) as usize];
        let ends_turn = score >= holds_from.into();
        let banked = select(score < BUST, score, select(score < WIPEOUT, own, 0));
        lane.standing = Standing {
            turns: turns + u32::from(ends_turn),
            own: select(ends_turn, other, own),
            other: select(ends_turn, banked, other),
            score_if_held: select(ends_turn, other, score),
        };
    }

    /// Takes a throw that comes after the goal was banked: it is of a last turn, or of a new game.
    #[cold]
    fn step_past_goal(&self, lane: &mut Lane, score: u32) {
        let Standing {
            turns,
            other,
            score_if_held,
            ..
        } = lane.standing;
        let chaser = turns as usize % 2;
        let has_turn = self.finish.gives_last_turn(1 - chaser, chaser);
        if has_turn && score <= other {
            lane.standing.score_if_held = score;
            return;
        }
        if lane.games_left > 0 {
            lane.games_left -= 1;
            lane.wins[if has_turn && score < BUST {
                chaser
            } else {
                1 - chaser
            }] += 1;
            lane.is_too_long |= turns + u32::from(has_turn) > MAX_TURNS;
        }
        lane.standing = Standing::default();
        if !has_turn {
            self.step(lane, score - score_if_held);
        }
    }
}

/// A number for each throw.
#[inline(always)]
fn code(throw: Throw) -> usize {
    let (first, second) = match throw {
        Throw::Die(face) => (0, face),
        Throw::Dice(first, second) => (first, second),
        Throw::Pigs(first, second) => (first as u8, second as u8),
        _ => (31, 31),
    };
    usize::from(first % 32) * 32 + usize::from(second % 32)
}
