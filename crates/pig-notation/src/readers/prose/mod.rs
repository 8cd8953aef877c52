//! Finds the moves and claims in the lines of a printed run, and marks what it can't account for.

mod chatter;
mod claims;
mod moves;
mod seats;

use pig_core::Throw;

use super::phrases::{CLAUSE_ENDS, Meaning, NO_NAMES, OPENERS, PHRASES, POSSESSIVES, PRONOUNS};
use crate::ProblemKind;
use crate::cursor::Cursor;
use crate::problem::{Fault, Span};
use crate::record::{Caveat, Entry, Figure, Item, Record};
pub(super) use moves::counts_something;
use moves::is_stray_throw;
use seats::Cast;

pub(super) struct Prose {
    pub(super) record: Record,
    pub(super) cast: Cast,
    pub(super) first_throw: Option<Throw>,
    /// Whether a throw came before, in this game or an earlier one. Until then, text is a preamble.
    pub(super) play_has_begun: bool,
    /// Whether a line of the preamble has been read, so that the next is no title.
    has_preamble: bool,
    /// Whether a single turn has said its last word, so that another throw starts another game.
    pub(super) run_has_ended: bool,
    pub(super) has_result: bool,
    pub(super) offers_new_game: bool,
    last_move: Option<Item>,
    /// Whether a name has said who moves, since the last move.
    mover_is_named: bool,
    question_is_open: bool,
    line: LineNotes,
}

/// What has been seen on the line that is being read.
#[derive(Default)]
struct LineNotes {
    has_statement: bool,
    explains_rules: bool,
    doubt: Option<Caveat>,
    /// Whether words that were passed over name a player, and whether they end with a throw.
    has_stray_name: bool,
    has_stray_throw: bool,
    /// Whether words that were passed over could be a name, before a colon or a comma.
    has_label: bool,
    /// A bit for each seat whose banked score is in this list of standings.
    listed_seats: u8,
}

/// The words of a clause before its phrase.
#[derive(Clone, Copy)]
struct Subject<'a> {
    text: &'a str,
    span: Span,
    is_possessive: bool,
}

impl Subject<'_> {
    fn is_nobody(self) -> bool {
        let mut words = Cursor::new(self.text);
        words.eat("the");
        words.eat_any(PRONOUNS);
        words.is_done()
    }

    /// "ann" and "Mary Ann" are, but "Oops" and "Press Enter to roll" are not.
    fn is_name_like(self) -> bool {
        let mut later_words = self.text.split_whitespace().skip(1);
        !self.is_nobody()
            && !Cursor::new(self.text).eat_any(NO_NAMES)
            && !later_words.any(|word| word.starts_with(char::is_lowercase))
    }
}

impl Prose {
    /// A reader for one game. With `names`, no other player is seated.
    pub(super) fn new(mut record: Record, names: Option<&[String]>) -> Self {
        if let Some(names) = names {
            record.names = names.to_vec();
        }
        Self {
            record,
            cast: Cast::new(names.is_some()),
            first_throw: None,
            play_has_begun: false,
            has_preamble: false,
            run_has_ended: false,
            has_result: false,
            offers_new_game: false,
            last_move: None,
            mover_is_named: false,
            question_is_open: false,
            line: LineNotes::default(),
        }
    }

    pub(super) fn line(&mut self, line: Cursor) -> Result<(), Fault> {
        if self.amendment(line)? {
            return Ok(());
        }
        let first_entry = self.record.entries.len();
        // A terminal draws the standings on a line each.
        let is_bar = line.ahead().eat_any(&["█", "░"]);
        self.line = LineNotes {
            listed_seats: if is_bar { self.line.listed_seats } else { 0 },
            ..LineNotes::default()
        };
        let mut cursor = line;
        if line.peek() == "#" && self.after_known_name(line).is_none() {
            self.aside(&mut cursor);
            self.pass_over(line, cursor);
        }
        while !cursor.is_done() {
            self.clause(&mut cursor, line)?;
        }
        self.end_line(line)?;
        // Below pig-cli's opening line, any words may be a player's name or a file's.
        if !self.play_has_begun && self.record.header.is_empty() {
            self.weigh_preamble(line);
        }
        // The doubt goes first, since it is about all that was read from the line.
        if let Some(doubt) = self.line.doubt {
            let (span, item) = (line.span(), Item::Caveat(doubt));
            self.record
                .entries
                .insert(first_entry, Entry { span, item });
        }
        Ok(())
    }

    /// Reads on through the next phrase or mark of punctuation.
    fn clause(&mut self, cursor: &mut Cursor, line: Cursor) -> Result<(), Fault> {
        if self.answer(cursor) {
            return Ok(());
        }
        let clause = *cursor;
        match self.after_known_name(clause) {
            Some(after) => *cursor = after,
            None if cursor.eat_any(OPENERS) => return Ok(()),
            None => {}
        }
        let (mut start, mut subject_end) = (clause, *cursor);
        loop {
            let is_possessive = cursor.eat_any(POSSESSIVES);
            let phrase = *cursor;
            let subject = Subject {
                text: subject_end.text_since(start),
                span: subject_end.span_since(start),
                is_possessive,
            };
            if let Some(meaning) = cursor.choose(PHRASES) {
                if !self.phrase(meaning, subject, phrase, cursor)? {
                    let is_aside = self.line.explains_rules && cursor.is_done();
                    self.pass_over(clause, if is_aside { *cursor } else { phrase });
                }
                return Ok(());
            }
            if is_stray_throw(*cursor) {
                return Err(
                    start.expected("a throw in a transcript's words, such as `Rolling ...`")
                );
            }
            let is_address = cursor.peek() == "," && clause.rest().len() == line.rest().len();
            if cursor.is_done() || cursor.eat_any(CLAUSE_ENDS) {
                // In "Ann, roll again?" the name says nothing new.
                if !(is_address && self.is_mover(subject)) {
                    self.line.has_label |= is_address && subject.is_name_like();
                    self.pass_over(clause, phrase);
                }
                return Ok(());
            }
            let is_decoration = !cursor.take().starts_with(char::is_alphanumeric);
            if is_decoration && subject.text.is_empty() {
                start = *cursor;
            }
            if !is_decoration {
                subject_end = *cursor;
            }
        }
    }

