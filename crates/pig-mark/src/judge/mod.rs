//! Turns what was learned about a program into a verdict.
//!
//! Calling a right program wrong is the worst mistake, and passing a faulty one the next. So each
//! check either proves a fault, or raises a doubt, which makes the verdict `unchecked`.

mod ending;
mod explain;
mod figures;
mod finding;
mod health;
mod names;
mod odds;
mod pigs;
mod repeats;
mod single_turn;
mod winner;

use std::cmp::Reverse;

use pig_term::plural;

pub(crate) use finding::{Explanation, Judgement, Kind, Problem, Verdict};

use crate::assignment::Assignment;
use crate::learn::{Fit, Learned, Meaning, RoleKind, Seating, Text};
use crate::transcript::End;
use names::Names;

/// A program that was run needs this many throws and games to pass. With fewer, a missing face or
/// a wrong ending would too often go unseen.
const MIN_THROWS: usize = 100;
const MIN_GAMES: usize = 2;
/// A printout, or a run with `--games`, needs this many figures.
const MIN_FIGURES: usize = 8;

/// The runs of one program, and the reading of them that the checks go by.
struct Case<'a> {
    text: &'a Text<'a>,
    fit: &'a Fit,
    assignment: Assignment,
    names: Names,
}

/// What more play could still show.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Evidence {
    /// The throws that count towards the odds.
    pub(crate) fresh_throws: usize,
    /// Whether the program throws the same again, from run to run or from turn to turn.
    pub(crate) repeats: bool,
    pub(crate) odds_in_doubt: bool,
    has_every_outcome: bool,
    /// Whether an ending that often shows a fault has yet to come up.
    pub(crate) lacks_ending: bool,
}

/// Judges the runs in `text`. If they are `all_there_is`, a pass needs less evidence.
pub(crate) fn judge(
    text: &Text,
    learned: &Learned,
    assignment: Assignment,
    all_there_is: bool,
) -> (Judgement, Evidence) {
    let diagnosis = figures::diagnose(text, learned, assignment);
    let fit = if diagnosis.is_empty() {
        &learned.faithful
    } else {
        learned.best()
    };
    let case = Case {
        text,
        fit,
        assignment,
        names: Names::new(text, fit),
    };
    let mut judgement = case.summary();
    judgement.problems.extend(health::check(&text.runs));
    let evidence = case.check(diagnosis, &mut judgement);
    if judgement.problems.is_empty() {
        judgement
            .problems
            .extend(case.too_little(&judgement, evidence, all_there_is));
    }
    judgement
        .problems
        .sort_by_key(|problem| Reverse(problem.kind.verdict()));
    // Doubts that follow from a fault would only distract from it.
    if judgement.verdict() > Verdict::Unchecked {
        judgement
            .problems
            .retain(|problem| problem.kind != Kind::Unexplained);
    }
    (judgement, evidence)
}

