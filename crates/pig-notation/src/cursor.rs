//! The one tokenizer. A token is a run of letters and digits, or any other single character.

use unicode_normalization::char::canonical_combining_class;

use crate::ProblemKind;
use crate::problem::{Fault, Span};
use crate::text::quote;

/// A position in a stretch of text. It always rests on a token, and is copied to look ahead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor<'a> {
    /// The text up to the end of the stretch, so that offsets are the source's own.
    text: &'a str,
    at: usize,
    /// Where the last token taken ended.
    taken_to: usize,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self::starting_at(text, 0)
    }

    fn starting_at(text: &'a str, at: usize) -> Self {
        let mut cursor = Self {
            text,
            at,
            taken_to: at,
        };
        cursor.advance(0);
        cursor
    }

    /// A cursor for each line of `text` that has anything on it.
    pub(crate) fn lines(text: &'a str) -> impl Iterator<Item = Self> + Clone {
        let mut start = 0;
        let lines = text.split('\n').map(move |line| {
            let cursor = Self::starting_at(&text[..start + line.len()], start);
            start += line.len() + 1;
            cursor
        });
        lines.filter(|line| !line.is_done())
    }

    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(crate) fn is_done(&self) -> bool {
        self.at == self.text.len()
    }

    /// The stretch before the first `mark`, and the one after it if there is such a mark.
    pub(crate) fn split(self, mark: char) -> (Self, Option<Self>) {
        let Some(found) = self.rest().find(mark).map(|found| self.at + found) else {
            return (self, None);
        };
        let after = Self::starting_at(self.text, found + mark.len_utf8());
        (
            Self {
                text: &self.text[..found],
                ..self
            },
            Some(after),
        )
    }

    /// The same position, in a stretch that runs on to the end of the whole `text`.
    pub(crate) fn through(self, text: &'a str) -> Self {
        Self::starting_at(text, self.at)
    }

    pub(crate) fn end(self) -> Self {
        Self::starting_at(self.text, self.text.len())
    }

    pub(crate) fn advance(&mut self, bytes: usize) {
        self.taken_to = self.at + bytes;
        let rest = self.text[self.taken_to..].trim_start_matches([' ', '\n']);
        self.at = self.text.len() - rest.len();
    }

    /// The next token, or nothing at the end.
    pub(crate) fn peek(&self) -> &'a str {
        let rest = self.rest();
        match rest.char_indices().find(|&(_, c)| !is_in_word(c)) {
            Some((0, mark)) => &rest[..mark.len_utf8()],
            Some((end, _)) => &rest[..end],
            None => rest,
        }
    }

    pub(crate) fn take(&mut self) -> &'a str {
        let token = self.peek();
        self.advance(token.len());
        token
    }

    /// A copy, with which to look ahead without moving this cursor.
    pub(crate) fn ahead(&self) -> Self {
        *self
    }

    /// A cursor at each token that is left.
    pub(crate) fn tokens(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let token = self;
            (!self.take().is_empty()).then_some(token)
        })
    }

    /// Takes the space-separated tokens of `phrase`, in any letter case and on one line, or
    /// nothing at all.
    #[inline]
    pub(crate) fn eat(&mut self, phrase: &str) -> bool {
        let first = self.text.as_bytes().get(self.at);
        first.is_some_and(|byte| byte.eq_ignore_ascii_case(&phrase.as_bytes()[0]))
            && self.eat_tokens(phrase)
    }

    fn eat_tokens(&mut self, phrase: &str) -> bool {
        let mut ahead = *self;
        let matches = phrase
            .split(' ')
            .all(|token| ahead.take().eq_ignore_ascii_case(token));
        let is_found = matches && !ahead.text_since(*self).contains('\n');
        if is_found {
            *self = ahead;
        }
        is_found
    }

    pub(crate) fn eat_any(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.eat(phrase))
    }

    /// Takes the first lower-case phrase of `table` that is next, and returns what it means.
    pub(crate) fn choose<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        // Most tries fail on the first letter, and transcripts make dozens for each token.
        let first = self.text.as_bytes().get(self.at)?.to_ascii_lowercase();
        let mut likely = table
            .iter()
            .filter(|(phrase, _)| phrase.as_bytes()[0] == first);
        let found = likely.find(|(phrase, _)| self.eat_tokens(phrase));
        found.map(|&(_, meaning)| meaning)
    }

    /// Takes any run of `phrases`.
    pub(crate) fn skip(&mut self, phrases: &[&str]) {
        while self.eat_any(phrases) {}
    }

    /// Takes a token of digits. One too large to hold counts as the largest.
    pub(crate) fn number(&mut self) -> Option<u32> {
        let token = self.peek();
        let is_number = !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| self.take().parse().unwrap_or(u32::MAX))
    }

    /// Whether the next token follows the last with no space between.
    pub(crate) fn is_attached(&self) -> bool {
        self.at == self.taken_to && !self.is_done()
    }

    /// What has been taken since this cursor was at `start`.
    pub(crate) fn span_since(&self, start: Self) -> Span {
        Span::new(start.at, self.taken_to)
    }

    pub(crate) fn text_since(&self, start: Self) -> &'a str {
        &self.text[self.span_since(start).range()]
    }

    /// All that is left.
    pub(crate) fn span(&self) -> Span {
        Span::new(self.at, self.at + self.rest().trim_end().len())
    }

    /// A fault at the next word, which is not the `wanted` thing.
    pub(crate) fn expected(&self, wanted: &str) -> Fault {
        let word = self.rest().split([' ', '\n']).next().unwrap_or_default();
        let found = if word.is_empty() {
            "nothing".into()
        } else {
            quote(word)
        };
        let message = format!("expected {wanted}, but found {found}");
        Span::new(self.at, self.at + word.len()).fault(ProblemKind::Syntax, message)
    }
}

/// Whether `c` is a letter, a digit, or an accent that is stored apart from its letter.
pub(crate) fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || !c.is_ascii() && canonical_combining_class(c) != 0
}
