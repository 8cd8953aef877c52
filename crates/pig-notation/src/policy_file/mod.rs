//! Policy files: a strategy as a table of the turn totals at which to hold.

mod headings;

use std::ops::RangeInclusive;

use pig_core::{Decision, Position, Strategy};

use crate::sheet::{Row, rows};
use crate::source::decode;
use crate::text::quote;
use crate::{Problem, ProblemKind};
use headings::{Columns, HEADINGS, check_none_is_misnamed, columns, heading, whole_number};

/// The CSV that `pig-cli odds --csv` writes, read back for one goal.
///
/// At a table of three or more it plays against the leading rival, as seat 2 only if nobody follows
/// it in the round. Once a score is at the goal, it rolls until it leads.
#[derive(Clone, Debug)]
pub struct PolicyFile {
    goal: u32,
    /// The turn totals to hold at, in the order of the positions.
    runs: Vec<RangeInclusive<u32>>,
    /// For each position and one more, where its runs start.
    starts: Vec<u32>,
    highest_score: u32,
}

/// What a row says about one position.
struct Listed {
    position: usize,
    run: RangeInclusive<u32>,
    line: usize,
}

impl PolicyFile {
    /// Reads a policy for a game to `goal`. Rows for higher scores are passed over.
    ///
    /// # Errors
    ///
    /// If a row can't be read, two rows disagree, or a position is missing.
    pub fn from_bytes(bytes: &[u8], goal: u32) -> Result<Self, Problem> {
        let text = decode(bytes)?;
        let (delimiter, heading) = heading(&text).ok_or_else(|| {
            let message = "a policy file needs a row of headings: seat,own,other,hold_from,hold_to, or own,other,hold_from";
            Problem::new(ProblemKind::File, message)
        })?;
        let columns = columns(&heading)?;
        let body = || rows(&text, delimiter).skip_while(|row| row.line <= heading.line);
        check_none_is_misnamed(&heading, columns, body())?;
        let (mut listed, mut highest_score) = (Vec::new(), 0);
        for row in body() {
            if row.filled().any(|column| column >= heading.width()) {
                return Err(row.problem("this row has more cells than the headings"));
            }
            let (seats, own, other, run) = read_row(&row, columns)?;
            highest_score = highest_score.max(own).max(other);
            let seats = seats.filter(|_| own < goal && other < goal);
            listed.extend(seats.map(|seat| Listed {
                position: index(goal, seat, own, other),
                run: run.clone(),
                line: row.line,
            }));
        }
        listed.sort_by_key(|row| (row.position, *row.run.start()));
        check_overlaps(&listed)?;
        let first_run = |position| listed.partition_point(|row| row.position < position) as u32;
        let starts: Vec<u32> = (0..=index(goal, 2, 0, 0)).map(first_run).collect();
        if let Some(missing) = starts.array_windows().position(|[start, end]| start == end) {
            return Err(missing_position(
                goal,
                missing as u32,
                columns[0].is_some(),
                highest_score,
            ));
        }
        let runs = listed.into_iter().map(|row| row.run).collect();
        Ok(Self {
            goal,
            runs,
            starts,
            highest_score,
        })
    }

    /// Whether `text` seems meant as a policy file, rather than as a formula.
    pub(crate) fn is_meant(text: &str) -> bool {
        heading(text).is_some()
    }

    /// The highest score in any row, which shows what goal the file was made for.
    pub fn highest_score(&self) -> u32 {
        self.highest_score
    }
}

fn index(goal: u32, seat: u32, own: u32, other: u32) -> usize {
    ((seat * goal + own) * goal + other) as usize
}

/// A position may have several runs, but if two overlap, one row is a mistake. `listed` is sorted.
fn check_overlaps(listed: &[Listed]) -> Result<(), Problem> {
    let overlap = listed.array_windows().find(|[low, high]| {
        low.position == high.position && low.run != high.run && low.run.contains(high.run.start())
    });
    overlap.map_or(Ok(()), |[low, high]| {
        let (first, second) = (low.line.min(high.line), low.line.max(high.line));
        let message = format!("lines {first} and {second} disagree about one position");
        Err(Problem::new(ProblemKind::File, message))
    })
}

/// The seats that a row is for, counted from 0, its two scores, and the totals to hold at.
fn read_row(
    row: &Row,
    columns: Columns,
) -> Result<(RangeInclusive<u32>, u32, u32, RangeInclusive<u32>), Problem> {
    let number = |which: usize| {
        let cell = columns[which].map_or("", |column| row.cell(column));
        whole_number(cell).ok_or_else(|| match cell {
            "" => row.problem(format!("{} is missing", HEADINGS[which])),
            _ => row.problem(format!(
                "{} must be a whole number, 0 or more, not {}",
                HEADINGS[which],
                quote(cell)
            )),
        })
    };
    let seats = match columns[0].map(|_| number(0)).transpose()? {
        None => 0..=1,
        Some(seat @ (1 | 2)) => seat - 1..=seat - 1,
        Some(seat) => return Err(row.problem(format!("seat must be 1 or 2, not {seat}"))),
    };
    let is_open = columns[4].is_none_or(|column| row.cell(column).is_empty());
    let run = number(3)?..=if is_open { u32::MAX } else { number(4)? };
    match run.is_empty() {
        true => Err(row.problem("hold_to is below hold_from")),
        false => Ok((seats, number(1)?, number(2)?, run)),
    }
}

fn missing_position(goal: u32, index: u32, has_seats: bool, highest_score: u32) -> Problem {
    let (seat, own, other) = (index / goal / goal + 1, index / goal % goal, index % goal);
    let seat = if has_seats {
        format!("seat {seat}, ")
    } else {
        String::new()
    };
    let mut message = format!("there is no row for {seat}own {own}, other {other}");
    if highest_score < goal - 1 {
        message += &format!(
            ": a game to {goal} needs every score from 0 to {}",
            goal - 1
        );
    }
    Problem::new(ProblemKind::File, message)
}

impl Strategy for PolicyFile {
    #[inline]
    fn decide(&self, position: &Position) -> Decision {
        let (own, other) = (position.score(), position.leading_rival().unwrap_or(0));
        if own >= self.goal || other >= self.goal {
            return Decision::hold_if(position.score_if_held() > other);
        }
        let seat = u32::from(position.later_seats().next().is_none());
        let index = index(self.goal, seat, own, other);
        let runs = &self.runs[self.starts[index] as usize..self.starts[index + 1] as usize];
        Decision::hold_if(runs.iter().any(|run| run.contains(&position.turn_total())))
    }

    fn counts_rolls(&self) -> bool {
        false
    }
}
