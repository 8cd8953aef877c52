//! Are the printed numbers right?

use std::collections::HashMap;

use pig_core::Throw;

use super::names::Names;
use super::{Case, Kind, Problem, ending};
use crate::assignment::Assignment;
use crate::learn::{
    Figure, Fit, Learned, Meaning, Mistake, Moment, Odd, Role, RoleKind, Slot, Text,
};

/// A slot needs this many right figures for each wrong one before its role counts as known.
const HITS_PER_MISS: usize = 8;
/// A slip needs this many figures that it explains, and nothing else does.
const MIN_SLIP_FIGURES: usize = 6;
const MAX_DOUBTS: usize = 3;

/// A problem for each slip that the figures prove. If any is unproved, there are none.
pub(super) fn diagnose(text: &Text, learned: &Learned, assignment: Assignment) -> Vec<Problem> {
    let Some(slipped) = &learned.slipped else {
        return Vec::new();
    };
    let is_explained =
        |fit: &Fit, slot: usize| fit.meaning(text, &fit.slots[slot]) != Meaning::Unexplained;
    let loses_ground = (0..text.slots).any(|slot| {
        learned
            .faithful
            .meaning(text, &learned.faithful.slots[slot])
            .role()
            .is_some()
            && !is_explained(slipped, slot)
    });
    if loses_ground || !slipped.sheet.oddities.is_empty() || !slipped.shows_score(text) {
        return Vec::new();
    }
    // Nothing needs explaining if the figures are right until a game should have ended.
    let faithful = Case {
        text,
        fit: &learned.faithful,
        assignment,
        names: Names::new(text, &learned.faithful),
    };
    if learned.faithful.sheet.seats > 1
        && learned.faithful.sheet.oddities.is_empty()
        && learned.faithful.shows_score(text)
        && unexplained(&faithful).next().is_none()
    {
        return Vec::new();
    }
    let names = Names::new(text, slipped);
    let problems = slipped.reading.slips.iter().map(|slip| {
        let mut reading = slipped.reading.clone();
        reading.slips.retain(|other| other != slip);
        let fit = &Fit::new(text, reading, assignment);
        let proofs = (0..text.slots).filter(|&slot| !is_explained(fit, slot));
        let proofs = proofs.filter_map(|slot| {
            Some((
                &fit.slots[slot],
                slipped.meaning(text, &slipped.slots[slot]).role()?,
            ))
        });
        let proofs: Vec<(&Slot, Role)> = proofs
            .filter(|(_, role)| role.kind() > RoleKind::Count)
            .collect();
        if proofs
            .iter()
            .map(|(slot, _)| slot.figures.len())
            .sum::<usize>()
            < MIN_SLIP_FIGURES
        {
            return None;
        }
        let misses = proofs.iter().filter_map(|&(slot, role)| {
            Some((
                slot.figures.iter().find(|figure| !fit.fits(figure, role))?,
                role,
            ))
        });
        let case = Case {
            text,
            fit,
            assignment,
            names: names.clone(),
        };
        let (figure, role) = misses.min_by_key(|(figure, _)| (figure.run, figure.at))?;
        let kind = if slip.mistake.is_about_turns() {
            Kind::Turn
        } else {
            Kind::Score
        };
        let advice = slip.mistake.advice(assignment);
        let whose = slip.seat.map_or(String::new(), |seat| {
            format!(" This is only in {}'s turns.", names.of(seat))
        });
        let message = match slip.mistake {
            // Either player could be the one who pays: the figures are the same.
            Mistake::HoldPaysRival => advice,
            _ => format!("{advice}{whose} {}", correction(&case, figure, role)),
        };
        Some(case.show_up_to(Problem::new(kind, message), figure.run, figure.at))
    });
    problems.collect::<Option<_>>().unwrap_or_default()
}

