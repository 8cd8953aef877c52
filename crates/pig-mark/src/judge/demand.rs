//! What a printed number must be, by its label, the name before it, and the place of its line.

use std::collections::BTreeSet;

use super::case::Case;
use super::phrase::{Label, Token};
use super::sums::least_kind;
use crate::learn::{Figure, Meaning, Role, RoleKind, RoleSet, Seating, Shows, Slot};
use crate::transcript::{Sense, is_any};

/// An old total is no fault if the new one is within this many lines of it.
const BESIDE: usize = 2;

pub(super) struct Demand {
    pub(super) label: Option<Label>,
    /// The seat whose name stands before the number.
    pub(super) owner: Option<usize>,
    /// The roles that may explain it.
    pub(super) roles: RoleSet,
    /// Whether it speaks of the move just made, and so not of the turn that is about to begin.
    pub(super) looks_back: bool,
}

/// The shapes that come before a run's first throw, and so may be about the turn to come.
pub(super) fn headings(case: &Case) -> BTreeSet<usize> {
    let runs = case.text.entries.iter().enumerate();
    let opening =
        runs.flat_map(|(run, entries)| entries.iter().take(case.fit.sheet.first_throw(run)));
    opening.map(|entry| entry.shape).collect()
}

impl Demand {
    pub(super) fn of(case: &Case, slot: &Slot, headings: &BTreeSet<usize>) -> Self {
        let (fit, phrase) = (case.fit, &case.phrases[slot.template]);
        let label = own_label(case, slot).or_else(|| label_of_other_seat(case, slot));
        let owner = owner(case, slot).or_else(|| addressee(case, slot, headings));
        let is_heading = headings.contains(&case.text.templates[slot.template].shape)
            || label == Some(Label::Turn)
                && owner.is_some_and(|(seat, _)| comes_before_first_move(case, slot, seat));
        let is_movers = is_movers(case, slot, label);
        let is_beside = |old: Role| has_new_value_beside(case, slot, old, label, headings);
        let may_be_old = |role: Role| phrase.has(Sense::Past) || is_beside(role);
        let is_owners_move = |seat| {
            slot.figures
                .iter()
                .all(|figure| fit.moment_of(figure).is_some_and(|now| now.seat == seat))
        };
        let least = least_kind(case, slot, label).unwrap_or(RoleKind::Count);
        let allows = |role: Role| {
            let is_own = match (role.seat(), owner) {
                _ if let Role::TurnOf(seat) = role => {
                    owner.map_or_else(|| has_place_on_board(case, seat), |(it, _)| it == seat)
                }
                (Some(seat), Some((owner, _))) => seat == owner,
                (None, Some((owner, is_proper))) if role.is_banked_score() => {
                    role.is_movers() && (!is_proper || is_owners_move(owner))
                }
                _ => !is_movers || !role.is_banked_score() || role.is_movers(),
            };
            let is_named_score = role.kind() > RoleKind::Count || owner.is_none() || slot.varies();
            is_own
                && is_named_score
                && (role.kind() >= least || role.kind() == RoleKind::Count)
                && (!role.is_old() || may_be_old(role))
                && label.is_none_or(|label| fits_label(case, label, role))
        };
        let is_always_zero = slot.figures.iter().all(|figure| figure.value == 0);
        Self {
            label,
            owner: owner.map(|(seat, _)| seat),
            roles: fit.roles_where(allows),
            looks_back: !is_heading && (is_movers || is_always_zero)
                || owner.is_some_and(|(seat, is_proper)| {
                    !is_heading || is_proper && is_owners_move(seat)
                }),
        }
    }

    /// Whether the words say just which number it is.
    pub(super) fn is_exact(&self) -> bool {
        self.label.is_some_and(Label::is_exact)
    }

    pub(super) fn roles_of(&self, figure: &Figure) -> RoleSet {
        self.roles
            & if self.looks_back {
                figure.roles_after_move
            } else {
                figure.roles
            }
    }
}

/// Whether a number with no name may be one seat's turn total in every seat's turns. Among people it
/// takes a like number for another seat, or else it is the wrong player's variable.
fn has_place_on_board(case: &Case, seat: usize) -> bool {
    let mut roles = (case.fit.slots.iter().filter(|slot| slot.varies()))
        .filter_map(|slot| case.fit.common_role(slot));
    !case.fit.sheet.has_only_people
        || roles.any(|role| matches!(role, Role::TurnOf(other) if other != seat))
}

