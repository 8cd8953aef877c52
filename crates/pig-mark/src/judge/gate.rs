//! The one gate between an accusation and a verdict. What doesn't pass it is only a doubt.

use std::collections::BTreeSet;

use super::finding::{Charge, Kind, Problem};
use crate::transcript::{Circumstances, Extent};

pub(super) struct Gate<'a> {
    pub(super) circumstances: Circumstances,
    /// The runs that the reading was found from.
    pub(super) studied: &'a BTreeSet<usize>,
    /// Whether a reading that is nearly as good finds nothing wrong.
    pub(super) has_innocent_reading: bool,
    /// Whether the throws are mostly worked out, rather than read.
    pub(super) has_guessed_throws: bool,
    /// Whether the number of players is only a guess.
    pub(super) has_guessed_table: bool,
    /// Whether no answer was seen to hold, and the marker's were only guesses.
    pub(super) has_guessed_answers: bool,
    /// Whether the program throws the same again and again.
    pub(super) repeats: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Objection {
    InnocentReading,
    GuessedThrows,
    GuessedTable,
    GuessedAnswers,
    NotShown,
    GuessedGoal,
    RepeatedThrows,
    NoRecurrence,
}

impl Gate<'_> {
    pub(super) fn objection(&self, charge: &Charge) -> Option<Objection> {
        let kind = charge.problem.kind;
        let recurs = charge.runs.len() > 1 && !charge.runs.is_subset(self.studied);
        let objections = [
            (Objection::InnocentReading, self.has_innocent_reading),
            (Objection::GuessedThrows, self.has_guessed_throws),
            (
                Objection::GuessedTable,
                self.has_guessed_table && kind != Kind::Odds,
            ),
            (Objection::GuessedAnswers, self.has_guessed_answers),
            (Objection::NotShown, charge.lacks_support),
            (
                Objection::GuessedGoal,
                kind == Kind::End && self.circumstances.has_guessed_goal,
            ),
            (
                Objection::RepeatedThrows,
                charge.is_statistical && self.repeats,
            ),
            (
                Objection::NoRecurrence,
                !recurs && self.circumstances.extent != Extent::Given,
            ),
        ];
        let first = objections.into_iter().find(|&(_, holds)| holds);
        // A crash or a hang rests on no reading, and once is enough.
        first
            .map(|(objection, _)| objection)
            .filter(|_| !matches!(kind, Kind::Crash | Kind::Hang))
    }

    pub(super) fn pass(&self, charge: Charge) -> Problem {
        let Some(objection) = self.objection(&charge) else {
            return charge.problem;
        };
        let why = match objection {
            Objection::InnocentReading => {
                "the lines can also be read in a way that has no such fault"
            }
            Objection::GuessedThrows => "the program doesn't show every throw",
            Objection::GuessedTable => "it isn't clear how many play. If you know, use --players",
            Objection::GuessedAnswers => {
                "no answer was found that holds. If there is one, use --hold"
            }
            Objection::NotShown => "the program never prints that score",
            Objection::GuessedGoal => {
                "one question wasn't understood. If it sets the goal, use --answer"
            }
            Objection::RepeatedThrows => {
                "the program repeats its throws, which may be the only cause: seed it once, at the start"
            }
            Objection::NoRecurrence => "it didn't come again in further runs",
        };
        Problem {
            kind: Kind::Unexplained,
            message: format!(
                "{} This isn't certain, since {why}.",
                charge.problem.message
            ),
            ..charge.problem
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_charge_must_recur_beyond_the_runs_that_were_studied() {
        let studied = BTreeSet::from([0, 1]);
        let gate = |extent| Gate {
            circumstances: Circumstances {
                extent,
                has_guessed_goal: false,
            },
            studied: &studied,
            has_innocent_reading: false,
            has_guessed_throws: false,
            has_guessed_table: false,
            has_guessed_answers: false,
            repeats: false,
        };
        for (extent, kind, runs, passed) in [
            (Extent::Full, Kind::Score, &[0, 2][..], Kind::Score),
            (Extent::Full, Kind::Score, &[0, 1], Kind::Unexplained),
            (Extent::Full, Kind::Score, &[2], Kind::Unexplained),
            (Extent::Full, Kind::Crash, &[0], Kind::Crash),
            (Extent::Given, Kind::Score, &[0], Kind::Score),
        ] {
            let charge = Charge {
                runs: runs.iter().copied().collect(),
                ..Charge::of_every_run(Problem::new(kind, "A fault."), 0)
            };
            assert_eq!(gate(extent).pass(charge).kind, passed, "{runs:?}");
        }
    }
}
