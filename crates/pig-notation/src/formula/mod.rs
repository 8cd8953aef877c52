//! Formulas that say when to hold, such as `turn >= 20 or rolls >= 5`.

mod meaning;
mod slips;
mod syntax;
mod value;

use std::fmt;
use std::str::FromStr;

use pig_core::{Decision, Position, Strategy};

use crate::{Problem, ProblemKind, Source};
use value::{Test, Variable};

const MAX_CHARS: usize = 2000;

/// A yes-or-no question about a position, which holds at a yes.
///
/// Like `hold-N`, it first obeys two rules: in a last turn it rolls until it leads, and otherwise
/// it holds once that reaches the goal.
///
/// ```
/// use pig_core::{Decision, Position, Rules, Setup, Strategy};
/// use pig_notation::Formula;
///
/// let formula: Formula = "turn ≥ (if own < other then 25 else 20)".parse()?;
/// let behind = Position::new(Setup::new(Rules::Classic, 2)?, 0, &[10, 30], 22)?;
/// assert_eq!(formula.decide(&behind), Decision::Roll);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Formula {
    text: String,
    test: Test,
    used: Vec<Variable>,
}

impl Formula {
    /// Why this may not be what its writer meant, for a game to `goal`. It can be played all the same.
    pub fn warning(&self, goal: u32) -> Option<&'static str> {
        slips::likely_slip(&self.test, &self.used, goal)
    }
}

impl FromStr for Formula {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        if text.trim().chars().nth(MAX_CHARS).is_some() {
            let message = format!("a formula has at most {MAX_CHARS} characters");
            return Err(Problem::new(ProblemKind::Syntax, message));
        }
        let source = Source::from_text(&in_plain_signs(text));
        let text = source.text();
        let read = || meaning::question(&syntax::parse(text)?, text);
        let (test, used) = read().map_err(|fault| source.locate(fault))?;
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(Self { text, test, used })
    }
}

/// `text` on one line, without quotes round it, and with the signs that a keyboard has.
fn in_plain_signs(text: &str) -> String {
    let mut plain = String::new();
    for c in text
        .trim()
        .trim_matches(['"', '\'', '“', '”', '‘', '’', '`'])
        .chars()
    {
        match c {
            '≥' | '⩾' | '≧' => plain += ">=",
            '≤' | '⩽' | '≦' => plain += "<=",
            '≠' => plain += "!=",
            '−' | '–' | '—' | '‐' | '‑' => plain += "-",
            '×' | '·' | '⋅' | '∗' => plain += "*",
            '÷' | '∕' => plain += "/",
            '∧' => plain += "&&",
            '∨' => plain += "||",
            '¬' => plain += "!",
            '\n' | '\r' => plain += " ",
            // The full-width forms that East Asian keyboards type.
            '！'..='～' => plain.push((c as u32 - '！' as u32 + '!' as u32) as u8 as char),
            _ => plain.push(c),
        }
    }
    plain
}

impl Strategy for Formula {
    #[inline]
    fn decide(&self, position: &Position) -> Decision {
        let other = position.leading_rival().unwrap_or(0);
        let goal = position.setup().goal().unwrap_or(u32::MAX);
        if other >= goal {
            return Decision::hold_if(position.score_if_held() > other);
        }
        // In the order of `Variable`.
        let values = [
            position.turn_total(),
            position.rolls(),
            position.score(),
            other,
            goal,
            position.seat() as u32 + 1,
        ];
        Decision::hold_if(position.score_if_held() >= goal || self.test.holds(&values))
    }

    fn counts_rolls(&self) -> bool {
        self.used.contains(&Variable::Rolls)
    }

    fn minds_seat(&self) -> bool {
        self.used.contains(&Variable::Seat)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
