//! A number that no allowed role explains, and the score that it was meant to be.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::case::{Case, place};
use super::demand::Demand;
use super::ending::is_overtime;
use super::phrase::Token;
use super::sums::is_shown_elsewhere;
use crate::learn::{Figure, Meaning, Role, RoleKind, Shows, Slot};

/// A slot that has this many right figures for each wrong one is surely that score.
const HITS_PER_MISS: usize = 8;
/// With fewer steps than this, a slot may follow a score by chance.
pub(super) const MIN_STEPS: usize = 8;

/// A slot that no allowed role explains.
pub(super) struct Misfit<'a> {
    pub(super) slot: &'a Slot,
    /// The score that it comes closest to.
    pub(super) role: Role,
    /// How many new values keep to that, and the first figure of each sum that doesn't.
    pub(super) hits: usize,
    pub(super) misses: Vec<&'a Figure>,
    /// Whether it is surely meant to be that score.
    pub(super) is_score: bool,
}

impl<'a> Misfit<'a> {
    pub(super) fn find(case: &Case, slot: &'a Slot, demand: &Demand) -> Option<Self> {
        let fit = case.fit;
        let is_checked = match fit.meaning(case.text, slot) {
            Meaning::Source(Shows::WholeTurn(_) | Shows::Bank(_)) | Meaning::Draw => false,
            Meaning::Source(_) => demand.is_exact(),
            // A score that never leaves 0 is wrong too, but any other fixed number is wording.
            Meaning::Wording if demand.is_exact() => {
                slot.figures[0].value != case.assignment.goal()
            }
            Meaning::Wording => {
                (demand.label.is_some() || demand.owner.is_some() && !is_in_name(case, slot))
                    && slot.figures[0].value == 0
                    || demand.label.is_some() && is_players_number(case, slot)
            }
            Meaning::Role(_) | Meaning::Roles(_) | Meaning::Unexplained => true,
        };
        if !is_checked
            || fit
                .role_among(case.text, slot, |figure| demand.roles_of(figure))
                .is_some()
        {
            return None;
        }
        let scores = fit
            .roles()
            .iter()
            .filter(|role| role.is_score() && fit.is_in(**role, demand.roles));
        // A banked score is seldom printed in place of anything but another.
        let is_bank =
            fit.common_role(slot).is_some_and(Role::is_banked_score) && !demand.is_exact();
        let is_bank = is_bank
            || (demand.owner.is_some() || is_players_number(case, slot))
                && !slot.varies()
                && !demand.is_exact();
        let scores = scores.filter(|role| !is_bank || role.is_banked_score());
        // One pig's score is often 0, and so comes close to any total that is stuck there.
        let scores = scores
            .filter(|role| slot.varies() || !matches!(role, Role::FirstPig | Role::SecondPig));
        let tallies = scores.map(|&role| Self::against(case, slot, demand, role));
        let mut misfit = tallies.rev().max_by_key(|misfit| {
            (
                // What is stuck fits any score equally ill, so it is taken for one that is missing.
                !slot.varies() && !is_shown_elsewhere(case, slot, misfit.role),
                misfit.hits,
                steps(case, slot, misfit.role).0,
                Reverse(distance(case, slot, misfit.role)),
            )
        })?;
        // A score that only goes astray past the goal is left for the check of endings to explain.
        let is_late = |figure: &&Figure| {
            figure.value >= case.assignment.goal() && is_overtime(case, place(figure))
        };
        if misfit.hits >= HITS_PER_MISS
            && misfit.misses.iter().all(is_late)
            && !misfit.misses.is_empty()
        {
            return None;
        }
        let has_barred_role = fit
            .common_role(slot)
            .is_some_and(|role| role.kind() > RoleKind::Count);
        misfit.is_score = demand.label.is_some()
            || has_barred_role
            || misfit.is_mostly_right()
            || !is_shown_elsewhere(case, slot, misfit.role)
                && (follows(case, slot, misfit.role)
                    || demand
                        .owner
                        .is_some_and(|seat| misfit.role.seat() == Some(seat)));
        Some(misfit)
    }

    pub(super) fn is_mostly_right(&self) -> bool {
        self.hits >= HITS_PER_MISS * self.misses.len().max(1)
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
}

/// Whether a 0 follows its word wherever that is written, as in the name "Robot0".
fn is_in_name(case: &Case, slot: &Slot) -> bool {
    let Some((_, name)) = case.phrases[slot.template].lead_in(slot.place).last() else {
        return false;
    };
    let mut lines = case.phrases.iter().zip(&case.text.templates);
    lines.all(|(phrase, template)| {
        let numbers = &case.text.shapes[template.shape].numbers;
        let is_zero =
            |next: &Token| matches!(*next, Token::Figure(at) if numbers[at].iter().eq(&[0]));
        let with_zero =
            (phrase.pairs()).filter(|&(word, next)| word == name.text() && is_zero(next));
        with_zero.count() == phrase.tokens().filter(|&token| token == name).count()
    })
}

/// Whether a slot is only ever the number of the player whom its line names.
fn is_players_number(case: &Case, slot: &Slot) -> bool {
    let template = &case.text.templates[slot.template];
    let number = slot.figures[0].value.to_string();
    case.text.shapes[template.shape].numbers[slot.place].len() > 1
        && slot.figures.len() >= MIN_STEPS
        && case.phrases[slot.template].names().eq([number.as_str()])
}

/// How far the slot is from a role, over all its figures.
fn distance(case: &Case, slot: &Slot, role: Role) -> u64 {
    let gap = |figure: &Figure| {
        case.fit
            .due(figure, role)
            .map_or(u32::MAX, |due| due.abs_diff(figure.value))
    };
    slot.figures.iter().map(gap).map(u64::from).sum()
}

/// How often the slot changes by just what `role` does, how often that changes, and whether each
/// throw always brings the same change.
fn steps(case: &Case, slot: &Slot, role: Role) -> (usize, usize, bool) {
    let (mut agreeing, mut count, mut is_regular) = (0, 0, role.kind() != RoleKind::Bank);
    let (mut latest, mut by_throw) = (HashMap::new(), HashMap::new());
    for (index, figure) in slot.figures.iter().enumerate() {
        let Some((now, due)) = case.fit.moment_of(figure).zip(case.fit.due(figure, role)) else {
            continue;
        };
        let sum = match role.kind() {
            RoleKind::Count | RoleKind::Throw => index,
            RoleKind::Turn => now.turns as usize,
            RoleKind::Bank => role.seat().unwrap_or(now.seat),
        };
        let current = (i64::from(figure.value), i64::from(due));
        let before = latest
            .insert((case.fit.game_of(figure), sum), current)
            .unwrap_or_default();
        let (step, due_step) = (current.0 - before.0, current.1 - before.1);
        if due_step > 0 {
            (agreeing, count) = (agreeing + usize::from(step == due_step), count + 1);
            is_regular &= *by_throw.entry(now.throw).or_insert(step) == step;
        }
    }
    (agreeing, count, is_regular && count >= 4 * by_throw.len())
}

/// Whether a slot moves with a score.
fn follows(case: &Case, slot: &Slot, role: Role) -> bool {
    let (agreeing, count, is_regular) = steps(case, slot, role);
    let share = if is_regular {
        4 * agreeing
    } else {
        5 * agreeing / 3
    };
    agreeing >= MIN_STEPS && share >= count
}
