//! Do the throws come up as often as they should?

use pig_core::{Outcome, Pig, Rules, Throw};

use super::case::{Case, Place};
use super::counts::{Count, Event, counts};
use super::enough::{LIGHT_GAMES, MIN_FRESH_THROWS};
use super::finding::{Charge, Evidence, Finding, Kind, Problem};
use super::repeats::Chances;
use crate::learn::{Seating, Toss};

/// The chance that one look at fair throws calls them unfair. Only the last look decides, and
/// which is last depends little on it, so the total stays under 1 in 10,000.
const FALSE_ALARM: f64 = 2e-5;
/// Throws that are this unlikely call for more play.
const SUSPICIOUS: f64 = 0.05;
/// Throws that are this unlikely don't pass if time cuts that play short.
const UNLIKELY: f64 = 0.01;
/// An outcome with a lower chance may well be missing from a few games.
const RARE: f64 = 0.05;

/// A common pig's chance may be off by one point. No test of this length could always see so little,
/// and to see it only now and then would make the verdict a matter of luck.
const TOLERATED: f64 = 0.01;

#[derive(Default)]
pub(super) struct Odds {
    pub(super) finding: Option<Finding>,
    pub(super) has_impossible_face: bool,
    pub(super) is_tested: bool,
    pub(super) not_seen: Vec<String>,
}

/// Tests the odds if the throws are `known` for sure. In any case it counts them in `evidence`.
pub(super) fn check(case: &Case, known: bool, evidence: &mut Evidence) -> Odds {
    let rules = case.assignment.rules();
    let by_run = tosses_by_run(case);
    let all: Vec<&Toss> = by_run.concat().concat();
    let chances = Chances::new(rules, &all);
    let in_turn = || {
        let pairs = case
            .fit
            .sheet
            .turns()
            .flat_map(|turn| turn.tosses.windows(2));
        pairs.map(|pair| (&pair[0], &pair[1]))
    };
    // A seed from the clock at every throw shows only where no person takes time between two.
    let unasked = in_turn().filter(|(_, next)| !next.asked);
    let stutters_unasked = chances.are_too_alike(unasked);
    let stutters = stutters_unasked || chances.are_too_alike(in_turn());
    let (sample, repeats) =
        chances.fair_sample(by_run, case.fit.reading.seating == Seating::OneTurn);
    (evidence.fresh_throws, evidence.repeats) = (sample.len(), repeats);
    let snouters = Throw::Pigs(Pig::Snouter, Pig::Snouter);
    evidence.double_snouters = all
        .iter()
        .filter(|toss| toss.throw == Some(snouters))
        .count();
    let mut odds = Odds::default();
    // Where only people play and each throw has its line, a bust too, the throws are known whatever the sums do.
    let sheet = &case.fit.sheet;
    let is_plain = sheet.has_only_people
        && sheet.oddities.is_empty()
        && all.iter().any(|toss| toss.outcome == Outcome::Bust)
        && all.iter().all(|toss| toss.throw.is_some());
    odds.finding = impossible_face(case, known || is_plain);
    odds.has_impossible_face = odds.finding.is_some();
    if !known && !is_plain {
        return odds;
    }
    odds.not_seen = not_seen(case);
    if stutters && odds.finding.is_none() {
        odds.finding = Some(stutter(case, stutters_unasked));
    }
    let counts = counts(rules, &sample, case.fit.reading.hides_sides());
    let worst = counts
        .iter()
        .min_by(|a, b| a.p_value(TOLERATED).total_cmp(&b.p_value(TOLERATED)));
    let Some(worst) = worst.filter(|_| odds.finding.is_none()) else {
        return odds;
    };
    // Bonferroni's correction, for making many tests at once.
    let is_below =
        |count: &Count, tolerated, limit| count.p_value(tolerated) * (counts.len() as f64) < limit;
    let overall = || counts.iter().filter(|count| count.whose.is_empty());
    evidence.odds_in_doubt = counts.iter().any(|count| is_below(count, 0.0, SUSPICIOUS))
        || overall().any(|count| count.hits == 0);
    evidence.odds_look_wrong = is_below(worst, TOLERATED, UNLIKELY);
    evidence.has_every_outcome = overall().all(|count| count.hits > 0 || count.chance < RARE);
    odds.is_tested = sample.len() >= MIN_FRESH_THROWS;
    if is_below(worst, TOLERATED, FALSE_ALARM) {
        // An outcome that never comes up is the plainest thing to report, and no repeat explains it.
        let missing = counts
            .iter()
            .find(|count| count.hits == 0 && count.p_value(0.0) < 1e-3);
        let is_absent = |count: &Count| {
            count.whose.is_empty() && !all.iter().any(|toss| count.event.is_in(rules, toss))
        };
        let mut problem = missing.unwrap_or(worst).problem(&counts);
        if case.assignment.has_pigs() && fits_boxed_odds(&sample) {
            problem.message += " These odds fit the measured ones of real pigs. If those were set, give them in a rules file: `pig-cli rules pigs boxed` prints one.";
        }
        let charge = Charge::of_every_run(problem, case.text.runs.len());
        odds.finding = Some(
            Charge {
                is_statistical: !missing.is_some_and(is_absent),
                ..charge
            }
            .into(),
        );
    } else if !odds.is_tested {
        odds.not_seen.push("enough throws to test the odds".into());
    }
    odds
}

