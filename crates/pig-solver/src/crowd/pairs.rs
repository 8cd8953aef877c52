//! Everyone's chances, from the exact odds between each pair of players.
//!
//! To win is to beat each rival, and the odds against that are close to the sum of the odds against
//! beating each alone. This is exact for two players. With more, it is too timid for a leader, whose
//! bad luck would help all the rivals at once.

use super::Shares;
use super::queue::Queue;
use crate::chances::Chances;

pub(super) struct Pairs<'a> {
    chances: &'a Chances,
    queue: Queue,
    /// By place, the sum of the odds against beating each other player but the last.
    against: Shares,
}

impl<'a> Pairs<'a> {
    /// Nobody before the last player has the goal.
    pub(super) fn new(chances: &'a Chances, queue: Queue) -> Self {
        let mut pairs = Self {
            chances,
            queue,
            against: Shares::default(),
        };
        for later in 1..queue.last() {
            for sooner in 0..later {
                let odds = pairs.odds_against(sooner, later, queue.scores()[later]);
                pairs.against[sooner] += odds;
                pairs.against[later] += 1.0 / odds;
            }
        }
        pairs
    }

    /// The chances by place, if the last player has `score`, which is below the goal.
    #[inline]
    pub(super) fn shares(&self, score: u32) -> Shares {
        let (last, mut shares) = (self.queue.last(), Shares::default());
        let mut against_last = 0.0;
        for (place, share) in shares[..last].iter_mut().enumerate() {
            let odds = self.odds_against(place, last, score);
            *share = 1.0 / (1.0 + self.against[place] + odds);
            against_last += 1.0 / odds;
        }
        shares[last] = 1.0 / (1.0 + against_last);
        let scale = 1.0 / shares.iter().sum::<f64>();
        shares.map(|share| share * scale)
    }

    /// The odds against the player at one place beating a later one, were the two alone.
    #[inline]
    fn odds_against(&self, sooner: usize, later: usize, later_score: u32) -> f64 {
        let seats = self.queue.seats();
        let duel_seat = usize::from(seats[sooner] > seats[later]);
        let own = self.queue.scores()[sooner];
        self.chances.get(duel_seat, own, later_score).odds_against()
    }
}
