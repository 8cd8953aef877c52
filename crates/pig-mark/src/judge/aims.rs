//! Which of the endings that show faults have come up.

use super::case::Case;
use super::finding::Aim;
use super::winner::Finished;

/// Each aim is played for this often, since a fault must come twice to count.
const TIMES: usize = 2;

fn all(case: &Case) -> Vec<Aim> {
    let seats = 0..case.fit.sheet.seats;
    let mut aims: Vec<Aim> = seats
        .clone()
        .map(Aim::ExactWin)
        .chain(seats.map(Aim::OneShort))
        .collect();
    aims.extend(
        (case.fit.sheet.has_only_people && case.assignment.has_quick_wins()).then_some(Aim::Sweep),
    );
    if case.assignment.has_last_turns() && case.fit.sheet.seats > 1 {
        aims.extend([Aim::Overtake, Aim::FallShort, Aim::Tie]);
    }
    aims
}

fn times_met(case: &Case, aim: Aim, finished: &[Finished]) -> usize {
    let (sheet, goal) = (&case.fit.sheet, case.assignment.goal());
    let is_met = |finished: &&Finished| {
        let (game, banks, winner) = (finished.game, finished.banks, finished.winner());
        let both_reach = banks.iter().filter(|&&bank| bank >= goal).count() > 1;
        let starter_wins = winner == Some(finished.starter());
        let course = &sheet.banks[sheet.game_at(game.run, game.until - 1)];
        match aim {
            Aim::ExactWin(seat) => winner == Some(seat) && banks[seat] == goal,
            Aim::OneShort(seat) => {
                let mut rounds = course.iter().skip(sheet.seats - 1).step_by(sheet.seats);
                rounds.any(|banks| banks[seat] + 1 == goal && banks.iter().all(|&bank| bank < goal))
            }
            Aim::Sweep => {
                let mut scores = course.iter().map(|banks| banks[sheet.seats - 1]);
                winner == Some(sheet.seats - 1) && scores.all(|score| score == 0 || score >= goal)
            }
            Aim::Overtake => both_reach && winner.is_some() && !starter_wins,
            Aim::FallShort => both_reach && starter_wins,
            Aim::Tie => winner.is_none(),
        }
    };
    let met = || finished.iter().filter(is_met);
    if !matches!(aim, Aim::ExactWin(_)) || !sheet.is_duel {
        return met().count();
    }
    // Where lots are drawn for who starts, each order may have code of its own.
    let from_start = |it: &Finished| {
        met()
            .filter(|other| other.starter() == it.starter())
            .count()
    };
    finished.iter().map(from_start).min().unwrap_or(0)
}

pub(super) fn missing(case: &Case, finished: &[Finished]) -> Vec<Aim> {
    let mut aims = all(case);
    aims.retain(|&aim| times_met(case, aim, finished) < TIMES);
    aims
}

/// The endings that never came up, in words.
pub(super) fn not_seen(case: &Case, finished: &[Finished]) -> Vec<String> {
    let unseen = all(case)
        .into_iter()
        .filter(|&aim| times_met(case, aim, finished) == 0);
    let words = unseen.filter_map(|aim| {
        Some(match aim {
            Aim::ExactWin(seat) if finished.iter().any(|game| game.winner() == Some(seat)) => {
                format!(
                    "a win for {} with exactly {}",
                    case.names.of(seat),
                    case.assignment.goal()
                )
            }
            Aim::ExactWin(seat) => format!("a win for {}", case.names.of(seat)),
            Aim::OneShort(_) | Aim::Sweep => return None,
            Aim::Overtake => "a last turn that takes the lead".into(),
            Aim::FallShort => "a last turn that reaches the goal and still loses".into(),
            Aim::Tie => "a tie".into(),
        })
    });
    words.collect()
}
