//! A review for people to read.

mod account;
mod chart;

use console::{Style, truncate_str};
use pig_core::{Decision, Game};
use pig_notation::Players;
use pig_solver::{Label, PlayerReview, Review, ReviewedDecision};

use crate::layout::Column::{Left, Right};
use crate::{Column, Failure, fits, percent, print, table, wrap};

/// Longer names are cut, to keep a row of the table on one line.
const NAME_COLUMNS: usize = 10;
const COLUMNS: [Column; 9] = [
    Right("turn"),
    Left("player"),
    Right("scores"),
    Left("played"),
    Right("roll"),
    Right("hold"),
    Left("best"),
    Right("cost"),
    Left(""),
];

/// A game that has been reviewed.
#[derive(Clone, Copy)]
struct Played<'a> {
    players: &'a Players,
    game: &'a Game,
}

/// Prints the review of a game that stands at `game`. The verdict comes last, so that it is in view.
pub fn print_review(players: &Players, game: &Game, review: &Review) -> Result<(), Failure> {
    let record = Played { players, game };
    let sections = match review.players[..] {
        [player] => vec![
            costly_decisions(record, review),
            single_turn_verdict(record, review, player),
        ],
        _ => {
            // The loser has the most to learn. Without one, the first seat is followed.
            let seat = usize::from(game.winners().eq([0]));
            vec![
                costly_decisions(record, review),
                chart::draw(record.players, review, seat),
                account::draw(record, review, seat),
            ]
        }
    };
    print(sections.join("\n\n"))
}

/// The chance of `seat` at a point of the review's course, which is the first seat's.
fn chance_at(review: &Review, point: usize, seat: usize) -> f64 {
    let chance = review.course[point];
    if seat == 0 { chance } else { 1.0 - chance }
}

fn short_name(record: Played, seat: usize) -> String {
    truncate_str(record.players.name(seat), NAME_COLUMNS, "…").into_owned()
}

fn costly_decisions(record: Played, review: &Review) -> String {
    let is_alone = review.players.len() == 1;
    let value = |value: f64| {
        if is_alone {
            format!("{value:.2}")
        } else {
            percent(value, 1)
        }
    };
    let costly = review
        .decisions
        .iter()
        .filter(|decision| decision.loss > 0.0);
    let rows: Vec<_> = costly
        .map(|decision| {
            let ReviewedDecision {
                position, label, ..
            } = decision;
            let played = if decision.played == Decision::Hold {
                "held"
            } else {
                "rolled"
            };
            vec![
                (decision.turns_before + 1).to_string(),
                short_name(record, position.seat()),
                format!(
                    "{}-{}",
                    position.score(),
                    position.leading_rival().unwrap_or(0)
                ),
                format!("{played} at {}", position.turn_total()),
                value(decision.roll),
                value(decision.hold),
                decision.best.to_string(),
                value(if is_alone {
                    decision.loss
                } else {
                    rounded_down(decision.loss)
                }),
                label.map_or_else(String::new, |label| {
                    label_style(label).apply_to(label).to_string()
                }),
            ]
        })
        .collect();
    if rows.is_empty() {
        return "No decision cost anything.".into();
    }
    if is_alone {
        let rows = rows.iter().map(|row| row[3..8].to_vec());
        return format!(
            "Costly decisions, in expected points\n{}",
            table(&COLUMNS[3..8], rows)
        );
    }
    let mut table = table(&COLUMNS, rows.iter().cloned());
    if !fits(&table) {
        let sentences: Vec<_> = rows.iter().filter_map(|row| in_words(row)).collect();
        table = sentences.join("\n");
    }
    format!(
        "{}\n{table}",
        wrap(
            "Costly decisions. Scores start with the player's own; roll and hold are the chances of winning after each choice."
        )
    )
}

/// To a tenth of a percent, so that no cost seems to reach a label that it misses.
fn rounded_down(loss: f64) -> f64 {
    ((loss * 1000.0).floor() / 1000.0).max(f64::MIN_POSITIVE)
}

/// A row of the table as a sentence, for a narrow screen.
fn in_words(row: &[String]) -> Option<String> {
    let [turn, name, scores, played, roll, hold, best, cost, label] = row else {
        return None;
    };
    let detail = format!("  roll {roll}, hold {hold}: best to {best}\n  cost {cost} {label}");
    Some(format!(
        "turn {turn}, {scores}: {name} {played}\n{}",
        detail.trim_end()
    ))
}

fn label_style(label: Label) -> Style {
    match label {
        Label::Inaccuracy => Style::new().yellow(),
        Label::Mistake => Style::new().red(),
        _ => Style::new().red().bold(),
    }
}

fn single_turn_verdict(record: Played, review: &Review, player: PlayerReview) -> String {
    let (opening, result) = (review.course[0], review.course[review.course.len() - 1]);
    let outcome = match record.game.is_over() {
        true => format!("it scored {result}"),
        false => format!("unfinished, it is now worth {result:.2}"),
    };
    wrap(&format!(
        "A turn is worth {opening:.2} points. Luck was {:+.2} and decisions gave up {:.2}, so {outcome}.",
        player.luck, player.lost
    ))
}
