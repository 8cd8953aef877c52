//! How well a reading accounts for the numbers that were printed.

use std::collections::HashMap;

use super::reading::{Reading, Shows};
use super::role::{Role, RoleKind};
use super::sheet::Sheet;
use super::text::Text;
use super::turns::Moment;
use crate::assignment::Assignment;

/// A bit for each of a fit's roles.
pub(crate) type RoleSet = u64;

/// One printed number.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Figure {
    pub(crate) run: usize,
    pub(crate) at: usize,
    pub(crate) value: u32,
    is_negative: bool,
    /// The roles that give this value here, and those that do so for the move just made.
    pub(crate) roles: RoleSet,
    pub(crate) roles_after_move: RoleSet,
}

impl Figure {
    pub(crate) fn signed(&self) -> i64 {
        i64::from(self.value) * if self.is_negative { -1 } else { 1 }
    }
}

/// The figures at one place of one template.
#[derive(Clone, Debug, Default)]
pub(crate) struct Slot {
    pub(crate) template: usize,
    pub(crate) place: usize,
    pub(crate) figures: Vec<Figure>,
}

impl Slot {
    pub(crate) fn varies(&self) -> bool {
        self.figures
            .iter()
            .any(|figure| figure.value != self.figures[0].value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// It never varies.
    Wording,
    /// The throws are taken from it.
    Die,
    Role(Role),
    /// It has several roles, told apart by the line before or after. This one proves the most.
    Roles(Role),
    Unexplained,
}

impl Meaning {
    pub(crate) fn role(self) -> Option<Role> {
        match self {
            Self::Role(role) | Self::Roles(role) => Some(role),
            Self::Wording | Self::Die | Self::Unexplained => None,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Fit {
    pub(crate) reading: Reading,
    pub(crate) sheet: Sheet,
    pub(crate) slots: Vec<Slot>,
    /// Higher is better.
    pub(crate) score: i64,
    roles: Vec<Role>,
    pub(crate) assignment: Assignment,
}

impl Fit {
    pub(crate) fn new(text: &Text, reading: Reading, assignment: Assignment) -> Self {
        let sheet = Sheet::new(text, &reading, assignment);
        let mut fit = Self {
            roles: Role::all(sheet.seats),
            assignment,
            slots: vec![Slot::default(); text.slots],
            score: 0,
            reading,
            sheet,
        };
        for run in 0..text.runs.len() {
            fit.match_figures(text, run);
        }
        fit.rate(text);
        fit
    }

    fn match_figures(&mut self, text: &Text, run: usize) {
        let moments = &self.sheet.moments[run];
        // Every role's value at every moment, a row for each moment.
        let mut values = Vec::with_capacity(moments.len() * self.roles.len());
        for now in moments {
            let value = Role::values_at(now, self.sheet.seats, self.assignment);
            values.extend(
                self.roles
                    .iter()
                    .map(|&role| value(role).unwrap_or(u32::MAX)),
            );
        }
        let counter = 1 << (self.roles.len() - 1);
        let mut oldest = 0;
        for (at, entry) in text.entries[run]
            .iter()
            .enumerate()
            .skip(self.sheet.first_throw(run))
        {
            oldest += moments[oldest..]
                .iter()
                .take_while(|now| now.until <= at)
                .count();
            for (place, value) in text.figures(entry) {
                let (mut roles, mut after_move) = (0, None);
                let is_negative =
                    entry.values.len() == entry.line.values.len() && entry.line.is_negative(place);
                let rows = values[oldest * self.roles.len()..]
                    .chunks(self.roles.len())
                    .zip(&moments[oldest..]);
                for (row, now) in rows
                    .take_while(|(_, now)| now.from <= at)
                    .filter(|(_, now)| at < now.until)
                {
                    let mut found = 0;
                    for (bit, &expected) in row.iter().enumerate() {
                        found |= u64::from(expected == value) << bit;
                    }
                    if is_negative {
                        found &= self.roles_where(|role| role.may_be_negative(now));
                    }
                    roles |= found;
                    if !now.is_start {
                        *after_move.get_or_insert(0) |= found;
                    }
                }
                let slot = &mut self.slots[text.templates[entry.template].first_slot + place];
                let counts_on =
                    |last: &Figure| last.run == run && value.wrapping_sub(last.value) <= 1;
                let counts =
                    !is_negative && (value <= 1 || slot.figures.last().is_some_and(counts_on));
                let counter = if counts { counter } else { 0 };
                (slot.template, slot.place) = (entry.template, place);
                slot.figures.push(Figure {
                    run,
                    at,
                    value,
                    is_negative,
                    roles: roles | counter,
                    roles_after_move: after_move.unwrap_or(roles) | counter,
                });
            }
        }
    }

    /// Whether the die is read from this slot.
    pub(super) fn is_die(&self, text: &Text, slot: &Slot) -> bool {
        self.reading.cues[text.templates[slot.template].shape].shows
            == Some(Shows::Face(slot.place))
    }

    pub(crate) fn meaning(&self, text: &Text, slot: &Slot) -> Meaning {
        if self.is_die(text, slot) && !slot.figures.is_empty() {
            return Meaning::Die;
        }
        if !slot.varies() {
            return Meaning::Wording;
        }
        let meaning = self.role_among(text, slot, |figure| figure.roles);
        meaning.unwrap_or(Meaning::Unexplained)
    }

    /// The slot's role, if each figure may have only its `allowed` ones. A slot may have several,
    /// told apart by the line before or after.
    pub(crate) fn role_among(
        &self,
        text: &Text,
        slot: &Slot,
        allowed: impl Fn(&Figure) -> RoleSet,
    ) -> Option<Meaning> {
        let first = |roles: RoleSet| self.roles.get(roles.trailing_zeros() as usize).copied();
        // Whatever is stuck at 0 would pass for the turn total of somebody who isn't moving.
        let idle = self.roles_where(|role| matches!(role, Role::TurnOf(_)));
        let shared = |figures: &[&Figure]| {
            let start = if figures.iter().all(|figure| figure.value == 0) {
                !idle
            } else {
                RoleSet::MAX
            };
            figures
                .iter()
                .fold(start, |roles, figure| roles & allowed(figure))
        };
        if let Some(role) = first(shared(&Vec::from_iter(&slot.figures))) {
            return Some(Meaning::Role(role));
        }
        // A kind of line means the same for every seat, so a neighbour's name only says whose score it is.
        let by_seat =
            self.roles_where(|role| role.seat().is_some() || role.kind() == RoleKind::Count);
        let ways = [
            (-1, None),
            (1, None),
            (-1, Some(by_seat)),
            (1, Some(by_seat)),
        ];
        ways.into_iter().find_map(|(step, by_name)| {
            let mut groups: HashMap<Option<usize>, Vec<&Figure>> = HashMap::new();
            for figure in &slot.figures {
                let neighbour = text.neighbour(figure.run, figure.at, step);
                let kind = neighbour.map(|entry| {
                    if by_name.is_some() {
                        entry.template
                    } else {
                        entry.shape
                    }
                });
                groups.entry(kind).or_default().push(figure);
            }
            // A group of one or two fits some role by chance.
            let is_telling = slot.figures.len() >= 4 * groups.len();
            let last = groups
                .values()
                .map(|figures| shared(figures) & by_name.unwrap_or(RoleSet::MAX))
                .max_by_key(|roles| roles.trailing_zeros());
            first(last.filter(|_| is_telling)?).map(Meaning::Roles)
        })
    }

    /// The first role that fits every figure of the slot.
    pub(crate) fn common_role(&self, slot: &Slot) -> Option<Role> {
        let roles = slot
            .figures
            .iter()
            .fold(RoleSet::MAX, |roles, figure| roles & figure.roles);
        self.roles.get(roles.trailing_zeros() as usize).copied()
    }

    pub(crate) fn roles(&self) -> &[Role] {
        &self.roles
    }

    pub(crate) fn roles_where(&self, test: impl Fn(Role) -> bool) -> RoleSet {
        let roles = self.roles.iter().enumerate();
        roles.fold(0, |set, (bit, &role)| {
            set | RoleSet::from(test(role)) << bit
        })
    }

    pub(crate) fn is_in(&self, role: Role, set: RoleSet) -> bool {
        self.roles_where(|known| known == role) & set != 0
    }

    pub(crate) fn fits(&self, figure: &Figure, role: Role) -> bool {
        self.is_in(role, figure.roles)
    }

    pub(crate) fn game_of(&self, figure: &Figure) -> usize {
        self.sheet.game_at(figure.run, figure.at)
    }

    /// The moment that a figure's line most likely describes: the last move, or else a turn's start.
    pub(crate) fn moment_of(&self, figure: &Figure) -> Option<&Moment> {
        let moments = &self.sheet.moments[figure.run];
        let begun = &moments[..moments.partition_point(|now| now.from <= figure.at)];
        let current = begun
            .iter()
            .rev()
            .take(2 * self.sheet.seats + 2)
            .filter(|now| figure.at < now.until);
        current.min_by_key(|now| now.is_start)
    }

    /// What a figure would be if it had this role.
    pub(crate) fn due(&self, figure: &Figure, role: Role) -> Option<u32> {
        Role::values_at(self.moment_of(figure)?, self.sheet.seats, self.assignment)(role)
    }

    pub(crate) fn unexplained<'a>(&'a self, text: &'a Text) -> impl Iterator<Item = &'a Slot> {
        (self.slots.iter()).filter(|slot| self.meaning(text, slot) == Meaning::Unexplained)
    }

    /// The number of figures above 1 that nothing less than a role of this kind explains.
    pub(crate) fn proof(&self, text: &Text, kind: RoleKind) -> usize {
        let lesser = self.roles_where(|role| role.kind() < kind);
        let needs_kind = |slot: &&Slot| {
            let role = self.meaning(text, slot).role();
            role.is_some_and(|role| role.kind() >= kind)
        };
        let figures = self
            .slots
            .iter()
            .filter(needs_kind)
            .flat_map(|slot| &slot.figures);
        figures
            .filter(|figure| figure.value > 1 && figure.roles & lesser == 0)
            .count()
    }

    /// Whether there is play, and all of it is accounted for.
    pub(crate) fn is_whole(&self, text: &Text) -> bool {
        self.sheet.oddities.is_empty()
            && !self.sheet.games.is_empty()
            && self.unexplained(text).next().is_none()
    }

    /// Whether it is whole, and has sums in it that no other reading would get right by luck.
    pub(crate) fn is_proven(&self, text: &Text) -> bool {
        self.is_whole(text) && self.shows_score(text)
    }

    /// Whether it is proven without anything unlikely, so that no change could improve on it.
    pub(super) fn is_final(&self, text: &Text) -> bool {
        let has_split = || {
            self.slots
                .iter()
                .any(|slot| matches!(self.meaning(text, slot), Meaning::Roles(_)))
        };
        self.strain() == 0 && !self.sheet.has_passes() && self.is_proven(text) && !has_split()
    }

    /// Whether a banked score is seen to add up; in a single turn, the turn total.
    pub(crate) fn shows_score(&self, text: &Text) -> bool {
        self.proof(text, self.reading.seating.highest_sum()) >= 2
    }
}