/// One throw comes again and again. It is a fault if no person's slowness could have cured it, and
/// the sums show that these are several throws.
fn stutter(case: &Case, is_unasked: bool) -> Finding {
    let message = "The same throw comes many times in a row. Draw a new random number for every throw, \
                   and seed the generator only once, at the start.";
    // A seed from the clock would at least have changed between some two runs.
    let throws = || case.fit.sheet.tosses().map(|toss| toss.throw);
    let is_stuck =
        case.text.runs.len() >= LIGHT_GAMES && throws().zip(throws().skip(1)).all(|(a, b)| a == b);
    let places = case.fit.sheet.games.iter().flat_map(|game| {
        let triples = game
            .turns
            .iter()
            .flat_map(|turn| turn.tosses.array_windows());
        triples
            .filter(|[_, b, c]| is_stuck || !b.asked && !c.asked)
            .filter(|[a, b, c]| a.throw == b.throw && b.throw == c.throw)
            .map(|[.., last]| (game.run, last.at))
    });
    let places: Vec<Place> = places.collect();
    if (is_unasked || is_stuck) && !places.is_empty() && case.fit.is_proven(case.text) {
        case.charge(Kind::Odds, message, &places).into()
    } else {
        Finding::Doubt(Problem::doubt(message))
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
    // A computer that hides some of its throws leaves only those that a person asked for.
    let is_hidden = |toss: &Toss| toss.throw.is_none() && toss.outcome != Outcome::Bust;
    let only_asked = sheet.has_passes() || sheet.tosses().any(is_hidden);
    // If winning throws aren't shown, those that could have won are left out too.
    let reach = match sheet.turns().any(|turn| turn.ignored_roll.is_some()) {
        true => case
            .assignment
            .goal()
            .saturating_sub(case.assignment.best_throw()),
        false => u32::MAX,
    };
    let mut by_run = vec![Vec::new(); case.text.runs.len()];
    for (game, banks) in sheet.games.iter().zip(&sheet.banks) {
        for (index, turn) in game.turns.iter().enumerate() {
            let mut total = index
                .checked_sub(1)
                .map_or(0, |before| banks[before][turn.seat]);
            let tosses = turn.tosses.iter().take_while(|toss| {
                let is_fair = total < reach;
                total = total.saturating_add(toss.points());
                is_fair
            });
            by_run[game.run].push(tosses.filter(|toss| toss.asked || !only_asked).collect());
        }
    }
    by_run
}

/// Unless the throws are `known`, only a line that says what was rolled is believed.
fn impossible_face(case: &Case, known: bool) -> Option<Finding> {
    let rules = case.assignment.rules();
    let mut faces = Vec::new();
    for game in &case.fit.sheet.games {
        for toss in game.turns.iter().flat_map(|turn| &turn.tosses) {
            let shape = &case.text.shapes[case.entry((game.run, toss.at)).shape];
            let impossible = toss
                .throw
                .filter(|_| known || shape.tells_face())
                .filter(|&throw| matches!(throw, Throw::Die(_)) && rules.score(throw).is_none());
            faces.extend(impossible.map(|face| (face, (game.run, toss.at))));
        }
    }
    let (face, sides) = (faces.first()?.0, case.assignment.sides());
    let message = format!(
        "The die shows {face}, but it has only 1 to {sides}. Check the range of the random number."
    );
    let places: Vec<Place> = faces.iter().map(|&(_, place)| place).collect();
    Some(case.charge(Kind::Odds, message, &places).into())
}

/// The throws that never came up, whether or not they were fair to count.
fn not_seen(case: &Case) -> Vec<String> {
    let (rules, tosses) = (case.assignment.rules(), || case.fit.sheet.tosses());
    let mut not_seen = Vec::from_iter(
        tosses()
            .all(|toss| toss.outcome != Outcome::Bust)
            .then(|| "a bust".into()),
    );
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
    not_seen
}
