//! When a program has been played enough.

use crate::assignment::Assignment;
use crate::judge::{Aim, Evidence, Judgement, Kind, LIGHT_GAMES, LIGHT_THROWS, Problem, Verdict};
use crate::transcript::Extent;

/// How much play a test has. It goes on to the second number while something has yet to be seen.
struct Bar {
    games: [usize; 2],
    throws: [usize; 2],
}

const LIGHT: Bar = Bar {
    games: [LIGHT_GAMES, 2 * LIGHT_GAMES],
    throws: [LIGHT_THROWS, 4 * LIGHT_THROWS],
};
const FULL_DICE: Bar = Bar {
    games: [LIGHT_GAMES, 200],
    ..LIGHT
};
const FULL_PIGS: Bar = Bar {
    throws: [5000, 20_000],
    ..FULL_DICE
};
/// A full test of pigs waits for this many double Snouters, so that a fault in one can come again.
const DOUBLE_SNOUTERS: usize = 3;
/// A fault that has passed the gate after this many throws and games is clear.
const THROWS_FOR_A_FAULT: usize = 250;
const GAMES_FOR_A_FAULT: usize = 8;
/// Bounds the memory that one submission takes.
const MAX_LINES: usize = 200_000;
/// If this many lines make no sense, more won't either.
const LINES_TO_GIVE_UP: usize = 8000;

/// The runs so far, as they were judged.
pub(super) struct Look<'a> {
    pub(super) judgement: &'a Judgement,
    pub(super) evidence: Evidence,
    pub(super) runs: usize,
    pub(super) lines: usize,
    /// The share of the time that has gone.
    pub(super) spent: f64,
}

#[derive(Debug)]
pub(super) struct Progress {
    assignment: Assignment,
    /// What is being played for. A full test turns light if it can't be done in time.
    pub(super) extent: Extent,
    wanted_games: Option<usize>,
    /// At 1 or more, play stops.
    pub(super) done: f64,
    /// The endings to steer for.
    pub(super) missing: Vec<Aim>,
    /// The number of lines at which the runs are next judged.
    next_look: usize,
    /// The time and the throws at the first look, which give the pace.
    first_look: Option<(f64, usize)>,
    /// Whether the program throws the same again, and the most new throws that it has shown.
    pub(super) repeats: bool,
    most_throws: usize,
    /// How many looks in a row have found no new throws.
    idle_looks: usize,
}

impl Progress {
    pub(super) fn new(assignment: Assignment, wanted_games: Option<usize>, extent: Extent) -> Self {
        Self {
            assignment,
            extent: wanted_games.map_or(extent, |_| Extent::Given),
            wanted_games,
            done: 0.0,
            missing: Vec::new(),
            next_look: 0,
            first_look: None,
            repeats: false,
            most_throws: 0,
            idle_looks: 0,
        }
    }

    /// Whether there are games enough, and only runs with new seeds can still add anything.
    pub(super) fn needs_only_seeds(&self, runs: usize) -> bool {
        self.repeats && runs >= LIGHT.games[1]
    }

    /// Whether enough has been added to be worth judging again.
    pub(super) fn is_due(&self, runs: usize, lines: usize) -> bool {
        let is_worth_it = runs >= GAMES_FOR_A_FAULT || lines >= LINES_TO_GIVE_UP / 4;
        is_worth_it && lines >= self.next_look
            || self.needs_only_seeds(runs)
            || self.wanted_games == Some(runs)
    }

