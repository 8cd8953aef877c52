//! When a program has been played enough.

use crate::judge::{Evidence, Judgement, Kind, Problem, Verdict};

const GAMES: usize = 20;
const THROWS: usize = 600;
/// Play goes on to this many times those, while an ending is missing or the odds are in doubt.
const MORE_GAMES: usize = 2;
const MORE_THROWS: usize = 4;
/// A fault that still shows after this many throws and games is clear.
const THROWS_FOR_A_FAULT: usize = 250;
const GAMES_FOR_A_FAULT: usize = 8;
/// Bounds the memory that one submission takes.
const MAX_LINES: usize = 60_000;
/// If this many lines make no sense, more won't either.
const LINES_TO_GIVE_UP: usize = 8000;

#[derive(Debug, Default)]
pub(super) struct Progress {
    /// At 1 or more, play stops.
    pub(super) done: f64,
    /// The number of lines at which the runs are next judged.
    next_look: usize,
    /// Whether the program throws the same again, and the most new throws that it has shown.
    repeats: bool,
    most_throws: usize,
    /// How many looks in a row have found no new throws.
    idle_looks: usize,
}

impl Progress {
    /// Whether there are games enough, and only runs with new seeds can still add anything.
    pub(super) fn needs_only_seeds(&self, runs: usize) -> bool {
        self.repeats && runs >= MORE_GAMES * GAMES
    }

    /// Whether enough has been added to be worth judging again.
    pub(super) fn is_due(&self, runs: usize, lines: usize) -> bool {
        lines >= self.next_look || self.needs_only_seeds(runs)
    }

    /// Takes in a judgement of so many runs and lines. `wanted` is the number of games, if given.
    pub(super) fn update(
        &mut self,
        judgement: &Judgement,
        evidence: Evidence,
        runs: usize,
        lines: usize,
        wanted: Option<usize>,
    ) {
        let is_idle = evidence.fresh_throws <= self.most_throws && self.needs_only_seeds(runs);
        self.idle_looks = if is_idle { self.idle_looks + 1 } else { 0 };
        self.repeats = evidence.repeats;
        self.most_throws = self.most_throws.max(evidence.fresh_throws);
        // A single turn is often too short to show anything new.
        let patience = if judgement.throws < 10 * judgement.games {
            10
        } else {
            2
        };
        let games = judgement.games.max(runs);
        self.done = match wanted {
            _ if self.idle_looks >= patience || lines >= MAX_LINES => 1.0,
            Some(wanted) => share(games, wanted),
            None if games >= GAMES_FOR_A_FAULT && has_clear_fault(judgement) => 1.0,
            None if judgement.checked.turns => share_of_evidence(judgement, evidence, games),
            None if judgement.throws == 0 => share(games, GAMES),
            None => share(games, GAMES)
                .min(share(judgement.throws, THROWS))
                .max(share(lines, LINES_TO_GIVE_UP)),
        };
        self.next_look = (lines as f64 / self.done.max(0.5)) as usize;
    }
}

fn share_of_evidence(judgement: &Judgement, evidence: Evidence, games: usize) -> f64 {
    let doubts_odds = evidence.odds_in_doubt && judgement.verdict() != Verdict::Wrong;
    let more_games = if evidence.lacks_ending { MORE_GAMES } else { 1 };
    let more_throws = if doubts_odds { MORE_THROWS } else { 1 };
    share(games, more_games * GAMES).min(share(evidence.fresh_throws, more_throws * THROWS))
}

/// Wrong odds never stop play early, since each such look would risk a false alarm.
fn has_clear_fault(judgement: &Judgement) -> bool {
    let is_clear = |problem: &Problem| {
        problem.kind != Kind::Odds && problem.kind.verdict() > Verdict::Unchecked
    };
    judgement.throws >= THROWS_FOR_A_FAULT && judgement.problems.iter().any(is_clear)
}

fn share(count: usize, wanted: usize) -> f64 {
    count as f64 / wanted as f64
}
