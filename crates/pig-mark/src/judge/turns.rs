//! Do turns go as they should? This says what is plainly seen, and needs no sums.

use std::collections::{BTreeMap, BTreeSet};

use pig_core::{Decision, Outcome, Throw};

use super::case::{Case, Place};
use super::excuse::excuse;
use super::finding::{Charge, Finding, Kind, Problem};
use super::phrase::{Label, Token};
use crate::learn::{Close, Entry, Odd, Shows, Slot, Turn};
use crate::transcript::{End, Line, Sense, Value};

/// What would happen by chance less often than this is the program's habit.
const UNLIKELY: f64 = 1e-6;
/// A computer's turn is taken on trust up to this many times the best throw.
const LONGEST_TURN: u32 = 100;
/// A line that comes more often than this in a run is part of play, and not of the rules.
const STUCK: usize = 5;
/// Even a computer that holds only at a goal of 100 would hardly bust this many turns in a row.
const IDLE_TURNS: usize = 600;

/// Why a program has no games at all.
pub(super) fn no_play(case: &Case) -> Finding {
    let runs = &case.text.runs;
    let Some(last) = runs.last() else {
        return Finding::Doubt(Problem::doubt(
            "Time ran out before the program had run. Give it a longer --timeout.",
        ));
    };
    // A program may catch such an error, print it and stop.
    if let Some(why) = excuse(&last.text()) {
        return Finding::Doubt(Problem::doubt(why).showing_end(last));
    }
    if let Some(charge) = stuck_die(case) {
        return charge.into();
    }
    let lines = || runs.iter().flat_map(|run| &run.lines);
    let accusation = if let Some(game) = other_game(case) {
        Some(format!(
            "The program plays the other game. If that was the task, use `pig-mark {game}`."
        ))
    } else {
        let is_idle = runs
            .iter()
            .all(|run| run.end == End::Finished && run.text() == last.text());
        (is_idle && lines().all(|line| line.typed.is_empty())).then(|| {
            "The program exits without playing: it shows no throw, and asks nothing.".into()
        })
    };
    if let Some(message) = accusation {
        return Charge::of_every_run(
            Problem::new(Kind::Turn, message).showing_end(last),
            runs.len(),
        )
        .into();
    }
    let what = if case.assignment.has_pigs() {
        "two pigs by name, such as Trotter and Snouter"
    } else {
        "the die as a number"
    };
    let advice = if case.is_printout() {
        " If this is a program in another language, use --run."
    } else if lines().any(|line| !line.typed.is_empty()) {
        " If play never began, use --answer, --roll or --hold."
    } else {
        ""
    };
    Finding::Doubt(Problem::doubt(format!("No line shows {what}.{advice}")).showing_end(last))
}

/// A line says in so many words what was rolled, and that is always one number which the die lacks.
fn stuck_die(case: &Case) -> Option<Charge> {
    let (text, sides) = (case.text, u32::from(case.assignment.sides()));
    let (shape, face) = text.examples().find_map(|entry| {
        let (shape, phrase) = (&text.shapes[entry.shape], &case.phrases[entry.template]);
        let (place, face) = text.figures(entry).next()?;
        let is_die = phrase.label(place, |_| false) == Some(Label::Die);
        let is_stuck = shape.numbers[place].len() == 1 && shape.count > STUCK * text.runs.len();
        (is_die && is_stuck && face > sides).then_some((entry.shape, face))
    })?;
    let first = |(run, entries): (usize, &Vec<Entry>)| {
        Some((run, entries.iter().position(|entry| entry.shape == shape)?))
    };
    let places: Vec<Place> = text.entries.iter().enumerate().filter_map(first).collect();
    let message = format!("The die shows {face} every time. Check the range of the random number.");
    (!case.assignment.has_pigs()).then(|| case.charge(Kind::Odds, message, &places))
}

pub(super) fn other_game(case: &Case) -> Option<&'static str> {
    let lines = || case.text.all_entries().take(1000).map(|entry| entry.line);
    if case.assignment.has_pigs() {
        let is_die = |shape: &crate::learn::Shape| {
            shape.numbers.iter().any(|numbers| {
                numbers.iter().copied().eq(1..=6) || numbers.iter().copied().eq(2..=6)
            })
        };
        let speaks_of_dice = case
            .phrases
            .iter()
            .any(|phrase| phrase.has(Sense::Die) || phrase.has(Sense::Threw));
        let has_pig = case
            .phrases
            .iter()
            .any(|phrase| phrase.tokens().any(|token| *token == Token::Pig));
        (speaks_of_dice && !has_pig && case.text.shapes.iter().any(is_die)).then_some("dice")
    } else {
        let values = lines().flat_map(|line| Line::new(&line.text, true).values);
        let pigs = values.filter_map(|value| match value {
            Value::Pig(pig) => Some(pig as usize),
            _ => None,
        });
        (pigs.collect::<BTreeSet<_>>().len() >= 4).then_some("pigs")
    }
}

