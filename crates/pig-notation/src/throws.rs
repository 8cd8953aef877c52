//! Throws as people spell them.

use pig_core::{IllegalMove, Pieces, Pig, PigSet, Rules, Throw};

use crate::cursor::Cursor;
use crate::problem::Fault;
use crate::text::quote;
use crate::{Problem, ProblemKind, Source};

pub(crate) const SEPARATORS: &[&str] = &[",", ";"];
pub(crate) const JOINERS: &[&str] = &["+", "&"];

const PIGS: &[(&str, Pig)] = &[
    ("sider ( no dot )", Pig::NoDot),
    ("sider ( nodot )", Pig::NoDot),
    ("sider ( side without dot up )", Pig::NoDot),
    ("sider without dot", Pig::NoDot),
    ("nodot", Pig::NoDot),
    ("no dot", Pig::NoDot),
    ("sider ( dot )", Pig::Dot),
    ("sider ( side with dot up )", Pig::Dot),
    ("sider with dot", Pig::Dot),
    ("dot", Pig::Dot),
    ("trotter", Pig::Trotter),
    ("razorback", Pig::Razorback),
    ("snouter", Pig::Snouter),
    ("leaning jowler", Pig::Jowler),
    ("jowler", Pig::Jowler),
];
const WHOLE_THROWS: &[(&str, Throw)] =
    &[("oinker", Throw::Oinker), ("piggyback", Throw::Piggyback)];

/// Reads a list of throws, such as `4 5 1` or `dot+trotter, 12 99`, all legal under `rules`.
pub fn parse_throws(text: &str, rules: Rules) -> Result<Vec<Throw>, Problem> {
    let source = Source::from_text(text);
    let mut cursor = Cursor::new(source.text());
    let mut throws = Vec::new();
    loop {
        cursor.skip(SEPARATORS);
        if cursor.is_done() && !throws.is_empty() {
            return Ok(throws);
        }
        let throw = Spelling::under(rules).legal_throw(&mut cursor, rules);
        throws.push(throw.map_err(|fault| source.locate(fault))?);
    }
}

pub(crate) fn pig(cursor: &mut Cursor) -> Option<Pig> {
    cursor.choose(PIGS)
}

/// Whether a pig, or a throw of pigs, is named next.
pub(crate) fn names_pigs(mut cursor: Cursor) -> bool {
    pig(&mut cursor).is_some() || cursor.choose(WHOLE_THROWS).is_some()
}

/// Whether a pig or a face of an ordinary die is next.
pub(crate) fn is_throw(cursor: Cursor) -> bool {
    names_pigs(cursor) || matches!(cursor.peek().as_bytes(), [b'1'..=b'6'])
}

/// What a number stands for, which depends on what is known of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    Unknown,
    /// Dice with so many sides.
    Dice(u8),
    /// Pigs whose weights add up to 100, so that a number from 0 to 99 picks one.
    NumberedPigs(PigSet),
    NamedPigs,
}

impl Spelling {
    pub(crate) fn under(rules: Rules) -> Self {
        match rules.description().pieces {
            Pieces::Dice(dice) => Self::Dice(dice.sides),
            Pieces::Pigs(pigs)
                if pigs.oinker.is_none() && pigs.weights.iter().sum::<u32>() == 100 =>
            {
                Self::NumberedPigs(pigs)
            }
            Pieces::Pigs(_) => Self::NamedPigs,
        }
    }

    pub(crate) fn legal_throw(self, cursor: &mut Cursor, rules: Rules) -> Result<Throw, Fault> {
        let start = *cursor;
        let throw = self.throw(cursor)?;
        match rules.score(throw) {
            Some(_) => Ok(throw),
            None => Err(cursor
                .span_since(start)
                .fault(ProblemKind::Syntax, misfit(throw, rules))),
        }
    }

