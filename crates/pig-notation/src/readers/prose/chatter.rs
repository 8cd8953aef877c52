//! Words that no phrase explains: harmless, or a reason for doubt.

use pig_core::Decision;

use super::{Prose, ends_clause};
use crate::cursor::Cursor;
use crate::problem::Fault;
use crate::readers::notes::is_moves;
use crate::readers::phrases::{Meaning, PHRASES};
use crate::record::{Caveat, Item};
use crate::throws::{is_throw, names_pigs};
use crate::{Answer, ProblemKind};

/// Results that have neither a digit nor a name.
const RESULTS: &[&str] = &["you win", "you lose the game", "winner", "loses the game"];
/// The same, if they end their clause.
const LAST_WORDS: &[&str] = &["you lose", "draw", "tie", "tied"];
/// Words that are harmless after a lost turn, but not after a throw that scored.
const LOSSES: &[&str] = &[
    "pig - out",
    "pigout",
    "pigged out",
    "bust",
    "busted",
    "lose your turn",
    "lost your turn",
];
const CODE_MARKS: &[&str] = &[
    "```", "\"\"\"", "/*", "*/", "print(", "println(", "printf(", "cout <<", "#include",
];
const CODE_ENDS: &[&str] = &["{", "}", ");"];
/// Words above a run that a README has, and a program's banner has not.
const README_WORDS: &[&str] = &["readme", "usage", "compile", "install", "to run"];
/// With one of each, text below a title introduces a run that it quotes: "Sample output".
const QUOTED_AS: &[&str] = &["example", "sample", "expected"];
const QUOTED_THINGS: &[&str] = &["run", "output", "session", "game", "of"];

impl Prose {
    /// Weighs the tokens from `start` up to `end`, from which nothing was read.
    pub(super) fn pass_over(&mut self, start: Cursor, end: Cursor) {
        let (mut cursor, mut has_words) = (start, false);
        while cursor.rest().len() > end.rest().len() {
            if is_code(cursor.rest().trim_end()) {
                self.line.doubt = Some(Caveat::NotARun);
            }
            let after_name = self.record.after_names(cursor).next();
            let denies_throw = cursor.ahead().eat_any(LOSSES) && self.turn_goes_on();
            if self.play_has_begun
                && (after_name.is_some() || denies_throw || may_state_something(cursor))
            {
                self.doubt_line();
            }
            has_words |= cursor.peek().starts_with(char::is_alphanumeric);
            self.line.has_stray_name |= after_name.is_some();
            let is_throw = is_throw(cursor);
            match after_name {
                Some(after) => cursor = after,
                None => {
                    cursor.take();
                    self.line.has_stray_throw |=
                        is_throw && ["", ".", "!"].contains(&cursor.peek());
                }
            }
        }
        if has_words && self.first_throw.is_some() {
            self.chatter(start);
        }
    }

    /// Doubts a line above the first throw that shows the file to be about a run, rather than one.
    pub(super) fn weigh_preamble(&mut self, line: Cursor) {
        // pig-cli's notes may quote any path.
        if line.ahead().choose(PHRASES) == Some(Meaning::Note) {
            return;
        }
        let is_below_title = std::mem::replace(&mut self.has_preamble, true);
        let is_of_readme = |mut words: Cursor| {
            words.eat_any(README_WORDS)
                || is_below_title
                    && words.eat_any(QUOTED_AS)
                    && (words.eat_any(QUOTED_THINGS) || words.rest().trim_end() == ":")
        };
        if line.tokens().any(is_of_readme) {
            self.line.doubt = Some(Caveat::NotARun);
        }
    }

    pub(super) fn chatter(&mut self, start: Cursor) {
        let item = Item::Caveat(Caveat::Chatter);
        if self
            .record
            .entries
            .last()
            .is_none_or(|last| last.item != item)
        {
            self.record.push(start.span(), item);
        }
    }

    pub(super) fn doubt_line(&mut self) {
        self.line.doubt.get_or_insert(Caveat::Unread);
    }

    /// Looks at a line as a whole, if no phrase on it stated anything.
    pub(super) fn end_line(&mut self, line: Cursor) -> Result<(), Fault> {
        if self.line.has_statement {
            return Ok(());
        }
        let text = line.rest().trim_end().to_lowercase();
        // A preamble may have numbers, but not the first throw in other words.
        let tells_of_throw = text.contains("roll") && !self.line.explains_rules;
        if self.line.has_stray_throw && (self.line.has_stray_name || tells_of_throw) {
            self.doubt_line();
        }
        if self.line.explains_rules {
            return Ok(());
        }
        let (label, labelled) = line.split(':');
        if labelled.map_or_else(|| is_moves(label, 1), |moves| is_moves(moves, 2)) {
            let message = "these throws are not in a transcript's words, such as `Ann rolls a 4.`";
            return Err(line.span().fault(ProblemKind::Syntax, message));
        }
        match self.first_throw {
            Some(_) => self.other_question(line, &text),
            None => Ok(()),
        }
    }

    /// Takes the answer from a line such as `Roll or hold? h`.
    fn other_question(&mut self, line: Cursor, text: &str) -> Result<(), Fault> {
        let mentions = |words: &[&str]| words.iter().any(|word| text.contains(word));
        let Some((_, answer)) = text.rsplit_once(['?', ':', ')', '>']) else {
            return Ok(());
        };
        let answer = answer.trim();
        let decision = match Answer::from_word(answer) {
            Some(Answer::Decide(decision)) => Some(decision),
            _ => None,
        };
        if mentions(&["play again", "another game"]) {
            self.offers_new_game |= decision != Some(Decision::Hold);
            return Ok(());
        }
        let is_yes_or_no = answer.starts_with(['y', 'n']);
        let is_about_rolling = mentions(&["roll again", "keep rolling"]);
        match decision {
            None => {}
            Some(_) if is_yes_or_no && !is_about_rolling && self.run_has_ended => {}
            Some(_) if is_yes_or_no && !is_about_rolling && !mentions(&["continue"]) => {
                let message = "expected `Roll again (y/n)?`: it is not clear what this answers";
                return Err(line.span().fault(ProblemKind::Ambiguous, message));
            }
            Some(decision) => self.push(line.span(), Item::Decide(decision)),
        }
        Ok(())
    }
}

/// Whether the next token could be part of a throw, a figure or a result.
fn may_state_something(cursor: Cursor) -> bool {
    let is_figure = |c: char| c.is_numeric() || ('⚀'..='⚅').contains(&c);
    let mut after_word = cursor;
    cursor.peek().contains(is_figure)
        || names_pigs(cursor)
        || cursor.ahead().eat("sider")
        || cursor.ahead().eat_any(RESULTS)
        || after_word.eat_any(LAST_WORDS) && ends_clause(after_word)
}

fn is_code(rest_of_line: &str) -> bool {
    let is_heading = rest_of_line.starts_with("## ") && !rest_of_line.ends_with('#');
    is_heading
        || CODE_ENDS.contains(&rest_of_line)
        || CODE_MARKS.iter().any(|mark| rest_of_line.starts_with(mark))
}
