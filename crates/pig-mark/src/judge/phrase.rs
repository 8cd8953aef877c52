//! What the words beside a number say that it is.

use crate::learn::{Entry, Text};
use crate::transcript::{Gap, NAMES, Sense, Value, is_any};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Word(String),
    /// A typed name, or a player's number.
    Name(String),
    /// The number at this place among the line's values.
    Figure(usize),
    Pig,
}

impl Token {
    pub(super) fn text(&self) -> &str {
        match self {
            Self::Word(text) | Self::Name(text) => text,
            Self::Figure(_) | Self::Pig => "",
        }
    }
}

/// A line as tokens, each with what stands before it. An item of a list has none.
#[derive(Clone, Debug, Default)]
pub(super) struct Phrase(pub(super) Vec<(Gap, Token)>);

/// What a number's words call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    /// "this roll: 5"
    Throw,
    /// "turn score is 9"
    Turn,
    /// "overall score is 30"
    Overall,
    /// "12 so far", which is more than one throw.
    SomeSum,
    /// "score" or "total", which programs use for all of those.
    SomeScore,
}

impl Label {
    /// Whether it says just which number it is.
    pub(super) fn is_exact(self) -> bool {
        !matches!(self, Self::SomeSum | Self::SomeScore)
    }
}

impl Phrase {
    pub(super) fn of(text: &Text, entry: &Entry) -> Self {
        if entry.values.len() != entry.line.values.len() {
            return Self::default();
        }
        let is_label = &text.shapes[entry.shape].is_label;
        let mut values = entry.values.iter().enumerate();
        let gaps = entry.line.gaps(text.has_pigs).into_iter();
        let tokens = gaps.map(|(gap, word)| {
            let token = match (word == "#").then(|| values.next()).flatten() {
                None => Token::Word(word.into()),
                Some((_, Value::Name(index))) => Token::Name(NAMES[*index].to_lowercase()),
                Some((place, Value::Number(seat))) if is_label[place] => {
                    Token::Name(seat.to_string())
                }
                Some((place, Value::Number(_))) => Token::Figure(place),
                Some((_, Value::Pig(_) | Value::Mishap(_))) => Token::Pig,
            };
            (gap, token)
        });
        Self(tokens.collect())
    }

    pub(super) fn tokens(&self) -> impl DoubleEndedIterator<Item = &Token> {
        self.0.iter().map(|(_, token)| token)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        let names = self
            .tokens()
            .filter(|token| matches!(token, Token::Name(_)));
        names.map(Token::text)
    }

