//! Turns a recording into a verdict. Nothing else bears on it, so a kept recording gets the same.
//!
//! Calling a right program wrong is the worst mistake, and passing a faulty one the next. So each
//! check finds a charge or a doubt, and a charge that doesn't pass the [`Gate`] is only a doubt.

mod aims;
mod case;
mod counts;
mod demand;
mod diagnosis;
mod ending;
mod enough;
mod excuse;
mod explain;
mod figures;
mod finding;
mod gate;
mod health;
mod misfit;
mod names;
mod naming;
mod odds;
mod phrase;
mod pigs;
mod repeats;
mod single_turn;
mod sums;
#[cfg(test)]
mod tests;
mod turns;
mod winner;

use std::cmp::Reverse;

pub(crate) use enough::{LIGHT_GAMES, LIGHT_THROWS};
pub(crate) use excuse::excuse;
pub(crate) use finding::{Aim, Evidence, Explanation, Judgement, Kind, Problem, Verdict};

use crate::assignment::Assignment;
use crate::learn::{Fit, Lesson, RoleKind, Seating, Text, learn, rivals};
use crate::transcript::{Circumstances, Run};
use case::Case;
use figures::Figures;
use finding::{Checked, Finding};
use gate::{Gate, Objection};
use phrase::Phrase;

/// Endings are checked if fewer than one game in this many can't be followed.
const FEW_GAMES: usize = 5;

/// What the checks found under one reading.
#[derive(Default)]
struct Examination {
    findings: Vec<Finding>,
    checked: Checked,
    evidence: Evidence,
    not_seen: Vec<String>,
}

/// The verdict on `runs`, what more play could still show, and how they were read.
pub(crate) fn judge(
    runs: &[Run],
    circumstances: Circumstances,
    assignment: Assignment,
) -> (Judgement, Evidence, Lesson) {
    let text = Text::new(runs, assignment);
    let learned = learn(&text, assignment);
    let phrases: Vec<Phrase> = text
        .examples()
        .map(|entry| Phrase::of(&text, entry))
        .collect();
    let faithful = Case::new(&text, &learned.faithful, &phrases, assignment);
    let slipped = (learned.slipped).map(|fit| diagnosis::with_true_payer(&faithful, fit));
    let (case, diagnosis) = match diagnosed(&faithful, slipped.as_ref()) {
        Some(diagnosed) => diagnosed,
        None => (faithful, Vec::new()),
    };
    let Examination {
        mut findings,
        checked,
        mut evidence,
        not_seen,
    } = examine(&case, diagnosis);
    let is_innocent = |fit: &Fit| {
        let rival = examine(&case.under(fit), Vec::new());
        rival.checked.scores
            && rival.checked.odds == checked.odds
            && !rival.findings.iter().any(Finding::is_charge)
    };
    let gate = Gate {
        circumstances,
        studied: &learned.studied,
        has_innocent_reading: findings.iter().any(Finding::is_charge)
            && rivals(&text, case.fit, assignment).iter().any(is_innocent),
        has_guessed_throws: case.fit.reading.guesses_throws() && !case.fit.is_proven(&text),
        has_guessed_table: turns::has_guessed_table(&case),
        has_guessed_answers: turns::never_holds(&case) && !text.has_offered_answers(),
        repeats: evidence.repeats,
    };
    findings.splice(..0, health::check(&text.runs));
    let mut judgement = Judgement {
        checked,
        not_seen,
        ..explain::summary(&case)
    };
    let mut doubted = Vec::new();
    for finding in findings {
        let problem = match finding {
            Finding::Doubt(doubt) => doubt,
            Finding::Charge(charge) => {
                let objection = gate.objection(&charge);
                evidence.awaits_recurrence |= objection == Some(Objection::NoRecurrence);
                doubted.extend(objection.map(|_| charge.problem.kind));
                gate.pass(charge)
            }
        };
        if judgement
            .problems
            .iter()
            .all(|other| other.message != problem.message)
        {
            judgement.problems.push(problem);
        }
    }
    if judgement.problems.is_empty() {
        judgement.problems.extend(enough::check(
            &case,
            &judgement,
            &evidence,
            circumstances.extent,
        ));
        judgement.is_lightly_tested =
            judgement.problems.is_empty() && enough::is_light(circumstances.extent, &judgement);
    }
    judgement
        .problems
        .sort_by_key(|problem| Reverse(problem.kind.verdict()));
    // Doubts that follow from a fault would only distract from it.
    if judgement.verdict() > Verdict::Unchecked {
        judgement
            .problems
            .retain(|problem| problem.kind != Kind::Unexplained);
        // A part that is in doubt still mustn't earn its points.
        doubted
            .into_iter()
            .for_each(|kind| judgement.checked.withdraw(kind));
    }
    (judgement, evidence, Lesson::new(&text, &case.fit.reading))
}

