//! The map of where to hold, as data that a terminal and an SVG both draw.

use std::ops::Range;

use pig_core::{Finish, Position, Setup};
use pig_solver::{Optimal, ThrowOdds};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Shade {
    pub(super) label: String,
    pub(super) terminal: u8,
    pub(super) svg: &'static str,
}

pub(super) struct Map<'a> {
    pub(super) setup: Setup,
    pub(super) goal: u32,
    optimal: &'a Optimal,
    /// Each band's turn totals and shade.
    bands: Vec<(Range<u32>, Shade)>,
    to_goal: Shade,
}

impl<'a> Map<'a> {
    pub(super) fn new(setup: Setup, optimal: &'a Optimal) -> Self {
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
            optimal,
            bands: bands.into(),
            to_goal,
        }
    }

    /// The seats that need a map of their own.
    pub(super) fn seats(&self) -> usize {
        2 - usize::from(self.setup.finish().is_some_and(Finish::is_symmetric))
    }

    /// Round scores below the goal, at most `most` of them.
    pub(super) fn ticks(&self, most: usize) -> Vec<u32> {
        let steps = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000].into_iter();
        let step = steps
            .into_iter()
            .find(|&step| self.goal.div_ceil(step) as usize <= most);
        (0..self.goal)
            .step_by(step.unwrap_or(self.goal) as usize)
            .collect()
    }

    pub(super) fn runs(&self, seat: usize, own: u32, other: u32) -> Vec<Range<u32>> {
        let position = Position::facing(self.setup, seat, own, other);
        let position = position.expect("both scores are below the goal");
        self.optimal.holding_runs(&position)
    }

    /// The first turn total to hold at, or `None` if that is just what reaches the goal.
    pub(super) fn first_hold(&self, seat: usize, own: u32, other: u32) -> Option<u32> {
        let first = self.runs(seat, own, other).first()?.start;
        (own + first != self.goal).then_some(first)
    }

    pub(super) fn shade(&self, first_hold: Option<u32>) -> &Shade {
        let band = self
            .bands
            .iter()
            .find(|(totals, _)| first_hold.is_some_and(|total| totals.contains(&total)));
        band.map_or(&self.to_goal, |(_, shade)| shade)
    }

    pub(super) fn bands(&self) -> impl Iterator<Item = &Shade> {
        self.bands.iter().map(|(_, shade)| shade)
    }
}