    /// Reads what follows a phrase, and says whether its subject was understood.
    fn phrase(
        &mut self,
        meaning: Meaning,
        subject: Subject,
        start: Cursor,
        cursor: &mut Cursor,
    ) -> Result<bool, Fault> {
        let span = cursor.span_since(start);
        Ok(match meaning {
            // Other programs' notes start with a capital, and may say anything.
            Meaning::Note | Meaning::RunEnds
                if subject.text.is_empty() && start.peek().starts_with(char::is_lowercase) =>
            {
                self.run_has_ended |= meaning == Meaning::RunEnds;
                self.aside(cursor);
                true
            }
            Meaning::Aside | Meaning::Note | Meaning::RunEnds => {
                self.aside(cursor);
                false
            }
            Meaning::Rule => {
                self.line.explains_rules = true;
                false
            }
            Meaning::Remark => false,
            Meaning::AfterLoss => {
                let follows_throw = matches!(self.last_move, Some(Item::Throw(_)));
                let is_checked = matches!(self.last_statement(), Some(Item::Lost(_)));
                if self.play_has_begun && !is_checked && (!follows_throw || self.turn_goes_on()) {
                    self.doubt_line();
                }
                false
            }
            Meaning::Question => {
                cursor.skip(&["?", ":", ">"]);
                self.question_is_open = true;
                self.record.push(span, Item::Caveat(Caveat::Question));
                self.is_mover(subject)
            }
            Meaning::Throws => self.throw(subject, start, cursor)?,
            Meaning::Figure(figure) => self.figure(figure, subject, cursor)?,
            Meaning::Has if cursor.peek() == "out" => self.is_out(subject, cursor),
            Meaning::Has => {
                let is_standing = self.standing(subject, cursor);
                self.line.has_label |=
                    !is_standing && start.peek() == ":" && subject.is_name_like();
                is_standing
            }
            Meaning::IsOut => self.is_out(subject, cursor),
            Meaning::Turn => ends_clause(*cursor) && self.turn(subject)?,
            Meaning::States(item)
                if ends_clause(*cursor) || cursor.ahead().eat_any(&["and", "with", "at"]) =>
            {
                match item {
                    Item::Decide(_) => self.choice(subject, span, item)?,
                    // A banner may list "Pig out!" among the rules.
                    _ if !self.play_has_begun => false,
                    _ if ends_clause(*cursor) => self.claim(subject, span, item),
                    // "Pig out and you lose it all" is only a warning.
                    _ => {
                        self.guess(span, item);
                        self.is_mover(subject)
                    }
                }
            }
            Meaning::States(_) => {
                self.pass_over(start, *cursor);
                false
            }
            Meaning::Wins => self.wins(subject, cursor),
            Meaning::WinnerIs => self.winners(subject, cursor, false),
            Meaning::DrawBetween => self.winners(subject, cursor, true),
            Meaning::Undo => self.undo(span, cursor),
            Meaning::Bar => self.bar(cursor),
            Meaning::StrayFace => {
                let mut ahead = *cursor;
                if matches!(ahead.number(), Some(1..=6)) && ends_clause(ahead) {
                    let message = "this looks like a throw: expected `rolls` or `gets` before it";
                    return Err(ahead.span_since(start).fault(ProblemKind::Syntax, message));
                }
                false
            }
        })
    }

    fn aside(&mut self, cursor: &mut Cursor) {
        self.line.explains_rules = true;
        *cursor = cursor.end();
    }

    /// Adds an entry that may be a misreading, so that it can be confirmed but never be wrong.
    fn guess(&mut self, span: Span, item: Item) {
        // Before play, "The first to 50 wins" is only a rule.
        if self.first_throw.is_some() {
            self.record.push(span, Item::Caveat(Caveat::Guess));
            self.push(span, item);
        } else if self.play_has_begun {
            self.doubt_line();
        }
    }

    fn push(&mut self, span: Span, item: Item) {
        match item {
            Item::TurnOver => self.run_has_ended = true,
            Item::Figure(Figure::TurnScore, _) => self.run_has_ended |= !self.turn_goes_on(),
            Item::Winners(_) | Item::Draw => self.has_result = true,
            Item::Throw(_) | Item::Decide(_) | Item::Undo(_) => {
                (self.run_has_ended, self.question_is_open) = (false, false);
                (self.last_move, self.mover_is_named) = (Some(item), false);
            }
            Item::Mover(_) => self.mover_is_named = true,
            _ => {}
        }
        self.line.has_statement = true;
        self.record.push(span, item);
    }
}

fn ends_clause(cursor: Cursor) -> bool {
    !cursor.peek().starts_with(char::is_alphanumeric)
}

/// Whether digits go on after a point or a dash, as in `21.5`.
fn continues_number(mut cursor: Cursor) -> bool {
    cursor.is_attached()
        && cursor.eat_any(&[".", "-", "/"])
        && cursor.is_attached()
        && cursor.number().is_some()
}
