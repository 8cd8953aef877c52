//! Cuts a run into games and turns, as a reading says.

use pig_core::{Decision, Outcome, Pig, Throw};

use super::reading::{Reading, Seating, Shows};
use super::slip::{Mistake, outcome};
use super::text::{Entry, Text};
use super::turns::{Close, Game, Odd, Oddity, Toss, Turn};
use crate::assignment::Assignment;
use crate::transcript::{End, Value};

/// Follows one run, line by line.
struct Cutter<'a> {
    assignment: Assignment,
    reading: &'a Reading,
    run: usize,
    entries: &'a [Entry<'a>],
    end: End,
    games: &'a mut Vec<Game>,
    oddities: &'a mut Vec<Oddity>,
    turns: Vec<Turn>,
    /// The place of an answer to roll that no throw has followed yet.
    roll: Option<usize>,
    first_pig: Option<(usize, Pig)>,
    turn_is_over: bool,
}

/// The games in `text`, with every turn in seat 0, and where the reading doesn't fit.
pub(super) fn cut(
    text: &Text,
    reading: &Reading,
    assignment: Assignment,
) -> (Vec<Game>, Vec<Oddity>) {
    let (mut games, mut oddities) = (Vec::new(), Vec::new());
    for (run, entries) in text.entries.iter().enumerate() {
        let cutter = Cutter {
            assignment,
            reading,
            run,
            entries,
            end: text.runs[run].end,
            games: &mut games,
            oddities: &mut oddities,
            turns: Vec::new(),
            roll: None,
            first_pig: None,
            turn_is_over: false,
        };
        cutter.follow();
    }
    (games, oddities)
}

