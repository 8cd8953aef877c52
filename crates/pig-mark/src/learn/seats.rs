//! Says whose each turn is.

use std::cmp::Reverse;

use pig_core::MAX_SEATS;

use super::reading::{Reading, Seating};
use super::slip::Mistake;
use super::text::Text;
use super::turns::{Close, Game, Odd, Oddity, Turn};

const PERSON: usize = 0;
const COMPUTER: usize = 1;

/// Who sits at the table, as far as the turns show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Company {
    People,
    /// A person in seat 0 and a computer in seat 1, whoever starts.
    Duel,
    Computers,
}

/// Gives each turn its seat.
pub(super) fn assign(
    text: &Text,
    reading: &Reading,
    games: &mut [Game],
    oddities: &mut Vec<Oddity>,
) -> Company {
    let turns = || games.iter().flat_map(|game| &game.turns);
    let asked = turns().filter(|turn| turn.asked).count();
    // A person's winning turn may go unasked, so a game's last turn proves nothing.
    let before_last = games
        .iter()
        .flat_map(|game| &game.turns[..game.turns.len() - 1]);
    let automatic = before_last.filter(|turn| turn.is_automatic()).count();
    let has_answers = text.all_entries().any(|entry| entry.decision.is_some());
    let has_computer = !has_answers || reading.seating.seats() > 1 && automatic * 10 > asked;
    let keeps_turn = |mistake| matches!(mistake, Mistake::BustKeepsTurn | Mistake::HoldKeepsTurn);
    let is_duel = reading.seating == Seating::Seats(2)
        && asked > 0
        && has_computer
        && !reading.mistake().is_some_and(keeps_turn);
    if is_duel {
        games.iter_mut().for_each(|game| seat_duel(game, oddities));
        return Company::Duel;
    }
    games
        .iter_mut()
        .for_each(|game| seat_in_order(game, reading));
    if reading.seating.seats() > 1 {
        align_starts(text, reading.seating.seats(), games);
    }
    if has_computer {
        Company::Computers
    } else {
        Company::People
    }
}

/// How many turns the names bear out: those with a line that names a player who is always in that
/// seat, and whose name no other seat has.
pub(super) fn named_turns(text: &Text, games: &[Game]) -> usize {
    let mut seen = vec![[0usize; MAX_SEATS]; text.templates.len()];
    for game in games {
        let (mut from, mut last_seat) = (None, None);
        // Otherwise a reading could gain a turn in every game, by taking the result for a bust.
        let shows_play =
            |turn: &Turn| turn.asked || turn.tosses.iter().any(|toss| toss.throw.is_some());
        let count = game
            .turns
            .iter()
            .rposition(shows_play)
            .map_or(0, |last| last + 1);
        for turn in &game.turns[..count] {
            let Some(first) = turn.tosses.first() else {
                continue;
            };
            let entries = &text.entries[game.run][from.unwrap_or(first.at)..=first.at];
            // Otherwise a reading could gain by cutting each turn into many.
            let is_new_mover = last_seat.replace(turn.seat) != Some(turn.seat);
            for entry in entries
                .iter()
                .filter(|entry| is_new_mover && text.templates[entry.template].names_one_player)
            {
                seen[entry.template][turn.seat] += 1;
            }
            from = turn.tosses.last().map(|last| last.at + 1);
        }
    }
    // For each shape and seat, how far the best name's sightings there outnumber all against it.
    let mut leads = vec![[0; MAX_SEATS]; text.shapes.len()];
    for (template, counts) in text
        .templates
        .iter()
        .zip(&seen)
        .filter(|(it, _)| it.names_one_player)
    {
        let total: usize = counts.iter().sum();
        for (lead, count) in leads[template.shape].iter_mut().zip(counts) {
            // Over many turns, a name leads by a little through luck alone.
            if 4 * count >= 3 * total {
                *lead = (2 * count - total).max(*lead);
            }
        }
    }
    let tell_seats_apart = leads
        .iter()
        .filter(|leads| leads.iter().filter(|&&lead| lead > 0).count() > 1);
    tell_seats_apart
        .map(|leads| leads.iter().sum())
        .max()
        .unwrap_or(0)
}

