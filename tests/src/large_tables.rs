//! Checks of `optimal` at tables too large to solve, made by playing games.

use pig_core::{Dice, Game, Move, SeededDice, Setup};
use pig_solver::{Contestant, Optimal, SeatResult, ThrowOdds, simulate_rotating};

/// Chances in the middle of a turn take longer to find, so they are noted at one throw in this many.
const THROWS_PER_NOTE: usize = 32;

/// The chances that fell in one tenth of the range, and what came of them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tenth {
    /// The mean chance that was given.
    pub said: f64,
    /// The share of those positions that were won.
    pub won: f64,
    /// The games that had such a position.
    pub games: usize,
}

/// Plays `games` games of `optimal` in every seat, and notes every seat's chance on the way.
pub fn tenths(setup: Setup, games: usize) -> [Tenth; 10] {
    let optimal = Optimal::new(setup).expect("the game can be solved");
    let (mut tenths, mut counts) = ([Tenth::default(); 10], [0.0; 10]);
    let (mut dice, mut throws) = (SeededDice::new(1), 0);
    for _ in 0..games {
        let (mut game, mut noted, mut holding) = (Game::new(setup), Vec::new(), Vec::new());
        while !game.is_over() {
            let at = game.position();
            let played = if game.can_hold() && is_in(&holding, at.turn_total()) {
                Move::Hold
            } else {
                throws += 1;
                if !game.can_hold() {
                    holding = optimal.holding_runs(at);
                }
                if !game.can_hold() || throws % THROWS_PER_NOTE == 0 {
                    noted.extend(optimal.chances(at).into_iter().enumerate());
                }
                Move::Throw(dice.throw(setup.rules()).expect("dice never run out"))
            };
            game.play(played).expect("the move is legal");
        }
        let winners = Vec::from_iter(game.winners());
        let mut is_seen = [false; 10];
        for (seat, chance) in noted {
            let place = ((10.0 * chance) as usize).min(9);
            tenths[place].games += usize::from(!std::mem::replace(&mut is_seen[place], true));
            tenths[place].said += chance;
            tenths[place].won += f64::from(winners.contains(&seat)) / winners.len() as f64;
            counts[place] += 1.0;
        }
    }
    std::array::from_fn(|place| Tenth {
        said: tenths[place].said / counts[place],
        won: tenths[place].won / counts[place],
        ..tenths[place]
    })
}

fn is_in(runs: &[std::ops::Range<u32>], total: u32) -> bool {
    runs.iter().any(|run| run.contains(&total))
}

/// The widest gap between what was said and what was won, among the tenths that came up in `enough`
/// games. Luck alone can put a tenth of 300 games out by 5 points, and one of 1,000 by 3.
pub fn widest_gap(tenths: [Tenth; 10], enough: usize) -> f64 {
    let common = tenths.iter().filter(|tenth| tenth.games >= enough);
    common
        .map(|tenth| (tenth.said - tenth.won).abs())
        .fold(0.0, f64::max)
}

/// How one strategy does with `optimal` in every other seat, over all places at the table.
pub fn among_optimal(setup: Setup, strategy: &str, games: u64) -> SeatResult {
    let named = |name: &str| Contestant::named(name.parse().expect("it is a strategy"));
    let mut seated = vec![named("optimal").expect("it can be seated"); setup.seats()];
    seated[0] = named(strategy).expect("it can be seated");
    simulate_rotating(setup, &seated, games, 1, &|_| {}).expect("the game can be played")[0]
}

/// The rule of thumb that does best among `optimal`, and its result over `games` games, or up to 16
/// times as many if it is near a fair share. It is chosen in short trials, from `keep-pace`, holding
/// only at the goal, and holding at 1 to 2.5 times the total that scores most in a single turn.
pub fn best_rule_of_thumb(setup: Setup, games: u64) -> (String, SeatResult) {
    let usual = ThrowOdds::new(setup.rules()).best_hold();
    let totals = [4, 5, 6, 8, 10].map(|quarters| usual * quarters / 4);
    let holds = totals
        .into_iter()
        .chain(setup.goal())
        .map(|total| format!("hold-{total}"));
    let trial = |name: String| (among_optimal(setup, &name, games / 8).win, name);
    let trials = holds.chain(["keep-pace".into()]).map(trial);
    let (_, best) = trials
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .expect("there are some");
    let mut result = among_optimal(setup, &best, games);
    for times in [4, 16] {
        if result.win + result.margin > 1.0 / setup.seats() as f64 {
            result = among_optimal(setup, &best, times * games);
        }
    }
    (best, result)
}
