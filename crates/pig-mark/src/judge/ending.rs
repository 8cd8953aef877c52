//! Do games stop when they should?

use std::collections::BTreeSet;

use pig_core::{Decision, Outcome};

use super::aims;
use super::case::{Case, Place};
use super::finding::{Aim, Charge, Finding, Kind};
use super::winner::{self, Finished};
use crate::learn::{Close, Entry, Game, Seating};
use crate::transcript::End;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Right,
    /// Play went on after this turn, which should have been the last.
    Late(usize),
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

pub(super) struct Endings {
    pub(super) findings: Vec<Finding>,
    pub(super) has_right_one: bool,
    pub(super) missing: Vec<Aim>,
    pub(super) not_seen: Vec<String>,
}

/// Judges the endings of all but the `spoilt` games.
pub(super) fn check(case: &Case, spoilt: &BTreeSet<usize>) -> Endings {
    let sheet = &case.fit.sheet;
    let endings: Vec<Ending> = (0..sheet.games.len())
        .map(|game| {
            if spoilt.contains(&game) {
                Ending::Unknown
            } else {
                ending(case, game)
            }
        })
        .collect();
    let right = (0..endings.len()).filter(|&game| endings[game] == Ending::Right);
    let finished: Vec<Finished> = right
        .map(|game| Finished {
            game: &sheet.games[game],
            banks: final_banks(case, game),
        })
        .collect();
    let findings = [
        late(case, &endings),
        early(case, &endings),
        forced_hold(case),
    ];
    let ends_rightly = findings.iter().all(Option::is_none);
    let findings = findings.into_iter().flatten();
    Endings {
        findings: findings.chain(winner::check(case, &finished)).collect(),
        has_right_one: !finished.is_empty(),
        missing: aims::missing(case, &finished),
        not_seen: if ends_rightly {
            aims::not_seen(case, &finished)
        } else {
            Vec::new()
        },
    }
}

/// Whether a place comes after the first throw that its game should not have had.
pub(super) fn is_overtime(case: &Case, (run, at): Place) -> bool {
    let index = case.fit.sheet.game_at(run, at);
    let Ending::Late(last) = ending(case, index) else {
        return false;
    };
    let mut later = case.fit.sheet.games[index].turns[last + 1..].iter();
    later
        .find_map(|turn| turn.tosses.first())
        .is_some_and(|toss| toss.at <= at)
}

fn final_banks<'a>(case: &'a Case, game: usize) -> &'a [u32] {
    let banks = &case.fit.sheet.banks[game];
    &banks[banks.len() - 1][..case.fit.sheet.seats]
}

fn ending(case: &Case, index: usize) -> Ending {
    let sheet = &case.fit.sheet;
    let game = &sheet.games[index];
    let mut tosses = game.turns.iter().flat_map(|turn| &turn.tosses);
    if tosses.any(|toss| toss.outcome == Outcome::Out) {
        return Ending::Unknown;
    }
    let Some(last) = sheet.deciding_turn(index, case.assignment) else {
        // A computer's last turn may have been a pass, which leaves no trace.
        let may_be_over = sheet.has_passes()
            && final_banks(case, index)
                .iter()
                .any(|&bank| bank >= case.assignment.goal());
        let has_stopped = match game.end {
            End::Printed => winner::is_announced(case, game),
            end => end == End::Finished,
        };
        return if has_stopped && !may_be_over && !was_told_to_quit(case, game) {
            Ending::Early
        } else {
            Ending::Unknown
        };
    };
    let banks = &sheet.banks[index][last][..sheet.seats];
    let is_tied = Finished { game, banks }.winner().is_none();
    match game.turns[last + 1..]
        .iter()
        .flat_map(|turn| &turn.tosses)
        .any(|toss| toss.asked || toss.points() > 0)
    {
        true if is_tied || was_told_to_go_on(case, game, last) => Ending::Unknown,
        true => Ending::Late(last),
        false
            if game.end.is_cut()
                || game.turns[last + 1..]
                    .iter()
                    .any(|turn| !turn.tosses.is_empty()) =>
        {
            Ending::Unknown
        }
        false => Ending::Right,
    }
}

