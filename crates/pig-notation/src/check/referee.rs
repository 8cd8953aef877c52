//! Follows a record entry by entry, and objects to what the rules don't allow.

use pig_core::{Decision, Dice, Event, Game, IllegalMove, Move, SeededDice, Throw, TurnEnd};

use super::doubts::{Doubt, Doubts, Reason};
use super::figures::Accounts;
use crate::ledger::Ledger;
use crate::problem::{Fault, Span};
use crate::record::{Entry, Figure, Item, Record};
use crate::throws::describe;
use crate::{Amendment, Form, ProblemKind, Table, Throws};

/// More wrong figures than this in one game tell a reader nothing new.
const MAX_FAULTS: usize = 100;

/// Why a record is followed no further.
pub(super) enum Stop {
    /// It has left the rules, and anything after that would be reported again and again.
    Wrong(Fault),
    Unreadable(Fault),
    /// With a note, and no fault.
    Quietly(String),
}

pub(super) struct Referee<'a> {
    ledger: Ledger,
    amendments: &'a [Amendment],
    is_transcript: bool,
    seats_are_certain: bool,
    dice: Option<SeededDice>,
    accounts: Accounts,
    /// Who the record says is moving.
    mover: Option<usize>,
    chose_to_roll: bool,
    figures: usize,
    faults: Vec<Fault>,
    doubts: Doubts,
    pub(super) went_past_end: bool,
}

impl<'a> Referee<'a> {
    pub(super) fn new(table: &Table, record: &'a Record) -> Self {
        Self {
            ledger: Ledger::new(table.clone()),
            amendments: &record.amendments,
            is_transcript: record.form == Form::Transcript,
            seats_are_certain: record.form != Form::Transcript || record.seats_are_certain(),
            dice: match record.header.settings.throws {
                Some(Throws::Seeded(seed)) => Some(SeededDice::new(seed)),
                _ => None,
            },
            accounts: Accounts::default(),
            mover: None,
            chose_to_roll: false,
            figures: 0,
            faults: Vec::new(),
            doubts: Doubts::default(),
            went_past_end: false,
        }
    }

    pub(super) fn game(&self) -> &Game {
        self.ledger.history.game()
    }

    /// The first doubt, once the record has been followed as far as it can be.
    pub(super) fn doubt(&mut self, reached_end: bool) -> Option<Doubt> {
        if reached_end && self.is_transcript {
            self.doubts.end(self.ledger.history.game());
        }
        self.doubts.first
    }

    /// The game, the number of figures checked, and those that were wrong.
    pub(super) fn finish(self) -> (Ledger, usize, Vec<Fault>) {
        (self.ledger, self.figures, self.faults)
    }

    /// Follows an entry. What is wrong with it becomes a doubt, if a misreading could be the cause.
    pub(super) fn follow(&mut self, entry: Entry) -> Result<(), Stop> {
        let excuse = self.doubts.excuse(entry, self.game());
        let excuse = excuse.or_else(|| self.other_meaning(entry));
        let known_faults = self.faults.len();
        let judged = self.judge(entry);
        let seems_wrong = self.faults.len() > known_faults || matches!(judged, Err(Stop::Wrong(_)));
        if let Some(doubt) = excuse.filter(|_| seems_wrong) {
            self.faults.truncate(known_faults);
            self.doubts.raise(doubt);
            if matches!(
                entry.item,
                Item::Throw(_) | Item::Undo(_) | Item::Amend(_) | Item::Unamend
            ) {
                return Err(Stop::Quietly(
                    "stopped at a move that does not follow".into(),
                ));
            }
        } else {
            judged?;
        }
        self.doubts.follow(entry, self.ledger.history.game());
        if self.faults.len() >= MAX_FAULTS {
            return Err(Stop::Quietly(format!(
                "stopped after {MAX_FAULTS} wrong figures"
            )));
        }
        Ok(())
    }

    fn other_meaning(&self, Entry { span, item }: Entry) -> Option<Doubt> {
        let has_one = match item {
            Item::Mover(_) | Item::Figure(Figure::Standing(_), _) | Item::Winners(_)
                if !self.seats_are_certain =>
            {
                true
            }
            Item::Figure(figure, stated) => {
                self.accounts.has_other_meaning(figure, stated, self.game())
            }
            // Many programs let a player choose before a turn's first throw.
            Item::Decide(_) => self.is_transcript && self.accounts.awaits_first_throw(),
            _ => false,
        };
        has_one.then_some(Doubt(span, Reason::OtherMeaning))
    }

