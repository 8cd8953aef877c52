//! When to hold, so that the endings that show faults come up: exactly the goal, each seat first
//! to finish, and last turns that win, draw and fall short.

use pig_core::Decision;

use crate::assignment::Assignment;
use crate::judge::Aim;
use crate::learn::{Close, Lesson, Seating, Sheet, Text};
use crate::transcript::Run;

/// A seat that waits for another stays within this much of the goal.
const NEAR: u32 = 9;
/// After this many turns a plan is given up, and everybody just plays to win.
const PATIENCE: u32 = 40;
/// A turn that seems longer than this has probably had a bust that the lesson doesn't know yet.
const LONGEST_TURN: u32 = 30;

/// How a game stands at a question.
#[derive(Clone, Debug, Default)]
pub(super) struct View {
    /// The banked scores, by seat.
    banks: Vec<u32>,
    seat: usize,
    /// 0 unless a person is in the middle of a turn.
    at_risk: u32,
    throws_in_turn: u32,
    turns: u32,
    is_one_turn: bool,
    has_computer: bool,
    /// The turns since the rules say that the game ended, if they do.
    pub(super) overtime: Option<usize>,
}

impl View {
    /// Follows `run`, whose last line is a question that is taken to be answered with a roll.
    pub(super) fn new(run: &Run, lesson: &Lesson, assignment: Assignment) -> Option<Self> {
        let text = Text::new([run], assignment);
        let reading = lesson.reading_of(&text);
        let sheet = Sheet::new(&text, &reading, assignment);
        let (index, now) = (sheet.games.len().checked_sub(1)?, sheet.moments[0].last()?);
        let turns = &sheet.games[index].turns;
        let last = turns.len() - 1;
        let is_one_turn = reading.seating == Seating::OneTurn;
        let is_pause = reading.cues[text.entries[0].last()?.shape].is_pause;
        Some(Self {
            banks: sheet.banks[index][last][..sheet.seats].to_vec(),
            seat: now.seat,
            at_risk: if turns[last].close == Close::Open && !is_pause {
                now.at_risk
            } else {
                0
            },
            throws_in_turn: now.throws_in_turn,
            turns: now.turns,
            is_one_turn,
            has_computer: turns.iter().any(|turn| turn.is_automatic()),
            overtime: sheet
                .deciding_turn(index, assignment)
                .filter(|_| !is_one_turn)
                .map(|turn| last - turn),
        })
    }

    fn if_held(&self) -> u32 {
        self.banks[self.seat].saturating_add(self.at_risk)
    }

    /// Whether the game is over, or would be if the program banked for the mover.
    pub(super) fn may_be_over(&self, goal: u32) -> bool {
        self.overtime.is_some() || !self.is_one_turn && self.if_held() >= goal
    }

    /// Whether a game that should be over has gone on long enough to show what its own goal is.
    pub(super) fn is_endless(&self, goal: u32) -> bool {
        self.overtime.is_some_and(|turns| turns > 4)
            && self.banks.iter().any(|&bank| bank > 2 * goal + 60)
    }
}

/// What the others do once a seat has banked the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Chase {
    Overtake,
    Draw,
    FallShort,
    None,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    /// Varies the plan from run to run.
    number: u32,
    /// Never holds for this many turns, to see many throws in one run.
    reckless_turns: u32,
    /// What is still to be seen, if that is known.
    aim: Option<Aim>,
}

impl Plan {
    pub(super) fn new(number: u32, is_reckless: bool, missing: &[Aim]) -> Self {
        Self {
            number,
            aim: (number as usize)
                .checked_rem(missing.len())
                .map(|index| missing[index]),
            reckless_turns: if is_reckless { 30 } else { 0 },
        }
    }

    /// Until the answers are known to work, holds come early and often.
    pub(super) fn probe(self, view: &View) -> Decision {
        Decision::hold_if(view.at_risk > 0 && view.throws_in_turn > (view.turns + self.number) % 3)
    }

    pub(super) fn decide(self, view: &View, goal: u32) -> Decision {
        Decision::hold_if(
            view.at_risk > 0 && view.turns >= self.reckless_turns && self.holds(view, goal),
        )
    }

    fn holds(self, view: &View, goal: u32) -> bool {
        if view.is_one_turn {
            // Most turns run on to a bust, since starting a program costs more than a throw.
            return self.number.is_multiple_of(3) && view.throws_in_turn > self.number / 3 % 6;
        }
        let total = view.if_held();
        let has_enough = view.at_risk >= [20, 15, 22, 12, 18][self.number as usize % 5];
        let rivals = || {
            (0..view.banks.len())
                .filter(|&seat| seat != view.seat)
                .map(|seat| view.banks[seat])
        };
        let (finisher, target, chase) = self.ending(view.banks.len(), goal);
        if view.overtime.is_some()
            || view.throws_in_turn > LONGEST_TURN
            || view.turns > self.reckless_turns + PATIENCE * view.banks.len() as u32 / 2
        {
            return has_enough || view.overtime.is_none() && total >= goal;
        }
        if let Some(leader) = rivals().max().filter(|&leader| leader >= goal) {
            return match chase {
                Chase::Overtake => total > leader,
                Chase::Draw => total == leader,
                Chase::FallShort => total >= goal,
                Chase::None => true,
            };
        }
        if self.aim == Some(Aim::Sweep) && view.seat == finisher {
            return total >= goal;
        }
        let others_are_ready = chase == Chase::None || rivals().all(|bank| bank + 2 * NEAR >= goal);
        // A computer won't wait, so a person who is meant to win takes the first chance.
        let is_ready = others_are_ready || view.has_computer;
        let is_finisher = view.seat == finisher;
        let target = target.filter(|&target| is_finisher && view.banks[view.seat] < target);
        match (target, total.checked_sub(goal)) {
            (Some(target), _) if total >= target => total == target && (is_ready || target < goal),
            (_, Some(over)) => is_finisher && is_ready && (view.has_computer || over >= 6),
            // One short of a target can't be made up with a die.
            (Some(target), None) if total + 1 == target => false,
            (_, None) => has_enough || total + NEAR >= goal && view.banks[view.seat] + NEAR < goal,
        }
    }

    /// Which seat should reach the goal first, the very score that it should bank, and what follows.
    fn ending(self, seats: usize, goal: u32) -> (usize, Option<u32>, Chase) {
        let (number, last) = (self.number as usize, seats - 1);
        let usual = [
            Aim::ExactWin(0),
            Aim::ExactWin(last),
            Aim::Overtake,
            Aim::FallShort,
            Aim::OneShort(0),
            Aim::Tie,
            Aim::OneShort(last),
        ];
        match self.aim.unwrap_or(usual[number % usual.len()]) {
            Aim::ExactWin(seat) => (seat, Some(goal), Chase::None),
            Aim::OneShort(seat) => (seat, Some(goal - 1), Chase::None),
            Aim::Sweep => (last, None, Chase::None),
            Aim::Overtake => (0, None, Chase::Overtake),
            Aim::FallShort => (0, None, Chase::FallShort),
            Aim::Tie => (0, Some(goal), Chase::Draw),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_plan_rolls_on_for_ever() {
        let view = View {
            banks: vec![21, 7],
            at_risk: 200,
            throws_in_turn: 50,
            ..View::default()
        };
        for number in 0..7 {
            let decision = Plan::new(number, false, &[]).decide(&view, 50);
            assert_eq!(decision, Decision::Hold, "plan {number}");
        }
    }
}
