//! Throws and answers.

use pig_core::{Decision, Move, Outcome, Rules, Throw};

use super::{Prose, Subject, continues_number, ends_clause};
use crate::ProblemKind;
use crate::amendment::{CORRECTION, CORRECTION_UNDONE};
use crate::answers::decision;
use crate::cursor::Cursor;
use crate::problem::{Fault, Span};
use crate::readers::phrases::{BEFORE_THROW, BETWEEN_HALVES, OPENERS, PHRASES, THROWN_THINGS};
use crate::record::{Caveat, Item};
use crate::throws::{JOINERS, names_pigs, pig};

impl Prose {
    /// Takes the answer to an open question, which has the rest of its line to itself.
    pub(super) fn answer(&mut self, cursor: &mut Cursor) -> bool {
        let mut ahead = *cursor;
        ahead.skip(&["*", "_"]);
        let start = ahead;
        let Some(decision) = decision(&mut ahead).filter(|_| self.question_is_open) else {
            return false;
        };
        let span = ahead.span_since(start);
        ahead.skip(&["*", "_", "."]);
        if ahead.is_done() {
            self.push(span, Item::Decide(decision));
            *cursor = ahead;
        }
        ahead.is_done()
    }

    /// Reads the throw after the `verb`, if there is one, and says whether it knew the subject.
    pub(super) fn throw(
        &mut self,
        subject: Subject,
        verb: Cursor,
        cursor: &mut Cursor,
    ) -> Result<bool, Fault> {
        if counts_something(*cursor) {
            return Ok(false);
        }
        let trails_off = cursor.ahead().eat_any(&[". . .", "…"]);
        let is_announced =
            cursor.text_since(verb).ends_with(" a") || cursor.ahead().eat_any(&[":", "a", "an"]);
        cursor.skip(BEFORE_THROW);
        let start = *cursor;
        let mut ahead = start;
        let is_word = ahead.take().starts_with(char::is_alphabetic) && !names_pigs(start);
        let has_more_words = ahead.peek().starts_with(char::is_alphabetic);
        // "Keep rolling!", "Rolling again..."
        if ends_clause(start) && !is_announced || start.ahead().eat_any(THROWN_THINGS) {
            return Ok(false);
        }
        if is_word && !trails_off && (has_more_words || !is_announced) {
            // "gets a last turn" is no throw, but "Rolling" and misspelt pigs would be one.
            let is_rolled = verb.ahead().eat_any(&["rolling", "rolls", "rolled"]);
            if is_rolled && self.play_has_begun && subject.is_nobody() {
                self.doubt_line();
            }
            return Ok(false);
        }
        let throw = self.halves(cursor)?;
        let span = cursor.span_since(start);
        let mut ahead = *cursor;
        let lists_more =
            ahead.eat_any(&[",", ";"]) && ahead.number().is_some() && ends_clause(ahead);
        let has_number = cursor.ahead().number().is_some();
        if lists_more || has_number || continues_number(*cursor) || is_stray_throw(*cursor) {
            return Err(cursor.expected("the end of the throw"));
        }
        let before = self.record.entries.len();
        // No name comes before "Rolling", so in `print("Rolling ...` there is none.
        let may_bring_name = !verb.ahead().eat("rolling");
        let is_understood = self.mover(subject, may_bring_name)?;
        // In "Ann, rolls a 4", the name that the verb needs was passed over.
        let lacks_name =
            subject.text.is_empty() && verb.ahead().eat("rolls") && !self.cast.has_mover();
        if !is_understood || lacks_name || self.offers_new_game {
            self.doubt_line();
        }
        // "You rolled a 1", and then "You rolled a 1, so your turn is over".
        let is_repeated = self.record.entries.len() == before
            && self.last_statement() == Some(Item::Throw(throw));
        if matches!(throw, Throw::Die(_)) && !self.scores(throw) && is_repeated {
            if self.record.names.is_empty() {
                let message =
                    "it is ambiguous whether this repeats the last throw or is the next player's";
                return Err(span.fault(ProblemKind::Ambiguous, message));
            }
            self.chatter(start);
        } else {
            // After "Computer holds", a "you" may well be the other player.
            let is_pronoun = subject.is_nobody() && !subject.text.is_empty();
            if is_pronoun && self.cast.has_mover() && !self.mover_is_named && !self.turn_goes_on() {
                self.record.push(subject.span, Item::Caveat(Caveat::Guess));
            }
            self.first_throw.get_or_insert(throw);
            self.play_has_begun = true;
            self.push(span, Item::Throw(throw));
        }
        Ok(is_understood)
    }

