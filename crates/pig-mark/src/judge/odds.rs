//! Do the throws come up as often as they should?

use pig_core::{Outcome, Pig, Rules, Throw};
use pig_term::{percent, plural};

use super::repeats::{Chances, chance_of_at_least};
use super::{Case, Evidence, Judgement, Kind, MIN_THROWS, Problem};
use crate::learn::{Seating, Toss};

/// The chance that one look at fair throws calls them unfair. A program gets three or four looks,
/// which keeps the total under 1 in 10,000.
const FALSE_ALARM: f64 = 2e-5;
/// Throws that are this unlikely call for more play.
const SUSPICIOUS: f64 = 0.05;
/// An outcome with a lower chance may well be missing from a few games.
const RARE: f64 = 0.05;

/// Something that can be counted in throws, such as a 6 or a Trotter.
#[derive(Clone, Copy, PartialEq)]
enum Event {
    Face(u8),
    Pig(Pig),
    /// Two pigs that are thrown apart are alike only so often.
    Pair,
    Oinker,
}

struct Count {
    event: Event,
    /// Says whose throws, unless they are everybody's.
    whose: &'static str,
    hits: u64,
    trials: u64,
    chance: f64,
}

/// Tests the odds if the throws are `known` for sure. In any case it counts them in `evidence`.
pub(super) fn check(case: &Case, known: bool, judgement: &mut Judgement, evidence: &mut Evidence) {
    let rules = case.assignment.rules();
    let by_run = tosses_by_run(case);
    let all: Vec<&Toss> = by_run.concat().concat();
    let chances = Chances::new(rules, &all);
    let in_turn = by_run
        .iter()
        .flatten()
        .flat_map(|tosses| tosses.windows(2).map(|pair| (pair[0], pair[1])));
    let stutters = chances.are_too_alike(in_turn);
    let (sample, repeats) =
        chances.fair_sample(by_run, case.fit.reading.seating == Seating::OneTurn);
    (evidence.fresh_throws, evidence.repeats) = (sample.len(), repeats);
    if !known {
        return;
    }
    note_unseen(rules, &all, &mut judgement.not_seen);
    if let Some(problem) = impossible_face(case) {
        return judgement.problems.push(problem);
    }
    if stutters {
        return judgement.problems.push(Problem::doubt(
            "The same throw comes many times in a row. Draw a new random number for every throw, \
             and seed the generator only once, at the start.",
        ));
    }
    let counts = counts(rules, &sample);
    let Some(worst) = counts
        .iter()
        .min_by(|a, b| a.p_value().total_cmp(&b.p_value()))
    else {
        return;
    };
    // Bonferroni's correction, for making many tests at once.
    let p_value = worst.p_value() * counts.len() as f64;
    evidence.odds_in_doubt = p_value < SUSPICIOUS
        || counts
            .iter()
            .any(|count| count.hits == 0 && count.whose.is_empty());
    judgement.checked.odds = sample.len() >= MIN_THROWS;
    evidence.has_every_outcome = counts
        .iter()
        .all(|count| count.hits > 0 || !count.whose.is_empty() || count.chance < RARE);
    if p_value < FALSE_ALARM {
        // An outcome that never comes up is the plainest thing to report.
        let missing = counts
            .iter()
            .find(|count| count.hits == 0 && count.p_value() < 1e-3);
        let mut problem = missing.unwrap_or(worst).problem(&counts);
        if repeats
            && !missing.is_some_and(|count| {
                count.whose.is_empty() && !all.iter().any(|toss| count.event.is_in(toss))
            })
        {
            problem.kind = Kind::Unexplained;
            problem.message += " But the program repeats its throws, which may be the only cause: seed it once, at the start.";
        }
        judgement.problems.push(problem);
    } else if !judgement.checked.odds {
        judgement
            .not_seen
            .push("enough throws to test the odds".into());
    }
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

fn impossible_face(case: &Case) -> Option<Problem> {
    let rules = case.assignment.rules();
    case.fit.sheet.games.iter().find_map(|game| {
        let mut tosses = game.turns.iter().flat_map(|turn| &turn.tosses);
        let (at, face) = tosses.find_map(|toss| match toss.throw? {
            throw @ Throw::Die(face) if rules.score(throw).is_none() => Some((toss.at, face)),
            _ => None,
        })?;
        let message = format!(
            "The die shows {face}, but it has only 1 to {}. Check the range of the random number.",
            rules.throws().len()
        );
        Some(case.show(
            Problem::new(Kind::Odds, message),
            game.run,
            at.saturating_sub(2),
            at,
        ))
    })
}

/// Each event over all throws. A computer may have a die of its own, and so may a turn's first
/// throw, so the throws that nobody asked for are counted apart too.
fn counts(rules: Rules, sample: &[&Toss]) -> Vec<Count> {
    let throws = rules.throws();
    let bust = throws
        .iter()
        .find(|(throw, _)| rules.score(*throw) == Some(Outcome::Bust));
    let groups = [
        ("", None),
        (" in the throws that a person asks for", Some(true)),
        (
            " in the throws that nobody asks for, such as a computer's",
            Some(false),
        ),
    ];
    let mut counts = Vec::new();
    for (whose, asked) in groups {
        let tosses = sample
            .iter()
            .filter(|toss| asked.is_none_or(|asked| asked == toss.asked));
        let seen: Vec<Throw> = tosses
            .filter_map(|toss| toss.throw.or(bust.map(|(throw, _)| *throw)))
            .collect();
        if asked.is_some() && seen.len() == sample.len() {
            continue;
        }
        for event in Event::all(rules) {
            let expected = |part: fn((u64, u64)) -> u64| -> f64 {
                throws
                    .iter()
                    .map(|(throw, chance)| chance * part(event.tally(*throw)) as f64)
                    .sum()
            };
            let tallies = seen.iter().map(|&throw| event.tally(throw));
            let (hits, trials) = tallies.fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
            let chance = expected(|(hits, _)| hits) / expected(|(_, trials)| trials);
            counts.extend((trials > 0).then_some(Count {
                event,
                whose,
                hits,
                trials,
                chance,
            }));
        }
    }
    counts
}

impl Event {
    fn all(rules: Rules) -> Vec<Event> {
        let mut events = Vec::new();
        for (throw, _) in rules.throws() {
            let event = match throw {
                Throw::Die(face) => Event::Face(face),
                Throw::Pigs(first, second) if first == second => Event::Pig(first),
                Throw::Pigs(..) => Event::Pair,
                _ => Event::Oinker,
            };
            if !events.contains(&event) {
                events.push(event);
            }
        }
        events
    }

    /// How often it happens in `throw`, and how often it could have.
    fn tally(self, throw: Throw) -> (u64, u64) {
        match (self, throw) {
            (Self::Face(face), Throw::Die(shown)) => ((face == shown).into(), 1),
            (Self::Pig(pig), Throw::Pigs(a, b)) => (u64::from(a == pig) + u64::from(b == pig), 2),
            (Self::Pair, Throw::Pigs(a, b)) => ((a == b).into(), 1),
            (Self::Oinker, _) => ((throw == Throw::Oinker).into(), 1),
            _ => (0, 0),
        }
    }

    fn is_in(self, toss: &Toss) -> bool {
        toss.throw.is_some_and(|throw| self.tally(throw).0 > 0)
    }

    fn name(self) -> String {
        match self {
            Self::Face(face) => face.to_string(),
            Self::Pig(pig) => pig.printed_name().into(),
            Self::Pair => "pair of pigs alike".into(),
            Self::Oinker => "touch of pigs".into(),
        }
    }
}

impl Count {
    /// Of the exact binomial test, on both sides.
    fn p_value(&self) -> f64 {
        let high = chance_of_at_least(self.hits, self.trials, self.chance);
        let low = chance_of_at_least(self.trials - self.hits, self.trials, 1.0 - self.chance);
        2.0 * high.min(low)
    }

    fn share(&self) -> String {
        percent(self.hits as f64 / self.trials as f64, 1)
    }

    fn problem(&self, all: &[Count]) -> Problem {
        let (name, whose, due) = (self.event.name(), self.whose, percent(self.chance, 1));
        let seen = match self.hits {
            0 => "never comes up".into(),
            _ => format!("comes up {} of the time", self.share()),
        };
        let advice = match self.event {
            Event::Face(_) => "Check the range of the random number.",
            Event::Pair => "Draw a random number for each pig.",
            Event::Pig(_) | Event::Oinker => {
                "Check the range of the random number, and each cutoff."
            }
        };
        let rows = all
            .iter()
            .filter(|count| count.whose == whose)
            .map(|count| {
                format!(
                    "{} {}: {} of {}, {}; should be {}",
                    if count.event == self.event { ">" } else { " " },
                    count.event.name(),
                    plural(count.hits as usize, "time"),
                    count.trials,
                    count.share(),
                    percent(count.chance, 1)
                )
            });
        Problem {
            excerpt: rows.collect::<Vec<_>>().join("\n"),
            ..Problem::new(
                Kind::Odds,
                format!("A {name} {seen}{whose}, where {due} is due. {advice}"),
            )
        }
    }
}

fn note_unseen(rules: Rules, tosses: &[&Toss], not_seen: &mut Vec<String>) {
    if !tosses.iter().any(|toss| toss.outcome == Outcome::Bust) {
        not_seen.push("a bust".into());
    }
    for (throw, _) in rules.throws() {
        if rules.score(throw) != Some(Outcome::Bust)
            && !tosses.iter().any(|toss| toss.throw == Some(throw))
        {
            not_seen.extend(match throw {
                Throw::Die(face) => Some(format!("a {face}")),
                Throw::Pigs(a, b) => (a == b).then(|| format!("a double {}", a.printed_name())),
                _ => Some(format!("an {throw}")),
            });
        }
    }
}
