//! Keeps the verdict on a transcript no surer than the reading of it.

use pig_core::{Decision, Game};

use crate::ProblemKind;
use crate::problem::{Fault, Span};
use crate::record::{Caveat, Entry, Figure, Item};
use crate::text::quote;

/// Why a transcript is neither certainly right nor certainly wrong.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    Unread,
    NotARun,
    MayHideMove,
    Unanswered,
    OtherMeaning,
    NoThrow,
    NoResult,
}

#[derive(Clone, Copy)]
pub(super) struct Doubt(pub(super) Span, pub(super) Reason);

impl Doubt {
    pub(super) fn explain(self, text: &str) -> Fault {
        let Self(span, reason) = self;
        let words = quote(&text[span.range()]);
        let cause = match reason {
            Reason::Unread => format!("{words} was not understood"),
            Reason::NotARun => format!("{words} belongs to source code or a README, not a run"),
            Reason::MayHideMove => format!("{words} may be a move in other words"),
            Reason::Unanswered => "this question has no answer, or is not where one is due".into(),
            Reason::OtherMeaning => format!("{words} may not mean what it was taken for"),
            Reason::NoThrow => format!("a throw was due at {words}"),
            Reason::NoResult => format!("the result was due at {words}"),
        };
        span.fault(
            ProblemKind::Ambiguous,
            format!("{cause}; pig-mark reads any wording"),
        )
    }
}

#[derive(Default)]
pub(super) struct Doubts {
    /// Nothing after the first doubt is called wrong, since it may follow from a misreading.
    pub(super) first: Option<Doubt>,
    /// The first words since the last move that could have been a move.
    chatter: Option<Doubt>,
    is_guess: bool,
    /// A choice to roll that no throw has followed, or else the first thing that came instead.
    throw_due: Option<(Span, bool)>,
    has_result: bool,
}

impl Doubts {
    pub(super) fn raise(&mut self, doubt: Doubt) {
        self.first.get_or_insert(doubt);
    }

    /// Why the entry might only seem to be wrong, if it does seem so.
    pub(super) fn excuse(&self, Entry { span, item }: Entry, game: &Game) -> Option<Doubt> {
        let guess = self.is_guess.then_some(Doubt(span, Reason::OtherMeaning));
        let depends_on_unseen_move = match item {
            _ if self.throw_due.is_some() => true,
            // A figure of 0 may open a new turn, or a new game.
            Item::Figure(_, 0) if !game.can_hold() => true,
            Item::Figure(Figure::Throw | Figure::TurnTotal | Figure::TurnScore, _) => false,
            Item::Figure(..) => game.can_hold(),
            Item::Winners(_) | Item::Draw => !game.is_over(),
            _ => true,
        };
        let chatter = self.chatter.filter(|_| depends_on_unseen_move);
        self.first.or(guess).or(chatter)
    }

    /// Takes note of an entry that has been followed.
    pub(super) fn follow(&mut self, Entry { span, item }: Entry, game: &Game) {
        self.is_guess = item == Item::Caveat(Caveat::Guess);
        if let Some((_, false)) = self.throw_due {
            self.throw_due = Some((span, true));
        }
        match item {
            Item::Caveat(Caveat::Unread) => self.raise(Doubt(span, Reason::Unread)),
            Item::Caveat(Caveat::NotARun) => self.raise(Doubt(span, Reason::NotARun)),
            Item::Caveat(Caveat::Chatter) => {
                self.chatter.get_or_insert(Doubt(span, Reason::MayHideMove));
            }
            Item::Caveat(Caveat::Question) if !game.is_over() => {
                self.chatter.get_or_insert(Doubt(span, Reason::Unanswered));
            }
            Item::Throw(_) | Item::Decide(_) | Item::Undo(_) | Item::Amend(_) | Item::Unamend => {
                self.throw_due = (item == Item::Decide(Decision::Roll)).then_some((span, false));
                self.chatter = None;
            }
            Item::Winners(_) | Item::Draw => self.has_result = true,
            _ => {}
        }
    }

    /// Doubts a transcript that ends where a throw or the result was due.
    pub(super) fn end(&mut self, game: &Game) {
        if let Some((span, _)) = self.throw_due {
            self.raise(Doubt(span, Reason::NoThrow));
        }
        if let Some(Doubt(span, _)) = self.chatter
            && game.winners().next().is_some()
            && !self.has_result
        {
            self.raise(Doubt(span, Reason::NoResult));
        }
    }
}
