//! Value iteration over every position, as a textbook has it.
//!
//! It is deliberately plain, and shares nothing with the solver but the scoring of a throw.

use std::collections::HashMap;

use pig_core::{Decision, Finish, Outcome, Position, Rules, Setup, Strategy};

/// How far past the goal a turn is followed. No case here is worth rolling that far.
const OVERSHOOT: u32 = 400;

/// The mover's chance at every position of a two-player game.
pub struct Textbook {
    goal: u32,
    /// For each seat, whether banking the goal gives the other a last turn.
    answered: [bool; 2],
    /// Holding is forced from this score up.
    ceiling: u32,
    seats: usize,
    outcomes: Vec<(Outcome, f64)>,
    values: Vec<f64>,
    /// Each seat's chance in a last turn, by how far it trails.
    last_turn: [Vec<f64>; 2],
}

impl Textbook {
    /// Iterates until no value moves by `tolerance`. A seat with no strategy chooses best.
    pub fn solve(setup: Setup, fixed: [Option<&dyn Strategy>; 2], tolerance: f64) -> Self {
        let mut book = Self::unsolved(setup, fixed);
        loop {
            let mut moved: f64 = 0.0;
            for (seat, strategy) in fixed.iter().enumerate().take(book.seats) {
                for own in (0..book.goal).rev() {
                    for other in (0..book.goal).rev() {
                        moved = moved.max(match strategy {
                            None => book.improve(seat, own, other),
                            Some(strategy) => {
                                book.follow(*strategy, position(setup, seat, own, other, 0))
                            }
                        });
                    }
                }
            }
            if moved < tolerance {
                return book;
            }
        }
    }

    /// Takes the better choice at each total of one turn, and says how far any value moved.
    fn improve(&mut self, seat: usize, own: u32, other: u32) -> f64 {
        let mut moved: f64 = 0.0;
        for total in (0..self.ceiling(seat) - own).rev() {
            let (roll, hold) = self.choices(seat, own, other, total);
            let value = if total == 0 { roll } else { roll.max(hold) };
            moved = moved.max(self.set(self.index(seat, own, other, total), value));
        }
        moved
    }

    /// The same for a fixed strategy. Only the value at the `start` of its turn is kept.
    fn follow(&mut self, strategy: &dyn Strategy, start: Position) -> f64 {
        let value = self.played(strategy, start, &mut HashMap::new());
        let other = start.scores()[1 - start.seat()];
        self.set(self.index(start.seat(), start.score(), other, 0), value)
    }

    /// What the rest of a turn is worth. `known` has the answers so far, by total and throws.
    fn played(
        &self,
        strategy: &dyn Strategy,
        at: Position,
        known: &mut HashMap<(u32, u32), f64>,
    ) -> f64 {
        let (seat, own, total) = (at.seat(), at.score(), at.turn_total());
        let other = at.scores()[1 - seat];
        if own + total >= self.ceiling(seat) || total > 0 && strategy.decide(&at) == Decision::Hold
        {
            return self.banked(seat, own + total, other);
        }
        if let Some(&value) = known.get(&(total, at.rolls())) {
            return value;
        }
        let thrown = at.with_rolls(at.rolls() + u32::from(strategy.counts_rolls()));
        let value = self.rolled(seat, own, other, |points| {
            self.played(strategy, thrown.with_turn_total(total + points), known)
        });
        known.insert((total, at.rolls()), value);
        value
    }

    fn set(&mut self, index: usize, value: f64) -> f64 {
        (std::mem::replace(&mut self.values[index], value) - value).abs()
    }

    fn unsolved(setup: Setup, fixed: [Option<&dyn Strategy>; 2]) -> Self {
        let outcomes = outcomes(setup.rules());
        let goal = setup.goal().expect("two players have a goal");
        let answered = match setup.finish() {
            Some(Finish::First) => [false, false],
            Some(Finish::Round) => [true, false],
            Some(Finish::All) => [true, true],
            other => panic!("the textbook has no chapter on {other:?}"),
        };
        let ceiling = goal + if answered[0] { OVERSHOOT } else { 0 };
        let seats = if answered[0] || fixed.iter().any(Option::is_some) {
            2
        } else {
            1
        };
        let values = vec![0.5; seats * (goal * goal * ceiling) as usize];
        let last_turn = Default::default();
        let mut book = Self {
            goal,
            answered,
            ceiling,
            seats,
            outcomes,
            values,
            last_turn,
        };
        for seat in [0, 1].into_iter().filter(|seat| answered[1 - seat]) {
            // Only a turn that has drawn level has a choice worth asking about.
            let level = position(setup, seat, 0, goal, goal);
            let decision = fixed[seat].map(|strategy| strategy.decide(&level));
            for behind in 0..i64::from(ceiling) + 100 {
                let (roll, hold) = book.last_turn_choices(seat, behind);
                book.last_turn[seat].push(match decision {
                    Some(Decision::Hold) if behind == 0 => hold,
                    Some(_) => roll,
                    None => roll.max(hold),
                });
            }
        }
        book
    }

