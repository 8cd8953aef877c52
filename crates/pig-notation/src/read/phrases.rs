//! The phrases of a transcript that mean something. All else is chatter.

use pig_core::Decision;

use super::{Figure, Item};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// The rest of the line is not about this game.
    Aside,
    /// The same, and the player has left the game.
    RunEnds,
    /// Words that would otherwise match a later phrase.
    Chatter,
    Question,
    /// A throw follows, or else some words about throwing.
    Throws,
    /// A number follows.
    Figure(Figure),
    /// The subject's banked score may follow.
    Has,
    /// It is the subject's turn.
    Turn,
    /// A statement, if it ends its clause.
    States(Item),
    Wins,
    WinnerIs,
    DrawBetween,
    Undo,
    /// A row of the standings as a terminal draws them.
    Bar,
    /// `a 4` with no verb that is known to throw it.
    StrayFace,
}

use Meaning::{Aside, Chatter, Has, Question, States, Throws, Turn, WinnerIs, Wins};

const ROLLS_ON: Meaning = States(Item::Decide(Decision::Roll));
const HOLDS: Meaning = States(Item::Decide(Decision::Hold));

/// Tokens are separated by spaces. The first match wins, so a phrase precedes its own prefixes.
pub(super) const PHRASES: &[(&str, Meaning)] = &[
    ("roll again ( y / n )", Question),
    ("roll again ? ( y / n )", Question),
    ("roll again ?", Question),
    ("chooses to roll again", ROLLS_ON),
    ("chooses to roll", ROLLS_ON),
    ("rolls again", ROLLS_ON),
    ("chooses not to roll again", HOLDS),
    ("chooses to stop", HOLDS),
    ("chooses to hold", HOLDS),
    ("holds", HOLDS),
    ("stops", HOLDS),
    ("rolling a", Chatter),
    ("rolling", Throws),
    ("rolls", Throws),
    ("rolled", Throws),
    ("throws a", Throws),
    ("threw", Throws),
    ("gets a", Throws),
    ("got a", Throws),
    ("you roll a", Throws),
    ("your roll is", Throws),
    ("roll a", Chatter),
    ("this roll", Meaning::Figure(Figure::Throw)),
    ("roll score", Meaning::Figure(Figure::Throw)),
    ("this turn", Meaning::Figure(Figure::TurnTotal)),
    ("turn total", Meaning::Figure(Figure::TurnTotal)),
    ("turn score", Meaning::Figure(Figure::TurnScore)),
    ("round score", Meaning::Figure(Figure::TurnScore)),
    ("you scored", Meaning::Figure(Figure::TurnScore)),
    ("you earned", Meaning::Figure(Figure::TurnScore)),
    ("overall score", Meaning::Figure(Figure::Overall)),
    ("score to beat", Meaning::Figure(Figure::ToBeat)),
    ("total score", Meaning::Figure(Figure::Either)),
    ("final score", Meaning::Figure(Figure::Either)),
    ("score", Meaning::Figure(Figure::Either)),
    ("total", Meaning::Figure(Figure::Either)),
    ("has", Has),
    (":", Has),
    ("=", Has),
    ("pig out", States(Item::PigOut)),
    ("turn over", States(Item::TurnOver)),
    ("turn is over", States(Item::TurnOver)),
    ("turn", Turn),
    ("last turn", Turn),
    ("wins", Wins),
    ("won", Wins),
    ("beats", Wins),
    ("is the winner", Wins),
    ("winner is", WinnerIs),
    ("winner :", WinnerIs),
    ("is a draw :", Meaning::DrawBetween),
    ("is a draw", States(Item::Draw)),
    ("is a tie", States(Item::Draw)),
    ("a draw", States(Item::Draw)),
    ("a tie", States(Item::Draw)),
    ("tie game", States(Item::Draw)),
    ("a", Meaning::StrayFace),
    ("undo :", Meaning::Undo),
    ("█", Meaning::Bar),
    ("░", Meaning::Bar),
    // What the programs here write to standard error, which a saved screen may include.
    ("note : to go on", Meaning::RunEnds),
    ("note :", Aside),
    ("hint :", Aside),
    ("next :", Aside),
    ("warning :", Aside),
    ("error :", Aside),
    ("- - rolls", Aside),
    // A program that explains the rules.
    ("if", Aside),
    ("when", Aside),
    ("until", Aside),
    ("who", Aside),
    ("whoever", Aside),
    ("each player", Aside),
];

/// What follows a name in this project's own transcripts. A known name before one of these is
/// taken whole, so that a player may be called anything, even "Turn score".
pub(super) const AFTER_NAME: &[&str] = &[
    "rolls",
    "' s turn",
    "' s last turn",
    "has",
    "is out",
    "wins",
];
pub(super) const POSSESSIVES: &[&str] = &["' s", "’ s"];
pub(super) const CLAUSE_ENDS: &[&str] = &[".", ",", "!", "?", ";", ":"];
/// Words that may open a clause without being its subject.
pub(super) const OPENERS: &[&str] = &[
    "then",
    "and",
    "now",
    "it ' s",
    "it ’ s",
    "it is",
    "congratulations",
];
pub(super) const PRONOUNS: &[&str] = &["you", "your", "he", "she", "they", "the", "next", "no"];
pub(super) const BETWEEN_HALVES: &[&str] = &["and a", "and"];
pub(super) const BEFORE_THROW: &[&str] = &[".", "…", ":", "a", "an"];
pub(super) const BEFORE_FIGURE: &[&str] = &[":", "=", "is", "was", "now", "a", "an"];
