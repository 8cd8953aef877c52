//! The score sheet: how things stand after every move that a reading finds.
//!
//! pig-core says what each throw does and when a game is over. The sums are kept here rather than
//! in its `Game`, which can neither make a student's slip nor play on past the end.

use pig_core::Outcome;

use super::cutter;
use super::reading::{Reading, Seating};
use super::seats::{self, Company};
use super::slip::Mistake;
use super::text::Text;
use super::turns::{Banks, Close, Game, Moment, Odd, Oddity, Toss, Turn};
use crate::assignment::Assignment;

#[derive(Debug)]
pub(crate) struct Sheet {
    pub(crate) games: Vec<Game>,
    /// For each game, the banked scores after each turn.
    pub(crate) banks: Vec<Vec<Banks>>,
    /// For each run, its moments in order.
    pub(crate) moments: Vec<Vec<Moment>>,
    pub(crate) oddities: Vec<Oddity>,
    pub(crate) seats: usize,
    /// Whether a person in seat 0 plays a computer in seat 1.
    pub(crate) is_duel: bool,
    pub(crate) has_only_people: bool,
}

impl Sheet {
    pub(crate) fn new(text: &Text, reading: &Reading, assignment: Assignment) -> Self {
        let (mut games, mut oddities) = cutter::cut(text, reading, assignment);
        let company = seats::assign(text, reading, &mut games, &mut oddities);
        let mut moments = vec![Vec::new(); text.runs.len()];
        let mut banks = Vec::new();
        for game in &games {
            let mut scorer = Scorer {
                reading,
                moments: &mut moments[game.run],
                now: Moment::default(),
                carried: Banks::default(),
                last_turns: Banks::default(),
            };
            let after_turns = scorer.play(game);
            oddities.extend(unasked_holds(
                game,
                &after_turns,
                company,
                reading,
                assignment.goal(),
            ));
            banks.push(after_turns);
        }
        Self {
            games,
            banks,
            moments,
            oddities,
            seats: reading.seating.seats(),
            is_duel: company == Company::Duel,
            has_only_people: company == Company::People,
        }
    }

    /// The place of the first throw in `run`. What comes before it is a welcome, and isn't checked.
    pub(crate) fn first_throw(&self, run: usize) -> usize {
        let first = self.moments[run]
            .iter()
            .find(|moment| moment.throws_in_game > 0);
        first.map_or(usize::MAX, |moment| moment.from)
    }

    /// The game that a place belongs to.
    pub(crate) fn game_at(&self, run: usize, at: usize) -> usize {
        self.games
            .partition_point(|game| (game.run, game.until) <= (run, at))
    }

    /// How many answers to roll were followed by a throw that scored.
    pub(crate) fn rolls_that_scored(&self) -> usize {
        self.tosses()
            .filter(|toss| toss.asked && toss.points() > 0)
            .count()
    }

    pub(crate) fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.games.iter().flat_map(|game| &game.turns)
    }

    pub(crate) fn tosses(&self) -> impl Iterator<Item = &Toss> {
        self.turns().flat_map(|turn| &turn.tosses)
    }

    /// The same, each with its run and its place there.
    pub(crate) fn placed_tosses(&self) -> impl Iterator<Item = ((usize, usize), &Toss)> {
        self.games.iter().flat_map(|game| {
            let tosses = game.turns.iter().flat_map(|turn| &turn.tosses);
            tosses.map(|toss| ((game.run, toss.at), toss))
        })
    }

    /// Whether a computer ever lets its turn go by without a throw.
    pub(crate) fn has_passes(&self) -> bool {
        self.turns().any(Turn::is_pass)
    }

    /// The turn after which the rules say that a game is over, if it gets that far.
    pub(crate) fn deciding_turn(&self, game: usize, assignment: Assignment) -> Option<usize> {
        let turns = &self.games[game].turns;
        (0..turns.len()).find(|&turn| {
            let (banks, next) = self.standing(game, turn);
            turns[turn].close != Close::Open && assignment.is_over(&banks, next)
        })
    }

    /// The banked scores after a turn, and the seat that is due next. Both count seats from the
    /// one that started.
    pub(crate) fn standing(&self, game: usize, turn: usize) -> (Vec<u32>, usize) {
        let turns = &self.games[game].turns;
        let mut banks = self.banks[game][turn][..self.seats].to_vec();
        banks.rotate_left(turns[0].seat);
        let next = (turns[turn].seat + 1 + self.seats - turns[0].seat) % self.seats;
        (banks, next)
    }
}

/// A person's turn ends by their own choice, by a bust, or with the game.
fn unasked_holds<'a>(
    game: &'a Game,
    banks: &'a [Banks],
    company: Company,
    reading: &Reading,
    goal: u32,
) -> impl Iterator<Item = Oddity> + use<'a> {
    let is_always_asked = reading.asks_first && company == Company::People;
    let may_end_game = reading.seating != Seating::OneTurn && !game.end.is_cut();
    (game.turns.iter().zip(banks).enumerate()).filter_map(move |(index, (turn, after))| {
        let is_persons = turn.asked || company == Company::People;
        // Whether the game was right to end there is for the judge to say.
        let ends_game =
            may_end_game && index + 1 == game.turns.len() && after.iter().all(|&bank| bank < goal);
        let is_odd =
            is_persons && turn.close == Close::Unasked && after[turn.seat] < goal && !ends_game
                || is_always_asked && !turn.asked && index > 0;
        is_odd.then_some(Oddity {
            run: game.run,
            at: turn.tosses.last()?.at,
            what: Odd::NotAsked,
        })
    })
}

