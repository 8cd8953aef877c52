//! Do games stop when they should?

use pig_core::{Decision, Outcome};

use super::case::{Case, Place};
use super::finding::{Finding, Kind};
use super::winner::Finished;
use crate::learn::{Close, Entry, Game, Seating, Toss};
use crate::transcript::End;

const CHECK_THE_LOOP: &str = "Check the condition of the loop that plays the game.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Right,
    /// Play went on after this turn, which should have been the last, with a throw at this place.
    Late(usize, usize),
    Early,
    /// The rules leave it open, or the run doesn't show it.
    Unknown,
}

/// The games that were played to an end, right or wrong.
pub(super) fn count_games(case: &Case) -> usize {
    let games = case.fit.sheet.games.iter().enumerate();
    let has_end = |(index, game): &(usize, &Game)| match case.fit.reading.seating {
        Seating::OneTurn => game.turns[0].close != Close::Open,
        Seating::Seats(_) => game.end == End::Finished || ending(case, *index) != Ending::Unknown,
    };
    games.filter(has_end).count()
}

pub(super) struct Endings<'a> {
    /// One for each game, unless the games are single turns.
    all: Vec<Ending>,
    pub(super) finished: Vec<Finished<'a>>,
}

impl<'a> Endings<'a> {
    pub(super) fn of(case: &'a Case) -> Self {
        let (games, is_game) = (
            &case.fit.sheet.games,
            case.fit.reading.seating != Seating::OneTurn,
        );
        let all = Vec::from_iter(
            (0..games.len())
                .filter(|_| is_game)
                .map(|game| ending(case, game)),
        );
        let right = (0..all.len()).filter(|&game| all[game] == Ending::Right);
        let finished = right.map(|game| Finished {
            game: &games[game],
            banks: final_banks(case, game),
        });
        Self {
            finished: finished.collect(),
            all,
        }
    }

    pub(super) fn are_right(&self) -> bool {
        self.all
            .iter()
            .all(|it| matches!(it, Ending::Right | Ending::Unknown))
    }

    pub(super) fn late(&self, case: &Case) -> Option<Finding> {
        let (sheet, goal) = (&case.fit.sheet, case.assignment.goal());
        // Each game that went on, with its deciding turn and the place of the next throw.
        let late = self
            .all
            .iter()
            .enumerate()
            .filter_map(|(game, ending)| match *ending {
                Ending::Late(turn, at) => Some((game, turn, at)),
                _ => None,
            });
        let late = Vec::from_iter(late);
        let leader = |&(game, turn, _): &(usize, usize, usize)| highest(&sheet.banks[game][turn]);
        let plays_out_round = |&(game, turn, _): &(usize, usize, usize)| {
            let Game { turns, end, .. } = &sheet.games[game];
            *end == End::Finished
                && turns.len() - turn <= sheet.seats
                && turns.len().is_multiple_of(sheet.seats)
        };
        let (seat, score) = leader(late.first()?);
        let name = case.names.of(seat);
        let ends_past_goal = self.finished.iter().any(|game| game.banks[seat] > goal);
        let advice = if ends_past_goal && late.iter().all(|game| leader(game).1 == goal) {
            format!(
                "It happens only with exactly {goal}, which is enough: look for a test that wants more."
            )
        } else if !case.assignment.has_last_turns() && late.iter().all(plays_out_round) {
            "The first to the goal wins at once. If the round was meant to be played out, add --finish round.".into()
        } else {
            other_goal(case).unwrap_or(CHECK_THE_LOOP.into())
        };
        let message = format!(
            "The game goes on after {name} has {score}, though the goal is {goal}. {advice}"
        );
        let places = Vec::from_iter(
            late.iter()
                .map(|&(game, _, at)| (sheet.games[game].run, at)),
        );
        Some(unless_unsure(
            case,
            late[0].0,
            score,
            case.fault(Kind::End, message, &places),
        ))
    }

    pub(super) fn early(&self, case: &Case) -> Option<Finding> {
        let (sheet, goal) = (&case.fit.sheet, case.assignment.goal());
        let early = (0..self.all.len()).filter(|&game| self.all[game] == Ending::Early);
        let last_line = |game: usize| (sheet.games[game].run, sheet.games[game].until - 1);
        let places: Vec<Place> = early.clone().map(last_line).collect();
        let index = early.min()?;
        let (seat, best) = highest(final_banks(case, index));
        let message = if best >= goal {
            let next = case
                .names
                .of((sheet.games[index].turns.last()?.seat + 1) % sheet.seats);
            format!(
                "The game stops as soon as {} has {best}, but {next} should still get a turn. \
                 If the first to {goal} was meant to win at once, add --finish first.",
                case.names.of(seat)
            )
        } else {
            let advice = other_goal(case).unwrap_or(CHECK_THE_LOOP.into());
            format!(
                "The game stops when the highest score is {best}, though the goal is {goal}. {advice}"
            )
        };
        let finding = case.fault(Kind::End, message, &places);
        let stops_at_first_hold = |game: &Game| {
            let mut earlier = game.turns.iter().rev().skip(1);
            !earlier.any(|turn| matches!(turn.close, Close::Held(_)))
        };
        Some(if sheet.seats == 1 && case.assignment.seats != Some(1) {
            finding.doubted("it isn't clear how many play. If you know, use --players")
        } else if !case.text.has_offered_answers() && sheet.games.iter().all(stops_at_first_hold) {
            finding.doubted("the answer to hold may quit. If it does, use --hold")
        } else {
            unless_unsure(case, index, best, finding)
        })
    }
}