/// Whether a slot is printed before `seat` has moved, though others may have.
fn comes_before_first_move(case: &Case, slot: &Slot, seat: usize) -> bool {
    let mut runs = slot.figures.chunk_by(|a, b| a.run == b.run);
    runs.all(|figures| {
        let moves = case.fit.sheet.moments[figures[0].run].iter();
        (moves.take_while(|now| now.from <= figures[0].at))
            .all(|now| now.is_start || now.seat != seat || now.throw.is_none())
    })
}

fn fits_label(case: &Case, label: Label, role: Role) -> bool {
    let is_turn = role.kind() == RoleKind::Turn && !role.is_recap();
    match label {
        Label::Die | Label::Throw => matches!(role, Role::Face | Role::Points),
        Label::Turn => is_turn,
        Label::Overall if case.fit.reading.seating == Seating::OneTurn => is_turn,
        Label::Overall => role.is_banked_score(),
        Label::SomeSum => is_turn || role.is_banked_score(),
        Label::SomeScore => role.kind() == RoleKind::Throw || is_turn || role.is_banked_score(),
    }
}

fn own_label(case: &Case, slot: &Slot) -> Option<Label> {
    let is_name = |word: &str| {
        case.names.seat(word).is_some()
            || case.phrases[slot.template].names().any(|name| name == word)
    };
    let label = case.phrases[slot.template].label(slot.place, is_name)?;
    // "Rolled 18" may sum up pigs, or a computer's turn, so long as some other line shows the die.
    let shows_die = || {
        case.fit
            .reading
            .cues
            .iter()
            .any(|cue| matches!(cue.shows, Some(Shows::Face(_))))
    };
    (label != Label::Die || !case.assignment.has_pigs() && !shows_die()).then_some(label)
}

/// A kind of line means the same for every seat. So a sum in one seat's line is a sum in the others'.
fn label_of_other_seat(case: &Case, slot: &Slot) -> Option<Label> {
    let shape = |slot: &Slot| case.text.templates[slot.template].shape;
    let seats = |slot: &Slot| {
        let names = case.phrases[slot.template].names();
        names
            .map(|name| case.names.seat(name))
            .collect::<Option<Vec<_>>>()
    };
    let siblings = case.fit.slots.iter().filter(|other| {
        other.figures.len() >= 10
            && (shape(other), other.place) == (shape(slot), slot.place)
            && seats(other)
                .zip(seats(slot))
                .is_some_and(|(theirs, own)| theirs != own)
    });
    let roles = siblings.filter_map(|other| match case.fit.meaning(case.text, other) {
        Meaning::Role(role) => Some(role),
        _ => None,
    });
    let labels = roles.map(|role| match role.kind() {
        RoleKind::Turn if !role.is_recap() => Some(Label::Turn),
        RoleKind::Bank if role.is_banked_score() => Some(Label::Overall),
        _ => None,
    });
    labels
        .max_by_key(|label| *label == Some(Label::Overall))
        .flatten()
}

/// The seat that is named just before the number, and whether by a proper name. "Your score" may be
/// printed for a computer too.
fn owner(case: &Case, slot: &Slot) -> Option<(usize, bool)> {
    use Sense::*;
    let phrase = &case.phrases[slot.template];
    let seat = |token: &Token| case.names.seat(token.text());
    // A line that ends with a name may have each name after its score.
    if phrase.tokens().next_back().and_then(seat).is_some() {
        return None;
    }
    let mut unknown = 0;
    for (_, token) in phrase.lead_in(slot.place).iter().rev() {
        if let Some(seat) = seat(token) {
            return Some((seat, matches!(token, Token::Name(_))));
        }
        unknown += usize::from(!is_any(&[Filler, Score, Overall, Player], token.text()));
        if unknown > 1 || is_any(&[Rival, You, Computer, Denial], token.text()) {
            return None;
        }
    }
    subject(case, slot)
}

