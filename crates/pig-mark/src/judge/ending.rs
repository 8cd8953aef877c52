//! Do games stop when they should?

use pig_core::Outcome;

use super::winner::{self, Finished};
use super::{Case, Judgement, Kind, Problem};
use crate::learn::{Close, Game, Seating};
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

/// Adds what is wrong with the endings and winners. Returns whether more games should be played,
/// to reach an ending that hasn't come up.
pub(super) fn check(case: &Case, judgement: &mut Judgement) -> bool {
    let sheet = &case.fit.sheet;
    let endings: Vec<Ending> = (0..sheet.games.len())
        .map(|game| ending(case, game))
        .collect();
    let right = (0..endings.len()).filter(|&game| endings[game] == Ending::Right);
    let finished: Vec<Finished> = right
        .map(|game| Finished {
            game: &sheet.games[game],
            banks: final_banks(case, game),
        })
        .collect();
    let problems = [
        late(case, &endings),
        early(case, &endings),
        forced_hold(case),
    ];
    let ends_rightly = problems.iter().all(Option::is_none);
    judgement.problems.extend(problems.into_iter().flatten());
    judgement.problems.extend(winner::check(case, &finished));
    judgement.checked.ending = !finished.is_empty();
    ends_rightly && note_unseen(case, &finished, &mut judgement.not_seen)
}

/// Whether a place comes after the first throw that its game should not have had.
pub(super) fn is_overtime(case: &Case, run: usize, at: usize) -> bool {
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
        return if has_stopped && !may_be_over {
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
        true if is_tied => Ending::Unknown,
        true => Ending::Late(last),
        false
            if game.end == End::Cut
                || game.turns[last + 1..]
                    .iter()
                    .any(|turn| !turn.tosses.is_empty()) =>
        {
            Ending::Unknown
        }
        false => Ending::Right,
    }
}

fn late(case: &Case, endings: &[Ending]) -> Option<Problem> {
    let (sheet, goal) = (&case.fit.sheet, case.assignment.goal());
    let late = endings
        .iter()
        .enumerate()
        .filter_map(|(game, ending)| match ending {
            Ending::Late(turn) => Some((game, *turn)),
            _ => None,
        });
    let late: Vec<(usize, usize)> = late.collect();
    // One unasked throw could be a stray number in the closing lines.
    let &(index, turn) = late.iter().find(|&&(game, turn)| {
        let mut tosses = sheet.games[game].turns[turn + 1..]
            .iter()
            .flat_map(|turn| &turn.tosses);
        tosses
            .next()
            .is_some_and(|first| first.asked || tosses.next().is_some())
    })?;
    let leader = |&(game, turn): &(usize, usize)| {
        let banks = sheet.banks[game][turn].into_iter().enumerate();
        banks.max_by_key(|(_, bank)| *bank).unwrap_or_default()
    };
    let plays_out_round = |&(game, turn): &(usize, usize)| {
        let turns = sheet.games[game].turns.len();
        sheet.games[game].end == End::Finished
            && turns - turn <= sheet.seats
            && turns.is_multiple_of(sheet.seats)
    };
    let (seat, score) = leader(&(index, turn));
    let name = case.names.of(seat);
    let advice = if late.iter().all(|game| leader(game).1 == goal)
        && endings.contains(&Ending::Right)
    {
        format!("A score of exactly {goal} is enough: test with >=, not >.")
    } else if !case.assignment.has_last_turns() && late.iter().all(plays_out_round) {
        "The first to the goal wins at once. If the round was meant to be played out, add --finish round.".into()
    } else if let Some(other) = other_goal(case) {
        other
    } else if late.len() > 2 && late.iter().all(|game| leader(game).0 == seat) {
        format!("Check that the loop tests {name}'s score too.")
    } else {
        "Check the condition of the loop that plays the game.".into()
    };
    let message =
        format!("The game goes on after {name} has {score}, though the goal is {goal}. {advice}");
    let game = &sheet.games[index];
    let next = game.turns[turn + 1..]
        .iter()
        .find_map(|turn| turn.tosses.first())?;
    let kind = if is_beyond_doubt(case, index, seat, score) {
        Kind::End
    } else {
        Kind::Unexplained
    };
    Some(case.show(Problem::new(kind, message), game.run, 0, next.at))
}

