//! A review for people to read.

mod chart;
mod decisions;

use std::io;

use console::{Term, style};
use pig_core::Game;
use pig_notation::Players;
use pig_play::Account;
use pig_solver::{Review, ReviewedDecision};

use crate::layout::Column::{Left, Right};
use crate::{Failure, fits, is_capable_terminal, print, table, wrap};
use decisions::short_name;

const ESTIMATE: &str =
    "At three or more seats these are estimates, so costs under 2% are not listed.";
/// A chart's rows, in full and on a short screen. They are odd, so that 50% falls within one.
const CHART_ROWS: [usize; 2] = [7, 5];
/// What the prompt after a review takes of the screen.
const PROMPT_ROWS: usize = 1;

/// A game that has been reviewed, and the seat that it is about.
#[derive(Clone, Copy)]
struct Reviewed<'a> {
    players: &'a Players,
    game: &'a Game,
    review: &'a Review,
    seat: usize,
}

/// Prints the review of `seat`, in a game that stands at `game`. A pipe gets everyone's costly
/// decisions, and a screen as many of that seat's as keep it all in view.
pub fn print_review(
    players: &Players,
    game: &Game,
    review: &Review,
    seat: usize,
) -> Result<(), Failure> {
    let reviewed = Reviewed {
        players,
        game,
        review,
        seat,
    };
    print(if players.seats() == 1 {
        reviewed.single_turn()
    } else if is_capable_terminal(&io::stdout()) {
        reviewed.for_screen(usize::from(Term::stdout().size().0).saturating_sub(PROMPT_ROWS))
    } else {
        reviewed.in_full()
    })
}

impl Reviewed<'_> {
    fn costly(&self) -> Vec<&ReviewedDecision> {
        let is_costly = |decision: &&ReviewedDecision| {
            decision.label.is_some() || self.review.is_exact() && decision.loss > 0.0
        };
        self.review.decisions.iter().filter(is_costly).collect()
    }

    fn in_full(&self) -> String {
        let costly = self.costly();
        let mut sections = Vec::from_iter((!self.review.is_exact()).then(|| wrap(ESTIMATE)));
        sections.push(if !costly.is_empty() {
            let scores = match self.players.seats() {
                2 => "Scores start with the player's own",
                _ => "Scores are the player's own and the best rival's",
            };
            let key = format!("Costly decisions. {scores}; roll and hold are the chances of winning after each choice.");
            format!("{}\n{}", wrap(&key), decisions::draw(self.players, self.review, &costly))
        } else if self.review.is_exact() {
            "No decision cost anything.".into()
        } else {
            "No decision cost that much.".into()
        });
        let legend = costly
            .iter()
            .any(|it| it.label.is_some())
            .then(chart::legend);
        let chart = chart::draw(self.players, self.review, self.seat, &costly, CHART_ROWS[0]);
        sections.push(
            [chart]
                .into_iter()
                .chain(legend)
                .collect::<Vec<_>>()
                .join("\n"),
        );
        sections.push(self.account());
        sections.join("\n\n")
    }

    fn for_screen(&self, rows: usize) -> String {
        let mut costly = self.costly();
        costly.retain(|decision| decision.position.seat() == self.seat);
        let chart_rows = CHART_ROWS[usize::from(rows < 30)];
        let chart = chart::draw(self.players, self.review, self.seat, &costly, chart_rows);
        let (name, count, account) = (
            short_name(self.players, self.seat),
            costly.len(),
            self.account(),
        );
        let note =
            (!self.review.is_exact()).then(|| style(wrap(ESTIMATE)).dim().to_string() + "\n");
        costly.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        let showing = |shown: usize| {
            let heading = match count {
                0 => format!("{name} made no costly decision."),
                _ if shown == count => format!(
                    "{name}'s costly decisions, and the chance of winning after each choice"
                ),
                _ => format!(
                    "{name}'s costliest {shown} of {count}, and the chance of winning after each choice"
                ),
            };
            let mut listed = costly[..shown].to_vec();
            listed.sort_by_key(|decision| decision.moves_before);
            let table =
                (shown > 0).then(|| decisions::draw(self.players, self.review, &listed) + "\n");
            let (note, table) = (
                note.as_deref().unwrap_or_default(),
                table.unwrap_or_default(),
            );
            format!("{chart}\n\n{}\n{table}{note}\n{account}", wrap(&heading))
        };
        let mut screens = (2..=count.min(rows)).rev().map(showing);
        screens
            .find(|screen| screen.lines().count() <= rows)
            .unwrap_or_else(|| showing(count.min(1)))
    }

    /// The verdict comes last, so that it is in view.
    fn account(&self) -> String {
        let account = Account::new(self.players, self.game, self.review, self.seat);
        let rows = account.rows(|seat| short_name(self.players, seat));
        let heading = format!("{}'s chance", short_name(self.players, self.seat));
        let draw = |columns: usize| {
            let rows = rows.iter().map(|row| row[..columns].to_vec());
            table(&[Left(&heading), Right(""), Left("")][..columns], rows)
        };
        let figures = Some(draw(3))
            .filter(|wide| fits(wide))
            .unwrap_or_else(|| draw(2));
        format!("{figures}\n{}", style(wrap(&account.verdict())).bold())
    }

    fn single_turn(&self) -> String {
        let costly = self.costly();
        let table = if costly.is_empty() {
            "No decision cost anything.".into()
        } else {
            format!(
                "Costly decisions, in expected points\n{}",
                decisions::draw(self.players, self.review, &costly)
            )
        };
        let (course, player) = (&self.review.course, self.review.players[0]);
        let (opening, result) = (course[0], course[course.len() - 1]);
        let outcome = if self.game.is_over() {
            format!("it scored {result}")
        } else {
            format!("unfinished, it is now worth {result:.2}")
        };
        let verdict = format!(
            "A turn is worth {opening:.2} points. Luck was {:+.2} and decisions gave up {:.2}, so {outcome}.",
            player.luck, player.lost
        );
        format!("{table}\n\n{}", wrap(&verdict))
    }
}
