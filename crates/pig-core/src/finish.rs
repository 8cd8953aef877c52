//! How a game ends. Other crates ask these methods, so a new finish is described here alone.

use std::fmt;

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// The first to bank the goal wins.
    First,
    /// Once someone banks the goal the later seats still play, and the highest score wins.
    Round,
    /// Once someone banks the goal every other player gets one more turn, and the highest score wins.
    All,
}

// A new finish fails to compile here, as a reminder to add it to `EVERY`.
const _: fn(Finish) = |(Finish::First | Finish::Round | Finish::All)| ();

impl Finish {
    /// Every finish.
    pub const EVERY: &'static [Finish] = &[Finish::First, Finish::Round, Finish::All];

    /// The name in flags and logs.
    pub fn name(self) -> &'static str {
        match self {
            Finish::First => "first",
            Finish::Round => "round",
            Finish::All => "all",
        }
    }

    /// The aim of a game in words, such as `first to 100`.
    pub fn aim(self, goal: u32) -> String {
        match self {
            Finish::First => format!("first to {goal}"),
            Finish::Round => format!("to {goal} with equal turns"),
            Finish::All => format!("to {goal} with a last turn for all"),
        }
    }

    /// Whether `seat` gets a last turn once another seat, `banker`, is the first to bank the goal.
    #[inline]
    pub fn gives_last_turn(self, banker: usize, seat: usize) -> bool {
        match self {
            Finish::First => false,
            Finish::Round => seat > banker,
            Finish::All => seat != banker,
        }
    }

    /// Whether two seats differ in nothing but who starts.
    pub fn is_symmetric(self) -> bool {
        self.gives_last_turn(0, 1) == self.gives_last_turn(1, 0)
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