    /// Seat 1's chance at the opening.
    pub fn opening(&self) -> f64 {
        self.value(0, 0, 0, 0)
    }

    /// The chance by rolling and by holding of a mover who chooses best, with both scores below the goal.
    pub fn choices(&self, seat: usize, own: u32, other: u32, total: u32) -> (f64, f64) {
        let scored = |points| self.value(seat, own, other, total + points);
        let roll = self.rolled(seat, own, other, scored);
        (roll, self.banked(seat, own + total, other))
    }

    /// The mover's chance if they hold at `hold_at` in this turn, and both choose best after it. It
    /// is for a book in which both do.
    pub fn holding_at(&self, seat: usize, own: u32, other: u32, hold_at: u32) -> f64 {
        let is_last_turn = other >= self.goal;
        let ended = |score: u32| match score.cmp(&other) {
            _ if !is_last_turn => self.banked(seat, score, other),
            order => 0.5 + 0.5 * f64::from(order as i8),
        };
        let mut values = vec![0.0; hold_at as usize];
        for total in (0..hold_at).rev() {
            let after = |&(outcome, chance): &(Outcome, f64)| {
                chance
                    * match outcome {
                        Outcome::Points(points) if total + points < hold_at => {
                            values[(total + points) as usize]
                        }
                        Outcome::Points(points) => ended(own + total + points),
                        Outcome::Bust => ended(own),
                        _ => ended(0),
                    }
            };
            values[total as usize] = self.outcomes.iter().map(after).sum();
        }
        values[0]
    }

    /// The mover's chance by rolling, if `scored` is their chance after a throw of so many points.
    fn rolled(&self, seat: usize, own: u32, other: u32, mut scored: impl FnMut(u32) -> f64) -> f64 {
        let mut roll = 0.0;
        for &(outcome, chance) in &self.outcomes {
            let after = match outcome {
                Outcome::Points(points) => scored(points),
                Outcome::Bust => self.banked(seat, own, other),
                _ => self.banked(seat, 0, other),
            };
            roll += chance * after;
        }
        roll
    }

    /// A seat's chance by rolling and by holding in its last turn, when `behind` by so much.
    pub fn last_turn_choices(&self, seat: usize, behind: i64) -> (f64, f64) {
        let mut roll = 0.0;
        for &(outcome, chance) in &self.outcomes {
            if let Outcome::Points(points) = outcome {
                let left = usize::try_from(behind - i64::from(points));
                roll += chance * left.map_or(1.0, |left| self.last_turn[seat][left]);
            }
        }
        (roll, 0.5 - 0.5 * behind.signum() as f64)
    }

    fn ceiling(&self, seat: usize) -> u32 {
        if self.answered[seat] {
            self.ceiling
        } else {
            self.goal
        }
    }

    fn index(&self, seat: usize, own: u32, other: u32, total: u32) -> usize {
        let seat = seat.min(self.seats - 1) as u32;
        (((seat * self.goal + own) * self.goal + other) * self.ceiling + total) as usize
    }

    fn value(&self, seat: usize, own: u32, other: u32, total: u32) -> f64 {
        if own + total >= self.ceiling(seat) {
            return self.banked(seat, own + total, other);
        }
        self.values[self.index(seat, own, other, total)]
    }

    fn banked(&self, seat: usize, score: u32, other: u32) -> f64 {
        if score < self.goal {
            1.0 - self.values[self.index(1 - seat, other, score, 0)]
        } else if self.answered[seat] {
            1.0 - self.last_turn[1 - seat][(score - other) as usize]
        } else {
            1.0
        }
    }
}

/// A two-player position, from the mover's side.
pub fn position(setup: Setup, seat: usize, own: u32, other: u32, total: u32) -> Position {
    Position::facing(setup, seat, own, other)
        .map(|start| start.with_turn_total(total))
        .expect("the position is possible")
}

/// What a throw can do, with its chance.
pub(crate) fn outcomes(rules: Rules) -> Vec<(Outcome, f64)> {
    let mut outcomes: Vec<(Outcome, f64)> = Vec::new();
    for (throw, chance) in rules.throws() {
        let outcome = rules.score(throw).expect("a listed throw is legal");
        match outcomes.iter_mut().find(|(seen, _)| *seen == outcome) {
            Some((_, sum)) => *sum += chance,
            None => outcomes.push((outcome, chance)),
        }
    }
    outcomes
}
