//! Fills the table for two sides, from high scores down.

use pig_core::Setup;

use crate::accelerate::find_fixed_point;
use crate::error::MAX_GOAL_WITH_WIPEOUTS;
use crate::policy::Policy;
use crate::side::{Side, Turns};
use crate::sweep::Line;
use crate::table::{Chance, Table, View};
use crate::{SolveError, ThrowOdds};

/// Exact arithmetic settles in a few revisions. This only stops rounding from flipping a tie forever.
const MAX_REVISIONS: usize = 100;

pub(crate) fn check_limits(setup: Setup) -> Result<(), SolveError> {
    let (rules, goal) = (setup.rules(), setup.goal().unwrap_or(0));
    if goal > MAX_GOAL_WITH_WIPEOUTS && ThrowOdds::new(rules).wipeout() > 0.0 {
        return Err(SolveError::GoalTooHigh(rules, goal));
    }
    Ok(())
}

/// Every chance, and what the sides that choose for themselves chose.
pub(crate) fn solve(setup: Setup, sides: [Side; 2]) -> (Table, Policy) {
    let same_strategy = matches!(sides, [Side::Equilibrium, Side::Equilibrium]);
    let mut table = Table::new(setup, same_strategy);
    let goal = table.goal;
    // A mover's chance after a wipeout, by seat and opposing score. Only these depend on lower
    // scores, so they are guessed until a pass gives the guess back.
    let guess = vec![0.5; table.distinct_seats * goal as usize];
    let policy = if table.odds.wipeout() == 0.0 {
        pass(&mut table, sides, &guess)
    } else {
        find_fixed_point(guess, |wiped| {
            let policy = pass(&mut table, sides, wiped);
            let table = &table;
            let found = (0..table.distinct_seats)
                .flat_map(|seat| (0..goal).map(move |other| table.get(1 - seat, other, 0).loss));
            (found.collect(), policy)
        })
    };
    (table, policy)
}

/// Solves each pair of scores after all the pairs that holding can lead to.
fn pass(table: &mut Table, sides: [Side; 2], wiped: &[f64]) -> Policy {
    let mut policy = Policy::blank(table);
    let mover = |table: &Table, seat: usize, other: u32, ahead: bool| {
        let view = View { seat, other, ahead };
        let wiped = wiped[table.slot(seat) * table.goal as usize + other as usize];
        Mover {
            turns: Turns::new(sides[seat], table, view),
            wiped: view.value(Chance::of_winning(wiped)),
        }
    };
    let leaders = |seat| {
        (0..table.goal)
            .map(|low| mover(table, 1 - seat, low, true))
            .collect::<Vec<_>>()
    };
    let mut leaders: Vec<_> = (0..table.distinct_seats).map(leaders).collect();
    for high in (0..table.goal).rev() {
        for (seat, leaders) in leaders.iter_mut().enumerate() {
            let mut trailer = mover(table, seat, high, false);
            for leader in leaders.iter_mut().rev() {
                solve_pair(table, &mut trailer, leader);
            }
            // Both are done with: no pair is left in which the opponent has `high`.
            for finished in leaders.pop().into_iter().chain([trailer]) {
                finished.turns.record(&mut policy);
            }
        }
    }
    policy
}

struct Mover<'a> {
    turns: Turns<'a>,
    /// The guessed value after a wipeout.
    wiped: f64,
}

impl Mover<'_> {
    /// The turn from `own`, with wipeouts counted as settled, so that only a bust is left open.
    #[inline]
    fn line(&mut self, table: &Table, own: u32) -> Line {
        let line = self.turns.line(table, own);
        let wipeout = (1.0 - line.banks) * table.wipeout_share(own);
        Line {
            banked: line.banked + wipeout * self.wiped,
            banks: line.banks + wipeout,
        }
    }

    #[inline]
    fn reconsider(&mut self, table: &Table, own: u32, busted: f64) -> bool {
        let share = table.wipeout_share(own);
        self.turns
            .reconsider((1.0 - share) * busted + share * self.wiped)
    }
}

/// Solves two positions that lead to each other by a bust.
///
/// The leader's reply is settled before the trailer changes anything. That is Hoffman and Karp's
/// strategy iteration, which cannot cycle.
fn solve_pair(table: &mut Table, trailer: &mut Mover, leader: &mut Mover) {
    let (high, low) = (trailer.turns.view.other, leader.turns.view.other);
    let (mut behind, mut ahead) = (trailer.line(table, low), leader.line(table, high));
    for _ in 0..MAX_REVISIONS {
        let (trailer_value, leader_value) = cross(behind, ahead);
        if leader.reconsider(table, high, -trailer_value) {
            ahead = leader.line(table, high);
        } else if trailer.reconsider(table, low, -leader_value) {
            behind = trailer.line(table, low);
        } else {
            break;
        }
    }
    let (trailer_value, leader_value) = cross(behind, ahead);
    let seat = trailer.turns.view.seat;
    table.set(
        1 - seat,
        high,
        low,
        Chance::of_winning(-leader_value).for_opponent(),
    );
    table.set(seat, low, high, Chance::of_winning(trailer_value));
}

/// The values of two turns, when a bust in each is worth minus the other.
#[inline]
fn cross(behind: Line, ahead: Line) -> (f64, f64) {
    let either_banks = behind.banks + ahead.banks - behind.banks * ahead.banks;
    let trailer = (behind.banked - (1.0 - behind.banks) * ahead.banked) / either_banks;
    (trailer, ahead.banked - (1.0 - ahead.banks) * trailer)
}
