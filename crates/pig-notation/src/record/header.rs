//! The settings that a record states, joined with those given from outside.

use pig_core::{GameKind, Rules};

use crate::problem::{Fault, Span};
use crate::text::quote;
use crate::throws::Spelling;
use crate::{Players, ProblemKind, RulesFile, Settings, Throws};

#[derive(Debug)]
pub(crate) struct Header {
    pub(crate) settings: Settings,
    stated: Vec<(&'static str, Span)>,
}

impl Header {
    pub(crate) fn new(given: &Settings) -> Self {
        Self {
            settings: given.clone(),
            stated: Vec::new(),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.stated.is_empty()
    }

    /// Where the record states `key`.
    pub(crate) fn span(&self, key: &str) -> Option<Span> {
        self.stated
            .iter()
            .find(|(stated, _)| *stated == key)
            .map(|&(_, span)| span)
    }

    pub(crate) fn listed_players(&self) -> Option<&Players> {
        self.settings
            .players
            .as_ref()
            .filter(|players| !players.is_counted())
    }

    /// The rules as far as they are known: those stated, or else the game's own.
    pub(crate) fn rules(&self) -> Option<Rules> {
        let usual = || self.settings.known_game().map(GameKind::default_rules);
        self.settings.settle_rules().ok().or_else(usual)
    }

    pub(crate) fn spelling(&self) -> Spelling {
        self.rules().map_or(Spelling::Unknown, Spelling::under)
    }

    pub(crate) fn set(&mut self, key: &'static str, value: &str, span: Span) -> Result<(), Fault> {
        let is_source = |key| matches!(key, "seed" | "throws");
        let clashes = |earlier| earlier == key || is_source(earlier) && is_source(key);
        if let Some((earlier, _)) = self.stated.iter().find(|(earlier, _)| clashes(*earlier)) {
            let message = format!("the header already has a `{earlier}:` line");
            return Err(span.fault(ProblemKind::Settings, message));
        }
        self.stated.push((key, span));
        if key == "pig-log" {
            return check_version(value, span);
        }
        match self.agree(key, value) {
            Ok(true) => Ok(()),
            Ok(false) => {
                let flag = if is_source(key) { "seed" } else { key };
                let message = format!(
                    "the file has {key} {}, which contradicts --{flag}",
                    quote(value)
                );
                Err(span.fault(ProblemKind::Settings, message))
            }
            Err(message) => Err(span.fault(ProblemKind::Syntax, message)),
        }
    }

    /// Stores the value, and says whether it agrees with what was given.
    fn agree(&mut self, key: &str, value: &str) -> Result<bool, String> {
        let settings = &mut self.settings;
        let bad = |wanted| format!("expected {wanted}, but found {}", quote(value));
        Ok(match key {
            "game" => store(
                &mut settings.game,
                value.parse().map_err(|_| bad("dice or pigs"))?,
            ),
            "rules" if value.starts_with('{') => {
                let stated = RulesFile::from_inline(value).map_err(|fault| fault.message)?;
                let given = settings.rules_file.get_or_insert(stated);
                let is_same = plays_alike(given.rules(), stated.rules());
                *given = given.with_rules(stated.rules());
                is_same && settings.rules.is_none()
            }
            "rules" if let Some(given) = &mut settings.rules_file => {
                match Rules::named(given.game(), value) {
                    Ok(stated) => {
                        let is_same = plays_alike(given.rules(), stated);
                        *given = given.with_rules(stated);
                        is_same
                    }
                    Err(_) => given.rules().name().eq_ignore_ascii_case(value),
                }
            }
            "rules" => {
                if !is_built_in_name(value) {
                    return Err(bad("classroom, classic, two-dice, big or boxed"));
                }
                let given = settings.rules.replace(value.to_ascii_lowercase());
                given.is_none_or(|given| given.eq_ignore_ascii_case(value))
            }
            "goal" => store(
                &mut settings.goal,
                value.parse().map_err(|_| bad("a goal from 1 to 1000"))?,
            ),
            "finish" => store(
                &mut settings.finish,
                value.parse().map_err(|_| bad("first, round or all"))?,
            ),
            "players" => {
                let stated = Players::from_record(value).map_err(|error| error.to_string())?;
                agree_on_players(&mut settings.players, stated)
            }
            "seed" => {
                let seed = value
                    .parse()
                    .map_err(|_| bad("a whole number below 2^64"))?;
                store(&mut settings.throws, Throws::Seeded(seed))
            }
            _ if value.eq_ignore_ascii_case("manual") => {
                store(&mut settings.throws, Throws::Manual)
            }
            _ if value.eq_ignore_ascii_case("scripted") => {
                store(&mut settings.throws, Throws::Scripted)
            }
            _ => return Err(bad("manual or scripted")),
        })
    }
}

/// The name doesn't count, since by default it is that of a file, which may have been renamed.
fn plays_alike(first: Rules, second: Rules) -> bool {
    let [first, second] = [first, second].map(Rules::description);
    (first.pieces, first.doubles, &first.exceptions)
        == (second.pieces, second.doubles, &second.exceptions)
}

fn is_built_in_name(name: &str) -> bool {
    Rules::ALL
        .iter()
        .any(|rules| name.eq_ignore_ascii_case(rules.name()))
}

fn store<T: Copy + PartialEq>(setting: &mut Option<T>, stated: T) -> bool {
    setting.replace(stated).is_none_or(|given| given == stated)
}

/// A count agrees with any list of that length, and the list is kept.
fn agree_on_players(setting: &mut Option<Players>, stated: Players) -> bool {
    let given = setting.take().unwrap_or_else(|| stated.clone());
    let one_is_a_count = given.is_counted() || stated.is_counted();
    let agree = given == stated || one_is_a_count && given.seats() == stated.seats();
    *setting = Some(if stated.is_counted() { given } else { stated });
    agree
}

fn check_version(value: &str, span: Span) -> Result<(), Fault> {
    let found = quote(value);
    match value.parse::<u64>() {
        Ok(1 | 2) => Ok(()),
        Ok(3..) => {
            let message = format!(
                "this log has version {found}; a newer release is needed, since this one reads versions 1 and 2"
            );
            Err(span.fault(ProblemKind::Version, message))
        }
        _ => Err(span.fault(
            ProblemKind::Syntax,
            format!("expected version 1 or 2, but found {found}"),
        )),
    }
}
