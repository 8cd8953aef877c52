//! What a printed number should be, going by its label, the name beside it and the place of its line.
//!
//! Without this, a program that printed the wrong variable would pass, since that is a right number
//! too. These rules are blunt, so a number that breaks one is only ever a doubt.

use super::case::{Case, place};
use super::phrase::{Label, Token};
use crate::learn::{Figure, Meaning, Role, RoleKind, RoleSet, Seating, Slot};
use crate::transcript::{Sense, is_any};

pub(super) struct Demand {
    /// Whether the number must follow from the rules at all. The 6 of "a 6-sided die" needn't.
    pub(super) is_binding: bool,
    /// Whether its words call it a score, or say whose it is.
    pub(super) is_named: bool,
    /// The roles that may explain it.
    pub(super) roles: RoleSet,
    /// Whether it speaks of the move just made, and so not of the turn that is about to begin.
    looks_back: bool,
}

impl Demand {
    pub(super) fn of(case: &Case, slot: &Slot) -> Self {
        let (fit, phrase) = (case.fit, &case.phrases[slot.template]);
        let is_heading = case
            .headings
            .contains(&case.text.templates[slot.template].shape);
        let label = own_label(case, slot).or_else(|| label_of_other_seat(case, slot));
        let owner =
            name_before(case, slot).or_else(|| label.and(sole_name(case, slot, is_heading)));
        let is_owners_move = |seat| {
            let mut moments = slot.figures.iter().map(|figure| fit.moment_of(figure));
            moments.all(|now| now.is_some_and(|now| now.seat == seat))
        };
        // Among people, an overall score with no name in its line is the mover's.
        let is_movers = label == Some(Label::Overall)
            && fit.sheet.has_only_people
            && !phrase
                .tokens()
                .any(|token| case.names.seat(token.text()).is_some());
        let is_own = |role: Role| match (role.seat(), owner) {
            _ if let Role::TurnOf(seat) = role => {
                owner.map_or(phrase.figures() > 1, |it| it == seat)
            }
            (Some(seat), Some(owner)) => seat == owner,
            (None, Some(owner)) if role.is_banked_score() => {
                role.is_movers() && is_owners_move(owner)
            }
            _ => !is_movers || !role.is_banked_score() || role.is_movers(),
        };
        // A total from before the last move needs the new one beside it, as in `12 + 4 = 16`.
        let may_be_old = phrase.has(Sense::Past) || phrase.figures() > 2;
        let (least, is_no_bank) = (least_kind(case, slot, label), is_no_bank(case, slot));
        let is_named = label.is_some() || owner.is_some();
        let allows = |role: Role| {
            is_own(role)
                && (role.kind() >= least || role.kind() == RoleKind::Count)
                && (role.kind() > RoleKind::Count || slot.varies() || !is_named)
                && !(is_no_bank && role.is_banked_score())
                && (!role.is_old() || may_be_old)
                && label.is_none_or(|label| {
                    fits_label(case, label, role, owner.is_some() || phrase.figures() > 1)
                })
        };
        let first = slot.figures[0].value;
        let is_binding = match fit.meaning(case.text, slot) {
            Meaning::Die => label.is_some_and(Label::is_exact),
            // In a printout, a number that comes only once or twice hasn't shown itself to be wording.
            Meaning::Wording => {
                let is_rare = case.is_printout() && slot.figures.len() < 3;
                first != case.assignment.goal()
                    && (label.is_some() || owner.is_some() && first == 0 || is_rare)
            }
            Meaning::Role(_) | Meaning::Roles(_) | Meaning::Unexplained => true,
        };
        Self {
            is_binding,
            is_named,
            roles: fit.roles_where(allows),
            looks_back: if is_heading {
                owner.is_some_and(is_owners_move)
            } else {
                is_named
            },
        }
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

/// A turn total may be that of an earlier turn if it has a name, or stands in a list of several.
fn fits_label(case: &Case, label: Label, role: Role, may_be_earlier: bool) -> bool {
    let is_turn = role.kind() == RoleKind::Turn && (may_be_earlier || !role.is_recap());
    match label {
        Label::Throw => matches!(role, Role::Face | Role::Points),
        Label::Turn => is_turn,
        Label::Overall if case.fit.reading.seating == Seating::OneTurn => is_turn,
        Label::Overall => role.is_banked_score(),
        Label::SomeSum => is_turn || role.is_banked_score(),
        Label::SomeScore => role.kind() == RoleKind::Throw || is_turn || role.is_banked_score(),
    }
}

fn own_label(case: &Case, slot: &Slot) -> Option<Label> {
    let phrase = &case.phrases[slot.template];
    let is_name =
        |word: &str| case.names.seat(word).is_some() || phrase.names().any(|name| name == word);
    phrase.label(slot.place, is_name)
}

/// A kind of line means the same for every seat. So a sum in one seat's line is a sum in the others'.
fn label_of_other_seat(case: &Case, slot: &Slot) -> Option<Label> {
    let kind = |slot: &Slot| (case.text.templates[slot.template].shape, slot.place);
    let seats = |slot: &Slot| {
        let names = case.phrases[slot.template].names();
        names
            .map(|name| case.names.seat(name))
            .collect::<Option<Vec<_>>>()
    };
    let is_sibling = |other: &&Slot| {
        let is_another_seats = || {
            seats(other)
                .zip(seats(slot))
                .is_some_and(|(theirs, own)| theirs != own)
        };
        other.figures.len() >= 10 && kind(other) == kind(slot) && is_another_seats()
    };
    let siblings = case.fit.slots.iter().filter(is_sibling);
    let labels = siblings.filter_map(|other| match case.fit.meaning(case.text, other) {
        Meaning::Role(role) if role.is_banked_score() => Some(Label::Overall),
        Meaning::Role(role) if role.kind() == RoleKind::Turn && !role.is_recap() => {
            Some(Label::Turn)
        }
        _ => None,
    });
    labels.max_by_key(|&label| label == Label::Overall)
}

/// The seat that is named just before the number.
fn name_before(case: &Case, slot: &Slot) -> Option<usize> {
    use Sense::*;
    let phrase = &case.phrases[slot.template];
    let seat = |token: &Token| case.names.seat(token.text());
    // Each name may come after its score, as in `41 Ann, 53 Bob`. And in `Winner: Bob (41-53)`, the
    // name belongs to neither number.
    if phrase.tokens().next_back().and_then(seat).is_some() || phrase.starts_pair(slot.place) {
        return None;
    }
    let mut unknown = 0;
    for (_, token) in phrase.lead_in(slot.place).iter().rev() {
        unknown += usize::from(!is_any(&[Filler, Score, Overall, Player], token.text()));
        if seat(token).is_some()
            || unknown > 1
            || is_any(&[Rival, You, Computer, Denial], token.text())
        {
            return seat(token);
        }
    }
    None
}

/// The seat of a line with one name and one number, such as "Ann holds, and now has 30". "You" is
/// that player only in a line that opens a turn.
fn sole_name(case: &Case, slot: &Slot, is_heading: bool) -> Option<usize> {
    let phrase = &case.phrases[slot.template];
    let [name] = Vec::from_iter(phrase.names())[..] else {
        return None;
    };
    let has_other = phrase.has(Sense::Rival) || phrase.has(Sense::You) && !is_heading;
    case.names
        .seat(name)
        .filter(|_| phrase.figures() == 1 && !has_other)
}

/// The least that a "score" or a "total" must sum up. It may be one throw's, but not once the turn is
/// over, nor after another number that is the throw's. In a game's result it is a banked score.
fn least_kind(case: &Case, slot: &Slot, label: Option<Label>) -> RoleKind {
    use Sense::*;
    let phrase = &case.phrases[slot.template];
    let words = Vec::from_iter(
        phrase
            .lead_in(slot.place)
            .iter()
            .map(|(_, token)| token.text()),
    );
    let moments = || {
        slot.figures
            .iter()
            .filter_map(|figure| case.fit.moment_of(figure))
    };
    let ends_turn = moments().all(|now| now.at_risk == 0) && moments().any(|now| now.turn > 0);
    let follows_throw = slot.place > 0 && phrase.figures() > 1 && Sum.is_among(&words);
    if label != Some(Label::SomeScore) || [Threw, Roll].iter().any(|it| it.is_among(&words)) {
        RoleKind::Count
    } else if ends_turn
        && (words.ends_with(&["now", "has"]) || words.first() == Some(&"with") && phrase.has(Win))
    {
        RoleKind::Bank
    } else if ends_turn || follows_throw {
        RoleKind::Turn
    } else {
        RoleKind::Count
    }
}

/// Whether it is the number of `Round 12`, or only repeats the first number of `52 to 52`.
fn is_no_bank(case: &Case, slot: &Slot) -> bool {
    let phrase = &case.phrases[slot.template];
    let is_echo = |before: usize| {
        let mut entries = slot.figures.iter().map(|figure| case.entry(place(figure)));
        phrase.starts_pair(before) && entries.all(|it| it.values[before] == it.values[slot.place])
    };
    matches!(phrase.lead_in(slot.place), [(_, word)] if word.text() == "round")
        || slot.place.checked_sub(1).is_some_and(is_echo)
}
