//! A formula's text as a tree, before any name in it is looked up.

use crate::ProblemKind;
use crate::problem::{Fault, Span};
use crate::text::{nearest, quote};

const MAX_DEPTH: usize = 50;
const TOO_DEEP: &str = "less nesting";
pub(super) const KEYWORDS: &[&str] = &["and", "or", "not", "if", "then", "else"];

pub(super) struct Node<'a> {
    pub(super) span: Span,
    pub(super) shape: Shape<'a>,
}

pub(super) enum Shape<'a> {
    Number(f64),
    Name(&'a str),
    Call(&'a str, Vec<Node<'a>>),
    Negative(Box<Node<'a>>),
    Not(Box<Node<'a>>),
    If(Box<[Node<'a>; 3]>),
    /// Operands with signs of one rank between them. It is flat, so that a long sum is not deep.
    Chain(Box<Node<'a>>, Vec<(&'a str, Node<'a>)>),
}

fn chain<'a>(first: Node<'a>, rest: Vec<(&'a str, Node<'a>)>) -> Node<'a> {
    match rest.last() {
        None => first,
        Some((_, last)) => Node {
            span: Span {
                end: last.span.end,
                ..first.span
            },
            shape: Shape::Chain(Box::new(first), rest),
        },
    }
}

peg::parser! {
    /// Each rule takes the depth of nesting so far. No two choices start alike, so it never
    /// reads a part twice.
    grammar grammar() for str {
        pub(super) rule formula() -> Node<'input> = _ node:any(0) _ { node }

        rule any(depth: usize) -> Node<'input> = chain(<"||" { "or" } / word("or")>, <all(depth)>)
        rule all(depth: usize) -> Node<'input> = chain(<"&&" { "and" } / word("and")>, <denial(depth)>)
        rule denial(depth: usize) -> Node<'input>
            = node(<("!" / word("not")) _ nested(depth) inner:denial(depth + 1) { Shape::Not(Box::new(inner)) }>)
            / chain(<$(">=" / "<=" / "==" / "!=" / "<" / ">")>, <sum(depth)>)
        rule sum(depth: usize) -> Node<'input> = chain(<$("+" / "-")>, <product(depth)>)
        rule product(depth: usize) -> Node<'input> = chain(<$("*" / "/")>, <operand(depth)>)

        rule operand(depth: usize) -> Node<'input>
            = start:position!() "(" _ inner:inner(depth) _ ")" end:position!() { Node { span: Span::new(start, end), ..inner } }
            / node(<shape(depth)>)
        rule shape(depth: usize) -> Shape<'input>
            = "-" _ nested(depth) inner:operand(depth + 1) { Shape::Negative(Box::new(inner)) }
            / digits:$(digit()+ ("." digit()*)? / "." digit()+) {? digits.parse().map(Shape::Number).or(Err("a number")) }
            / word("if") _ test:inner(depth) _ word("then") _ yes:inner(depth) _ word("else") _ no:inner(depth) { Shape::If(Box::new([test, yes, no])) }
            / name:name() arguments:(_ "(" _ list:inner(depth) ** (_ "," _) _ ")" { list })? {
                match arguments {
                    Some(arguments) => Shape::Call(name, arguments),
                    None => Shape::Name(name),
                }
            }

        rule inner(depth: usize) -> Node<'input> = nested(depth) node:any(depth + 1) { node }
        rule nested(depth: usize) = {? if depth < MAX_DEPTH { Ok(()) } else { Err(TOO_DEEP) } }
        rule chain(sign: rule<&'input str>, part: rule<Node<'input>>) -> Node<'input>
            = first:part() rest:(_ sign:sign() _ next:part() { (sign, next) })* { chain(first, rest) }
        rule node(shape: rule<Shape<'input>>) -> Node<'input>
            = start:position!() shape:shape() end:position!() { Node { span: Span::new(start, end), shape } }

        rule word(wanted: &'static str) -> &'input str
            = quiet!{ found:letters() {? if found.eq_ignore_ascii_case(wanted) { Ok(wanted) } else { Err(wanted) } } }
            / expected!(wanted)
        rule name() -> &'input str
            = quiet!{ found:letters() {? if KEYWORDS.contains(&&*found.to_lowercase()) { Err("a name") } else { Ok(found) } } }
            / expected!("a name")
        rule letters() -> &'input str = $([c if c.is_alphabetic() || c == '_'] [c if c.is_alphanumeric() || c == '_']*)
        rule digit() = quiet!{ ['0'..='9'] }
        rule _ = quiet!{ " "* }
    }
}

pub(super) fn parse(text: &str) -> Result<Node<'_>, Fault> {
    grammar::formula(text).map_err(|error| {
        let expects = |token: &str| {
            error
                .expected
                .tokens()
                .any(|expected| expected.trim_matches('"') == token)
        };
        let (before, rest) = text.split_at(error.location.offset);
        let length = match rest
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
        {
            Some("") | None => rest.chars().next().map_or(0, char::len_utf8),
            Some(word) => word.len(),
        };
        let found = &rest[..length];
        let wanted = match [")", "then", "else"]
            .into_iter()
            .find(|token| expects(token))
        {
            _ if expects("a name") => "a number or a name".into(),
            Some(token) => format!("`{token}`"),
            None => "a sign such as >= or +, or `and` or `or`".into(),
        };
        let message = match (found, nearest(found, KEYWORDS)) {
            _ if expects(TOO_DEEP) => {
                format!("a formula has at most {MAX_DEPTH} levels of nesting")
            }
            ("=", _) if rest.starts_with("=>") || rest.starts_with("=<") => {
                "the = comes second: write >= or <=".into()
            }
            (",", _) if before.to_lowercase().replace(' ', "").contains("if(") => {
                "write if QUESTION then A else B, and decimals with a point".into()
            }
            ("=", _) if before.trim().is_empty() => "a formula has no = in front".into(),
            ("=", _) => {
                "write >=, <= or == here. If this was a ≥, save the file as CSV UTF-8".into()
            }
            ("?", _) if rest.contains(':') => "write if QUESTION then A else B".into(),
            (">", _) if before.ends_with('<') => "write != for \"is not\"".into(),
            ("|", _) if expects("a name") => "write abs(...) for the size of a number".into(),
            ("?" | "�", _) => {
                "if this was a sign such as ≥, save the file as CSV UTF-8, or write >=".into()
            }
            (",", _) if before.ends_with(|c: char| c.is_ascii_digit()) => {
                "write a decimal number with a point, as in 20.5".into()
            }
            ("&" | "|", _) => "write `and` or `or` here".into(),
            ("", _) => format!("the formula stops short: expected {wanted}"),
            (_, Some(meant)) if expects(meant) && length > 1 => {
                format!("{} is not a word here: did you mean {meant}?", quote(found))
            }
            _ => format!("expected {wanted}, but found {}", quote(found)),
        };
        Span::new(before.len(), before.len() + length).fault(ProblemKind::Syntax, message)
    })
}
