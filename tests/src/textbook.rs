//! Value iteration over every position, as a textbook has it.
//!
//! It is deliberately plain, and shares nothing with the solver but the scoring of a throw.

use pig_core::{Decision, Finish, Outcome, Position, Setup, Strategy};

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
                        for total in (0..book.ceiling(seat) - own).rev() {
                            let (roll, hold) = book.choices(seat, own, other, total);
                            let holds = match strategy {
                                _ if total == 0 => false,
                                None => hold >= roll,
                                Some(strategy) => {
                                    let at = position(setup, seat, own, other, total);
                                    strategy.decide(&at) == Decision::Hold
                                }
                            };
                            let value = if holds { hold } else { roll };
                            let index = book.index(seat, own, other, total);
                            moved = moved.max((value - book.values[index]).abs());
                            book.values[index] = value;
                        }
                    }
                }
            }
            if moved < tolerance {
                return book;
            }
        }
    }

    fn unsolved(setup: Setup, fixed: [Option<&dyn Strategy>; 2]) -> Self {
        let rules = setup.rules();
        let mut outcomes: Vec<(Outcome, f64)> = Vec::new();
        for (throw, chance) in rules.throws() {
            let outcome = rules.score(throw).expect("a listed throw is legal");
            match outcomes.iter_mut().find(|(seen, _)| *seen == outcome) {
                Some((_, sum)) => *sum += chance,
                None => outcomes.push((outcome, chance)),
            }
        }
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

    /// The mover's chance by rolling and by holding, with both scores below the goal.
    pub fn choices(&self, seat: usize, own: u32, other: u32, total: u32) -> (f64, f64) {
        let mut roll = 0.0;
        for &(outcome, chance) in &self.outcomes {
            let after = match outcome {
                Outcome::Points(points) => self.value(seat, own, other, total + points),
                Outcome::Bust => self.banked(seat, own, other),
                _ => self.banked(seat, 0, other),
            };
            roll += chance * after;
        }
        (roll, self.banked(seat, own + total, other))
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