/// Whether choices were typed that may have been the wrong ones, since none ended a turn.
pub(super) fn never_holds(case: &Case) -> bool {
    let is_held = |close| matches!(close, Close::Held(_));
    let choices = || {
        let runs = case.text.entries.iter().enumerate();
        let in_play =
            runs.flat_map(|(run, entries)| entries.iter().skip(case.fit.sheet.first_throw(run)));
        in_play.filter(|entry| entry.decision.is_some())
    };
    if choices().any(|entry| entry.decision == Some(Decision::Hold)) {
        return !case.fit.sheet.turns().any(|turn| is_held(turn.close));
    }
    // With no hold to try, a plain yes is still the right answer.
    choices().any(|entry| !entry.line.has_plain_yes())
}

/// Whether there is play, but the number of players isn't borne out, or more are named than play.
pub(super) fn has_guessed_table(case: &Case) -> bool {
    let (fit, text) = (case.fit, case.text);
    let is_computers =
        |slot: &Slot| slot.varies() && case.phrases[slot.template].has(Sense::Computer);
    let least = 1 + usize::from(fit.slots.iter().any(is_computers));
    let has_others = text.players_named().max(least) > fit.sheet.seats && !fit.is_proven(text);
    (fit.has_guessed_table || has_others)
        && !fit.sheet.games.is_empty()
        && other_game(case).is_none()
}

/// A fault in the questions or the answers, if there is one.
pub(super) fn check(case: &Case) -> Option<Finding> {
    let charge = swapped_answers(case)
        .or_else(|| unasked(case))
        .or_else(|| impossible_turn(case));
    charge.map(Finding::from)
}

fn swapped_answers(case: &Case) -> Option<Charge> {
    let answers = case.text.answers()?;
    let (rolls, holds, promised) = match (case.fit.reading.yes_holds, answers.promised?) {
        (false, Decision::Hold) => (answers.roll, answers.hold, "hold"),
        (true, Decision::Roll) => (answers.hold, answers.roll, "hold"),
        _ => return None,
    };
    let games = case.fit.sheet.games.iter();
    let rolled = games.flat_map(|game| {
        let tosses = game.turns.iter().flat_map(|turn| &turn.tosses);
        tosses
            .filter(|toss| toss.asked)
            .map(|toss| (game.run, toss.at))
    });
    let places: Vec<Place> = rolled.collect();
    let message = format!(
        "The answers are the wrong way round: `{rolls}` rolls and `{holds}` holds, though the question says that `{rolls}` will {promised}."
    );
    (!places.is_empty() && case.fit.sheet.oddities.is_empty() && case.fit.shows_score(case.text))
        .then(|| case.charge(Kind::Turn, message, &places))
}

/// One player plays alone to the goal, where a game between several was set.
pub(super) fn solitaire(case: &Case) -> Option<Finding> {
    let sheet = &case.fit.sheet;
    let is_alone = sheet.seats == 1
        && case.assignment.wants_game
        && sheet.has_only_people
        && case.fit.is_whole(case.text);
    let second_turns = sheet
        .games
        .iter()
        .filter_map(|game| Some((game.run, game.turns.get(1)?.tosses.first()?.at)));
    let places: Vec<Place> = second_turns.collect();
    let message = "Only one player ever plays: the turn never passes to another. If that was the task, add --players 1.";
    (is_alone && !places.is_empty()).then(|| case.charge(Kind::Turn, message, &places).into())
}

/// A computer may play as it likes, but one that never banks is no opponent.
pub(super) fn idle_computer(case: &Case) -> Option<Finding> {
    let sheet = &case.fit.sheet;
    let mut turns = sheet.games.iter().flat_map(|game| {
        let automatic = game
            .turns
            .iter()
            .filter(|turn| turn.is_automatic() && !turn.is_pass());
        automatic.map(|turn| (game.run, turn))
    });
    let (run, longest) = turns.clone().max_by_key(|(_, turn)| turn.tosses.len())?;
    let is_idle = sheet.is_duel
        && turns.clone().count() >= IDLE_TURNS
        && turns.all(|(_, turn)| turn.close != Close::Unasked);
    let message =
        "The computer never holds, so it can't score. Check that it obeys its own choice.";
    is_idle.then(|| case.doubt(message, (run, longest.tosses[longest.tosses.len() - 1].at)))
}

