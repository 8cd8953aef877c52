//! The map in a terminal. Each cell shows its number, so it reads without colour too.

use console::{colors_enabled, style};

use pig_play::contest::{Map, NEVER, Shade};
use pig_term::wrap;

use super::json;

const ROWS: usize = 10;
/// The row labels and their axis.
const MARGIN: usize = 5;
const GAP: &str = "   ";

pub(super) struct HeatMap<'a> {
    map: Map<'a>,
    own: Vec<u32>,
    other: Vec<u32>,
    cell: usize,
    side_by_side: bool,
}

impl<'a> HeatMap<'a> {
    pub(super) fn new(map: Map<'a>, width: usize) -> Self {
        let side_by_side = map.seats() == 2 && width >= 70;
        let room = if side_by_side {
            (width - GAP.len()) / 2
        } else {
            width
        } - MARGIN;
        let fitted = |cell: usize| (cell, map.ticks((room / cell).min(20)));
        let own = map.ticks(ROWS);
        let widest = |other: &[u32]| {
            let cells = own
                .iter()
                .flat_map(|&own| other.iter().map(move |&other| (own, other)));
            let holds =
                cells.flat_map(|(own, other)| [0, 1].map(|seat| map.first_hold(seat, own, other)));
            holds
                .flatten()
                .filter(|&total| total != NEVER)
                .fold(map.goal - 1, u32::max)
                .to_string()
                .len()
        };
        let (mut cell, mut other) = fitted(3);
        while widest(&other) >= cell {
            (cell, other) = fitted(cell + 1);
        }
        Self {
            map,
            own,
            other,
            cell,
            side_by_side,
        }
    }

    pub(super) fn draw(&self) -> String {
        let panels: Vec<_> = (0..self.map.seats()).map(|seat| self.panel(seat)).collect();
        let body = match &panels[..] {
            [left, right] if self.side_by_side => {
                let width = MARGIN + self.cell * self.other.len();
                let padded = left
                    .iter()
                    .map(|line| console::pad_str(line, width, console::Alignment::Left, None));
                padded
                    .zip(right)
                    .map(|(left, right)| format!("{left}{GAP}{right}"))
                    .collect::<Vec<_>>()
            }
            _ => panels.concat(),
        };
        let bands = self
            .map
            .bands()
            .map(|shade| paint(&format!("\u{a0}{}\u{a0}", shade.label), shade));
        let colours = colors_enabled()
            .then(|| wrap(&bands.collect::<Vec<_>>().join(" ")).replace('\u{a0}', " "));
        let typical = if self.map.is_typical() {
            ", if throws are average"
        } else {
            ""
        };
        let legend = wrap(&format!(
            "Hold at the turn total shown{typical}. A dot means: roll on to the goal."
        ));
        let lines = [wrap(
            "Where to hold, by your score (down) and your opponent's (across)",
        )]
        .into_iter();
        lines
            .chain(body)
            .chain([legend])
            .chain(colours)
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn panel(&self, seat: usize) -> Vec<String> {
        let cell = self.cell;
        let mut lines: Vec<_> = (self.map.seats() == 2)
            .then(|| format!("seat {}", seat + 1))
            .into_iter()
            .collect();
        let ticks: String = self
            .other
            .iter()
            .map(|score| format!("{score:>cell$}"))
            .collect();
        lines.push(format!("{:MARGIN$}{}", "", style(ticks).bold()));
        lines.extend(self.own.iter().map(|&own| {
            let cells = self.other.iter().map(|&other| {
                let first = self.map.first_hold(seat, own, other);
                let text = match first {
                    None => "·".into(),
                    Some(NEVER) => "∞".into(),
                    Some(total) => total.to_string(),
                };
                paint(&format!("{text:>cell$}"), self.map.shade(first))
            });
            format!("{:>3} │{}", style(own).bold(), cells.collect::<String>())
        }));
        lines
    }

    pub(super) fn json(self) -> json::Map {
        let first = |seat, own, other| {
            Some(self.map.holds_from(seat, own, other)).filter(|&total| total != NEVER)
        };
        let row = |seat, own| {
            self.other
                .iter()
                .map(|&other| first(seat, own, other))
                .collect()
        };
        let hold_from = [0, 1].map(|seat| self.own.iter().map(|&own| row(seat, own)).collect());
        json::Map {
            own: self.own,
            other: self.other,
            hold_from,
        }
    }
}

fn paint(text: &str, shade: &Shade) -> String {
    style(text)
        .color256(16)
        .on_color256(shade.terminal)
        .to_string()
}
