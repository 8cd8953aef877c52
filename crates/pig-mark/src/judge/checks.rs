//! Every check that the marker makes, with what it needs and what it may conclude.

use super::case::Case;
use super::ending::Endings;
use super::figures::Figures;
use super::finding::{Checked, Evidence, Finding};
use super::limits::SUMS_TO_FOLLOW;
use super::odds::Odds;
use super::{aims, health, naming, play, single_turn, slip, turns, winner};
use crate::learn::{Close, RoleKind, Seating};

/// How well a program must be understood.
#[derive(Clone, Copy, PartialEq)]
enum Needs {
    Nothing,
    /// Its throws are found.
    Play,
    /// Every answer has its effect, and every turn ends for a reason.
    Moves,
    /// Every number follows from the rules, and is what its words say.
    Numbers,
    /// Both of those, and a score is seen to add up. No wrong reading gets so far by luck.
    Proof,
}

/// What a check may conclude.
#[derive(Clone, Copy)]
enum May {
    /// That a person should read a line.
    Doubt,
    /// That the program is at fault, given this much. With less, what it finds is only a doubt.
    Accuse(Needs),
}

type Check = (Needs, May, fn(&Survey) -> Option<Finding>);

/// Causes come before their consequences, since a report leads with the first finding.
#[rustfmt::skip]
const CHECKS: &[Check] = {
    use {May::*, Needs::*};
    &[
        (Nothing, Accuse(Nothing), |it| health::failure(&it.case.text.runs)),
        (Nothing, Accuse(Nothing), |it| play::result_alone(it.case)),
        (Nothing, Doubt,           |it| play::missing(it.case)),
        (Play,    Accuse(Proof),   |it| it.odds.impossible_face(it.case)),
        // A slip is only in the reading if it explains every number.
        (Play,    Accuse(Play),    |it| slip::named(it.case)),
        (Play,    Accuse(Moves),   |it| it.figures.in_the_assignments_words(it.case)),
        (Numbers, Accuse(Numbers), |it| turns::unasked(it.case)),
        (Numbers, Accuse(Numbers), |it| single_turn::ends_at_yes(it.case)),
        (Play,    Doubt,           |it| it.figures.first_departure(it.case)),
        (Play,    Doubt,           |it| turns::oddity(it.case)),
        (Proof,   Accuse(Proof),   |it| turns::swapped_answers(it.case)),
        (Numbers, Accuse(Proof),   |it| single_turn::goes_on_after_bust(it.case)),
        (Proof,   Doubt,           |it| single_turn::keeps_lost_points(it.case)),
        (Proof,   Doubt,           |it| single_turn::early_result(it.case)),
        (Proof,   Accuse(Proof),   |it| naming::wrong_mover(it.case)),
        (Proof,   Accuse(Proof),   |it| naming::stranger(it.case)),
        (Proof,   Accuse(Proof),   |it| it.endings.late(it.case)),
        (Proof,   Accuse(Proof),   |it| it.endings.early(it.case)),
        (Proof,   Doubt,           |it| turns::forced_hold(it.case)),
        (Proof,   Accuse(Proof),   |it| winner::wrong(it.case, &it.endings.finished)),
        (Proof,   Doubt,           |it| winner::unfollowed(it.case, &it.endings.finished)),
        (Proof,   Doubt,           |it| winner::too_soon(it.case, &it.endings.finished)),
        (Proof,   Accuse(Proof),   |it| turns::solitaire(it.case).filter(|_| !it.endings.finished.is_empty())),
        (Proof,   Doubt,           |it| turns::idle_computer(it.case)),
        (Moves,   Accuse(Proof),   |it| it.odds.unfair(it.case)),
    ]
};

/// A case, with the measurements that several checks share.
pub(super) struct Survey<'a> {
    case: &'a Case<'a>,
    has_play: bool,
    figures: Figures<'a>,
    endings: Endings<'a>,
    odds: Odds<'a>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(case: &'a Case<'a>) -> Self {
        Self {
            case,
            has_play: play::missing(case).is_none(),
            figures: Figures::of(case),
            endings: Endings::of(case),
            odds: Odds::of(case),
        }
    }

    pub(super) fn findings(&self) -> impl Iterator<Item = Finding> {
        let possible = CHECKS.iter().filter(|(needs, ..)| self.has(*needs));
        possible.filter_map(|&(_, may, check)| {
            let finding = check(self)?;
            Some(match may {
                May::Accuse(needs) if self.has(needs) => finding,
                May::Accuse(_) => finding.doubted("not all of the program's lines can be followed"),
                May::Doubt => finding.into_doubt(),
            })
        })
    }

    fn has(&self, needs: Needs) -> bool {
        let (text, fit) = (self.case.text, self.case.fit);
        match needs {
            Needs::Nothing => true,
            Needs::Play => self.has_play,
            Needs::Moves => self.has_play && fit.sheet.oddities.is_empty(),
            Needs::Numbers => self.has_play && self.figures.all_follow(),
            Needs::Proof => {
                self.has(Needs::Moves) && self.has(Needs::Numbers) && fit.shows_score(text)
            }
        }
    }

    /// The parts of the rules that the checks have covered.
    pub(super) fn checked(&self) -> Checked {
        let (text, fit, sheet) = (self.case.text, self.case.fit, &self.case.fit.sheet);
        let adds_up = fit.shows_score(text) || fit.proof(text, RoleKind::Turn) >= SUMS_TO_FOLLOW;
        let rolls_work = sheet.rolls_that_scored() > 0 || !sheet.turns().any(|turn| turn.asked);
        let turns = self.has(Needs::Moves) && adds_up && rolls_work;
        let ending = match fit.reading.seating {
            Seating::OneTurn => turns && sheet.turns().any(|turn| turn.close != Close::Open),
            Seating::Seats(_) => self.has(Needs::Proof) && !self.endings.finished.is_empty(),
        };
        Checked {
            scores: self.has(Needs::Proof),
            turns,
            ending,
            odds: self.has(Needs::Moves) && self.odds.is_tested(),
        }
    }

    pub(super) fn evidence(&self) -> Evidence {
        let mut evidence = self.odds.evidence(self.case);
        evidence.follows_turns = self.checked().turns;
        evidence.odds_in_doubt &= self.has(Needs::Proof);
        if self.has_endings() {
            evidence.missing = aims::missing(self.case, &self.endings.finished);
        }
        evidence
    }

    /// What never came up, in words.
    pub(super) fn not_seen(&self) -> Vec<String> {
        let mut not_seen = Vec::new();
        if self.has_endings() && self.endings.are_right() {
            not_seen.extend(aims::not_seen(self.case, &self.endings.finished));
        }
        if self.has(Needs::Moves) {
            not_seen.extend(self.odds.not_seen(self.case));
        }
        not_seen
    }

    fn has_endings(&self) -> bool {
        self.has(Needs::Proof) && self.case.fit.reading.seating != Seating::OneTurn
    }
}
