//! Names a program's mistake, where a known slip accounts for what the rules don't.

use super::case::{Case, Place, place};
use super::figures::{self, correction};
use super::finding::{Finding, Kind};
use crate::learn::{Fit, Meaning, Mistake, RoleKind, Slip};

/// A slip needs this many figures or moves that it explains, and that nothing else does.
const MIN_EXPLAINED: usize = 6;

/// A finding for each slip of the case's reading. If any is unproved, or the `faithful` reading
/// explains something that this one doesn't, there are none.
pub(super) fn diagnose(case: &Case, faithful: &Fit) -> Vec<Finding> {
    let (text, fit) = (case.text, case.fit);
    let loses_ground = (faithful.slots.iter().zip(&fit.slots)).any(|(before, after)| {
        faithful.meaning(text, before).role().is_some()
            && fit.meaning(text, after) == Meaning::Unexplained
    });
    // Slips may do away with odd moves, or fit a few numbers by luck, and make no sense of the rest.
    let is_idle = fit.unexplained(text).next().is_some()
        && (fit.reading.slips.len() > 1 || fit.proof(text, RoleKind::Turn) < MIN_EXPLAINED);
    if loses_ground || is_idle || faithful.is_whole(text) || !fit.sheet.oddities.is_empty() {
        return Vec::new();
    }
    let findings = fit.reading.slips.iter().map(|&slip| prove(case, slip));
    findings.collect::<Option<_>>().unwrap_or_default()
}

/// If one seat's holds pay the other, the figures fit whichever it is. Only their labels can tell.
pub(super) fn with_true_payer(case: &Case, fit: Fit) -> Fit {
    let mut reading = fit.reading.clone();
    let mut slips = reading.slips.iter_mut();
    let Some(Slip {
        seat: Some(seat), ..
    }) = slips.find(|slip| slip.mistake == Mistake::HoldPaysRival)
    else {
        return fit;
    };
    *seat = 1 - *seat;
    let other = Fit::new(case.text, reading, case.assignment);
    std::cmp::min_by_key(fit, other, |fit| {
        figures::check(&case.under(fit)).findings.len()
    })
}

fn prove(case: &Case, slip: Slip) -> Option<Finding> {
    let (text, slipped) = (case.text, case.fit);
    let mut reading = slipped.reading.clone();
    reading.slips.retain(|&other| other != slip);
    let fit = &Fit::new(text, reading, case.assignment);
    let (mut misses, mut explained) = (Vec::new(), fit.sheet.oddities.len());
    for (slot, with_slip) in fit.slots.iter().zip(&slipped.slots) {
        let role = slipped
            .meaning(text, with_slip)
            .role()
            .filter(|role| role.kind() > RoleKind::Count);
        if let Some(role) = role.filter(|_| fit.meaning(text, slot) == Meaning::Unexplained) {
            explained += slot.figures.len();
            let wrong = slot.figures.iter().filter(|figure| !fit.fits(figure, role));
            misses.extend(wrong.map(|figure| (figure, role)));
        }
    }
    misses.sort_by_key(|(figure, role)| (!role.is_score(), figure.at, figure.run));
    let mut places: Vec<Place> = misses.iter().map(|(figure, _)| place(figure)).collect();
    places.extend(
        fit.sheet
            .oddities
            .iter()
            .map(|oddity| (oddity.run, oddity.at + 1)),
    );
    if explained < MIN_EXPLAINED || places.is_empty() {
        return None;
    }
    if matches!(slip.mistake, Mistake::RollHolds | Mistake::HoldRolls) {
        return Some(disobedience(case, slip.mistake, &places));
    }
    let mut parts = vec![slip.mistake.advice(case.assignment)];
    parts.extend(
        slip.seat
            .map(|seat| format!("This is only in {}'s turns.", case.names.of(seat))),
    );
    // Without the slip, the figures may fit the seats the other way round.
    if slip.mistake != Mistake::HoldPaysRival {
        parts.extend(
            misses
                .first()
                .map(|&(figure, role)| correction(&case.under(fit), figure, role)),
        );
    }
    let kind = if slip.mistake.is_about_turns() {
        Kind::Turn
    } else {
        Kind::Score
    };
    Some(case.charge(kind, parts.join(" "), &places).into())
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
        case.charge(Kind::Turn, message, places).into()
    } else {
        case.doubt(
            format!("{seen} If the program wants other answers, give --roll and --hold."),
            places[0],
        )
    }
}
