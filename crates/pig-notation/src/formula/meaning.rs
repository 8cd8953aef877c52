//! Looks up a formula's names, and checks that numbers and questions stand where each belongs.

use super::syntax::{Node, Shape};
use super::value::{Comparison, Number, Operation, Test, Variable};
use crate::ProblemKind;
use crate::problem::{Fault, Span};
use crate::text::{nearest, quote};

const VARIABLES: [(&str, Variable); 6] = [
    ("turn", Variable::Turn),
    ("rolls", Variable::Rolls),
    ("own", Variable::Own),
    ("other", Variable::Other),
    ("goal", Variable::Goal),
    ("seat", Variable::Seat),
];
const FUNCTIONS: &[&str] = &["min", "max", "abs", "round", "floor", "ceil"];
const EITHER_SCORE: &str = "turn (the points of this turn) or own (your banked score)";
/// Words in a name that suggest which variable was meant. The first that is found counts.
const HINTS: &[(&str, &str)] = &[
    ("turn", "turn"),
    ("roll", "rolls"),
    ("throw", "rolls"),
    ("opp", "other"),
    ("other", "other"),
    ("rival", "other"),
    ("their", "other"),
    ("enemy", "other"),
    ("my", "own"),
    ("mine", "own"),
    ("bank", "own"),
    ("score", EITHER_SCORE),
    ("total", EITHER_SCORE),
    ("points", EITHER_SCORE),
    ("target", "goal"),
    ("player", "seat"),
];

/// The whole formula, and the variables that it uses.
pub(super) fn question(node: &Node, text: &str) -> Result<(Test, Vec<Variable>), Fault> {
    let mut reader = Reader {
        text,
        used: Vec::new(),
    };
    Ok((reader.test(node)?, reader.used))
}

struct Reader<'a> {
    text: &'a str,
    used: Vec<Variable>,
}