fn early(case: &Case, endings: &[Ending]) -> Option<Problem> {
    let index = endings.iter().position(|&ending| ending == Ending::Early)?;
    let (sheet, goal) = (&case.fit.sheet, case.assignment.goal());
    let game = &sheet.games[index];
    let (seat, &best) = final_banks(case, index)
        .iter()
        .enumerate()
        .max_by_key(|(_, bank)| **bank)?;
    let message = if best >= goal {
        let next = case.names.of((game.turns.last()?.seat + 1) % sheet.seats);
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
    let holds = |game: &Game| {
        game.turns
            .iter()
            .filter(|turn| matches!(turn.close, Close::Held(_)))
            .count()
    };
    let quits = |game: &Game| {
        holds(game) == 0
            || holds(game) == 1 && matches!(game.turns[game.turns.len() - 1].close, Close::Held(_))
    };
    let mut banks = final_banks(case, index).iter().enumerate();
    // An opponent that is never shown may have won.
    let is_sure = case.fit.is_whole(case.text)
        && (sheet.seats > 1 || case.assignment.seats == Some(1))
        && banks.all(|(seat, &score)| is_beyond_doubt(case, index, seat, score));
    if sheet.seats == 1 && !case.assignment.wants_game {
        let message = "The turn seems to go on after a hold. Check that the program obeys that answer, or give another with --hold.";
        return Some(case.show(Problem::doubt(message), game.run, 0, game.until - 1));
    }
    let problem = match !case.is_printout() && sheet.games.iter().all(quits) {
        true => {
            Problem::doubt("The program stops at the first hold. If that answer quits, use --hold.")
        }
        false if is_sure => Problem::new(Kind::End, message),
        false => Problem::doubt(message),
    };
    Some(case.show(problem, game.run, 0, game.until - 1))
}

/// A person's score follows from what was typed. A computer's must have been printed too, since a
/// line about its moves may have been missed.
fn is_beyond_doubt(case: &Case, game: usize, seat: usize, score: u32) -> bool {
    let game = &case.fit.sheet.games[game];
    let is_computer = game
        .turns
        .iter()
        .any(|turn| turn.seat == seat && turn.is_automatic())
        && !game
            .turns
            .iter()
            .any(|turn| turn.seat == seat && turn.asked);
    let start = game
        .turns
        .iter()
        .find_map(|turn| turn.tosses.first())
        .map_or(0, |toss| toss.at);
    let mut figures = case.text.entries[game.run][start..game.until]
        .iter()
        .flat_map(|entry| case.text.figures(entry));
    !is_computer || figures.any(|(_, value)| value == score)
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
fn forced_hold(case: &Case) -> Option<Problem> {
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
        .then(|| case.show(Problem::doubt(message), game.run, at, at + 4))
}

fn note_unseen(case: &Case, finished: &[Finished], not_seen: &mut Vec<String>) -> bool {
    let (sheet, goal) = (&case.fit.sheet, case.assignment.goal());
    let mut lacks_ending = false;
    for seat in 0..sheet.seats {
        let wins = || finished.iter().filter(|game| game.winner() == Some(seat));
        let name = case.names.of(seat);
        let missing = if wins().next().is_none() {
            format!("a win for {name}")
        } else if !wins().any(|game| game.banks[seat] == goal) {
            format!("a win for {name} with exactly {goal}")
        } else {
            continue;
        };
        not_seen.push(missing);
        lacks_ending |= sheet.seats <= 2;
    }
    if case.assignment.has_last_turns() && sheet.seats > 1 {
        let both_reach =
            |game: &&Finished| game.banks.iter().filter(|&&bank| bank >= goal).count() > 1;
        let starter_wins =
            |game: &Finished| game.winner().map(|seat| seat == game.game.turns[0].seat);
        let results: Vec<Option<bool>> = finished
            .iter()
            .filter(both_reach)
            .map(starter_wins)
            .collect();
        for (result, what) in [
            (Some(false), "a last turn that takes the lead"),
            (
                Some(true),
                "a last turn that reaches the goal and still loses",
            ),
            (None, "a tie"),
        ] {
            if !results.contains(&result) {
                not_seen.push(what.into());
                lacks_ending |= result.is_some();
            }
        }
    }
    lacks_ending
}
