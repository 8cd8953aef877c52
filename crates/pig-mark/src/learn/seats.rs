//! Says whose each turn is.

use std::collections::BTreeMap;

use pig_core::MAX_SEATS;

use super::reading::{Reading, Seating, Shows};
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
    let has_computer = !has_answers
        || reading.seating.seats() > 1 && (automatic * 10 > asked || reading.hides_throws());
    let keeps_turn = |mistake| matches!(mistake, Mistake::BustKeepsTurn | Mistake::HoldKeepsTurn);
    let is_duel = reading.seating == Seating::Seats(2)
        && asked > 0
        && has_computer
        && !reading.slips.iter().any(|slip| keeps_turn(slip.mistake));
    let order = (has_computer && reading.names_throwers && !is_duel)
        .then(|| speakers_in_order(text, games))
        .filter(|order| order.len() == reading.seating.seats());
    for game in games.iter_mut() {
        match &order {
            Some(order) => seat_by_name(text, game, order),
            None if is_duel => seat_duel(text, reading, game, oddities),
            None => seat_in_order(game, reading),
        }
    }
    if !is_duel && order.is_none() && reading.seating.seats() > 1 {
        align_starts(text, reading.seating.seats(), games);
    }
    match (is_duel, has_computer) {
        (true, _) => Company::Duel,
        (false, true) => Company::Computers,
        (false, false) => Company::People,
    }
}

fn seat_in_order(game: &mut Game, reading: &Reading) {
    let mut seat = 0;
    for turn in &mut game.turns {
        turn.seat = seat;
        let keeps_turn = match turn.close {
            Close::Thrown => Mistake::BustKeepsTurn,
            _ => Mistake::HoldKeepsTurn,
        };
        if !reading.slips_at(seat).any(|mistake| mistake == keeps_turn) {
            seat = (seat + 1) % reading.seating.seats();
        }
    }
}

fn speaker(text: &Text, run: usize, turn: &Turn) -> Option<usize> {
    Some(text.speaker(&text.entries[run][turn.tosses.first()?.at]))
}

/// Whoever throws first, then whoever most often throws next, and so on round the table.
fn speakers_in_order(text: &Text, games: &[Game]) -> Vec<usize> {
    let speakers = games.iter().flat_map(|game| {
        game.turns
            .iter()
            .filter_map(|turn| speaker(text, game.run, turn))
    });
    let speakers: Vec<usize> = speakers.collect();
    let mut order = Vec::from_iter(speakers.first().copied());
    while let Some(&last) = order.last().filter(|_| order.len() <= MAX_SEATS) {
        let mut followers = BTreeMap::<usize, usize>::new();
        for pair in speakers
            .windows(2)
            .filter(|pair| pair[0] == last && !order.contains(&pair[1]))
        {
            *followers.entry(pair[1]).or_default() += 1;
        }
        match followers.into_iter().max_by_key(|(_, count)| *count) {
            Some((next, _)) => order.push(next),
            None => break,
        }
    }
    order
}

/// At a table with several computers, the names show who has passed.
fn seat_by_name(text: &Text, game: &mut Game, order: &[usize]) {
    let mut due = None;
    for mut turn in std::mem::take(&mut game.turns) {
        let named = order
            .iter()
            .position(|&other| Some(other) == speaker(text, game.run, &turn));
        turn.seat = named.or(due).unwrap_or(0);
        let skipped = (due.unwrap_or(turn.seat)..).map(|seat| seat % order.len());
        game.turns.extend(
            skipped
                .take_while(|&seat| seat != turn.seat)
                .map(Turn::pass),
        );
        due = Some((turn.seat + 1) % order.len());
        game.turns.push(turn);
    }
}

/// A turn that busts at once could be either's, and takes its seat from its neighbours. Two of
/// the person's turns in a row have a computer's pass between them.
fn seat_duel(text: &Text, reading: &Reading, game: &mut Game, oddities: &mut Vec<Oddity>) {
    let last = game.turns.len() - 1;
    let hides_throws = reading.hides_throws();
    let known = |(index, turn): (usize, &Turn)| {
        let shape = turn
            .tosses
            .first()
            .map(|toss| text.entries[game.run][toss.at].shape);
        match shape.map(|shape| reading.cues[shape]) {
            Some(cue) if cue.hides_throws() => Some(COMPUTER),
            Some(cue) if hides_throws && cue.shows != Some(Shows::Bust) => Some(PERSON),
            _ if turn.asked => Some(PERSON),
            _ if index == last && turn.tosses.len() == 1 => None,
            _ => turn.is_automatic().then_some(COMPUTER),
        }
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
/// clearly go with the same seats as in earlier games.
fn align_starts(text: &Text, seats: usize, games: &mut [Game]) {
    // For each template, how often it has come on the way to each seat's throws.
    let mut seen = vec![[0; MAX_SEATS]; text.templates.len()];
    for game in games {
        let mut sightings = Vec::new();
        let mut from = None;
        for turn in &game.turns {
            let Some(last) = turn.tosses.last() else {
                continue;
            };
            let entries = &text.entries[game.run][from.unwrap_or(turn.tosses[0].at)..=last.at];
            sightings.extend(entries.iter().map(|entry| (entry.template, turn.seat)));
            from = Some(last.at + 1);
        }
        let agreement = |shift: usize| {
            let agrees = |(template, seat): &&(usize, usize)| {
                let (counts, total): (_, u32) = (seen[*template], seen[*template].iter().sum());
                total >= 3 && counts[(seat + shift) % seats] == total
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
}