impl Reader<'_> {
    fn test(&mut self, node: &Node) -> Result<Test, Fault> {
        Ok(match &node.shape {
            Shape::Not(inner) => Test::Not(Box::new(self.test(inner)?)),
            Shape::If(parts) if is_question(node) => Test::If(Box::new([
                self.test(&parts[0])?,
                self.test(&parts[1])?,
                self.test(&parts[2])?,
            ])),
            Shape::Chain(first, rest) if matches!(rest[0].0, "and" | "or") => {
                let parts = [&**first]
                    .into_iter()
                    .chain(rest.iter().map(|(_, part)| part));
                let tests = parts
                    .map(|part| self.test(part))
                    .collect::<Result<_, _>>()?;
                if rest[0].0 == "and" {
                    Test::All(tests)
                } else {
                    Test::Any(tests)
                }
            }
            Shape::Chain(first, rest) if is_question(node) => {
                Test::Compare(self.number(first)?, self.operands(rest, comparison)?)
            }
            _ => {
                let used_before = self.used.len();
                self.number(node)?;
                let text = &self.text[node.span.range()];
                let is_count = self.used[used_before..]
                    .iter()
                    .any(|used| matches!(used, Variable::Turn | Variable::Rolls));
                let example = match node.shape {
                    _ if is_count => format!("{text} >= 20"),
                    Shape::Name(_) => format!("{text} > 50"),
                    _ => format!("turn >= {text}"),
                };
                let (text, example) = (quote(text), quote(&example));
                return Err(wrong(
                    node.span,
                    format!(
                        "{text} is a number, not a yes-or-no question: write one such as {example}"
                    ),
                ));
            }
        })
    }

    fn number(&mut self, node: &Node) -> Result<Number, Fault> {
        Ok(match &node.shape {
            &Shape::Number(number) => Number::Constant(number),
            Shape::Name(name) => Number::Variable(self.variable(name, node.span)?),
            Shape::Call(name, arguments) => self.call(name, arguments, node.span)?,
            Shape::Negative(inner) => {
                Number::Function(|number| -number, Box::new(self.number(inner)?))
            }
            Shape::If(parts) => Number::If(
                Box::new(self.test(&parts[0])?),
                Box::new([self.number(&parts[1])?, self.number(&parts[2])?]),
            ),
            Shape::Chain(first, rest) if !is_question(node) => Number::Chain(
                Box::new(self.number(first)?),
                self.operands(rest, operation)?,
            ),
            Shape::Chain(..) | Shape::Not(_) => {
                let message = "this is a yes-or-no question, but a number belongs here: use brackets, or `if ... then 1 else 0`";
                return Err(wrong(node.span, message));
            }
        })
    }

    fn operands<T>(
        &mut self,
        rest: &[(&str, Node)],
        meaning: fn(&str) -> T,
    ) -> Result<Vec<(T, Number)>, Fault> {
        rest.iter()
            .map(|(sign, part)| Ok((meaning(sign), self.number(part)?)))
            .collect()
    }

    fn variable(&mut self, name: &str, span: Span) -> Result<Variable, Fault> {
        let lower = name.to_lowercase();
        if let Some(&(_, variable)) = VARIABLES.iter().find(|(known, _)| *known == lower) {
            self.used.push(variable);
            return Ok(variable);
        }
        let names = VARIABLES.map(|(known, _)| known);
        let hinted = || {
            HINTS
                .iter()
                .find(|(word, _)| lower.contains(word))
                .map(|&(_, meant)| meant)
        };
        let advice = match nearest(name, &names).or_else(hinted) {
            _ if matches!(&*lower, "hold" | "stop" | "true" | "false") => {
                "write just the question of whether to hold, as in turn >= 20".into()
            }
            _ if FUNCTIONS.contains(&&*lower) => {
                format!("put brackets after it, as in {lower}(...)")
            }
            Some(meant) => format!("did you mean {meant}?"),
            None => format!("choose from {}", names.join(", ")),
        };
        Err(wrong(
            span,
            format!("{} is not a known number: {advice}", quote(name)),
        ))
    }

    /// In `max(15, 0,5 * own)`, the one comma without a space is likely to be a decimal one.
    fn check_commas(&self, arguments: &[Node]) -> Result<(), Fault> {
        let gaps = arguments.array_windows().map(|[left, right]| Span {
            start: left.span.end,
            end: right.span.start,
        });
        let joins_digits = |gap: &Span| {
            matches!(
                self.text.as_bytes()[gap.range().start - 1..=gap.range().end],
                [b'0'..=b'9', b',', b'0'..=b'9']
            )
        };
        match gaps.clone().find(joins_digits) {
            Some(gap) if gaps.clone().any(|other| other.range().len() > 1) => Err(wrong(
                gap,
                "write a decimal number with a point, or else put a space after this comma",
            )),
            _ => Ok(()),
        }
    }

    fn call(&mut self, name: &str, arguments: &[Node], span: Span) -> Result<Number, Fault> {
        self.check_commas(arguments)?;
        let mut numbers = arguments.iter().map(|argument| self.number(argument));
        let lower = name.to_lowercase();
        match (&*lower, numbers.next().transpose()?, arguments.len()) {
            ("abs", Some(first), 1) => Ok(Number::Function(f64::abs, Box::new(first))),
            ("round", Some(first), 1) => Ok(Number::Function(f64::round, Box::new(first))),
            ("floor", Some(first), 1) => Ok(Number::Function(f64::floor, Box::new(first))),
            ("ceil", Some(first), 1) => Ok(Number::Function(f64::ceil, Box::new(first))),
            ("min" | "max", Some(first), 2..) => {
                let pick = if lower == "min" {
                    Operation::Min
                } else {
                    Operation::Max
                };
                let rest = numbers
                    .map(|number| Ok((pick, number?)))
                    .collect::<Result<_, Fault>>()?;
                Ok(Number::Chain(Box::new(first), rest))
            }
            ("abs" | "round" | "floor" | "ceil", ..) => {
                Err(wrong(span, format!("{lower} takes one number")))
            }
            ("min" | "max", ..) => Err(wrong(
                span,
                format!("{lower} takes two or more numbers, with commas between"),
            )),
            _ => {
                let advice = match nearest(name, FUNCTIONS).or(FUNCTIONS
                    .iter()
                    .copied()
                    .find(|known| lower.starts_with(known)))
                {
                    Some(meant) => format!("did you mean {meant}?"),
                    None => format!(
                        "choose from {}, or write * to multiply",
                        FUNCTIONS.join(", ")
                    ),
                };
                Err(wrong(
                    span,
                    format!("{} is not a function: {advice}", quote(name)),
                ))
            }
        }
    }
}

fn is_question(node: &Node) -> bool {
    match &node.shape {
        Shape::Not(_) => true,
        Shape::If(parts) => is_question(&parts[1]),
        Shape::Chain(_, rest) => !matches!(rest[0].0, "+" | "-" | "*" | "/"),
        Shape::Number(_) | Shape::Name(_) | Shape::Call(..) | Shape::Negative(_) => false,
    }
}

fn operation(sign: &str) -> Operation {
    match sign {
        "+" => Operation::Add,
        "-" => Operation::Subtract,
        "*" => Operation::Multiply,
        _ => Operation::Divide,
    }
}

fn comparison(sign: &str) -> Comparison {
    match sign {
        "<" => Comparison::Less,
        "<=" => Comparison::AtMost,
        ">" => Comparison::Greater,
        ">=" => Comparison::AtLeast,
        "==" => Comparison::Equal,
        _ => Comparison::Unequal,
    }
}

fn wrong(span: Span, message: impl ToString) -> Fault {
    span.fault(ProblemKind::Syntax, message)
}
