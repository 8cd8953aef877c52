//! How often somebody's play would beat a perfect player.
//!
//! Adding up what their choices gave up won't do, since that depends on whom they played: against a weak
//! rival most turns hardly matter. So they are measured against a yardstick: the rule, such as "hold at 15",
//! that they play most like. How often it beats perfect play is known exactly, and so is what it would have
//! given up in the very turns that they played. Their figure is the yardstick's, scaled by what they gave up.

use pig_core::{Decision, Game, Move, RuleOfThumb, Setup, StrategyName};
use pig_notation::same_name;
use pig_solver::{Optimal, compare};
use serde::{Deserialize, Serialize};

use crate::{Finished, LEVELS};

/// The yardsticks hold at 1, at 2, and so on up to this.
const YARDSTICKS: usize = 100;
const LEAST_GAMES: usize = 5;
const LEAST_DECISIONS: usize = 150;
/// Older games say little of how somebody plays now.
const MOST_GAMES: usize = 40;
/// Added to the error of sampling, since a person's mistakes aren't of the same kind as a yardstick's.
const METHOD_ERROR: f64 = 0.01;

/// One person's strength, in the game for two that they have played most.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strength {
    /// As it was last spelled.
    pub name: String,
    /// Such as `Classic Pig`.
    pub game: String,
    /// How many games it is from.
    pub games: usize,
    /// Their chance against perfect play, with either seat as likely, and how far out that may be. There is
    /// none until they have played enough.
    pub chance: Option<(f64, f64)>,
    /// The same from the earlier and the later half of those games, if each is enough.
    pub trend: Option<[f64; 2]>,
    /// That of each of the [`LEVELS`].
    pub levels: Vec<f64>,
}

/// What a player gave up in one game, and what each yardstick would have.
struct Part {
    decisions: usize,
    lost: f64,
    yardsticks: [f64; YARDSTICKS],
    /// How many of the decisions each yardstick would have made too.
    agreed: [usize; YARDSTICKS],
}

struct Scale {
    setup: Setup,
    optimal: Optimal,
}

/// The strength of everyone in `games`, which come the oldest first. Hinted and corrected games don't count.
pub fn strengths(games: &[Finished]) -> Vec<Strength> {
    let mut people: Vec<Vec<(&Finished, usize)>> = Vec::new();
    let name = |&(game, seat): &(&Finished, usize)| game.players.name(seat).to_owned();
    let counts = |game: &&Finished| {
        game.players.seats() == 2 && !game.is_hinted && !game.history.is_corrected()
    };
    for game in games.iter().rev().filter(counts) {
        for part in (0..2)
            .filter(|&seat| !game.players.is_computer(seat))
            .map(|seat| (game, seat))
        {
            match people
                .iter_mut()
                .find(|own| same_name(&name(&own[0]), &name(&part)))
            {
                Some(own) => own.push(part),
                None => people.push(vec![part]),
            }
        }
    }
    let strength = |mut own: Vec<(&Finished, usize)>| {
        let setup_of = |(game, _): &(&Finished, usize)| game.history.game().position().setup();
        let lately = Vec::from_iter(own.iter().take(MOST_GAMES).map(setup_of));
        let setup = *lately
            .iter()
            .rev()
            .max_by_key(|&setup| lately.iter().filter(|&it| it == setup).count())?;
        let name = name(&own[0]);
        own.retain(|part| setup_of(part) == setup);
        let scale = Scale {
            setup,
            optimal: Optimal::new(setup).ok()?,
        };
        let parts = own
            .iter()
            .take(MOST_GAMES)
            .rev()
            .map(|&(game, seat)| scale.part(game, seat));
        let parts = Vec::from_iter(parts);
        let (earlier, later) = parts.split_at(parts.len() / 2);
        let halves = scale.estimate(earlier).zip(scale.estimate(later));
        Some(Strength {
            name,
            game: crate::page::words::game_name(setup.rules()),
            games: parts.len(),
            chance: scale.estimate(&parts),
            trend: halves.map(|((before, _), (after, _))| [before, after]),
            levels: LEVELS
                .iter()
                .map(|(_, level)| scale.chance_of(*level))
                .collect::<Option<_>>()?,
        })
    };
    people.into_iter().filter_map(strength).collect()
}

fn yardstick(place: usize) -> RuleOfThumb {
    RuleOfThumb::Hold(place as u32 + 1)
}

impl Scale {
    /// How often it beats perfect play, with either seat as likely.
    fn chance_of(&self, strategy: StrategyName) -> Option<f64> {
        let chances = compare(self.setup, &[strategy, StrategyName::Optimal], |_| {}).ok()?;
        Some((chances[0][1] + 1.0 - chances[1][0]) / 2.0)
    }

    fn part(&self, finished: &Finished, seat: usize) -> Part {
        let mut game = Game::new(self.setup);
        let mut part = Part {
            decisions: 0,
            lost: 0.0,
            yardsticks: [0.0; YARDSTICKS],
            agreed: [0; YARDSTICKS],
        };
        for &played in finished.history.moves() {
            let position = *game.position();
            _ = game.play(played);
            if position.seat() != seat {
                continue;
            }
            let (prospects, has_held) = (self.optimal.prospects(&position), played == Move::Hold);
            let totals: [u32; YARDSTICKS] =
                std::array::from_fn(|place| yardstick(place).holds_from(&position));
            if let Some(hold) = prospects.hold {
                for (agreed, total) in part.agreed.iter_mut().zip(totals) {
                    *agreed += usize::from((position.turn_total() >= total) == has_held);
                }
                part.decisions += 1;
                if prospects.best != Decision::hold_if(has_held) {
                    part.lost += (prospects.roll - hold).abs();
                }
            } else if let Some(curve) = self.optimal.hold_curve(&position, totals[YARDSTICKS - 1]) {
                for (lost, total) in part.yardsticks.iter_mut().zip(totals) {
                    *lost += prospects.roll - curve[total as usize - 1];
                }
            }
        }
        part
    }

    /// The chance with its error, if there are enough games. The error is twice the jackknife's, which
    /// sees how far the chance moves as each game in turn is left out.
    fn estimate(&self, parts: &[Part]) -> Option<(f64, f64)> {
        let decisions: usize = parts.iter().map(|part| part.decisions).sum();
        if parts.len() < LEAST_GAMES || decisions < LEAST_DECISIONS {
            return None;
        }
        let likeness = |&place: &usize| parts.iter().map(|it| it.agreed[place]).sum::<usize>();
        let nearest = (0..YARDSTICKS).max_by_key(likeness)?;
        let its_chance = self.chance_of(StrategyName::Simple(yardstick(nearest)))?;
        let lost: f64 = parts.iter().map(|part| part.lost).sum();
        let its_loss: f64 = parts.iter().map(|part| part.yardsticks[nearest]).sum();
        // Chances fall away by a factor rather than by a step.
        let scaled = |lost: f64, its_loss: f64| {
            0.5 * (2.0 * its_chance)
                .min(1.0)
                .powf(lost.max(0.0) / its_loss.max(f64::MIN_POSITIVE))
        };
        let (chance, count) = (scaled(lost, its_loss), parts.len() as f64);
        let without = |part: &Part| scaled(lost - part.lost, its_loss - part.yardsticks[nearest]);
        let spread: f64 = parts
            .iter()
            .map(|part| (without(part) - chance).powi(2))
            .sum();
        Some((
            chance,
            METHOD_ERROR + 2.0 * (spread * (count - 1.0) / count).sqrt(),
        ))
    }
}
