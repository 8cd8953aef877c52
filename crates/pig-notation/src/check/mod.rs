//! Plays a record through the game, whatever form it had.

mod decisions;
mod doubts;
mod figures;
mod referee;

use pig_core::History;

use crate::ledger::{Amended, Ledger};
use crate::problem::Fault;
use crate::record::{Inferred, Item, Record};
use crate::{Form, Given, Problem, Source, Story, Table, Throws};
use decisions::Decider;
use referee::{Referee, Stop};

/// One game from a record, played by the rules as far as it could be followed.
#[derive(Clone, Debug)]
pub struct Replay {
    /// What was played, and by whom at the end.
    pub table: Table,
    /// The moves, and the game after them. Its scores are the true ones.
    pub history: History,
    /// The form that the record had.
    pub form: Form,
    /// Where its throws came from, if it says.
    pub(crate) throws: Option<Throws>,
    /// How many stated scores and results were checked.
    pub figures: usize,
    /// Each place where the record contradicts the rules or its seed.
    pub problems: Vec<Problem>,
    /// What was inferred, and why the replay stopped if it stopped early.
    pub notes: Vec<String>,
    /// A note on any titles that were passed over, or on the `doubt`.
    pub passed_over: Option<String>,
    /// The first place in a transcript that was not understood. Nothing after it is among the
    /// `problems`, so the run may be wrong although there are none.
    pub doubt: Option<Problem>,
    /// The header keys that were inferred, and where the first turn line starts.
    pub(crate) missing_keys: Vec<&'static str>,
    pub(crate) first_turn: Option<usize>,
    amendments: Vec<Amended>,
}

impl Replay {
    /// The moves and any amendments.
    pub fn story(&self) -> Story<'_> {
        Story {
            table: &self.table,
            moves: self.history.moves(),
            amendments: &self.amendments,
        }
    }

    /// Whether the record says that real dice or pigs were thrown.
    pub fn is_manual(&self) -> bool {
        self.throws == Some(Throws::Manual)
    }
}

pub(crate) fn check(source: &Source, record: Record, given: &Given) -> Result<Replay, Fault> {
    let (replay, went_past_end) = attempt(source, &record, given, 1)?;
    let may_grow = record.header.settings.players.is_none() && record.form != Form::Transcript;
    if went_past_end && may_grow && replay.table.setup().seats() == 1 {
        // A second turn means a second player.
        return Ok(attempt(source, &record, given, 2)?.0);
    }
    Ok(replay)
}

/// The replay, and whether the record has a throw or a turn after the game's end.
fn attempt(
    source: &Source,
    record: &Record,
    given: &Given,
    least_seats: usize,
) -> Result<(Replay, bool), Fault> {
    let inferred = Inferred::new(record, source.text(), least_seats)?;
    let throws = record.header.settings.throws;
    let mut notes: Vec<_> = inferred.note().into_iter().collect();
    let mut decider = Decider::new(record, &inferred.table, given, source.text())?;
    let mut referee = Referee::new(&inferred.table, record);
    let played = match record.form {
        Form::Seed => decider.play_seed(&mut referee),
        _ => record.entries.iter().try_for_each(|&entry| {
            referee.follow(entry)?;
            decider.decide(&mut referee)
        }),
    };
    let doubt = referee.doubt(played.is_ok());
    let doubt = doubt.map(|doubt| source.locate(doubt.explain(source.text())));
    let doubt_note = doubt.as_ref().and_then(|doubt| {
        let line = doubt.place.as_ref()?.line;
        Some(format!("line {line}: {doubt}"))
    });
    let went_past_end = referee.went_past_end;
    let (ledger, figures, mut faults) = referee.finish();
    let Ledger {
        table,
        history,
        amendments,
    } = ledger;
    match played {
        Ok(()) => notes.extend(decider.leftover_note()),
        Err(Stop::Wrong(fault)) => faults.push(fault),
        Err(Stop::Unreadable(fault)) => return Err(fault),
        Err(Stop::Quietly(note)) => {
            notes.push(
                match record
                    .throws()
                    .count()
                    .saturating_sub(history.throw_count())
                {
                    0 => note,
                    left => format!("{note} (throws left unchecked: {left})"),
                },
            );
        }
    }
    let first_turn = record
        .entries
        .first()
        .filter(|entry| matches!(entry.item, Item::TurnLine(_) | Item::Amend(_)));
    let replay = Replay {
        history,
        form: record.form,
        throws,
        figures,
        problems: faults
            .into_iter()
            .map(|fault| source.locate(fault))
            .collect(),
        notes,
        passed_over: record.passed_over.clone().or(doubt_note),
        doubt,
        first_turn: first_turn.map(|entry| entry.span.range().start),
        table,
        amendments,
        missing_keys: inferred.missing,
    };
    Ok((replay, went_past_end))
}
