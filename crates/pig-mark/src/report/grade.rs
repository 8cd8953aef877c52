//! The four parts of the rules, and the points that they earn.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::judge::{Kind, Problem, Verdict};
use crate::mark::Mark;

pub(super) const PARTS: [&str; 4] = ["scores", "turns", "ending", "odds"];
const KINDS: [&[Kind]; 4] = [
    &[Kind::Score],
    &[Kind::Turn],
    &[Kind::End, Kind::Winner],
    &[Kind::Odds],
];
const MAX_WEIGHT: f64 = 1000.0;

/// Counted in hundredths, so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Points(u32);

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_u32(self.0 / 100),
            _ => serializer.serialize_f64(f64::from(self.0) / 100.0),
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// What each of the [`PARTS`] is worth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weights(pub(super) [Points; 4]);

impl Weights {
    pub(super) fn total(self) -> Points {
        self.0.into_iter().sum()
    }
}

impl FromStr for Weights {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut given = [None; 4];
        for item in text.split_terminator(',') {
            let (name, number) = item
                .split_once('=')
                .ok_or("expected a list such as scores=4,odds=0.5")?;
            let place = PARTS
                .iter()
                .position(|part| part.eq_ignore_ascii_case(name.trim()));
            let place = place.ok_or_else(|| format!("the parts are {}", PARTS.join(", ")))?;
            let hundredths = number
                .trim()
                .parse::<f64>()
                .map_or(f64::NAN, |number| number * 100.0);
            if !(0.0..=100.0 * MAX_WEIGHT).contains(&hundredths)
                || (hundredths - hundredths.round()).abs() > 1e-6
            {
                return Err(format!(
                    "a part is worth from 0 to {MAX_WEIGHT}, with at most two decimals"
                ));
            }
            if given[place]
                .replace(Points(hundredths.round() as u32))
                .is_some()
            {
                return Err(format!("{} is given twice", PARTS[place]));
            }
        }
        Ok(Self(given.map(|points| points.unwrap_or(Points(100)))))
    }
}

pub(super) struct Part<'a> {
    pub(super) name: &'static str,
    pub(super) worth: Points,
    /// Whether it passed, if it was checked. A broken program fails every part.
    pub(super) passed: Option<bool>,
    pub(super) faults: Vec<&'a Problem>,
}

impl Part<'_> {
    pub(super) fn points(&self) -> Option<Points> {
        self.passed
            .map(|passed| if passed { self.worth } else { Points(0) })
    }
}

pub(super) struct Grade<'a> {
    pub(super) parts: [Part<'a>; 4],
    /// There are none where a person has to decide.
    pub(super) points: Option<Points>,
}

impl<'a> Grade<'a> {
    pub(super) fn of(mark: &'a Mark, weights: Weights) -> Self {
        let (verdict, checked) = (mark.judgement.verdict(), mark.judgement.checked);
        let was_checked = [checked.scores, checked.turns, checked.ending, checked.odds];
        let parts: [Part; 4] = std::array::from_fn(|place| {
            let problems = mark.judgement.problems.iter();
            let faults: Vec<_> = problems
                .filter(|problem| KINDS[place].contains(&problem.kind))
                .collect();
            let has_failed = verdict == Verdict::Broken || !faults.is_empty();
            let has_passed = verdict != Verdict::Unchecked && was_checked[place];
            Part {
                name: PARTS[place],
                worth: weights.0[place],
                passed: (has_failed || has_passed).then_some(!has_failed),
                faults,
            }
        });
        let has_points = verdict != Verdict::Unchecked && !mark.is_printout;
        Self {
            points: has_points.then(|| parts.iter().filter_map(Part::points).sum()),
            parts,
        }
    }

    /// Why a person should look at the work before the points are entered.
    pub(super) fn reservation(&self, mark: &Mark) -> Option<String> {
        let open = self
            .parts
            .iter()
            .filter(|part| part.passed.is_none() && part.worth != Points(0));
        let open: Vec<&str> = open.map(|part| part.name).collect();
        if mark.judgement.verdict() == Verdict::Unchecked {
            None
        } else if mark.is_printout {
            Some("Only a printout was handed in, with no program.".into())
        } else {
            (!open.is_empty()).then(|| format!("Not checked, so not counted: {}.", open.join(", ")))
        }
    }
}