/// The one player whom the line names, in "Ann holds and now has 30" or "Ann wins with 52 points".
fn subject(case: &Case, slot: &Slot) -> Option<(usize, bool)> {
    use Sense::*;
    let phrase = &case.phrases[slot.template];
    let lead_in = phrase.lead_in(slot.place).iter();
    let words: Vec<&str> = lead_in.map(|(_, token)| token.text()).collect();
    let [name] = phrase.names().collect::<Vec<_>>()[..] else {
        return None;
    };
    let seat = case.names.seat(name)?;
    // If it is the name that is wrong, the check of winners says so better.
    let has_won = |figure: &Figure| {
        let now = case.fit.moment_of(figure);
        now.is_some_and(|now| now.banks.iter().all(|&bank| bank <= now.banks[seat]))
    };
    let figures = phrase
        .tokens()
        .filter(|token| matches!(token, Token::Figure(_)));
    let is_subject = match words[..] {
        ["and", "has"] | ["and", "now", "has"] => true,
        ["with", ..] => {
            phrase.has(Win)
                && slot.figures.iter().all(has_won)
                && figures.count() == 1
                && phrase.label(slot.place, |_| false).is_some()
        }
        _ => false,
    };
    let has_other = [Rival, You, Computer, Lose]
        .iter()
        .any(|&sense| phrase.has(sense));
    (is_subject && !has_other).then_some((seat, true))
}

/// Among people, "you" in a line that opens somebody's turn is that player.
fn addressee(case: &Case, slot: &Slot, headings: &BTreeSet<usize>) -> Option<(usize, bool)> {
    let phrase = &case.phrases[slot.template];
    let mut lead_in = phrase.lead_in(slot.place).iter();
    let [name] = phrase.names().collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_addressed = case.fit.sheet.has_only_people
        && headings.contains(&case.text.templates[slot.template].shape)
        && phrase.has(Sense::Turn)
        && phrase.label(slot.place, |_| false).is_some()
        && lead_in.any(|(_, token)| Sense::You.is(token.text()));
    Some((case.names.seat(name).filter(|_| is_addressed)?, true))
}

/// Whether a banked score here can only be the mover's: people are playing, nobody is named, and it
/// is called the overall score or stands beside the turn's.
fn is_movers(case: &Case, slot: &Slot, label: Option<Label>) -> bool {
    let (phrase, first) = (&case.phrases[slot.template], slot.figures[0]);
    let above = &case.phrases[case.entry((first.run, first.at.saturating_sub(1))).template];
    let is_figure = |token: &&Token| matches!(token, Token::Figure(_));
    let names_somebody = |phrase: &super::phrase::Phrase| {
        phrase
            .tokens()
            .any(|token| case.names.seat(token.text()).is_some())
    };
    let labels: Vec<_> = (phrase.tokens())
        .filter_map(|token| match token {
            Token::Figure(place) if *place != slot.place => Some(phrase.label(*place, |_| false)),
            _ => None,
        })
        .collect();
    let is_under_name = names_somebody(above)
        && !above.tokens().any(|token| is_figure(&token))
        && case
            .entry((first.run, first.at.saturating_sub(1)))
            .decision
            .is_none();
    let is_alone = labels.iter().all(|&other| other == Some(Label::Turn));
    let is_called_so = label == Some(Label::Overall) || label.is_some() && !labels.is_empty();
    case.fit.sheet.has_only_people
        && !names_somebody(phrase)
        && !is_under_name
        && is_alone
        && is_called_so
}

/// Whether an old total is nearly always shown with the new one, as in `12 + 4 = 16`.
fn has_new_value_beside(
    case: &Case,
    slot: &Slot,
    old: Role,
    label: Option<Label>,
    headings: &BTreeSet<usize>,
) -> bool {
    let Some(new) = old.brought_up_to_date() else {
        return true;
    };
    let is_exact = label.is_some_and(Label::is_exact);
    let (old, new_set) = (
        case.fit.roles_where(|role| role == old),
        case.fit.roles_where(|role| role == new),
    );
    let old = slot
        .figures
        .iter()
        .filter(|figure| figure.roles_after_move & (old | new_set) == old);
    let (shown, alone): (Vec<&Figure>, _) = old.partition(|figure| {
        let entries = case.text.entries[figure.run]
            .iter()
            .take(figure.at + BESIDE + 1);
        let own = case.entry((figure.run, figure.at));
        // What was shown before the move was only a forecast.
        let moved = case.fit.moment_of(figure).map_or(0, |now| now.from);
        let mut near = entries
            .skip(figure.at.saturating_sub(BESIDE).max(moved))
            .filter(|entry| !is_exact || !headings.contains(&entry.shape))
            .filter(|entry| std::ptr::eq(*entry, own) || entry.shape != own.shape);
        let value = case.fit.due(figure, new);
        near.any(|entry| {
            case.text
                .figures(entry)
                .any(|(_, number)| Some(number) == value)
        })
    });
    shown.len() >= 3 * alone.len()
}