impl Case<'_> {
    fn summary(&self) -> Judgement {
        let (text, fit) = (self.text, self.fit);
        let explained = fit.slots.iter().filter(|slot| {
            matches!(
                fit.meaning(text, slot),
                Meaning::Role(_) | Meaning::Roles(_)
            )
        });
        Judgement {
            games: ending::count_games(self),
            throws: fit.sheet.tosses().count(),
            figures: explained.map(|slot| slot.figures.len()).sum(),
            table: explain::table(self),
            explanations: explain::lines(self),
            ..Judgement::default()
        }
    }

    /// Makes every check that the reading is sure enough for.
    fn check(&self, diagnosis: Vec<Problem>, judgement: &mut Judgement) -> Evidence {
        let (text, fit) = (self.text, self.fit);
        let mut evidence = Evidence::default();
        if fit.sheet.games.is_empty() {
            judgement.problems.push(self.no_throws());
            return evidence;
        }
        if let Some(doubt) = pigs::misread(self) {
            judgement.problems.push(doubt);
            return evidence;
        }
        judgement.problems.extend(diagnosis);
        judgement.problems.extend(figures::check(self));
        let adds_up =
            fit.shows_score(text) || fit.is_whole(text) && fit.proof(text, RoleKind::Turn) >= 5;
        let rolls_work =
            fit.sheet.rolls_that_scored() > 0 || !fit.sheet.turns().any(|turn| turn.asked);
        let is_followed = fit.sheet.oddities.is_empty() && adds_up && rolls_work;
        judgement.checked.scores = fit.is_proven(text);
        judgement.checked.turns = is_followed;
        if fit.reading.seating == Seating::OneTurn {
            judgement.problems.extend(single_turn::check(self));
            judgement.checked.ending = is_followed;
        } else if is_followed && figures::banks_are_known(self) {
            evidence.lacks_ending = ending::check(self, judgement);
        }
        odds::check(
            self,
            is_followed && figures::banks_are_known(self),
            judgement,
            &mut evidence,
        );
        // The same few turns, over and over, can fit a slip by luck.
        if evidence.repeats && !fit.is_whole(text) {
            let about_figures =
                |problem: &&mut Problem| matches!(problem.kind, Kind::Score | Kind::Turn);
            for problem in judgement.problems.iter_mut().filter(about_figures) {
                problem.kind = Kind::Unexplained;
                problem.message += " But this isn't certain, since the program repeats its throws.";
            }
        }
        if judgement.problems.is_empty() {
            judgement
                .problems
                .extend(self.unlike_the_assignment(evidence.repeats && !judgement.checked.odds));
        }
        evidence
    }

    fn no_throws(&self) -> Problem {
        let what = match self.assignment.has_pigs() {
            true => "two pigs by name, such as Trotter and Snouter",
            false => "the die as a number",
        };
        let problem = Problem::doubt(match self.is_printout() {
            true => format!(
                "No line shows {what}. If this is a program in another language, use --run."
            ),
            false => format!(
                "No line shows {what}. If play never began, use --answer, --roll or --hold."
            ),
        });
        match self.text.runs.last() {
            Some(run) => problem.showing_end(run),
            None => problem,
        }
    }

    /// A program that keeps every rule may still not be what was asked for.
    fn unlike_the_assignment(&self, repeats: bool) -> Option<Problem> {
        let seating = self.fit.reading.seating;
        let message = if repeats && seating == Seating::OneTurn {
            return None;
        } else if !self.is_printout() && !self.fit.sheet.turns().any(|turn| turn.asked) {
            "Nobody is ever asked whether to roll or hold. If there is such a question, use --roll and --hold."
        } else if seating.seats() > 1 || !self.assignment.wants_game {
            return None;
        } else if seating == Seating::OneTurn {
            "It plays a single turn rather than a game. If that was the task, add --players 1."
        } else {
            "Only one player ever seems to play. If that was the task, add --players 1."
        };
        Some(Problem::doubt(message).showing_end(self.text.runs.last()?))
    }

    fn too_little(
        &self,
        judgement: &Judgement,
        evidence: Evidence,
        all_there_is: bool,
    ) -> Option<Problem> {
        let seen = format!(
            "{} and {}",
            plural(judgement.games, "whole game"),
            plural(judgement.throws, "throw")
        );
        // Fixed dice are no fault if they show a whole game, and the report says what wasn't tested.
        let has_fixed_dice = evidence.repeats
            && evidence.has_every_outcome
            && (self.fit.sheet.seats > 1 || evidence.fresh_throws >= MIN_THROWS / 2);
        let lacks_odds = !(all_there_is || judgement.checked.odds || has_fixed_dice);
        let message = if all_there_is && (judgement.figures < MIN_FIGURES || judgement.games == 0) {
            format!("There is too little play to judge: {seen}.")
        } else if lacks_odds && evidence.repeats {
            "The same throws come again and again, so there is little to check. Seed the random numbers once, at the start. \
             A seed from the clock gives only one new run a second, and may need a longer --timeout.".into()
        } else if !judgement.checked.scores && (all_there_is || judgement.throws >= MIN_THROWS) {
            "No total is ever seen to add up. The program should print the score so far: each player's after their turn, or in a single turn, the turn total.".into()
        } else if lacks_odds
            || !all_there_is && judgement.games < MIN_GAMES
            || !judgement.checked.scores
        {
            format!(
                "There is too little play to judge: {seen}. If time ran out, give it a longer --timeout."
            )
        } else {
            return None;
        };
        Some(Problem::doubt(message))
    }

    fn is_printout(&self) -> bool {
        self.text.runs.iter().any(|run| run.end == End::Printed)
    }

    /// `problem` with the lines of a run from one place to another.
    fn show(&self, problem: Problem, run: usize, from: usize, marked: usize) -> Problem {
        let entries = &self.text.entries[run];
        let line = |at: usize| entries[at.min(entries.len() - 1)].number;
        problem.showing(self.text.runs[run], line(from), line(marked))
    }

    /// `problem` with the lines that lead up to a place, from the last few throws on.
    fn show_up_to(&self, problem: Problem, run: usize, at: usize) -> Problem {
        self.show(problem, run, at.saturating_sub(6), at)
    }
}