    fn judge(&mut self, Entry { span, item }: Entry) -> Result<(), Stop> {
        match item {
            Item::Throw(throw) => self.throw(throw, span)?,
            Item::Decide(decision) => self.decide(decision, span)?,
            Item::TurnLine(seat) => self.turn_line(seat.into(), span)?,
            Item::Mover(seat) => {
                self.mover = Some(seat.into());
                self.accounts
                    .announce(seat.into(), self.ledger.history.game());
                self.check_mover(span)?;
            }
            Item::Figure(figure, stated) => self.figure(figure, stated, span)?,
            Item::Lost(end) => self.turn_end(Some(end), span)?,
            Item::TurnOver => self.turn_end(None, span)?,
            Item::Out(seat) if self.game().position().is_playing(seat.into()) => {
                return Err(wrong_move(span, "this player is still in the game"));
            }
            Item::Winners(_) | Item::Draw => self.result(item, span),
            Item::Undo(undone) => self.undo(undone, span)?,
            Item::Amend(index) => {
                self.ledger
                    .amend(&self.amendments[index as usize])
                    .map_err(|why| wrong_move(span, why))?;
                self.restart_turn();
            }
            Item::Unamend => {
                self.ledger
                    .undo_amendment()
                    .ok_or_else(|| wrong_move(span, "there is no correction to undo"))?;
                self.restart_turn();
            }
            Item::Out(_) | Item::Caveat(_) => {}
        }
        Ok(())
    }

    fn undo(&mut self, undone: Move, span: Span) -> Result<(), Stop> {
        match self.ledger.history.moves().last() {
            _ if self.ledger.ends_with_amendment() => {
                return Err(wrong_move(span, "a correction came after the last move"));
            }
            None => return Err(wrong_move(span, "there is no move to undo")),
            Some(last) if *last != undone => {
                return Err(wrong_move(
                    span,
                    format!("the last move was {last}, not {undone}"),
                ));
            }
            Some(_) => self.ledger.history.undo(),
        };
        self.restart_turn();
        Ok(())
    }

    fn restart_turn(&mut self) {
        self.accounts.restart_turn(self.ledger.history.game());
        (self.mover, self.chose_to_roll) = (None, false);
    }

    pub(super) fn hold(&mut self) {
        self.play(Move::Hold);
    }

    pub(super) fn throw_from_seed(&mut self) {
        let throw = self.next_of_seed().expect("a seed record has a seed");
        self.play(Move::Throw(throw));
    }

    fn next_of_seed(&mut self) -> Option<Throw> {
        self.dice.as_mut()?.throw(self.ledger.table.setup().rules())
    }

    fn play(&mut self, played: Move) {
        let event = self
            .ledger
            .history
            .play(played)
            .expect("the move was checked");
        self.accounts.record(event);
        self.chose_to_roll = false;
    }

    fn throw(&mut self, throw: Throw, span: Span) -> Result<(), Stop> {
        self.went_past_end = self.game().is_over();
        self.check_mover(span)?;
        if let Some(expected) = self.next_of_seed().filter(|&expected| expected != throw) {
            let message = format!("the seed throws {expected} here, not {throw}");
            return Err(Stop::Wrong(span.fault(ProblemKind::Seed, message)));
        }
        self.play(Move::Throw(throw));
        Ok(())
    }

    fn decide(&mut self, decision: Decision, span: Span) -> Result<(), Stop> {
        if !self.game().can_hold() {
            let why = self
                .accounts
                .ending()
                .unwrap_or_else(|| "a turn starts with a throw".into());
            return Err(wrong_move(
                span,
                format!("there is no choice to {decision} here: {why}"),
            ));
        }
        self.check_mover(span)?;
        match decision {
            _ if self.chose_to_roll => {
                return Err(wrong_move(
                    span,
                    "a throw is missing: the last choice was to roll",
                ));
            }
            Decision::Roll => self.chose_to_roll = true,
            Decision::Hold => self.hold(),
        }
        Ok(())
    }

