//! Are the printed numbers right?

use std::collections::{BTreeMap, BTreeSet};

use pig_core::{Decision, Throw};

use super::case::{Case, Place, place};
use super::demand::{Demand, headings};
use super::ending::is_overtime;
use super::finding::{Finding, Kind};
use super::misfit::{MIN_STEPS, Misfit};
use super::phrase::Label;
use super::sums;
use crate::learn::{Close, Figure, Meaning, Role, RoleKind, Slot};
use crate::transcript::Sense;

/// Play is orderly if no more than one turn in this many has a move that can't be followed.
const TURNS_PER_ODDITY: usize = 50;
/// A wrong throw is reported before earlier numbers if it comes in this many runs.
const RUNS_TO_LEAD: usize = 3;
const MAX_DOUBTS: usize = 3;

#[derive(Default)]
pub(super) struct Figures {
    /// The wrong number to report, or else those that aren't understood. With none, all are explained.
    pub(super) findings: Vec<Finding>,
    /// The games in which a common number leaves the rules before they should have ended.
    pub(super) spoilt_games: BTreeSet<usize>,
}

pub(super) fn check(case: &Case) -> Figures {
    let headings = headings(case);
    let slots = case
        .fit
        .slots
        .iter()
        .filter(|slot| !slot.figures.is_empty());
    let misfits: Vec<Misfit> = slots
        .filter_map(|slot| Misfit::find(case, slot, &Demand::of(case, slot, &headings)))
        .collect();
    let common = misfits
        .iter()
        .filter(|misfit| misfit.slot.figures.len() > case.fit.sheet.games.len());
    let mut findings = findings(case, &misfits);
    if findings.is_empty() {
        findings.extend(sums::check(case));
    }
    Figures {
        spoilt_games: common
            .flat_map(|misfit| &misfit.misses)
            .filter(|figure| !is_overtime(case, place(figure)))
            .map(|figure| case.fit.game_of(figure))
            .collect(),
        findings,
    }
}

fn findings(case: &Case, misfits: &[Misfit]) -> Vec<Finding> {
    // A wrong number spoils those after it, so only the first of each game counts.
    let mut firsts: BTreeMap<usize, (&Figure, &Misfit)> = BTreeMap::new();
    // A throw's own score rests on no reading of the turns, and a wrong one can derail that reading.
    let is_throws = |misfit: &Misfit| {
        let misses = misfit.misses.iter();
        let certain = misses.filter(|figure| is_certain(case, figure, misfit));
        misfit.role == Role::Points
            && misfit.is_mostly_right()
            && BTreeSet::from_iter(certain.map(|figure| figure.run)).len() >= RUNS_TO_LEAD
    };
    let has_wrong_throw = misfits.iter().any(is_throws);
    for misfit in misfits.iter().filter(|misfit| {
        misfit.is_score && knows_moves(case, misfit) && (is_throws(misfit) || !has_wrong_throw)
    }) {
        for &figure in misfit
            .misses
            .iter()
            .filter(|figure| is_certain(case, figure, misfit))
        {
            let first = firsts
                .entry(case.fit.game_of(figure))
                .or_insert((figure, misfit));
            if figure.at < first.0.at {
                *first = (figure, misfit);
            }
        }
    }
    // The one that comes soonest in its run needs the least to be followed.
    let Some(&(figure, misfit)) = firsts.values().min_by_key(|(figure, _)| figure.at) else {
        let strangers = case
            .fit
            .slots
            .iter()
            .filter(|slot| is_lone_stranger(case, slot));
        let doubts = misfits
            .iter()
            .map(|misfit| doubt(case, misfit.slot, Some(misfit)));
        let strangers = strangers.map(|slot| doubt(case, slot, None));
        return doubts.chain(strangers).take(MAX_DOUBTS).collect();
    };
    let instead = shown_instead(case, misfit.slot)
        .filter(|&role| role != misfit.role && misfit.slot.varies());
    let instead = instead.map(|role| format!(" What it shows is {}.", describe(case, role)));
    let message = correction(case, figure, misfit.role) + &instead.unwrap_or_default();
    let others = firsts.values().map(|(other, _)| place(other));
    let places: Vec<Place> = [place(figure)].into_iter().chain(others).collect();
    vec![case.charge(Kind::Score, message, &places).into()]
}

/// Whether some sum bears the moves out. If none does, they must at least look like a game of Pig:
/// the players named take turns, and nearly every answer has its effect. Odd moves may also come of
/// the fault, in a sum that was right until then. If no turn ends in a bust, the busts were missed.
fn knows_moves(case: &Case, misfit: &Misfit) -> bool {
    let sheet = &case.fit.sheet;
    let has_busts = sheet.turns().any(|turn| turn.close == Close::Thrown);
    let takes_turns = case.fit.names_agree || case.text.players_named() < 2;
    let is_orderly = TURNS_PER_ODDITY * sheet.oddities.len() <= sheet.turns().count()
        || misfit.hits >= 2 * misfit.misses.len();
    let is_borne_out =
        || misfit.is_mostly_right() || case.fit.proof(case.text, RoleKind::Turn) >= MIN_STEPS;
    has_busts && (takes_turns && is_orderly || is_borne_out())
}

