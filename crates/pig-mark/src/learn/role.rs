//! What a printed number can stand for.

use pig_core::{MAX_SEATS, Throw};
use strum::{EnumCount, EnumIter, IntoEnumIterator};

use super::slip::worth;
use super::turns::Moment;
use crate::assignment::Assignment;

/// A function of the game. Where several fit, the one that comes first here is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter)]
pub(crate) enum Role {
    Face,
    Points,
    FirstPig,
    SecondPig,
    SeatNumber(u32),
    ThrowsInTurn,
    ThrowsInGame,
    TurnNumber(u32),
    RoundNumber(u32),
    Turn,
    TurnBefore,
    /// The turn total, which after a bust still shows what was lost.
    TurnOrLost,
    /// The same, with the busting face added.
    TurnWithBust,
    /// What the turn before scored, and the same player's turn before.
    LastTurn,
    OwnLastTurn,
    /// The turn total in one seat's turns, and 0 in the others'.
    TurnOf(usize),
    BankOf(usize),
    BankAndTurnOf(usize),
    Bank,
    BankBefore,
    BankAndTurn,
    BankAndLost,
    BankAndTurnWithBust,
    RivalBank,
    HighestBank,
    LowestBank,
    Lead,
    Needed,
    NeededWithTurn,
    /// The same two, where they may go below 0.
    FromGoal,
    FromGoalWithTurn,
    /// Stays, goes up by one or starts again, whatever it counts.
    Counter,
}

// Each role has a bit of a `RoleSet`. Three come once for each seat, and three count from 0 or from 1.
const _: () = assert!(Role::COUNT + 3 * (MAX_SEATS - 1) + 3 <= u64::BITS as usize);

impl Role {
    pub(crate) fn all(seats: usize) -> Vec<Role> {
        let forms = |role| match role {
            Self::SeatNumber(_) => [0, 1].map(Self::SeatNumber).into(),
            Self::TurnNumber(_) => [0, 1].map(Self::TurnNumber).into(),
            Self::RoundNumber(_) => [0, 1].map(Self::RoundNumber).into(),
            Self::TurnOf(_) => (0..seats).map(Self::TurnOf).collect(),
            Self::BankOf(_) => (0..seats).map(Self::BankOf).collect(),
            Self::BankAndTurnOf(_) => (0..seats).map(Self::BankAndTurnOf).collect(),
            plain => vec![plain],
        };
        Self::iter().flat_map(forms).collect()
    }

    /// Gives the number that a line would show at `now`, for any role.
    pub(crate) fn values_at(
        now: &Moment,
        seats: usize,
        assignment: Assignment,
    ) -> impl Fn(Self) -> Option<u32> {
        let (goal, rules) = (assignment.goal(), assignment.rules());
        let banks = &now.banks[..seats];
        let bank = banks[now.seat];
        let if_held = bank.saturating_add(now.at_risk);
        let rivals = (0..seats).filter(|&seat| seat != now.seat);
        let rival = rivals.map(|seat| banks[seat]).max();
        let or_lost = if now.is_bust {
            now.turn_before
        } else {
            now.turn
        };
        let face = match now.throw {
            Some(Throw::Die(face)) => Some(face.into()),
            None if now.is_bust && !assignment.has_pigs() => {
                assignment.busting_faces().first().map(|&face| face.into())
            }
            _ => None,
        };
        let with_bust = or_lost.saturating_add(if now.is_bust { face.unwrap_or(1) } else { 0 });
        move |role| {
            Some(match (role, now.throw) {
                (Self::Face, _) => face?,
                (Self::FirstPig, Some(Throw::Pigs(pig, _))) => worth(rules, pig),
                (Self::SecondPig, Some(Throw::Pigs(_, pig))) => worth(rules, pig),
                (Self::FirstPig | Self::SecondPig | Self::Counter, _) => return None,
                (Self::Points, _) => now.points,
                (Self::SeatNumber(first), _) => now.seat as u32 + first,
                (Self::ThrowsInTurn, _) => now.throws_in_turn,
                (Self::ThrowsInGame, _) => now.throws_in_game,
                (Self::TurnNumber(first), _) => now.turns + first,
                (Self::RoundNumber(first), _) => now.turns / seats as u32 + first,
                (Self::Turn, _) => now.turn,
                (Self::TurnBefore, _) => now.turn_before,
                (Self::TurnOrLost, _) => or_lost,
                (Self::TurnWithBust, _) => with_bust,
                (Self::LastTurn, _) => now.last_turn,
                (Self::OwnLastTurn, _) => now.own_last_turn,
                (Self::TurnOf(seat), _) if seat == now.seat => now.turn,
                (Self::TurnOf(_), _) => 0,
                (Self::BankAndTurnOf(seat), _) if seat == now.seat => if_held,
                (Self::BankOf(seat) | Self::BankAndTurnOf(seat), _) => banks[seat],
                (Self::Bank, _) => bank,
                (Self::BankBefore, _) => now.bank_before,
                (Self::BankAndTurn, _) => if_held,
                (Self::BankAndLost, _) => now.bank_before.saturating_add(or_lost),
                (Self::BankAndTurnWithBust, _) => now.bank_before.saturating_add(with_bust),
                (Self::RivalBank, _) => rival?,
                (Self::HighestBank, _) => *banks.iter().max()?,
                (Self::LowestBank, _) => *banks.iter().min()?,
                (Self::Lead, _) => bank.abs_diff(rival?),
                (Self::Needed, _) => goal.saturating_sub(bank),
                (Self::NeededWithTurn, _) => goal.saturating_sub(if_held),
                (Self::FromGoal, _) => goal.abs_diff(bank),
                (Self::FromGoalWithTurn, _) => goal.abs_diff(if_held),
            })
        }
    }

