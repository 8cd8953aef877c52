//! Hog calls, by Version II of the boxed game's leaflet.
//!
//! A player who isn't throwing names how the pigs will land. Twice that throw's points then go from
//! the thrower to the caller if the call was right, and the other way if it was wrong. The log has
//! only the throw and two corrections.

use pig_core::{Game, GameKind, Rules, Throw};
use pig_notation::{Amendment, Players, called};

/// A call that waits for its throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HogCall {
    /// Their seat.
    pub caller: usize,
    /// What they expect.
    pub named: Throw,
}

impl HogCall {
    /// The banked points that a caller needs.
    pub const LEAST_SCORE: u32 = 20;

    /// The seats that may call now.
    pub fn callers(game: &Game) -> impl Iterator<Item = usize> {
        let position = game.position();
        let is_open = position.setup().rules().game() == GameKind::Pigs && !game.is_over();
        let may_call = move |&seat: &usize| is_open && position.scores()[seat] >= Self::LEAST_SCORE;
        let is_rival = move |&seat: &usize| seat != position.seat() && position.is_playing(seat);
        (0..position.setup().seats())
            .filter(is_rival)
            .filter(may_call)
    }

    /// Such as `Bob calls trotter`.
    pub fn describe(self, players: &Players, rules: Rules) -> String {
        format!(
            "{} calls {}",
            players.name(self.caller),
            called(self.named, rules)
        )
    }

    /// A call names how the pigs lie, so a razorback is no trotter, though both score 5.
    pub(crate) fn is_right(self, thrown: Throw, rules: Rules) -> bool {
        let named = called(self.named, rules);
        [thrown, thrown.swapped()]
            .iter()
            .any(|&it| called(it, rules) == named)
    }

    /// The corrections after a throw of so many points. The loss comes first, since the gain may end the game.
    pub(crate) fn corrections([loser, gainer]: [usize; 2], points: u32) -> [Amendment; 2] {
        let stake = 2 * points as i32;
        [
            Amendment::Score(loser, -stake),
            Amendment::Score(gainer, stake),
        ]
    }
}