    /// Each token that stands straight after a word, with that word.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (&str, &Token)> {
        let joined = self
            .0
            .array_windows()
            .filter(|[_, (gap, _)]| *gap == Gap::Space);
        joined.map(|[(_, word), (_, token)]| (word.text(), token))
    }

    pub(super) fn has(&self, sense: Sense) -> bool {
        self.tokens().any(|token| sense.is(token.text()))
    }

    pub(super) fn figures(&self) -> usize {
        self.tokens()
            .filter(|it| matches!(it, Token::Figure(_)))
            .count()
    }

    /// Whether another figure comes straight after the one at `place`, as in `41-53` or `41 to 53`.
    pub(super) fn starts_pair(&self, place: usize) -> bool {
        let [_, after] = self.around(place).unwrap_or_default();
        let next = after.iter().find(|(_, token)| token.text() != "to");
        next.is_some_and(is_value)
    }

    /// The parts of the sentence.
    pub(super) fn clauses(&self) -> impl Iterator<Item = &[(Gap, Token)]> {
        self.0
            .chunk_by(|_, (gap, token)| *gap != Gap::Stop && !Sense::Joint.is(token.text()))
    }

    fn clause_of(&self, place: usize) -> &[(Gap, Token)] {
        let has_it = |clause: &&[(Gap, Token)]| {
            clause
                .iter()
                .any(|(_, token)| *token == Token::Figure(place))
        };
        self.clauses().find(has_it).unwrap_or_default()
    }

    /// The tokens of its clause before and after the figure at `place`.
    fn around(&self, place: usize) -> Option<[&[(Gap, Token)]; 2]> {
        let clause = self.clause_of(place);
        let at = clause
            .iter()
            .position(|(_, token)| *token == Token::Figure(place))?;
        Some([&clause[..at], &clause[at + 1..]])
    }

    /// The tokens before the figure at `place`, back to the figure before it or the clause's start.
    pub(super) fn lead_in(&self, place: usize) -> &[(Gap, Token)] {
        let [before, _] = self.around(place).unwrap_or_default();
        before.rsplit(is_value).next().unwrap_or_default()
    }

    /// The label of the figure at `place`. Any word that isn't known might change the meaning, and
    /// so leaves it with none. `is_name` knows the words that name a player.
    pub(super) fn label(&self, place: usize, is_name: impl Fn(&str) -> bool) -> Option<Label> {
        use Sense::*;
        let [before, after] = self.around(place)?;
        // In "5 this turn 30 overall", the words between two figures may belong to either.
        if before.first().is_some_and(is_value) {
            return None;
        }
        let lead_in = self.lead_in(place);
        let is_named = lead_in
            .last()
            .is_some_and(|(_, token)| matches!(token, Token::Name(_)));
        let lead_in = &lead_in[lead_in
            .iter()
            .rposition(|(gap, _)| *gap == Gap::Pause)
            .unwrap_or(0)..];
        let tail = after.iter().take_while(|(gap, _)| *gap == Gap::Space);
        let tail = tail.take(if after.iter().any(is_value) {
            0
        } else {
            usize::MAX
        });
        let mut words: Vec<&str> = lead_in
            .iter()
            .chain(tail)
            .map(|(_, token)| token.text())
            .collect();
        words.retain(|word| {
            !is_any(&[Filler, Joint, Player, You, Computer], word) && !is_name(word)
        });
        // "If you hold, you will have 30"
        let mut earlier = self.tokens().take_while(|&it| *it != Token::Figure(place));
        let is_if_held = earlier.any(|token| token.text().len() > 1 && Hold.is(token.text()))
            && lead_in.iter().any(|(_, token)| Future.is(token.text()))
            && words.contains(&"have")
            && after.first().is_none_or(|(_, token)| token.text() != "new");
        words.retain(|&word| !is_if_held || !is_any(&[Future, Hold], word) && word != "if");
        let has = |sense: Sense| sense.is_among(&words);
        let known = [Threw, Roll, Turn, Pot, This, Overall, Score, Sum, Running];
        // "This roll makes 12" is no throw of 12.
        let is_mixed = (has(Running) || has(Sum) && !has(Score)) && (has(Threw) || has(Roll));
        if is_mixed || words.iter().any(|word| !is_any(&known, word)) {
            return None;
        }
        // "Total for round 3" counts the rounds.
        let last_word = lead_in.last().map_or("", |(_, token)| token.text());
        let is_bare = self.0.contains(&(Gap::Space, Token::Figure(place)));
        if is_bare && is_any(&[Turn, Roll], last_word) && !has(This) {
            return None;
        }
        match [Threw, Roll, Turn, Overall].map(has) {
            [false, false, _, false] if has(Pot) => Some(Label::Turn),
            _ if has(Pot) => None,
            [false, true, false, false] if has(This) => Some(Label::Throw),
            [false, false, true, false] if has(This) || has(Score) => Some(Label::Turn),
            [false, false, false, true] => Some(Label::Overall),
            [false, false, false, false] if is_if_held => Some(Label::Overall),
            [false, false, false, false] if has(Running) => Some(Label::SomeSum),
            [_, _, false, false] if has(Score) || has(Sum) => Some(Label::SomeScore),
            // "Ann: 30"
            [false, false, false, false] if words.is_empty() && is_named => Some(Label::SomeScore),
            _ => None,
        }
    }
}

fn is_value((_, token): &(Gap, Token)) -> bool {
    matches!(token, Token::Figure(_) | Token::Pig)
}

#[cfg(test)]
mod tests {
    use super::Label::*;
    use super::*;
    use crate::testing::{dice, run};

    #[test]
    fn only_words_that_are_all_known_make_a_label() {
        for (line, expected) in [
            (
                "Turn score is 19, overall score is 30.",
                &[Some(Turn), Some(Overall)][..],
            ),
            ("this roll: 15", &[Some(Throw)]),
            (
                "You rolled a 6 and have 12 points this round",
                &[None, Some(Turn)],
            ),
            ("Turn total so far: 12", &[Some(Turn)]),
            ("Ann's turn: score 30", &[Some(SomeScore)]),
            ("Your total after this turn is 30", &[None]),
            ("12 this turn 30 overall", &[None, None]),
            ("That makes 12 so far", &[Some(SomeSum)]),
            ("This roll makes 12", &[None]),
            ("If you hold, you will have 30 points", &[Some(Overall)]),
            ("If you hold you'll have 12 this turn", &[Some(Turn)]),
            ("If you hold, you will have 12 new points", &[None]),
            ("You would have 12 points to bank", &[None]),
            ("Hold if you have 20 points", &[None]),
            ("Enter 1 to roll, 0 to bank", &[None, None]),
            ("You collected 15 points", &[None]),
            ("Roll a 1, and you will have 0", &[None, None]),
            ("Total for round 13", &[None]),
            ("You have 37 points to go", &[None]),
            ("Potissa on 12", &[None]),
        ] {
            let runs = [run(line, dice())];
            let text = Text::new(&runs, dice());
            let phrase = Phrase::of(&text, &text.entries[0][0]);
            let places = phrase.tokens().filter_map(|token| match token {
                Token::Figure(place) => Some(*place),
                _ => None,
            });
            let labels: Vec<_> = places
                .map(|place| phrase.label(place, |word| word == "ann"))
                .collect();
            assert_eq!(labels, expected, "{line}");
        }
    }
}
