//! How a player's chance got from its start to its end, and the sentence that follows from that.

use pig_core::Game;
use pig_notation::Players;
use pig_solver::Review;

/// One player's part in a reviewed game of two or more.
///
/// It is kept in tenths of a percent, so that the figures add up as they are shown.
#[derive(Clone, Copy, Debug)]
pub struct Account<'a> {
    players: &'a Players,
    game: &'a Game,
    seat: usize,
    has_begun: bool,
    start: i64,
    /// What their own throws and the others' did to their chance.
    luck: [i64; 2],
    /// The same for decisions.
    decisions: [i64; 2],
    end: i64,
}

/// Whom a review is about, unless someone asks: a person rather than a computer, and among those
/// the first who didn't win, since they have most to learn.
pub fn subject(players: &Players, game: &Game) -> usize {
    let seats = 0..players.seats();
    let chosen = seats.min_by_key(|&seat| (players.is_computer(seat), game.winners().eq([seat])));
    chosen.unwrap_or(0)
}

impl<'a> Account<'a> {
    /// The account of `seat` in a game that stands at `game`.
    pub fn new(players: &'a Players, game: &'a Game, review: &Review, seat: usize) -> Self {
        let tenths = |chance: f64| (1000.0 * chance).round() as i64;
        let own = review.players[seat];
        let [start, end] = [0, review.course.len() - 1].map(|point| review.value_at(point, seat));
        let others_luck = end - start - own.luck + own.lost - own.given;
        let (start, end) = (tenths(start), tenths(end));
        let mut luck = [own.luck, others_luck].map(tenths);
        let decisions = [-own.lost, own.given].map(tenths);
        // What rounding leaves over goes to the larger luck, where it matters least.
        let left_over = end - start - luck.iter().chain(&decisions).sum::<i64>();
        luck[usize::from(luck[1].abs() > luck[0].abs())] += left_over;
        let has_begun = review.course.len() > 1;
        Self {
            players,
            game,
            seat,
            has_begun,
            start,
            luck,
            decisions,
            end,
        }
    }

    /// The start, luck, decisions and the end, each as a label, a figure and its parts. `name` gives
    /// a seat's name as there is room for it.
    pub fn rows(&self, name: impl Fn(usize) -> String) -> [[String; 3]; 4] {
        let signed = |tenths: i64| format!("{:+.1}%", tenths as f64 / 10.0);
        let plain = |label: &str, tenths: i64| {
            [
                label.into(),
                format!("{:.1}%", tenths as f64 / 10.0),
                String::new(),
            ]
        };
        let others = match self.players.seats() {
            2 => format!("{}'s", name(1 - self.seat)),
            _ => "the others'".into(),
        };
        let parts = |label: &str, kind: &str, [own, other]: [i64; 2]| {
            let detail = format!(
                "{}'s {kind} {}, {others} {}",
                name(self.seat),
                signed(own),
                signed(other)
            );
            [label.into(), signed(own + other), detail]
        };
        [
            plain("at the start", self.start),
            parts("luck", "throws", self.luck),
            parts("decisions", "mistakes", self.decisions),
            plain(
                if self.game.is_over() {
                    "at the end"
                } else {
                    "now"
                },
                self.end,
            ),
        ]
    }

    /// Whether luck or decisions settled it, in a sentence.
    pub fn verdict(&self) -> String {
        let name = self.players.name(self.seat);
        let [luck, decisions] = [self.luck, self.decisions].map(|[own, other]| own + other);
        let (larger, smaller) = if decisions.abs() > luck.abs() {
            ("decisions", "luck")
        } else {
            ("luck", "decisions")
        };
        let winners: Vec<_> = self.game.winners().collect();
        if !self.has_begun {
            "Nothing has been thrown yet.".into()
        } else if winners.is_empty() {
            format!("Unfinished: {name}'s chance has been moved mostly by {larger}.")
        } else if winners == [self.seat] && decisions < 0 {
            format!("{name} won by luck, in spite of their decisions.")
        } else if winners == [self.seat] {
            format!("{name} won more by {larger} than by {smaller}.")
        } else if winners.contains(&self.seat) {
            format!("A draw, shaped mostly by {larger}.")
        } else if decisions >= 0 && self.players.seats() == 2 {
            let other = self.players.name(1 - self.seat);
            format!("{name} lost by luck alone, and played no worse than {other}.")
        } else if decisions >= 0 {
            format!("{name} lost by luck alone.")
        } else if luck >= 0 {
            format!("{name} had the better luck, and lost by decisions.")
        } else {
            format!("{name} lost more by {larger} than by {smaller}.")
        }
    }
}
