//! Settles what a record leaves out.

use pig_core::{GameKind, Rules, Throw};

use super::Record;
use crate::problem::Fault;
use crate::throws::misfit;
use crate::{Players, ProblemKind, Table};

pub(crate) struct Inferred {
    pub(crate) table: Table,
    /// The header keys that neither the record nor the flags gave.
    pub(crate) missing: Vec<&'static str>,
}

impl Inferred {
    /// The game from the throws, the players from the names, and then the defaults.
    pub(crate) fn new(record: &Record, text: &str, least_seats: usize) -> Result<Self, Fault> {
        let stated = &record.header.settings;
        let mut settings = stated.clone();
        settings.game = stated.known_game().or_else(|| {
            record.throws().next().map(|(_, throw)| match throw {
                Throw::Die(_) | Throw::Dice(..) => GameKind::Dice,
                _ => GameKind::Pigs,
            })
        });
        if settings.game == Some(GameKind::Pigs) && !stated.has_rules() && is_boxed(record, text) {
            settings.rules = Some(Rules::Boxed.name().into());
        }
        if record.header.listed_players().is_none() {
            let has_goal = stated.goal.is_some() || stated.finish.is_some();
            let default = settings.game.map_or(1, GameKind::default_seats);
            let seats = match &stated.players {
                Some(counted) => counted.seats(),
                None => default.max(least_seats).max(1 + usize::from(has_goal)),
            };
            settings.players = Some(Players::named(&record.names, seats));
        }
        let table = settings.settle().map_err(|(key, message)| {
            Fault::new(ProblemKind::Settings, record.header.span(key), message)
        })?;
        let rules = table.setup().rules();
        if let Some((span, throw)) = record
            .throws()
            .find(|&(_, throw)| rules.score(throw).is_none())
        {
            return Err(span.fault(ProblemKind::Syntax, misfit(throw, rules)));
        }
        let given = [
            ("game", stated.game.is_some()),
            ("rules", stated.has_rules()),
            ("goal", stated.goal.is_some()),
            ("finish", stated.finish.is_some()),
            ("players", stated.players.is_some()),
        ];
        let missing = given
            .into_iter()
            .filter(|(_, given)| !given)
            .map(|(key, _)| key);
        Ok(Self {
            table,
            missing: missing.collect(),
        })
    }

    pub(crate) fn note(&self) -> Option<String> {
        let inferred = self
            .table
            .header()
            .filter(|(key, _)| self.missing.contains(key));
        let parts: Vec<_> = inferred
            .map(|(key, value)| format!("{key} {value}"))
            .collect();
        (!parts.is_empty()).then(|| format!("inferred {}", parts.join("; ")))
    }
}

/// Numbers stand for pigs under classroom rules only, so they rule out `boxed`.
fn is_boxed(record: &Record, text: &str) -> bool {
    record
        .throws()
        .any(|(_, throw)| Rules::PigsClassroom.score(throw).is_none())
        && !record
            .throws()
            .any(|(span, _)| text[span.range()].contains(|c: char| c.is_ascii_digit()))
}