    pub(crate) fn kind(self) -> RoleKind {
        use Role::*;
        match self {
            Face | Points | FirstPig | SecondPig => RoleKind::Throw,
            SeatNumber(_) | ThrowsInTurn | ThrowsInGame | TurnNumber(_) | RoundNumber(_) => {
                RoleKind::Count
            }
            Counter => RoleKind::Count,
            Turn | TurnBefore | TurnOrLost | TurnWithBust | LastTurn | OwnLastTurn | TurnOf(_) => {
                RoleKind::Turn
            }
            BankOf(_) | BankAndTurnOf(_) | Bank | BankBefore | BankAndTurn | BankAndLost
            | BankAndTurnWithBust | RivalBank | HighestBank | LowestBank | Lead | Needed
            | NeededWithTurn | FromGoal | FromGoalWithTurn => RoleKind::Bank,
        }
    }

    /// Whether the rules fix it. Programs differ on the rest, such as what a lead is.
    pub(crate) fn is_score(self) -> bool {
        use Role::*;
        matches!(
            self,
            Points
                | Face
                | FirstPig
                | SecondPig
                | Turn
                | BankOf(_)
                | BankAndTurnOf(_)
                | Bank
                | BankAndTurn
        )
    }

    /// The other ways in which a program may rightly show the same score.
    pub(crate) fn variants(self) -> Vec<Role> {
        use Role::*;
        match self {
            Turn => vec![TurnOrLost, TurnWithBust],
            Bank | BankAndTurn => vec![Bank, BankAndTurn, BankAndLost, BankAndTurnWithBust],
            BankOf(seat) | BankAndTurnOf(seat) => vec![
                BankOf(seat),
                BankAndTurnOf(seat),
                BankAndLost,
                BankAndTurnWithBust,
            ],
            _ => Vec::new(),
        }
    }

    /// Whether it is a total as it was before the last move.
    pub(crate) fn is_old(self) -> bool {
        matches!(self, Self::TurnBefore | Self::BankBefore)
    }

    pub(crate) fn is_recap(self) -> bool {
        matches!(self, Self::LastTurn | Self::OwnLastTurn)
    }

    /// The one seat whose score it is, whoever is moving.
    pub(crate) fn seat(self) -> Option<usize> {
        match self {
            Self::BankOf(seat) | Self::BankAndTurnOf(seat) => Some(seat),
            _ => None,
        }
    }

    pub(crate) fn includes_lost(self) -> bool {
        matches!(self, Self::BankAndLost | Self::BankAndTurnWithBust)
    }

    /// Whether it is the score of whoever is moving.
    pub(crate) fn is_movers(self) -> bool {
        matches!(self, Self::Bank | Self::BankBefore | Self::BankAndTurn) || self.includes_lost()
    }

    /// Whether it is somebody's score, rather than a difference.
    pub(crate) fn is_banked_score(self) -> bool {
        self.is_movers()
            || self.seat().is_some()
            || matches!(self, Self::RivalBank | Self::HighestBank | Self::LowestBank)
    }

    /// Whether it may have a minus sign at `now`: a difference, or points that were just lost.
    pub(super) fn may_be_negative(self, now: &Moment) -> bool {
        use Role::*;
        matches!(self, Lead | FromGoal | FromGoalWithTurn)
            || now.is_bust && matches!(self, TurnBefore | TurnOrLost)
    }

    /// The role in words. `player` names a seat.
    pub(crate) fn describe(self, player: impl Fn(usize) -> String) -> String {
        match self {
            Self::TurnOf(seat) => return format!("{}'s turn total", player(seat)),
            Self::BankOf(seat) => return format!("{}'s score", player(seat)),
            Self::BankAndTurnOf(seat) => return format!("{}'s score with this turn", player(seat)),
            Self::Face => "the die",
            Self::Points => "the score of the throw",
            Self::FirstPig => "the first pig's score",
            Self::SecondPig => "the second pig's score",
            Self::SeatNumber(_) => "the player's number",
            Self::ThrowsInTurn | Self::ThrowsInGame => "a count of throws",
            Self::TurnNumber(_) | Self::RoundNumber(_) => "a count of turns",
            Self::Counter => "a count",
            Self::Turn | Self::TurnWithBust => "the turn total",
            Self::TurnBefore => "the turn total before the throw",
            Self::TurnOrLost => "the turn total, or the points just lost",
            Self::LastTurn | Self::OwnLastTurn => "the score of an earlier turn",
            Self::Bank => "the player's score",
            Self::BankBefore => "the player's score before the turn",
            Self::BankAndTurn | Self::BankAndLost | Self::BankAndTurnWithBust => {
                "the player's score with this turn"
            }
            Self::RivalBank => "the opponent's score",
            Self::HighestBank => "the highest score",
            Self::LowestBank => "the lowest score",
            Self::Lead => "the lead",
            Self::Needed | Self::NeededWithTurn | Self::FromGoal | Self::FromGoalWithTurn => {
                "the points still needed"
            }
        }
        .into()
    }
}

/// How much of the game a role depends on, and so how much it proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RoleKind {
    Count,
    Throw,
    Turn,
    Bank,
}