/// A wrong ending is only a doubt if the goal may be another, or if the `score` that it rests on
/// was never printed. A line about a computer's moves may then have been missed.
fn unless_unsure(case: &Case, game: usize, score: u32, finding: Finding) -> Finding {
    let game = &case.fit.sheet.games[game];
    let start = game.turns.iter().find_map(|turn| turn.tosses.first());
    let entries = &case.text.entries[game.run][start.map_or(0, |toss| toss.at)..game.until];
    let mut figures = entries.iter().flat_map(|entry| case.text.figures(entry));
    if case.circumstances.has_guessed_goal {
        finding.doubted("one question wasn't understood. If it sets the goal, use --answer")
    } else if case.fit.sheet.has_only_people || figures.any(|(_, value)| value == score) {
        finding
    } else {
        finding.doubted("the program never prints that score")
    }
}

/// The leading seat, and its score.
fn highest(banks: &[u32]) -> (usize, u32) {
    let banks = banks.iter().copied().enumerate();
    banks.max_by_key(|&(_, bank)| bank).unwrap_or_default()
}

fn final_banks<'a>(case: &'a Case, game: usize) -> &'a [u32] {
    let banks = &case.fit.sheet.banks[game];
    &banks[banks.len() - 1][..case.fit.sheet.seats]
}

fn ending(case: &Case, index: usize) -> Ending {
    let sheet = &case.fit.sheet;
    let game = &sheet.games[index];
    let tosses_from = |turn: usize| game.turns[turn..].iter().flat_map(|turn| &turn.tosses);
    if tosses_from(0).any(|toss| toss.outcome == Outcome::Out) {
        return Ending::Unknown;
    }
    let Some(last) = sheet.deciding_turn(index, case.assignment) else {
        // A computer's last turn may have been a pass, which leaves no trace.
        let may_be_over =
            sheet.has_passes() && highest(final_banks(case, index)).1 >= case.assignment.goal();
        let is_early = game.end == End::Finished && !may_be_over && !was_told_to_quit(case, game);
        return if is_early {
            Ending::Early
        } else {
            Ending::Unknown
        };
    };
    let banks = &sheet.banks[index][last][..sheet.seats];
    let is_tied = Finished { game, banks }.winner().is_none();
    let later = Vec::from_iter(tosses_from(last + 1));
    // One unasked throw could be a stray number in the closing lines.
    let goes_on = later.len() > 1 || game.turns[last + 1..].iter().any(|turn| turn.asked);
    match later.first() {
        None if !game.end.is_cut() => Ending::Right,
        Some(next) if goes_on && !is_tied && !was_told_to_go_on(case, game, last, next) => {
            Ending::Late(last, next.at)
        }
        _ => Ending::Unknown,
    }
}

/// Whether the turn `last` was followed by a choice that play never had, such as of another game.
fn was_told_to_go_on(case: &Case, game: &Game, last: usize, next: &Toss) -> bool {
    let (entries, end) = (
        &case.text.entries[game.run],
        game.turns[last].last_move().unwrap_or(0),
    );
    let is_new = |entry: &Entry| entries[..=end].iter().all(|old| old.shape != entry.shape);
    let mut choices = entries[end + 1..next.at]
        .iter()
        .filter(|it| it.decision.is_some());
    choices.any(|entry| case.text.is_minor_question(entry.shape) && is_new(entry))
}

/// Whether the last answer was a no, at some other question than whether to roll.
fn was_told_to_quit(case: &Case, game: &Game) -> bool {
    let mut entries = case.text.entries[game.run][..game.until].iter();
    let last = entries.rfind(|entry| entry.decision.is_some());
    last.is_some_and(|it| {
        it.decision == Some(Decision::Hold) && case.text.is_minor_question(it.shape)
    })
}

/// Says so if one other goal accounts for every ending.
fn other_goal(case: &Case) -> Option<String> {
    let sheet = &case.fit.sheet;
    let (mut went_on, mut stopped) = (0, u32::MAX);
    for (game, banks) in sheet.games.iter().zip(&sheet.banks) {
        let a_round_earlier = banks.iter().rev().nth(sheet.seats);
        went_on = went_on.max(a_round_earlier.map_or(0, |banks| highest(banks).1));
        if game.end == End::Finished {
            stopped = stopped.min(highest(&banks[banks.len() - 1]).1);
        }
    }
    let mut round_numbers = [100, 50, 10, 5]
        .into_iter()
        .map(|step| stopped / step * step);
    let goal = round_numbers.find(|&goal| goal > went_on)?;
    (stopped < u32::MAX && goal != case.assignment.goal())
        .then(|| format!("It seems to play to {goal}. If that was the task, add --goal {goal}."))
}
