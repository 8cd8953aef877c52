//! Finds the chances of two sides, from high scores down.

use std::sync::Arc;

use crate::SolveError;
use crate::accelerate::find_fixed_point;
use crate::chances::{Chance, Chances, View};
use crate::duel::Duel;
use crate::limits::Budget;
use crate::odds::TIE;
use crate::policy::Policy;
use crate::side::{Side, Turns};
use crate::sweep::TurnValue;

/// Exact arithmetic settles in a few revisions. After this many, either rounding is flipping a tie
/// and the values stand still, or the game is refused.
const MAX_REVISIONS: usize = 100;

/// Every chance, and what the sides that choose for themselves chose.
pub(crate) fn solve(duel: &Arc<Duel>, sides: [Side; 2]) -> Result<(Chances, Policy), SolveError> {
    let mut budget = Budget::new(duel, sides)?;
    let same_strategy = matches!(sides, [Side::Equilibrium, Side::Equilibrium]);
    let mut chances = Chances::unsolved(duel, same_strategy, sides.map(Side::weighs_a_draw));
    let goal = chances.goal;
    // A mover's chance after a wipeout, by seat and opposing score. Only these depend on lower
    // scores, so they are guessed until a pass gives the guess back.
    let guess = vec![0.5; chances.distinct_seats * goal as usize];
    let policy = if duel.odds.wipeout() == 0.0 {
        pass(&mut chances, sides, &guess, &mut budget)?
    } else {
        find_fixed_point(guess, 1.0, |wiped| {
            let policy = pass(&mut chances, sides, wiped, &mut budget)?;
            let chances = &chances;
            let found = (0..chances.distinct_seats)
                .flat_map(|seat| (0..goal).map(move |other| chances.get(1 - seat, other, 0).loss));
            Ok((found.collect(), policy))
        })?
    };
    Ok((chances, policy))
}

/// Solves each pair of scores after all the pairs that holding can lead to.
fn pass(
    chances: &mut Chances,
    sides: [Side; 2],
    wiped: &[f64],
    budget: &mut Budget,
) -> Result<Policy, SolveError> {
    let mut policy = Policy::blank(chances.distinct_seats, chances.goal);
    let mover = |chances: &Chances, seat: usize, other: u32, ahead: bool| {
        let view = View { seat, other, ahead };
        let wiped = wiped[chances.slot(seat) * chances.goal as usize + other as usize];
        Mover {
            turns: Turns::new(sides[seat], chances, view),
            wiped: view.value(Chance::of_winning(wiped)),
        }
    };
    let leaders = |seat| {
        (0..chances.goal)
            .map(|low| mover(chances, 1 - seat, low, true))
            .collect::<Vec<_>>()
    };
    let mut leaders: Vec<_> = (0..chances.distinct_seats).map(leaders).collect();
    for high in (0..chances.goal).rev() {
        for (seat, leaders) in leaders.iter_mut().enumerate() {
            let mut trailer = mover(chances, seat, high, false);
            for leader in leaders.iter_mut().rev() {
                solve_pair(chances, &mut trailer, leader)?;
                budget.spend(trailer.turns.conclude_turn() + leader.turns.conclude_turn())?;
            }
            // Both are done with: no pair is left in which the opponent has `high`.
            for finished in leaders.pop().into_iter().chain([trailer]) {
                finished.turns.record(chances, &mut policy);
            }
        }
    }
    Ok(policy)
}

struct Mover<'a> {
    turns: Turns<'a>,
    /// The guessed value after a wipeout.
    wiped: f64,
}

impl Mover<'_> {
    /// The turn from `own`, with wipeouts counted as settled, so that only a bust is left open.
    #[inline]
    fn turn(&mut self, chances: &Chances, own: u32) -> TurnValue {
        let turn = self.turns.turn(chances, own);
        let wipeout = (1.0 - turn.hold_chance) * chances.duel.wipeout_share(own);
        TurnValue {
            from_holds: turn.from_holds + wipeout * self.wiped,
            hold_chance: turn.hold_chance + wipeout,
        }
    }

    #[inline]
    fn reconsider(&mut self, chances: &Chances, own: u32, busted: f64) -> bool {
        let share = chances.duel.wipeout_share(own);
        self.turns
            .reconsider((1.0 - share) * busted + share * self.wiped)
    }
}

/// Solves two positions that lead to each other by a bust.
///
/// The leader's reply is settled before the trailer changes anything. That is Hoffman and Karp's
/// strategy iteration, which cannot cycle.
fn solve_pair(
    chances: &mut Chances,
    trailer: &mut Mover,
    leader: &mut Mover,
) -> Result<(), SolveError> {
    let (high, low) = (trailer.turns.view.other, leader.turns.view.other);
    let (mut behind, mut ahead) = (trailer.turn(chances, low), leader.turn(chances, high));
    let (mut trailer_value, mut leader_value) = cross(behind, ahead);
    for revision in 1.. {
        if leader.reconsider(chances, high, -trailer_value) {
            ahead = leader.turn(chances, high);
        } else if trailer.reconsider(chances, low, -leader_value) {
            behind = trailer.turn(chances, low);
        } else {
            break;
        }
        let before = trailer_value;
        (trailer_value, leader_value) = cross(behind, ahead);
        if revision == MAX_REVISIONS {
            if (trailer_value - before).abs() <= TIE {
                break;
            }
            return Err(SolveError::TurnsTooLong);
        }
    }
    let seat = trailer.turns.view.seat;
    chances.set(
        1 - seat,
        high,
        low,
        Chance::of_winning(-leader_value).for_opponent(),
    );
    chances.set(seat, low, high, Chance::of_winning(trailer_value));
    Ok(())
}

/// The values `b` and `a` of two turns, when a bust in each is worth minus the other. They solve:
///
/// ```text
/// b = behind.from_holds - (1 - behind.hold_chance) a
/// a =  ahead.from_holds - (1 -  ahead.hold_chance) b
/// ```
#[inline]
fn cross(behind: TurnValue, ahead: TurnValue) -> (f64, f64) {
    let either_holds =
        behind.hold_chance + ahead.hold_chance - behind.hold_chance * ahead.hold_chance;
    if either_holds == 0.0 {
        // Nobody ever banks, and a game without end counts as a draw.
        return (0.5, -0.5);
    }
    let trailer =
        (behind.from_holds - (1.0 - behind.hold_chance) * ahead.from_holds) / either_holds;
    (
        trailer,
        ahead.from_holds - (1.0 - ahead.hold_chance) * trailer,
    )
}