/// Each line's template, with the seat whose moves it leads up to.
fn sightings(text: &Text, game: &Game) -> Vec<(usize, usize)> {
    let (mut sightings, mut from) = (Vec::new(), None);
    for turn in &game.turns {
        if let Some((first, last)) = turn.tosses.first().zip(turn.last_move()) {
            let entries = &text.entries[game.run][from.unwrap_or(first.at)..=last];
            sightings.extend(entries.iter().map(|entry| (entry.template, turn.seat)));
            from = Some(last + 1);
        }
    }
    sightings
}

fn seat_in_order(game: &mut Game, reading: &Reading) {
    let mut seat = 0;
    for turn in &mut game.turns {
        turn.seat = seat;
        let keeps_turn = match turn.close {
            Close::Thrown => Mistake::BustKeepsTurn,
            _ => Mistake::HoldKeepsTurn,
        };
        if reading.mistake_at(seat) != Some(keeps_turn) {
            seat = (seat + 1) % reading.seating.seats();
        }
    }
}

/// A turn that busts at once could be either's, and takes its seat from its neighbours. Two of
/// the person's turns in a row have a computer's pass between them.
fn seat_duel(game: &mut Game, oddities: &mut Vec<Oddity>) {
    let last = game.turns.len() - 1;
    let known = |(index, turn): (usize, &Turn)| match turn.tosses.len() {
        _ if turn.asked => Some(PERSON),
        1 if index == last => None,
        _ => turn.is_automatic().then_some(COMPUTER),
    };
    let seats: Vec<Option<usize>> = game.turns.iter().enumerate().map(known).collect();
    let first_known = seats
        .iter()
        .enumerate()
        .find_map(|(i, seat)| Some((i + (*seat)?) % 2));
    let (mut due, mut is_sure) = (first_known.unwrap_or(PERSON), true);
    for (mut turn, seat) in std::mem::take(&mut game.turns).into_iter().zip(seats) {
        turn.seat = seat.unwrap_or(due);
        if turn.seat != due {
            game.turns.push(Turn::pass(due));
        }
        if let (PERSON, COMPUTER, true, Some(toss)) = (due, turn.seat, is_sure, turn.tosses.first())
        {
            oddities.push(Oddity {
                run: game.run,
                at: toss.at,
                what: Odd::NotAsked,
            });
        }
        (due, is_sure) = (1 - turn.seat, seat.is_some());
        game.turns.push(turn);
    }
}

/// Who starts may differ from game to game. Each game's seats are turned round if its lines then
/// clearly go with the same seats as in longer games.
fn align_starts(text: &Text, seats: usize, games: &mut [Game]) {
    // For each template, how often it has come on the way to each seat's moves.
    let mut seen = vec![[0; MAX_SEATS]; text.templates.len()];
    // A long game shows best which lines go with which seat, but the seats are the first game's.
    let mut order: Vec<usize> = (0..games.len()).collect();
    order.sort_by_key(|&game| Reverse(games[game].turns.len()));
    for game in order {
        let game = &mut games[game];
        let sightings = sightings(text, game);
        let agreement = |shift: usize| {
            let agrees = |(template, seat): &&(usize, usize)| {
                let (counts, total): (_, u32) = (seen[*template], seen[*template].iter().sum());
                total >= 3 && 10 * counts[(seat + shift) % seats] >= 9 * total
            };
            sightings.iter().filter(agrees).count()
        };
        let is_clear = |&shift: &usize| agreement(shift) > 3 * agreement(0) + game.turns.len() / 2;
        let shift = (1..seats)
            .filter(is_clear)
            .max_by_key(|&shift| agreement(shift))
            .unwrap_or(0);
        for (template, seat) in sightings {
            seen[template][(seat + shift) % seats] += 1;
        }
        for turn in &mut game.turns {
            turn.seat = (turn.seat + shift) % seats;
        }
    }
    let first = games.first().map_or(0, |game| game.turns[0].seat);
    for turn in games.iter_mut().flat_map(|game| &mut game.turns) {
        turn.seat = (turn.seat + seats - first) % seats;
    }
}