    pub(super) fn update(&mut self, look: Look) {
        let Look {
            judgement,
            ref evidence,
            runs,
            lines,
            ..
        } = look;
        let is_idle = evidence.fresh_throws <= self.most_throws && self.needs_only_seeds(runs);
        self.idle_looks = if is_idle { self.idle_looks + 1 } else { 0 };
        self.most_throws = self.most_throws.max(evidence.fresh_throws);
        self.repeats = evidence.repeats;
        if self.extent == Extent::Full && !self.has_time_for_full_test(&look) {
            self.extent = Extent::Light;
        }
        // A single turn is often too short to show anything new.
        let patience = if judgement.throws < 10 * judgement.games {
            10
        } else {
            2
        };
        let games = judgement.games.max(runs);
        // A rare pair that is scored wrongly spoils the sums, and takes long to come again.
        let awaits_rare_pair = evidence.awaits_recurrence && self.assignment.has_pigs();
        self.done = match self.wanted_games {
            _ if self.idle_looks >= patience || lines >= MAX_LINES => 1.0,
            Some(wanted) => share(games, wanted),
            None if games >= GAMES_FOR_A_FAULT && has_clear_fault(judgement) => {
                match is_ending_open(judgement, evidence) {
                    true => share(games, LIGHT.games[1]),
                    false => 1.0,
                }
            }
            None if evidence.follows_turns || awaits_rare_pair => self.share_of_bar(&look),
            None if judgement.throws == 0 => share(games, LIGHT_GAMES),
            None => share(games, LIGHT_GAMES)
                .min(share(judgement.throws, LIGHT_THROWS))
                .max(share(lines, LINES_TO_GIVE_UP)),
        };
        if self.idle_looks >= patience && self.extent == Extent::Full {
            self.extent = Extent::Light;
        }
        let soonest = if judgement.throws < FULL_PIGS.throws[0] {
            0.5
        } else {
            0.75
        };
        self.next_look = (lines as f64 / self.done.clamp(soonest, 0.97)) as usize;
        self.missing = look.evidence.missing;
    }

    fn bar(&self) -> Bar {
        match self.extent {
            Extent::Full if self.assignment.has_pigs() => FULL_PIGS,
            Extent::Full => FULL_DICE,
            Extent::Light | Extent::CutShort | Extent::Given => LIGHT,
        }
    }

    fn has_time_for_full_test(&mut self, look: &Look) -> bool {
        let throws = look.judgement.throws;
        let (then, earlier) = *self.first_look.get_or_insert((look.spent, throws));
        let left = self.bar().throws[0].saturating_sub(throws);
        let pace = (look.spent - then) / throws.saturating_sub(earlier).max(1) as f64;
        throws < LIGHT_THROWS || look.spent + pace * left as f64 <= 1.0
    }

    fn share_of_bar(
        &self,
        Look {
            judgement,
            evidence,
            runs,
            ..
        }: &Look,
    ) -> f64 {
        let bar = self.bar();
        let lacks_snouters = self.extent == Extent::Full
            && self.assignment.has_snouters()
            && evidence.double_snouters < DOUBLE_SNOUTERS;
        let doubts_odds = evidence.odds_in_doubt && judgement.verdict() != Verdict::Wrong;
        let games = match evidence.missing.len() {
            _ if evidence.awaits_recurrence => 2 * bar.games[1],
            0 => bar.games[0],
            1.. => bar.games[1],
        };
        let throws =
            bar.throws[usize::from(doubts_odds || lacks_snouters || evidence.awaits_recurrence)];
        share(judgement.games.max(*runs), games).min(share(evidence.fresh_throws, throws))
    }
}

/// Wrong odds never stop play early, since each such look would risk a false alarm.
fn has_clear_fault(judgement: &Judgement) -> bool {
    let is_clear = |problem: &Problem| {
        problem.kind != Kind::Odds && problem.kind.verdict() > Verdict::Unchecked
    };
    judgement.throws >= THROWS_FOR_A_FAULT && judgement.problems.iter().any(is_clear)
}

/// The ending earns points of its own, so a fault elsewhere must not cut its test short.
fn is_ending_open(judgement: &Judgement, evidence: &Evidence) -> bool {
    let mut kinds = judgement.problems.iter().map(|problem| problem.kind);
    judgement.verdict() == Verdict::Wrong
        && (evidence.awaits_recurrence || !evidence.missing.is_empty())
        && !kinds.any(|kind| matches!(kind, Kind::End | Kind::Winner))
}

fn share(count: usize, wanted: usize) -> f64 {
    count as f64 / wanted as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::pigs;

    #[test]
    fn play_goes_on_until_a_fault_in_a_rare_pair_can_come_again() {
        for (awaits_recurrence, is_done) in [(false, true), (true, false)] {
            let judgement = Judgement {
                games: 250,
                throws: 1000,
                ..Judgement::default()
            };
            let mut evidence = Evidence::default();
            evidence.awaits_recurrence = awaits_recurrence;
            evidence.fresh_throws = judgement.throws;
            let mut progress = Progress::new(pigs(), None, Extent::Full);
            progress.update(Look {
                judgement: &judgement,
                evidence,
                runs: judgement.games,
                lines: 4000,
                spent: 0.1,
            });
            assert_eq!(progress.done >= 1.0, is_done);
        }
    }
}
