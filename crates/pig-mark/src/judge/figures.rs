//! The printed numbers that don't follow from the rules, or aren't what their words say.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use pig_core::Throw;

use super::case::{Case, place};
use super::demand::Demand;
use super::finding::{Finding, Kind};
use crate::learn::{Close, Figure, Fit, Meaning, Role, RoleKind, Slot};

/// The lines of the two assignments that have a score, as shapes. Their meaning is given.
const ASSIGNMENTS_LINES: [&str; 5] = [
    "this roll #",
    "this turn #",
    "turn score is # overall score is #",
    "turn score is a # overall score is #",
    "turn over turn score is # overall score is #",
];

/// Each slot that no allowed role explains.
pub(super) struct Figures<'a>(Vec<Misfit<'a>>);

struct Misfit<'a> {
    slot: &'a Slot,
    /// The score that it comes closest to.
    role: Role,
    /// How many new values keep to that, and the first figure of each sum that doesn't.
    hits: usize,
    misses: Vec<&'a Figure>,
    /// Whether its words, or the role that it has after all, show that it is meant to be a score.
    is_score: bool,
}

impl<'a> Figures<'a> {
    pub(super) fn of(case: &Case<'a>) -> Self {
        let slots = case
            .fit
            .slots
            .iter()
            .filter(|slot| !slot.figures.is_empty());
        Self(slots.filter_map(|slot| Misfit::find(case, slot)).collect())
    }

    pub(super) fn all_follow(&self) -> bool {
        self.0.is_empty()
    }

    /// The first wrong score of each game. It spoils those after it.
    fn first_misses(&self, case: &Case) -> Vec<(&'a Figure, &Misfit<'a>)> {
        let mut firsts = BTreeMap::new();
        for misfit in self
            .0
            .iter()
            .filter(|it| it.is_score || it.hits > it.misses.len())
        {
            for &figure in &misfit.misses {
                let first = firsts
                    .entry(case.fit.game_of(figure))
                    .or_insert((figure, misfit));
                if figure.at < first.0.at {
                    *first = (figure, misfit);
                }
            }
        }
        let mut firsts = Vec::from_iter(firsts.into_values());
        // The one that comes soonest in its run needs the least to be followed.
        firsts.sort_by_key(|(figure, _)| figure.at);
        firsts
    }

    /// A wrong figure in a line of the assignment's own. Only people play there, so each move is
    /// one that was typed or shown.
    pub(super) fn in_the_assignments_words(&self, case: &Case) -> Option<Finding> {
        let (sheet, firsts) = (&case.fit.sheet, self.first_misses(case));
        let is_given = |(figure, _): &&(&Figure, _)| {
            let shape = &case.text.shapes[case.entry(place(figure)).shape];
            ASSIGNMENTS_LINES.contains(&shape.words.as_str())
        };
        let &(figure, misfit) = firsts.first().filter(is_given)?;
        let sees_busts = sheet.turns().any(|turn| turn.close == Close::Thrown);
        let places = Vec::from_iter(firsts.iter().filter(is_given).map(|(it, _)| place(it)));
        let message = correction(case, case.fit, figure, misfit.role) + &misfit.shown_instead(case);
        (sheet.has_only_people && sees_busts).then(|| case.fault(Kind::Score, message, &places))
    }

    /// The most suspect number, and what was expected there.
    pub(super) fn first_departure(&self, case: &Case) -> Option<Finding> {
        if let Some(&(figure, misfit)) = self.first_misses(case).first() {
            let (value, what) = (figure.signed(), describe(case, misfit.role));
            let due = case
                .fit
                .due(figure, misfit.role)
                .filter(|&due| i64::from(due) != value);
            let due = due.map_or_else(String::new, |due| format!(", which should be {due}"));
            let (cause, instead) = (
                cause(case, case.fit, figure, misfit.role),
                misfit.shown_instead(case),
            );
            let message = format!(
                "A number isn't understood. The {value} in the marked line seems to be {what}{due}{cause}.{instead}"
            );
            return Some(case.doubt(message, place(figure)));
        }
        let figures = &self.0.first()?.slot.figures;
        let figure = &figures[figures.len() / 2];
        let message = format!(
            "A number isn't understood. The {} in the marked line doesn't follow from the rules. \
             If it is no score, pass over such lines with --ignore.",
            figure.signed()
        );
        Some(case.doubt(message, place(figure)))
    }
}