struct Scorer<'a> {
    reading: &'a Reading,
    moments: &'a mut Vec<Moment>,
    now: Moment,
    /// The turn total that each seat will start from, where a slip fails to reset it.
    carried: Banks,
    last_turns: Banks,
}

impl Scorer<'_> {
    fn play(&mut self, game: &Game) -> Vec<Banks> {
        // A new game's opening lines come among the last one's closing lines.
        self.now.from = self.moments.last().map_or(0, |moment| moment.from);
        let mut next_throw = vec![game.until; game.turns.len() + 1];
        for (index, turn) in game.turns.iter().enumerate().rev() {
            next_throw[index] = turn
                .tosses
                .first()
                .map_or(next_throw[index + 1], |toss| toss.at);
        }
        let mut banks = Vec::new();
        for (index, turn) in game.turns.iter().enumerate() {
            self.start_turn(turn.seat, next_throw[index]);
            self.throws(turn, next_throw[index + 1]);
            if matches!(turn.close, Close::Held(_) | Close::Unasked) {
                self.hold(turn.close, next_throw[index + 1]);
            }
            self.now.turns += 1;
            self.last_turns[turn.seat] = self.now.turn;
            banks.push(self.now.banks);
        }
        if game
            .turns
            .last()
            .is_some_and(|turn| turn.close != Close::Open)
        {
            self.start_turn(
                (self.now.seat + 1) % self.reading.seating.seats(),
                game.until,
            );
        }
        banks
    }

    fn start_turn(&mut self, seat: usize, until: usize) {
        let carried = std::mem::take(&mut self.carried[seat]);
        self.now = Moment {
            from: self.now.from,
            seat,
            turn: carried,
            at_risk: carried,
            banks: self.now.banks,
            bank_before: self.now.banks[seat],
            throws_in_game: self.now.throws_in_game,
            turns: self.now.turns,
            last_turn: self.now.turn,
            own_last_turn: self.last_turns[seat],
            ..Moment::default()
        };
        self.moments.push(Moment {
            until,
            is_start: true,
            ..self.now
        });
    }

    fn throws(&mut self, turn: &Turn, next_turn: usize) {
        for (index, toss) in turn.tosses.iter().enumerate() {
            let now = &mut self.now;
            (now.from, now.throw, now.turn_before) = (toss.from, toss.throw, now.turn);
            now.throws_in_turn += 1;
            now.throws_in_game += 1;
            match toss.outcome {
                Outcome::Points(points) => {
                    now.points = points;
                    now.turn = now.turn.saturating_add(points);
                    now.at_risk = now.turn;
                    if self.reading.mistake_at(now.seat) == Some(Mistake::BanksEveryTotal) {
                        (now.banks[now.seat], now.at_risk) =
                            (now.banks[now.seat].saturating_add(now.turn), 0);
                    }
                }
                outcome => self.bust(outcome),
            }
            let until = match (turn.tosses.get(index + 1), turn.close) {
                (Some(next), _) => next.at,
                (None, Close::Held(answer)) => answer + 1,
                (None, _) => next_turn,
            };
            self.moments.push(Moment { until, ..self.now });
        }
    }

    fn bust(&mut self, outcome: Outcome) {
        let (seat, lost) = (self.now.seat, self.now.turn);
        let (mut bank, mut kept) = (self.now.banks[seat], 0);
        if outcome == Outcome::Wipeout {
            bank = 0;
        }
        if let Some(mistake) = self.reading.mistake_at(seat) {
            match mistake {
                Mistake::BustBanks(more) => kept = lost.saturating_add(more),
                Mistake::BustBanksOne => kept = 1,
                Mistake::BustWipesBank => bank = 0,
                Mistake::CarriesOver {
                    after_bust: true,
                    to_next,
                    ..
                } => self.carry(to_next),
                _ => {}
            }
        }
        let now = &mut self.now;
        (now.points, now.is_bust, now.turn, now.at_risk) = (0, true, kept, 0);
        now.banks[seat] = bank.saturating_add(kept);
    }

    fn hold(&mut self, close: Close, until: usize) {
        let seat = self.now.seat;
        let (mut payee, mut added) = (seat, self.now.turn);
        if let Some(mistake) = self.reading.mistake_at(seat) {
            match mistake {
                Mistake::HoldReplacesBank => self.now.banks[seat] = 0,
                Mistake::HoldDropsLastThrow => added = self.now.turn_before,
                Mistake::HoldPaysRival => payee = (seat + 1) % self.reading.seating.seats(),
                Mistake::BanksEveryTotal => added = 0,
                Mistake::HoldBanksLastThrow => added = self.now.points,
                Mistake::HoldBanksTwice => added = added.saturating_mul(2),
                Mistake::CarriesOver {
                    after_hold: true,
                    to_next,
                    ..
                } => self.carry(to_next),
                _ => {}
            }
        }
        if let Close::Held(answer) = close {
            self.now.from = answer + 1;
        }
        self.now.banks[payee] = self.now.banks[payee].saturating_add(added);
        self.now.at_risk = 0;
        self.moments.push(Moment { until, ..self.now });
    }

    fn carry(&mut self, to_next: bool) {
        let heir = (self.now.seat + usize::from(to_next)) % self.reading.seating.seats();
        self.carried[heir] = self.now.turn;
    }
}
