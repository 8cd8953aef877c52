//! Do the throws come up as often as they should?

use pig_core::{Outcome, Pig, Rules, Throw};

use super::case::{Case, Place};
use super::counts::{Count, Event, counts};
use super::finding::{Evidence, Finding, Kind, Problem};
use super::limits::{
    FALSE_ALARM, LIGHT_GAMES, RARE, SUSPICIOUS, THROWS_TO_TEST_ODDS, TOLERATED, UNLIKELY,
};
use super::repeats::Chances;
use crate::learn::{Seating, Toss};

pub(super) struct Odds<'a> {
    chances: Chances,
    /// The throws that are no repeats, and whether there were any repeats.
    sample: Vec<&'a Toss>,
    repeats: bool,
    counts: Vec<Count>,
}

impl<'a> Odds<'a> {
    pub(super) fn of(case: &Case<'a>) -> Self {
        let (rules, reading) = (case.assignment.rules(), &case.fit.reading);
        let by_run = tosses_by_run(case);
        let chances = Chances::new(rules, &by_run.concat().concat());
        let (sample, repeats) = chances.fair_sample(by_run, reading.seating == Seating::OneTurn);
        Self {
            counts: counts(rules, &sample, reading.hides_sides()),
            chances,
            sample,
            repeats,
        }
    }

    pub(super) fn is_tested(&self) -> bool {
        self.sample.len() >= THROWS_TO_TEST_ODDS
    }

    /// The least chance of any count, with Bonferroni's correction for making many tests at once.
    fn p_value(&self, tolerated: f64) -> f64 {
        let each = self.counts.iter().map(|count| count.p_value(tolerated));
        each.fold(1.0, f64::min) * self.counts.len().max(1) as f64
    }

    pub(super) fn evidence(&self, case: &Case) -> Evidence {
        let snouters = Some(Throw::Pigs(Pig::Snouter, Pig::Snouter));
        let mut unseen = self
            .counts
            .iter()
            .filter(|it| it.whose.is_empty() && it.hits == 0);
        Evidence {
            fresh_throws: self.sample.len(),
            double_snouters: case
                .fit
                .sheet
                .tosses()
                .filter(|it| it.throw == snouters)
                .count(),
            repeats: self.repeats,
            odds_in_doubt: self.p_value(0.0) < SUSPICIOUS || unseen.clone().next().is_some(),
            odds_look_wrong: self.p_value(TOLERATED) < UNLIKELY,
            has_every_outcome: unseen.all(|count| count.chance < RARE),
            ..Evidence::default()
        }
    }

    pub(super) fn impossible_face(&self, case: &Case) -> Option<Finding> {
        let (rules, sides) = (case.assignment.rules(), case.assignment.sides());
        let is_impossible = |throw| matches!(throw, Throw::Die(_)) && rules.score(throw).is_none();
        let tosses = case.fit.sheet.placed_tosses();
        let impossible = tosses.filter(|(_, toss)| toss.throw.is_some_and(is_impossible));
        let (places, tosses): (Vec<Place>, Vec<&Toss>) = impossible.unzip();
        let face = tosses.first()?.throw?;
        let message = format!(
            "The die shows {face}, but it has only 1 to {sides}. Check the range of the random number."
        );
        Some(case.fault(Kind::Odds, message, &places))
    }

    /// Throws that fair dice or pigs would hardly give. A face that the die lacks is reported apart.
    pub(super) fn unfair(&self, case: &Case) -> Option<Finding> {
        let is_possible = self.impossible_face(case).is_none();
        is_possible.then(|| self.stutter(case).or_else(|| self.loaded(case)))?
    }

    fn loaded(&self, case: &Case) -> Option<Finding> {
        let by_chance =
            |a: &&Count, b: &&Count| a.p_value(TOLERATED).total_cmp(&b.p_value(TOLERATED));
        let worst = self
            .counts
            .iter()
            .min_by(by_chance)
            .filter(|_| self.p_value(TOLERATED) < FALSE_ALARM)?;
        // An outcome that never comes up is the plainest thing to report, and no repeat explains it.
        let missing = self
            .counts
            .iter()
            .find(|it| it.hits == 0 && it.p_value(0.0) < 1e-3);
        let is_absent = |count: &Count| {
            let mut tosses = case.fit.sheet.tosses();
            count.whose.is_empty()
                && !tosses.any(|it| count.event.is_in(case.assignment.rules(), it))
        };
        let mut problem = missing.unwrap_or(worst).problem(&self.counts);
        if case.assignment.has_pigs() && fits_boxed_odds(&self.sample) {
            problem.message += " These odds fit the measured ones of real pigs. If those were set, give them in a rules file: `pig-cli rules pigs boxed` prints one.";
        }
        Some(if self.repeats && !missing.is_some_and(is_absent) {
            let why = "the program repeats its throws, which may be the only cause: seed it once, at the start";
            Finding::from(problem).doubted(why)
        } else {
            problem.into()
        })
    }