    fn turn_line(&mut self, seat: usize, span: Span) -> Result<(), Stop> {
        let is_movers = self.game().position().seat() == seat;
        // A turn that a correction broke into goes on in a new line.
        if self.game().can_hold() && !(is_movers && self.ledger.ends_with_amendment()) {
            if is_movers {
                let name = self.ledger.table.players().name(seat);
                let message = format!("{name} has two lines in a row: a turn goes on one line");
                return Err(Stop::Unreadable(
                    span.fault(ProblemKind::Ambiguous, message),
                ));
            }
            self.decide(Decision::Hold, span)?;
        }
        self.went_past_end = self.game().is_over();
        self.mover = Some(seat);
        self.check_mover(span)
    }

    fn check_mover(&self, span: Span) -> Result<(), Stop> {
        let game = self.ledger.history.game();
        if game.is_over() {
            return Err(wrong_move(span, IllegalMove::GameOver));
        }
        let due = game.position().seat();
        let Some(seat) = self.mover.filter(|&seat| seat != due) else {
            return Ok(());
        };
        let players = self.ledger.table.players();
        let (named, due) = (players.name(seat), players.name(due));
        let why = match self.accounts.ending() {
            _ if game.can_hold() => format!(": {due} has not held"),
            Some(ending) => format!(": {ending}"),
            None => String::new(),
        };
        let message = format!("it is {due}'s turn, not {named}'s{why}");
        Err(Stop::Wrong(span.fault(ProblemKind::Player, message)))
    }

    fn figure(&mut self, figure: Figure, stated: u32, span: Span) -> Result<(), Stop> {
        self.figures += 1;
        let game = self.ledger.history.game();
        if self.accounts.changes_meaning(figure, stated, game) {
            self.doubts.raise(Doubt(span, Reason::OtherMeaning));
        }
        let Err(message) = self
            .accounts
            .check(figure, stated, game, self.ledger.table.players())
        else {
            return Ok(());
        };
        let fault = span.fault(ProblemKind::Score, message);
        // A run that scores a losing throw goes on with a turn that the rules have ended.
        let lost_turn = self
            .accounts
            .last_throw()
            .is_some_and(|throw| throw.end.is_some());
        if lost_turn && matches!(figure, Figure::Throw | Figure::TurnTotal) {
            return Err(Stop::Wrong(fault));
        }
        self.faults.push(fault);
        Ok(())
    }

    /// Checks that the turn is over, and if the record says how it was `lost`, that too.
    fn turn_end(&mut self, lost: Option<TurnEnd>, span: Span) -> Result<(), Stop> {
        self.figures += usize::from(lost == Some(TurnEnd::Bust));
        let stated = match lost {
            None if !self.game().can_hold() => return Ok(()),
            None => None,
            Some(TurnEnd::Wipeout) => Some("wipeout"),
            Some(TurnEnd::Out) => Some("piggyback"),
            Some(_) => Some("pig out"),
        };
        let message = match self.accounts.last_throw() {
            Some(throw) if lost.is_some() && throw.end == lost => return Ok(()),
            Some(Event {
                played: Move::Throw(throw),
                points: points @ 1..,
                ..
            }) => {
                let instead = stated.map_or("nobody held".into(), |end| format!("it is no {end}"));
                format!(
                    "the turn is not over: {} scores {points}, and {instead}",
                    describe(throw)
                )
            }
            _ => format!("no throw before this is a {}", stated.unwrap_or("pig out")),
        };
        Err(wrong_move(span, message))
    }

    fn result(&mut self, stated: Item, span: Span) {
        self.figures += 1;
        let game = self.ledger.history.game();
        let winners = game.winners().fold(0u8, |set, seat| set | 1 << seat);
        let is_right = match stated {
            Item::Winners(stated) => stated == winners && winners != 0,
            _ => winners.count_ones() > 1,
        };
        if is_right {
            return;
        }
        let names: Vec<_> = game
            .winners()
            .map(|seat| self.ledger.table.players().name(seat))
            .collect();
        let scores = game
            .position()
            .scores()
            .iter()
            .map(u32::to_string)
            .collect::<Vec<_>>()
            .join(", ");
        let truth = match names[..] {
            [] if game.is_over() => "a single turn has no winner".into(),
            [] => "the game is not over".into(),
            [winner] => format!("{winner} wins"),
            _ => format!("{} draw", names.join(" and ")),
        };
        let message = format!("the stated result is wrong: the scores are {scores}, so {truth}");
        self.faults.push(span.fault(ProblemKind::Winner, message));
    }
}

fn wrong_move(span: Span, message: impl ToString) -> Stop {
    Stop::Wrong(span.fault(ProblemKind::Move, message))
}
