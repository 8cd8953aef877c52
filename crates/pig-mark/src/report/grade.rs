//! The parts of the assignment, and the points that they earn.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::judge::{Kind, Problem, Verdict};
use crate::mark::Mark;

pub(super) const STYLE: &str = "style";
/// Style is a part only if it is given points.
pub(super) const PARTS: [&str; 5] = ["scores", "turns", "ending", "odds", STYLE];
const KINDS: [&[Kind]; 5] = [
    &[Kind::Score],
    &[Kind::Turn],
    &[Kind::End, Kind::Winner],
    &[Kind::Odds],
    &[],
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
            _ => serializer.serialize_f64(f64::from(*self)),
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        Self::from(points.0) / 100.0
    }
}

/// What each of the [`PARTS`] is worth, if it is in use.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
    worth: [Option<Points>; 5],
    /// Whether the flag was given, and they aren't just the defaults.
    pub(super) is_given: bool,
}

/// As the flag spells them.
impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.parts().map(|(name, worth)| format!("{name}={worth}"));
        f.write_str(&Vec::from_iter(parts).join(","))
    }
}

impl Weights {
    pub(super) fn parts(self) -> impl Iterator<Item = (&'static str, Points)> {
        let all = PARTS.into_iter().zip(self.worth);
        all.filter_map(|(name, worth)| Some((name, worth?)))
    }

    pub(super) fn has_style(self) -> bool {
        self.parts().any(|(name, _)| name == STYLE)
    }

    pub(super) fn total(self) -> Points {
        self.worth.into_iter().flatten().sum()
    }
}

impl FromStr for Weights {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut given = [None; PARTS.len()];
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
        for (points, name) in given.iter_mut().zip(PARTS) {
            *points = points.or((name != STYLE).then_some(Points(100)));
        }
        Ok(Self {
            worth: given,
            is_given: !text.is_empty(),
        })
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
    mark: &'a Mark,
    pub(super) parts: Vec<Part<'a>>,
}

impl<'a> Grade<'a> {
    pub(super) fn of(mark: &'a Mark, weights: Weights) -> Self {
        let (verdict, checked) = (mark.judgement.verdict(), mark.judgement.checked);
        let played = [checked.scores, checked.turns, checked.ending, checked.odds];
        let played = played.map(|was| (was && verdict != Verdict::Unchecked).then_some(true));
        let seen = (played.into_iter()).chain([mark.style.as_ref().map(Vec::is_empty)]);
        let part = |(((name, worth), kinds), seen): ((_, &[Kind]), Option<bool>)| {
            let problems = mark.judgement.problems.iter();
            let faults = Vec::from_iter(problems.filter(|it| kinds.contains(&it.kind)));
            let has_failed = verdict == Verdict::Broken || !faults.is_empty();
            Part {
                name,
                worth,
                passed: if has_failed { Some(false) } else { seen },
                faults,
            }
        };
        let parts = weights.parts().zip(KINDS).zip(seen).map(part).collect();
        Self { mark, parts }
    }

    fn earned(&self) -> Points {
        self.parts.iter().filter_map(Part::points).sum()
    }

    /// The parts that are worth something, and weren't checked.
    fn open(&self) -> impl Iterator<Item = &Part<'a>> {
        (self.parts.iter()).filter(|part| part.passed.is_none() && part.worth != Points(0))
    }

    /// There are none where a person has to decide.
    pub(super) fn points(&self) -> Option<Points> {
        let is_unchecked = self.mark.judgement.verdict() == Verdict::Unchecked;
        (!is_unchecked && self.reservation().is_none()).then(|| self.earned())
    }

    /// Why there are no points, unless the verdict `unchecked` says that.
    pub(super) fn reservation(&self) -> Option<String> {
        let names = Vec::from_iter(self.open().map(|part| part.name));
        if self.mark.judgement.verdict() == Verdict::Unchecked {
            None
        } else if self.mark.is_printout {
            Some("Only a printout was handed in, with no program.".into())
        } else if names.is_empty() {
            None
        } else {
            let open: Points = self.open().map(|part| part.worth).sum();
            Some(format!(
                "Earned so far: {}. Not checked, and worth {open} more: {}.",
                self.earned(),
                names.join(", ")
            ))
        }
    }
}