/// Whether the turn `last` was followed by a choice that play never had, such as of another game.
fn was_told_to_go_on(case: &Case, game: &Game, last: usize) -> bool {
    let entries = &case.text.entries[game.run];
    let mut later = game.turns[last + 1..].iter().flat_map(|turn| &turn.tosses);
    let Some((end, next)) = game.turns[last].last_move().zip(later.next()) else {
        return false;
    };
    let is_new = |entry: &Entry| entries[..=end].iter().all(|old| old.shape != entry.shape);
    let mut choices = entries[end + 1..next.at]
        .iter()
        .filter(|entry| entry.decision.is_some());
    choices.any(|entry| case.text.is_minor_question(entry.shape) && is_new(entry))
}

/// Whether the last answer was a no, at some other question than whether to roll.
fn was_told_to_quit(case: &Case, game: &Game) -> bool {
    let mut entries = case.text.entries[game.run][..game.until].iter();
    let last = entries.rfind(|entry| entry.decision.is_some());
    last.is_some_and(|entry| {
        entry.decision == Some(Decision::Hold) && case.text.is_minor_question(entry.shape)
    })
}

fn late(case: &Case, endings: &[Ending]) -> Option<Finding> {
    let (sheet, goal) = (&case.fit.sheet, case.assignment.goal());
    // Each game that went on, with its deciding turn and the place of the next throw.
    let mut late: Vec<(usize, usize, usize)> = Vec::new();
    for (index, ending) in endings.iter().enumerate() {
        if let &Ending::Late(turn) = ending {
            let mut tosses = sheet.games[index].turns[turn + 1..]
                .iter()
                .flat_map(|turn| &turn.tosses);
            // One unasked throw could be a stray number in the closing lines.
            let next = tosses.next().filter(|first| {
                first.asked || tosses.next().is_some() || sheet.games[index].turns[turn + 1].asked
            });
            late.extend(next.map(|next| (index, turn, next.at)));
        }
    }
    let leader = |&(game, turn, _): &(usize, usize, usize)| {
        let banks = sheet.banks[game][turn].into_iter().enumerate();
        banks.max_by_key(|(_, bank)| *bank).unwrap_or_default()
    };
    let plays_out_round = |&(game, turn, _): &(usize, usize, usize)| {
        let turns = sheet.games[game].turns.len();
        sheet.games[game].end == End::Finished
            && turns - turn <= sheet.seats
            && turns.is_multiple_of(sheet.seats)
    };
    let (seat, score) = leader(late.first()?);
    let name = case.names.of(seat);
    let is_one_seat = late.iter().all(|game| leader(game).0 == seat);
    let ends_past_goal = (0..endings.len())
        .any(|game| endings[game] == Ending::Right && final_banks(case, game)[seat] > goal);
    let advice = if ends_past_goal && late.iter().all(|game| leader(game).1 == goal) {
        format!(
            "It happens only with exactly {goal}, which is enough: look for a test that wants more."
        )
    } else if !case.assignment.has_last_turns() && late.iter().all(plays_out_round) {
        "The first to the goal wins at once. If the round was meant to be played out, add --finish round.".into()
    } else if let Some(other) = other_goal(case) {
        other
    } else if late.len() > 2 && is_one_seat {
        format!("Check that the loop tests {name}'s score too.")
    } else {
        "Check the condition of the loop that plays the game.".into()
    };
    let message = if is_printed(case, late[0].0, score) {
        format!("The game goes on after {name} has {score}, though the goal is {goal}. {advice}")
    } else {
        format!(
            "The game goes on after {name}'s holds add up to {score}, which no line shows, though the goal is {goal}. \
             Check that a hold adds the turn total to the score."
        )
    };
    let places: Vec<Place> = late
        .iter()
        .map(|&(game, _, at)| (sheet.games[game].run, at))
        .collect();
    let lacks_support = !is_borne_out(case, late[0].0, seat, score);
    Some(
        Charge {
            lacks_support,
            ..case.charge(Kind::End, message, &places)
        }
        .into(),
    )
}