/// The score that a slot does show, if it shows one.
fn shown_instead(case: &Case, slot: &Slot) -> Option<Role> {
    let meaning = case
        .fit
        .role_among(case.text, slot, |figure| figure.roles_after_move);
    let Some(Meaning::Role(role)) = meaning else {
        return None;
    };
    (role.is_score() || role.is_old() || role == Role::RivalBank).then_some(role)
}

fn describe(case: &Case, role: Role) -> String {
    role.describe(|seat| case.names.of(seat))
}

/// Says what a figure should have been.
pub(super) fn correction(case: &Case, figure: &Figure, role: Role) -> String {
    let mut what = describe(case, role);
    what[..1].make_ascii_uppercase();
    let Some((now, due)) = case.fit.moment_of(figure).zip(case.fit.due(figure, role)) else {
        return format!("{what} can't be {}.", figure.signed());
    };
    let cause = match (role.kind(), now.throw) {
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
    };
    format!("{what} is {}, but should be {due}{cause}.", figure.signed())
}

/// Whether the moves that lead to a figure are beyond doubt, and it can't be innocent.
fn is_certain(case: &Case, figure: &Figure, misfit: &Misfit) -> bool {
    let sheet = &case.fit.sheet;
    if sheet
        .oddities
        .iter()
        .any(|oddity| oddity.run == figure.run && oddity.at < figure.at)
    {
        return false;
    }
    // Once a game should be over, a program may take an answer in ways that play never showed.
    if is_overtime(case, place(figure)) {
        return false;
    }
    if misfit.role == Role::Turn && adds_to_last(case, figure, misfit.slot) {
        return false;
    }
    // A sum of pigs may be shown before it is doubled.
    if misfit.role == Role::Points {
        let due = case.fit.due(figure, Role::Points);
        let mut later = case.text.entries[figure.run]
            .iter()
            .skip(figure.at + 1)
            .take(2);
        let is_new = |entry: &&crate::learn::Entry| {
            case.text.shapes[entry.shape].count < misfit.slot.figures.len()
        };
        return !later.any(|entry| {
            is_new(&entry)
                && case
                    .text
                    .figures(entry)
                    .any(|(_, value)| Some(value) == due)
        });
    }
    // A winner's score is sometimes shown as just the goal.
    figure.value != case.assignment.goal() || case.fit.due(figure, misfit.role) < Some(figure.value)
}

/// Whether a figure is the one before it plus one throw that was asked for. Whatever the reading
/// says, such lines show no fault.
fn adds_to_last(case: &Case, figure: &Figure, slot: &Slot) -> bool {
    let earlier = &slot.figures[..slot
        .figures
        .partition_point(|other| place(other) < place(figure))];
    let Some((last, now)) = earlier
        .last()
        .filter(|last| last.run == figure.run)
        .zip(case.fit.moment_of(figure))
    else {
        return false;
    };
    let between = &case.text.entries[figure.run][last.at..=figure.at];
    let throws = between[1..]
        .iter()
        .filter(|entry| case.fit.reading.cues[entry.shape].shows.is_some());
    let decisions: Vec<_> = between[..between.len() - 1]
        .iter()
        .filter_map(|entry| entry.decision)
        .collect();
    now.points > 0
        && last.signed() + i64::from(now.points) == figure.signed()
        && throws.count() == 1
        && decisions == [Decision::Roll]
}

/// In a printout, a number that comes only once or twice hasn't shown itself to be mere wording.
fn is_lone_stranger(case: &Case, slot: &Slot) -> bool {
    let is_stranger = |figure: &Figure| figure.value != case.assignment.goal() && figure.roles == 0;
    case.is_printout()
        && slot.figures.len() < 3
        && case.fit.meaning(case.text, slot) == Meaning::Wording
        && slot.figures.iter().any(is_stranger)
}

fn doubt(case: &Case, slot: &Slot, misfit: Option<&Misfit>) -> Finding {
    let near = misfit.filter(|misfit| misfit.is_score || misfit.hits > misfit.misses.len());
    if let Some((misfit, &figure)) = near.and_then(|misfit| Some((misfit, misfit.misses.first()?)))
    {
        let (value, what) = (figure.signed(), describe(case, misfit.role));
        let message = format!(
            "A number isn't understood. The {value} in the marked line seems to be {what}, but doesn't follow from the moves."
        );
        return case.doubt(message, place(figure));
    }
    // Passing over a line can't help if its other numbers are needed.
    let figure = &slot.figures[slot.figures.len() / 2];
    let template = &case.text.templates[slot.template];
    let is_needed = |other: &Slot| {
        let meaning = case.fit.meaning(case.text, other);
        matches!(meaning, Meaning::Source(_))
            || meaning
                .role()
                .is_some_and(|role| role.kind() > RoleKind::Count)
    };
    let slots = &case.fit.slots[template.first_slot..][..case.entry(place(figure)).values.len()];
    let phrase = &case.phrases[slot.template];
    let is_labelled = (phrase.label(slot.place, |_| false)).is_some_and(|it| it != Label::Die)
        || (phrase.lead_in(slot.place).iter()).any(|(_, word)| Sense::Score.is(word.text()));
    let advice = if is_labelled || slots.iter().any(is_needed) {
        ""
    } else {
        " If it is no score, pass over such lines with --ignore."
    };
    let value = figure.signed();
    case.doubt(format!("A number isn't understood. The {value} in the marked line doesn't follow from the rules.{advice}"), place(figure))
}
