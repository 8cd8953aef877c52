//! What the saved games say of each person.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use pig_core::History;
use pig_notation::{Form, Given, Players, Problem, ProblemKind, Source, same_name};
use pig_solver::{Habit, Reviewer};

use crate::aids::Aids;
use crate::words::{percent, plural};

/// With fewer games than this, there are no earlier and later ones to compare.
const LEAST_FOR_TREND: usize = 4;

/// A saved game that is over.
#[derive(Clone, Debug)]
pub struct Finished {
    pub(crate) players: Players,
    pub(crate) history: History,
    pub(crate) is_hinted: bool,
}

/// Everyone's record.
#[derive(Clone, Debug, Default)]
pub struct Records {
    /// Whoever has played most comes first.
    pub people: Vec<Record>,
    /// How many games have no review because their rules can't be solved.
    pub unsolved: usize,
}

/// One person's games.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// As it was last spelled.
    pub name: String,
    /// How many they finished.
    pub games: usize,
    /// How many they won alone.
    pub wins: usize,
    /// How many wins they shared.
    pub draws: usize,
    /// The games that have a review, the oldest first.
    pub reviewed: Vec<Reviewed>,
}

/// One player's part in a reviewed game.
#[derive(Clone, Debug, Default)]
pub struct Reviewed {
    /// How many choices they had.
    pub decisions: usize,
    /// The chance of winning that those gave up.
    pub lost: f64,
    /// What their own throws gained.
    pub luck: f64,
    /// Whether hints were on at any time.
    pub is_hinted: bool,
    habits: BTreeMap<Habit, f64>,
}

/// The record of everyone in `games`, which come the oldest first, or of `only` one person.
pub fn records(games: &[Finished], only: Option<&str>) -> Records {
    let is_wanted = |players: &Players, seat| {
        !players.is_computer(seat) && only.is_none_or(|name| same_name(name, players.name(seat)))
    };
    let is_of_interest = |Finished { players, .. }: &&Finished| {
        // A single turn has no winner, so it would only count as a game that wasn't won.
        players.seats() > 1 && (0..players.seats()).any(|seat| is_wanted(players, seat))
    };
    let games: Vec<_> = games.iter().filter(is_of_interest).collect();
    let (reviews, unsolved) = review_all(&games);
    let mut records: Vec<Record> = Vec::new();
    for (
        Finished {
            players, history, ..
        },
        reviewed,
    ) in games.into_iter().zip(reviews)
    {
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
    records.sort_by_key(|record| Reverse(record.games));
    Records {
        people: records,
        unsolved,
    }
}

impl Records {
    /// Most wins first, and among equals whoever needed fewer games.
    pub fn league(&self) -> Vec<&Record> {
        let mut league = Vec::from_iter(&self.people);
        league.sort_by_key(|record| (Reverse((record.wins, record.draws)), record.games));
        league
    }
}

impl Record {
    /// The reviewed games that show their own skill: those with a decision and no hints.
    pub fn unaided(&self) -> Vec<Reviewed> {
        let is_unaided = |game: &&Reviewed| game.decisions > 0 && !game.is_hinted;
        self.reviewed.iter().filter(is_unaided).cloned().collect()
    }

    /// How the cost of a decision has moved from their earlier unaided games to their later ones.
    pub fn trend(&self) -> Option<String> {
        let games = self.unaided();
        let (earlier, later) = games.split_at(games.len() / 2);
        let [before, after] =
            [earlier, later].map(|games| percent(Reviewed::sum(games).lost_per_decision(), 2));
        let (first, last) = (plural(earlier.len(), "game"), later.len());
        (games.len() >= LEAST_FOR_TREND)
            .then(|| format!("From {before} in the first {first} to {after} in the last {last}."))
    }
}

impl Finished {
    /// The game in a log, or `None` if it is unfinished. Anything but a sound log is a problem.
    pub fn read(source: &Source) -> Result<Option<Self>, Problem> {
        let no_log = || Problem::new(ProblemKind::File, "it is not a saved game");
        let replay = pig_notation::read(source, &Given::default())
            .next()
            .ok_or_else(no_log)??;
        if let Some(problem) = replay.problems.first() {
            return Err(problem.clone());
        }
        if replay.form != Form::Log {
            return Err(no_log());
        }
        Ok(replay.history.game().is_over().then(|| Self {
            players: replay.table.players().clone(),
            history: replay.history,
            is_hinted: Aids::recorded(source.text()).hints,
        }))
    }
}

/// Each seat's part in each game, or nothing for a game that has no review, and how many games
/// could not be solved.
fn review_all(games: &[&Finished]) -> (Vec<Vec<Reviewed>>, usize) {
    // Taking the games of one setup together means that it is solved just once.
    let mut by_setup: HashMap<_, Vec<usize>> = HashMap::new();
    for (
        index,
        Finished {
            players, history, ..
        },
    ) in games.iter().enumerate()
    {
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
            let Ok(review) = reviewer.review(&games[index].history) else {
                refused += 1;
                continue;
            };
            let parts = review.players.iter().map(|player| Reviewed {
                lost: player.lost,
                luck: player.luck,
                is_hinted: games[index].is_hinted,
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
    (all, refused)
}

impl Reviewed {
    /// Several games as one.
    pub fn sum(games: &[Reviewed]) -> Self {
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

    /// The mean cost of a choice.
    pub fn lost_per_decision(&self) -> f64 {
        self.lost / self.decisions.max(1) as f64
    }

    /// The habit that gave up most, with its share of all that was given up.
    pub fn costliest_habit(&self) -> Option<(Habit, f64)> {
        let (&habit, &cost) = self.habits.iter().max_by(|a, b| a.1.total_cmp(b.1))?;
        (cost > 1e-9).then_some((habit, cost / self.lost))
    }
}