fn early(case: &Case, endings: &[Ending]) -> Option<Finding> {
    let (sheet, goal) = (&case.fit.sheet, case.assignment.goal());
    let early = (0..endings.len()).filter(|&game| endings[game] == Ending::Early);
    let places: Vec<Place> = early
        .clone()
        .map(|game| (sheet.games[game].run, sheet.games[game].until - 1))
        .collect();
    let index = early.min()?;
    let banks = || final_banks(case, index).iter().copied().enumerate();
    let (seat, best) = banks().max_by_key(|(_, bank)| *bank)?;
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
        let advice = other_goal(case)
            .unwrap_or("Check the condition of the loop that plays the game.".into());
        format!(
            "The game stops when the highest score is {best}, though the goal is {goal}. {advice}"
        )
    };
    // A game that stops at the very first hold may have been told to quit.
    let quits = |game: &Game| {
        let mut earlier = game.turns.iter().rev().skip(1);
        !earlier.any(|turn| matches!(turn.close, Close::Held(_)))
    };
    Some(if sheet.seats == 1 && !case.assignment.wants_game {
        let other = other_goal(case).map_or_else(String::new, |advice| format!(" {advice}"));
        case.doubt(
            format!("The turn seems to go on after a hold. Check that the program obeys that answer.{other}"),
            places[0],
        )
    } else if !case.is_printout()
        && !case.text.has_offered_answers()
        && sheet.games.iter().all(quits)
    {
        case.doubt(
            "The program stops at the first hold. If that answer quits, use --hold.",
            places[0],
        )
    } else {
        // An opponent that is never shown may have won.
        let has_table = sheet.seats > 1 || case.assignment.seats == Some(1);
        let lacks_support =
            !has_table || !banks().all(|(seat, score)| is_borne_out(case, index, seat, score));
        Charge {
            lacks_support,
            ..case.charge(Kind::End, message, &places)
        }
        .into()
    })
}

/// A person's score follows from what was typed. A computer's must have been printed too, since a
/// line about its moves may have been missed.
fn is_borne_out(case: &Case, game: usize, seat: usize, score: u32) -> bool {
    let own = || {
        case.fit.sheet.games[game]
            .turns
            .iter()
            .filter(|turn| turn.seat == seat)
    };
    let is_computer = own().any(|turn| turn.is_automatic()) && !own().any(|turn| turn.asked);
    !is_computer || is_printed(case, game, score)
}

fn is_printed(case: &Case, game: usize, score: u32) -> bool {
    let game = &case.fit.sheet.games[game];
    let start = game.turns.iter().find_map(|turn| turn.tosses.first());
    let entries = &case.text.entries[game.run][start.map_or(0, |toss| toss.at)..game.until];
    entries
        .iter()
        .flat_map(|entry| case.text.figures(entry))
        .any(|(_, value)| value == score)
}

/// Says so if one other goal accounts for every ending.
fn other_goal(case: &Case) -> Option<String> {
    let sheet = &case.fit.sheet;
    let highest = |banks: &[u32]| banks.iter().copied().max().unwrap_or(0);
    let (mut went_on, mut stopped) = (0, u32::MAX);
    for (game, banks) in sheet.games.iter().zip(&sheet.banks) {
        went_on = went_on.max(
            banks
                .iter()
                .rev()
                .nth(sheet.seats)
                .map_or(0, |banks| highest(banks)),
        );
        if game.end == End::Finished {
            stopped = stopped.min(highest(&banks[banks.len() - 1]));
        }
    }
    let goal = [100, 50, 10, 5]
        .into_iter()
        .map(|step| stopped / step * step)
        .find(|&goal| goal > went_on)?;
    (stopped < u32::MAX && goal != case.assignment.goal())
        .then(|| format!("It seems to play to {goal}. If that was the task, add --goal {goal}."))
}

/// Where there are last turns, banking for a person who reaches the goal can cost them the game.
fn forced_hold(case: &Case) -> Option<Finding> {
    let sheet = &case.fit.sheet;
    let mut turns = (sheet.games.iter().zip(&sheet.banks)).flat_map(|(game, banks)| {
        game.turns
            .iter()
            .zip(banks)
            .map(move |(turn, banks)| (game, turn, banks))
    });
    let (game, turn, _) = turns.find(|(_, turn, banks)| {
        turn.asked
            && turn.close == Close::Unasked
            && banks.iter().any(|&bank| bank > banks[turn.seat])
    })?;
    let message = "A player who reaches the goal is made to hold, even when behind. Check that the task allows this.";
    let at = turn.tosses.last()?.at;
    case.assignment
        .has_last_turns()
        .then(|| case.doubt(message, (game.run, at + 4)))
}
