//! Do a game's closing lines follow its true winner?

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use super::case::{Case, Place};
use super::finding::{Finding, Kind};
use super::phrase::Token;
use crate::learn::{Close, Entry, Game};
use crate::transcript::{Sense, Value, tells_of_win};

/// A longer line about winning may be part of the rules.
const BARE_WORDS: usize = 4;

/// Whether the lines after the game's last move say that somebody has won.
pub(super) fn is_announced(case: &Case, game: &Game) -> bool {
    let lines = &case.text.entries[game.run][closing(game)];
    let mut in_play = case.text.entries[game.run][..closing(game).start].iter();
    let last = lines
        .iter()
        .rfind(|entry| claims(case, entry).any(|claim| matches!(claim, Claim::Wins(_))));
    last.is_some_and(|last| !in_play.any(|entry| entry.shape == last.shape))
}

/// A game that stopped when the rules say.
pub(super) struct Finished<'a> {
    pub(super) game: &'a Game,
    /// By seat.
    pub(super) banks: &'a [u32],
}

impl Finished<'_> {
    pub(super) fn winner(&self) -> Option<usize> {
        let best = self.banks.iter().max()?;
        let mut leaders = (0..self.banks.len()).filter(|&seat| self.banks[seat] == *best);
        leaders.next().filter(|_| leaders.next().is_none())
    }
}

pub(super) fn check(case: &Case, finished: &[Finished]) -> Option<Finding> {
    let in_play = templates_in_play(case);
    let (mut true_claims, mut false_claims) = (Vec::new(), Vec::new());
    let mut sightings: BTreeMap<usize, Vec<(&Finished, usize)>> = BTreeMap::new();
    let decided = || {
        finished
            .iter()
            .filter_map(|game| Some((game, game.winner()?)))
    };
    for (finished, winner) in decided().filter(|_| case.fit.sheet.seats > 1) {
        let is_sequel = is_sequel(case, finished.game);
        for at in closing(finished.game) {
            let entry = case.entry((finished.game.run, at));
            if !in_play.contains(&entry.template) {
                sightings
                    .entry(entry.template)
                    .or_default()
                    .push((finished, at));
                for claim in claims(case, entry) {
                    let list = if claim.is_true(winner) {
                        &mut true_claims
                    } else {
                        &mut false_claims
                    };
                    list.push((finished, at, claim));
                }
                // What comes after the result of a later game may be that of the whole match.
                if is_sequel && claims(case, entry).next().is_some() {
                    break;
                }
            }
        }
    }
    false_claims.retain(|said| !is_addressed_to_winner(case, said, &in_play));
    let Some(&(finished, at, claim)) = false_claims.first() else {
        return unfollowed(case, &sightings, decided().count())
            .or_else(|| unannounced(case, &sightings, finished))
            .or_else(|| too_soon(case, finished));
    };
    if may_be_addressed(case, &false_claims[0], &true_claims, &in_play) {
        let message = "The wrong winner may be named. It depends on who \"you\" is here.";
        return Some(case.doubt(message, (finished.game.run, at)));
    }
    let scores = finished.banks.iter().enumerate();
    let scores: Vec<_> = scores
        .map(|(seat, bank)| format!("{} has {bank}", case.names.of(seat)))
        .collect();
    let (fault, said) = match claim {
        Claim::Wins(seat) => (
            "The wrong winner is named",
            format!("{} wins", case.names.of(seat)),
        ),
        Claim::Loses(seat) => (
            "The wrong winner is named",
            format!("{} loses", case.names.of(seat)),
        ),
        Claim::Draw => ("A win is announced as a draw", "it is a draw".into()),
    };
    let message = format!(
        "{fault}. The marked line says that {said}, but {}. The highest score should win.",
        scores.join(" and ")
    );
    let places: Vec<Place> = false_claims
        .iter()
        .map(|(finished, at, _)| (finished.game.run, *at))
        .collect();
    Some(case.charge(Kind::Winner, message, &places).into())
}

/// A claim, with its game and its place there.
type Said<'a> = (&'a Finished<'a>, usize, Claim);

/// The templates that could say who a claim's "you" is: its own, and a plain closing line above it.
fn greeting(case: &Case, &(finished, at, _): &Said, in_play: &HashSet<usize>) -> Vec<usize> {
    let [above, own] = [at.saturating_sub(1), at].map(|at| case.entry((finished.game.run, at)));
    let is_plain = case.text.figures(above).next().is_none() && !in_play.contains(&above.template);
    if !case.phrases[own.template].has(Sense::You) {
        return Vec::new();
    }
    Vec::from_iter(
        is_plain
            .then_some(above.template)
            .into_iter()
            .chain([own.template]),
    )
}

/// Whether "you win" stands under the winner's name, as in "Well done, Hal!"
fn is_addressed_to_winner(case: &Case, said: &Said, in_play: &HashSet<usize>) -> bool {
    let templates = greeting(case, said, in_play).into_iter();
    let mut words = templates.flat_map(|template| case.phrases[template].tokens().map(Token::text));
    matches!(said.2, Claim::Wins(_))
        && words.any(|word| !Sense::You.is(word) && case.names.seat(word) == said.0.winner())
}

