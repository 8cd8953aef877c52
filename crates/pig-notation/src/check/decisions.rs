//! The decisions that a seed or a bare list of throws leaves out.

use pig_core::{Decision, MAX_TURNS, Outcome, Rules, Step};

use super::referee::{Referee, Stop};
use crate::problem::Fault;
use crate::record::{Entry, Item, Record};
use crate::{Computers, Form, Given, ProblemKind, Table};

pub(super) struct Decider<'a> {
    computers: Option<Computers>,
    /// With no answers, people roll until the record says that they hold.
    answers: Option<std::slice::Iter<'a, Decision>>,
}

impl<'a> Decider<'a> {
    pub(super) fn new(
        record: &Record,
        table: &Table,
        given: &'a Given,
        text: &str,
    ) -> Result<Self, Fault> {
        let settings = |span, message: String| Fault::new(ProblemKind::Settings, span, message);
        let mark = record
            .entries
            .iter()
            .find(|entry| matches!(entry.item, Item::Decide(_)));
        let is_open = matches!(record.form, Form::Seed | Form::Rolls) && mark.is_none();
        if given.answers.is_some() && !is_open {
            let message =
                "--answers applies only to a seed, or to throws with no names and no decisions";
            return Err(settings(mark.map(|entry| entry.span), message.into()));
        }
        if record.form == Form::Rolls && given.answers.is_none() {
            check_line_ends(&record.entries, table.setup().rules(), text)?;
        }
        if !is_open {
            return Ok(Self {
                computers: None,
                answers: None,
            });
        }
        let blame_players = |message| settings(record.header.span("players"), message);
        table
            .players()
            .check_near_misses()
            .map_err(|error| blame_players(error.to_string()))?;
        let computers = given
            .computers
            .map(|seat| seat(table))
            .transpose()
            .map_err(blame_players)?;
        let answers = given
            .answers
            .as_deref()
            .or((record.form == Form::Seed).then_some(&[]));
        Ok(Self {
            computers,
            answers: answers.map(<[_]>::iter),
        })
    }

    /// Makes the decision that is due, if it is this decider's to make.
    pub(super) fn decide(&mut self, referee: &mut Referee) -> Result<(), Stop> {
        let decision = match (self.next_step(referee), &mut self.answers) {
            (Step::Hold, _) => Decision::Hold,
            (Step::Ask, Some(answers)) => *answers.next().ok_or_else(|| {
                Stop::Quietly("the answers ran out: to go on, add y or n to --answers".into())
            })?,
            (Step::Ask | Step::Throw | Step::Over | Step::TooLong, _) => return Ok(()),
        };
        if decision == Decision::Hold {
            referee.hold();
        }
        Ok(())
    }

    pub(super) fn play_seed(&mut self, referee: &mut Referee) -> Result<(), Stop> {
        loop {
            match self.next_step(referee) {
                Step::Over => return Ok(()),
                Step::TooLong => {
                    let message = format!("the game reached the limit of {MAX_TURNS} turns");
                    return Err(Stop::Wrong(Fault::new(ProblemKind::Limit, None, message)));
                }
                // Each decision is made straight after its throw, so this one was to roll.
                Step::Throw | Step::Hold | Step::Ask => referee.throw_from_seed(),
            }
            self.decide(referee)?;
        }
    }

    fn next_step(&self, referee: &Referee) -> Step {
        referee
            .game()
            .next_step(|position| self.computers.as_ref()?(position))
    }

    pub(super) fn leftover_note(&self) -> Option<String> {
        let left = self.answers.as_ref()?.len();
        (left > 0).then(|| format!("{left} of the answers were not needed"))
    }
}

/// In a list with several throws to a line, a line break may or may not mean a hold.
fn check_line_ends(entries: &[Entry], rules: Rules, text: &str) -> Result<(), Fault> {
    let (mut doubtful, mut shares_line) = (None, false);
    let mut previous: Option<(usize, Entry)> = None;
    for (index, &entry) in entries.iter().enumerate() {
        let Item::Throw(_) = entry.item else { continue };
        if let Some((
            before,
            Entry {
                span,
                item: Item::Throw(throw),
            },
        )) = previous
        {
            let breaks_line = text[span.range().end..entry.span.range().start].contains('\n');
            let is_open =
                before + 1 == index && matches!(rules.score(throw), Some(Outcome::Points(_)));
            shares_line |= !breaks_line;
            doubtful = doubtful.or((breaks_line && is_open).then_some(span));
        }
        previous = Some((index, entry));
    }
    match doubtful.filter(|_| shares_line) {
        None => Ok(()),
        Some(span) => {
            let message =
                "it is ambiguous whether the player held here: end the line with `hold` or `roll`";
            Err(span.fault(ProblemKind::Ambiguous, message))
        }
    }
}