    pub(super) fn last_statement(&self) -> Option<Item> {
        let mut items = self.record.entries.iter().rev().map(|entry| entry.item);
        items.find(|item| !matches!(item, Item::Caveat(_)))
    }

    /// Adds a decision that is told rather than typed, and says whether it knew the subject.
    pub(super) fn choice(
        &mut self,
        subject: Subject,
        span: Span,
        item: Item,
    ) -> Result<bool, Fault> {
        // "Ann rolls again" may only echo the answer before it.
        if self.last_move == Some(item) {
            return Ok(self.is_mover(subject));
        }
        // In mid-turn the choice is no newcomer's: "Luck holds".
        let is_understood = self.mover(subject, !self.turn_goes_on())?;
        match is_understood {
            true => self.push(span, item),
            false if self.play_has_begun => self.doubt_line(),
            false => {}
        }
        Ok(is_understood)
    }

    /// Reads a line in which the score keeper makes a correction or takes one back, if this is one.
    pub(super) fn amendment(&mut self, line: Cursor) -> Result<bool, Fault> {
        let text = line.rest().trim_end();
        match text.strip_prefix(CORRECTION) {
            _ if self.record.header.listed_players().is_none() => return Ok(false),
            _ if text == CORRECTION_UNDONE => self.record.unamend(line.span()),
            Some(spelled) if spelled.starts_with(char::is_lowercase) && spelled != "out" => {
                self.record.amend(spelled, line.span())?
            }
            _ => return Ok(false),
        }
        (self.last_move, self.question_is_open, self.run_has_ended) = (None, false, false);
        Ok(true)
    }

    pub(super) fn undo(&mut self, span: Span, cursor: &mut Cursor) -> bool {
        cursor.skip(&["a", "an"]);
        let undone = match cursor.eat("the hold") {
            true => Ok(Move::Hold),
            false => self.halves(cursor).map(Move::Throw),
        };
        match undone {
            Ok(undone) => self.push(span, Item::Undo(undone)),
            Err(_) => self.doubt_line(),
        }
        false
    }

    /// Whether `throw` seems to score. Unless they are house rules, the rules may not be settled yet.
    fn scores(&self, throw: Throw) -> bool {
        let from_file = self
            .record
            .header
            .settings
            .rules_file
            .map(|file| [file.rules()]);
        let candidates = from_file.as_ref().map_or(Rules::ALL, |rules| rules);
        let mut outcomes = candidates.iter().filter_map(|rules| rules.score(throw));
        outcomes.all(|outcome| matches!(outcome, Outcome::Points(_)))
    }

    /// Whether the last move seems to leave its turn open.
    pub(super) fn turn_goes_on(&self) -> bool {
        match self.last_move {
            Some(Item::Throw(throw)) => self.scores(throw),
            last_move => last_move == Some(Item::Decide(Decision::Roll)),
        }
    }

    /// A throw, whose two dice or pigs may be joined by "and".
    fn halves(&self, cursor: &mut Cursor) -> Result<Throw, Fault> {
        let mut ahead = *cursor;
        if let Some(first) = pig(&mut ahead)
            && (ahead.eat_any(BETWEEN_HALVES) || ahead.eat(","))
            && let Some(second) = pig(&mut ahead)
        {
            *cursor = ahead;
            return Ok(Throw::Pigs(first, second));
        }
        let spelling = self.record.header.spelling();
        let throw = spelling.throw(cursor)?;
        let mut second = *cursor;
        match throw {
            Throw::Die(first)
                if second.eat_any(BETWEEN_HALVES) && second.ahead().number().is_some() =>
            {
                *cursor = second;
                Ok(Throw::Dice(first, spelling.die(cursor)?))
            }
            _ => Ok(throw),
        }
    }
}

/// Whether a pig is joined to something here, outside any throw.
pub(super) fn is_stray_throw(start: Cursor) -> bool {
    let (mut joiner_first, mut pig_first) = (start, start);
    joiner_first.eat_any(JOINERS) && names_pigs(joiner_first)
        || pig(&mut pig_first).is_some() && pig_first.eat_any(JOINERS)
}

/// Whether the number after a verb of throwing is no face: "rolled 3 times", "rolls a 6-sided die".
pub(in crate::readers) fn counts_something(mut cursor: Cursor) -> bool {
    cursor.skip(&[".", "…", ":"]);
    let has_article = cursor.eat_any(&["a", "an"]);
    if cursor.number().is_none() {
        return false;
    }
    let is_noun_next = !ends_clause(cursor)
        && cursor.ahead().number().is_none()
        && !cursor.ahead().eat_any(OPENERS)
        && cursor.ahead().choose(PHRASES).is_none();
    cursor.eat_any(&["sided", "- sided"]) || !has_article && is_noun_next
}