/// Whether it may stand under a name that isn't known. Then the same claim is true in other games,
/// and the wording beside it is always different there.
fn may_be_addressed(
    case: &Case,
    said: &Said,
    true_claims: &[Said],
    in_play: &HashSet<usize>,
) -> bool {
    let wording = greeting(case, said, in_play);
    let mut alike = true_claims.iter().filter(|it| it.2 == said.2).peekable();
    !wording.is_empty()
        && alike.peek().is_some()
        && alike.all(|other| greeting(case, other, in_play) != wording)
}

fn is_sequel(case: &Case, game: &Game) -> bool {
    case.fit.sheet.game_at(game.run, 0) < case.fit.sheet.game_at(game.run, game.until - 1)
}

/// A program need name no winner, but a bare "Ann wins" before the first throw is out of place.
fn too_soon(case: &Case, finished: &[Finished]) -> Option<Finding> {
    let game = finished.first()?.game;
    let first_throw = game.turns.iter().find_map(|turn| turn.tosses.first())?.at;
    let at = case.text.entries[game.run][..first_throw]
        .iter()
        .position(|entry| {
            case.phrases[entry.template].tokens().count() <= BARE_WORDS
                && claims(case, entry).any(|claim| matches!(claim, Claim::Wins(_)))
        })?;
    let is_announced = finished.iter().any(|it| is_announced(case, it.game));
    let message = "A winner seems to be named before the game, and none after it.";
    (!is_announced).then(|| case.doubt(message, (game.run, at)))
}

/// Between people, a line that names the winner of some games should come in all. If a win ends
/// with the very line that only ties have otherwise, no words are needed to see the fault.
fn unannounced(
    case: &Case,
    sightings: &BTreeMap<usize, Vec<(&Finished, usize)>>,
    finished: &[Finished],
) -> Option<Finding> {
    let (mut announcements, mut others) = (HashSet::new(), HashSet::new());
    for (&template, seen) in sightings {
        let names = case.phrases[template]
            .names()
            .map(|name| case.names.seat(name));
        let names: Vec<_> = names.collect();
        let winner = seen[0].0.winner();
        if seen.iter().all(|(game, _)| game.winner() == winner) && names.contains(&winner) {
            announcements.insert(template);
        } else {
            others.insert(template);
        }
    }
    let lines = |game: &Game| {
        let (run, places) = (game.run, closing(game));
        places.map(move |at| ((run, at), case.entry((run, at)).template))
    };
    let is_announced =
        |it: &&Finished| lines(it.game).any(|(_, template)| announcements.contains(&template));
    let (decided, ties): (Vec<_>, Vec<_>) = finished.iter().partition(|it| it.winner().is_some());
    let (announced, silent): (Vec<&Finished>, Vec<_>) = decided.into_iter().partition(is_announced);
    let comes_in = |games: &[&Finished], template| {
        games
            .iter()
            .any(|it| lines(it.game).any(|(_, other)| other == template))
    };
    // One seat's wins may be told in words of their own, with no name.
    let is_ties = |&(_, template): &(Place, usize)| {
        others.contains(&template)
            && !case.phrases[template].has(Sense::Win)
            && comes_in(&ties, template)
            && !comes_in(&announced, template)
    };
    let places = silent.iter().filter_map(|it| lines(it.game).find(is_ties));
    let places: Vec<Place> = places.map(|(place, _)| place).collect();
    let is_fault = case.fit.sheet.has_only_people && announced.len() >= 3 && !places.is_empty();
    let message = "A win is announced as a draw. The marked line is the one for a tie, but the scores differ.";
    is_fault.then(|| case.charge(Kind::Winner, message, &places).into())
}

/// In words that aren't known, closing lines should still change with the winner.
fn unfollowed(
    case: &Case,
    sightings: &BTreeMap<usize, Vec<(&Finished, usize)>>,
    games: usize,
) -> Option<Finding> {
    let mut suspect = None;
    for seen in sightings.values() {
        let (finished, at) = seen[0];
        let entry = &case.text.entries[finished.game.run][at];
        let winners: BTreeSet<usize> = seen.iter().filter_map(|(game, _)| game.winner()).collect();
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
            let other = seen.iter().find(|(game, _)| game.winner() != named);
            suspect = suspect.or(other.copied());
        }
    }
    let (finished, at) = suspect?;
    let message = format!(
        "The wrong winner may be named. Here {} has won.",
        case.names.of(finished.winner()?)
    );
    Some(case.doubt(message, (finished.game.run, at)))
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

/// The places from the game's last move to its end.
fn closing(game: &Game) -> Range<usize> {
    let last_move = game.turns.iter().rev().find_map(|turn| match turn.close {
        Close::Held(at) => Some(at + 1),
        _ => turn.tosses.last().map(|toss| toss.at),
    });
    last_move.unwrap_or(0)..game.until
}

/// The templates that come before some game's last move, and so announce no result.
fn templates_in_play(case: &Case) -> HashSet<usize> {
    let mut templates = HashSet::new();
    let mut last: Option<&Game> = None;
    for game in &case.fit.sheet.games {
        let from = last
            .filter(|last| last.run == game.run)
            .map_or(0, |last| last.until);
        let entries = &case.text.entries[game.run][from..closing(game).start.max(from)];
        templates.extend(entries.iter().map(|entry| entry.template));
        last = Some(game);
    }
    templates
}