    pub(crate) fn throw(self, cursor: &mut Cursor) -> Result<Throw, Fault> {
        if let Some(throw) = cursor.choose(WHOLE_THROWS) {
            return Ok(throw);
        }
        let start = *cursor;
        let numbered = start.ahead().number().is_some();
        if numbered && matches!(self, Self::Unknown | Self::Dice(_)) {
            let first = self.die(cursor)?;
            return Ok(match cursor.eat_any(JOINERS) {
                true => Throw::Dice(first, self.die(cursor)?),
                false => Throw::Die(first),
            });
        }
        let first = self
            .pig(cursor)
            .ok_or_else(|| start.expected(self.example()))?;
        if !cursor.eat_any(JOINERS) {
            let after_first = *cursor;
            cursor.skip(SEPARATORS);
            if !numbered || cursor.ahead().number().is_none() {
                let half = quote(after_first.text_since(start));
                let message =
                    format!("{half} is half a throw: expected two pigs, as in dot+trotter");
                return Err(after_first
                    .span_since(start)
                    .fault(ProblemKind::Syntax, message));
            }
        }
        let wanted = "a second pig: nodot, dot, trotter, razorback, snouter or jowler";
        let second = self.pig(cursor).ok_or_else(|| cursor.expected(wanted))?;
        Ok(Throw::Pigs(first, second))
    }

    pub(crate) fn die(self, cursor: &mut Cursor) -> Result<u8, Fault> {
        let start = *cursor;
        let sides = match self {
            Self::Dice(sides) => sides,
            _ => 6,
        };
        let face = cursor
            .number()
            .ok_or_else(|| start.expected(&format!("a die's face, from 1 to {sides}")))?;
        if (1..=sides.into()).contains(&face) {
            return Ok(face as u8);
        }
        let mut message = format!(
            "a die shows 1 to {sides}, not {}",
            quote(cursor.text_since(start))
        );
        if self == Self::Unknown {
            message += "; if the numbers stand for pigs, add --game pigs";
        }
        Err(cursor.span_since(start).fault(ProblemKind::Syntax, message))
    }

    fn pig(self, cursor: &mut Cursor) -> Option<Pig> {
        let mut ahead = *cursor;
        let found = match (ahead.number(), self) {
            (Some(number), Self::NumberedPigs(pigs)) => pigs.pick(number),
            (Some(_), _) => None,
            (None, _) => pig(&mut ahead),
        };
        found.inspect(|_| *cursor = ahead)
    }

    fn example(self) -> &'static str {
        match self {
            Self::Unknown => "a throw, such as 4, 3+4 or dot+trotter",
            Self::Dice(_) => "a throw of dice, such as 4 or 3+4",
            Self::NumberedPigs(_) => "two pigs, such as dot+trotter, or two numbers from 0 to 99",
            Self::NamedPigs => "two pigs by name, such as dot+trotter",
        }
    }
}

/// Why `throw` is not a throw under `rules`, and what would be.
pub(crate) fn misfit(throw: Throw, rules: Rules) -> String {
    let advice = match (throw, rules.description().pieces) {
        (Throw::Die(_), Pieces::Dice(dice)) if dice.count == 2 => "they take two dice, as in 3+4",
        (Throw::Dice(..), Pieces::Dice(dice)) if dice.count == 1 => match rules.is_built_in() {
            true => "two dice need the rules two-dice or big",
            false => "they take one die",
        },
        (Throw::Die(_) | Throw::Dice(..), Pieces::Dice(_)) => "the die has no such face",
        (_, Pieces::Dice(_)) => "it belongs to the game pigs",
        (Throw::Die(_) | Throw::Dice(..), Pieces::Pigs(_)) => {
            "for numbers that stand for pigs, add --game pigs"
        }
        _ if rules.is_built_in() => "it needs the rules boxed",
        _ => "it needs rules with an oinker",
    };
    format!("{}: {advice}", IllegalMove::NoSuchThrow(throw, rules))
}

/// A throw as a transcript has it.
pub(crate) fn describe(throw: Throw) -> String {
    match throw {
        Throw::Die(face @ (8 | 11 | 18)) => format!("an {face}"),
        Throw::Die(face) => format!("a {face}"),
        Throw::Dice(first, second) => [first, second]
            .map(|face| describe(Throw::Die(face)))
            .join(" and "),
        Throw::Pigs(first, second) => {
            format!("{} & {}", first.printed_name(), second.printed_name())
        }
        Throw::Oinker => "Oinker".into(),
        Throw::Piggyback => "Piggyback".into(),
        _ => throw.to_string(),
    }
}

/// Whether a throw made `with` a sider scores the same whichever side is up.
pub(crate) fn is_either_side(rules: Rules, with: impl Fn(Pig) -> Throw) -> bool {
    rules.score(with(Pig::Dot)) == rules.score(with(Pig::NoDot))
}