/// A fault where a figure leaves a role that it otherwise keeps, or else what isn't understood.
pub(super) fn check(case: &Case) -> Vec<Problem> {
    if let Some(oddity) = case.fit.sheet.oddities.first() {
        let doubt = Problem::doubt(odd_message(oddity.what));
        return vec![case.show(
            doubt,
            oddity.run,
            oddity.at.saturating_sub(3),
            oddity.at + 2,
        )];
    }
    let unexplained: Vec<&Slot> = unexplained(case).collect();
    // A common number that makes no sense at all shows that the reading itself is off.
    let is_senseless = |slot: &&Slot| {
        slot.figures.len() > case.fit.sheet.games.len().max(10)
            && likeliest_role(case.fit, slot)
                .is_none_or(|(_, hits, misses)| hits < 2 * misses.len())
    };
    let is_sound = !unexplained.iter().any(is_senseless);
    let departures = unexplained
        .iter()
        .filter(|_| is_sound)
        .filter_map(|slot| Departure::find(case, slot));
    if let Some(first) = departures.min_by_key(|found| (found.figure.run, found.figure.at)) {
        let message = format!(
            "A score is wrong{}. {}",
            cause(case, first.figure),
            correction(case, first.figure, first.role)
        );
        return vec![case.show_up_to(
            Problem::new(Kind::Score, message),
            first.figure.run,
            first.figure.at,
        )];
    }
    let lone = case
        .fit
        .slots
        .iter()
        .filter(|slot| is_lone_stranger(case, slot));
    let doubts = unexplained
        .into_iter()
        .chain(lone)
        .map(|slot| doubt(case, slot));
    doubts.take(MAX_DOUBTS).collect()
}

/// Whether the banked scores are beyond doubt, though some rare number may not be.
pub(super) fn banks_are_known(case: &Case) -> bool {
    let (text, fit) = (case.text, case.fit);
    let is_rare = |slot: &Slot| slot.figures.len() <= fit.sheet.games.len();
    fit.is_whole(text)
        || fit.shows_score(text) && unexplained(case).all(is_rare) && fit.sheet.games.len() > 1
}

/// The slots that have no role. A score that only goes astray past the goal, after its game should
/// have ended, is left for the check of endings to explain.
fn unexplained<'a>(case: &'a Case) -> impl Iterator<Item = &'a Slot> {
    let is_overtime = |figure: &&Figure| {
        figure.value >= case.assignment.goal() && ending::is_overtime(case, figure.run, figure.at)
    };
    case.fit.unexplained(case.text).filter(move |slot| {
        let likeliest =
            likeliest_role(case.fit, slot).filter(|(role, ..)| role.kind() == RoleKind::Bank);
        !likeliest.is_some_and(|(_, hits, misses)| {
            hits >= HITS_PER_MISS && misses.iter().all(is_overtime)
        })
    })
}

/// The first figure to leave the role that its slot nearly always has.
struct Departure<'a> {
    figure: &'a Figure,
    role: Role,
}

impl<'a> Departure<'a> {
    fn find(case: &Case, slot: &'a Slot) -> Option<Self> {
        let (role, hits, misses) = likeliest_role(case.fit, slot)?;
        let is_clear = hits >= HITS_PER_MISS * misses.len()
            || role == Role::Points
                && hits >= misses.len().max(HITS_PER_MISS)
                && follows_throw(case.fit, slot);
        let proofs: Vec<&Figure> = misses
            .iter()
            .copied()
            .filter(|figure| !has_excuse(case, figure, role))
            .collect();
        let figure = *proofs.first()?;
        (role.is_score() && is_clear && 2 * proofs.len() > misses.len())
            .then_some(Self { figure, role })
    }
}

/// The role that holds longest, with how many new values keep it, and the figures that leave it.
/// One wrong sum spoils the later ones, so only a game's first miss counts.
fn likeliest_role<'a>(fit: &Fit, slot: &'a Slot) -> Option<(Role, usize, Vec<&'a Figure>)> {
    let roles = fit
        .roles()
        .iter()
        .filter(|role| role.kind() > RoleKind::Count);
    let tallies = roles.map(|&role| {
        let (mut hits, mut misses) = (0, Vec::<&Figure>::new());
        let mut last = 0;
        for figure in &slot.figures {
            let is_new = std::mem::replace(&mut last, figure.value) != figure.value;
            let game = |figure: &Figure| fit.sheet.game_at(figure.run, figure.at);
            if role.kind() > RoleKind::Throw
                && misses.last().is_some_and(|miss| game(miss) == game(figure))
            {
                continue;
            }
            match fit.fits(figure, role) {
                true => hits += usize::from(figure.value > 1 && is_new),
                false => misses.push(figure),
            }
        }
        (role, hits, misses)
    });
    tallies.rev().max_by_key(|(_, hits, _)| *hits)
}

/// Whether the same throw always gets the same figure.
fn follows_throw(fit: &Fit, slot: &Slot) -> bool {
    let mut seen = HashMap::new();
    slot.figures.iter().all(|figure| {
        let throw = latest_throw(fit, figure).and_then(|now| now.throw);
        *seen.entry(throw).or_insert(figure.value) == figure.value
    })
}

