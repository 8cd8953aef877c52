//! Names a program's mistake, where one known slip explains all that the rules don't.

use super::case::{Case, Place, place};
use super::figures::correction;
use super::finding::{Finding, Kind};
use super::limits::EXPLAINED_BY_A_SLIP;
use crate::learn::{Fit, Learned, Meaning, Mistake, Reading, Role, RoleKind, Slot, Text};

/// The reading with a slip, if that explains every number and every move, and the rules alone don't.
pub(super) fn proven<'a>(text: &Text, learned: &'a Learned) -> Option<&'a Fit> {
    let slipped = learned.slipped.as_ref()?;
    let plain = without_slip(text, slipped);
    let figures: usize = departures(text, slipped, &plain)
        .map(|(slot, _)| slot.figures.len())
        .sum();
    let explains_enough = figures + plain.sheet.oddities.len() >= EXPLAINED_BY_A_SLIP;
    (slipped.is_whole(text) && !learned.faithful.is_whole(text) && explains_enough)
        .then_some(slipped)
}

fn without_slip(text: &Text, slipped: &Fit) -> Fit {
    let reading = Reading {
        slip: None,
        ..slipped.reading.clone()
    };
    Fit::new(text, reading, slipped.assignment)
}

/// The slots of the `plain` reading that only the slip explains, and the score that each shows.
fn departures<'a>(
    text: &Text,
    slipped: &Fit,
    plain: &'a Fit,
) -> impl Iterator<Item = (&'a Slot, Role)> {
    (plain.slots.iter().zip(&slipped.slots)).filter_map(|(slot, with_slip)| {
        let role = slipped.meaning(text, with_slip).role()?;
        let departs = plain.meaning(text, slot) == Meaning::Unexplained;
        (departs && role.kind() > RoleKind::Count).then_some((slot, role))
    })
}

/// The case's slip, with the first place where it shows.
pub(super) fn named(case: &Case) -> Option<Finding> {
    let slip = case.fit.reading.slip?;
    let plain = &without_slip(case.text, case.fit);
    let mut misses = Vec::new();
    for (slot, role) in departures(case.text, case.fit, plain) {
        let wrong = slot
            .figures
            .iter()
            .filter(|figure| !plain.fits(figure, role));
        misses.extend(wrong.map(|figure| (figure, role)));
    }
    misses.sort_by_key(|(figure, role)| (!role.is_score(), figure.at, figure.run));
    let odd_moves = plain.sheet.oddities.iter().map(|it| (it.run, it.at + 1));
    let places: Vec<Place> = misses
        .iter()
        .map(|(figure, _)| place(figure))
        .chain(odd_moves)
        .collect();
    places.first()?;
    if matches!(slip.mistake, Mistake::RollHolds | Mistake::HoldRolls) {
        return Some(disobedience(case, slip.mistake, &places));
    }
    let mut parts = vec![slip.mistake.advice(case.assignment)];
    // If one seat's holds pay the other, the numbers fit whichever of the two it is.
    if slip.mistake != Mistake::HoldPaysRival {
        let only = |seat| format!("This is only in {}'s turns.", case.names.of(seat));
        parts.extend(slip.seat.map(only));
        parts.extend(
            misses
                .first()
                .map(|&(figure, role)| correction(case, plain, figure, role)),
        );
    }
    let kind = if slip.mistake.is_about_turns() {
        Kind::Turn
    } else {
        Kind::Score
    };
    Some(case.fault(kind, parts.join(" "), &places))
}

/// An answer that does nothing is the program's fault only if the program offered it.
fn disobedience(case: &Case, mistake: Mistake, places: &[Place]) -> Finding {
    let (typed, happens) = match (mistake, case.text.answers()) {
        (Mistake::RollHolds, Some(answers)) => (format!("`{}`", answers.roll), "ends"),
        (_, Some(answers)) => (format!("`{}`", answers.hold), "goes on"),
        (Mistake::RollHolds, None) => ("the answer to roll".into(), "ends"),
        (_, None) => ("the answer to hold".into(), "goes on"),
    };
    let seen = format!("The turn {happens} though {typed} was typed.");
    if case.text.has_offered_answers() {
        let message = format!("{seen} {}", mistake.advice(case.assignment));
        case.fault(Kind::Turn, message, places)
    } else {
        let message = format!("{seen} If the program wants other answers, give --roll and --hold.");
        case.doubt(message, places[0])
    }
}
