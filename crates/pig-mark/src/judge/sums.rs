//! What a number's place rules out, where its words don't say just which score it is.

use super::case::{Case, Place, place};
use super::finding::{Finding, Kind};
use super::phrase::{Label, Token};
use crate::learn::{Figure, Meaning, Role, RoleKind, Seating, Shows, Slot};
use crate::transcript::{Sense, is_any};

/// A score where none belongs, though it is a right one.
pub(super) fn check(case: &Case) -> Option<Finding> {
    let charge = |is_wrong: fn(&Case, &Slot) -> bool, message: &str| {
        let slots = case
            .fit
            .slots
            .iter()
            .filter(|slot| slot.varies() && is_wrong(case, slot));
        let places: Vec<Place> = slots.flat_map(|slot| &slot.figures).map(place).collect();
        (!places.is_empty()).then(|| case.charge(Kind::Score, message, &places).into())
    };
    charge(
        is_echo,
        "The result gives one player's score twice. It should give each player's.",
    )
    .or_else(|| charge(is_no_count, "The number of the round is a player's score."))
}

/// Whether "Round 12" is in truth a banked score.
fn is_no_count(case: &Case, slot: &Slot) -> bool {
    let phrase = &case.phrases[slot.template];
    let mut pairs = phrase.pairs();
    pairs.any(|pair| pair == ("round", &Token::Figure(slot.place)))
        && phrase
            .lead_in(slot.place)
            .iter()
            .all(|(_, token)| ["after", "round"].contains(&token.text()))
        && case
            .fit
            .common_role(slot)
            .is_some_and(Role::is_banked_score)
}

/// The least that a number must sum up, by its words and its place in the game.
pub(super) fn least_kind(case: &Case, slot: &Slot, label: Option<Label>) -> Option<RoleKind> {
    use Sense::*;
    let phrase = &case.phrases[slot.template];
    let lead_in = phrase.lead_in(slot.place).iter();
    let words: Vec<&str> = lead_in.map(|(_, token)| token.text()).collect();
    let has_any = |senses: &[Sense]| senses.iter().any(|&sense| phrase.has(sense));
    let moments = || {
        slot.figures
            .iter()
            .filter_map(|figure| case.fit.moment_of(figure))
    };
    let ends_turn = || moments().all(|now| now.at_risk == 0) && moments().any(|now| now.turn > 0);
    let is_game = case.fit.reading.seating != Seating::OneTurn && !has_any(&[Turn, Pot]);
    let has_now = label == Some(Label::SomeScore) && words.ends_with(&["now", "has"]);
    let may_be_throw = has_any(&[Threw, Roll, Die, Past]);
    if !may_be_throw && is_game && (has_now && ends_turn() || is_bare_result(case, slot)) {
        return Some(RoleKind::Bank);
    }
    let is_turns_result = !may_be_throw && phrase.has(Score) && ends_turn();
    (is_turns_result || is_total(case, slot, label, &words)).then_some(RoleKind::Turn)
}

/// Whether the `words` before a number call it a total, and it can't be that of one throw.
fn is_total(case: &Case, slot: &Slot, label: Option<Label>, words: &[&str]) -> bool {
    use Sense::*;
    let phrase = &case.phrases[slot.template];
    let follows_throw =
        || (0..slot.place).any(|other| phrase.label(other, |_| false) == Some(Label::Throw));
    let mut totals = [Role::Turn, Role::BankAndTurn].into_iter();
    label == Some(Label::SomeScore)
        && Sum.is_among(words)
        && ![Threw, Roll].iter().any(|sense| sense.is_among(words))
        && (!case.assignment.has_pigs() || follows_throw())
        && !totals.any(|role| is_shown_elsewhere(case, slot, role))
}

/// Whether a number stands in a line about the winner with no word that could make it anything but
/// a score, as in "Ann wins, 52 to 40". In "Ann scores 12 and wins" it may be a turn's.
fn is_bare_result(case: &Case, slot: &Slot) -> bool {
    use Sense::*;
    let phrase = &case.phrases[slot.template];
    let is_plain = |token: &Token| match token {
        Token::Word(word) => is_any(&[Win, Score, Filler, Joint, Player, You, Computer], word),
        _ => true,
    };
    let figure = Token::Figure(slot.place);
    let mut earlier = phrase.tokens().take_while(|&token| *token != figure);
    earlier.any(|token| Win.is(token.text()))
        && phrase
            .clause_of(slot.place)
            .iter()
            .all(|(_, token)| is_plain(token))
        && slot
            .figures
            .iter()
            .all(|figure| is_after_game(case, figure))
}

fn is_after_game(case: &Case, figure: &Figure) -> bool {
    let game = case.fit.sheet.games.get(case.fit.game_of(figure));
    let last = game.and_then(|game| game.turns.last()?.last_move());
    last.is_some_and(|last| last < figure.at)
}

/// Whether such a result gives the same number twice, and this is the second.
fn is_echo(case: &Case, slot: &Slot) -> bool {
    let clause = case.phrases[slot.template].clause_of(slot.place);
    let is_alike = |before: usize| {
        let mut entries = slot.figures.iter().map(|figure| case.entry(place(figure)));
        clause
            .iter()
            .any(|(_, token)| *token == Token::Figure(before))
            && entries.all(|entry| entry.values[before] == entry.values[slot.place])
    };
    slot.place.checked_sub(1).is_some_and(is_alike) && is_bare_result(case, slot)
}

/// Whether some slot as common as this one shows the score rightly.
pub(super) fn is_shown_elsewhere(case: &Case, slot: &Slot, role: Role) -> bool {
    let is_same = |shown: Role| {
        shown == role
            || role.variants().contains(&shown)
            || role.is_banked_score() && shown.is_movers()
    };
    let mut common = case
        .fit
        .slots
        .iter()
        .filter(|other| 2 * other.figures.len() >= slot.figures.len());
    common.any(|other| match case.fit.meaning(case.text, other) {
        Meaning::Source(Shows::Face(_)) => role.kind() == RoleKind::Throw,
        meaning => meaning.role().is_some_and(is_same),
    })
}