impl Cutter<'_> {
    fn follow(mut self) {
        for (at, entry) in self.entries.iter().enumerate() {
            let cue = self.reading.cues[entry.shape];
            self.turn_is_over |= cue.ends_turn;
            if let Some(shows) = cue.shows {
                self.shown(at, shows);
            }
            if let Some(decision) = entry.decision.filter(|_| !cue.is_pause) {
                let holds = (decision == Decision::Hold) != self.reading.yes_holds;
                let ignoring = if holds {
                    Mistake::HoldRolls
                } else {
                    Mistake::RollHolds
                };
                let is_ignored = self.reading.mistake() == Some(ignoring);
                if holds != is_ignored {
                    self.hold(at)
                } else {
                    self.roll(at)
                }
            }
        }
        let is_waiting =
            self.roll.is_some() || self.entries.last().is_some_and(|e| e.decision.is_some());
        match self.end {
            end if end.is_cut() => {}
            End::Printed
                if is_waiting && self.roll.is_none_or(|roll| roll + 1 == self.entries.len()) => {}
            _ if self.roll.is_some() && self.reading.asks_first && self.open_turn().is_none() => {
                self.odd(self.entries.len() - 1, Odd::RollIgnored)
            }
            _ => self.close_unasked(),
        }
        self.end_game(self.entries.len(), self.end);
    }

    fn shown(&mut self, at: usize, shows: Shows) {
        let values = self.entries[at].values;
        let mut pigs = values.iter().filter_map(|value| match value {
            Value::Pig(pig) => Some(*pig),
            _ => None,
        });
        let mishap = values.iter().find_map(|value| match value {
            Value::Mishap(throw) => Some(*throw),
            _ => None,
        });
        match (shows, pigs.next(), pigs.next()) {
            (Shows::Face(place), ..) => match values.get(place) {
                Some(&Value::Number(face)) => {
                    self.throw(at, Throw::Die(face.try_into().unwrap_or(u8::MAX)))
                }
                _ => self.odd(at, Odd::BadThrow),
            },
            (Shows::Bust, ..) => self.bust(at),
            (Shows::Pigs, Some(first), Some(second)) => {
                // A third pig may only be a comment on the two.
                if pigs.any(|third| third != first && third != second) {
                    self.odd(at, Odd::BadThrow);
                }
                self.throw(at, Throw::Pigs(first, second));
            }
            (Shows::OnePig, Some(pig), _) => match self.first_pig {
                None => self.first_pig = Some((at, pig)),
                Some((_, first)) => self.throw(at, Throw::Pigs(first, pig)),
            },
            (Shows::Pigs | Shows::OnePig, ..) => match mishap {
                Some(mishap) => self.throw(at, mishap),
                None => self.odd(at, Odd::BadThrow),
            },
        }
    }

    fn throw(&mut self, at: usize, throw: Throw) {
        let turn = self
            .open_turn()
            .filter(|turn| self.roll.is_some() || !turn.asked && !self.turn_is_over);
        let last = turn.and_then(|turn| turn.tosses.last()).map(Toss::points);
        let outcome = outcome(self.assignment.rules(), self.reading.mistake(), throw, last);
        self.toss(at, Some(throw), outcome);
    }

    fn bust(&mut self, at: usize) {
        self.toss(at, None, Outcome::Bust);
    }

    fn toss(&mut self, at: usize, throw: Option<Throw>, outcome: Outcome) {
        let first_line = self.first_pig.take().map_or(at, |(first, _)| first);
        if let Some(turn) = self.open_turn() {
            let last = &self.entries[turn.tosses[turn.tosses.len() - 1].at];
            let entry = &self.entries[at];
            let names_other = last.shape == entry.shape && last.template != entry.template;
            // Where a person's first throw comes unasked, the throw before a question is one.
            let is_persons_first = || {
                !self.reading.asks_first
                    && matches!(outcome, Outcome::Points(_))
                    && self.question_follows(at)
            };
            match self.roll {
                Some(_) if names_other => self.odd(at, Odd::OtherPlayer),
                Some(_) => {}
                None if turn.asked || self.turn_is_over || names_other || is_persons_first() => {
                    self.close_unasked();
                }
                None => {}
            }
        }
        let roll = self.roll.take();
        let from = roll.map_or(first_line, |roll| roll + 1);
        if self.open_turn().is_none() {
            self.start_turn(at, roll);
        }
        let turn = self.turns.last_mut().expect("a turn is open");
        turn.tosses.push(Toss {
            from,
            at,
            throw,
            outcome,
            asked: roll.is_some(),
        });
        if !matches!(outcome, Outcome::Points(_)) {
            turn.close = Close::Thrown;
        }
        self.turn_is_over = false;
    }

    fn start_turn(&mut self, at: usize, roll: Option<usize>) {
        let is_one_turn = self.reading.seating == Seating::OneTurn;
        let follows_hold = matches!(
            self.turns.last().map(|turn| turn.close),
            Some(Close::Held(_))
        );
        if is_one_turn && follows_hold && roll.is_none() && self.end != End::Printed {
            self.odd(at, Odd::HoldIgnored);
        }
        if is_one_turn {
            self.end_game(at, End::Finished);
        }
        self.turns.push(Turn {
            close: Close::Open,
            asked: self.reading.asks_first && roll.is_some(),
            ..Turn::pass(0)
        });
    }

    fn roll(&mut self, at: usize) {
        self.answered(at);
        if self.roll.is_some() && self.open_turn().is_some() {
            self.odd(at, Odd::RollIgnored);
        }
        self.roll = Some(at);
    }

    fn hold(&mut self, at: usize) {
        self.answered(at);
        if self.roll.take().is_some() && self.open_turn().is_some() {
            self.odd(at, Odd::RollIgnored);
        }
        let may_pass = self.reading.asks_first && self.reading.seating != Seating::OneTurn;
        match self.turns.last_mut() {
            Some(turn) if turn.close == Close::Open => turn.close = Close::Held(at),
            _ if may_pass => self.turns.push(Turn {
                close: Close::Held(at),
                asked: true,
                ..Turn::pass(0)
            }),
            _ => {}
        }
    }

    /// A question is about the open turn, unless that is a computer's.
    fn answered(&mut self, at: usize) {
        if self.first_pig.take().is_some() && !self.turns.is_empty() {
            self.odd(at, Odd::BadThrow);
        }
        let asks_first = self.reading.asks_first;
        match self
            .turns
            .last_mut()
            .filter(|turn| turn.close == Close::Open)
        {
            Some(turn) if asks_first && !turn.asked => turn.close = Close::Unasked,
            Some(turn) => turn.asked = true,
            None => {}
        }
    }

    fn close_unasked(&mut self) {
        if let Some(turn) = self.turns.last_mut().filter(|it| it.close == Close::Open) {
            turn.close = Close::Unasked;
            if let Some(roll) = self.roll.take() {
                self.odd(roll, Odd::RollIgnored);
            }
        }
    }

    fn end_game(&mut self, until: usize, end: End) {
        let turns = std::mem::take(&mut self.turns);
        if turns.iter().any(|turn| !turn.tosses.is_empty()) {
            self.games.push(Game {
                run: self.run,
                turns,
                until,
                end,
            });
        }
    }

    fn question_follows(&self, at: usize) -> bool {
        let shows_throw = |entry: &Entry| self.reading.cues[entry.shape].shows.is_some();
        let later = self.entries[at + 1..]
            .iter()
            .take_while(|entry| !shows_throw(entry));
        (std::iter::once(&self.entries[at]).chain(later))
            .any(|entry| entry.decision.is_some() && !self.reading.cues[entry.shape].is_pause)
    }

    fn open_turn(&self) -> Option<&Turn> {
        self.turns.last().filter(|turn| turn.close == Close::Open)
    }

    fn odd(&mut self, at: usize, what: Odd) {
        let run = self.run;
        self.oddities.push(Oddity { run, at, what });
    }
}
