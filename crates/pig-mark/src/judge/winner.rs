//! Do a game's closing lines follow its true winner?

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::{Case, Kind, Problem};
use crate::learn::{Close, Entry, Game};
use crate::transcript::words;

static WINS: LazyLock<Regex> = LazyLock::new(|| {
    whole_word(
        "wins?|won|winner|victor.*|champion|gagn.*|vainqueur|gan[aóh].*|gewinn.*|gewonnen|sieg.*|\
         vin[ct].*|venc.*|wint|winnaar|vann|vinner|wygr.*|побед.*|выигр.*|.*[胜勝赢].*",
    )
});
static LOSES: LazyLock<Regex> = LazyLock::new(|| {
    whole_word(
        "loo?ses?|lost|loser|losing|forfeit.*|perd.*|pierd.*|verl[io].*|pers[oi]|проигр.*|потер.*",
    )
});
/// "Didn't" and "won't" are cut into two words, so `t` stands for them.
static DENIES: LazyLock<Regex> = LazyLock::new(|| {
    whole_word("t|no|not|never|nobody|almost|nearly|if|could|can|would|pas|nicht|non|не")
});

fn whole_word(words: &str) -> Regex {
    Regex::new(&format!("^(?:{words})$")).expect("the pattern is valid")
}

pub(super) fn speaks_of_losing(text: &str) -> bool {
    words(text).iter().any(|word| LOSES.is_match(word))
}

/// Whether the lines after the game's last move say that somebody has won.
pub(super) fn is_announced(case: &Case, game: &Game) -> bool {
    let lines = &case.text.entries[game.run][closing(game)];
    let mut in_play = case.text.entries[game.run][..closing(game).start].iter();
    let last = lines
        .iter()
        .rfind(|entry| claims(case, entry).any(|claim| claim.wins));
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

pub(super) fn check(case: &Case, finished: &[Finished]) -> Option<Problem> {
    let in_play = templates_in_play(case);
    let mut false_claims = Vec::new();
    let mut sightings: BTreeMap<usize, Vec<(&Finished, usize)>> = BTreeMap::new();
    let decided = || {
        finished
            .iter()
            .filter_map(|game| Some((game, game.winner()?)))
    };
    for (finished, winner) in decided().filter(|_| case.fit.sheet.seats > 1) {
        for at in closing(finished.game) {
            let entry = &case.text.entries[finished.game.run][at];
            if !in_play.contains(&entry.template) {
                sightings
                    .entry(entry.template)
                    .or_default()
                    .push((finished, at));
                let false_claim =
                    claims(case, entry).find(|claim| claim.wins != (claim.seat == winner));
                false_claims.extend(false_claim.map(|claim| (finished, at, claim)));
            }
        }
    }
    if let Some(&(finished, at, claim)) = false_claims.first() {
        let scores = finished
            .banks
            .iter()
            .enumerate()
            .map(|(seat, bank)| format!("{} has {bank}", case.names.of(seat)));
        let message = format!(
            "The wrong winner is named. The marked line says that {} {}, but {}. The highest score should win.",
            case.names.of(claim.seat),
            if claim.wins { "wins" } else { "loses" },
            scores.collect::<Vec<_>>().join(" and ")
        );
        // One odd line among many right endings may be a joke or a quirk of wording.
        let is_sure = false_claims.len() > 1 || claim.wins;
        let problem = if is_sure {
            Problem::new(Kind::Winner, message)
        } else {
            Problem::doubt(message)
        };
        return Some(case.show_up_to(problem, finished.game.run, at));
    }
    unfollowed(case, &sightings, decided().count())
}

/// In words that aren't known, closing lines should still change with the winner.
fn unfollowed(
    case: &Case,
    sightings: &BTreeMap<usize, Vec<(&Finished, usize)>>,
    games: usize,
) -> Option<Problem> {
    let mut suspect = None;
    for seen in sightings.values() {
        let (finished, at) = seen[0];
        let entry = &case.text.entries[finished.game.run][at];
        let winners: BTreeSet<usize> = seen.iter().filter_map(|(game, _)| game.winner()).collect();
        let words = words(&entry.line.text);
        let named = case
            .names
            .only_seat(&words)
            .filter(|_| case.text.figures(entry).all(|(_, value)| value <= 8));
        let speaks_of_winning = words.iter().any(|word| WINS.is_match(word));
        let follows_winner = named.is_some_and(|seat| winners.iter().eq([&seat]));
        if follows_winner || speaks_of_winning && winners.len() == 1 && seen.len() < games {
            return None;
        }
        let is_selective = seen.len() < games
            || words
                .iter()
                .any(|word| ["0", "1", "2"].contains(&word.as_str()));
        if named.is_some() && !speaks_of_losing(&entry.line.text) && !entry.line.text.contains('?')
            || speaks_of_winning && is_selective
        {
            let other = seen.iter().find(|(game, _)| game.winner() != named);
            suspect = suspect.or(other.copied());
        }
    }
    let (finished, at) = suspect?;
    let message = format!(
        "The wrong winner may be named. Here {} has won. If the marked line names none, pass over it with --ignore.",
        case.names.of(finished.winner()?)
    );
    Some(case.show_up_to(Problem::doubt(message), finished.game.run, at))
}

/// A statement that a seat wins or loses.
#[derive(Clone, Copy)]
struct Claim {
    seat: usize,
    wins: bool,
}

/// A clause is a claim if it has a word for winning or losing, names one seat, and denies nothing.
fn claims<'a>(case: &'a Case, entry: &'a Entry) -> impl Iterator<Item = Claim> {
    let slots = &case.fit.slots[case.text.templates[entry.template].first_slot..];
    let is_score = |place: usize| case.fit.meaning(case.text, &slots[place]).role().is_some();
    let scores = case
        .text
        .figures(entry)
        .filter(|&(place, _)| is_score(place));
    let scores: Vec<String> = scores.map(|(_, value)| value.to_string()).collect();
    entry
        .line
        .text
        .split(['.', ',', '!', ';', '?'])
        .filter_map(move |clause| {
            let mut words = words(clause);
            words.retain(|word| !scores.contains(word));
            let has = |pattern: &Regex| words.iter().any(|word| pattern.is_match(word));
            // "Ann's wins: 0" is a tally.
            let is_tally = words.iter().any(|word| {
                word.parse::<u8>().is_ok_and(|n| n < 10) && case.names.seat(word).is_none()
            });
            let (wins, seat) = (has(&WINS), case.names.only_seat(&words)?);
            // "Ann loses 12 points" is about a turn.
            let loses = has(&LOSES) && scores.is_empty();
            (wins != loses && !has(&DENIES) && !is_tally).then_some(Claim { seat, wins })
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
