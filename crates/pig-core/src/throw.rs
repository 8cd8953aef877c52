//! What can land on the table.

use std::fmt;

/// How one pig landed.
///
/// ```
/// use pig_core::Pig;
///
/// assert_eq!("jowler".parse(), Ok(Pig::Jowler));
/// assert_eq!(Pig::Jowler.printed_name(), "Leaning Jowler");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pig {
    /// On its side, with the dot hidden.
    NoDot,
    /// On its side, with the dot up.
    Dot,
    /// On its four feet.
    Trotter,
    /// On its back.
    Razorback,
    /// On its nose and front feet.
    Snouter,
    /// On its nose, an ear and a foot.
    Jowler,
}

impl Pig {
    /// Every pig, in the order in which seeded dice count them.
    pub const ALL: [Pig; 6] = [
        Pig::NoDot,
        Pig::Dot,
        Pig::Trotter,
        Pig::Razorback,
        Pig::Snouter,
        Pig::Jowler,
    ];

    /// The name in logs, such as `nodot`.
    pub fn name(self) -> &'static str {
        match self {
            Pig::NoDot => "nodot",
            Pig::Dot => "dot",
            Pig::Trotter => "trotter",
            Pig::Razorback => "razorback",
            Pig::Snouter => "snouter",
            Pig::Jowler => "jowler",
        }
    }

    /// The name in transcripts, such as `Sider(no dot)`.
    pub fn printed_name(self) -> &'static str {
        match self {
            Pig::NoDot => "Sider(no dot)",
            Pig::Dot => "Sider(dot)",
            Pig::Trotter => "Trotter",
            Pig::Razorback => "Razorback",
            Pig::Snouter => "Snouter",
            Pig::Jowler => "Leaning Jowler",
        }
    }

    /// Whether the pig lies on a side.
    #[inline]
    pub fn is_sider(self) -> bool {
        matches!(self, Pig::NoDot | Pig::Dot)
    }
}

impl fmt::Display for Pig {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One throw. [`Rules::score`](crate::Rules::score) says whether it is legal and what it is worth.
///
/// It prints as in a log, and parses from that if its dice have no more than six sides:
///
/// ```
/// use pig_core::{Pig, Throw};
///
/// assert_eq!("3+4".parse(), Ok(Throw::Dice(3, 4)));
/// assert_eq!(Throw::Pigs(Pig::Dot, Pig::Trotter).to_string(), "dot+trotter");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Throw {
    /// One die's face.
    Die(u8),
    /// Two dice's faces.
    Dice(u8, u8),
    /// Two pigs that don't touch.
    Pigs(Pig, Pig),
    /// Two pigs that touch.
    Oinker,
    /// One pig on top of the other.
    Piggyback,
}

impl Throw {
    /// The same throw with its two dice or pigs in the other order.
    #[inline]
    pub fn swapped(self) -> Self {
        match self {
            Throw::Dice(first, second) => Throw::Dice(second, first),
            Throw::Pigs(first, second) => Throw::Pigs(second, first),
            single => single,
        }
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Throw::Die(face) => write!(f, "{face}"),
            Throw::Dice(first, second) => write!(f, "{first}+{second}"),
            Throw::Pigs(first, second) => write!(f, "{first}+{second}"),
            Throw::Oinker => f.write_str("oinker"),
            Throw::Piggyback => f.write_str("piggyback"),
        }
    }
}