/// A throw that scores, but is never followed by a question.
fn unasked(case: &Case) -> Option<Charge> {
    // For each throw, in either order: how often a question came next, and the places where none did.
    let mut seen: BTreeMap<String, (Throw, usize, Vec<Place>)> = BTreeMap::new();
    for game in case
        .fit
        .sheet
        .games
        .iter()
        .filter(|game| !game.end.is_failure())
    {
        let tosses: Vec<_> = game.turns.iter().flat_map(|turn| &turn.tosses).collect();
        for (index, toss) in tosses.iter().enumerate() {
            let until = tosses.get(index + 1).map_or(game.until, |next| next.at);
            let scores = |&throw: &Throw| {
                matches!(
                    case.assignment.rules().score(throw),
                    Some(Outcome::Points(_))
                )
            };
            let Some(throw) = toss.throw.filter(scores) else {
                continue;
            };
            let key = throw.to_string().min(throw.swapped().to_string());
            let (_, asked, places) = seen.entry(key).or_insert((throw, 0, Vec::new()));
            if case.text.entries[game.run][toss.at..until]
                .iter()
                .any(|entry| !entry.line.typed.is_empty())
            {
                *asked += 1;
            } else if until < game.until || game.end == End::Finished {
                places.push((game.run, toss.at + 1));
            }
        }
    }
    let mut never = seen.values().filter(|(_, asked, _)| *asked == 0);
    let rate = |(_, asked, places): &(Throw, usize, Vec<Place>)| {
        *asked as f64 / (asked + places.len() + 1) as f64
    };
    let usual = seen.values().map(rate).fold(0.0, f64::max);
    let (throw, _, places) = never.clone().max_by_key(|(.., places)| places.len())?;
    let message = if usual == 0.0
        && !case.is_printout()
        && never.any(|(.., places)| places.len() >= 3)
    {
        "The program never asks whether to roll again, or doesn't wait for the answer. It should, after each throw that scores."
            .into()
    } else if (1.0 - usual).powi(places.len() as i32) < UNLIKELY {
        let thrown = match throw {
            Throw::Pigs(first, second) => {
                format!("{} and {}", first.printed_name(), second.printed_name())
            }
            die => format!("a {die}"),
        };
        format!(
            "No question comes after {thrown}. That scores, so the player should choose whether to roll again."
        )
    } else {
        return None;
    };
    // Some programs ask first how many times to roll, which the marker can't follow.
    let is_told = usual == 0.0
        && case.text.all_entries().any(|entry| {
            entry
                .line
                .typed
                .iter()
                .any(|typed| typed.parse::<u32>().is_ok())
        });
    // A computer is never asked, so its throws alone show nothing.
    let is_persons = |turn: &&Turn| !case.fit.sheet.is_duel || turn.asked;
    let mut tosses = case
        .fit
        .sheet
        .turns()
        .filter(is_persons)
        .flat_map(|turn| &turn.tosses);
    let is_seen = tosses.any(|toss| [Some(*throw), Some(throw.swapped())].contains(&toss.throw));
    (is_seen && !is_told).then(|| case.charge(Kind::Turn, message, places))
}

/// A computer's turn whose throws aren't shown must still be one that dice could give.
fn impossible_turn(case: &Case) -> Option<Charge> {
    let sheet = &case.fit.sheet;
    let most = LONGEST_TURN * case.assignment.best_throw();
    let games = sheet.games.iter().flat_map(|game| {
        let tosses = game.turns.iter().flat_map(|turn| &turn.tosses);
        tosses
            .filter(|toss| toss.throw.is_none() && toss.points() > most)
            .map(|toss| (game.run, toss.at))
    });
    let is_bank = |&place: &Place| {
        matches!(
            case.fit.reading.cues[case.entry(place).shape].shows,
            Some(Shows::Bank(_) | Shows::WholeTurn(_))
        )
    };
    let places: Vec<Place> = games.filter(is_bank).collect();
    let message =
        "The computer's score is more than any turn could give. Check that it starts at 0.";
    (!places.is_empty()).then(|| case.charge(Kind::Score, message, &places))
}

/// The first place where the moves can't be followed.
pub(super) fn oddity(case: &Case) -> Option<Finding> {
    let oddity = case.fit.sheet.oddities.first()?;
    let seen = match oddity.what {
        Odd::RollIgnored => "An answer to roll brought no throw.",
        Odd::HoldIgnored => "An answer to hold brought another throw.",
        Odd::NotAsked => "A player's turn seems to end, or go on, without a question.",
        Odd::OtherPlayer => "After an answer to roll, somebody else threw.",
        Odd::BadThrow => "A throw can't be made out.",
    };
    let is_about_answers = matches!(
        oddity.what,
        Odd::RollIgnored | Odd::HoldIgnored | Odd::OtherPlayer
    );
    let advice = if is_about_answers && !case.is_printout() && !case.text.has_offered_answers() {
        " If it was the wrong answer, use --roll and --hold."
    } else {
        ""
    };
    Some(case.doubt(format!("{seen}{advice}"), (oddity.run, oddity.at + 2)))
}
