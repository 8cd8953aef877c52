//! Value iteration for three players, to measure the estimate for larger tables against.
//!
//! Like the textbook, it is deliberately plain, and shares only the scoring of a throw.

use std::ops::Range;

use pig_core::{Finish, Outcome, Position, Setup};
use rustc_hash::FxHashMap;

/// Each seat's chance of winning.
pub type Shares = [f64; 3];
/// Who takes a seat: a strategy, which gives the turn totals at which it holds in a turn, or `None`
/// for whoever chooses best for themselves.
pub type Seat<'a> = Option<&'a dyn Fn(&Position) -> Vec<Range<u32>>>;

/// How far past the goal a turn is followed, if someone may answer it.
const OVERSHOOT: u32 = 150;
const TOLERANCE: f64 = 1e-7;
/// Among three, choices can chase each other for ever in a near tie, so iterating may not settle.
const MOST_ROUNDS: usize = 60;

/// Everyone's chances at the start of every turn.
pub struct Trio<'a> {
    setup: Setup,
    goal: u32,
    seats: [Seat<'a>; 3],
    outcomes: Vec<(Outcome, f64)>,
    starts: Vec<Shares>,
    /// By banker, mover and scores.
    last_turns: FxHashMap<(usize, usize, [u32; 3]), Shares>,
}

impl<'a> Trio<'a> {
    /// Solves a game of three.
    pub fn solve(setup: Setup, seats: [Seat<'a>; 3]) -> Self {
        let goal = setup.goal().expect("three players have a goal");
        let mut trio = Self {
            setup,
            goal,
            seats,
            outcomes: crate::textbook::outcomes(setup.rules()),
            starts: vec![[1.0 / 3.0; 3]; 3 * goal.pow(3) as usize],
            last_turns: FxHashMap::default(),
        };
        let has_wipeouts = trio.outcomes.iter().any(|&(it, _)| it == Outcome::Wipeout);
        // Scores only rise, so one pass from the highest does, unless a wipeout leads back.
        for _ in 0..MOST_ROUNDS {
            let mut moved: f64 = 0.0;
            for cell in (0..goal.pow(3)).rev() {
                let scores = [cell / goal / goal, cell / goal % goal, cell % goal];
                moved = moved.max(trio.improve(scores));
                for _ in 0..if has_wipeouts { 0 } else { MOST_ROUNDS } {
                    if trio.improve(scores) < TOLERANCE {
                        break;
                    }
                }
            }
            if !has_wipeouts || moved < TOLERANCE {
                break;
            }
        }
        trio
    }

    /// Everyone's chances at the opening.
    pub fn opening(&self) -> Shares {
        self.starts[0]
    }

    /// Everyone's chances if the mover rolls, and if it holds.
    pub fn choices(&mut self, at: &Position) -> [Shares; 2] {
        let scores: [u32; 3] = at.scores().try_into().expect("there are three seats");
        let waiting = [1, 2].map(|steps| (at.seat() + steps) % 3);
        let banker = waiting.into_iter().find(|&seat| scores[seat] >= self.goal);
        self.turn(banker, at.seat(), scores, at.score_if_held())
    }

    /// Works out each seat's turn from these scores again, and says how far any chance moved.
    fn improve(&mut self, scores: [u32; 3]) -> f64 {
        let mut moved: f64 = 0.0;
        for seat in [2, 1, 0] {
            let [new, _] = self.turn(None, seat, scores, scores[seat]);
            let index = self.index(seat, scores);
            let old = std::mem::replace(&mut self.starts[index], new);
            moved = (0..3).fold(moved, |moved, seat| {
                moved.max((new[seat] - old[seat]).abs())
            });
        }
        moved
    }

    /// The chances by rolling and by holding, for a mover who would bank `now`.
    fn turn(
        &mut self,
        banker: Option<usize>,
        seat: usize,
        scores: [u32; 3],
        now: u32,
    ) -> [Shares; 2] {
        let highest = scores.into_iter().fold(self.goal, u32::max);
        let ceiling = if self.gets_last_turn(banker.unwrap_or(seat), (seat + 1) % 3) {
            highest.max(self.goal + OVERSHOOT)
        } else {
            highest
        };
        let most = self.outcomes.iter().map(|&(outcome, _)| match outcome {
            Outcome::Points(points) => points,
            _ => 0,
        });
        let top = ceiling.max(now) + most.max().unwrap_or(0);
        let [busted, wiped_out] =
            [scores[seat], 0].map(|score| self.banked(banker, seat, scores, score));
        let mut values: Vec<_> = (now..=top)
            .map(|score| self.banked(banker, seat, scores, score))
            .collect();
        let held = values[0];
        let rolled = |ahead: &[Shares]| {
            let mut sum = [0.0; 3];
            for &(outcome, chance) in &self.outcomes {
                let after = match outcome {
                    Outcome::Points(points) => ahead[points as usize],
                    Outcome::Bust => busted,
                    _ => wiped_out,
                };
                for seat in 0..3 {
                    sum[seat] += chance * after[seat];
                }
            }
            sum
        };
        let start = Position::new(self.setup, seat, &scores, 0).expect("the game is not over");
        let holding = self.seats[seat].map(|holding| holding(&start));
        for score in (now + 1..=ceiling).rev() {
            let index = (score - now) as usize;
            let roll = rolled(&values[index..]);
            let rolls = match &holding {
                Some(runs) => !runs.iter().any(|run| run.contains(&(score - scores[seat]))),
                None => roll[seat] > values[index][seat],
            };
            if rolls {
                values[index] = roll;
            }
        }
        [rolled(&values), held]
    }

    /// The chances once `seat`'s turn has left it `score`.
    fn banked(
        &mut self,
        banker: Option<usize>,
        seat: usize,
        mut scores: [u32; 3],
        score: u32,
    ) -> Shares {
        scores[seat] = score;
        let next = (seat + 1) % 3;
        let Some(banker) = banker.or((score >= self.goal).then_some(seat)) else {
            return self.starts[self.index(next, scores)];
        };
        let best = scores.into_iter().fold(0, u32::max);
        if !self.gets_last_turn(banker, next) {
            let winners = scores.iter().filter(|&&score| score == best).count();
            return scores.map(|score| f64::from(score == best) / winners as f64);
        }
        // Whoever has had a last turn and trails has lost, by whatever margin.
        if score < best {
            scores[seat] = 0;
        }
        if let Some(&known) = self.last_turns.get(&(banker, next, scores)) {
            return known;
        }
        let [shares, _] = self.turn(Some(banker), next, scores, scores[next]);
        self.last_turns.insert((banker, next, scores), shares);
        shares
    }

    fn gets_last_turn(&self, banker: usize, seat: usize) -> bool {
        match self.setup.finish() {
            Some(Finish::First) => false,
            Some(Finish::Round) => seat > banker,
            Some(Finish::All) => seat != banker,
            other => panic!("the trio knows nothing of {other:?}"),
        }
    }

    fn index(&self, seat: usize, [a, b, c]: [u32; 3]) -> usize {
        3 * ((a * self.goal + b) * self.goal + c) as usize + seat
    }
}
