//! What the saved games say of each person.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use pig_core::History;
use pig_notation::{Form, Given, Players, Problem, ProblemKind, same_name};
use pig_solver::{Habit, Reviewer};
use pig_term::{aside, plural, read_file, saved_games, shown};

#[derive(Default)]
pub(super) struct Record {
    /// As it was last spelled.
    pub(super) name: String,
    pub(super) games: usize,
    pub(super) wins: usize,
    pub(super) draws: usize,
    /// The games that have a review, the oldest first.
    pub(super) reviewed: Vec<Reviewed>,
}

/// One player's part in a reviewed game.
#[derive(Clone, Default)]
pub(super) struct Reviewed {
    pub(super) decisions: usize,
    pub(super) lost: f64,
    pub(super) luck: f64,
    habits: BTreeMap<Habit, f64>,
}

/// Everyone who has finished a saved game, or just `only`, with whoever has played most first.
pub(super) fn records(only: Option<&str>) -> Vec<Record> {
    let is_wanted = |players: &Players, seat| {
        !players.is_computer(seat) && only.is_none_or(|name| same_name(name, players.name(seat)))
    };
    let mut games: Vec<_> = saved_games()
        .iter()
        .rev()
        .filter_map(|(path, _)| finished_game(path))
        .collect();
    games.retain(|(players, _)| (0..players.seats()).any(|seat| is_wanted(players, seat)));
    let mut records: Vec<Record> = Vec::new();
    for ((players, history), reviewed) in games.iter().zip(review_all(&games)) {
        let winners: Vec<usize> = history.game().winners().collect();
        for seat in (0..players.seats()).filter(|&seat| is_wanted(players, seat)) {
            let known = records
                .iter()
                .position(|record| same_name(&record.name, players.name(seat)));
            let index = known.unwrap_or(records.len());
            records.resize_with(records.len().max(index + 1), Record::default);
            let record = &mut records[index];
            record.name = players.name(seat).into();
            record.games += 1;
            record.wins += usize::from(winners == [seat]);
            record.draws += usize::from(winners.len() > 1 && winners.contains(&seat));
            record.reviewed.extend(reviewed.get(seat).cloned());
        }
    }
    records.sort_by_key(|record| std::cmp::Reverse(record.games));
    records
}

fn finished_game(path: &Path) -> Option<(Players, History)> {
    let no_log = || Problem::new(ProblemKind::File, "it is not a saved game");
    let read = read_file(path).and_then(|source| {
        let replay = pig_notation::read(&source, &Given::default())
            .next()
            .ok_or_else(no_log)??;
        match replay.problems.first() {
            Some(problem) => Err(problem.clone()),
            None if replay.form == Form::Log => Ok(replay),
            None => Err(no_log()),
        }
    });
    let file = shown(path.file_name()?.as_ref());
    let replay = read
        .inspect_err(|problem| aside("note", format!("passed over {file}: {problem}")))
        .ok()?;
    replay
        .history
        .game()
        .is_over()
        .then(|| (replay.table.players().clone(), replay.history))
}

/// Each seat's part in each game, or nothing for a game that has no review.
fn review_all(games: &[(Players, History)]) -> Vec<Vec<Reviewed>> {
    // Taking the games of one setup together means that it is solved just once.
    let mut by_setup: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, (players, history)) in games.iter().enumerate() {
        if players.seats() == 2 && !history.is_corrected() {
            by_setup
                .entry(history.game().position().setup())
                .or_default()
                .push(index);
        }
    }
    let (mut all, mut refused) = (vec![Vec::new(); games.len()], 0);
    for indexes in by_setup.into_values() {
        let mut reviewer = Reviewer::default();
        for index in indexes {
            let Ok(review) = reviewer.review(&games[index].1) else {
                refused += 1;
                continue;
            };
            let parts = review.players.iter().map(|player| Reviewed {
                lost: player.lost,
                luck: player.luck,
                ..Reviewed::default()
            });
            all[index] = parts.collect();
            for decision in &review.decisions {
                let part = &mut all[index][decision.position.seat()];
                part.decisions += 1;
                *part
                    .habits
                    .entry(Habit::of(&decision.position, decision.played))
                    .or_default() += decision.loss;
            }
        }
    }
    if refused > 0 {
        aside(
            "note",
            format!(
                "no review for {}, whose rules can't be solved",
                plural(refused, "game")
            ),
        );
    }
    all
}

impl Reviewed {
    pub(super) fn sum(games: &[Reviewed]) -> Self {
        let mut sum = Self::default();
        for game in games {
            sum.decisions += game.decisions;
            sum.lost += game.lost;
            sum.luck += game.luck;
            for (&habit, cost) in &game.habits {
                *sum.habits.entry(habit).or_default() += cost;
            }
        }
        sum
    }

    pub(super) fn lost_per_decision(&self) -> f64 {
        self.lost / self.decisions.max(1) as f64
    }

    /// The habit that gave up most, with its share of all that was given up.
    pub(super) fn costliest_habit(&self) -> Option<(Habit, f64)> {
        let (&habit, &cost) = self.habits.iter().max_by(|a, b| a.1.total_cmp(b.1))?;
        (cost > 1e-9).then_some((habit, cost / self.lost))
    }
}