/// The case under the reading with slips, and a finding for each, if those are proved.
fn diagnosed<'a>(
    faithful: &Case<'a>,
    slipped: Option<&'a Fit>,
) -> Option<(Case<'a>, Vec<Finding>)> {
    let case = faithful.under(slipped?);
    let diagnosis = diagnosis::diagnose(&case, faithful.fit);
    // Nothing needs explaining if the figures are right until a game should have ended.
    let is_right = faithful.fit.sheet.oddities.is_empty()
        && faithful.fit.shows_score(faithful.text)
        && figures::check(faithful).findings.is_empty();
    (!diagnosis.is_empty() && !is_right).then_some((case, diagnosis))
}

/// Makes every check that the reading is sure enough for. Causes come before their consequences.
fn examine(case: &Case, diagnosis: Vec<Finding>) -> Examination {
    let (text, fit) = (case.text, case.fit);
    let mut seen = Examination::default();
    if fit.sheet.games.is_empty() || turns::other_game(case).is_some() {
        seen.findings.push(turns::no_play(case));
        return seen;
    }
    let about_turns = diagnosis
        .is_empty()
        .then(|| turns::check(case).or_else(|| naming::check(case)))
        .flatten();
    if let Some(finding) = pigs::misread(case).or_else(|| pigs::always_alike(case)) {
        // Which pigs they were makes no difference if nobody is ever asked.
        let is_unasked = text.all_entries().all(|entry| entry.line.typed.is_empty());
        seen.findings
            .push(about_turns.filter(|_| is_unasked).unwrap_or(finding));
        return seen;
    }
    let Figures {
        findings: about_figures,
        mut spoilt_games,
    } = if about_turns.is_none() {
        figures::check(case)
    } else {
        Figures::default()
    };
    let sheet = &fit.sheet;
    spoilt_games.extend(
        sheet
            .oddities
            .iter()
            .map(|oddity| sheet.game_at(oddity.run, oddity.at)),
    );
    // What goes wrong in a few games says nothing against the rest.
    let is_mostly_clean = FEW_GAMES * spoilt_games.len() < sheet.games.len();
    let adds_up = fit.proof(text, RoleKind::Turn) >= 5 && is_mostly_clean || fit.shows_score(text);
    let rolls_work = sheet.rolls_that_scored() > 0 || !sheet.turns().any(|turn| turn.asked);
    let is_followed = (sheet.oddities.is_empty() || is_mostly_clean) && adds_up && rolls_work;
    let knows_banks = is_followed && is_mostly_clean && about_turns.is_none();
    seen.checked = Checked {
        scores: about_figures.is_empty()
            && about_turns.is_none()
            && fit.sheet.oddities.is_empty()
            && fit.shows_score(text),
        turns: is_followed,
        ..Checked::default()
    };
    // A number that is wrong even with the slips allowed for is likely to be their cause.
    let (wrong, strange): (Vec<_>, Vec<_>) =
        about_figures.into_iter().partition(Finding::is_charge);
    seen.findings = [
        wrong,
        diagnosis,
        Vec::from_iter(about_turns),
        Vec::from_iter(turns::oddity(case)),
        strange,
    ]
    .concat();
    if fit.reading.seating == Seating::OneTurn {
        seen.findings.extend(single_turn::check(case));
        seen.checked.ending = is_followed;
    } else if knows_banks {
        let endings = ending::check(case, &spoilt_games);
        (seen.evidence.missing, seen.not_seen) = (endings.missing, endings.not_seen);
        seen.checked.ending = endings.has_right_one;
        seen.findings.extend(endings.findings);
        seen.findings.extend(turns::idle_computer(case));
        seen.findings
            .extend(turns::solitaire(case).filter(|_| endings.has_right_one));
    }
    let odds = odds::check(case, knows_banks, &mut seen.evidence);
    seen.checked.odds = odds.is_tested;
    seen.not_seen.extend(odds.not_seen);
    // A face that the die lacks comes before all that it spoils.
    let at = if odds.has_impossible_face {
        0
    } else {
        seen.findings.len()
    };
    seen.findings.splice(at..at, odds.finding);
    seen
}