impl<'a> Misfit<'a> {
    fn find(case: &Case, slot: &'a Slot) -> Option<Self> {
        let (fit, demand) = (case.fit, Demand::of(case, slot));
        let allowed = |figure: &Figure| demand.roles_of(figure);
        if !demand.is_binding || fit.role_among(case.text, slot, allowed).is_some() {
            return None;
        }
        let is_score = demand.is_named || fit.common_role(slot).is_some();
        let mut scores = Vec::from_iter(fit.roles().iter().filter(|role| role.is_score()));
        if scores.iter().any(|&&role| fit.is_in(role, demand.roles)) {
            scores.retain(|&&role| fit.is_in(role, demand.roles));
        }
        let highest = fit.reading.seating.highest_sum();
        let tallies = scores.into_iter().map(|&role| Self {
            is_score,
            ..Self::against(case, slot, &demand, role)
        });
        // One that seldom fits any score is taken for a score that no other line shows, and then the nearest.
        tallies.rev().max_by_key(|misfit| {
            let mut others = fit
                .slots
                .iter()
                .filter(|it| 2 * it.figures.len() >= slot.figures.len());
            let is_shown = others.any(|it| fit.meaning(case.text, it).role() == Some(misfit.role));
            let is_new = !is_shown && misfit.role.kind() > RoleKind::Throw;
            let gap = |it: &Figure| {
                fit.due(it, misfit.role)
                    .map_or(u32::MAX, |due| due.abs_diff(it.value))
            };
            let distance: u64 = slot.figures.iter().map(gap).map(u64::from).sum();
            let is_close = misfit.hits > 2 * misfit.misses.len();
            (
                misfit.role.kind() <= highest,
                is_close.then_some(misfit.hits),
                is_new,
                Reverse(distance),
            )
        })
    }

    fn against(case: &Case, slot: &'a Slot, demand: &Demand, role: Role) -> Self {
        let (mut hits, mut misses, mut last) = (0, Vec::<&Figure>::new(), 0);
        let variants = role.variants();
        let variants = case.fit.roles_where(|other| variants.contains(&other));
        // A wrong sum stays wrong to the end of its turn, or of its game.
        let span = |figure: &Figure| {
            let now = case
                .fit
                .moment_of(figure)
                .filter(|_| role.kind() == RoleKind::Turn);
            (case.fit.game_of(figure), now.map(|now| now.turns))
        };
        for figure in &slot.figures {
            let is_new = std::mem::replace(&mut last, figure.value) != figure.value;
            let is_spoilt = |miss: &&Figure| span(miss) == span(figure);
            let fitting = demand.roles_of(figure);
            if role.kind() > RoleKind::Throw && misses.last().is_some_and(is_spoilt) {
                continue;
            } else if case.fit.is_in(role, fitting) {
                hits += usize::from(figure.value > 1 && is_new);
            } else if fitting & variants == 0 {
                misses.push(figure);
            }
        }
        Self {
            slot,
            role,
            hits,
            misses,
            is_score: false,
        }
    }

    /// Says so if the slot always shows some other score.
    fn shown_instead(&self, case: &Case) -> String {
        match case
            .fit
            .role_among(case.text, self.slot, |it| it.roles_after_move)
        {
            Some(Meaning::Role(role)) if role != self.role && self.slot.varies() => {
                format!(" What it shows is {}.", describe(case, role))
            }
            _ => String::new(),
        }
    }
}

fn describe(case: &Case, role: Role) -> String {
    role.describe(|seat| case.names.of(seat))
}

/// Says what a figure should have been, under the reading `fit`.
pub(super) fn correction(case: &Case, fit: &Fit, figure: &Figure, role: Role) -> String {
    let (mut what, value) = (describe(case, role), figure.signed());
    what[..1].make_ascii_uppercase();
    match fit.due(figure, role) {
        Some(due) => format!(
            "{what} is {value}, but should be {due}{}.",
            cause(case, fit, figure, role)
        ),
        None => format!("{what} can't be {value}."),
    }
}

/// The move that last changed a score, as in " after a throw of 4".
fn cause(case: &Case, fit: &Fit, figure: &Figure, role: Role) -> String {
    let Some(now) = fit.moment_of(figure) else {
        return String::new();
    };
    match (role.kind(), now.throw) {
        _ if role.seat().is_some_and(|seat| seat != now.seat) => String::new(),
        _ if now.is_bust => format!(" after {}", case.assignment.bust()),
        (RoleKind::Bank, _) if now.at_risk == 0 && now.turn > 0 => {
            format!(" after a turn of {}", now.turn)
        }
        (_, Some(Throw::Die(face))) => format!(" after a throw of {face}"),
        (kind, Some(Throw::Pigs(first, second))) => {
            let worth = (kind != RoleKind::Throw).then(|| format!(", which score {}", now.points));
            let (first, second) = (first.printed_name(), second.printed_name());
            format!(" after {first} and {second}{}", worth.unwrap_or_default())
        }
        _ => String::new(),
    }
}
