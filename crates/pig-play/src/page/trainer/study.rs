//! One position of a game for two, and all that the solver can say of it.

use pig_core::{Decision, Position};
use pig_solver::Optimal;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::page::link::{self, BadLink};
use crate::{Aim, Choice};

/// An answer that gives up no more of a win than this is right.
const TOLERANCE: f64 = 0.005;
/// No link has a score or a turn total past this, which is twice the highest goal.
const MOST_POINTS: u32 = 2000;

/// A position at a table of two. It is stored and sent as its code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot(Position);

impl Spot {
    /// `None` unless the table has two seats.
    pub fn of(position: &Position) -> Option<Self> {
        let is_in_range = |points: &u32| *points <= MOST_POINTS;
        let fits = position.scores().iter().all(is_in_range) && is_in_range(&position.turn_total());
        (position.setup().seats() == 2 && fits).then_some(Self(*position))
    }

    /// The position itself.
    pub fn position(&self) -> &Position {
        &self.0
    }

    /// The mover's score, and the rival's.
    pub fn scores(&self) -> [u32; 2] {
        [self.0.score(), self.0.scores()[1 - self.0.seat()]]
    }

    /// The start of its turn.
    pub fn start(self) -> Self {
        Self(self.0.with_turn_total(0))
    }

    /// What stands for it in a link.
    pub fn code(&self) -> String {
        let ([own, other], position) = (self.scores(), &self.0);
        let (seat, total, rules) = (
            position.seat(),
            position.turn_total(),
            link::spell(position.setup()),
        );
        link::pack(&format!("{seat} {own} {other} {total}\n{rules}"))
    }

    /// The position that has this code.
    ///
    /// # Errors
    ///
    /// If none has.
    pub fn from_code(code: &str) -> Result<Self, BadLink> {
        let text = link::unpack(code)?;
        let read = || {
            let (numbers, rules) = text.split_once('\n')?;
            let numbers: Option<Vec<u32>> = numbers.split(' ').map(|it| it.parse().ok()).collect();
            let [seat, own, other, total] = numbers?.try_into().ok()?;
            let position = Position::facing(link::read_setup(rules)?, seat as usize, own, other);
            Self::of(&position.ok()?.with_turn_total(total))
        };
        read().ok_or(BadLink::Damaged)
    }
}

impl Serialize for Spot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.code().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Spot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_code(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

/// What the solver says of a [`Spot`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    /// The mover's chance of winning if they hold at 1 in this turn, at 2, and so on.
    pub curve: Vec<f64>,
    /// The top of that curve.
    pub best: Aim,
    /// Where to hold from the spot's own turn total on, or `None` if that is now.
    pub next: Option<Aim>,
    /// What rolling is worth, and holding if there is anything to hold.
    pub worth: (f64, Option<f64>),
    /// The turn total that reaches the goal, unless it is a last turn.
    pub to_goal: Option<u32>,
}

impl Study {
    /// `optimal` has solved the spot's game.
    pub fn of(optimal: &Optimal, spot: Spot) -> Self {
        let (position, start) = (spot.position(), spot.start().0);
        let ([own, other], goal) = (spot.scores(), position.setup().goal().unwrap_or_default());
        let always_from = optimal
            .holding_runs(&start)
            .last()
            .map_or(1, |run| run.start);
        // Where the rival answers with a last turn, it can pay to roll on past the goal.
        let beyond = if start.last_turns().next().is_some() {
            goal / 2
        } else {
            0
        };
        let last = (goal.max(other + 1) - own + beyond).max(always_from);
        let curve = optimal.hold_curve(&start, last).unwrap_or_default();
        let top = curve.iter().copied().fold(0.0, f64::max);
        // Neighbours tie where no throw can land between them, and then the hint's own number is taken.
        let is_top = |&total: &u32| {
            curve
                .get(total as usize - 1)
                .is_some_and(|it| top - it < 1e-12)
        };
        let best = [optimal.hold_at(&start)]
            .into_iter()
            .chain(1..=last)
            .find(is_top);
        let prospects = optimal.prospects(position);
        Self {
            best: Aim::at(optimal, &start, best.unwrap_or(1)),
            next: (prospects.best == Decision::Roll).then(|| Aim::best(optimal, position)),
            worth: (prospects.roll, prospects.hold),
            to_goal: (!position.is_last_turn()).then(|| goal - own),
            curve,
        }
    }

    /// The highest total that can be chosen.
    pub fn last(&self) -> u32 {
        self.curve.len() as u32
    }

    /// The chance of winning with a hold at `total`.
    pub fn chance(&self, total: u32) -> f64 {
        self.curve[total.clamp(1, self.last()) as usize - 1]
    }

    /// How much of a win that gives up.
    pub fn cost(&self, total: u32) -> f64 {
        (self.chance(self.best.total) - self.chance(total)).max(0.0)
    }

    /// Whether it is as good as the best, or nearly.
    pub fn is_right(&self, total: u32) -> bool {
        self.cost(total) <= TOLERANCE
    }

    /// Such as `hold at 20`, or `go for the goal`.
    pub fn label(&self, total: u32) -> String {
        if self.to_goal == Some(total) {
            "go for the goal".into()
        } else {
            format!("hold at {total}")
        }
    }

    /// The chances with the best and with a hold at `total`, and the cost, as they are shown together.
    pub fn figures(&self, total: u32) -> [String; 3] {
        let Choice { roll, hold, cost } =
            Choice::new(self.chance(self.best.total), self.chance(total));
        [roll, hold, cost]
    }

    /// What is wrong with a hold at `total`, in words for a child.
    pub fn fault(&self, total: u32) -> &'static str {
        if total < self.best.total {
            "That stops too soon. More throws would gain you more than they risk."
        } else {
            "That goes on too long. A bust would too often take points that you need."
        }
    }
}