/// Whether a figure that leaves its role could still be innocent.
fn has_excuse(case: &Case, figure: &Figure, role: Role) -> bool {
    let fit = case.fit;
    let means_more = |&other: &Role| other.kind() > RoleKind::Throw && fit.fits(figure, other);
    match role.kind() {
        // A sum may be shown before it is doubled.
        RoleKind::Throw => latest_throw(fit, figure).is_none_or(|now| {
            let mut figures = fit
                .slots
                .iter()
                .filter(|slot| {
                    fit.common_role(slot) == Some(Role::Points) || slot.figures.len() < 3
                })
                .flat_map(|slot| &slot.figures);
            figures.any(|other| {
                other.run == figure.run
                    && (figure.at..now.until).contains(&other.at)
                    && other.value == now.points
            })
        }),
        _ if figure.value == case.assignment.goal() || fit.roles().iter().any(means_more) => true,
        // A computer may have made a move that was misread.
        RoleKind::Bank => {
            let turns = &fit.sheet.games[fit.sheet.game_at(figure.run, figure.at)].turns;
            let is_persons =
                fit.sheet.is_duel && matches!(role, Role::BankOf(0) | Role::BankAndTurnOf(0));
            !is_persons && turns.iter().any(|turn| turn.is_automatic())
        }
        RoleKind::Turn | RoleKind::Count => false,
    }
}

fn latest_throw<'a>(fit: &'a Fit, figure: &Figure) -> Option<&'a Moment> {
    fit.moments_at(figure)
        .filter(|now| now.throws_in_turn > 0)
        .last()
}

/// Names the pigs, since a wrong score for one pair is the usual cause.
fn cause(case: &Case, figure: &Figure) -> String {
    match latest_throw(case.fit, figure).map(|now| (now.throw, now.points)) {
        Some((Some(Throw::Pigs(first, second)), points)) => {
            format!(
                " after {} and {}, which should score {points}",
                first.printed_name(),
                second.printed_name()
            )
        }
        _ => String::new(),
    }
}

fn correction(case: &Case, figure: &Figure, role: Role) -> String {
    let fit = case.fit;
    let now = latest_throw(fit, figure).or_else(|| fit.moments_at(figure).last());
    let what = role.describe(|seat| case.names.of(seat));
    match now.and_then(|now| role.value(now, fit.sheet.seats, case.assignment)) {
        Some(right) => format!(
            "In the marked line, {what} should be {right}, not {}.",
            figure.value
        ),
        None => format!("In the marked line, {what} can't be {}.", figure.value),
    }
}

/// In a printout, a number that comes only once or twice hasn't shown itself to be mere wording.
fn is_lone_stranger(case: &Case, slot: &Slot) -> bool {
    let is_stranger = |figure: &Figure| {
        figure.value != case.assignment.goal()
            && !case
                .fit
                .roles()
                .iter()
                .any(|&role| case.fit.fits(figure, role))
    };
    case.is_printout()
        && slot.figures.len() < 3
        && case.fit.meaning(case.text, slot) == Meaning::Wording
        && slot.figures.iter().any(is_stranger)
}

fn doubt(case: &Case, slot: &Slot) -> Problem {
    let likeliest = likeliest_role(case.fit, slot).filter(|(_, hits, misses)| *hits > misses.len());
    let miss = likeliest.and_then(|(role, _, misses)| Some((role, *misses.first()?)));
    let (figure, guess) = match miss {
        Some((role, figure)) => {
            let what = role.describe(|seat| case.names.of(seat));
            (figure, format!(" Elsewhere it is {what}."))
        }
        None => (&slot.figures[slot.figures.len() / 2], String::new()),
    };
    let message = format!(
        "A number isn't understood. The {} in the marked line doesn't follow from the rules.{guess} If it is no score, pass over such lines with --ignore.",
        figure.value
    );
    case.show_up_to(Problem::doubt(message), figure.run, figure.at)
}

fn odd_message(what: Odd) -> &'static str {
    match what {
        Odd::RollIgnored => {
            "An answer to roll brought no throw. If it was the wrong answer, use --roll and --hold."
        }
        Odd::HoldIgnored => {
            "An answer to hold brought another throw. If it was the wrong answer, use --roll and --hold."
        }
        Odd::NotAsked => {
            "A player's turn seems to end, or go on, without a question. If one was misread, use --roll and --hold."
        }
        Odd::OtherPlayer => {
            "After an answer to roll, somebody else threw. If it was the wrong answer, use --roll and --hold."
        }
        Odd::BadThrow => {
            "A throw can't be made out. If the line shows none, pass over it with --ignore."
        }
    }
}
