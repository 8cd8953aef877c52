//! The map of where to hold, as data that every frontend draws.

use std::ops::Range;

use pig_core::{Decision, Finish, Position, Setup};
use pig_solver::{Contestant, Lineup, Optimal, SolveError, ThrowOdds};

/// From cautious to bold, as in ColorBrewer's RdYlBu: the limit of each band in twentieths of the
/// best single-turn hold, its terminal colour, and its SVG colour.
const BANDS: [(u32, u8, &str); 8] = [
    (12, 68, "#4575b4"),
    (16, 110, "#74add1"),
    (19, 153, "#abd9e9"),
    (22, 230, "#ffffbf"),
    (25, 222, "#fee090"),
    (29, 215, "#fdae61"),
    (35, 209, "#f46d43"),
    (0, 167, "#d73027"),
];

/// A band's name and colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shade {
    /// The turn totals that it stands for.
    pub label: String,
    /// One of the 256 colours of a terminal.
    pub terminal: u8,
    /// The same for the web.
    pub svg: &'static str,
}

/// The turn total up to which a strategy is followed, before it counts as never holding.
const FARTHEST: u32 = 1000;
/// The turn total of a strategy that never holds.
pub const NEVER: u32 = u32::MAX;

enum Player<'a> {
    Perfect(&'a Optimal),
    /// With the mean score of a throw, for a strategy that counts its throws.
    Other(Box<Lineup>, Option<f64>),
}

/// A rectangle of scores, from its lowest corner.
pub struct Patch {
    /// The opponent's score.
    pub other: u32,
    /// The mover's score.
    pub own: u32,
    /// How many of the opponent's scores it covers.
    pub width: u32,
    /// How many of the mover's.
    pub height: u32,
    /// Its colour for the web.
    pub fill: &'static str,
}

/// Where a strategy holds, by both scores.
pub struct Map<'a> {
    /// The game, for two.
    pub setup: Setup,
    /// Its goal.
    pub goal: u32,
    player: Player<'a>,
    /// Each band's turn totals and shade.
    bands: Vec<(Range<u32>, Shade)>,
    to_goal: Shade,
}

impl<'a> Map<'a> {
    /// The map of perfect play.
    pub fn perfect(setup: Setup, optimal: &'a Optimal) -> Self {
        Self::new(setup, Player::Perfect(optimal))
    }

    /// The map of any strategy. `best-reply` has none.
    pub fn of(setup: Setup, contestant: &Contestant) -> Result<Self, SolveError> {
        let lineup = Lineup::of_contestants(setup, vec![Some(contestant.clone()); 2])?;
        let odds = ThrowOdds::new(setup.rules());
        let gain: f64 = odds
            .scoring()
            .iter()
            .map(|&(points, chance)| f64::from(points) * chance)
            .sum();
        let mean = gain / odds.scoring().iter().map(|(_, chance)| chance).sum::<f64>();
        Ok(Self::new(
            setup,
            Player::Other(Box::new(lineup), contestant.counts_rolls().then_some(mean)),
        ))
    }

    fn new(setup: Setup, player: Player<'a>) -> Self {
        let usual = ThrowOdds::new(setup.rules()).best_hold();
        let mut start = 1;
        let bands = BANDS.map(|(twentieths, terminal, svg)| {
            // Where turns are short, each band still gets a total of its own.
            let end = match twentieths {
                0 => u32::MAX,
                _ => (usual * twentieths / 20).max(start + 1),
            };
            let label = match end - start {
                1 => start.to_string(),
                _ if twentieths == 0 => format!("{start}+"),
                _ => format!("{start}-{}", end - 1),
            };
            (
                std::mem::replace(&mut start, end)..end,
                Shade {
                    label,
                    terminal,
                    svg,
                },
            )
        });
        let to_goal = Shade {
            label: "roll on to the goal".into(),
            terminal: 252,
            svg: "#d9d9d9",
        };
        Self {
            setup,
            goal: setup.goal().unwrap_or(1),
            player,
            bands: bands.into(),
            to_goal,
        }
    }