    /// One throw comes again and again. It is a fault if no person's slowness could have cured it.
    fn stutter(&self, case: &Case) -> Option<Finding> {
        let sheet = &case.fit.sheet;
        let pairs = || {
            sheet
                .turns()
                .flat_map(|turn| turn.tosses.array_windows())
                .map(|[a, b]| (a, b))
        };
        // A seed from the clock at every throw shows only where no person takes time between two.
        let is_unasked = self
            .chances
            .are_too_alike(pairs().filter(|(_, next)| !next.asked));
        if !is_unasked && !self.chances.are_too_alike(pairs()) {
            return None;
        }
        // A seed from the clock would at least have changed between some two runs.
        let throws = || sheet.tosses().map(|toss| toss.throw);
        let is_stuck = case.text.runs.len() >= LIGHT_GAMES
            && throws().zip(throws().skip(1)).all(|(a, b)| a == b);
        let tosses = Vec::from_iter(sheet.placed_tosses());
        let triples = tosses.array_windows().filter(|[(_, a), (_, b), (_, c)]| {
            (is_stuck || is_unasked && !b.asked && !c.asked)
                && a.throw == b.throw
                && b.throw == c.throw
        });
        let places = Vec::from_iter(triples.map(|[.., (place, _)]| *place));
        let message = "The same throw comes many times in a row. Draw a new random number for every throw, \
                       and seed the generator only once, at the start.";
        Some(if places.is_empty() {
            Problem::doubt(message).into()
        } else {
            case.fault(Kind::Odds, message, &places)
        })
    }

    /// The throws that never came up, whether or not they were fair to count.
    pub(super) fn not_seen(&self, case: &Case) -> Vec<String> {
        let (rules, tosses) = (case.assignment.rules(), || case.fit.sheet.tosses());
        let has_bust = tosses().any(|toss| toss.outcome == Outcome::Bust);
        let mut not_seen = Vec::from_iter((!has_bust).then(|| "a bust".into()));
        for (throw, _) in rules.throws() {
            if rules.score(throw) != Some(Outcome::Bust)
                && !tosses().any(|toss| toss.throw == Some(throw))
            {
                not_seen.extend(match throw {
                    Throw::Die(face) => Some(format!("a {face}")),
                    Throw::Pigs(a, _) if a.is_sider() && case.fit.reading.hides_sides() => None,
                    Throw::Pigs(a, b) => (a == b).then(|| format!("a double {}", a.printed_name())),
                    _ => Some(format!("an {throw}")),
                });
            }
        }
        not_seen.extend((!self.is_tested()).then(|| "enough throws to test the odds".into()));
        not_seen
    }
}

/// Many programs have the odds of `boxed`, though few have its oinkers, and they differ on which
/// side is the commoner. So the sides are counted together.
fn fits_boxed_odds(sample: &[&Toss]) -> bool {
    let counts = counts(Rules::Boxed, sample, true);
    let mut pigs = counts.iter().filter(|count| count.event != Event::Oinker);
    pigs.all(|count| count.p_value(TOLERATED) > 1e-3)
}

/// The throws that are fair to count, by run and by turn.
fn tosses_by_run<'a>(case: &Case<'a>) -> Vec<Vec<Vec<&'a Toss>>> {
    let sheet = &case.fit.sheet;
    // A computer that seems to pass may have hidden a throw, so only those that a person asked for are safe.
    let only_asked = sheet.has_passes();
    let mut by_run = vec![Vec::new(); case.text.runs.len()];
    for game in &sheet.games {
        for turn in &game.turns {
            by_run[game.run].push(
                turn.tosses
                    .iter()
                    .filter(|it| it.asked || !only_asked)
                    .collect(),
            );
        }
    }
    by_run
}
