//! How a player's chance got from its start to its end, and the sentence that follows from that.

use console::style;
use pig_solver::Review;

use super::{Played, chance_at, short_name};
use crate::layout::Column::{Left, Right};
use crate::{table, wrap};

/// One player's account in tenths of a percent, so that the figures add up as they are shown.
struct Account {
    start: i64,
    /// What their own throws and the other's did to their chance.
    luck: [i64; 2],
    /// The same for decisions.
    decisions: [i64; 2],
    end: i64,
}

impl Account {
    fn of(review: &Review, seat: usize) -> Self {
        let tenths = |chance: f64| (1000.0 * chance).round() as i64;
        let (own, other) = (review.players[seat], review.players[1 - seat]);
        let [start, end] =
            [0, review.course.len() - 1].map(|point| tenths(chance_at(review, point, seat)));
        let (mut luck, decisions) = (
            [own.luck, -other.luck].map(tenths),
            [-own.lost, other.lost].map(tenths),
        );
        // What rounding leaves over goes to the larger luck, where it matters least.
        let left_over = end - start - luck.iter().chain(&decisions).sum::<i64>();
        luck[usize::from(luck[1].abs() > luck[0].abs())] += left_over;
        Self {
            start,
            luck,
            decisions,
            end,
        }
    }
}

/// The account of `seat`, who has not won alone, and the verdict.
pub(super) fn draw(record: Played, review: &Review, seat: usize) -> String {
    let account = Account::of(review, seat);
    let names = [seat, 1 - seat].map(|seat| short_name(record, seat));
    let signed = |tenths: i64| format!("{:+.1}%", tenths as f64 / 10.0);
    let plain = |tenths: i64| format!("{:.1}%", tenths as f64 / 10.0);
    let parts = |kind: &str, [own, other]: [i64; 2]| {
        let detail = format!(
            "{}'s {kind} {}, {}'s {}",
            names[0],
            signed(own),
            names[1],
            signed(other)
        );
        [signed(own + other), detail]
    };
    let rows = [
        ("at the start", [plain(account.start), String::new()]),
        ("luck", parts("throws", account.luck)),
        ("decisions", parts("mistakes", account.decisions)),
        (
            if record.game.is_over() {
                "at the end"
            } else {
                "now"
            },
            [plain(account.end), String::new()],
        ),
    ];
    let heading = format!("{}'s chance", names[0]);
    let draw = |columns: usize| {
        let rows = rows.iter().map(|(label, cells)| {
            [label.to_string()]
                .into_iter()
                .chain(cells[..columns - 1].iter().cloned())
                .collect()
        });
        table(&[Left(&heading), Right(""), Left("")][..columns], rows)
    };
    let figures = Some(draw(3))
        .filter(|wide| crate::fits(wide))
        .unwrap_or_else(|| draw(2));
    format!(
        "{figures}\n{}",
        style(wrap(&verdict(record, &account, seat, review))).bold()
    )
}

fn verdict(record: Played, account: &Account, seat: usize, review: &Review) -> String {
    let [name, other] = [seat, 1 - seat].map(|seat| record.players.name(seat));
    let [luck, decisions] = [account.luck, account.decisions].map(|[own, other]| own + other);
    let larger = if decisions.abs() > luck.abs() {
        "decisions"
    } else {
        "luck"
    };
    match record.game.winners().count() {
        _ if review.course.len() == 1 => "Nothing has been thrown yet.".into(),
        0 => format!("Unfinished: {name}'s chance has been moved mostly by {larger}."),
        2.. => format!("A draw, shaped mostly by {larger}."),
        _ if decisions >= 0 => {
            format!("{name} lost by luck alone, and played no worse than {other}.")
        }
        _ if luck >= 0 => format!("{name} had the better luck, and lost by decisions."),
        _ if decisions < luck => format!("{name} lost more by decisions than by luck."),
        _ => format!("{name} lost more by luck than by decisions."),
    }
}
