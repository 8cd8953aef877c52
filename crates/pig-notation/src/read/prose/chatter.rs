//! Lines in which no phrase meant anything.

use super::Prose;
use crate::cursor::Cursor;
use crate::problem::{Fault, quote};
use crate::read::Item;
use crate::read::notes::is_moves;
use crate::{Answer, ProblemKind};

impl Prose {
    /// Makes sure that a line in which no phrase meant anything can be passed over.
    pub(super) fn chatter(&mut self, line: Cursor) -> Result<(), Fault> {
        let (label, labelled) = line.split(':');
        if labelled.map_or_else(|| is_moves(label, 1), |moves| is_moves(moves, 2)) {
            let message = "these throws are not in a transcript's words, such as `Ann rolls a 4.`";
            return Err(line.span().fault(ProblemKind::Syntax, message));
        }
        if self.first_throw.is_none() {
            return Ok(());
        }
        let text = line.rest().trim_end().to_lowercase();
        let mentions = |words: &[&str]| words.iter().any(|word| text.contains(word));
        let answer = text
            .rsplit_once(['?', ':', ')', '>'])
            .map_or("", |(_, answer)| answer.trim());
        if let Some(Answer::Decide(decision)) = Answer::from_word(answer) {
            let is_yes_or_no = answer.starts_with(['y', 'n']);
            if self.run_has_ended || mentions(&["play again", "another game"]) {
                return Ok(());
            }
            if is_yes_or_no && !mentions(&["roll again", "continue", "keep rolling"]) {
                let message = "expected `Roll again (y/n)?`: it is not clear what this answers";
                return Err(line.span().fault(ProblemKind::Ambiguous, message));
            }
            self.push(line.span(), Item::Decide(decision));
        } else if mentions(&["you win", "winner", " loses the game"])
            || text.contains(|c: char| c.is_ascii_digit()) && mentions(&["score", "total", "point"])
        {
            self.passed_over
                .get_or_insert_with(|| (0, quote(line.rest().trim_end())))
                .0 += 1;
        }
        Ok(())
    }
}
