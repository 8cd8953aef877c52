//! Answers to "Roll again?".

use pig_core::Decision;

use crate::cursor::Cursor;
use crate::text::quote;
use crate::throws::SEPARATORS;
use crate::{Problem, ProblemKind, Source};

const DECISIONS: &[(&str, Decision)] = &[
    ("y", Decision::Roll),
    ("yes", Decision::Roll),
    ("r", Decision::Roll),
    ("roll", Decision::Roll),
    ("n", Decision::Hold),
    ("no", Decision::Hold),
    ("h", Decision::Hold),
    ("hold", Decision::Hold),
    ("stop", Decision::Hold),
];

/// What a person says when asked whether to roll again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Roll or hold.
    Decide(Decision),
    /// Leave the game.
    Quit,
}

impl Answer {
    /// Reads one of `y yes r roll`, `n no h hold stop` and `q quit`, in any case.
    pub fn from_word(word: &str) -> Option<Self> {
        // A Windows shell may put a byte order mark before piped input.
        let mut cursor = Cursor::new(word.trim_start_matches('\u{feff}'));
        let quit = cursor.eat_any(&["q", "quit"]).then_some(Self::Quit);
        let answer = quit.or_else(|| decision(&mut cursor).map(Self::Decide));
        answer.filter(|_| cursor.is_done())
    }
}

/// Reads a list of decisions, as words or as a run of letters such as `yynyn`. A `q` ends it.
pub fn parse_answers(text: &str) -> Result<Vec<Decision>, Problem> {
    let source = Source::from_text(text);
    let mut cursor = Cursor::new(source.text());
    let mut answers = Vec::new();
    while !cursor.is_done() {
        let word = cursor.take();
        let letters = || {
            word.chars()
                .map(|c| Answer::from_word(&c.to_string()))
                .collect()
        };
        match Answer::from_word(word)
            .map(|answer| vec![answer])
            .or_else(letters)
        {
            Some(found) => answers.extend(found),
            None if SEPARATORS.contains(&word) => {}
            None => {
                let message = format!(
                    "{} is not an answer: expected y or n, as in yyn",
                    quote(word)
                );
                return Err(Problem::new(ProblemKind::Syntax, message));
            }
        }
    }
    let decisions = answers.into_iter().map_while(|answer| match answer {
        Answer::Decide(decision) => Some(decision),
        Answer::Quit => None,
    });
    Ok(decisions.collect())
}

/// Takes an answer word, unless it is the start of `no dot`.
pub(crate) fn decision(cursor: &mut Cursor) -> Option<Decision> {
    if cursor.ahead().eat("no dot") {
        None
    } else {
        cursor.choose(DECISIONS)
    }
}