    /// The seats that need a map of their own.
    pub fn seats(&self) -> usize {
        let ticks = self.ticks(20);
        let differ = |&own: &u32| {
            ticks
                .iter()
                .any(|&other| self.holds_from(0, own, other) != self.holds_from(1, own, other))
        };
        let seats_differ = match self.player {
            Player::Perfect(_) => !self.setup.finish().is_some_and(Finish::is_symmetric),
            Player::Other(..) => ticks.iter().any(differ),
        };
        1 + usize::from(seats_differ)
    }

    /// Whether it is of perfect play.
    pub fn is_perfect(&self) -> bool {
        matches!(self.player, Player::Perfect(_))
    }

    /// Whether the totals are only those that average throws would give.
    pub fn is_typical(&self) -> bool {
        matches!(self.player, Player::Other(_, Some(_)))
    }

    /// Round scores below the goal, at most `most` of them.
    pub fn ticks(&self, most: usize) -> Vec<u32> {
        let steps = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000].into_iter();
        let step = steps
            .into_iter()
            .find(|&step| self.goal.div_ceil(step) as usize <= most);
        (0..self.goal)
            .step_by(step.unwrap_or(self.goal) as usize)
            .collect()
    }

    /// The first turn total to hold at, or [`NEVER`].
    pub fn holds_from(&self, seat: usize, own: u32, other: u32) -> u32 {
        let start =
            Position::facing(self.setup, seat, own, other).expect("both scores are below the goal");
        match &self.player {
            Player::Perfect(optimal) => optimal.holding_runs(&start)[0].start,
            Player::Other(lineup, mean) => {
                let rolls =
                    |total| mean.map_or(0, |mean| (f64::from(total) / mean + 1e-9).max(1.0) as u32);
                let holds = |&total: &u32| {
                    lineup.decide(&start.with_turn_total(total).with_rolls(rolls(total)))
                        == Some(Decision::Hold)
                };
                (1..=FARTHEST).find(holds).unwrap_or(NEVER)
            }
        }
    }

    /// The first turn total to hold at, or `None` if that is just what reaches the goal.
    pub fn first_hold(&self, seat: usize, own: u32, other: u32) -> Option<u32> {
        let first = self.holds_from(seat, own, other);
        (first != self.goal - own).then_some(first)
    }

    /// One seat's map as rectangles of one colour, with at most `most` cells to a side.
    pub fn patches(&self, seat: usize, most: usize) -> Vec<Patch> {
        let scores = self.ticks(most);
        let step = scores.get(1).copied().unwrap_or(1);
        let extent = |first: u32, last: u32| (last + step).min(self.goal) - first;
        let mut patches = Vec::new();
        for &own in &scores {
            let row: Vec<_> = scores
                .iter()
                .map(|&other| (other, self.shade(self.first_hold(seat, own, other)).svg))
                .collect();
            patches.extend(row.chunk_by(|a, b| a.1 == b.1).map(|run| {
                let ((other, fill), (last, _)) = (run[0], run[run.len() - 1]);
                Patch {
                    other,
                    own,
                    width: extent(other, last),
                    height: extent(own, own),
                    fill,
                }
            }));
        }
        patches
    }

    /// The shade for a result of [`Map::first_hold`].
    pub fn shade(&self, first_hold: Option<u32>) -> &Shade {
        let band = self.bands.iter().find(|(totals, _)| {
            first_hold.is_some_and(|total| totals.contains(&total.min(NEVER - 1)))
        });
        band.map_or(&self.to_goal, |(_, shade)| shade)
    }

    /// The shades of turn totals, rising.
    pub fn bands(&self) -> impl Iterator<Item = &Shade> {
        self.bands.iter().map(|(_, shade)| shade)
    }
}
