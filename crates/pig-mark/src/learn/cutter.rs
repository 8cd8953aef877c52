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
    text: &'a Text<'a>,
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
    game_is_over: bool,
    /// The last score shown for a computer that shows nothing else.
    hidden_bank: u32,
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
            text,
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
            game_is_over: false,
            hidden_bank: 0,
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
            if cue.ends_game {
                self.close_unasked();
                (self.game_is_over, self.hidden_bank) = (!self.turns.is_empty(), 0);
            }
            if let Some(shows) = cue.shows.filter(|_| !entry.is_recap) {
                self.shown(at, shows);
            }
            if let Some(decision) = entry.decision.filter(|_| !cue.is_pause) {
                if let Some(roll) = self.roll.filter(|_| self.reading.has_silent_busts) {
                    self.bust(roll + 1);
                }
                let holds = (decision == Decision::Hold) != self.reading.yes_holds;
                let is_ignored = self.reading.has_slip(if holds {
                    Mistake::HoldRolls
                } else {
                    Mistake::RollHolds
                });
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
            // A last turn may end in a bust, which no later question gives away.
            _ if self.reading.has_silent_busts
                && self.reading.asks_first
                && self.assignment.has_last_turns()
                && let Some(roll) = self.roll.filter(|roll| roll + 1 < self.entries.len()) =>
            {
                self.bust(roll + 1)
            }
            _ if self.reading.asks_first && self.roll.is_some() && self.open_turn().is_none() => {
                self.unseen_first_throw()
            }
            _ => self.close_unasked(),
        }
        self.end_game(self.entries.len(), self.end);
    }

    fn shown(&mut self, at: usize, shows: Shows) {
        let values = self.entries[at].values;
        let number = match shows.place().and_then(|place| values.get(place)) {
            Some(&Value::Number(number)) => number,
            _ => 0,
        };
        let mut pigs = values.iter().filter_map(|value| match value {
            Value::Pig(pig) => Some(*pig),
            _ => None,
        });
        let mishap = values.iter().find_map(|value| match value {
            Value::Mishap(throw) => Some(*throw),
            _ => None,
        });
        match (shows, pigs.next(), pigs.next()) {
            (Shows::Face(_), ..) => self.throw(at, die(number)),
            (Shows::Bust, ..) => self.bust(at),
            (Shows::TurnTotal(_), ..) => self.turn_total(at, number),
            (Shows::WholeTurn(_), ..) => self.whole_turn(at, number),
            (Shows::Bank(_), ..) => {
                let before = std::mem::replace(&mut self.hidden_bank, number);
                match number.checked_sub(before) {
                    Some(0) => {}
                    Some(points) => self.whole_turn(at, points),
                    None => self.odd(at, Odd::BadThrow),
                }
            }
            (Shows::Pigs, Some(first), Some(second)) => {
                // A third pig may only be a comment on the two.
                if pigs.any(|third| third != first && third != second) {
                    self.odd(at, Odd::BadThrow);
                }
                self.throw(at, Throw::Pigs(first, second));
            }
            (Shows::Twins, Some(pig), _) => self.throw(at, Throw::Pigs(pig, pig)),
            (Shows::Call, Some(pig), _) => {
                self.throw(
                    at,
                    Throw::Pigs(pig, if pig.is_sider() { pig } else { Pig::NoDot }),
                );
            }
            (Shows::OnePig, Some(pig), _) => match self.first_pig {
                None => self.first_pig = Some((at, pig)),
                Some((_, first)) => self.throw(at, Throw::Pigs(first, pig)),
            },
            (Shows::Pigs | Shows::Twins | Shows::Call | Shows::OnePig, ..) => match mishap {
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
        let outcome = outcome(self.assignment.rules(), &self.reading.slips, throw, last);
        self.toss(at, Some(throw), outcome);
    }

    fn bust(&mut self, at: usize) {
        self.toss(at, None, Outcome::Bust);
    }

    fn turn_total(&mut self, at: usize, total: u32) {
        let before = self.open_turn().map_or(0, |turn| {
            turn.tosses
                .iter()
                .map(Toss::points)
                .fold(0, u32::saturating_add)
        });
        let face = match total {
            0 if self.roll.is_some() || before > 0 && !self.turn_is_over => return self.bust(at),
            0 => return,
            _ if total == before && self.roll.is_none() && !self.turn_is_over => return,
            _ if self.roll.is_some() || total > before && !self.turn_is_over => {
                total.saturating_sub(before)
            }
            _ => {
                self.turn_is_over = true;
                total
            }
        };
        if !matches!(
            self.assignment.rules().score(die(face)),
            Some(Outcome::Points(_))
        ) {
            self.odd(at, Odd::BadThrow);
        }
        self.throw(at, die(face));
    }

    fn whole_turn(&mut self, at: usize, points: u32) {
        // It can't come in the middle of a turn whose throws are shown.
        if self.roll.is_some() || self.open_turn().is_some() {
            self.odd(at, Odd::BadThrow);
        }
        self.close_unasked();
        self.toss(at, None, Outcome::Points(points));
        self.close_unasked();
    }

    fn toss(&mut self, at: usize, throw: Option<Throw>, outcome: Outcome) {
        let first_line = self.first_pig.take().map_or(at, |(first, _)| first);
        if let Some(turn) = self.open_turn() {
            let last = &self.entries[turn.tosses[turn.tosses.len() - 1].at];
            let entry = &self.entries[at];
            let names_other = self.text.speaker(last) != self.text.speaker(entry)
                && (self.reading.names_throwers || last.shape == entry.shape);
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
        if is_one_turn || self.game_is_over {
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

    /// The run ended on an answer to roll at the start of a turn.
    fn unseen_first_throw(&mut self) {
        if self.reading.seating != Seating::OneTurn {
            self.turns.push(Turn {
                asked: true,
                ignored_roll: self.roll,
                ..Turn::pass(0)
            });
        }
    }

    fn close_unasked(&mut self) {
        if let Some(turn) = self
            .turns
            .last_mut()
            .filter(|turn| turn.close == Close::Open)
        {
            turn.close = Close::Unasked;
            turn.ignored_roll = self.roll.take();
        }
    }

    fn end_game(&mut self, until: usize, end: End) {
        self.game_is_over = false;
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
        let shows_throw = |entry: &Entry| {
            let shows = self.reading.cues[entry.shape].shows;
            !matches!(shows, None | Some(Shows::Bank(_)))
        };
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

fn die(face: u32) -> Throw {
    Throw::Die(u8::try_from(face).unwrap_or(u8::MAX))
}
