//! Do a game's closing lines follow its true winner?

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::case::{Case, Place};
use super::finding::{Finding, Kind};
use super::limits::BARE_WORDS;
use super::phrase::Token;
use crate::learn::{Close, Entry, Game};
use crate::transcript::{Sense, Value, tells_of_win};

/// A game that stopped when the rules say.
pub(super) struct Finished<'a> {
    pub(super) game: &'a Game,
    /// By seat.
    pub(super) banks: &'a [u32],
}

impl Finished<'_> {
    pub(super) fn starter(&self) -> usize {
        self.game.turns[0].seat
    }

    pub(super) fn winner(&self) -> Option<usize> {
        let best = self.banks.iter().max()?;
        let mut leaders = (0..self.banks.len()).filter(|&seat| self.banks[seat] == *best);
        leaders.next().filter(|_| leaders.next().is_none())
    }
}

/// A line that comes only at the end of a game, with that game and its winner.
type Closing<'a> = (Place, &'a Finished<'a>, usize);

fn closing_lines<'a>(case: &Case, finished: &'a [Finished]) -> Vec<Closing<'a>> {
    let (sheet, mut lines) = (&case.fit.sheet, Vec::new());
    let before_end = sheet
        .games
        .iter()
        .flat_map(|game| &case.text.entries[game.run][..last_move(game)]);
    let in_play: HashSet<usize> = before_end.map(|entry| entry.template).collect();
    for it in finished.iter().filter(|_| sheet.seats > 1) {
        if let Some(winner) = it.winner() {
            let places = (last_move(it.game)..it.game.until).map(|at| (it.game.run, at));
            let places = places.filter(|&place| !in_play.contains(&case.entry(place).template));
            lines.extend(places.map(|place| (place, it, winner)));
        }
    }
    lines
}

/// The place of a game's last throw, or the one after its last hold.
fn last_move(game: &Game) -> usize {
    let last = game.turns.iter().rev().find_map(|turn| match turn.close {
        Close::Held(at) => Some(at + 1),
        _ => turn.tosses.last().map(|toss| toss.at),
    });
    last.unwrap_or(0)
}

/// A closing line plainly says that somebody wins who has not.
pub(super) fn wrong(case: &Case, finished: &[Finished]) -> Option<Finding> {
    let lines = closing_lines(case, finished);
    let untrue = lines.iter().filter_map(|&(place, game, winner)| {
        let claim = claims(case, case.entry(place)).find(|claim| !claim.is_true(winner))?;
        Some((place, (game, claim)))
    });
    let (places, said): (Vec<Place>, Vec<_>) = untrue.unzip();
    let (&(run, at), &(game, claim)) = places.first().zip(said.first())?;
    let said = match claim {
        Claim::Wins(seat) => format!("{} wins", case.names.of(seat)),
        Claim::Loses(seat) => format!("{} loses", case.names.of(seat)),
        Claim::Draw => "it is a draw".into(),
    };
    let fault = if claim == Claim::Draw {
        "A win is announced as a draw"
    } else {
        "The wrong winner is named"
    };
    let scores = game.banks.iter().enumerate();
    let scores =
        Vec::from_iter(scores.map(|(seat, bank)| format!("{} has {bank}", case.names.of(seat))));
    let message = format!(
        "{fault}. The marked line says that {said}, but {}. The highest score should win.",
        scores.join(" and ")
    );
    let finding = case.fault(Kind::Winner, message, &places);
    // "You win" may be said to a computer, after "Well done, Hal!"
    let phrase = &case.phrases[case.entry((run, at)).template];
    let is_greeting = |&(place, ..): &Closing| {
        place == (run, at.wrapping_sub(1))
            && case.phrases[case.entry(place).template].figures() == 0
    };
    let is_words =
        |clause: &&[(_, Token)]| !clause.iter().any(|(_, it)| matches!(it, Token::Figure(_)));
    let has_greeting =
        phrase.clauses().filter(is_words).count() > 1 || lines.iter().any(is_greeting);
    Some(
        if phrase.has(Sense::You) && has_greeting && !case.fit.sheet.has_only_people {
            finding.doubted("it depends on who \"you\" is")
        } else {
            finding
        },
    )
}

/// A program need name no winner, but a bare "Ann wins" before the first throw is out of place.
pub(super) fn too_soon(case: &Case, finished: &[Finished]) -> Option<Finding> {
    let run = finished.first()?.game.run;
    let at = case.text.entries[run][..case.fit.sheet.first_throw(run)]
        .iter()
        .position(|entry| {
            case.phrases[entry.template].tokens().count() <= BARE_WORDS
                && claims(case, entry).any(|claim| matches!(claim, Claim::Wins(_)))
        })?;
    Some(case.doubt("A winner seems to be named before the game.", (run, at)))
}

