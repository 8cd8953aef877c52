//! The players between two turns.

use pig_core::{MAX_SEATS, Position};

use super::{Shares, rivals};

/// Those still in the game, in the order in which they will move. The last has just had a turn.
#[derive(Clone, Copy)]
pub(super) struct Queue {
    seats: [usize; MAX_SEATS],
    scores: [u32; MAX_SEATS],
    len: usize,
    /// Whether the first is sure to move, as after a correction it may be whatever the finish says.
    pub(super) has_begun: bool,
}

impl Queue {
    /// Before the mover's first throw.
    pub(super) fn before_turn(position: &Position) -> Self {
        Self {
            has_begun: true,
            ..Self::of(
                position,
                [position.seat()].into_iter().chain(rivals(position)),
            )
        }
    }

    /// After the mover's turn, if it banks nothing.
    pub(super) fn after_turn(position: &Position) -> Self {
        Self::of(position, rivals(position).chain([position.seat()]))
    }

    fn of(position: &Position, seats: impl Iterator<Item = usize>) -> Self {
        let mut queue = Self {
            seats: [0; MAX_SEATS],
            scores: [0; MAX_SEATS],
            len: 0,
            has_begun: false,
        };
        for seat in seats {
            queue.seats[queue.len] = seat;
            queue.scores[queue.len] = position.scores()[seat];
            queue.len += 1;
        }
        queue
    }

    /// The same, but the last player has this score.
    pub(super) fn with_last_score(mut self, score: u32) -> Self {
        self.scores[self.last()] = score;
        self
    }

    pub(super) fn seats(&self) -> &[usize] {
        &self.seats[..self.len]
    }

    pub(super) fn scores(&self) -> &[u32] {
        &self.scores[..self.len]
    }

    /// The place of the player who has just moved.
    pub(super) fn last(&self) -> usize {
        self.len - 1
    }

    /// Puts shares that are in the queue's order into that of the seats.
    pub(super) fn by_seat(&self, by_place: Shares) -> Shares {
        let mut shares = Shares::default();
        for (&seat, share) in self.seats().iter().zip(by_place) {
            shares[seat] = share;
        }
        shares
    }
}
