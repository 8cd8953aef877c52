//! The phrases of a transcript that mean something. All else is chatter.

use pig_core::{Decision, TurnEnd};

use crate::record::{Figure, Item};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// The rest of the line explains the rules, or is otherwise not about this game.
    Aside,
    /// Words that explain the rules, and would otherwise match a later phrase.
    Rule,
    /// The label of a line that the programs here write to standard error.
    Note,
    /// The same, and the player has left the game.
    RunEnds,
    /// Words of this project's own transcripts, which state nothing new.
    Remark,
    /// The same, but only after a throw that lost the turn.
    AfterLoss,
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
    IsOut,
    Wins,
    WinnerIs,
    DrawBetween,
    Undo,
    /// A row of the standings as a terminal draws them.
    Bar,
    /// `a 4` with no verb that is known to throw it.
    StrayFace,
}

use Meaning::{Aside, Has, Note, Question, Remark, Rule, States, Throws, Turn, WinnerIs, Wins};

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
    ("rolling a", Rule),
    ("rolling", Throws),
    ("rolls", Throws),
    ("rolled", Throws),
    ("throws a", Throws),
    ("threw", Throws),
    ("gets a", Throws),
    ("got a", Throws),
    ("you roll a", Throws),
    ("your roll is", Throws),
    ("roll a", Rule),
    ("this roll", Meaning::Figure(Figure::Throw)),
    ("roll score", Meaning::Figure(Figure::Throw)),
    ("this turn", Meaning::Figure(Figure::TurnTotal)),
    ("turn total", Meaning::Figure(Figure::TurnTotal)),
    ("risks", Meaning::Figure(Figure::TurnTotal)),
    ("turn score", Meaning::Figure(Figure::TurnScore)),
    ("round score", Meaning::Figure(Figure::TurnScore)),
    ("you scored", Meaning::Figure(Figure::TurnScore)),
    ("you earned", Meaning::Figure(Figure::TurnScore)),
    ("overall score", Meaning::Figure(Figure::Overall)),
    ("score to beat", Meaning::Figure(Figure::ToBeat)),
    ("total score", Meaning::Figure(Figure::Total)),
    ("final score", Meaning::Figure(Figure::Total)),
    ("score", Meaning::Figure(Figure::Either)),
    ("total", Meaning::Figure(Figure::Total)),
    ("has", Has),
    (":", Has),
    ("=", Has),
    ("is out", Meaning::IsOut),
    ("pig out", States(Item::Lost(TurnEnd::Bust))),
    ("two 1s", States(Item::Lost(TurnEnd::Wipeout))),
    ("wipeout", States(Item::Lost(TurnEnd::Wipeout))),
    ("oinker", States(Item::Lost(TurnEnd::Wipeout))),
    ("piggyback", States(Item::Lost(TurnEnd::Out))),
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
    ("the game is a draw :", Meaning::DrawBetween),
    ("the game is a draw", States(Item::Draw)),
    ("the game is a tie", States(Item::Draw)),
    ("is a draw :", Meaning::DrawBetween),
    ("is a draw", States(Item::Draw)),
    ("is a tie", States(Item::Draw)),
    ("a draw", States(Item::Draw)),
    ("a tie", States(Item::Draw)),
    ("tie game", States(Item::Draw)),
    ("a", Meaning::StrayFace),
    ("undo : took back", Meaning::Undo),
    ("█", Meaning::Bar),
    ("░", Meaning::Bar),
    ("scores :", Remark),
    ("final scores :", Remark),
    ("no score", Meaning::AfterLoss),
    ("the pigs touch", Meaning::AfterLoss),
    ("all points are lost", Meaning::AfterLoss),
    ("that is out of the game", Meaning::AfterLoss),
    ("holding now would win the game", Remark),
    ("holding now would lose the game", Remark),
    ("holding now would draw the game", Remark),
    (
        "holding now would reach the goal , but the round goes on",
        Remark,
    ),
    ("note : to go on", Meaning::RunEnds),
    ("note :", Note),
    ("hint :", Note),
    ("next :", Note),
    ("warning :", Note),
    ("error :", Note),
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
    "risks",
    "holds",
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
/// Words that stand where a name might, as in "Oops, you rolled a 1".
pub(super) const NO_NAMES: &[&str] = &[
    "oops",
    "sorry",
    "oh",
    "ouch",
    "unfortunately",
    "nice",
    "great",
    "good",
    "wow",
    "ok",
    "okay",
    "result",
];
/// Words that stand for whoever is moving, or for what they throw.
pub(super) const PRONOUNS: &[&str] = &[
    "you", "your", "he", "she", "they", "next", "die", "dice", "pigs",
];
/// What may follow a verb of throwing, when the throw is yet to come.
pub(super) const THROWN_THINGS: &[&str] = &["the", "die", "dice", "pigs", "again", "first"];
pub(super) const BETWEEN_HALVES: &[&str] = &["and a", "and an", "and"];
pub(super) const BEFORE_THROW: &[&str] = &[".", "…", ":", "a", "an"];
pub(super) const BEFORE_FIGURE: &[&str] = &[":", "=", "is", "was", "now", "a", "an"];