/// In words that aren't known, closing lines should still change with the winner.
pub(super) fn unfollowed(case: &Case, finished: &[Finished]) -> Option<Finding> {
    let mut by_template: BTreeMap<usize, Vec<Closing>> = BTreeMap::new();
    for line in closing_lines(case, finished) {
        by_template
            .entry(case.entry(line.0).template)
            .or_default()
            .push(line);
    }
    let games = finished
        .iter()
        .filter(|game| game.winner().is_some())
        .count();
    let mut suspect = None;
    for seen in by_template.values() {
        let entry = case.entry(seen[0].0);
        let winners: BTreeSet<usize> = seen.iter().map(|&(.., winner)| winner).collect();
        let phrase = &case.phrases[entry.template];
        let words: Vec<String> = phrase
            .tokens()
            .map(|token| word(case, entry, token))
            .collect();
        let has_scores = case.text.figures(entry).any(|(_, value)| value > 8);
        let named = case.names.only_seat(&words).filter(|_| !has_scores);
        let speaks_of_winning = phrase.has(Sense::Win);
        let follows_winner = named.is_some_and(|seat| winners.iter().eq([&seat]));
        let may_name_loser = named.is_none()
            || phrase.has(Sense::Lose)
            || phrase.has(Sense::Rival)
            || !case.fit.sheet.has_only_people;
        if follows_winner
            || speaks_of_winning && may_name_loser && winners.len() == 1 && seen.len() < games
        {
            return None;
        }
        let is_selective = seen.len() < games
            || words
                .iter()
                .any(|word| ["0", "1", "2"].contains(&word.as_str()));
        if named.is_some() && !phrase.has(Sense::Lose) && !entry.line.text.contains('?')
            || speaks_of_winning && is_selective
        {
            let other = seen.iter().find(|&&(.., winner)| Some(winner) != named);
            suspect = suspect.or(other.copied());
        }
    }
    let (place, _, winner) = suspect?;
    let message = format!(
        "The wrong winner may be named. Here {} has won.",
        case.names.of(winner)
    );
    Some(case.doubt(message, place))
}

/// What a closing line says of the result.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    Wins(usize),
    Loses(usize),
    Draw,
}

impl Claim {
    fn is_true(self, winner: usize) -> bool {
        match self {
            Self::Wins(seat) => seat == winner,
            Self::Loses(seat) => seat != winner,
            Self::Draw => false,
        }
    }
}

/// A token as a word. A score is `#`, but another number may be a player's, as in "Winner: 2".
fn word(case: &Case, entry: &Entry, token: &Token) -> String {
    let &Token::Figure(place) = token else {
        return token.text().into();
    };
    let slot = &case.fit.slots[case.text.templates[entry.template].first_slot + place];
    match (
        case.fit.meaning(case.text, slot).role(),
        entry.values[place],
    ) {
        (None, Value::Number(number @ ..10)) => number.to_string(),
        _ => "#".into(),
    }
}

/// A clause is a claim if it has a word for the result, and denies nothing.
fn claims<'a>(case: &'a Case, entry: &'a Entry) -> impl Iterator<Item = Claim> {
    let mut addressed = None;
    case.phrases[entry.template]
        .clauses()
        .filter_map(move |clause| {
            let words: Vec<String> = clause
                .iter()
                .map(|(_, token)| word(case, entry, token))
                .collect();
            // In "Computer, you win", "you" isn't the person.
            let named = case.names.only_seat(&words);
            let is_called = |&seat: &usize| {
                let last = words.last().and_then(|word| case.names.seat(word));
                let is_object = Sense::You.is_among(&words) || Sense::Rival.is_among(&words);
                words.len() == 1
                    || case.fit.sheet.has_only_people && last == Some(seat) && !is_object
            };
            let before = std::mem::replace(&mut addressed, named.filter(is_called));
            let named = before
                .filter(|_| words.first().is_some_and(|word| Sense::You.is(word)))
                .or(named);
            // "Ann's wins: 0" is a tally, and "to win" is only a hope.
            let is_tally = words
                .iter()
                .any(|word| word.parse::<u8>().is_ok() && case.names.seat(word).is_none());
            let is_hope = Sense::Win.is_among(&words) && !tells_of_win(&words);
            if matches!(&words[..], [who, does] if Sense::Nobody.is(who) && Sense::Win.is(does)) {
                return Some(Claim::Draw);
            } else if is_tally || is_hope || Sense::Denial.is_among(&words) {
                return None;
            }
            // "Ann loses 12 points" is about a turn, and "ties: 12" is a tally.
            let has_figure = clause
                .iter()
                .any(|(_, token)| matches!(token, Token::Figure(_)));
            let has_score = words.iter().any(|word| word == "#");
            match [Sense::Win, Sense::Lose, Sense::Draw].map(|sense| sense.is_among(&words)) {
                [true, false, false] => named.map(Claim::Wins),
                [false, true, false] if !has_score => named.map(Claim::Loses),
                [false, false, true] if !has_figure => Some(Claim::Draw),
                _ => None,
            }
        })
}
