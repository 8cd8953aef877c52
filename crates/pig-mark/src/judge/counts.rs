//! How often each face or pig came up, and how likely that is.

use pig_core::{Outcome, Pig, Rules, Throw};
use pig_term::{percent, plural};

use super::finding::{Kind, Problem};
use super::limits::COMMON_PIG;
use super::repeats::chance_of_at_least;
use crate::learn::Toss;

/// Something that can be counted in throws, such as a 6 or a Trotter.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Event {
    Face(u8),
    /// Any face that busts, where a program doesn't say which.
    Bust,
    Pig(Pig),
    /// A pig on either side, where a program doesn't say which.
    Sider,
    /// Two pigs that are thrown apart are alike only so often.
    Pair,
    Oinker,
}

pub(super) struct Count {
    pub(super) event: Event,
    /// Says whose throws, unless they are everybody's.
    pub(super) whose: &'static str,
    pub(super) hits: u64,
    trials: u64,
    pub(super) chance: f64,
}

/// Each event over all throws. A computer may have a die of its own, and so may a turn's first
/// throw, so the throws that nobody asked for are counted apart too.
pub(super) fn counts(rules: Rules, sample: &[&Toss], hides_sides: bool) -> Vec<Count> {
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
    let busts = throws
        .iter()
        .filter(|(throw, _)| rules.score(*throw) == Some(Outcome::Bust));
    let hides_busts = busts.count() > 1 && sample.iter().any(|toss| toss.throw.is_none());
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
        for event in Event::all(rules, hides_sides, hides_busts) {
            let expected = |part: fn((u64, u64)) -> u64| -> f64 {
                throws
                    .iter()
                    .map(|(throw, chance)| chance * part(event.tally(rules, *throw)) as f64)
                    .sum()
            };
            let tallies = seen.iter().map(|&throw| event.tally(rules, throw));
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
    fn all(rules: Rules, hides_sides: bool, hides_busts: bool) -> Vec<Event> {
        let mut events = Vec::new();
        for (throw, _) in rules.throws() {
            let event = match throw {
                Throw::Die(_) if hides_busts && rules.score(throw) == Some(Outcome::Bust) => {
                    Event::Bust
                }
                Throw::Die(face) => Event::Face(face),
                Throw::Pigs(first, second)
                    if first == second && first.is_sider() && hides_sides =>
                {
                    Event::Sider
                }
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
    fn tally(self, rules: Rules, throw: Throw) -> (u64, u64) {
        match (self, throw) {
            (Self::Bust, _) => ((rules.score(throw) == Some(Outcome::Bust)).into(), 1),
            (Self::Face(face), Throw::Die(shown)) => ((face == shown).into(), 1),
            (Self::Pig(pig), Throw::Pigs(a, b)) => (u64::from(a == pig) + u64::from(b == pig), 2),
            (Self::Sider, Throw::Pigs(a, b)) => {
                (u64::from(a.is_sider()) + u64::from(b.is_sider()), 2)
            }
            (Self::Pair, Throw::Pigs(a, b)) => ((a == b).into(), 1),
            (Self::Oinker, _) => ((throw == Throw::Oinker).into(), 1),
            _ => (0, 0),
        }
    }

    pub(super) fn is_in(self, rules: Rules, toss: &Toss) -> bool {
        toss.throw
            .is_some_and(|throw| self.tally(rules, throw).0 > 0)
    }

    fn name(self) -> String {
        match self {
            Self::Face(face) => face.to_string(),
            Self::Pig(pig) => pig.printed_name().into(),
            Self::Bust => "bust".into(),
            Self::Sider => "sider".into(),
            Self::Pair => "pair of pigs alike".into(),
            Self::Oinker => "touch of pigs".into(),
        }
    }
}

impl Count {
    /// Of the exact binomial test, on both sides, if a common pig's chance may be so far off.
    pub(super) fn p_value(&self, tolerated: f64) -> f64 {
        let is_common_pig =
            self.chance > COMMON_PIG && !matches!(self.event, Event::Face(_) | Event::Bust);
        let slack = if is_common_pig { tolerated } else { 0.0 };
        let high = chance_of_at_least(self.hits, self.trials, self.chance + slack);
        let low = chance_of_at_least(
            self.trials - self.hits,
            self.trials,
            1.0 - self.chance + slack,
        );
        2.0 * high.min(low)
    }

    fn share(&self) -> String {
        percent(self.hits as f64 / self.trials as f64, 1)
    }

    pub(super) fn problem(&self, all: &[Count]) -> Problem {
        let (name, whose, due) = (self.event.name(), self.whose, percent(self.chance, 1));
        let seen = match self.hits {
            0 => "never comes up".into(),
            _ => format!("comes up {} of the time", self.share()),
        };
        let advice = match self.event {
            Event::Face(_) | Event::Bust => "Check the range of the random number.",
            Event::Pair => "Draw a random number for each pig.",
            Event::Pig(_) | Event::Sider | Event::Oinker => {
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
