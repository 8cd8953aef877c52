//! `--review` for people to read.

mod chart;

use console::{Style, style, truncate_str};
use pig_core::Decision;
use pig_notation::Replay;
use pig_solver::{Label, PlayerReview, Review, ReviewedDecision};
use pig_term::Column::{Left, Right};
use pig_term::{Column, Failure, fits, percent, table, wrap};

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

pub(crate) fn print(replay: &Replay, review: &Review) -> Result<(), Failure> {
    let sections = match review.players[..] {
        [player] => vec![
            costly_decisions(replay, review),
            single_turn_verdict(replay, review, player),
        ],
        _ => vec![
            costly_decisions(replay, review),
            chart::draw(replay.table.players(), review),
            accounts(replay, review),
            style(wrap(&verdict(replay, review))).bold().to_string(),
        ],
    };
    pig_term::print(sections.join("\n\n"))
}

fn short_name(replay: &Replay, seat: usize) -> String {
    truncate_str(replay.table.players().name(seat), NAME_COLUMNS, "…").into_owned()
}

fn costly_decisions(replay: &Replay, review: &Review) -> String {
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
                short_name(replay, position.seat()),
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
        wrap("Costly decisions, with the player's own score first")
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

fn accounts(replay: &Replay, review: &Review) -> String {
    let openings = [review.course[0], 1.0 - review.course[0]];
    let rows = review
        .players
        .iter()
        .zip(openings)
        .enumerate()
        .map(|(seat, (player, opening))| {
            let luck = format!("{:+.1}%", 100.0 * player.luck);
            vec![
                short_name(replay, seat),
                percent(opening, 1),
                luck,
                percent(player.lost, 1),
            ]
        });
    table(
        &[
            Left("player"),
            Right("opening"),
            Right("luck"),
            Right("given up"),
        ],
        rows,
    )
}

fn verdict(replay: &Replay, review: &Review) -> String {
    let name = |seat| replay.table.players().name(seat);
    let game = replay.history.game();
    // What went against a seat, net of what went against the other.
    let against = |seat: usize| {
        let (own, other) = (review.players[seat], review.players[1 - seat]);
        (other.luck - own.luck, own.lost - other.lost)
    };
    let &[winner] = &game.winners().collect::<Vec<_>>()[..] else {
        let (luck, decisions) = against(0);
        let larger = if decisions.abs() > luck.abs() {
            "decisions"
        } else {
            "luck"
        };
        let chance = percent(review.course[review.course.len() - 1], 1);
        return match game.is_over() {
            _ if replay.history.moves().is_empty() => "Nothing has been thrown yet.".into(),
            true => format!("A draw, shaped mostly by {larger}."),
            false => format!(
                "Unfinished: {}'s chance is {chance}, moved mostly by {larger}.",
                name(0)
            ),
        };
    };
    let (loser, (luck, decisions)) = (name(1 - winner), against(1 - winner));
    match decisions {
        ..=0.0 => format!(
            "{loser} lost by luck alone, and played no worse than {}.",
            name(winner)
        ),
        _ if luck <= 0.0 => format!("{loser} had the better luck, and lost by decisions."),
        _ if decisions > luck => format!("{loser} lost more by decisions than by luck."),
        _ => format!("{loser} lost more by luck than by decisions."),
    }
}

fn single_turn_verdict(replay: &Replay, review: &Review, player: PlayerReview) -> String {
    let (opening, result) = (review.course[0], review.course[review.course.len() - 1]);
    let outcome = match replay.history.game().is_over() {
        true => format!("it scored {result}"),
        false => format!("unfinished, it is now worth {result:.2}"),
    };
    wrap(&format!(
        "A turn is worth {opening:.2} points. Luck was {:+.2} and decisions gave up {:.2}, so {outcome}.",
        player.luck, player.lost
    ))
}
